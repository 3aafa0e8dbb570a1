"""Something is asked for that is not there: an index, a key, an item, a quotient."""

import ast
import re
from collections.abc import Iterator, Mapping
from itertools import combinations
from typing import Any

from grader.code.tree import Code, callee, find, names_in
from grader.core.result import Diagnosis
from grader.feedback.failed_case import FailedCase
from grader.feedback.rule import Hunch, Mistake, Stage, rule, symptom
from grader.values.kinds.opaque import Opaque

PAST_THE_END = symptom(
    "index-past-end", "An index is out of range", "Een index valt buiten het bereik"
).saying(
    "Line {line} asks for a position that does not exist.",
    "Regel {line} vraagt een positie die niet bestaat.",
)
THIS_INDEX = PAST_THE_END.titled(
    "An index goes past the end", "Een index gaat voorbij het einde"
).saying(
    "On line {line}, `{code}` asks for index {index}. But `{owner}` has length {length} there, so "
    "its last index is {last}.",
    "Op regel {line} vraagt `{code}` index {index}. Maar `{owner}` heeft daar lengte {length}, dus "
    "de laatste index is {last}.",
)
BEFORE_THE_START = PAST_THE_END.titled(
    "An index goes past the start", "Een index gaat voorbij het begin"
).saying(
    "On line {line}, `{code}` asks for index {index}, which counts back from the end. But "
    "`{owner}` has length {length} there.",
    "Op regel {line} vraagt `{code}` index {index}, en die telt terug vanaf het einde. Maar "
    "`{owner}` heeft daar lengte {length}.",
)
OF_EMPTY = PAST_THE_END.titled("`{owner}` is empty here", "`{owner}` is hier leeg").saying(
    "On line {line}, `{owner}` is empty in this test, so `{code}` does not exist.",
    "Op regel {line} is `{owner}` in deze test leeg, dus `{code}` bestaat niet.",
)
NOTHING_TO_POP = PAST_THE_END.titled(
    "There is nothing left to take", "Er is niets meer om te nemen"
).saying(
    "Line {line} takes an item from a collection that is empty at that moment.",
    "Regel {line} neemt een element uit een collectie die op dat moment leeg is.",
)
MISSING_KEY = symptom(
    "missing-key", "The key `{key}` is not there", "De sleutel `{key}` bestaat niet"
).saying(
    "Line {line} needs `{key}`, but at that moment the collection does not have it.",
    "Regel {line} heeft `{key}` nodig, maar dat zit op dat moment niet in de collectie.",
)
MISSING_ITEM = symptom(
    "missing-item", "`.{method}()` does not find the item", "`.{method}()` vindt het element niet"
).saying(
    "On line {line}, `.{method}()` looks for something that is not there at that moment.",
    "Op regel {line} zoekt `.{method}()` iets wat er op dat moment niet in zit.",
)
NO_EXTREME = symptom(
    "extreme-of-empty", "`{function}` of an empty collection", "`{function}` van een lege collectie"
).saying(
    "On line {line}, `{function}` gets an empty collection, and then there is no answer.",
    "Op regel {line} krijgt `{function}` een lege collectie, en dan is er geen antwoord.",
)
NOT_A_NUMBER = symptom(
    "text-is-no-number", "This text is not a number", "Deze tekst is geen getal"
).saying(
    "Line {line} tries to make a number of `{text}` with `{function}`, which can't be done.",
    "Regel {line} probeert met `{function}` van `{text}` een getal te maken, en dat kan niet.",
)
UNPACKING = symptom(
    "unpacking-mismatch",
    "There are not as many parts as variables",
    "Er zijn niet evenveel delen als variabelen",
).saying(
    "Line {line} gives each of several variables one part of a value. In this test that value does "
    "not have exactly that many parts.",
    "Regel {line} verdeelt een waarde over meerdere variabelen. In deze test heeft die waarde niet "
    "precies zoveel delen.",
)
BY_ZERO = symptom("division-by-zero", "Division by zero", "Deling door nul").saying(
    "In this test, line {line} divides by something that is 0.",
    "In deze test deelt regel {line} door iets wat 0 is.",
)
CHECK_TOO_LATE = Mistake(
    "check-too-late", "A check comes too late", "Een controle komt te laat"
).saying(
    "Python works out a condition from left to right. On line {line}, `{use}` runs before "
    "`{check}` has been checked.",
    "Python berekent een voorwaarde van links naar rechts. Op regel {line} wordt `{use}` "
    "uitgevoerd voordat `{check}` gecontroleerd is.",
)


