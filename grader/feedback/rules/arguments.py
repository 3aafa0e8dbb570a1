"""A function changes what it was given when it should not, or the other way round."""

import ast
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from typing import Any

from grader.checks.expectations import find_mismatch
from grader.code.changes import changes_in
from grader.code.tree import Code, callee, find, names_in, parameters
from grader.core.exercise import Step, Trial
from grader.core.expected import Raises, Returns
from grader.core.observation import Observation, Raised, Returned
from grader.core.result import Diagnosis
from grader.feedback.failed_case import FailedCase
from grader.feedback.rule import Hunch, Mistake, Stage, rule, symptom
from grader.values import matches
from grader.values.literal import evaluate_literal

CHANGED_BEFORE_RAISING = Mistake(
    "changed-before-raising",
    "`{name}` changes `{argument}` before it raises",
    "`{name}` past `{argument}` al aan vóór de exception",
).saying(
    "When the exception comes, `{argument}` must still be as it was, but your code has changed it "
    "by then.",
    "Als de exception komt, moet `{argument}` nog zijn zoals voordien, maar je code heeft er dan "
    "al iets aan veranderd.",
)
CHANGED = Mistake(
    "argument-changed", "`{name}` changes its argument", "`{name}` past het argument aan"
).saying(
    "After the call, `{argument}` should be as it was. A parameter is not a copy: what you change "
    "in it, also under another name, changes for the caller too.",
    "Na de aanroep moet `{argument}` nog zijn zoals voordien. Een parameter is geen kopie: wat je "
    "erin verandert, ook onder een andere naam, verandert ook voor wie de functie aanriep.",
)
CHANGED_BEFORE_REFUSING = CHANGED.titled(
    "`{name}` changes `{argument}` before it gives `False`",
    "`{name}` past `{argument}` al aan voordat het `False` teruggeeft",
).saying(
    "In this test `{argument}` must stay as it was, but your code has changed it by then.",
    "In deze test moet `{argument}` blijven zoals het was, maar je code heeft er dan al iets aan "
    "veranderd.",
)
NOT_CHANGED = symptom(
    "argument-not-changed",
    "`{name}` does not change `{argument}`",
    "`{name}` past `{argument}` niet aan",
).saying(
    "The function must change the very object that it is given, but after the call `{argument}` "
    "is still the same.",
    "De functie moet het object dat ze krijgt zelf aanpassen, maar na de aanroep is `{argument}` "
    "nog hetzelfde.",
)
REBOUND = NOT_CHANGED.as_a("cause").saying(
    "`{parameter} = ...` on line {line} only lets that name point to something new, inside the "
    "function. The object that the caller passed stays as it was, and that is what must change.",
    "`{parameter} = ...` op regel {line} laat alleen die naam naar iets nieuws wijzen, binnen de "
    "functie. Het doorgegeven object blijft zoals het was, terwijl juist dat moet veranderen.",
)
PARTLY_REBOUND = REBOUND.titled(
    "Line {line} does not change the caller's `{parameter}`",
    "Regel {line} past de doorgegeven `{parameter}` niet aan",
)


@rule(Stage.CASE, 280)
def argument_state(failed: FailedCase) -> Diagnosis | None:
    failure = failed.failure
    return _judge_state(failed, (*failure.earlier, (failure.step, failure.seen)))


@rule(Stage.SECOND, 10)
def state_after_other_fault(failed: FailedCase) -> Diagnosis | None:
    """A wrong exception or a needless result may hide a second mistake, one step later."""
    failure = failed.failure
    is_needless = failed.values is not None and failed.values[0] is None
    if failure.later and (is_needless or failed.mismatch in ("exception", "message")):
        steps = (*failure.earlier, (failure.step, failure.seen), failure.later[0])
        return _judge_state(failed, steps)
    return None


