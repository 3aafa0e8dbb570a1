"""Something is asked for that is not there: an index, a key, an item, a quotient."""

import ast
import re
from collections.abc import Mapping
from typing import Any

from grader.code.tree import callee
from grader.core.phrase import Phrase
from grader.core.result import Diagnosis
from grader.feedback.evidence import FailedCase
from grader.feedback.rule import Mistake, Stage, rule
from grader.values.kinds.opaque import Opaque

PAST_THE_END = Mistake(
    "index-past-end",
    Phrase("An index goes past the end", "Een index gaat voorbij het einde"),
    Phrase(
        "Line {line} asks for a position that does not exist. Counting starts at 0, so the last "
        "index is one less than the length.",
        "Regel {line} vraagt een positie die niet bestaat. Je telt vanaf 0, dus de laatste index "
        "is één minder dan de lengte.",
    ),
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
    "missing-key",
    Phrase("The key `{key}` is not there", "De sleutel `{key}` bestaat niet"),
    Phrase(
        "Line {line} needs `{key}`, but at that moment the dictionary or set does not have it. "
        "Check with `in` first, and decide what should happen when it is absent.",
        "Regel {line} heeft `{key}` nodig, maar dat zit op dat moment niet in de dictionary of "
        "verzameling. Controleer eerst met `in`, en bedenk wat er moet gebeuren als het ontbreekt.",
    ),
)
MISSING_ITEM = Mistake(
    "missing-item",
    Phrase("`.{method}()` does not find the item", "`.{method}()` vindt het element niet"),
    Phrase(
        "On line {line}, `.{method}()` looks for something that is not there, or no longer is. "
        "Check with `in` first.",
        "Op regel {line} zoekt `.{method}()` iets wat er niet, of niet meer, in zit. Controleer "
        "eerst met `in`.",
    ),
)
NO_EXTREME = Mistake(
    "extreme-of-empty",
    Phrase("`{function}` of an empty collection", "`{function}` van een lege collectie"),
    Phrase(
        "On line {line}, `{function}` gets an empty collection, and then there is no answer. Deal "
        "with that case first.",
        "Op regel {line} krijgt `{function}` een lege collectie, en dan is er geen antwoord. "
        "Handel dat geval eerst af.",
    ),
)
NOT_A_NUMBER = Mistake(
    "text-is-no-number",
    Phrase("This text is not a number", "Deze tekst is geen getal"),
    Phrase(
        "Line {line} tries to make a number of `{text}`, which can't be done. Check what the text "
        "holds before you convert it.",
        "Regel {line} probeert van `{text}` een getal te maken, en dat kan niet. Controleer wat er "
        "in de tekst staat voor je hem omzet.",
    ),
)
UNPACKING = Mistake(
    "unpacking-mismatch",
    Phrase("The value does not fit the variables", "De waarde past niet in de variabelen"),
    Phrase(
        "Line {line} spreads a value over several variables. In this test it does not have exactly "
        "that many parts.",
        "Regel {line} verdeelt een waarde over meerdere variabelen. In deze test heeft die waarde "
        "niet precies zoveel delen.",
    ),
)
BY_ZERO = Mistake(
    "division-by-zero",
    Phrase("Division by zero", "Deling door nul"),
    Phrase(
        "In this test, line {line} divides by something that is 0. When does that happen, and "
        "what should the answer be then?",
        "In deze test deelt regel {line} door iets wat 0 is. Wanneer gebeurt dat, en wat moet het "
        "antwoord dan zijn?",
    ),
)


@rule(Stage.CASE, 230)
def index_past_end(failed: FailedCase) -> Diagnosis | None:
    site = failed.crash_site
    if not (site and failed.raised and failed.raised.type == "IndexError"):
        return None
    code = failed.evidence.files[site.file]
    if code.on_line(site.line, ast.Raise):
        return None
    variables = dict(failed.trace.variables) if code is failed.code else {}
    subscripts = sorted(code.on_line(site.line, ast.Subscript), key=lambda n: n.end_col_offset or 0)
    for node in subscripts:
        owner, index = _value(node.value, variables), _value(node.slice, variables)
        if _is_whole(owner) and type(index) is int and not -len(owner) <= index < len(owner):
            fields = {"index": index, "length": len(owner), "last": len(owner) - 1}
            return (THIS_INDEX if owner else OF_EMPTY).at(
                site, code=node, owner=node.value, **fields
            )
    return PAST_THE_END.at(site)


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
    raised, site = failed.raised, failed.crash_site
    if not (raised and site):
        return None
    code = failed.evidence.files[site.file]
    called = set(map(callee, code.on_line(site.line, ast.Call)))
    if code.on_line(site.line, ast.Raise):
        return None
    if raised.type == "KeyError" and "empty" not in raised.message:
        return MISSING_KEY.at(site, key=raised.message)
    if raised.type == "ZeroDivisionError":
        return BY_ZERO.at(site)
    if raised.type in ("ValueError", "TypeError") and " unpack" in raised.message:
        return UNPACKING.at(site)
    if raised.type != "ValueError":
        return None
    if "empty" in raised.message and raised.message[:3] in ("min", "max"):
        return NO_EXTREME.at(site, function=raised.message[:3])
    if re.search(r"not (in|found)", raised.message) and called & {"index", "remove"}:
        is_remove = "remove" in raised.message or "index" not in called
        return MISSING_ITEM.at(site, method="remove" if is_remove else "index")
    if called & {"int", "float"} and (text := re.search(r": ('.*')$", raised.message)):
        return NOT_A_NUMBER.at(site, text=text[1])
    return None
