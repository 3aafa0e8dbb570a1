"""Grade what is offered for an exercise, and sum it up."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from grader.core.exercise import Exercise
from grader.core.result import View, student_view
from grader.course import wording
from grader.course.figures import occurrences
from grader.course.offers import Offer
from grader.course.records import Attention, Outcome
from grader.course.results_file import without_result
from grader.formats.submission.choice import RIVALS
from grader.formats.submission.project import MISSING
from grader.grading import Grader
from grader.report.json_result import as_record
from grader.sandbox.sandbox import Sandbox


class Marked(NamedTuple):
    outcome: Outcome
    result: View | None = None
    file: str = ""

    def record(self, exercise: Exercise) -> dict[str, object]:
        return (
            as_record(self.result)
            if self.result
            else without_result(exercise, self.outcome, self.file)
        )


def mark(grader: Grader, sandbox: Sandbox, offers: Sequence[Offer]) -> Marked:
    """The first offer that holds work counts, and otherwise the one that says most."""
    marked = []
    for index, offer in enumerate(offers):
        marked.append(_mark(grader, sandbox, offer, index))
        if marked[-1].outcome.state == "graded":
            return marked[-1]
    return min(marked, key=lambda each: each.outcome.state == "missing")


def _mark(grader: Grader, sandbox: Sandbox, offer: Offer, index: int) -> Marked:
    exercise, options = grader.exercise, offer.options
    nothing = Outcome(
        offer.state, 0, exercise.max_score, False, offer.attention, offer.notes, offer=index
    )
    if options[1:]:
        scores = [grader.judge(sandbox, each).score for each in options]
        options = (options[scores.index(max(scores))],) * bool(max(scores))
    if not options:
        return Marked(nothing, file=offer.file)
    result = student_view(grader.grade(sandbox, options[0]))
    # Points show that it is work on this exercise after all.
    if result.score and (not offer.is_sure or "foreign" in offer.attention):
        is_guess = not (offer.is_sure or result.correct)
        offer = Offer(attention=("tried",), notes=(wording.TRIED(),)) if is_guess else Offer()
    if offer.notes:
        noted = replace(result.submission, notes=(*result.submission.notes, *offer.notes))
        result = replace(result, submission=noted)
    is_work = offer.state == "graded"
    outcome = nothing._replace(
        state=offer.state,
        score=result.score,
        max_score=result.max_score,
        correct=result.correct,
        attention=(*_attention(result), *offer.attention),
        notes=result.notes,
        group_scores=tuple(group.score for group in result.groups),
        failed=bytes(case.status not in ("passed", "skipped") for case in result.cases),
        mistakes=tuple(dict.fromkeys(each.id for each in occurrences(result) if is_work)),
    )
    return Marked(outcome, result)


def _attention(result: View) -> Iterator[Attention]:
    if result.syntax_problem:
        yield "syntax"
    if result.stopped_loading:
        yield "loading"
    if result.violations:
        yield "forbidden"
    if any(note.phrase == RIVALS for note in result.submission.notes):
        yield "several"
    if any(note.phrase == MISSING for note in result.submission.notes):
        yield "incomplete"
    elif result.absent and result.score < result.max_score:
        yield "absent"
    yield from dict.fromkeys(flag.kind for flag in result.flags)
