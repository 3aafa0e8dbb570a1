"""Say what the parts of a statement were."""

import ast
import re
from collections.abc import Iterable, Iterator
from functools import reduce

from grader.code import syntax
from grader.code.tree import Code, nodes_in
from grader.core.observation import Moment
from grader.core.phrase import Phrase, Sentence
from grader.feedback.recording import Recording

IS = Phrase("`{code}` is `{value}`", "`{code}` is `{value}`")
HOLDS = Phrase("`{code}` holds {items} and `{last}`", "`{code}` bevat {items} en `{last}`")
NEVER_EQUAL = Phrase(
    "a value of type `{one}` never equals one of type `{two}`",
    "een waarde van type `{one}` is nooit gelijk aan een van type `{two}`",
)
_ITEM, _ITEMS = Phrase("`{text}`", "`{text}`"), Phrase("{one}, {two}", "{one}, {two}")
_BOTH = Phrase("{one}; {two}", "{one}; {two}")
_CONDITION_IS = Phrase("the condition is `{value}`", "de voorwaarde is `{value}`")

_LONGEST_CODE = 50
_VIEWS = ("dict_keys", "dict_values", "dict_items")  # these add nothing to their dictionary
_NEVER_EQUAL = frozenset({"int", "float", "str", "list", "tuple", "dict", "set"})
_REPEATING = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp, ast.Lambda)
_Parts = dict[ast.AST, tuple[str, str]]


def joined(sentences: Iterable[Sentence]) -> Sentence | None:
    listed = list(sentences)
    return reduce(lambda one, two: _BOTH(one=one, two=two), listed) if listed else None


def values_at(
    recording: Recording, moment: Moment, most: int = 5, line: int = 0
) -> dict[str, Sentence]:
    """By the code of the part. After a crash, those of the operation that failed.

    Of a statement of several lines, only those on `line`, if that has any.
    """
    code, statement = recording.files[moment.file], recording.statement(moment)
    if statement is None:
        return {}
    own = set(_header(statement))
    parts = {node: value for node, value in recording.parts(moment).items() if node in own}
    has_crashed = moment.kind == "raise"
    failed = _failed(code, recording.failed_operation(moment)) if has_crashed else None
    nodes = _operands(failed, parts) if has_crashed else _outside_rounds(code, parts)
    whole = getattr(statement, "test", None)
    if not has_crashed and line > statement.lineno:
        nodes = [each for each in nodes if getattr(each, "lineno", 0) == line] or nodes

    below_zero = indices_below_zero(recording, moment)

    def rank(node: ast.AST) -> tuple[bool, bool, int]:
        is_operand = code.parents[node] is failed or isinstance(code.parents[node], ast.Compare)
        is_key = node is whole or is_operand or node in below_zero
        return not is_key, not isinstance(node, ast.Name), -len(code.text_of(node))

    shown: dict[str, ast.AST] = {}
    for node in sorted(nodes, key=rank):
        text, (kind, value) = re.sub(r"\s*\n\s*", " ", code.text_of(node)), parts[node]
        is_short = len(text) <= _LONGEST_CODE or node is whole
        is_told = text == value or (not has_crashed and _is_result(node, statement))
        is_told |= isinstance(code.parents[node], ast.Raise) and value == f"<{kind}>"
        is_a_view = (kind in _VIEWS or value == f"<{kind}>") and rank(node)[0]
        is_data = kind or isinstance(code.parents[node], ast.Compare | ast.BinOp | ast.If)
        if is_data and is_short and not (is_told or is_a_view):
            shown.setdefault(text, node)
    if not has_crashed:  # an object is long to read, and adds little to the attribute that is used
        owners = {ast.unparse(n.value) for n in shown.values() if isinstance(n, ast.Attribute)}
        shown = {
            k: n for k, n in shown.items() if k not in owners or _is_used_whole(code, n, parts)
        }
    first = sorted(list(shown.items())[:most], key=lambda each: _position(each[1], whole))
    found = {text: _said(text, parts[node][1], has_crashed) for text, node in first}
    return _unwatched(statement, moment) | found if has_crashed else found


def _is_used_whole(code: Code, node: ast.AST, parts: _Parts) -> bool:
    alike = (each for each in parts if code.text_of(each) == code.text_of(node))
    return not all(isinstance(code.parents[each], ast.Attribute) for each in alike)


