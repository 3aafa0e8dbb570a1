"""A dictionary or a list of lists is built up or kept in the wrong way."""

import ast
from collections.abc import Iterator

from grader.code.tree import Code, callee
from grader.core.exercise import Tolerance
from grader.core.result import Diagnosis
from grader.feedback.evidence import FailedCase
from grader.feedback.rule import Hunch, Mistake, Stage, rule
from grader.values import differences, show

EMPTY_ENTRY = Mistake(
    "empty-entry-left",
    "A key with `{value}` should not be there",
    "Een sleutel met `{value}` hoort er niet in",
).saying(
    "Your dictionary is right, except that it has keys with the value `{value}`, such as `{key}`. "
    "Such a key should be absent altogether.",
    "Je dictionary klopt, behalve dat er sleutels met de waarde `{value}` in staan, zoals `{key}`. "
    "Zo'n sleutel moet helemaal ontbreken.",
)
OVERWRITTEN = Mistake(
    "entry-overwritten", "A key keeps only one item", "Een sleutel houdt maar één element over"
).saying(
    "Line {line} gives the key a new collection each time, and so throws away what it had. If the "
    "key is there already, add to what it holds.",
    "Regel {line} geeft de sleutel telkens een nieuwe collectie, en gooit zo weg wat er al stond. "
    "Als de sleutel al bestaat, moet je toevoegen aan wat er al bij hoort.",
)
_NO_COLLECTIONS = ("choice", "float", "input", "int", "randint", "random", "randrange", "uniform")
SHARED = Mistake(
    "one-object-shared",
    "One collection stands in every place",
    "Eén collectie staat op elke plaats",
).saying(
    "`{code}` on line {line} makes no copies: every place refers to the very same object, so a "
    "change in one shows in all. Make a new one for each place.",
    "`{code}` op regel {line} maakt geen kopieën: elke plaats verwijst naar hetzelfde object, dus "
    "een wijziging op één plaats zie je overal. Maak voor elke plaats een nieuw object.",
)


@rule(Stage.CASE, 330)
def empty_entry_left(failed: FailedCase) -> Diagnosis | None:
    found = list(differences(*failed.compared, Tolerance())) if failed.compared else []
    if found and all(each.kind == "extra-key" and not each.actual for each in found):
        key, value = found[0].path[-1][1], found[0].actual
        return EMPTY_ENTRY.at(failed.where, key=show(key), value=show(value))
    return None


@rule(Stage.CASE, 340)
def entry_overwritten(failed: FailedCase) -> Diagnosis | None:
    match failed.values:
        case dict(expected), dict(actual) if expected.keys() == actual.keys() and failed.function:
            if not all(type(each) in (set, list) and len(each) == 1 for each in actual.values()):
                return None
            ran = [n for n in ast.walk(failed.function) if getattr(n, "lineno", 0) in failed.lines]
            targets = (n.targets[0] for n in ran if isinstance(n, ast.Assign))
            stores = [each for each in targets if isinstance(each, ast.Subscript)]
            adds = any(callee(each) in ("add", "append") for each in ran)
            needs_more = any(type(v) in (set, list) and len(v) > 1 for v in expected.values())
            if len(stores) == 1 and needs_more and not adds:
                return OVERWRITTEN.at(failed.code.place(stores[0]))
    return None


@rule(Stage.SLIP, 120)
def one_object_shared(code: Code) -> Iterator[Hunch]:
    for node in code.find(ast.expr):
        match node:
            case ast.BinOp(left=ast.List(elts=[item]), op=ast.Mult(), right=count):
                apart = f"[{ast.unparse(item)} for _ in range({ast.unparse(count)})]"
            case ast.Call(args=[keys, item]) if callee(node) == "fromkeys":
                apart = f"{{_: {ast.unparse(item)} for _ in {ast.unparse(keys)}}}"
            case _:
                continue
        if not isinstance(item, ast.Constant | ast.Name) and callee(item) not in _NO_COLLECTIONS:
            yield Hunch(SHARED.at(code.place(node), code=node), node.lineno, ((node, apart),))
