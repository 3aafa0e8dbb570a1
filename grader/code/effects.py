"""Tell the calls that only give a value, and so do nothing if that is thrown away."""

import ast

from grader.code.call_graph import CallGraph
from grader.code.tree import nodes_in, parameters, returns_a_value

_BUILT_IN = frozenset(
    "abs all any dict enumerate filter int len list map max min range reversed round set sorted "  # noqa: SIM905
    "str sum tuple zip".split()
)
_EFFECTS = (ast.Raise, ast.Assert, ast.Global, ast.Nonlocal, ast.With, ast.Yield, ast.YieldFrom)


def only_gives_a_value(call: ast.Call, graph: CallGraph) -> bool:
    """False where that is not plain."""
    unread, seen = [call], set[ast.AST]()
    while unread:
        callee = unread.pop().func
        if not (own := graph.definitions(callee)[-1:]):
            is_math = ast.unparse(getattr(callee, "value", callee)) == "math"
            if not (is_math or getattr(callee, "id", "") in _BUILT_IN):
                return False
        elif (function := own[0]) not in seen:
            if not isinstance(function, ast.FunctionDef) or _has_own_effect(function):
                return False
            seen.add(function)
            unread += (each for each in nodes_in(function) if isinstance(each, ast.Call))
    return True


def _has_own_effect(function: ast.FunctionDef) -> bool:
    def changes(node: ast.AST) -> bool:
        if isinstance(node, ast.AugAssign):  # `+=` changes a list in place
            return getattr(node.target, "id", "") in parameters(function)
        is_part = isinstance(node, ast.Attribute | ast.Subscript)
        return isinstance(node, _EFFECTS) or (is_part and type(vars(node)["ctx"]) is not ast.Load)

    is_plain = returns_a_value(function) and not function.decorator_list
    return not is_plain or any(map(changes, nodes_in(function)))