def indices_below_zero(recording: Recording, moment: Moment) -> list[ast.AST]:
    """Those that were worked out. Python counts them from the end, which is seldom meant."""
    parents = recording.files[moment.file].parents
    return [
        node
        for node, (kind, text) in recording.parts(moment).items()
        if (kind, text[:1]) == ("int", "-")
        and getattr(parents[node], "slice", None) is node
        and isinstance(node, ast.Name | ast.BinOp)
    ]


def never_equal(recording: Recording, moment: Moment) -> Iterator[Sentence]:
    """For a comparison whose outcome the types alone have settled."""
    parts, statement = recording.parts(moment), recording.statement(moment)
    for node in _header(statement) if statement else ():
        if isinstance(node, ast.Compare) and node in parts and len(node.ops) == 1:
            sides = node.left, node.comparators[0]
            one, two = (parts[each][0] if each in parts else _type_of(each) for each in sides)
            is_apart = one != two and {one, two} <= _NEVER_EQUAL and {one, two} - {"int", "float"}
            if is_apart and isinstance(node.ops[0], ast.Eq | ast.NotEq):
                yield NEVER_EQUAL(one=one, two=two)


def _type_of(literal: ast.expr) -> str:
    """The nodes for `[...]` and the like are named after their types."""
    return type(literal.value if isinstance(literal, ast.Constant) else literal).__name__.lower()


def _is_result(node: ast.AST, statement: ast.stmt) -> bool:
    """That is told as what the statement does. A variable is still worth naming."""
    is_whole = node is getattr(statement, "value", None) and not isinstance(node, ast.Name)
    return is_whole and not isinstance(statement, ast.AugAssign)


def _header(statement: ast.stmt) -> Iterator[ast.AST]:
    """Its nodes, without those of the statements on the lines below it."""
    unvisited: list[ast.AST] = [statement]
    while unvisited:
        yield (node := unvisited.pop())
        children = ast.iter_child_nodes(node)
        unvisited += (
            n for n in children if not isinstance(n, ast.stmt) or n.lineno == statement.lineno
        )


def _outside_rounds(code: Code, parts: _Parts) -> list[ast.AST]:
    """The parts outside comprehensions. Of one of those, only what it loops over is shown."""

    def is_outside(node: ast.AST) -> bool:
        rounds = [each for each in code.ancestors(node) if isinstance(each, _REPEATING)]
        sources = (
            nodes_in(n.generators[0].iter) if hasattr(n, "generators") else () for n in rounds
        )
        return all(node in each for each in sources)

    return list(filter(is_outside, reversed(parts)))


def _failed(code: Code, operation: ast.AST | None) -> ast.AST | None:
    """Widened to what a reader would call the operation."""
    while isinstance(operation, ast.Slice | ast.Tuple | ast.keyword | ast.Starred) or isinstance(
        getattr(operation, "ctx", None), ast.Store
    ):
        assert operation
        operation = code.parents[operation]
    return operation


def _operands(failed: ast.AST | None, parts: _Parts) -> list[ast.AST]:
    finished = {inner for n in parts if isinstance(n, _REPEATING) for inner in nodes_in(n)[1:]}
    inside = set(nodes_in(failed)) - finished if failed else set()
    return [node for node in reversed(parts) if node in inside]


def _unwatched(statement: ast.stmt, moment: Moment) -> dict[str, Sentence]:
    """The variables that are no part: the one before `+=`, and one that is called."""
    names = [getattr(node, "func", None) for node in _header(statement)]
    names += [statement.target] if isinstance(statement, ast.AugAssign) else []
    variables = dict(moment.variables)
    known = (each.id for each in names if isinstance(each, ast.Name) and each.id in variables)
    return {name: IS(code=name, value=variables[name]) for name in known}


def _position(node: ast.AST, first: object) -> tuple[bool, int, int, int]:
    line, column, end = (getattr(node, n) for n in ("lineno", "col_offset", "end_col_offset"))
    return node is not first, line, column, end


def _said(code: str, value: str, has_crashed: bool) -> Sentence:
    """A list of tuples is spelled out item by item, or an item is easily taken for a field."""
    if len(code) > _LONGEST_CODE:
        return _CONDITION_IS(value=value)
    match syntax.expression(value) if has_crashed and value[:2] in ("[(", "[[", "((") else None:
        case ast.List(elts=[*first, last]) | ast.Tuple(elts=[*first, last]) if 0 < len(first) < 4:
            items = (_ITEM(text=ast.unparse(each)) for each in first)
            listed = reduce(lambda one, two: _ITEMS(one=one, two=two), items)
            return HOLDS(code=code, items=listed, last=ast.unparse(last))
    return IS(code=code, value=value)
