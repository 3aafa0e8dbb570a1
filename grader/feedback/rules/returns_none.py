"""A function or method gives `None` where a value was needed."""

import ast
import re
from typing import Any, cast

from grader.code.tree import Code, callee, find, names_in, parameters, returns_a_value
from grader.core.expected import Returns, Tolerance
from grader.core.observation import Returned
from grader.core.result import Diagnosis
from grader.core.submission import Place
from grader.feedback.failed_case import FailedCase
from grader.feedback.rule import Mistake, Stage, rule
from grader.values import matches, show
from grader.values.literal import parse_literal

PRINTS = Mistake(
    "prints-instead-of-returning", "`{name}` prints its answer", "`{name}` drukt het antwoord af"
).saying(
    "`print` only puts a value on the screen; whoever calls the function gets `None`. Give the "
    "answer back with `return`.",
    "`print` zet een waarde alleen op het scherm; wie de functie aanroept, krijgt `None`. Geef het "
    "antwoord terug met `return`.",
)
NO_RETURN = Mistake(
    "missing-return", "`{name}` gives nothing back", "`{name}` geeft niets terug"
).saying(
    "The function has no `return` with a value, so its result is always `None`.",
    "De functie heeft geen `return` met een waarde, dus het resultaat is altijd `None`.",
)
_NOT_ALWAYS = (
    "`{name}` does not always give something back",
    "`{name}` geeft niet altijd iets terug",
)
PATH_WITHOUT_RETURN = NO_RETURN.as_a("symptom").saying(
    "In this test the function ends after line {last} without having met a `return`, so it gives "
    "`None`.",
    "In deze test eindigt de functie na regel {last} zonder een `return` tegen te komen, dus ze "
    "geeft `None`.",
)
LOOP_ENDS = NO_RETURN.as_a("symptom").saying(
    "In this test the loop on line {last} comes to its end without a `return`, and none follows "
    "it, so the function gives `None`.",
    "In deze test loopt de lus op regel {last} af zonder `return`, en erna volgt er geen, dus de "
    "functie geeft `None`.",
)
LOOP_NEVER_RUNS = NO_RETURN.as_a("symptom").saying(
    "In this test the loop on line {last} has nothing to go through, so no line inside it runs. No "
    "`return` follows it, and the function gives `None`.",
    "In deze test heeft de lus op regel {last} niets om te doorlopen, dus geen enkele regel erin "
    "wordt uitgevoerd. Erna volgt geen `return`, en de functie geeft `None`.",
)
BARE_RETURN = NO_RETURN.as_a("symptom").saying(
    "The `return` on line {last} gives `None`, but in this test there has to be an answer.",
    "De `return` op regel {last} geeft `None`, maar in deze test moet er een antwoord zijn.",
)
CALL_NOT_RETURNED = NO_RETURN.saying(
    "Line {last} calls `{called}`, but does not pass its result on. Without `return` in front, "
    "the function gives `None`.",
    "Regel {last} roept `{called}` aan, maar geeft het resultaat niet door. Zonder `return` ervoor "
    "geeft de functie `None`.",
)
USES_NOTHING = NO_RETURN.as_a("symptom").saying(
    "Line {line} uses the result of `{name}`. That function has no `return` with a value, so its "
    "result is always `None`.",
    "Regel {line} gebruikt het resultaat van `{name}`. Die functie heeft geen `return` met een "
    "waarde, dus het resultaat is altijd `None`.",
)
USES_NONE = USES_NOTHING.titled(
    "The result of `{name}` can be `None`", "Het resultaat van `{name}` kan `None` zijn"
).saying(
    "Line {line} goes on with the result of a call of `{name}`, and this time that is `None`.",
    "Regel {line} werkt verder met het resultaat van een aanroep van `{name}`, en dat is deze keer "
    "`None`.",
)
FROM_METHOD = Mistake(
    "none-from-method", "`.{method}()` gives `None`", "`.{method}()` geeft `None`"
).saying(
    "`.{method}()` changes `{owner}` itself and gives nothing back. Line {line} goes on with that "
    "`None`. Call it on a line of its own, and use `{owner}` afterwards.",
    "`.{method}()` past `{owner}` zelf aan en geeft niets terug. Regel {line} werkt verder met die "
    "`None`. Roep de methode aan op een eigen regel, en gebruik daarna `{owner}`.",
)
FROM_METHOD_OF_VALUE = FROM_METHOD.saying(
    "`.{method}()` changes a collection itself and gives nothing back. Line {line} goes on with "
    "that `None`. Keep the collection in a variable, call the method on a line of its own, and use "
    "that variable afterwards.",
    "`.{method}()` past een collectie zelf aan en geeft niets terug. Regel {line} werkt verder met "
    "die `None`. Bewaar de collectie in een variabele, roep de methode aan op een eigen regel, en "
    "gebruik daarna die variabele.",
)
_IN_PLACE = "sort reverse append extend insert remove clear add update discard"


