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
        indent = code.indent_of(last)
        text = f"{code.text_of(last)}\n{indent}{leave}"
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
        swapped = (node, code.text_of(after)), (after, code.text_of(node))
        yield Edit("change before the check", swapped)


def fixed_answer(code: Code, node: ast.AST) -> Iterator[Edit]:
    """A comparison or a test of membership that says the same for any object."""
    if isinstance(node, ast.Return) and node.value and not isinstance(node.value, ast.Constant):
        name = getattr(code.function_at(node.lineno), "name", "")
        if name.strip("_") in ("eq", "ne", "lt", "le", "gt", "ge", "contains", "bool"):
            yield from (replacing(code, "constant", node.value, n) for n in ("True", "False"))


def shared_by_objects(code: Code, node: ast.AST) -> Iterator[Edit]:
    """A list, dict or set that is made in the class, and not for each object."""
    match node:
        case ast.Assign(targets=[ast.Attribute(value=ast.Name(id="self"), attr=name)], value=value):
            maker, made = code.parents[node], ast.unparse(value)
            is_new = made in ("[]", "{}", "set()")
            if is_new and isinstance(maker, ast.FunctionDef) and maker.name == "__init__":
                rest = code.text_of(maker).replace(code.text_of(node), "pass", 1)
                moved = f"{name} = {made}\n{code.indent_of(maker)}{rest}"
                yield replacing(code, "shared by all objects", maker, moved)


def other_way_out(code: Code, node: ast.AST) -> Iterator[Edit]:
    """Another keyword for leaving, for going on, or for going round."""
    text = code.text_of(node) if isinstance(node, ast.stmt) else ""
    others: list[str] = []
    match node:
        case ast.Break() | ast.Continue() | ast.Pass():
            others = ["break", "continue", "return"]
        case ast.Expr(value=ast.Call() | ast.BinOp() | ast.Name()) if code.function_at(node.lineno):
            others = [f"return {text}"]
        case ast.While(orelse=[]):
            others = ["if" + text.removeprefix("while")]
    yield from (replacing(code, "keyword", node, each) for each in others)


def if_for_elif(code: Code, node: ast.AST) -> Iterator[Edit]:
    if isinstance(node, ast.If) and (text := code.text_of(node)).startswith("elif"):
        yield replacing(code, "keyword", node, text.removeprefix("el"))
        below = f"\n{code.indent_of(node)}"
        yield replacing(code, "keyword", node, text[2:].replace(f"{below}elif", f"{below}if"))


def elif_for_if(code: Code, node: ast.AST) -> Iterator[Edit]:
    if isinstance(node, ast.If) and (text := code.text_of(node)).startswith("if"):
        block = code.block_of(node)
        if node is not block[0] and isinstance(block[block.index(node) - 1], ast.If):
            yield replacing(code, "keyword", node, "el" + text)


def while_for_if(code: Code, node: ast.AST) -> Iterator[Edit]:
    if isinstance(node, ast.If) and not node.orelse and (text := code.text_of(node))[:2] == "if":
        yield replacing(code, "keyword", node, "while" + text.removeprefix("if"))


def dropped_statement(code: Code, node: ast.AST) -> Iterator[Edit]:
    if isinstance(node, ast.stmt) and not hasattr(node, "body"):
        yield replacing(code, "dropped statement", node, "pass")


def _next(code: Code, statement: ast.stmt) -> ast.stmt | None:
    return next(iter(code.below(statement)), None)
