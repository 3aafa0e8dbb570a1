"""Grade what is offered for an exercise, and sum it up."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from types import MappingProxyType
from typing import NamedTuple

from grader.core.assignment import Work
from grader.core.exercise import Exercise
from grader.core.result import Diagnosis, Result, View, student_view
from grader.core.submission import ANOTHER_VERSION
from grader.course import wording
from grader.course.outputs.mistakes import occurrences
from grader.course.outputs.results_file import without_result
from grader.course.records import FAILED, NOT_RUN, PASSED, Attention, Outcome
from grader.course.running.guessing import Guesser
from grader.course.running.offers import Offer
from grader.formats.submission.choice import CHOSEN, FROM_ARCHIVE, RIVALS
from grader.formats.submission.project import MISSING, NAME_TAKEN
from grader.grading import Grader
from grader.report.json_result import as_record
from grader.sandbox.sandbox import Sandbox

_OF_WORDING = ("whitespace-or-case", "punctuation", "wrong-decimals", "other-words")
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
        self._is_bare = work.assignment.is_bare
        self._guesser = Guesser(self._graders)

    def mark(self, sandbox: Sandbox, exercise: int, offers: Sequence[Offer]) -> Marked:
        """The offers are the latest first. The first with work counts, or else what says most."""
        grader, passed_over = self._graders[exercise], False
        found = []
        for index, offer in enumerate(offers):
            offer, is_weak = self._guesser.likeliest(sandbox, grader, offer)
            if passed_over and offer.state == "graded" and not is_weak:
                offer = offer._replace(attention=("tried",), notes=(wording.PASSED_OVER(),))
            marked = _marked(grader, sandbox, offer, index)
            result = marked.result if offer.state == "graded" else None
            if other := result and self._guesser.solved_instead(sandbox, grader, result, offer):
                marked, is_weak = _marked(grader, sandbox, offer.meant_for(other), index), True
            if marked.outcome.state == "graded" and not is_weak:
                return marked if self._is_bare else _without_plain_notes(marked)
            found.append(marked)
            passed_over |= is_weak or (offer.state == "unreadable" and not offer.is_without_code)
        # That one attempt had no Python says nothing once another has some.
        found = [e for e in found if not offers[e.outcome.offer].is_without_code] or found
        return min(found, key=lambda e: (e.outcome.state != "graded", e.outcome.state == "missing"))


def _marked(grader: Grader, sandbox: Sandbox, offer: Offer, index: int) -> Marked:
    outcome = Outcome(offer.state, max_score=grader.exercise.max_score, offer=index)
    if not offer.options:
        return Marked(
            outcome._replace(attention=offer.attention, notes=offer.notes), file=offer.file
        )
    whole, since = grader.grade(sandbox, offer.options[0].submission), offer.options[0].since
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
        attention=(*_attention(result, grader.exercise), *offer.attention),
        notes=result.notes,
        group_scores=tuple(group.score for group in result.groups),
        failed=bytes(_CODES.get(case.status, FAILED) for case in result.cases),
        mistakes=tuple(dict.fromkeys(each.id for each in made)),
        diagnosed=tuple(dict.fromkeys(each.summary for each in made)),
        since=since,
    )
    return Marked(outcome, result, whole=whole)


def _without_plain_notes(marked: Marked) -> Marked:
    """A teacher need not be told of each exercise which file it was, if that is right."""
    if not (outcome := marked.outcome).correct or outcome.attention:
        return marked
    kept = (n for n in outcome.notes if n.phrase not in (ANOTHER_VERSION, CHOSEN, FROM_ARCHIVE))
    return marked._replace(outcome=outcome._replace(notes=tuple(kept)))


def _attention(result: View, exercise: Exercise) -> Iterator[Attention]:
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
    in_doubt = [RIVALS] if result.correct else [RIVALS, NAME_TAKEN]
    if exercise.runs_a_program and not (result.score or result.correct):
        in_doubt.append(CHOSEN)  # it may well be another program
    if result.about_versions or any(note.phrase in in_doubt for note in result.submission.notes):
        yield "several"
    if any(note.phrase == MISSING for note in result.submission.notes):
        yield "incomplete"
    elif result.absent and result.score < result.max_score:
        yield "absent"
    if result.score < result.max_score and any(map(_is_near_miss, result.diagnoses)):
        yield "nearly"
    if any(map(_is_about_a_try_out, result.diagnoses)):
        yield "try-out"
    is_slow = any(case.status == "timeout" for case in result.cases)
    if is_slow and any("sleep(" in each.text for each in result.submission.sources):
        yield "paused"
    yield from dict.fromkeys(flag.kind for flag in result.flags)


def _is_near_miss(diagnosis: Diagnosis) -> bool:
    """What a teacher may well forgive."""
    from grader.feedback.rules.definitions import NEAR_MISS  # only wrong solutions need the rules

    is_misnamed = diagnosis.explanation.phrase == NEAR_MISS.explanation
    return is_misnamed or diagnosis.id in _OF_WORDING


def _is_about_a_try_out(diagnosis: Diagnosis) -> bool:
    from grader.feedback.rules.shared_state import TRY_OUT

    return diagnosis.explanation.phrase == TRY_OUT.explanation
