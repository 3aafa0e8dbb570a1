"""Small wrong versions of the reference: one change each, chosen on the syntax tree."""

import ast
import difflib
from collections.abc import Collection, Iterator
from typing import NamedTuple

from grader.code import syntax
from grader.code.edits import operands, operators, statements
from grader.code.tree import Code, is_docstring

_CATALOGUE = (
    *(operators.boundary, operators.likely_comparison, operators.connective),
    *(operators.division, operators.arithmetic, operators.dropped_operand),
    *(operands.constant, operands.dropped_item, operands.other_call, operands.range_bound),
    *(statements.other_statement, statements.shorter_loop, statements.dropped_or_late),
)


class Mutant(NamedTuple):
    kind: str
    line: int
    text: str

    def diff(self, original: str) -> str:
        lines = difflib.unified_diff(original.split("\n"), self.text.split("\n"), n=0, lineterm="")
        return "\n".join(line for line in list(lines)[2:] if not line.startswith("@@"))


def mutants(code: Code, solved: Collection[int] = ()) -> list[Mutant]:
    """In the order of the file. Each is valid Python, and differs from all the others.

    With `solved`, only on those lines.
    """
    found: dict[str, Mutant] = {}
    for node in (
        n for n in _behaviour(code.tree) if not solved or getattr(n, "lineno", 0) in solved
    ):
        for kind, replacements, _ in (edit for entry in _CATALOGUE for edit in entry(code, node)):
            text = code.edited(replacements)
            found.setdefault(text, Mutant(kind, getattr(node, "lineno", 1), text))
    found.pop(code.source.text, None)
    valid = (each for each in found.values() if _is_valid(each.text, code))
    return sorted(valid, key=lambda each: each.line)


def _is_valid(text: str, code: Code) -> bool:
    """A notebook may hold what a file may not, such as `await` outside a function."""
    return bool(syntax.parse(text)) if code.source.cells else not syntax.compile_error(text)


def _behaviour(node: ast.AST) -> Iterator[ast.AST]:
    """Every node but docstrings, type hints and the insides of f-strings."""
    for field, value in ast.iter_fields(node):
        children = value if isinstance(value, list) else [value]
        for child in children if field not in ("annotation", "returns") else ():
            if isinstance(child, ast.AST) and not is_docstring(child):
                yield child
                if not isinstance(child, ast.JoinedStr):
                    yield from _behaviour(child)
