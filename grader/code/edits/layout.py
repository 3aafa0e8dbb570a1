"""Edits that move a statement: into a block, out of one, or past its neighbour."""

import ast
from collections.abc import Iterator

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
            # A block that loses all of its lines needs one, or its `else:` could not go.
            filler = code.indent_of(node) + "pass\n" if node is block[0] else ""
            if not filler or block is getattr(code.parents[node], "orelse", None):
                yield _moved(code, moved, code.indent_of(outer), filler)


def indented(code: Code, node: ast.AST) -> Iterator[Edit]:
    """A statement, alone or with those after it, joins a block that ends just above it."""
    if not isinstance(node, ast.stmt) or isinstance(node, _DEFINITIONS):
        return
    block = code.block_of(node)
    at = block.index(node)
    above = block[at - 1] if at else None
    while isinstance(above, _BLOCKS):
        last = (getattr(above, "orelse", None) or above.body)[-1]
        if last.lineno > above.lineno and not _is_elif(code, last):
            for end in range(at + 1, min(at + 4, len(block)) + 1):
                yield _moved(code, block[at:end], code.indent_of(last))
        above = last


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


def across_loop(code: Code, node: ast.AST) -> Iterator[Edit]:
    """An assignment goes from above a loop to the top of its body, or the other way."""
    if not isinstance(node, ast.Assign):
        return
    text, block, owner = code.text_of(node), code.block_of(node), code.parents[node]
    later = block[block.index(node) + 1 :]
    for loop in [each for each in later if isinstance(each, ast.For | ast.While)][:1]:
        if loop.body[0].lineno > loop.lineno:
            yield Edit("order", (code.before(loop.body[0], text),))
    if isinstance(owner, ast.For | ast.While):
        yield Edit("order", (code.before(owner, text), (node, "pass")))


def _is_elif(code: Code, node: ast.stmt) -> bool:
    return code.source.line(node.lineno).lstrip().startswith("elif")


def _moved(code: Code, statements: list[ast.stmt], indent: str, filler: str = "") -> Edit:
    first, last = statements[0], statements[-1]
    old = code.indent_of(first)
    lines = map(code.source.line, range(first.lineno, (last.end_lineno or 0) + 1))
    text = "\n".join(indent + line.removeprefix(old) for line in lines)
    end = len(code.source.line(last.end_lineno or 0).encode())
    whole = ast.Pass(lineno=first.lineno, col_offset=0, end_lineno=last.end_lineno)
    whole.end_col_offset = end
    return Edit("indentation", ((whole, filler + text),))
