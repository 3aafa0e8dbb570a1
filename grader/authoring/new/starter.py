"""Make a starter of a solution: what the tests name, with nothing in it."""

import ast
import re
from collections.abc import Container, Iterator

from grader.code import syntax
from grader.code.tree import is_docstring

_BUILT_IN = r"property|staticmethod|classmethod|\w+\.setter"


def starter_of(solution: str, named: Container[str]) -> str:
    own = ast.parse(solution).body if syntax.parse(solution) else []
    return "\n\n".join(f"{ast.unparse(each)}\n" for each in _emptied(own, named))


def _emptied(statements: list[ast.stmt], named: Container[str]) -> Iterator[ast.stmt]:
    """Without all that might need the solution's imports."""
    classes = [n.name for n in statements if isinstance(n, ast.ClassDef) and n.name in named]
    for node in statements:
        if isinstance(node, ast.ClassDef) and node.name in named:
            node.body = list(_emptied(node.body, named)) or [ast.Pass()]
            node.bases = [n for n in node.bases if _is_at_hand(ast.unparse(n), classes)]
            node.keywords, node.decorator_list = [], []
            yield node
        elif isinstance(node, ast.FunctionDef) and (node.name in named or node.name == "__init__"):
            unwritten = ast.Raise(ast.Name("NotImplementedError", ast.Load()), None)
            node.body = [*filter(is_docstring, node.body[:1]), unwritten]
            kept = (n for n in node.decorator_list if re.fullmatch(_BUILT_IN, ast.unparse(n)))
            node.decorator_list, node.returns = list(kept), None
            for argument in (each for each in ast.walk(node.args) if isinstance(each, ast.arg)):
                argument.annotation = None
            defaults = node.args.defaults
            defaults[:] = (
                n if isinstance(n, ast.Constant) else ast.Constant(None) for n in defaults
            )
            yield node


def _is_at_hand(base: str, classes: Container[str]) -> bool:
    return base in classes or base.endswith(("Error", "Exception"))
