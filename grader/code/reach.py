"""Which names a program may get to when it is run, going by names alone."""

import ast
import re
from collections.abc import Iterable, Iterator

from grader.code import syntax
from grader.code.names import is_main_guard

_DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)


def names_reached(main: str, imported: Iterable[str]) -> set[str]:
    """From the top level of these files, through each function or class that is mentioned."""
    found: list[str] = []
    behind: dict[str, list[str]] = {}
    for index, text in enumerate((main, *imported)):
        if (tree := syntax.parse(text)) is None:
            found += re.findall(r"\w+", text)
        for statement in tree.body if tree else ():
            # A decorator may well register a function, to be called by no name.
            if isinstance(statement, _DEFINITIONS) and not statement.decorator_list:
                behind.setdefault(statement.name, []).extend(_names_in(statement))
            elif isinstance(statement, ast.Import | ast.ImportFrom):
                for alias in statement.names:
                    behind.setdefault(alias.asname or "", []).append(alias.name)
            elif not (index and is_main_guard(statement)):
                found += _names_in(statement)
    for name in found:
        found += behind.pop(name, ())
    return set(found)


def _names_in(statement: ast.stmt) -> Iterator[str]:
    for node in ast.walk(statement):
        if isinstance(node, ast.Name | ast.Attribute):
            yield node.id if isinstance(node, ast.Name) else node.attr
