"""A student's row on the dashboard and in the sheets."""

from collections.abc import Collection, Sequence

from grader.core.assignment import Work
from grader.core.exercise import Group
from grader.core.result import DOUBT
from grader.course import wording
from grader.course.identity.names import words
from grader.course.outputs.class_remarks import ClassRemarks
from grader.course.outputs.remarks import Remark
from grader.course.participants import Participant
from grader.course.records import NOT_RUN, Outcome, Row
from grader.course.running.tasks import page_notes
from grader.course.scoring import settled_flags
from grader.course.standings import Standing
from grader.course.uploads.accounts import account_of


def columns_of(work: Work) -> tuple[Group, ...]:
    assignment = work.assignment
    if assignment.is_bare:
        return work.exercises[0].groups
    pairs = zip(assignment.exercises, work.exercises, strict=True)
    exercises = (Group(name=w.name, points=w.points, cases=tuple(e.cases)) for w, e in pairs)
    return (*exercises, *(Group(name=each.name, points=each.points) for each in assignment.rubric))


class Rows:
    """Makes the rows of one class."""

    def __init__(
        self, work: Work, participants: Sequence[Participant], stale: Collection[int] = ()
    ) -> None:
        self._work = work
        self._entries = {who.id: who.entry for who in participants if who.entry}
        self._sizes = [len(each.cases) for each in work.exercises]
        self._remarks = ClassRemarks(work.assignment, participants, stale)

    def of(self, standing: Standing) -> Row:
        who, assignment = standing.who, self._work.assignment
        settled = settled_flags(assignment, who, standing.outcomes)
        if assignment.resit_of:  # nobody has to take it
            settled.add("missing")
        return _row(self._work, standing, list(self._remarks.of(standing)), self._sizes)._replace(
            account=account_of(who, self._entries),
            settled=tuple(sorted(settled)),
        )


def _row(work: Work, standing: Standing, remarks: list[Remark], sizes: list[int]) -> Row:
    who, grade = standing.who, standing.grade
    outcomes = tuple(
        _looked_at(each) if grade.is_overruled(n) else each
        for n, each in enumerate(standing.outcomes)
    )
    failures = [(o.state, o.notes[-1]) for o in outcomes if o.state in ("fault", "unreadable")]
    of_code = [kind for each in outcomes for kind in each.attention]
    row = Row(
        id=who.id,
        label=who.label,
        number=who.number,
        platform_id=who.platform_id,
        grade=standing.grade,
        results=tuple(each.result for each in standing.counted),
        notes=tuple(note for _, note in remarks if note),
        attention=tuple(dict.fromkeys((*of_code, *(kind for kind, _ in remarks)))),
        correct=bool(outcomes) and all(each.correct for each in outcomes),
        report=standing.report,
        reasons={kind: note for kind, note in reversed([*remarks, *failures]) if note},
    )
    if not outcomes:  # work on paper may still have been given points
        given = (*(each.override for each in grade.parts), *(mark for _, mark in grade.rubric))
        has_points = not work.assignment.is_bare and any(each is not None for each in given)
        return row._replace(scores=given) if has_points else row
    if not work.assignment.is_bare:
        return _with_exercises(row, work, standing._replace(outcomes=outcomes), sizes)
    (only,) = outcomes
    listed = who.entry.student.name if who.entry else who.name
    is_plain = set(words(listed)) <= set(words(who.name))
    notes = (*row.notes, *only.notes, *([wording.ON_ROSTER(name=listed)] if not is_plain else []))
    return row._replace(
        notes=notes,
        scores=only.group_scores,
        failed=only.failed,
        mistakes=only.mistakes,
        diagnosed=only.diagnosed,
    )


def _looked_at(outcome: Outcome) -> Outcome:
    """Under an override, the teacher has settled all but a fault."""
    return outcome._replace(
        attention=tuple(each for each in outcome.attention if each == "fault"),
        notes=tuple(each for each in outcome.notes if each.phrase != DOUBT),
    )


def _with_exercises(row: Row, work: Work, standing: Standing, sizes: list[int]) -> Row:
    outcomes = standing.outcomes
    named = list(zip(work.exercises, outcomes, strict=True))
    notes = page_notes(work, standing.who, outcomes, standing.hand_ins)
    if all(each.notes == outcomes[0].notes for each in outcomes):
        notes += outcomes[0].notes
    else:
        notes += (wording.ABOUT(name=e.name, note=note) for e, own in named for note in own.notes)
    points = (
        p.override if p.state in ("fault", "unreadable") else p.points for p in row.grade.parts
    )
    failed = (
        own.failed if own.state == "graded" and len(own.failed) == size else bytes([NOT_RUN]) * size
        for own, size in zip(outcomes, sizes, strict=True)
    )
    is_partly_empty = row.state == "graded" and any(
        n.state == "empty" and not n.attention and not row.grade.is_overruled(at)
        for at, n in enumerate(outcomes)
    )
    in_all = set.intersection(*(set(each.attention) for each in outcomes))
    return row._replace(
        flagged=tuple((n, e.name) for e, own in named for n in own.attention if n not in in_all),
        attention=(*row.attention, "empty") if is_partly_empty else row.attention,
        notes=(*row.notes, *notes),
        scores=(*points, *(mark for _, mark in row.grade.rubric)),
        failed=b"".join(failed),
        mistakes=tuple(f"{e.name}/{id}" for e, own in named for id in own.mistakes),
        diagnosed=tuple(
            (f"{e.name}/{id}", name, title) for e, own in named for id, name, title in own.diagnosed
        ),
    )
