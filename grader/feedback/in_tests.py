"""A test is run again as a whole, while its failure is about one statement."""

import ast
import re
from collections.abc import Sequence
from dataclasses import replace

from grader.code import syntax
from grader.code.tree import callee, find
from grader.core.observation import Moment, Observation, Raised, Returned, Stopped
from grader.core.result import Failure
from grader.values import show


def ends_as_graded(failure: Failure, now: Observation) -> bool:
    graded = failure.seen
    if not (graded.ending and now.ending) or _text(graded.ending.frames) != _text(
        now.ending.frames
    ):
        return False
    if isinstance(graded.outcome, Raised):
        return graded.outcome.traceback == getattr(now.outcome, "traceback", None)
    if failure.mismatch == "value" and isinstance(graded.outcome, Returned):
        return _text(show(graded.outcome.value)) in map(_text, map(show, now.ending.operands))
    return True


def of_failing_statement(failure: Failure, seen: Observation) -> tuple[Observation, bool]:
    """What there is to replay, and whether the failing statement itself ran any of that."""
    call = syntax.expression(failure.step.text)
    name, moments = callee(call), seen.moments
    starts = [at for at, each in enumerate(moments) if each.kind == "call" and each.depth == 1]
    own = [at for at in starts if moments[at].calls[-1].startswith(f"{name}(")]
    # An argument may have been worked out by the student's code too, and a generator runs later.
    is_alone = call is not None and len(find(call, ast.Call)) == 1
    if own and is_alone and all(each.kind != "gap" for each in moments[own[-1] :]):
        end = next((at for at in starts if at > own[-1]), len(moments))
        moments = moments[own[-1] : end]
    outcome = seen.outcome if isinstance(seen.outcome, Stopped) else failure.seen.outcome
    has_run = isinstance(outcome, Raised | Stopped) or bool(call and find(call, ast.Call))
    return replace(seen, outcome=outcome, moments=moments), has_run


def is_one_call(failure: Failure, moments: Sequence[Moment]) -> bool:
    """Whether these are the moments of the failure's step, and of no other part of the test."""
    starts = [each for each in moments if each.kind == "call" and each.depth == 1]
    name = callee(syntax.expression(failure.step.text))
    return len(starts) == 1 and starts[0].calls[-1].startswith(f"{name}(")


def _text(value: object) -> str:
    return re.sub(r" at 0x\w+", "", str(value))
