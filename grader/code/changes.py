"""Find the places at which code changes an object."""

import ast

from grader.code.tree import find

_CHANGING = (
    "add append appendleft clear discard extend insert pop popitem popleft remove reverse sort "
    "subtract update"
)


def changes_in(root: ast.AST, name: str) -> list[ast.expr]:
    """The places that change the object of this name, or a part of it."""
    return [node for node in find(root, ast.expr) if _whole_of(changed_by(node)) == name]


def changed_by(node: ast.AST) -> ast.expr | None:
    """The `rows[0]` of `rows[0][1] = x` and of `rows[0].append(x)`."""
    match node:
        case ast.Subscript(ctx=ast.Store() | ast.Del()) | ast.Attribute(ctx=ast.Store()):
            return node.value
        case ast.Call(func=ast.Attribute(value=owner, attr=method)) if method in _CHANGING.split():
            return owner
    return None


def _whole_of(part: ast.expr | None) -> str | None:
    while isinstance(part, ast.Subscript | ast.Attribute):
        part = part.value
    return part.id if isinstance(part, ast.Name) else None
