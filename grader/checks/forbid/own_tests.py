"""Find the statements that only serve to try the solution out."""

import ast
import re
from collections.abc import Collection, Sequence
from typing import NamedTuple

from grader.code.names import bound_by, is_main_guard, read_from_outside

_TEST_NAME = re.compile(r"_*[Tt]est.*|.*(_tests?|Tests?)")


class _Statement(NamedTuple):
    node: ast.stmt
    defines: set[str]
    reads: set[str]
    is_try_out: bool
    changes: frozenset[str] = frozenset()  # the module's variables, when this function is called


def own_tests(
    trees: Sequence[ast.Module], asked: Collection[str], *, is_program: bool
) -> set[ast.stmt]:
    """Of the top-level statements; the main file comes first. `asked` are the names that steps use.

    A try-out is left out with all that only it needs, unless the solution needs it too.
    """
    top = [node for tree in trees for node in tree.body]
    talkers = {each.name for each in top if isinstance(each, ast.FunctionDef) and _talks(each)}
    variables = {name for name, node in bound_by(top) if isinstance(node, ast.Name)}
    statements = [
        _described(node, talkers, variables, is_run=is_program and tree is trees[0])
        for tree in trees
        for node in tree.body
    ]
    try_outs = [each for each in statements if each.is_try_out]
    suspects = {each.node for each in _with_needs(try_outs, statements)}
    solution = [s for s in statements if s.node not in suspects or not s.defines.isdisjoint(asked)]
    return suspects - {each.node for each in _with_needs(solution, statements)}


def _talks(function: ast.FunctionDef) -> bool:
    return any(
        isinstance(each, ast.Assert) or getattr(each, "id", "") == "print"
        for each in ast.walk(function)
    )


def _described(
    node: ast.stmt, talkers: set[str], variables: set[str], *, is_run: bool
) -> _Statement:
    """`talkers` print or assert. With `is_run`, what stands at the top level is the solution."""
    inner = list(ast.walk(node))
    reads = read_from_outside(node)
    if isinstance(node, ast.ImportFrom):
        reads |= {alias.name for alias in node.names}
    # Another file's function may be reached through its module.
    reads |= {each.attr for each in inner if isinstance(each, ast.Attribute)}
    if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef):
        bases = " ".join(map(ast.unparse, getattr(node, "bases", ())))
        is_try_out = bool(_TEST_NAME.fullmatch(node.name)) or "TestCase" in bases
        declared = {name for each in inner if isinstance(each, ast.Global) for name in each.names}
        changes = frozenset(declared | _changed_in(inner) & reads & variables)
        return _Statement(node, {node.name}, reads, is_try_out, changes)
    if is_run:
        is_try_out = False
    elif is_main_guard(node):
        assert isinstance(node, ast.If)
        return _Statement(node, set(), reads, not node.orelse)  # importing it defines nothing
    else:
        asserts = any(isinstance(each, ast.Assert) for each in inner)
        is_try_out = asserts or any(n == "print" or _TEST_NAME.fullmatch(n) for n in reads)
        is_try_out |= isinstance(node, ast.Expr) and not talkers.isdisjoint(reads)  # a bare main()
    defines = {name for name, _ in bound_by([node])} | _changed_in(inner)
    return _Statement(node, defines, reads, is_try_out)


def _changed_in(nodes: list[ast.AST]) -> set[str]:
    """As `table` in `table[n] = ...` or `table.append(...)`."""
    stored = [n for n in nodes if isinstance(getattr(n, "ctx", None), ast.Store)]
    called = [
        n.value.func for n in nodes if isinstance(n, ast.Expr) and isinstance(n.value, ast.Call)
    ]
    owners = (getattr(each, "value", None) for each in (*stored, *called))
    return {each.id for each in owners if isinstance(each, ast.Name)}


def _with_needs(start: list[_Statement], statements: list[_Statement]) -> list[_Statement]:
    defining: dict[str, list[_Statement]] = {}
    for each in statements:
        for name in each.defines | each.changes:
            defining.setdefault(name, []).append(each)
    found = list(start)
    for each in found:
        for name in each.reads:
            found += defining.pop(name, ())
    return found
