"""The ways of writing that a rule can name, and where code has them."""

import ast
from types import MappingProxyType

from grader.code.syntax import STATEMENTS
from grader.code.tree import COMPREHENSIONS, FUNCTIONS

Function = ast.FunctionDef | ast.AsyncFunctionDef

NODES: MappingProxyType[str, tuple[type[ast.AST], ...]] = MappingProxyType(
    {
        "loop": (ast.For, ast.AsyncFor, ast.While),
        "comprehension": COMPREHENSIONS,
        "generator": (ast.Yield, ast.YieldFrom, ast.GeneratorExp),
        "yield": (ast.Yield, ast.YieldFrom),
        "class": (ast.ClassDef,),
        "with": (ast.With, ast.AsyncWith),
        **STATEMENTS,
    }
)
ONLY_READ = ("docstring", "type hints")  # these are there or not; the others have to run
CONSTRUCTS = ("recursion", *NODES, *ONLY_READ)


def has_docstring(node: Function | ast.ClassDef | ast.Module) -> bool:
    return bool((ast.get_docstring(node) or "").strip())


def without_hint(function: Function, *, takes_self: bool) -> list[str]:
    """The parameters that have no type hint, and `return` if the result has none."""
    takes = function.args
    given = (*takes.posonlyargs, *takes.args, takes.vararg, *takes.kwonlyargs, takes.kwarg)
    missing = [each.arg for each in given[takes_self:] if each and not each.annotation]
    return missing if function.returns or function.name == "__init__" else [*missing, "return"]


def length_of(function: Function, text: str) -> int:
    """The lines of its body that hold code. Statements that share a line count as one each."""
    body = function.body[ast.get_docstring(function) is not None :]
    if not body:
        return 0
    lines = text.split("\n")[body[0].lineno - 1 : function.end_lineno]
    written = sum(bool(each.strip()) and not each.lstrip().startswith("#") for each in lines)
    starts = [n.lineno for each in body for n in ast.walk(each) if isinstance(n, ast.stmt)]
    return written + len(starts) - len(set(starts))


def is_generator(node: ast.AST | None) -> bool:
    if not isinstance(node, FUNCTIONS):
        return False
    unread: list[ast.AST] = list(node.body)
    for each in unread:
        if not isinstance(each, (*FUNCTIONS, ast.Lambda)):
            unread += ast.iter_child_nodes(each)
    return any(isinstance(each, ast.Yield | ast.YieldFrom) for each in unread)
