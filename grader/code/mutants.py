"""Small wrong versions of the reference: one change each, chosen on the syntax tree."""

import ast
import difflib
from collections.abc import Collection, Iterator
from contextlib import suppress
from typing import NamedTuple

from grader.code import syntax
from grader.code.edits import Edit, operands, operators, replacing, statements
from grader.code.tree import Code, is_docstring
from grader.core.submission import Source

_CATALOGUE = (
    *(operators.boundary, operators.likely_comparison, operators.connective),
    operators.whole_number_bound,
    *(operators.division, operators.arithmetic, operators.dropped_operand),
    *(operands.constant, operands.dropped_item, operands.other_call, operands.range_bound),
    *(statements.other_statement, statements.shorter_loop, statements.dropped_or_late),
    *(statements.fixed_answer, statements.shared_by_objects, operands.shortcut),
)


class Mutant(NamedTuple):
    kind: str
    line: int
    text: str

    def diff(self, original: str) -> str:
        lines = difflib.unified_diff(original.split("\n"), self.text.split("\n"), n=0, lineterm="")
        return "\n".join(line for line in list(lines)[2:] if not line.startswith("@@"))


def mutants(
    code: Code, solved: Collection[int] = (), left_out: Collection[ast.AST] = ()
) -> list[Mutant]:
    """In the order of the file. Each is valid Python, and differs from all the others.

    With `solved`, only on those lines. Nothing in the nodes of `left_out` is changed.
    """
    found: dict[str, Mutant] = {}
    for node in _behaviour(code.tree, left_out):
        line = _line_of(node)
        for kind, replacements, _ in _edits(code, node) if not solved or line in solved else ():
            text = code.edited(replacements)
            found.setdefault(text, Mutant(kind, line, text))
    found.pop(code.source.text, None)
    valid = (each for each in found.values() if _is_valid(each.text, code))
    return sorted(valid, key=lambda each: each.line)


def _is_valid(text: str, code: Code) -> bool:
    """A notebook may hold what a file may not, such as `await` outside a function."""
    return bool(syntax.parse(text)) if code.source.cells else not syntax.compile_error(text)


def _edits(code: Code, node: ast.AST) -> Iterator[Edit]:
    yield from (edit for entry in _CATALOGUE for edit in entry(code, node))
    if isinstance(node, ast.JoinedStr):
        yield from _in_text(code, node)


def _in_text(code: Code, node: ast.JoinedStr) -> Iterator[Edit]:
    """An f-string is written anew, since before Python 3.12 its parts have no sure position."""
    for at, part in enumerate(node.values):
        for kind, other in _other_parts(part):
            with suppress(ValueError):  # not every expression may stand in an f-string
                parts = [*node.values[:at], other, *node.values[at + 1 :]]
                yield replacing(code, kind, node, ast.JoinedStr(parts))


def _other_parts(part: ast.expr) -> Iterator[tuple[str, ast.expr]]:
    if not isinstance(part, ast.FormattedValue):
        yield "constant", ast.Constant(str(getattr(part, "value", ""))[1:])
        return
    yield "dropped term", ast.Constant("")
    if part.format_spec:
        yield "dropped format", ast.FormattedValue(part.value, part.conversion, None)
    if part.conversion != -1:
        yield "dropped format", ast.FormattedValue(part.value, -1, part.format_spec)
    inner = Code(Source(file="", text=f"({ast.unparse(part.value)})"))
    for each in mutants(inner):
        if value := syntax.expression(each.text):
            yield each.kind, ast.FormattedValue(value, part.conversion, part.format_spec)


def _line_of(node: ast.AST) -> int:
    """A part of a comprehension has none of its own."""
    return getattr(node.iter if isinstance(node, ast.comprehension) else node, "lineno", 1)


def _behaviour(node: ast.AST, left_out: Collection[ast.AST]) -> Iterator[ast.AST]:
    """Every node but docstrings, type hints and the insides of f-strings."""
    for field, value in ast.iter_fields(node):
        children = value if isinstance(value, list) else [value]
        for child in children if field not in ("annotation", "returns") else ():
            if isinstance(child, ast.AST) and not is_docstring(child) and child not in left_out:
                yield child
                if not isinstance(child, ast.JoinedStr):
                    yield from _behaviour(child, left_out)