def _judge_state(
    failed: FailedCase, steps: tuple[tuple[Step, Observation], ...]
) -> Diagnosis | None:
    """The last step looks at a variable, which an earlier step passed to the student's code."""
    evidence, (look, seen) = failed.evidence, steps[-1]
    looked_at = evidence.expression(look)
    if not (looked_at and isinstance(look.expects, Returns) and isinstance(seen.outcome, Returned)):
        return None
    if evidence.main_call(look) or find_mismatch(look, seen) != "value":
        return None
    calls = [(i, call) for i, (step, _) in enumerate(steps) if (call := evidence.main_call(step))]
    if not calls:
        return None
    index, call = calls[-1]
    if any(step.kind == "run" for step, _ in steps[index + 1 :]):
        return None  # the test itself may have made the change
    code, name = failed.code, evidence.spelled(callee(call))
    function = code.functions.get(name)
    passed = [getattr(each, "id", None) for each in call.args]
    receiver = None
    if function and code.takes_self(function) and isinstance(call.func, ast.Attribute):
        receiver = getattr(call.func.value, "id", None)
        passed.insert(0, receiver)
    differing = names_in(_wrong_part(looked_at, look.expects.value, seen.outcome.value))
    argument = next((each for each in passed if each in differing), None)
    step, during = steps[index]
    has_raised = isinstance(step.expects, Raises) and isinstance(during.outcome, Raised)
    # A method may change its own object; these hints are about arguments.
    if not (function and argument) or (argument == receiver and not has_raised):
        return None
    before = _before(failed, steps[:index], look)
    if before is None:
        return None
    parameter = dict(zip(passed, parameters(function), strict=False)).get(argument, "")
    fields = {"name": name, "argument": argument, "parameter": parameter}
    changes = changes_in(function, parameter)
    if matches(look.expects.value, before.value, look.expects.tolerance):
        aliases = [n for n in find(function, ast.Assign) if ast.unparse(n.value) == parameter]
        suspects: list[ast.expr | ast.stmt] = [*changes, *(() if has_raised else aliases)]
        change = next((each for each in suspects if each.lineno in failed.lines), None)
        # A function that refuses may well have to change it otherwise, so a copy is no cure.
        is_refusal = getattr(during.outcome, "value", None) is False and bool(changes)
        mistake = CHANGED_BEFORE_REFUSING if is_refusal else CHANGED
        mistake = CHANGED_BEFORE_RAISING if has_raised else mistake
        return mistake.at(code.place(change) if change else None, **fields)
    if matches(before.value, seen.outcome.value, look.expects.tolerance):
        for rebinding in _rebindings(function, parameter):
            if rebinding.lineno in failed.lines:
                return REBOUND.at(code.place(rebinding), **fields)
        # Only if the function never changes it: otherwise it changes the wrong thing.
        if not changes:
            return NOT_CHANGED.at(**fields)
    return None


def _wrong_part(looked_at: ast.expr, expected: Any, got: Any) -> ast.expr:
    """A test may look at several things at once, as `(a.balance, b.balance)` does."""
    is_alike = type(expected) is type(got) and type(got) in (list, tuple)
    parts = zip(getattr(looked_at, "elts", ()), expected, got, strict=False) if is_alike else ()
    return next((part for part, one, other in parts if one != other), looked_at)


def _before(
    failed: FailedCase, earlier: tuple[tuple[Step, Observation], ...], look: Step
) -> Returned | None:
    """The value that the step `look` would have had before the call."""
    # Mostly the step before has just looked at it or spelled it out, which saves a trial.
    for step, seen in earlier[-1:]:
        if step.text == look.text and isinstance(seen.outcome, Returned):
            return seen.outcome
        match failed.evidence.statements(step)[-1:]:
            case [ast.Assign(targets=[ast.Name(id=name)], value=value)] if name == look.text:
                with suppress(ValueError):
                    return Returned(value=evaluate_literal(value))
    case = replace(failed.case, id="", steps=(*(step for step, _ in earlier), look))
    (run,) = failed.evidence.run_trials([Trial(case)], "count")
    outcome = run[-1].outcome if len(run) == len(case.steps) else None
    return outcome if isinstance(outcome, Returned) else None


def _rebindings(function: ast.FunctionDef, name: str) -> list[ast.Assign]:
    return [each for each in find(function, ast.Assign) if name in map(ast.unparse, each.targets)]


@rule(Stage.SLIP, 130)
def rebound_after_changing(code: Code) -> Iterator[Hunch]:
    """Part of the work is done in the caller's object, and the rest in a new one."""
    for function in code.functions.values():
        for name in parameters(function):
            for statement in _rebindings(function, name) if changes_in(function, name) else ():
                # The edit only copies the new contents back, so the result stays what it was.
                text = (
                    f"_old = {name}; {ast.unparse(statement)}; _new = type(_old)({name}); "
                    "_old.clear(); _old.__init__(_new)"
                )
                diagnosis = PARTLY_REBOUND.at(code.place(statement), parameter=name)
                yield Hunch(diagnosis, statement.lineno, ((statement, text),))
