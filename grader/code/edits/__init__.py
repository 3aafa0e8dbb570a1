"""The catalogue of small edits: `verify` makes mutants with them, and hints try them as repairs.

An entry is a function that takes the code and one of its nodes, and yields the edits for it.
"""

import ast
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from grader.code.tree import Code, Replacement


class Edit(NamedTuple):
    kind: str  # as `verify` calls it
    replacements: tuple[Replacement, ...]
    fits: tuple[str, ...] = ()  # if any, the types of value that the node must have


CatalogueEntry = Callable[[Code, ast.AST], Iterator[Edit]]
_TAKES_OPERANDS = (ast.BinOp, ast.UnaryOp, ast.Attribute, ast.BoolOp, ast.Compare)
_NEEDS_NO_BRACKETS = (ast.Name, ast.Call, ast.Compare, ast.List, ast.Tuple)


def replacing(code: Code, kind: str, old: ast.AST, new: ast.AST | str) -> Edit:
    text = new if isinstance(new, str) else ast.unparse(new)
    is_operand = isinstance(code.parents[old], _TAKES_OPERANDS)
    if is_operand and not isinstance(new, (str, *_NEEDS_NO_BRACKETS)):
        text = f"({text})"
    return Edit(kind, ((old, text),))


def without_one(items: list[Any]) -> Iterator[list[Any]]:
    return (items[:index] + items[index + 1 :] for index in range(len(items)))
