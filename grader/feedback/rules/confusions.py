"""A value is taken for another: an item for its position, or a list for a tuple."""

import ast
import re
from collections.abc import Iterator

from grader.code import syntax
from grader.code.tree import Code, callee, find, names_in
from grader.core.result import Diagnosis
from grader.feedback.failed_case import Crash, FailedCase
from grader.feedback.rule import Hunch, Mistake, Stage, rule

ITEM_AS_INDEX = Mistake(
    "item-used-as-index",
    "`{name}` is an item, and is used as a position",
    "`{name}` is een element, en wordt als positie gebruikt",
).saying(
    "The loop on line {loop} gives `{name}` each item of `{owner}` itself, and not its position. "
    "`{code}` on line {line} then uses that item as a position in `{owner}`.",
    "De lus op regel {loop} geeft `{name}` elk element van `{owner}` zelf, en niet zijn positie. "
    "`{code}` op regel {line} gebruikt dat element dan als positie in `{owner}`.",
)
VALUE_AS_KEY = ITEM_AS_INDEX.titled(
    "`{name}` is no key, and is used as one", "`{name}` is geen sleutel, en wordt wel zo gebruikt"
).saying(
    "The loop on line {loop} takes `{name}` from `{source}`, and not from the keys. `{code}` on "
    "line {line} then looks it up as a key of `{owner}`.",
    "De lus op regel {loop} haalt `{name}` uit `{source}`, en niet uit de sleutels. `{code}` op "
    "regel {line} zoekt het dan op als sleutel van `{owner}`.",
)
INDEX_AS_ITEM = Mistake(
    "index-used-as-item",
    "`{name}` is a position, and is used as an item",
    "`{name}` is een positie, en wordt als element gebruikt",
).saying(
    "The loop on line {loop} gives `{name}` the numbers of `{source}`, and not the items at those "
    "positions. Line {line} then uses `{code}`, which a number does not have.",
    "De lus op regel {loop} geeft `{name}` de getallen van `{source}`, en niet de elementen op "
    "die posities. Regel {line} gebruikt dan `{code}`, en dat heeft een getal niet.",
)
FIELD_AS_ITEM = Mistake(
    "field-used-as-item",
    "`{value}` is a part of an item, and not the item",
    "`{value}` is een deel van een element, niet het element zelf",
).saying(
    "`.{method}()` on line {line} looks for `{value}` among the items of `{owner}`. It is not one "
    "of those: it only occurs inside one, in `{item}`.",
    "`.{method}()` op regel {line} zoekt `{value}` tussen de elementen van `{owner}`. Daar hoort "
    "het niet bij: het staat alleen binnen één ervan, in `{item}`.",
)
FLOAT_INDEX = Mistake(
    "wrong-division",
    "`/` gives a `float`, where a whole number is needed",
    "`/` geeft een `float`, waar een geheel getal nodig is",
).saying(
    "`{code}` on line {line} always gives a `float`, even if the division is exact. Line {use} "
    "uses that as a position or a count, which must be an `int`.",
    "`{code}` op regel {line} geeft altijd een `float`, ook als de deling opgaat. Regel {use} "
    "gebruikt dat als positie of aantal, en dat moet een `int` zijn.",
)
INDEX_FOR_ITEM = INDEX_AS_ITEM.saying(
    "The loop on line {loop} gives `{name}` the numbers of `{source}`, and not the items at those "
    "positions. Line {line} uses that number where the tests need the item.",
    "De lus op regel {loop} geeft `{name}` de getallen van `{source}`, en niet de elementen op "
    "die posities. Regel {line} gebruikt dat getal waar de tests het element nodig hebben.",
)
OTHER_EMPTY = Mistake(
    "empty-of-other-type",
    "`{code}` only knows one kind of empty",
    "`{code}` kent maar één soort leeg",
).saying(
    "A value only equals `{empty}` if it is of that very type: `[]`, `()` and `''` all differ. In "
    "this test, line {line} meets an empty one of another type.",
    "Een waarde is alleen gelijk aan `{empty}` als ze van precies dat type is: `[]`, `()` en `''` "
    "verschillen allemaal. In deze test krijgt regel {line} een lege waarde van een ander type.",
)
TAKEN_APART = Mistake(
    "taken-apart", "`{item}` is not kept whole", "`{item}` blijft niet heel"
).saying(
    "`{code}` on line {line} does not store `{item}` itself, but what a loop over it gives, such "
    "as the letters of a text. These tests need it whole.",
    "`{code}` op regel {line} bewaart niet `{item}` zelf, maar wat een lus erover oplevert, zoals "
    "de letters van een tekst. Deze tests hebben het in zijn geheel nodig.",
)
_EMPTY = ("[]", "()", "''", "{}", "list()", "tuple()", "set()")