@rule(Stage.CASE, 170)
def none_from_method(failed: FailedCase) -> Diagnosis | None:
    if not (_met_none(failed) or _holds_none(failed)):
        return None
    code = failed.code
    for call in code.find(ast.Call):
        is_in_place = callee(call) in _IN_PLACE.split() and callee(call) not in code.functions
        if is_in_place and isinstance(call.func, ast.Attribute) and _reaches_failure(failed, call):
            owner = ast.unparse(call.func.value)
            is_name = all(map(str.isidentifier, owner.split(".")))
            mistake = FROM_METHOD if is_name else FROM_METHOD_OF_VALUE
            return mistake.at(code.place(call), method=call.func.attr, owner=owner)
    return None


def _reaches_failure(failed: FailedCase, call: ast.Call) -> bool:
    """Whether the call's value is used, on the line that went wrong or under a name used there."""
    code, user = failed.code, failed.code.parents[call]
    if isinstance(user, ast.Expr | ast.BoolOp) or call.lineno not in failed.lines:
        return False
    target = user.targets[0] if isinstance(user, ast.Assign) else None
    if _holds_none(failed):
        return isinstance(target, ast.Subscript)
    lines = [failed.crash_site.line] if failed.crash_site else failed.trace.gave_none
    used = [node for line in lines for node in code.on_line(line, ast.expr)]
    match target:
        case _ if call.lineno in lines:
            return True
        case ast.Name(id=name):
            return any(isinstance(node, ast.Name) and node.id == name for node in used)
        case ast.Attribute(attr=name):
            # An attribute outlives the call, so the test itself may be the one to use it.
            test = failed.evidence.statements(failed.failure.step)
            used += [node for each in test for node in find(each, ast.expr)]
            return any(isinstance(node, ast.Attribute) and node.attr == name for node in used)
    return False


@rule(Stage.CASE, 180)
def text_method_gives_none(failed: FailedCase) -> Diagnosis | None:
    """Python itself refuses the `None` of `__str__` and `__repr__`."""
    refusal = r"__ returned non-string \(type NoneType|__\(\) must return a str, not NoneType"
    found = re.search(refusal, failed.message_of("TypeError"))
    for line in failed.trace.gave_none[-1:] if found else ():
        function = failed.code.function_at(line)
        if function and function.name in ("__str__", "__repr__"):
            if prints := _prints_that_ran(failed, function):
                return PRINTS.at(failed.code.place(prints[-1]), name=function.name)
            return _no_value(failed, function, line)
    return None


@rule(Stage.CASE, 190)
def prints_instead_of_returning(failed: FailedCase) -> Diagnosis | None:
    if not _gave_none(failed):
        return None
    # A `print` that is there for debugging may well show `0` or `[]` by chance.
    printing = [each for each in failed.peers if each.during_call.output.strip()]
    answering = list(filter(_prints_its_answer, printing))
    if 2 * len(answering) <= len(printing):
        return None
    code, example = failed.code, failed if failed in answering else answering[0]
    last = [n for line in failed.trace.gave_none[-1:] for n in code.around(line, ast.stmt)[:1]]
    ends_printing = failed in answering and any(_prints_that_ran(failed, each) for each in last)
    never_returns = failed.function is not None and not returns_a_value(failed.function)
    if not (ends_printing or never_returns):
        return None
    prints = _prints_that_ran(example, code.tree)
    return PRINTS.at(code.place(prints[-1]) if prints else None, name=failed.name)


def _prints_that_ran(failed: FailedCase, root: ast.AST) -> list[ast.Call]:
    return [n for n in find(root, ast.Call) if callee(n) == "print" and n.lineno in failed.lines]


def _prints_its_answer(failed: FailedCase) -> bool:
    """As its last line, or item by item."""
    output = failed.during_call.output.strip()
    if not (failed.values and output):
        return False
    expected, last = failed.values[0], output.rpartition("\n")[2]
    text = expected if isinstance(expected, str) else show(expected)
    if type(expected) in (list, tuple) and output.split() == list(map(str, cast(Any, expected))):
        return True
    try:
        return text in (output, last) or matches(expected, parse_literal(last), Tolerance())
    except ValueError:
        return last.endswith(f" {text}")


@rule(Stage.CASE, 200)
def missing_return(failed: FailedCase) -> Diagnosis | None:
    if not (_gave_none(failed) or _crashed_on_none(failed) or _checker_got_none(failed)):
        return None
    code, ends = failed.code, list(failed.trace.gave_none)
    # Follow the None back to the function that first gave it.
    user = failed.crash_site.line if failed.crash_site else None
    for end in reversed(ends):
        function = code.function_at(end)
        if function is None or (user and function.name not in _feeding(code, user)):
            continue
        returns = code.around(end, ast.Return)
        if returns and returns[0].value and not isinstance(returns[0].value, ast.Constant):
            user = end
        elif user and _is_for_its_effect(function):
            return USES_NOTHING.at(Place(file=code.source.file, line=user), name=function.name)
        elif user and _may_give_none(failed, function):
            return USES_NONE.at(Place(file=code.source.file, line=user), name=function.name)
        else:
            return _no_value(failed, function, end)
    return None


