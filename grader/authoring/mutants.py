"""Small wrong versions of the reference: one change each, chosen on the syntax tree."""

import ast
import difflib
from collections.abc import Iterator
from types import MappingProxyType
from typing import Any, NamedTuple

from grader.code import syntax
from grader.code.compiling import compile_step
from grader.code.tree import Code, Edit, callee

Change = tuple[str, tuple[Edit, ...]]  # what it is called, and its edits

_SWAPS: MappingProxyType[type[Any], tuple[type[Any], ...]] = MappingProxyType(
    {
        ast.Lt: (ast.LtE, ast.GtE, ast.NotEq),
        ast.LtE: (ast.Lt, ast.Gt, ast.Eq),
        ast.Gt: (ast.GtE, ast.LtE, ast.NotEq),
        ast.GtE: (ast.Gt, ast.Lt, ast.Eq),
        ast.Eq: (ast.NotEq, ast.LtE, ast.GtE),
        ast.NotEq: (ast.Eq, ast.Lt, ast.Gt),
        ast.In: (ast.NotIn,),
        ast.NotIn: (ast.In,),
        ast.Is: (ast.IsNot,),
        ast.IsNot: (ast.Is,),
        ast.Add: (ast.Sub,),
        ast.Sub: (ast.Add,),
        ast.Mult: (ast.Add, ast.FloorDiv),
        ast.Div: (ast.FloorDiv, ast.Mult),
        ast.FloorDiv: (ast.Div, ast.Mod),
        ast.Mod: (ast.FloorDiv,),
        ast.Pow: (ast.Mult,),
        ast.BitOr: (ast.BitAnd,),
        ast.BitAnd: (ast.BitOr,),
        ast.And: (ast.Or,),
        ast.Or: (ast.And,),
    }
)
_OTHER_FUNCTION = MappingProxyType(
    {"any": "all", "all": "any", "min": "max", "max": "min", "sorted": "list", "set": "list"}
)
_WRAPPERS = ("abs", "dict", "list", "set", "int", "round", "bool", "reversed", "tuple")
_TIDYING_METHODS = ("copy", "lower", "upper", "strip")


class Mutant(NamedTuple):
    kind: str
    line: int
    text: str

    def diff(self, original: str) -> str:
        lines = difflib.unified_diff(original.split("\n"), self.text.split("\n"), n=0, lineterm="")
        return "\n".join(line for line in list(lines)[2:] if not line.startswith("@@"))


def mutants(code: Code) -> list[Mutant]:
    """In the order of the file. Each is valid Python, and differs from all the others."""
    found: dict[str, Mutant] = {}
    for node in _behaviour(code.tree):
        for kind, edits in (*_of_expression(code, node), *_of_statement(code, node)):
            text = code.edited(*edits)
            found.setdefault(text, Mutant(kind, getattr(node, "lineno", 1), text))
    found.pop(code.source.text, None)
    return sorted(
        (each for each in found.values() if _compiles(each.text)), key=lambda each: each.line
    )


def _compiles(text: str) -> bool:
    try:
        compile_step(text, "exec")
    except syntax.COMPILE_ERRORS:
        return False
    return True


def _behaviour(node: ast.AST) -> Iterator[ast.AST]:
    """Every node but docstrings, type hints and the insides of f-strings."""
    for field, value in ast.iter_fields(node):
        for child in value if isinstance(value, list) else [value]:
            is_docstring = isinstance(child, ast.Expr) and isinstance(child.value, ast.Constant)
            if (
                isinstance(child, ast.AST)
                and field not in ("annotation", "returns")
                and not is_docstring
            ):
                yield child
                if not isinstance(child, ast.JoinedStr):
                    yield from _behaviour(child)


def _of_expression(code: Code, node: ast.AST) -> Iterator[Change]:
    if isinstance(node, ast.Tuple) and isinstance(code.parents[node], ast.Subscript):
        return  # a type, such as tuple[int, str]
    for kind, replacement in _replacements(node):
        text = replacement if isinstance(replacement, str) else ast.unparse(replacement)
        is_operand = isinstance(
            code.parents[node], ast.BinOp | ast.UnaryOp | ast.Attribute | ast.BoolOp | ast.Compare
        )
        is_loose = not isinstance(
            replacement, str | ast.Name | ast.Call | ast.Compare | ast.List | ast.Tuple
        )
        yield kind, ((node, f"({text})" if is_operand and is_loose else text),)


