"""How the teacher's cases look at a function's result, such as through `sorted` or `round`."""

import ast
import re
from collections.abc import Iterable, Iterator, Sequence

from grader.code import syntax
from grader.code.tree import callee, find, names_in
from grader.core.exercise import Case
from grader.core.expected import Raises

RESULT = "__result__"  # in a view, it stands for the call
_MOST = 4
_CONVERTING = frozenset(
    "abs bool dict float frozenset int len list round set sorted str sum tuple".split()  # noqa: SIM905
)
_OF_A_RESULT = frozenset("items keys lower split splitlines strip tolist upper values".split())  # noqa: SIM905


def views_of(cases: Iterable[Case], spellings: Sequence[str]) -> list[str]:
    """Only `RESULT` itself, unless every case leaves something of the result free."""
    found = dict.fromkeys(view for case in cases for view in _views_in(case, spellings))
    return [RESULT] if RESULT in found or not found else list(found)[:_MOST]


def _views_in(case: Case, spellings: Sequence[str]) -> Iterator[str]:
    kept: set[str] = set()  # the variables that hold a result
    for step in (each for each in case.steps if each.kind in ("call", "run", "test")):
        if isinstance(step.expects, Raises) or not (tree := syntax.parse(step.text)):
            continue
        parents = {child: node for node in ast.walk(tree) for child in ast.iter_child_nodes(node)}
        results: list[ast.expr] = [n for n in find(tree, ast.Call) if callee(n) in spellings]
        results += (n for n in find(tree, ast.Name) if n.id in kept and type(n.ctx) is ast.Load)
        for result in results:
            view, user = _view_of(result, parents)
            match user:
                case ast.Assign(targets=[ast.Name(id=name)]) if view == RESULT:
                    kept.add(name)
                case ast.Expr() if step.expects is None:
                    pass  # it is called for what it does
                case _:
                    yield view


def _view_of(result: ast.expr, parents: dict[ast.AST, ast.AST]) -> tuple[str, ast.AST]:
    """With what uses that view."""
    node: ast.AST = result
    while outer := _around(node, parents):
        node = outer
    own = rf"(?<![\w.]){re.escape(ast.unparse(result))}(?!\w)"
    return re.sub(own, RESULT, ast.unparse(node), count=1), parents[node]


def _around(node: ast.AST, parents: dict[ast.AST, ast.AST]) -> ast.AST | None:
    match outer := parents[node]:
        case ast.Call(ast.Name(id=name), [first, *rest], keywords) if first is node:
            is_fixed = not any(map(names_in, (*rest, *keywords)))
            return outer if name in _CONVERTING and is_fixed else None
        case ast.Subscript(value, ast.Constant(), ast.Load()) if value is node:
            return outer
        case ast.Attribute(attr=name) if name in _OF_A_RESULT:
            call = parents[outer]
            is_plain = isinstance(call, ast.Call) and call.func is outer and not call.args
            return call if is_plain else None
    return None