@rule(Stage.CASE, 222)
def loop_variable(case: FailedCase) -> Diagnosis | None:
    failed = _first_alike(case)
    crash = failed.crash("IndexError", "KeyError", "TypeError", "AttributeError")
    if not crash or not (operation := _failed_operation(failed)):
        return None
    match operation:
        case ast.Subscript(value=owner, slice=ast.Name(id=name)) if loop := _loop_of(crash, name):
            fields = {"name": name, "loop": loop.target.lineno, "owner": owner, "code": operation}
            source, indexed = ast.unparse(loop.iter), ast.unparse(owner)
            if source == indexed and crash.type != "KeyError":
                return ITEM_AS_INDEX.at(crash.site, **fields)
            if source in (f"{indexed}.values()", f"{indexed}.items()"):
                return VALUE_AS_KEY.at(crash.site, source=source, **fields)
    match operation:
        case ast.Subscript(value=ast.Name(id=name)) | ast.Attribute(value=ast.Name(id=name)):
            loop = _loop_of(crash, name)
            if loop and callee(loop.iter) == "range" and "len" in names_in(loop.iter):
                fields = {"name": name, "loop": loop.target.lineno, "code": operation}
                return INDEX_AS_ITEM.at(crash.site, source=loop.iter, **fields)
    return None


def _first_alike(failed: FailedCase) -> FailedCase:
    """The smallest case with the same crash speaks for the others, so that only it is recorded."""
    kind = getattr(failed.raised, "type", "")
    ordered = (each for cases in failed.evidence.by_subject.values() for each in cases)
    alike = (each for each in ordered if each.crash_site == failed.crash_site)
    return next((each for each in alike if each.crash(kind)), failed) if kind else failed


def _failed_operation(failed: FailedCase) -> ast.AST | None:
    moment = failed.crash_moment
    return failed.recording.failed_operation(moment) if moment else None


def _loop_of(crash: Crash, name: str) -> ast.For | ast.comprehension | None:
    """The one that gives a variable its values, if nothing else does."""
    within = crash.code.function_at(crash.site.line) or crash.code.tree
    loops: list[ast.For | ast.comprehension] = [*crash.code.around(crash.site.line, ast.For)]
    loops += find(within, ast.comprehension)
    stores = [n for n in find(within, ast.Name) if n.id == name and isinstance(n.ctx, ast.Store)]
    own = [each for each in loops if each.target in stores]
    is_only_loops = all(hasattr(crash.code.parents[each], "iter") for each in stores)
    return own[0] if len(own) == 1 and is_only_loops else None


@rule(Stage.CASE, 224)
def field_for_item(case: FailedCase) -> Diagnosis | None:
    failed = _first_alike(case)
    crash = failed.crash("ValueError")
    match crash and _failed_operation(failed):
        case ast.Call(func=ast.Attribute(owner, "remove" | "index" as method), args=[wanted]):
            assert crash and failed.crash_moment
            parts = failed.recording.parts(failed.crash_moment)
            _, value = parts.get(wanted, ("", ""))
            items = getattr(syntax.expression(parts.get(owner, ("", ""))[1]), "elts", ())
            for item in items:
                if value in map(ast.unparse, getattr(item, "elts", ())):
                    fields = {"value": value, "owner": owner, "item": item}
                    return FIELD_AS_ITEM.at(crash.site, method=method, **fields)
    return None


@rule(Stage.CASE, 226)
def quotient_as_index(case: FailedCase) -> Diagnosis | None:
    failed = _first_alike(case)
    crash = failed.crash("TypeError")
    if not (
        crash and re.search(r"not '?float|^'float' .* an integer|^slice indices", crash.message)
    ):
        return None
    if not (failed.crash_moment and (operation := _failed_operation(failed))):
        return None
    if isinstance(operation, ast.Slice | ast.Tuple):
        operation = crash.code.parents[operation]
    parts = failed.recording.parts(failed.crash_moment)
    floats = [n for n in find(operation, ast.expr) if parts.get(n, ("",))[0] == "float"]
    names = {each.id for each in floats if isinstance(each, ast.Name)}
    for statement in find(crash.code.function_at(crash.site.line) or crash.code.tree, ast.Assign):
        if names & names_in(statement, ast.Store) and statement.lineno in failed.lines:
            floats.append(statement.value)
    for node in floats:
        if isinstance(node, ast.BinOp) and isinstance(node.op, ast.Div):
            return FLOAT_INDEX.at(crash.code.place(node), code=node, use=crash.site.line)
    return None


