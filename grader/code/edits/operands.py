"""Edits to a constant, a bound, a variable or a call."""

import ast
from collections.abc import Iterator
from types import MappingProxyType
from typing import Any

from grader.code.edits import Edit, replacing, without_one
from grader.code.tree import Code, callee

_OTHER_FUNCTION = MappingProxyType({"min": "max", "max": "min", "sorted": "list", "set": "list"})
_WRAPPERS = ("abs", "dict", "list", "set", "int", "round", "bool", "reversed", "tuple")
_TIDYING_METHODS = ("copy", "lower", "upper", "strip")


def constant(code: Code, node: ast.AST) -> Iterator[Edit]:
    others: list[object] = []
    match node:
        case ast.Constant(value=bool(truth)):
            others = [not truth, int(truth)]
        case ast.Constant(value=int(number) | float(number)):
            others = [number + 1, number - 1]
        case ast.Constant(value=str(text)):
            others = [text + ".", text[1:], text[:-1], text[:1].swapcase() + text[1:]]
            others = [each for each in others if each != text]
        case ast.JoinedStr(values=parts):
            yield replacing(code, "constant", node, ast.JoinedStr([*parts, ast.Constant(".")]))
    yield from (replacing(code, "constant", node, repr(each)) for each in others)


def range_bound(code: Code, node: ast.AST) -> Iterator[Edit]:
    if isinstance(node, ast.Call) and callee(node) == "range" and node.args:
        given = [ast.Constant(0), *node.args] if len(node.args) == 1 else node.args
        for at, sign in ((0, "+"), (1, "+"), (1, "-")):
            moved = [*given[:at], _moved(given[at], sign), *given[at + 1 :]]
            yield replacing(code, "bound", node, ast.Call(node.func, moved, []))


def other_bound(code: Code, node: ast.AST) -> Iterator[Edit]:
    """Those of a slice, and what `range_bound` leaves out."""
    match node:
        case ast.Call(args=[end]) if callee(node) == "range":
            yield replacing(code, "bound", end, f"1, {ast.unparse(_moved(end, '+'))}")
        case ast.Call(args=[start, *_]) if callee(node) == "range":
            yield replacing(code, "bound", start, _moved(start, "-"))
        case ast.Subscript(slice=ast.Slice(lower=lower, upper=upper)):
            for bound in filter(None, (upper, lower)):
                yield from (replacing(code, "bound", bound, _moved(bound, sign)) for sign in "+-")
                if ast.unparse(bound) == "-1":
                    yield replacing(code, "bound", bound, "None")


def open_slice(code: Code, node: ast.AST) -> Iterator[Edit]:
    match node:
        case ast.Subscript(slice=ast.Slice(upper=ast.Constant(value=int()) as end)):
            yield replacing(code, "bound", end, "None")


def dropped_item(code: Code, node: ast.AST) -> Iterator[Edit]:
    match node:
        case ast.Tuple() if isinstance(code.parents[node], ast.Subscript):
            pass  # a type, such as tuple[int, str]
        case ast.List(ctx=ast.Load()) | ast.Tuple(ctx=ast.Load()) | ast.Set():
            for rest in without_one(node.elts) if 1 < len(node.elts) <= 12 else ():
                yield replacing(code, "dropped item", node, type(node)(rest))


def other_call(code: Code, node: ast.AST) -> Iterator[Edit]:
    if not isinstance(node, ast.Call):
        return
    name = callee(node)
    if isinstance(node.func, ast.Attribute):
        if name in _TIDYING_METHODS:
            yield replacing(code, "dropped call", node, node.func.value)
    elif name in _OTHER_FUNCTION:
        keywords = [] if name == "sorted" else node.keywords
        other = ast.Call(ast.Name(_OTHER_FUNCTION[name]), node.args, keywords)
        yield replacing(code, "function", node, other)
    if name in _WRAPPERS and node.args:
        yield replacing(code, "dropped call", node, node.args[0])
    for rest in without_one(node.keywords):
        yield replacing(code, "dropped argument", node, ast.Call(node.func, node.args, rest))


def shortcut(code: Code, node: ast.AST) -> Iterator[Edit]:
    """What gives the same on tidy input: one space between words, or a list that is in order."""
    match node:
        case ast.Call(func=ast.Attribute(attr="split"), args=[], keywords=[]):
            yield replacing(code, "argument", node, ast.Call(node.func, [ast.Constant(" ")], []))
        case ast.Call(func=ast.Name(id="min" | "max"), args=[items], keywords=[]):
            ends = (f"list({ast.unparse(items)})[{at}]" for at in (0, -1))
            yield from (replacing(code, "one end only", node, each) for each in ends)


def _moved(number: Any, sign: str) -> ast.expr:
    return ast.BinOp(number, ast.Add() if sign == "+" else ast.Sub(), ast.Constant(1))
