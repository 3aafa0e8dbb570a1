"""The calls of a function that a statement gives as examples."""

import ast
from dataclasses import replace

from grader.authoring.reference import Reference
from grader.authoring.statement import example_calls, literals_in
from grader.code.tree import callee, parameters
from grader.core.exercise import Case, Step
from grader.core.expected import Tolerance
from grader.core.observation import Returned
from grader.sandbox.sandbox import Sandbox
from grader.values import matches
from grader.values.literal import evaluate_literal

_MOST_CALLS, _MOST_TRIED = 12, 60


def stated_calls(
    sandbox: Sandbox, reference: Reference, function: ast.FunctionDef, blank: Case
) -> list[ast.Call]:
    """Those that are written out; or else those that a table or a sentence turns out to mean."""
    if not reference.statement:
        return []
    written = [n for n in example_calls(reference.statement) if callee(n) == function.name]
    return (written or _implied(sandbox, reference, function, blank))[:_MOST_CALLS]


def _implied(
    sandbox: Sandbox, reference: Reference, function: ast.FunctionDef, blank: Case
) -> list[ast.Call]:
    """Values in a row, on which the reference gives the value that comes next.

    A yes or no is often said in words, so there it is enough that texts give one.
    """
    shown, size = literals_in(reference.said_of(function.name)), len(parameters(function))
    values = list(map(evaluate_literal, shown))
    is_input = [type(each) is not bool and each is not None for each in values]
    starts = [n for n in range(len(shown) - size + 1) if all(is_input[n : n + size])]
    starts = starts[-_MOST_TRIED:] if size else []
    calls = [ast.Call(ast.Name(function.name), shown[n : n + size], []) for n in starts]
    steps = (Step(kind="call", text=ast.unparse(each)) for each in calls)
    cases = [replace(blank, steps=(*blank.steps, each)) for each in steps]
    found = []
    for start, call, seen in zip(starts, calls, reference.run(sandbox, cases), strict=True):
        if seen and isinstance(outcome := seen[-1].outcome, Returned):
            following = values[start + size : start + size + 1]
            is_text = all(type(each) is str for each in values[start : start + size])
            is_yes_or_no = is_text and type(outcome.value) is bool
            if is_yes_or_no or any(matches(outcome.value, n, Tolerance()) for n in following):
                found.append(call)
    return found