@rule(Stage.SLIP, 180)
def empty_of_other_type(code: Code) -> Iterator[Hunch]:
    for node in code.find(ast.Compare):
        match node:
            case ast.Compare(left, [ast.Eq() | ast.NotEq() as sign], [right]) if (
                ast.unparse(right) in _EMPTY
            ):
                word = "in" if isinstance(sign, ast.Eq) else "not in"
                edit = (node, f"(({code.text_of(left)}) {word} ({', '.join(_EMPTY)}))")
                diagnosis = OTHER_EMPTY.at(code.place(node), code=node, empty=right)
                yield Hunch(diagnosis, node.lineno, (edit,))


@rule(Stage.GUESS, 20)
def item_or_position(code: Code) -> Iterator[Hunch]:
    """Without a crash: the item happens to be a valid position, or the position a valid value."""
    for loop in code.find(ast.For):
        match loop:
            case ast.For(ast.Name(id=name), ast.Name(id=owner)):
                yield from _item_as_position(code, loop, name, owner)
            case ast.For(ast.Name(id=name), ast.Call(ast.Name(id="range"), [*_, end])):
                for length in (each for each in find(end, ast.Call) if callee(each) == "len"):
                    yield from _position_as_item(code, loop, name, ast.unparse(length.args[0]))


def _item_as_position(code: Code, loop: ast.For, name: str, owner: str) -> Iterator[Hunch]:
    uses = [each for each in find(loop, ast.Subscript) if ast.unparse(each) == f"{owner}[{name}]"]
    for first in uses[:1]:
        fields = {"name": name, "loop": loop.lineno, "owner": owner, "code": first}
        diagnosis = ITEM_AS_INDEX.at(code.place(first), code.place(loop), **fields)
        # A dictionary is rightly used in this way, and stays as it is.
        choice = f"({{}} if isinstance({owner}, dict) else {{}})".format
        positions = ((loop.iter, choice(owner, f"range(len({owner}))")),)
        items = tuple((each, choice(ast.unparse(each), name)) for each in uses)
        yield from (Hunch(diagnosis, first.lineno, edit) for edit in (positions, items))


def _position_as_item(code: Code, loop: ast.For, name: str, owner: str) -> Iterator[Hunch]:
    fields = {"name": name, "loop": loop.lineno, "source": loop.iter}
    uses = [each for part in loop.body for each in find(part, ast.Name) if each.id == name]
    for use in uses:
        if not any(isinstance(each, ast.Subscript) for each in code.ancestors(use)):
            diagnosis = INDEX_FOR_ITEM.at(code.place(use), **fields)
            yield Hunch(diagnosis, use.lineno, ((use, f"{owner}[{name}]"),))
    if len(uses) > 1 and f"{owner}[" not in ast.unparse(loop):
        diagnosis = INDEX_FOR_ITEM.at(code.place(loop), line=uses[0].lineno, **fields)
        yield Hunch(diagnosis, loop.lineno, ((loop.iter, owner),))


@rule(Stage.GUESS, 22)
def taken_apart(code: Code) -> Iterator[Hunch]:
    made = (each for each in code.find(ast.Assign) if isinstance(each.value, ast.List))
    lists = {ast.unparse(each.targets[0]) for each in made}
    for node in (*code.find(ast.Call), *code.find(ast.AugAssign)):
        match node:
            case ast.Call(args=[item]) if callee(node) in ("set", "list", "extend"):
                pass
            case ast.AugAssign(target, ast.Add(), item) if ast.unparse(target) in lists:
                pass
            case _:
                continue
        if isinstance(item, ast.Name | ast.Subscript | ast.Attribute):
            diagnosis = TAKEN_APART.at(code.place(node), code=node, item=item)
            yield Hunch(diagnosis, node.lineno, ((item, f"[{ast.unparse(item)}]"),))
