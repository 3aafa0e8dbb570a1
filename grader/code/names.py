"""Which names a piece of code defines for itself, and which it needs from elsewhere."""

import ast
import builtins
from collections.abc import Iterable, Iterator

from grader.code import syntax
from grader.code.scopes import scoped_nodes

_WITH_OWN_SCOPE = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)
_EXPRESSIONS_WITH_OWN_SCOPE = (
    ast.Lambda,
    ast.GeneratorExp,
    ast.ListComp,
    ast.SetComp,
    ast.DictComp,
)


def bound_by(statements: Iterable[ast.AST]) -> Iterator[tuple[str, ast.AST]]:
    """The names that these define in their own scope, each with the node that does so."""
    unvisited = list(statements)[::-1]
    while unvisited:
        match node := unvisited.pop():
            case ast.Import(names=aliases) | ast.ImportFrom(names=aliases):
                yield from ((a.asname or a.name.partition(".")[0], node) for a in aliases)
            case ast.Assign(targets=[ast.Name(id=name)], value=ast.Lambda() as function):
                yield name, function
            case ast.Name(ctx=ast.Store()):
                yield node.id, node
            case _ if isinstance(node, _WITH_OWN_SCOPE):
                yield node.name, node
            case _ if not isinstance(node, _EXPRESSIONS_WITH_OWN_SCOPE):
                unvisited += list(ast.iter_child_nodes(node))[::-1]


def defined_at_top(source: str) -> dict[str, ast.AST | None]:
    """Each name with what last defines it when the file is imported; not an empty function.

    For a file that is not valid Python, what looks defined.
    """
    if (tree := syntax.parse(source)) is None:
        return dict.fromkeys(syntax.defined_names(source))
    last = dict(bound_by(each for each in tree.body if not is_main_guard(each)))
    return {
        name: node
        for name, node in last.items()
        if not (isinstance(node, ast.FunctionDef) and syntax.is_empty(node))
    }


def only_defined_by(source: str) -> set[str]:
    """The names that it imports or gives plain data. None at all if it does anything else."""
    statements = syntax.statements(source)
    nodes = (node for each in statements for node in ast.walk(each))
    is_plain = all(isinstance(n, ast.Assign | ast.Import | ast.ImportFrom) for n in statements)
    if not is_plain or any(isinstance(n, ast.Call | ast.Attribute | ast.Subscript) for n in nodes):
        return set()
    names = {name for name, _ in bound_by(statements)}
    return set() if "*" in names else names


def read_from_outside(statement: ast.stmt) -> set[str]:
    """The names that it looks up in its module, or else among the built-ins."""
    found = set()
    for node, scope in scoped_nodes(ast.Module([statement], [])):
        if isinstance(node, ast.AugAssign) and isinstance(node.target, ast.Name):
            found |= {node.target.id} if scope is scope.module else set()
        if isinstance(node, ast.Name) and not isinstance(node.ctx, ast.Store):
            found |= {node.id} if scope.holder(node) in (None, scope.module) else set()
    return found


def needed_by(pieces: Iterable[str]) -> set[str]:
    """What code that runs in one namespace reads, and neither defines nor finds built in."""
    statements = [each for text in pieces for each in syntax.statements(text)]
    read = set[str]().union(*map(read_from_outside, statements))
    return read - {name for name, _ in bound_by(statements)} - vars(builtins).keys()


def is_main_guard(node: ast.AST) -> bool:
    match node:
        case ast.If(test=ast.Compare(left=left, comparators=[right], ops=[ast.Eq() | ast.In()])):
            return "__name__" in (getattr(left, "id", ""), getattr(right, "id", ""))
    return False


def is_common_method(name: str) -> bool:
    return any(hasattr(kind, name) for kind in (list, dict, set, str))
