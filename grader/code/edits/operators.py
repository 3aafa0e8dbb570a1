"""Edits to a comparison, a condition or an operator."""

import ast
from collections.abc import Iterator
from copy import copy
from typing import Any

from grader.code.edits import Edit, replacing, without_one
from grader.code.tree import Code, callee

# Each row has a sign, and then those that may take its place.
_Swaps = tuple[tuple[type[Any], ...], ...]
_BOUNDARIES = ((ast.Lt, ast.LtE), (ast.LtE, ast.Lt), (ast.Gt, ast.GtE), (ast.GtE, ast.Gt))
_LIKELY = (
    *((ast.Lt, ast.GtE, ast.NotEq), (ast.LtE, ast.Gt, ast.Eq)),
    *((ast.Gt, ast.LtE, ast.NotEq), (ast.GtE, ast.Lt, ast.Eq)),
    *((ast.Eq, ast.NotEq, ast.LtE, ast.GtE), (ast.NotEq, ast.Eq, ast.Lt, ast.Gt)),
    *((ast.In, ast.NotIn), (ast.NotIn, ast.In), (ast.Is, ast.IsNot), (ast.IsNot, ast.Is)),
)
_FAMILIES = (
    (ast.Add, ast.Sub, ast.Mult, ast.Div, ast.FloorDiv, ast.Mod),
    (ast.Pow, ast.Mult, ast.BitXor),
    (ast.BitAnd, ast.BitOr, ast.BitXor),
    (ast.LShift, ast.RShift),
)
_ORDERINGS = (ast.Eq, ast.NotEq, ast.LtE, ast.GtE, ast.Lt, ast.Gt)
_DIVISIONS = ((ast.Div, ast.FloorDiv), (ast.FloorDiv, ast.Div))
_ARITHMETIC = (
    *((ast.Add, ast.Sub), (ast.Sub, ast.Add), (ast.Mult, ast.Add, ast.FloorDiv)),
    *((ast.Div, ast.Mult), (ast.FloorDiv, ast.Mod), (ast.Mod, ast.FloorDiv), (ast.Pow, ast.Mult)),
    *((ast.BitOr, ast.BitAnd), (ast.BitAnd, ast.BitOr)),
)


def boundary(code: Code, node: ast.AST) -> Iterator[Edit]:
    """`<` for `<=`, and the like."""
    return _signs(code, node, _BOUNDARIES)


def whole_number_bound(code: Code, node: ast.AST) -> Iterator[Edit]:
    """`mean > 49` and `round(mean) >= 50` for `mean >= 50`, which are right only for integers."""
    match node:
        case ast.Compare(left=left, ops=[sign], comparators=[ast.Constant(value=int(bound))]):
            for other in _others(sign, _BOUNDARIES) if _is_a_float(code, left) else ():
                moved = bound - 1 if isinstance(sign, ast.GtE | ast.Lt) else bound + 1
                changed = ast.Compare(left, [other()], [ast.Constant(moved)])
                yield replacing(code, "comparison", node, changed)
                yield replacing(code, "comparison", left, f"round({ast.unparse(left)})")


def _is_a_float(code: Code, node: ast.expr) -> bool:
    """Whether it plainly is one, or is a variable that is given one somewhere."""
    name = ast.unparse(node)
    given = [n.value for n in code.find(ast.Assign) if ast.unparse(n.targets[0]) == name]
    hints = [n.annotation for n in code.find(ast.arg) if n.arg == name and n.annotation]
    parts = (part for each in (node, *given, *hints) for part in ast.walk(each))
    return any(isinstance(n, ast.Div) or getattr(n, "id", "") == "float" for n in parts)


def likely_comparison(code: Code, node: ast.AST) -> Iterator[Edit]:
    return _signs(code, node, _LIKELY)


def any_ordering(code: Code, node: ast.AST) -> Iterator[Edit]:
    """Every other sign for a single comparison, but not that of `boundary`."""
    match node:
        case ast.Compare(ops=[sign]) if (old := type(sign)) in _ORDERINGS:
            others = (new for new in _ORDERINGS if new not in (old, *_others(sign, _BOUNDARIES)))
            yield from _signs(code, node, ((old, *others),))
    # Also try `count != 1` for `count >= 2`: students forget that a count can be 0.
    match node:
        case ast.Compare(
            ops=[ast.GtE() | ast.Lt() as sign], comparators=[ast.Constant(value=int(bound))]
        ):
            equality = ast.Eq() if isinstance(sign, ast.Lt) else ast.NotEq()
            exact = ast.Compare(node.left, [equality], [ast.Constant(bound - 1)])
            yield replacing(code, "comparison", node, exact)


def negation(code: Code, node: ast.AST) -> Iterator[Edit]:
    """For a condition that `any_ordering` can't turn round."""
    parent = code.parents.get(node)
    is_condition = getattr(parent, "test", None) is node or isinstance(parent, ast.BoolOp)
    match node:
        case ast.Compare(ops=[sign]) if type(sign) in _ORDERINGS:
            pass
        case ast.expr() if is_condition or isinstance(node, ast.Compare):
            yield replacing(code, "operator", node, ast.UnaryOp(ast.Not(), node))
        case ast.UnaryOp(op=ast.Not(), operand=operand):
            yield replacing(code, "operator", node, operand)


