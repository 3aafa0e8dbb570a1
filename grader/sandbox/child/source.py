"""Questions about source code, asked in the child. `ast` itself is slow to import."""

import _ast
from collections.abc import Iterator
from types import CodeType
from typing import Any

from grader.values.original_builtins import ORIGINAL_BUILTINS

__builtins__ = ORIGINAL_BUILTINS

_TRYING = ("Try", "TryStar", "With")
_IMPORT_ERRORS = ("ImportError", "ModuleNotFoundError")


def compiled(text: str, file: str, stop_at: int | None) -> CodeType:
    """With `stop_at`, only the statements that end before that line."""
    source = text
    if stop_at:
        source = tree = parsed(text)
        tree.body = [statement for statement in tree.body if statement.end_lineno < stop_at]
    code: CodeType = compile(source, file, "exec", dont_inherit=True)
    return code


def is_import(text: str, line: int) -> bool:
    return any(_is_import_at(node, line) for node, _ in nodes_of(parsed(text)))


def expects_import_error(text: str, line: int) -> bool:
    """Whether this line is an import in any `try`, or other code in one that names the error."""
    for node, around in nodes_of(parsed(text)):
        if _is_import_at(node, line):
            # As a function's last statement, it can only be there to find out whether it works.
            is_probe = isinstance(around[-1], _ast.FunctionDef) and around[-1].body[-1] is node
            if is_probe or any(type(each).__name__ in _TRYING for each in around):
                return True
        if isinstance(node, _ast.Try) and node.lineno <= line <= (node.body[-1].end_lineno or 0):
            caught = (each for handler in node.handlers for each, _ in nodes_of(handler))
            if any(getattr(each, "id", None) in _IMPORT_ERRORS for each in caught):
                return True
    return False


def sets_only_own_attributes(text: str) -> bool:
    """Whether each attribute that is set is one of `self`, or of a class in this file."""
    nodes = list(nodes_of(parsed(text)))
    classes = {node.name for node, _ in nodes if isinstance(node, _ast.ClassDef)}
    for node, around in nodes:
        if isinstance(node, _ast.Attribute) and not isinstance(node.ctx, _ast.Load):
            owner = getattr(node.value, "id", None)
            is_inside_class = any(isinstance(each, _ast.ClassDef) for each in around)
            if not (owner in classes or (is_inside_class and owner == "self")):
                return False
    return True


def _is_import_at(node: Any, line: int) -> bool:
    return isinstance(node, _ast.Import | _ast.ImportFrom) and node.lineno == line


def parsed(text: str) -> Any:
    return compile(text, "<source>", "exec", _ast.PyCF_ONLY_AST, dont_inherit=True)


def nodes_of(tree: Any) -> Iterator[tuple[Any, tuple[Any, ...]]]:
    """Each with the nodes around it."""
    unvisited: list[tuple[Any, tuple[Any, ...]]] = [(tree, ())]
    while unvisited:
        node, around = unvisited.pop()
        yield node, around
        around += (node,)
        for field in node._fields:
            value = getattr(node, field, None)
            for child in value if isinstance(value, list) else [value]:
                if isinstance(child, _ast.AST):
                    unvisited.append((child, around))
