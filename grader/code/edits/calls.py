"""Edits to a call: a related function, another order of arguments, or no call at all."""

import ast
from collections.abc import Iterator
from copy import copy
from itertools import combinations

from grader.code.edits import Edit, replacing
from grader.code.tree import Code, callee, parameters

_RELATED = (
    *("min max", "sum len", "int float round", "floor ceil", "list set tuple", "sorted reversed"),
    *(
        "append extend",
        "append add",
        "remove pop",
        "remove discard",
        "keys values items",
        "upper lower",
    ),
    *("sort reverse", "startswith endswith", "strip lstrip rstrip", "find rfind index count"),
    *("pop popleft", "append appendleft", "isalpha isdigit isalnum", "isupper islower"),
)


def related_function(code: Code, node: ast.AST) -> Iterator[Edit]:
    if not isinstance(node, ast.Call):
        return
    name, function = callee(node), node.func
    others = [each for names in map(str.split, _RELATED) if name in names for each in names]
    if name in code.functions:
        count = len(parameters(code.functions[name]))
        others = [n for n, each in code.functions.items() if len(parameters(each)) == count]
    owner = f"({code.text_of(function.value)})." if isinstance(function, ast.Attribute) else ""
    for other in others:
        if other != name:
            yield replacing(code, "function", function, owner + other)
    if name in ("sort", "sorted") and "reverse" not in (each.arg for each in node.keywords):
        keywords = [*node.keywords, ast.keyword("reverse", ast.Constant(True))]
        yield replacing(code, "function", node, ast.Call(function, node.args, keywords))
    if name == "pop" and len(node.args) < 2:
        index: list[ast.expr] = [] if node.args else [ast.Constant(0)]
        yield replacing(code, "function", node, ast.Call(function, index, []))


def further_argument(code: Code, node: ast.AST) -> Iterator[Edit]:
    """A text is split only once, items go by their length, or a parameter is passed on."""
    if not isinstance(node, ast.Call):
        return
    name, count, caller = callee(node), len(node.args), code.function_at(node.lineno)
    if (name, count) in (("split", 1), ("replace", 2)):
        once = ast.Call(node.func, [*node.args, ast.Constant(1)], node.keywords)
        yield replacing(code, "argument", node, once)
    if name in ("min", "max", "sorted") and count == 1 and not node.keywords:
        by_length = ast.Call(node.func, node.args, [ast.keyword("key", ast.Name("len"))])
        yield replacing(code, "argument", node, by_length)
    if caller and (called := code.functions.get(name)):
        given = {each.arg for each in node.keywords}
        for left_out in parameters(called)[count + code.takes_self(called) :]:
            if left_out in parameters(caller) and left_out not in given:
                keywords = [*node.keywords, ast.keyword(left_out, ast.Name(left_out))]
                yield replacing(code, "argument", node, ast.Call(node.func, node.args, keywords))


def swapped_parts(code: Code, node: ast.AST) -> Iterator[Edit]:
    """Two arguments, operands or items change places."""
    parts: list[ast.expr] = []
    match node:
        case ast.Call(args=parts) | ast.Tuple(elts=parts) | ast.List(elts=parts):
            pass
        case ast.BinOp(left=left, op=op, right=right) if not isinstance(op, ast.Mult):
            yield replacing(code, "swap", node, ast.BinOp(right, op, left))
        case ast.Compare(left=left, ops=[ast.In() | ast.NotIn()] as signs, comparators=[right]):
            yield replacing(code, "swap", node, ast.Compare(right, signs, [left]))
        case ast.BoolOp(op=op, values=[left, right]):
            yield replacing(code, "swap", node, ast.BoolOp(op, [right, left]))
        case ast.Subscript(value=ast.Subscript(slice=left), slice=right):
            parts = [left, right]
        case ast.DictComp(key=left, value=right) | ast.IfExp(body=left, orelse=right) if right:
            parts = [left, right]
        case ast.Assign(targets=[ast.Subscript(slice=left)], value=right):
            parts = [left, right]
        case ast.Assign(targets=[ast.Name() as left], value=ast.Name() | ast.Subscript() as right):
            parts = [left, right]
    for one, other in combinations(parts if len(parts) <= 4 else (), 2):
        yield Edit("swap", ((one, code.text_of(other)), (other, code.text_of(one))))


def without_call(code: Code, node: ast.AST) -> Iterator[Edit]:
    match node:
        case ast.Call(func=function, args=arguments, keywords=keywords):
            owner = [function.value] if isinstance(function, ast.Attribute) else []
            for kept in (*owner, *arguments[:2]):
                if not isinstance(kept, ast.Starred) and not isinstance(
                    code.parents[node], ast.Expr
                ):
                    yield replacing(code, "dropped call", node, kept)
            for keyword in keywords:
                (shorter := copy(node)).keywords = [
                    each for each in keywords if each is not keyword
                ]
                yield replacing(code, "dropped argument", node, shorter)
