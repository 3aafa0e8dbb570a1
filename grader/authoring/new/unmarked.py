"""For a notebook without markers: take for a solution all that is worked out."""

import ast
import re
from typing import Any

from grader.code import ipython, syntax
from grader.code.names import bound_by
from grader.code.tree import callee, find, is_docstring, names_in

_LOADS = re.compile(r"read\w*|load\w*|open|genfromtxt|seed|default_rng")
_LOOKS = frozenset({"describe", "display", "head", "info", "print", "show", "tail"})


def with_markers(cells: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """The markers stand at the ends of lines, so that each line keeps its number."""
    trees = [
        syntax.statements(ipython.as_python(each["source"])) if each["cell_type"] == "code" else []
        for each in cells
    ]
    bound = list(bound_by(statement for tree in trees for statement in tree))
    own = {name for name, node in bound if not isinstance(node, ast.Import | ast.ImportFrom)}
    marked = (_marked(cell["source"], tree, own) for cell, tree in zip(cells, trees, strict=True))
    return [{**cell, "source": text} for cell, text in zip(cells, marked, strict=True)]


def _marked(text: str, statements: list[ast.stmt], own: set[str]) -> str:
    lines, last_hidden = text.split("\n"), -1
    for first, last in (span for each in statements for span in _spans(each, own)):
        is_assignment = re.match(r"[\w, ]+=", lines[first - 1]) is not None
        for number in range(first, last + 1):
            has_prompt = number == first and (is_assignment or first != last_hidden + 1)
            lines[number - 1] += " # SOLUTION" if has_prompt else " # SOLUTION NO PROMPT"
        last_hidden = last
    return "\n".join(lines)


def _spans(statement: ast.stmt, own: set[str]) -> list[tuple[int, int]]:
    """The first and last line of each part that is a solution."""
    match statement:
        case ast.ClassDef(body=body):
            functions = (each for each in body if isinstance(each, ast.FunctionDef))
            return [span for each in functions for span in _spans(each, own)]
        case ast.FunctionDef(body=body) | ast.AsyncFunctionDef(body=body):
            rest = body[is_docstring(body[0]) :]
            return [(rest[0].lineno, statement.end_lineno or 0)] if rest else []
    is_given = isinstance(statement, ast.Assert) or not names_in(statement) & own
    calls = {callee(each) for each in find(statement, ast.Call)}
    is_given |= any(map(_LOADS.fullmatch, calls))
    if isinstance(statement, ast.Expr):  # a look at a result, or a try-out of a function
        is_plain = not find(statement, ast.Subscript) + find(statement, ast.BinOp)
        is_given |= is_plain and calls <= _LOOKS | own
    if isinstance(statement, ast.Assign | ast.For | ast.While) and "get_ipython" not in calls:
        is_given &= not find(statement, ast.comprehension) and isinstance(statement, ast.Assign)
    return [] if is_given else [(statement.lineno, statement.end_lineno or 0)]
