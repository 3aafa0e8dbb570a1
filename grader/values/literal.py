"""Read a value as a Python prompt shows it, without running anything."""

import ast
import math
from contextlib import suppress
from typing import Any

from grader.code import syntax

# `Counter({...})` and the like are read as the plain dict inside.
_DICTS = ("dict", "Counter", "OrderedDict")


def parse_literal(text: str) -> object:
    """Raises ValueError if the text is no literal."""
    if expression := syntax.expression(text.strip()):
        return evaluate_literal(expression)
    raise ValueError("this is not one Python expression")


def evaluate_literal(node: ast.expr) -> object:
    try:
        return _evaluate(node)
    except (TypeError, RecursionError, OverflowError) as error:
        raise ValueError(str(error)) from None


def is_literal(text: str) -> bool:
    with suppress(ValueError):
        parse_literal(text)
        return True
    return False


def _evaluate(node: ast.expr | None) -> Any:
    match node:
        case ast.Constant(value=value) if value is not Ellipsis:
            return value
        case ast.List(elts=items):
            return list(map(_evaluate, items))
        case ast.Tuple(elts=items):
            return tuple(map(_evaluate, items))
        case ast.Set(elts=items):
            return set(map(_evaluate, items))
        case ast.Dict(keys=keys, values=values):
            return dict(zip(map(_evaluate, keys), map(_evaluate, values), strict=True))
        case ast.UnaryOp(op=ast.USub(), operand=operand):
            return -_evaluate(operand)
        case ast.UnaryOp(op=ast.UAdd(), operand=operand):
            return +_evaluate(operand)
        case ast.BinOp(op=ast.Add() | ast.Sub(), right=ast.Constant(value=complex())):
            return ast.literal_eval(node)
        case ast.Name(id="inf" | "nan" as name):
            return getattr(math, name)
        case ast.Call(func=ast.Name(id="float"), args=[ast.Constant(value=str(text))]):
            return float(text)
        case ast.Call(func=ast.Name(id="set"), args=arguments, keywords=[]):
            return set(*map(_evaluate, arguments))
        case ast.Call(func=ast.Name(id="frozenset"), args=arguments, keywords=[]):
            return frozenset(*map(_evaluate, arguments))
        case ast.Call(func=ast.Name(id=name), args=arguments, keywords=[]) if name in _DICTS:
            return dict(*map(_evaluate, arguments))
    raise ValueError("only literals are allowed, no names, calls or arithmetic")
