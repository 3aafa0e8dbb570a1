"""The functions and methods that need a strategy, and the arguments that examples give them."""

import ast
import doctest
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import NamedTuple

from grader.authoring.case_makers.members import (
    ARITHMETIC,
    COMPARING,
    FORMS,
    Member,
    ReferenceClass,
)
from grader.code import syntax
from grader.code.tree import callee, find, names_in


class Parameter(NamedTuple):
    name: str
    hint: ast.expr | None = None
    default: ast.expr | None = None


class Target(NamedTuple):
    """A function is a member without a class."""

    member: Member
    cls: ReferenceClass | None = None

    @property
    def label(self) -> str:
        if self.cls and self.member.name != "__init__":
            return f"{self.cls.name}.{self.member.name}"
        return self.cls.name if self.cls else self.member.name

    @property
    def parameters(self) -> list[Parameter]:
        member = self.member
        if not member.node:
            fields = self.cls.fields if self.cls and member.name == "__init__" else []
            return [Parameter(ast.unparse(n.target), n.annotation, n.value) for n in fields]
        takes = member.node.args
        given = [*takes.posonlyargs, *takes.args]
        defaults = [None] * (len(given) - len(takes.defaults)) + list(takes.defaults)
        found = [Parameter(n.arg, n.annotation, d) for n, d in zip(given, defaults, strict=True)]
        found = found[len(found) - len(member.parameters) :] if self.cls else found
        if takes.vararg and not found:
            found = [Parameter(takes.vararg.arg, takes.vararg.annotation)] * 2
        return [] if member.name in COMPARING else found

    @property
    def needed(self) -> int:
        """How many parameters have no default."""
        return sum(each.default is None for each in self.parameters)

    @property
    def bodies(self) -> list[ast.AST]:
        """The code that may say something about its parameters."""
        return [self.cls.node] if self.cls else [self.member.node] if self.member.node else []

    @property
    def takes_a_number_too(self) -> bool:
        """An operator that asks what its operand is, and does not just refuse another type."""
        node, is_operator = self.member.node, self.member.name in (*ARITHMETIC, *COMPARING)
        names = names_in(node) if node and is_operator else set()
        return "isinstance" in names and "NotImplemented" not in names

    def call(self, texts: list[str], making: str) -> str:
        """`making` gives an object of its class."""
        if not self.cls:
            return f"{self.member.name}({', '.join(texts)})"
        is_of_class = self.member.name == "__init__" or self.member.is_static
        return self.member.written(self.cls.name if is_of_class else making, texts)


class Examples:
    def __init__(self, texts: Iterable[str]) -> None:
        self._trees = list(filter(None, map(syntax.parse, texts)))

    def given_to(self, target: Target) -> list[list[ast.expr]]:
        """For each parameter, with a variable replaced by what it was last given."""
        names = [each.name for each in target.parameters]
        found: list[list[ast.expr]] = [[] for _ in names]
        for tree in self._trees:
            assignments = find(tree, ast.Assign)
            for node in find(tree, ast.expr):
                for index, value in _arguments(node, target, names, assignments):
                    if index < len(names):
                        found[index].append(_resolved(value, assignments))
        return found


def _arguments(
    node: ast.expr, target: Target, names: list[str], assignments: list[ast.Assign]
) -> Iterator[tuple[int, ast.expr]]:
    name = target.label if target.member.name == "__init__" else target.member.name
    if isinstance(node, ast.Call) and callee(node) == name:
        yield from enumerate(node.args)
        yield from ((names.index(n.arg), n.value) for n in node.keywords if n.arg in names)
    elif target.cls and name in FORMS and (operands := _operands(node)):
        for owner, other in (operands, operands[::-1]):
            is_object = callee(_resolved(owner, assignments)) == target.cls.name
            texts = (f"({ast.unparse(each)})" for each in (owner, other))
            with suppress(IndexError):
                written = syntax.expression(target.member.written(next(texts), [next(texts)]))
                if is_object and written and ast.dump(written) == ast.dump(node):
                    yield 0, other


def _operands(node: ast.expr) -> tuple[ast.expr, ...]:
    match node:
        case ast.BinOp(left=one, right=two) | ast.Compare(left=one, comparators=[two]):
            return one, two
        case ast.Subscript(value=one, slice=two):
            return one, two
    return ()


def _resolved(value: ast.expr, assignments: list[ast.Assign]) -> ast.expr:
    if not isinstance(value, ast.Name):
        return value
    earlier = (n for n in reversed(assignments) if n.lineno <= value.lineno)
    return next((n.value for n in earlier if ast.unparse(n.targets[0]) == value.id), value)


def doctests_of(tree: ast.AST) -> Iterator[str]:
    """The code of each docstring's examples."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Module | ast.ClassDef | ast.FunctionDef):
            with suppress(ValueError):
                found = doctest.DocTestParser().get_examples(ast.get_docstring(node) or "")
                yield "".join(each.source for each in found)
