"""A function changes what it was given when it should not, or the other way round."""

import ast

from grader.hints.code import callee, find, names_in, parameters
from grader.hints.evidence import Suspect, expression, statements
from grader.hints.mistake import Mistake
from grader.judge import find_fault
from grader.model import Diagnosis, Observation, Raised, Raises, Returned, Returns, Step, Trial
from grader.phrase import Phrase
from grader.values.compare import matches
from grader.values.literal import evaluate_literal

CHANGED_BEFORE_RAISING = Mistake(
    "changed-before-raising",
    Phrase(
        "`{name}` changes `{argument}` before it raises",
        "`{name}` past `{argument}` al aan vóór de exception",
    ),
    Phrase(
        "When the exception comes, `{argument}` must still be as it was, but your code has changed "
        "it by then. Check everything first, and only then change anything.",
        "Als de exception komt, moet `{argument}` nog zijn zoals voordien, maar je code heeft er "
        "dan al iets aan veranderd. Controleer eerst alles, en pas daarna pas iets aan.",
    ),
)
CHANGED = Mistake(
    "argument-changed",
    Phrase("`{name}` changes its argument", "`{name}` past het argument aan"),
    Phrase(
        "After the call, `{argument}` should be as it was. A parameter is not a copy: what you "
        "change in it, also under another name, changes for the caller too.",
        "Na de aanroep moet `{argument}` nog zijn zoals voordien. Een parameter is geen kopie: wat "
        "je erin verandert, ook onder een andere naam, verandert ook voor wie de functie aanriep.",
    ),
)
NOT_CHANGED = Mistake(
    "argument-not-changed",
    Phrase("`{name}` does not change `{argument}`", "`{name}` past `{argument}` niet aan"),
    Phrase(
        "The function must change the very object that it is given, but after the call "
        "`{argument}` is still the same. Are you working on a copy?",
        "De functie moet het object dat ze krijgt zelf aanpassen, maar na de aanroep is "
        "`{argument}` nog hetzelfde. Werk je op een kopie?",
    ),
)
REBOUND = NOT_CHANGED.saying(
    "`{parameter} = ...` on line {line} only lets that name point to something new, inside the "
    "function. The object that the caller passed stays as it was, and that is what must change.",
    "`{parameter} = ...` op regel {line} laat alleen die naam naar iets nieuws wijzen, binnen de "
    "functie. Het doorgegeven object blijft zoals het was, terwijl net dat moet veranderen.",
)
_MUTATORS = "append extend insert remove pop popitem clear sort reverse update add discard subtract"


def argument_state(suspect: Suspect) -> Diagnosis | None:
    failure = suspect.failure
    return _judge_state(suspect, (*failure.earlier, (failure.step, failure.seen)))


def state_after_other_fault(suspect: Suspect) -> Diagnosis | None:
    """A wrong exception or a needless result may hide a second mistake, one step later."""
    failure = suspect.failure
    is_needless = suspect.values is not None and suspect.values[0] is None
    if failure.later and (is_needless or suspect.fault in ("exception", "message")):
        steps = (*failure.earlier, (failure.step, failure.seen), failure.later[0])
        return _judge_state(suspect, steps)
    return None


def _judge_state(suspect: Suspect, steps: tuple[tuple[Step, Observation], ...]) -> Diagnosis | None:
    """The last step looks at a variable, which an earlier step passed to the student's code."""
    evidence, (look, seen) = suspect.evidence, steps[-1]
    looked_at = expression(look)
    if not (looked_at and isinstance(look.expects, Returns) and isinstance(seen.outcome, Returned)):
        return None
    if evidence.main_call(look) or find_fault(look, seen) != "value":
        return None
    calls = [(i, call) for i, (step, _) in enumerate(steps) if (call := evidence.main_call(step))]
    if not calls:
        return None
    index, call = calls[-1]
    if any(step.kind == "run" for step, _ in steps[index + 1 :]):
        return None  # the test itself may have made the change
    passed = [getattr(each, "id", None) for each in call.args]
    argument = next((name for name in passed if name in names_in(looked_at)), None)
    before = _before(suspect, [step for step, _ in steps[:index]], look) if argument else None
    if before is None:
        return None
    name = evidence.spelled(callee(call))
    function = suspect.code.functions.get(name)
    parameter = "".join(parameters(function)[passed.index(argument) :][:1]) if function else ""
    fields = {"name": name, "argument": argument, "parameter": parameter}
    where = suspect.code.place(function) if function else None
    if matches(look.expects.value, before.value, look.expects.tolerance):
        step, during = steps[index]
        raised = isinstance(step.expects, Raises) and isinstance(during.outcome, Raised)
        change = _first(suspect, function, parameter, rebinding=False)
        place = suspect.code.place(change) if change else where
        return (CHANGED_BEFORE_RAISING if raised else CHANGED).at(place, **fields)
    if matches(before.value, seen.outcome.value, look.expects.tolerance):
        if rebinding := _first(suspect, function, parameter, rebinding=True):
            return REBOUND.at(suspect.code.place(rebinding), **fields)
        # If other cases do change it, the mistake is in what is changed, not in the idea.
        return (
            None
            if _first(suspect, function, parameter, rebinding=False, ran=False)
            else NOT_CHANGED.at(where, **fields)
        )
    return None


def _before(suspect: Suspect, steps: list[Step], look: Step) -> Returned | None:
    """What the look would have shown before the call."""
    # Mostly the step before has just spelled it out, which saves a trial.
    match statements(steps[-1])[-1:] if steps else None:
        case [ast.Assign(targets=[ast.Name(id=name)], value=value)] if name == look.text:
            try:
                return Returned(evaluate_literal(value))
            except ValueError:
                pass
    case = suspect.case._replace(steps=(*steps, look))
    (seen,) = suspect.evidence.run_trials([Trial(suspect.code.source.text, case)])
    outcome = seen[-1].outcome if len(seen) == len(case.steps) else None
    return outcome if isinstance(outcome, Returned) else None


def _first(
    suspect: Suspect,
    function: ast.FunctionDef | None,
    name: str,
    *,
    rebinding: bool,
    ran: bool = True,
) -> ast.expr | None:
    """The first place that rebinds the parameter, or else that changes the object itself."""
    for node in find(function, ast.expr) if function else ():
        match node:
            case ast.Name(id=target, ctx=ast.Store()):
                is_hit = rebinding and isinstance(suspect.code.parents[node], ast.Assign)
            case ast.Subscript(value=ast.Name(id=target), ctx=ast.Store() | ast.Del()):
                is_hit = not rebinding
            case ast.Call(func=ast.Attribute(value=ast.Name(id=target), attr=method)):
                is_hit = not rebinding and method in _MUTATORS.split()
            case _:
                continue
        if is_hit and target == name and (not ran or node.lineno in suspect.lines):
            return node
    return None


RULES = (argument_state,)
# These speak even about a case that another rule has explained.
FURTHER_RULES = (state_after_other_fault,)
