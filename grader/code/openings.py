"""Where code opens a file, and whether that is to write it."""

import ast
import re
from collections.abc import Container, Iterable, Iterator
from typing import NamedTuple

from grader.code.tree import callee, find


class Opening(NamedTuple):
    path: ast.expr
    mode: str

    @property
    def is_for_writing(self) -> bool:
        return self.mode[:1] in ("w", "a", "x")

    @property
    def name(self) -> str:
        """The file's, if that stands in the code."""
        value = self.path.value if isinstance(self.path, ast.Constant) else ""
        return value if isinstance(value, str) else ""

    @property
    def variable(self) -> str:
        return self.path.id if isinstance(self.path, ast.Name) else ""


def openings_in(tree: ast.AST) -> Iterator[Opening]:
    """With `open`, or through a `Path`."""
    paths = {
        ast.unparse(each.targets[0]): each.value
        for each in find(tree, ast.Assign)
        if callee(each.value) == "Path"
    }
    for call in find(tree, ast.Call):
        match call:
            case ast.Call(ast.Name(id="open"), [path, *rest]):
                mode = _mode(rest, call.keywords)
            case ast.Call(ast.Attribute(path, "open"), rest) if _is_path(path, paths):
                mode = _mode(rest, call.keywords)
            case ast.Call(ast.Attribute(path, "read_text" | "write_text" as method)):
                mode = method[0]
            case _:
                continue
        match paths.get(ast.unparse(path), path):
            case ast.Call(args=[name]) as made if callee(made) == "Path":
                path = name
        yield Opening(path, mode)


def _is_path(node: ast.expr, variables: Container[str]) -> bool:
    return callee(node) == "Path" or ast.unparse(node) in variables


def _mode(arguments: list[ast.expr], keywords: list[ast.keyword]) -> str:
    given = [*arguments, *(each.value for each in keywords if each.arg == "mode")]
    return str(getattr(given[0], "value", "")) if given else "r"


def text_files_written(tree: ast.AST) -> list[Opening]:
    return [each for each in openings_in(tree) if each.is_for_writing and "b" not in each.mode]


def opens_a_file(tree: ast.AST) -> bool:
    """Also through numpy or pandas."""
    called = map(callee, find(tree, ast.Call))
    return any(
        re.fullmatch(r"open|read_\w+|write_text|loadtxt|genfromtxt", each) for each in called
    )


def only_replaced(trees: Iterable[ast.AST]) -> set[str]:
    """The names of the files whose earlier text this code never sees."""
    openings = [each for tree in trees for each in openings_in(tree)]
    return {n.name for n in openings} - {n.name for n in openings if n.mode[:1] not in ("w", "x")}
