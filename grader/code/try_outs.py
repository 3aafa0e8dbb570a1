"""Whether loading a file only tries out its functions, which keep nothing of that."""

import ast
import re
from collections.abc import Mapping
from functools import lru_cache

from grader.code import syntax
from grader.code.names import bound_by, is_main_guard, read_from_outside
from grader.code.tree import FUNCTIONS, find, is_docstring, names_in, nodes_in

_IMPORTS = (ast.Import, ast.ImportFrom)
_WAYS_OUT = frozenset({"open", "exit", "quit", "eval", "__import__"})
_PLAIN_CALL = r"os\.path\.(abspath|dirname|join|realpath)|re\.compile"
_PLAIN_DECORATORS = frozenset({"classmethod", "dataclass", "property", "staticmethod"})


@lru_cache(maxsize=8)  # it is asked for each case
def only_tries_out(text: str, used: frozenset[str]) -> bool:
    """False unless that is sure. `used` are the names that the tests use."""
    if (tree := syntax.parse(text)) is None:
        return False
    statements = [each for each in tree.body if not is_main_guard(each)]
    definitions = [each for each in statements if isinstance(each, (*FUNCTIONS, ast.ClassDef))]
    others = [n for n in statements if n not in definitions and not _is_constant(n)]
    variables = {name for name, node in bound_by(others) if not isinstance(node, _IMPORTS)}
    needed = set(used).union(*map(read_from_outside, definitions))
    own = {each.name for each in definitions}
    nodes = [node for each in statements for node in nodes_in(each)]
    keeps = not variables.isdisjoint(needed) or any(_may_keep(each, own) for each in nodes)
    helpers = {each.name: each for each in definitions if each.name not in used}
    return not (keeps or _may_set_up(others, helpers, _imported(tree)))


def _may_set_up(
    statements: list[ast.stmt], helpers: Mapping[str, ast.stmt], imported: set[str]
) -> bool:
    """Whether they get at a file, or stop, in any other way than through what is tested."""
    running = list(statements)
    for statement in running:
        names = names_in(statement)
        if not names.isdisjoint({*imported, *_WAYS_OUT}) or find(statement, ast.Raise):
            return True
        running += (n for name, n in helpers.items() if name in names and n not in running)
    return False


def _imported(tree: ast.Module) -> set[str]:
    imports = (each for each in nodes_in(tree) if isinstance(each, _IMPORTS))
    return {name for name, _ in bound_by(imports)} - {"math", "pprint"}


def _is_constant(node: ast.stmt) -> bool:
    return isinstance(node, ast.Assign | ast.AnnAssign) and _cannot_change(node.value)


def _cannot_change(value: ast.expr | None) -> bool:
    if isinstance(value, ast.Tuple):
        return all(map(_cannot_change, value.elts))
    if isinstance(value, ast.Call) and re.fullmatch(_PLAIN_CALL, ast.unparse(value.func)):
        return all(_cannot_change(n) or ast.unparse(n) == "__file__" for n in value.args)
    return isinstance(getattr(value, "operand", value), ast.Constant | None)


def _may_keep(node: ast.AST, own: set[str]) -> bool:
    """In a global, a cache, a default, or an attribute of a function or a class."""
    match node:
        case (
            ast.alias(name="*")
            | ast.Global()
            | ast.Name(id="globals" | "exec" | "setattr" | "linecache" | "getline")
        ):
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
