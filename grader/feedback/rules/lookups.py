"""Something is asked for that is not there: an index, a key, an item, a quotient."""

import ast
import re
from collections.abc import Mapping
from typing import Any

from grader.code.tree import callee
from grader.core.result import Diagnosis
from grader.feedback.evidence import FailedCase
from grader.feedback.rule import Mistake, Stage, rule
from grader.values.kinds.opaque import Opaque

PAST_THE_END = Mistake(
    "index-past-end", "An index goes past the end", "Een index gaat voorbij het einde"
).saying(
    "Line {line} asks for a position that does not exist. Counting starts at 0, so the last index "
    "is one less than the length.",
    "Regel {line} vraagt een positie die niet bestaat. Je telt vanaf 0, dus de laatste index is "
    "één minder dan de lengte.",
)
THIS_INDEX = PAST_THE_END.saying(
    "On line {line}, `{code}` asks for index {index}. But `{owner}` has length {length} there, so "
    "its last index is {last}.",
    "Op regel {line} vraagt `{code}` index {index}. Maar `{owner}` heeft daar lengte {length}, dus "
    "de laatste index is {last}.",
)
OF_EMPTY = PAST_THE_END.titled("`{owner}` is empty here", "`{owner}` is hier leeg").saying(
    "On line {line}, `{owner}` is empty in this test, so `{code}` does not exist. Deal with that "
    "case before you ask for an item.",
    "Op regel {line} is `{owner}` in deze test leeg, dus `{code}` bestaat niet. Handel dat geval "
    "af voor je een element opvraagt.",
)
MISSING_KEY = Mistake(
    "missing-key", "The key `{key}` is not there", "De sleutel `{key}` bestaat niet"
).saying(
    "Line {line} needs `{key}`, but at that moment the dictionary or set does not have it. Check "
    "with `in` first, and decide what should happen when it is absent.",
    "Regel {line} heeft `{key}` nodig, maar dat zit op dat moment niet in de dictionary of "
    "verzameling. Controleer eerst met `in`, en bedenk wat er moet gebeuren als het ontbreekt.",
)
MISSING_ITEM = Mistake(
    "missing-item", "`.{method}()` does not find the item", "`.{method}()` vindt het element niet"
).saying(
    "On line {line}, `.{method}()` looks for something that is not there, or no longer is. Check "
    "with `in` first.",
    "Op regel {line} zoekt `.{method}()` iets wat er niet, of niet meer, in zit. Controleer eerst "
    "met `in`.",
)
NO_EXTREME = Mistake(
    "extreme-of-empty", "`{function}` of an empty collection", "`{function}` van een lege collectie"
).saying(
    "On line {line}, `{function}` gets an empty collection, and then there is no answer. Deal with "
    "that case first.",
    "Op regel {line} krijgt `{function}` een lege collectie, en dan is er geen antwoord. Handel "
    "dat geval eerst af.",
)
NOT_A_NUMBER = Mistake(
    "text-is-no-number", "This text is not a number", "Deze tekst is geen getal"
).saying(
    "Line {line} tries to make a number of `{text}`, which can't be done. Check what the text "
    "holds before you convert it.",
    "Regel {line} probeert van `{text}` een getal te maken, en dat kan niet. Controleer wat er in "
    "de tekst staat voor je hem omzet.",
)
UNPACKING = Mistake(
    "unpacking-mismatch",
    "The value does not fit the variables",
    "De waarde past niet in de variabelen",
).saying(
    "Line {line} spreads a value over several variables. In this test it does not have exactly "
    "that many parts.",
    "Regel {line} verdeelt een waarde over meerdere variabelen. In deze test heeft die waarde niet "
    "precies zoveel delen.",
)
BY_ZERO = Mistake("division-by-zero", "Division by zero", "Deling door nul").saying(
    "In this test, line {line} divides by something that is 0. When does that happen, and what "
    "should the answer be then?",
    "In deze test deelt regel {line} door iets wat 0 is. Wanneer gebeurt dat, en wat moet het "
    "antwoord dan zijn?",
)


@rule(Stage.CASE, 230)
def index_past_end(failed: FailedCase) -> Diagnosis | None:
    crash = failed.crash("IndexError")
    if not crash or crash.on_line(ast.Raise):
        return None
    variables = dict(failed.trace.variables) if crash.code is failed.code else {}
    for node in sorted(crash.on_line(ast.Subscript), key=lambda n: n.end_col_offset or 0):
        owner, index = _value(node.value, variables), _value(node.slice, variables)
        if _is_whole(owner) and type(index) is int and not -len(owner) <= index < len(owner):
            fields = {"index": index, "length": len(owner), "last": len(owner) - 1}
            mistake = THIS_INDEX if owner else OF_EMPTY
            return mistake.at(crash.site, code=node, owner=node.value, **fields)
    return PAST_THE_END.at(crash.site)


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
        return NOT_A_NUMBER.at(site, text=text[1])
    return None
