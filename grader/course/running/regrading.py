"""Bring every student's results and page up to date, and run only what changed."""

import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import closing
from dataclasses import replace
from functools import cached_property, partial
from itertools import chain
from typing import TYPE_CHECKING

from grader.core.assignment import Work
from grader.core.errors import InputError
from grader.core.phrase import Sentence
from grader.course import wording
from grader.course.outputs.output_folder import Outputs
from grader.course.participants import Participant
from grader.course.records import Outcome
from grader.course.running import fingerprints
from grader.course.running.tasks import Fresh, Piece, Task, hand_in_notes, has_page
from grader.course.scoring import grade_of
from grader.course.standings import Standing
from grader.course.store import hand_ins, results
from grader.course.store.database import ERRORS, Store, transaction
from grader.course.store.results import Counted, Grading

if TYPE_CHECKING:
    from grader.course.running.offers import Attempt, Offer, Offers

_SAVE_SECONDS = 1  # so a run that is killed has lost little work


class Regrading:
    """Students with the same hand-ins, as in a group, are one unit and get the same results."""

    def __init__(
        self, store: Store, work: Work, outputs: Outputs, prints: Sequence[str], *, afresh: bool
    ) -> None:
        self._store, self._work, self._outputs = store, work, outputs
        self._prints = prints  # of each exercise, with the grader
        self._tests = fingerprints.digest(prints)
        self._afresh = afresh
        self._earlier = results.gradings(store, work.assignment.name)
        self._known = results.outcomes(store, self._earlier.values())
        self._units: list[list[Participant]] = []
        self._pieces: dict[int, tuple[Piece, ...]] = {}  # of the units that are done
        self._unsaved: list[tuple[Task, list[Fresh | None]]] = []
        self._reports: Mapping[int, str] = {}

    def run(
        self,
        participants: list[Participant],
        reports: Mapping[int, str],
        jobs: int,
        progress: Callable[[int, int], None],
    ) -> list[Standing]:
        units: dict[object, list[Participant]] = {}
        for who in participants:
            units.setdefault(who.inputs if who.hand_ins else who.id, []).append(who)
        self._units, self._reports = list(units.values()), reports
        progress(0, len(units))
        tasks = self._tasks()
        if first := next(tasks, None):
            self._work_on(chain([first], tasks), jobs, progress)
        graded = {
            who.id: self._graded(who, self._pieces[position])
            for position, unit in enumerate(self._units)
            for who in unit
        }
        return [self._with_order(graded[who.id]) for who in participants]

    def save(self, graded: list[Standing]) -> None:
        """A fault leaves the earlier results in their place."""
        changed = {}
        for each in graded:
            grading = Grading(each.who.inputs, self._tests, each.counted)
            is_whole = each.counted and all(part.result for part in each.counted)
            if is_whole and grading != self._earlier.get(each.who.inputs):
                changed[each.who.id] = grading
        results.save_gradings(self._store, self._work.assignment.name, changed)

    def _tasks(self) -> Iterator[Task]:
        for position, unit in enumerate(self._units):
            try:
                pieces = self._as_before(unit[0]) or self._anew(unit[0])
            except (*ERRORS, InputError):
                raise
            except Exception as error:  # it must cost only this student
                self._fail(position, wording.FAULT(cause=repr(error)))
                continue
            pages = [(who, self._reports[who.id]) for who in unit if self._reports]
            if all(piece.outcome for piece in pieces):
                pages = [each for each in pages if not self._has_its_page(each[0], pieces)]
                if not pages:
                    self._pieces[position] = pieces
                    continue
            yield Task(position, tuple(map(self._with_view, pieces)), tuple(pages))

    def _as_before(self, who: Participant) -> tuple[Piece, ...]:
        earlier = self._earlier.get(who.inputs)
        if self._afresh or not earlier or earlier.tests != self._tests:
            return ()
        if not all(each.result in self._known for each in earlier.parts):  # erased
            return ()
        known = ((each, self._known[each.result]) for each in earlier.parts)
        return tuple(Piece(c.key, (c.hand_in,) * (o.offer + 1), (), o, c.result) for c, o in known)

    def _anew(self, who: Participant) -> tuple[Piece, ...]:
        pieces = []
        for fingerprint, offered in zip(self._prints, self._offered(who), strict=False):
            ids, offers = zip(*offered, strict=True)
            # A guess depends on how its file does on the other exercises too.
            tests = self._tests if any(each.is_guess for each in offers) else fingerprint
            piece = Piece(fingerprints.digest(fingerprint, tests, offers), ids, offers)
            own = [each.id for each in who.hand_ins]
            if not self._afresh and (found := results.find(self._store, own, piece.key)):
                piece = piece._replace(offers=(), result=found[0], outcome=found[1])
            pieces.append(piece)
        return tuple(pieces)

    def _offered(self, who: Participant) -> "list[list[tuple[int, Offer]]]":
        if not who.hand_ins:
            return []
        offered = self._offers.of_attempts(self._attempts(who))
        for index, part in enumerate(self._work.parts):
            if mark := who.marked("file").get(part.exercise.name):
                then, _, name = mark.value.partition(":")
                # In a newer hand-in, the choice holds only if a file has the same name.
                is_theirs = any(each.id == int(then) for each in (*who.hand_ins, *who.superseded))
                id = int(then) if is_theirs and who.is_about_last(mark) else who.hand_ins[-1].id
                files = hand_ins.files_of(self._store, id, with_replaced=id == int(then))
                if chosen := next((each for each in files if each.name == name), None):
                    offered[index] = [(id, self._offers.of_chosen(files, chosen, part))]
        if self._work.assignment.is_bare:
            id, offer = next((e for e in offered[0] if not e[1].is_without_code), offered[0][0])
            return [[(id, _noted(offer, who, id))]]
        return offered

    def _attempts(self, who: Participant) -> "list[Attempt]":
        from grader.course.running.offers import Attempt

        return [Attempt(e.id, partial(hand_ins.files_of, self._store, e.id)) for e in who.hand_ins]

    def _with_order(self, graded: Standing) -> Standing:
        """Hand-ins that are each for another exercise need none."""
        who = graded.who
        is_open = not who.is_order_known and all(each.state != "fault" for each in graded.outcomes)
        if is_open and not self._offers.are_rivals(self._attempts(who)):
            return graded._replace(who=who._replace(is_order_known=True))
        return graded

    @cached_property
    def _offers(self) -> "Offers":
        from grader.course.running.offers import Offers  # a run in which nothing changed needs none

        return Offers(self._work.parts, is_bare=self._work.assignment.is_bare)

    def _with_view(self, piece: Piece) -> Piece:
        is_needed = piece.result and self._reports
        return (
            piece._replace(view=results.detail(self._store, piece.result, "view"))
            if is_needed
            else piece
        )

    def _has_its_page(self, who: Participant, pieces: tuple[Piece, ...]) -> bool:
        report = self._graded(who, pieces).report
        if is_current := bool(report and self._outputs.is_current(report)):
            self._outputs.keep(report)
        return is_current or not report

    def _work_on(
        self, tasks: Iterator[Task], jobs: int, progress: Callable[[int, int], None]
    ) -> None:
        from grader.course.running.worker import Worker
        from grader.course.tables import prepare_xlsx
        from grader.sandbox.worker_process import WorkerFailure
        from grader.sandbox.workers import in_parallel

        saved_at = time.monotonic()
        with closing(in_parallel(Worker(self._work, self._outputs.draft), tasks, jobs)) as answers:
            for task, answer in answers:
                if isinstance(answer, WorkerFailure):
                    why = wording.CHECKER_FAULT if answer.is_of_checker else wording.FAULT
                    self._fail(task.position, why(cause=answer.cause))
                else:
                    self._unsaved.append((task, answer))
                if time.monotonic() - saved_at > _SAVE_SECONDS:
                    self._save_results()
                    saved_at = time.monotonic()
                progress(len(self._pieces) + len(self._unsaved), len(self._units))
                prepare_xlsx()  # while the workers are busy
        self._save_results()

    def _save_results(self) -> None:
        with transaction(self._store):
            for task, answer in self._unsaved:
                self._pieces[task.position] = tuple(map(self._saved, task.pieces, answer))
        self._unsaved.clear()

    def _saved(self, piece: Piece, fresh: Fresh | None) -> Piece:
        if not fresh:
            return piece._replace(view=b"")
        id = results.add(self._store, piece.hand_ins[fresh.outcome.offer], piece.key, *fresh)
        return piece._replace(offers=(), outcome=fresh.outcome, result=id)

    def _fail(self, position: int, why: Sentence) -> None:
        who, fault = self._units[position][0], Outcome("fault", attention=("fault",), notes=(why,))
        last = who.hand_ins[-1].id if who.hand_ins else 0
        self._pieces[position] = (Piece("", (last,), outcome=fault),) * len(self._work.parts)

    def _graded(self, who: Participant, pieces: tuple[Piece, ...]) -> Standing:
        outcomes = tuple(piece.outcome for piece in pieces if piece.outcome)
        counted = tuple(
            Counted(exercise.name, piece.hand_ins[outcome.offer], piece.result, piece.key)
            for exercise, piece, outcome in zip(
                self._work.exercises, pieces, outcomes, strict=False
            )
        )
        grade = grade_of(self._work.assignment, who, outcomes, [each.hand_in for each in counted])
        report = self._reports.get(who.id, "") if has_page(self._work, grade) else ""
        if report:
            shown = self._work.assignment.title, self._tests, who.label, who.inputs, counted, grade
            self._outputs.describe(report, ascii(shown))
        return Standing(who, grade, outcomes, counted, report=report)


def _noted(offer: "Offer", who: Participant, hand_in: int) -> "Offer":
    notes = hand_in_notes(who, hand_in)
    if not offer.options:
        return offer._replace(notes=(*notes, *offer.notes))
    (only,) = offer.options
    noted = replace(only.submission, notes=notes + only.submission.notes)
    return offer._replace(options=(only._replace(submission=noted),))
