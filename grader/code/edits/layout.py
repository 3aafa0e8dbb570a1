"""Edits that move a statement: into a block, out of one, or past its neighbour."""

import ast
from collections.abc import Iterator
from typing import Any

from grader.code.edits import Edit
from grader.code.tree import Code, is_docstring

_BLOCKS = (ast.For, ast.While, ast.If, ast.With)
_DEFINITIONS = (ast.FunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom, ast.Global)


def dedented(code: Code, node: ast.AST) -> Iterator[Edit]:
    """A statement, with all that follow it in its block, goes one or more levels to the left."""
    if not isinstance(node, ast.stmt):
        return
    block = code.block_of(node)
    moved = block[block.index(node) :]
    for outer in code.ancestors(node):
        if not (isinstance(outer, _BLOCKS) and outer.end_lineno == block[-1].end_lineno):
            return
        if not _is_elif(code, outer) and outer.lineno < node.lineno:
            if node is not block[0]:
                yield _moved(code, moved, code.indent_of(outer))
            elif line := _else_above(code, node):
                yield _moved(code, moved, code.indent_of(outer), dropped_from=line)


def indented(code: Code, node: ast.AST) -> Iterator[Edit]:
    """A statement, alone or with those after it, joins a block that ends just above it."""
    if not isinstance(node, ast.stmt) or isinstance(node, _DEFINITIONS):
        return
    # To return before the loop is done passes by chance wherever the first item is the answer.
    is_the_end = isinstance(node, ast.Return) and isinstance(code.parents[node], ast.FunctionDef)
    block = code.block_of(node)
    at = block.index(node)
    above = block[at - 1] if at else None
    if is_the_end and isinstance(above, ast.For | ast.While):
        return
    while isinstance(above, _BLOCKS):
        last = (getattr(above, "orelse", None) or above.body)[-1]
        is_dead_end = isinstance(last, ast.Return | ast.Break | ast.Continue | ast.Raise)
        if last.lineno > above.lineno and not (is_dead_end or _is_elif(code, last)):
            for end in range(at + 1, min(at + 4, len(block)) + 1):
                yield _moved(code, block[at:end], code.indent_of(last))
        above = last


def other_else(code: Code, node: ast.AST) -> Iterator[Edit]:
    """An `else` goes from a block to the `if` that ends that block, or the other way."""
    if not (isinstance(node, ast.stmt) and (line := _else_above(code, node))):
        return
    owner: Any = code.parents[node]
    others = [owner.body[-1], code.parents[owner]]
    for other in (
        n for n in others if isinstance(n, ast.If | ast.For | ast.While) and not n.orelse
    ):
        lines = range(line, owner.end_lineno + 1)
        yield _shifted(code, lines, code.indent_of(owner), code.indent_of(other))


def swapped(code: Code, node: ast.AST) -> Iterator[Edit]:
    """A plain statement changes places with one of the next few, or with the block above it."""
    if not isinstance(node, ast.Assign | ast.AugAssign | ast.Expr) or is_docstring(node):
        return
    block = code.block_of(node)
    at = block.index(node)
    above = [each for each in block[max(at - 1, 0) : at] if isinstance(each, _BLOCKS)]
    for other in (*above, *block[at + 1 : at + 3]):
        if not isinstance(other, (*_DEFINITIONS, ast.Return)) and other.lineno != node.lineno:
            yield Edit("order", ((node, code.text_of(other)), (other, code.text_of(node))))
    if at == 0 and len(block) > 3:
        last = f"{code.text_of(block[-1])}\n{code.indent_of(node)}{code.text_of(node)}"
        yield Edit("order", ((node, "pass"), (block[-1], last)))
    if at == len(block) - 1 > 1 and isinstance(code.parents[node], ast.For | ast.While):
        yield Edit("order", ((node, "pass"), code.before(block[0], code.text_of(node))))


def swapped_checks(code: Code, node: ast.AST) -> Iterator[Edit]:
    """An `if` changes places with its `elif`, or with the next `if`."""
    if not isinstance(node, ast.If):
        return
    for other in (node.orelse or code.below(node))[:1]:
        if not isinstance(other, ast.If):
            return
        if not node.orelse:
            yield Edit("order", ((node, code.text_of(other)), (other, code.text_of(node))))
        elif _is_elif(code, other):
            first = ast.If(other.test, other.body, [ast.If(node.test, node.body, other.orelse)])
            text = ast.unparse(first).replace("\n", f"\n{code.indent_of(node)}")
            yield Edit("order", ((node, "el" * _is_elif(code, node) + text),))


def across_loop(code: Code, node: ast.AST) -> Iterator[Edit]:
    """An assignment goes from above a loop to the top of its body, or the other way."""
    if not isinstance(node, ast.Assign):
        return
    text, owner = code.text_of(node), code.parents[node]
    for loop in [each for each in code.below(node) if isinstance(each, ast.For | ast.While)][:1]:
        if loop.body[0].lineno > loop.lineno:
            yield Edit("order", (code.before(loop.body[0], text),))
    if isinstance(owner, ast.For | ast.While):
        yield Edit("order", (code.before(owner, text), (node, "pass")))


def _else_above(code: Code, node: ast.stmt) -> int | None:
    """The line of the `else` whose block starts with this statement."""
    owner: Any = code.parents[node]
    if node not in getattr(owner, "orelse", [])[:1]:
        return None
    lines = range(node.lineno, owner.body[-1].end_lineno, -1)
    return next((n for n in lines if code.source.line(n).lstrip().startswith("else")), None)


def _is_elif(code: Code, node: ast.stmt) -> bool:
    return code.source.line(node.lineno).lstrip().startswith("elif")


def _moved(code: Code, statements: list[ast.stmt], indent: str, dropped_from: int = 0) -> Edit:
    lines = range(statements[0].lineno, (statements[-1].end_lineno or 0) + 1)
    return _shifted(code, lines, code.indent_of(statements[0]), indent, dropped_from)


def _shifted(code: Code, lines: range, old: str, new: str, dropped_from: int = 0) -> Edit:
    """The lines from `dropped_from` up to the first that is shifted are left out."""
    texts = list(map(code.source.line, lines))
    end = len(texts[-1].encode())
    whole = ast.Pass(
        lineno=dropped_from or lines[0], col_offset=0, end_lineno=lines[-1], end_col_offset=end
    )
    text = "\n".join(new + each.removeprefix(old) for each in texts)
    return Edit("indentation", ((whole, text),))
