"""Whether a file's functions do the same, whatever happened while it was loaded."""

import ast
from functools import lru_cache

from grader.code import syntax
from grader.code.names import bound_by, is_main_guard, read_from_outside
from grader.code.tree import FUNCTIONS, is_docstring, nodes_in

_IMPORTS = (ast.Import, ast.ImportFrom)
_PLAIN_DECORATORS = frozenset({"classmethod", "dataclass", "property", "staticmethod"})


@lru_cache(maxsize=8)  # it is asked for each case
def keeps_nothing_from_loading(text: str, used: frozenset[str]) -> bool:
    """False unless that is sure. `used` are the names that a test looks at."""
    if (tree := syntax.parse(text)) is None:
        return False
    statements = [each for each in tree.body if not is_main_guard(each)]
    definitions = [each for each in statements if isinstance(each, (*FUNCTIONS, ast.ClassDef))]
    others = (n for n in statements if n not in definitions and not _is_constant(n))
    variables = {name for name, node in bound_by(others) if not isinstance(node, _IMPORTS)}
    needed = set(used).union(*map(read_from_outside, definitions))
    own = {each.name for each in definitions}
    nodes = [node for each in statements for node in nodes_in(each)]
    return variables.isdisjoint(needed) and not any(_may_keep(each, own) for each in nodes)


def _is_constant(node: ast.stmt) -> bool:
    return isinstance(node, ast.Assign | ast.AnnAssign) and _cannot_change(node.value)


def _cannot_change(value: ast.expr | None) -> bool:
    if isinstance(value, ast.Tuple):
        return all(map(_cannot_change, value.elts))
    return isinstance(getattr(value, "operand", value), ast.Constant | None)


def _may_keep(node: ast.AST, own: set[str]) -> bool:
    """In a global, a cache, a default, or an attribute of a function or a class."""
    match node:
        case ast.Global() | ast.Name(id="globals" | "exec" | "setattr"):
            return True
        case ast.Attribute(value=ast.Name(id=owner), ctx=ast.Store()):
            return owner in (*own, "cls")
        case ast.arguments(defaults=defaults, kw_defaults=named):
            return not all(_cannot_change(n) or type(n) is ast.Name for n in (*defaults, *named))
        case ast.ClassDef(body=body) if not all(map(_is_plain_member, body)):
            return True
    return not _PLAIN_DECORATORS.issuperset(map(ast.unparse, getattr(node, "decorator_list", ())))


def _is_plain_member(node: ast.stmt) -> bool:
    return isinstance(node, (*FUNCTIONS, ast.Pass)) or is_docstring(node) or _is_constant(node)