def _replacements(node: ast.AST) -> Iterator[tuple[str, ast.AST | str]]:
    match node:
        case ast.Compare(left=left, ops=signs, comparators=rights):
            for at, sign in enumerate(signs):
                for other in _SWAPS[type(sign)]:
                    yield (
                        "comparison",
                        ast.Compare(left, [*signs[:at], other(), *signs[at + 1 :]], rights),
                    )
            if len(signs) == 2:
                yield "dropped condition", ast.Compare(left, signs[:1], rights[:1])
                yield "dropped condition", ast.Compare(rights[0], signs[1:], rights[1:])
        case ast.BinOp(left=left, op=op, right=right):
            yield from (
                ("operator", ast.BinOp(left, other(), right)) for other in _SWAPS.get(type(op), ())
            )
            yield from (("dropped term", each) for each in (left, right))
        case ast.BoolOp(op=op, values=values):
            yield "operator", ast.BoolOp(_SWAPS[type(op)][0](), values)
            for rest in _without_one(values):
                yield "dropped condition", ast.BoolOp(op, rest) if rest[1:] else rest[0]
        case ast.UnaryOp(op=ast.Not() | ast.USub(), operand=operand):
            yield "operator", operand
        case ast.Constant(value=value):
            yield from (("constant", repr(each)) for each in _other_constants(value))
        case ast.JoinedStr(values=parts):
            yield "constant", ast.JoinedStr([*parts, ast.Constant(".")])
        case (
            ast.List(elts=items, ctx=ast.Load())
            | ast.Tuple(elts=items, ctx=ast.Load())
            | ast.Set(elts=items)
        ):
            for rest in _without_one(items) if 1 < len(items) <= 12 else ():
                yield "dropped item", type(node)(rest)
        case ast.Call():
            yield from _of_call(node)
        case ast.IfExp(body=body, orelse=otherwise):
            yield from (("dropped condition", each) for each in (body, otherwise))


def _of_call(call: ast.Call) -> Iterator[tuple[str, ast.AST]]:
    name = callee(call)
    if isinstance(call.func, ast.Attribute):
        if name in _TIDYING_METHODS:
            yield "dropped call", call.func.value
    elif name in _OTHER_FUNCTION:
        yield (
            "function",
            ast.Call(
                ast.Name(_OTHER_FUNCTION[name]), call.args, call.keywords * (name != "sorted")
            ),
        )
    if name in _WRAPPERS and call.args:
        yield "dropped call", call.args[0]
    for rest in _without_one(call.keywords):
        yield "dropped argument", ast.Call(call.func, call.args, rest)
    if name == "range" and call.args:
        arguments = [ast.Constant(0), *call.args] if len(call.args) == 1 else call.args
        for at, sign in ((0, ast.Add), (1, ast.Add), (1, ast.Sub)):
            moved = ast.BinOp(arguments[at], sign(), ast.Constant(1))
            yield "bound", ast.Call(call.func, [*arguments[:at], moved, *arguments[at + 1 :]], [])


def _other_constants(value: object) -> list[object]:
    if isinstance(value, bool):
        return [not value, int(value)]
    if isinstance(value, int | float):
        return [value + 1, value - 1]
    if isinstance(value, str):
        others = (value + ".", value[1:], value[:-1], value[:1].swapcase() + value[1:])
        return [each for each in others if each != value]
    return []


def _of_statement(code: Code, node: ast.AST) -> Iterator[Change]:
    match node:
        case ast.If(test=test) | ast.comprehension(ifs=[test, *_]):
            if "__name__" not in ast.unparse(test):
                yield from (("dropped condition", ((test, each),)) for each in ("True", "False"))
        case ast.AugAssign(target=target, op=op, value=value):
            yield "operator", ((node, f"{ast.unparse(target)} = {ast.unparse(value)}"),)
            for other in _SWAPS.get(type(op), ()):
                yield "operator", ((node, ast.unparse(ast.AugAssign(target, other(), value))),)
        case ast.Return(value=ast.expr() as value):
            yield "prints instead of returning", ((node, f"print({ast.unparse(value)})"),)
        case ast.Raise(exc=ast.Call(func=kind) | (ast.Name() as kind)):
            yield (
                "exception",
                ((kind, "LookupError" if ast.unparse(kind) == "ValueError" else "ValueError"),),
            )
        case ast.For():
            yield from _of_loop(code, node)
    if isinstance(node, ast.For | ast.comprehension):
        for part in ("[1:]", "[:-1]"):
            yield "bound", ((node.iter, f"list({ast.unparse(node.iter)}){part}"),)
    if isinstance(node, ast.comprehension):
        yield "first item only", ((node.iter, f"list({ast.unparse(node.iter)})[:1]"),)
    if isinstance(node, ast.stmt) and code.function_at(node.lineno) not in (None, node):
        if not isinstance(node, ast.If | ast.FunctionDef | ast.Pass | ast.Global):
            yield "dropped statement", ((node, "pass"),)
        yield from _check_too_late(code, node)


def _of_loop(code: Code, loop: ast.For) -> Iterator[Change]:
    last, after = loop.body[-1], _next(code, loop)
    leave = ast.unparse(after) if isinstance(after, ast.Return) else "break"
    indent = code.source.line(last.lineno)[: last.col_offset]
    yield "return inside the loop", ((last, f"{_source(code, last)}\n{indent}{leave}"),)


def _check_too_late(code: Code, check: ast.stmt) -> Iterator[Change]:
    """A change that is made before the check that should have stopped it."""
    after = _next(code, check)
    if after and any(isinstance(each, ast.Raise | ast.Assert) for each in ast.walk(check)):
        swapped = ((check, _source(code, after)), (after, _source(code, check)))
        yield "change before the check", swapped


def _next(code: Code, statement: ast.stmt) -> ast.stmt | None:
    for _, block in ast.iter_fields(code.parents[statement]):
        if isinstance(block, list) and statement in block[:-1]:
            following: ast.stmt = block[block.index(statement) + 1]
            return following
    return None


def _source(code: Code, statement: ast.stmt) -> str:
    return ast.get_source_segment(code.source.text, statement) or "pass"


def _without_one(items: list[Any]) -> Iterator[list[Any]]:
    return (items[:index] + items[index + 1 :] for index in range(len(items)))
