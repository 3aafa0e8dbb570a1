"""Grade what is offered for an exercise, and sum it up."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from types import MappingProxyType
from typing import NamedTuple

from grader.core.assignment import Work
from grader.core.exercise import Exercise
from grader.core.result import Diagnosis, Result, View, student_view
from grader.course import wording
from grader.course.outputs.mistakes import occurrences
from grader.course.outputs.results_file import without_result
from grader.course.records import FAILED, NOT_RUN, PASSED, Attention, Outcome
from grader.course.running.offers import Offer
from grader.course.running.other_exercises import Course
from grader.formats.submission.choice import RIVALS
from grader.formats.submission.passed_over import ANOTHER_VERSION
from grader.formats.submission.project import MISSING, NAME_TAKEN
from grader.formats.submission.sorting import Fit, Option
from grader.grading import Grader
from grader.report.json_result import as_record
from grader.sandbox.sandbox import Sandbox

_MOST_PROGRAMS_TRIED = 30
_CODES = MappingProxyType({"passed": PASSED, "skipped": NOT_RUN})


class Marked(NamedTuple):
    outcome: Outcome
    result: View | None = None
    file: str = ""
    whole: Result | None = None  # with its hidden cases, if it was graded just now

    def record(self, exercise: Exercise) -> dict[str, object]:
        return (
            as_record(self.result)
            if self.result
            else without_result(exercise, self.outcome, self.file)
        )


class AutoMarker:
    def __init__(self, work: Work, *, reveal: bool = False) -> None:
        self._graders = [Grader(exercise, reveal=reveal) for exercise in work.exercises]

    def mark(self, sandbox: Sandbox, exercise: int, offers: Sequence[Offer]) -> Marked:
        """The offers are the latest first. The first with work counts, or else what says most."""
        grader, passed_over = self._graders[exercise], False
        found = []
        for index, offer in enumerate(offers):
            is_weak = False
            if offer.is_guess:
                offer, is_weak = self._guess(sandbox, grader, offer)
            if passed_over and offer.state == "graded" and not is_weak:
                offer = offer._replace(attention=("tried",), notes=(wording.PASSED_OVER(),))
            marked = _marked(grader, sandbox, offer, index)
            if other := self._solved_instead(sandbox, grader, offer, marked):
                marked, is_weak = _marked(grader, sandbox, offer.meant_for(other), index), True
            if marked.outcome.state == "graded" and not is_weak:
                return marked
            found.append(marked)
            passed_over |= is_weak or (offer.state == "unreadable" and not offer.is_without_code)
        # That one attempt had no Python says nothing once another has some.
        found = [e for e in found if not offers[e.outcome.offer].is_without_code] or found
        return min(found, key=lambda e: (e.outcome.state != "graded", e.outcome.state == "missing"))

    def _solved_instead(
        self, sandbox: Sandbox, grader: Grader, offer: Offer, marked: Marked
    ) -> str:
        """For a program without points, the exercise that it is a right solution to."""
        own, result = grader.exercise, marked.result
        if own.functions or not result or result.score or result.correct or offer.state != "graded":
            return ""
        if result.syntax_problem or any(case.status == "timeout" for case in result.cases):
            return ""
        others = [each for each in self._programs if each.exercise.name != own.name]
        submission = offer.options[0].submission
        right = (e for e in others[:_MOST_PROGRAMS_TRIED] if e.judge(sandbox, submission).correct)
        return next((each.exercise.name for each in right), "")

    @cached_property
    def _programs(self) -> list[Grader]:
        """The assignment's own come first."""
        names = {each.exercise.name for each in self._graders}
        others = (Grader(e) for e in Course().exercises if e.name not in names and not e.packages)
        return [
            e for e in (*self._graders, *others) if e.exercise.cases and not e.exercise.functions
        ]

    def _guess(self, sandbox: Sandbox, grader: Grader, offer: Offer) -> tuple[Offer, bool]:
        """The likeliest option, and whether neither its points nor its name speak for it."""
        shares = [
            (_share(grader, sandbox, each), each) for each in offer.options if each.fit != Fit.SURE
        ]
        programs = [each for each in self._graders if not each.exercise.functions]
        rivals = [each for each in programs if each is not grader]
        for share, option in sorted(shares, key=lambda each: (-each[0], -each[1].fit)):
            if share == 1:
                return Offer((option,)), False
            # A right program for another exercise may pass some cases by chance.
            is_anothers = (option.fit == Fit.ANOTHERS and not share) or any(
                _share(rival, sandbox, option) > share for rival in rivals
            )
            if not is_anothers:
                tried = Offer((option,), attention=("tried",), notes=(wording.TRIED(),))
                return tried, not share and option.fit != Fit.NUMBERED
        # For functions, the report says which are missing.
        is_reported = grader.exercise.functions or offer.options[0].fit == Fit.SURE
        return offer._replace(options=offer.options[: 1 if is_reported else 0]), False


