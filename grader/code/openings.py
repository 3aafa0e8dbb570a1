"""Where code opens a file, and whether that is to write it."""

import ast
from collections.abc import Iterator
from typing import NamedTuple

from grader.code.tree import find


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
    for call in find(tree, ast.Call):
        match call:
            case ast.Call(ast.Name(id="open"), [path, *rest], keywords):
                modes = [*rest, *(each.value for each in keywords if each.arg == "mode")]
                yield Opening(path, str(getattr(modes[0], "value", "")) if modes else "r")
            case ast.Call(ast.Attribute(ast.Call(args=[path]) | path, "write_text")):
                yield Opening(path, "w")


def text_files_written(tree: ast.AST) -> list[Opening]:
    return [each for each in openings_in(tree) if each.is_for_writing and "b" not in each.mode]