def _may_give_none(failed: FailedCase, function: ast.FunctionDef) -> bool:
    """As a search does that finds nothing: a test asks for that."""
    cases = failed.evidence.visible_cases("passed", "failed", "error")
    return any(
        isinstance(step.expects, Returns)
        and step.expects.value is None
        and callee(failed.evidence.expression(step)) == function.name
        for case in cases
        for step in case.steps
    )


@rule(Stage.CASE, 205)
def missing_return_for_another(failed: FailedCase) -> Diagnosis | None:
    """As in `inorder(insert(tree, 4))`, where the outer call makes do with the `None`."""
    function, step = failed.function, failed.evidence.expression(failed.failure.step)
    is_argument = failed.call is not None and failed.call in getattr(step, "args", ())
    if not (is_argument and function and failed.mismatch == "value" and returns_a_value(function)):
        return None
    ends = [each for each in failed.trace.gave_none if failed.code.function_at(each) is function]
    has_fallen_off = ends and not failed.code.around(ends[-1], ast.Return)
    return _no_value(failed, function, ends[-1]) if has_fallen_off else None


def _is_for_its_effect(function: ast.FunctionDef) -> bool:
    """Then the mistake may as well be to ask it for a result."""
    stores = (n for n in find(function, ast.Subscript) if isinstance(n.ctx, ast.Store))
    changes_argument = any(ast.unparse(each.value) in parameters(function) for each in stores)
    ends_early = bool(find(function, ast.Return))
    return (changes_argument or ends_early) and not returns_a_value(function)


def _feeding(code: Code, line: int) -> set[str]:
    """The functions whose result a line uses, directly or through a variable."""
    used = {name.id for name in code.on_line(line, ast.Name)}
    assignments = find(code.function_at(line) or code.tree, ast.Assign)
    kept = {callee(each.value) for each in assignments if used & names_in(each, ast.Store)}
    return kept | set(map(callee, code.on_line(line, ast.Call)))


def _no_value(failed: FailedCase, function: ast.FunctionDef, end: int) -> Diagnosis:
    code = failed.code
    last = next(iter(code.around(end, ast.stmt)), function)
    match last:
        case ast.Expr(value=ast.Constant()) if last is function.body[-1]:
            last = function.body[-2:][0]  # a stray docstring at the end is no step
    called = callee(last.value) if isinstance(last, ast.Expr) else ""
    if called in code.functions and returns_a_value(code.functions[called]):
        mistake = CALL_NOT_RETURNED
    elif isinstance(last, ast.Return):
        mistake = BARE_RETURN
    elif not returns_a_value(function):
        mistake = NO_RETURN
    elif isinstance(last, ast.For | ast.While):
        mistake = LOOP_ENDS if last.body[0].lineno in failed.lines else LOOP_NEVER_RUNS
    else:
        mistake = PATH_WITHOUT_RETURN
    place = code.place(find(function, ast.stmt)[-1] if mistake is NO_RETURN else last)
    if returns_a_value(function):
        mistake = mistake.titled(*_NOT_ALWAYS)
    return mistake.at(place, name=function.name, last=last.lineno, called=called)


def _met_none(failed: FailedCase) -> bool:
    """Whether the failing step gave `None` or tripped over it, in the student's code or not."""
    if failed.raised:
        return "NoneType" in failed.raised.message
    return failed.mismatch == "value" and failed.failure.seen.outcome == Returned(value=None)


def _gave_none(failed: FailedCase) -> bool:
    return failed.values is not None and failed.values[1] is None


def _checker_got_none(failed: FailedCase) -> bool:
    """From a function that never gives anything else, since a checker may at times want `None`."""
    step, function = failed.failure.step, failed.function
    if failed.mismatch != "checker" or not function or returns_a_value(function):
        return False
    is_of_value = {each.channel for each in step.checkers} == {"value"}
    is_the_call = failed.call is failed.evidence.expression(step)
    is_none = failed.failure.seen.outcome == Returned(value=None)
    return is_of_value and is_the_call and is_none


def _holds_none(failed: FailedCase) -> bool:
    match failed.values:
        case dict(expected), dict(actual):
            return None in actual.values() and None not in expected.values()
    return False


def _crashed_on_none(failed: FailedCase) -> bool:
    crash = failed.crash()
    return bool(crash and crash.code is failed.code and "NoneType" in crash.message)
