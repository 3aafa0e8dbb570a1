"""Edits to a statement, or to the way through a loop."""

import ast
from collections.abc import Iterator

from grader.code.edits import Edit, replacing
from grader.code.tree import Code


def other_statement(code: Code, node: ast.AST) -> Iterator[Edit]:
    match node:
        case ast.If(test=test) | ast.comprehension(ifs=[test, *_]):
            for truth in ("True", "False") if "__name__" not in ast.unparse(test) else ():
                yield replacing(code, "dropped condition", test, truth)
        case ast.AugAssign(target=target, value=value):
            yield replacing(code, "operator", node, f"{ast.unparse(target)} = {ast.unparse(value)}")
        case ast.Return(value=ast.expr() as value):
            printed = f"print({ast.unparse(value)})"
            yield replacing(code, "prints instead of returning", node, printed)
        case ast.Raise(exc=ast.Call(func=kind) | (ast.Name() as kind)):
            other = "LookupError" if ast.unparse(kind) == "ValueError" else "ValueError"
            yield replacing(code, "exception", kind, other)


def shorter_loop(code: Code, node: ast.AST) -> Iterator[Edit]:
    if isinstance(node, ast.For):
        last, after = node.body[-1], _next(code, node)
        leave = ast.unparse(after) if isinstance(after, ast.Return) else "break"
        indent = code.source.line(last.lineno)[: last.col_offset]
        text = f"{_text(code, last)}\n{indent}{leave}"
        yield replacing(code, "return inside the loop", last, text)
    if isinstance(node, ast.For | ast.comprehension):
        items = f"list({ast.unparse(node.iter)})"
        yield from (replacing(code, "bound", node.iter, items + part) for part in ("[1:]", "[:-1]"))
        if isinstance(node, ast.comprehension):
            yield replacing(code, "first item only", node.iter, f"{items}[:1]")


def dropped_or_late(code: Code, node: ast.AST) -> Iterator[Edit]:
    """Within a function: leave a statement out, or make a change before the check that stops it."""
    if not isinstance(node, ast.stmt) or code.function_at(node.lineno) in (None, node):
        return
    if not isinstance(node, ast.If | ast.FunctionDef | ast.Pass | ast.Global):
        yield replacing(code, "dropped statement", node, "pass")
    after = _next(code, node)
    if after and any(isinstance(each, ast.Raise | ast.Assert) for each in ast.walk(node)):
        swapped = (node, _text(code, after)), (after, _text(code, node))
        yield Edit("change before the check", swapped)


def _next(code: Code, statement: ast.stmt) -> ast.stmt | None:
    for _, block in ast.iter_fields(code.parents[statement]):
        if isinstance(block, list) and statement in block[:-1]:
            following: ast.stmt = block[block.index(statement) + 1]
            return following
    return None


def _text(code: Code, statement: ast.stmt) -> str:
    return ast.get_source_segment(code.source.text, statement) or "pass"
