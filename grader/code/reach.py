"""Which names a program may get to when it is run, going by names alone."""

import ast
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from grader.code import syntax
from grader.code.names import is_main_guard

_DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)
_BY_TEXT = frozenset({"eval", "exec", "getattr", "globals", "locals", "vars"})


class Mentions(NamedTuple):
    """The names in one file."""

    at_top: set[str]
    in_guard: set[str]
    behind: dict[str, set[str]]  # each function, class or alias


def mentions_in(text: str) -> Mentions:
    if (tree := syntax.parse(text)) is None:
        return Mentions(set(re.findall(r"\w+", text)), set(), {})
    found = Mentions(set(), set(), {})
    for statement in tree.body:
        # A decorator may well register a function, to be called by no name.
        if isinstance(statement, _DEFINITIONS) and not statement.decorator_list:
            found.behind.setdefault(statement.name, set()).update(_names_in(statement))
        elif isinstance(statement, ast.Import | ast.ImportFrom):
            found.behind.update({a.asname: {a.name} for a in statement.names if a.asname})
        else:
            names = found.in_guard if is_main_guard(statement) else found.at_top
            names.update(_names_in(statement))
    return found


def may_reach(wanted: frozenset[str], files: Sequence[Mentions]) -> bool:
    """When the first file is run, and imports the others."""
    behind: dict[str, list[set[str]]] = {}
    for name, names in (pair for each in files for pair in each.behind.items()):
        behind.setdefault(name, []).append(names)
    unvisited = [files[0].in_guard, *(each.at_top for each in files)]
    for names in unvisited:
        if not wanted.isdisjoint(names):
            return True
        for name in behind.keys() & names if _BY_TEXT.isdisjoint(names) else list(behind):
            unvisited += behind.pop(name)
    return False


def _names_in(statement: ast.stmt) -> Iterator[str]:
    for node in ast.walk(statement):
        if isinstance(node, ast.Name | ast.Attribute):
            yield node.id if isinstance(node, ast.Name) else node.attr
        match node:
            case ast.Call(func=ast.Name(id="open"), args=[ast.Constant(value=0), *_]):
                yield "stdin"