@rule(Stage.CASE, 230)
def index_past_end(failed: FailedCase) -> Diagnosis | None:
    crash = failed.crash("IndexError")
    if not crash or crash.on_line(ast.Raise):
        return None
    if "empty" in crash.message:
        return NOTHING_TO_POP.at(crash.site)
    variables = dict(failed.trace.variables) if crash.code is failed.code else {}
    for node in sorted(crash.on_line(ast.Subscript), key=lambda n: n.end_col_offset or 0):
        owner, index = _value(node.value, variables), _value(node.slice, variables)
        if _is_whole(owner) and type(index) is int and not -len(owner) <= index < len(owner):
            fields = {"index": index, "length": len(owner), "last": len(owner) - 1}
            mistake = OF_EMPTY if not owner else BEFORE_THE_START if index < 0 else THIS_INDEX
            return mistake.at(crash.site, code=node, owner=node.value, **fields)
    return PAST_THE_END.at(crash.site) if "out of range" in crash.message else None


def _is_whole(sequence: Any) -> bool:
    return type(sequence) in (list, tuple, str) and Opaque not in map(type, sequence[-1:])


def _value(node: ast.expr, variables: Mapping[str, object]) -> Any:
    """What a simple expression stood for when the exception arose; None if that is unknown."""
    match node:
        case ast.Constant(value=value):
            return value
        case ast.Name(id=name):
            return variables.get(name)
        case ast.UnaryOp(op=ast.USub(), operand=ast.Constant(value=int(number))):
            return -number
        case ast.Call(func=ast.Name(id="len"), args=[inner]):
            return len(value) if _is_whole(value := _value(inner, variables)) else None
        case ast.BinOp(left=left, op=ast.Add() | ast.Sub() as operator, right=right):
            one, two = _value(left, variables), _value(right, variables)
            if type(one) is type(two) is int:
                return one + two if isinstance(operator, ast.Add) else one - two
    return None


@rule(Stage.CASE, 240)
def failed_lookup(failed: FailedCase) -> Diagnosis | None:
    if not (crash := failed.crash()) or crash.on_line(ast.Raise):
        return None
    kind, message, site, _ = crash
    called = set(map(callee, crash.on_line(ast.Call)))
    if kind == "KeyError" and "empty" not in message:
        return MISSING_KEY.at(site, key=message)
    if kind == "ZeroDivisionError":
        return BY_ZERO.at(site)
    if kind in ("ValueError", "TypeError") and " unpack" in message:
        return UNPACKING.at(site)
    if kind != "ValueError":
        return None
    if "empty" in message and message[:3] in ("min", "max"):
        return NO_EXTREME.at(site, function=message[:3])
    if re.search(r"not (in|found)", message) and called & {"index", "remove"}:
        is_remove = "remove" in message or "index" not in called
        return MISSING_ITEM.at(site, method="remove" if is_remove else "index")
    if called & {"int", "float"} and (text := re.search(r": ('.*')$", message)):
        return NOT_A_NUMBER.at(
            site, text=text[1], function="int" if "int()" in message else "float"
        )
    return None


@rule(Stage.SLIP, 77)
def check_too_late(code: Code) -> Iterator[Hunch]:
    """As in `node.value != wanted and node is not None`."""
    for node in code.find(ast.BoolOp):
        for (at, use), (_, check) in combinations(enumerate(node.values), 2):
            lookups = (
                n for n in find(use, ast.expr) if isinstance(n, ast.Attribute | ast.Subscript)
            )
            if _is_guard(check) and any(names_in(each) & names_in(check) for each in lookups):
                others = [each for each in node.values if each is not check]
                moved = ast.BoolOp(node.op, [*others[:at], check, *others[at:]])
                diagnosis = CHECK_TOO_LATE.at(code.place(node), use=use, check=check)
                yield Hunch(diagnosis, node.lineno, ((node, f"({ast.unparse(moved)})"),))


def _is_guard(check: ast.expr) -> bool:
    return bool(re.search(r"\bNone$|\blen\(| in |^(not )?[\w.]+$", ast.unparse(check)))