def _share(grader: Grader, sandbox: Sandbox, option: Option) -> float:
    result = grader.judge(sandbox, option.submission)
    return result.score / result.max_score if result.max_score else float(result.correct)


def _marked(grader: Grader, sandbox: Sandbox, offer: Offer, index: int) -> Marked:
    outcome = Outcome(offer.state, max_score=grader.exercise.max_score, offer=index)
    if not offer.options:
        return Marked(
            outcome._replace(attention=offer.attention, notes=offer.notes), file=offer.file
        )
    whole = grader.grade(sandbox, offer.options[0].submission)
    result = student_view(whole)
    if result.score and "foreign" in offer.attention:  # points show that it is meant for this one
        offer = Offer()
    if offer.notes:
        noted = replace(result.submission, notes=(*result.submission.notes, *offer.notes))
        result = replace(result, submission=noted)
    made = list(occurrences(result)) if offer.state == "graded" else []
    outcome = outcome._replace(
        state=offer.state,
        score=result.score,
        max_score=result.max_score,
        correct=result.correct,
        attention=(*_attention(result), *offer.attention),
        notes=result.notes,
        group_scores=tuple(group.score for group in result.groups),
        failed=bytes(_CODES.get(case.status, FAILED) for case in result.cases),
        mistakes=tuple(dict.fromkeys(each.id for each in made)),
        diagnosed=tuple(dict.fromkeys(each.summary for each in made)),
    )
    return Marked(outcome, result, whole=whole)


def _attention(result: View) -> Iterator[Attention]:
    # Its own flag says more, and this one could be waved through with the plain syntax errors.
    is_too_new = any(flag.kind == "newer" for flag in result.flags)
    if result.syntax_problem and not is_too_new:
        yield "syntax"
    # A test cell that fails says no more than the score does.
    stops = [n for n in result.stopped_cells if getattr(n.stop, "type", "") != "AssertionError"]
    if result.stopped_loading or (stops and not result.correct):
        yield "loading"
    if result.violations:
        yield "forbidden"
    in_doubt = (RIVALS,) if result.correct else (RIVALS, NAME_TAKEN, ANOTHER_VERSION)
    if any(note.phrase in in_doubt for note in result.submission.notes):
        yield "several"
    if any(note.phrase == MISSING for note in result.submission.notes):
        yield "incomplete"
    elif result.absent and result.score < result.max_score:
        yield "absent"
    if result.score < result.max_score and any(map(_is_near_miss, result.diagnoses)):
        yield "nearly"
    yield from dict.fromkeys(flag.kind for flag in result.flags)


def _is_near_miss(diagnosis: Diagnosis) -> bool:
    """What a teacher may well forgive."""
    from grader.feedback.rules.definitions import NEAR_MISS  # only wrong solutions need the rules

    is_misnamed = diagnosis.explanation.phrase == NEAR_MISS.explanation
    return is_misnamed or diagnosis.id in ("whitespace-or-case", "wrong-decimals")