def none_for_falsy(code: Code, node: ast.AST) -> Iterator[Edit]:
    """`0` and `''` count as false too, where only `None` was meant."""
    match node if "None" in code.source.text else None:
        case ast.UnaryOp(op=ast.Not(), operand=ast.Name(id=name)):
            yield replacing(code, "condition", node, f"{name} is None")
        case ast.Name(id=name) if node is getattr(code.parents[node], "test", None):
            yield replacing(code, "condition", node, f"{name} is not None")
    if callee(node) == "get" and isinstance(code.parents[node], ast.If | ast.BoolOp):
        yield replacing(code, "condition", node, f"({ast.unparse(node)} is not None)")


def connective(code: Code, node: ast.AST) -> Iterator[Edit]:
    match node:
        case ast.BoolOp(op=op, values=values):
            swapped = ast.BoolOp(ast.And() if isinstance(op, ast.Or) else ast.Or(), values)
            yield replacing(code, "operator", node, swapped)
        case ast.Call(func=ast.Name(id="any" | "all" as name) as function):
            yield replacing(code, "function", function, "all" if name == "any" else "any")


def set_operator(code: Code, node: ast.AST) -> Iterator[Edit]:
    """`and` and `or` only pick one of two sets."""
    match node:
        case ast.BoolOp(op=op, values=[left, right]):
            both = ast.BinOp(left, ast.BitOr() if isinstance(op, ast.Or) else ast.BitAnd(), right)
            yield replacing(code, "operator", node, both)._replace(fits=("set",))


def division(code: Code, node: ast.AST) -> Iterator[Edit]:
    return _operators(code, node, _DIVISIONS)


def arithmetic(code: Code, node: ast.AST) -> Iterator[Edit]:
    return _operators(code, node, _ARITHMETIC)


def any_operator(code: Code, node: ast.AST) -> Iterator[Edit]:
    """Every other operator of its family, but not that of `division`."""
    old = getattr(node, "op", node)
    for family in (each for each in _FAMILIES if type(old) in each):
        others = (new for new in family if new not in (type(old), *_others(old, _DIVISIONS)))
        yield from _operators(code, node, ((type(old), *others),))
    match node:
        case ast.BinOp(left=ast.BinOp(left=a, op=inner, right=b), op=outer, right=c):
            yield replacing(code, "operator", node, ast.BinOp(a, inner, ast.BinOp(b, outer, c)))
        case ast.BinOp(left=a, op=outer, right=ast.BinOp(left=b, op=inner, right=c)):
            yield replacing(code, "operator", node, ast.BinOp(ast.BinOp(a, outer, b), inner, c))
        case ast.Assign(targets=[ast.Name() | ast.Subscript() | ast.Attribute() as target]):
            yield replacing(code, "operator", node, ast.AugAssign(target, ast.Add(), node.value))
        case ast.AugAssign(target=target, value=value):
            yield replacing(code, "operator", node, f"{ast.unparse(target)} = {ast.unparse(value)}")


def dropped_operand(code: Code, node: ast.AST) -> Iterator[Edit]:
    kind, parts = "dropped condition", list[ast.expr]()
    match node:
        case ast.Compare(left=left, ops=[one, two], comparators=[middle, right]):
            parts = [ast.Compare(left, [one], [middle]), ast.Compare(middle, [two], [right])]
        case ast.BoolOp(op=op, values=values):
            parts = [ast.BoolOp(op, rest) if rest[1:] else rest[0] for rest in without_one(values)]
        case ast.IfExp(body=body, orelse=otherwise):
            parts = [body, otherwise]
        case ast.BinOp(left=left, right=right):
            kind, parts = "dropped term", [left, right]
        case ast.UnaryOp(op=ast.Not() | ast.USub(), operand=operand):
            kind, parts = "operator", [operand]
    return (replacing(code, kind, node, part) for part in parts)


def _signs(code: Code, node: ast.AST, swaps: _Swaps) -> Iterator[Edit]:
    if isinstance(node, ast.Compare):
        for at, sign in enumerate(node.ops):
            for other in _others(sign, swaps):
                signs = [*node.ops[:at], other(), *node.ops[at + 1 :]]
                changed = ast.Compare(node.left, signs, node.comparators)
                yield replacing(code, "comparison", node, changed)


def _operators(code: Code, node: ast.AST, swaps: _Swaps) -> Iterator[Edit]:
    if isinstance(node, ast.BinOp | ast.AugAssign):
        for other in _others(node.op, swaps):
            (changed := copy(node)).op = other()
            yield replacing(code, "operator", node, changed)


def _others(sign: ast.AST, swaps: _Swaps) -> list[type[Any]]:
    return [other for old, *others in swaps if type(sign) is old for other in others]
