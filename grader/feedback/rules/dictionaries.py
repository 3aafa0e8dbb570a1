"""A dictionary or a list of lists is built up or kept in the wrong way."""

import ast
from collections.abc import Iterator

from grader.code.tree import Code, callee
from grader.core.expected import Tolerance
from grader.core.result import Diagnosis
from grader.feedback.failed_case import FailedCase
from grader.feedback.rule import Hunch, Mistake, Stage, rule, symptom
from grader.values import differences, show

EMPTY_ENTRY = symptom(
    "empty-entry-left",
    "A key with `{value}` should not be there",
    "Een sleutel met `{value}` hoort er niet in",
).saying(
    "In this test your dictionary is right, except that it has keys with the value `{value}`, "
    "such as `{key}`. Those should be absent altogether.",
    "In deze test klopt je dictionary, behalve dat er sleutels met de waarde `{value}` in staan, "
    "zoals `{key}`. Die moeten helemaal ontbreken.",
)
OVERWRITTEN = Mistake(
    "entry-overwritten", "A key keeps only one item", "Een sleutel houdt maar één element over"
).saying(
    "Line {line} gives the key a new collection each time, and so throws away what it had.",
    "Regel {line} geeft de sleutel telkens een nieuwe collectie, en gooit zo weg wat er al stond.",
)
TOTAL_OVERWRITTEN = OVERWRITTEN.titled(
    "A key keeps only its last value", "Een sleutel houdt alleen de laatste waarde over"
).saying(
    "When a key comes up again, line {line} replaces what `{entry}` had, where the tests need it "
    "to be added to.",
    "Als een sleutel opnieuw voorkomt, vervangt regel {line} wat er in `{entry}` stond, terwijl de "
    "tests vragen dat er iets bij komt.",
)
_NO_COLLECTIONS = ("choice", "float", "input", "int", "randint", "random", "randrange", "uniform")
SHARED = Mistake(
    "one-object-shared",
    "The items are all one and the same object",
    "Alle elementen zijn één en hetzelfde object",
).saying(
    "`{code}` on line {line} makes no copies: every place refers to the very same object, so a "
    "change in one shows in all. Make a new one for each place.",
    "`{code}` op regel {line} maakt geen kopieën: elke plaats verwijst naar hetzelfde object, dus "
    "een wijziging op één plaats zie je overal. Maak voor elke plaats een nieuw object.",
)
ONE_FOR_BOTH = SHARED.titled(
    "`{one}` and `{other}` are the same object", "`{one}` en `{other}` zijn hetzelfde object"
).saying(
    "Line {line} makes only one `{code}`, and gives it both names. So what is put in the one shows "
    "in the other.",
    "Regel {line} maakt maar één `{code}`, en beide namen verwijzen ernaar. Wat in de ene komt, "
    "zie je dus ook in de andere.",
)


@rule(Stage.CASE, 330)
def empty_entry_left(failed: FailedCase) -> Diagnosis | None:
    found = list(differences(*failed.compared, Tolerance())) if failed.compared else []
    if found and all(each.kind == "extra-key" and not each.actual for each in found):
        key, value = found[0].path[-1][1], found[0].actual
        return EMPTY_ENTRY.at(key=show(key), value=show(value))
    return None


@rule(Stage.SLIP, 150)
def entry_overwritten(code: Code) -> Iterator[Hunch]:
    for statement in code.find(ast.Assign):
        match statement:
            case ast.Assign([ast.Subscript(value=owner, slice=key) as entry], value):
                old, new = ast.unparse(entry), ast.unparse(value)
                is_collection = isinstance(value, ast.List | ast.Set | ast.Dict)
                if not is_collection and (
                    ast.unparse(owner) in new or not code.around(statement.lineno, ast.For)
                ):
                    continue
                sign = "|" if isinstance(value, ast.Set | ast.Dict) else "+"
                is_there = f"({ast.unparse(key)}) in {ast.unparse(owner)}"
                is_there = f"isinstance({ast.unparse(owner)}, dict) and {is_there}"
                edit = (value, f"{old} {sign} ({new}) if {is_there} else ({new})")
                mistake = OVERWRITTEN if is_collection else TOTAL_OVERWRITTEN
                diagnosis = mistake.at(code.place(statement), entry=entry)
                yield Hunch(diagnosis, statement.lineno, (edit,), must_mend_all=True)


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


@rule(Stage.SLIP, 121)
def one_object_for_both(code: Code) -> Iterator[Hunch]:
    for statement in code.find(ast.Assign):
        match statement:
            case ast.Assign([one, other, *_], ast.List() | ast.Dict() | ast.Call() as value):
                apart = (f"{ast.unparse(n)} = {ast.unparse(value)}" for n in statement.targets)
                diagnosis = ONE_FOR_BOTH.at(code.place(statement), one=one, other=other, code=value)
                if callee(value) not in _NO_COLLECTIONS:
                    yield Hunch(diagnosis, statement.lineno, ((statement, "; ".join(apart)),))
