"""Find the statements that only serve to try the solution out."""

import ast
import re
from collections.abc import Collection, Sequence
from typing import NamedTuple

from grader.code.names import bound_by, is_main_guard, read_from_outside

_TEST_NAME = re.compile(r"_*[Tt]est.*|.*(_tests?|Tests?)")


class FileUse(NamedTuple):
    """How a file is used, which decides what in it is only a try-out."""

    is_run: bool = False  # as a program, so what stands at the top level is the solution
    has_cells: bool = False  # so an expression on its own is there to be looked at
    runs_main_guard: bool = False  # when it is loaded, as a notebook does
    for_others: Collection[str] = ()  # what it defines that other exercises ask for


class _Statement(NamedTuple):
    node: ast.stmt
    defines: set[str]
    reads: set[str]
    is_try_out: bool


def own_tests(trees: Sequence[ast.Module], asked: Collection[str], main: FileUse) -> set[ast.stmt]:
    """Of the top-level statements; the main file comes first. `asked` are the names that steps use.

    A try-out is left out with all that only it needs, unless the solution needs it too. So is
    what is there for the other exercises in the same file.
    """
    statements = [
        _described(node, main if tree is trees[0] else FileUse())
        for tree in trees
        for node in tree.body
    ]
    statements = [
        _as_demonstration(each, statements, asked) if not main.is_run else each
        for each in statements
    ]
    try_outs = [
        each
        for each in statements
        if each.is_try_out or not each.defines.isdisjoint(main.for_others)
    ]
    suspects = {each.node for each in _with_needs(try_outs, statements)}
    solution = [s for s in statements if s.node not in suspects or not s.defines.isdisjoint(asked)]
    return suspects - {each.node for each in _with_needs(solution, statements)}


def _described(node: ast.stmt, file: FileUse) -> _Statement:
    inner = list(ast.walk(node))
    reads = read_from_outside(node)
    if isinstance(node, ast.ImportFrom):
        reads |= {alias.name for alias in node.names}
    # Another file's function may be reached through its module. `df.mean()` is not this one's.
    attributes = {each.attr for each in inner if isinstance(each, ast.Attribute)}
    reads |= attributes.difference(file.for_others)
    if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef):
        bases = " ".join(map(ast.unparse, getattr(node, "bases", ())))
        is_try_out = bool(_TEST_NAME.fullmatch(node.name)) or "TestCase" in bases
    elif file.is_run:
        is_try_out = False
    elif file.has_cells and isinstance(node, ast.Expr):
        is_try_out = True
    elif is_main_guard(node) and (not file.runs_main_guard or _only_calls(node)):
        assert isinstance(node, ast.If)
        changed = _changed_in(inner) if file.runs_main_guard else set()  # an import skips it
        return _Statement(node, changed, reads, not node.orelse)
    else:
        asserts = any(isinstance(each, ast.Assert) for each in inner)
        is_try_out = asserts or any(n == "print" or _TEST_NAME.fullmatch(n) for n in reads)
        called = (each.func for each in inner if isinstance(each, ast.Call))
        is_try_out |= any(getattr(each, "id", "") in file.for_others for each in called)
    defines = {name for name, _ in bound_by([node])}
    if not isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef):
        defines |= _changed_in(inner)
    return _Statement(node, defines, reads, is_try_out)


def _only_calls(guard: ast.stmt) -> bool:
    return all(isinstance(each, ast.Expr) for each in vars(guard)["body"])


def _as_demonstration(
    statement: _Statement, statements: list[_Statement], asked: Collection[str]
) -> _Statement:
    """A bare `main()` that prints or asserts is a try-out. It may set any variable it names."""
    match statement.node:
        case ast.Expr(value=ast.Call(func=ast.Name(), args=[], keywords=[])):
            pass
        case _:
            return statement
    functions = [each for each in statements if isinstance(each.node, ast.FunctionDef)]
    called = _with_needs([statement], [f for f in functions if f.defines.isdisjoint(asked)])
    inner = [node for each in called for node in ast.walk(each.node)]
    reads = {name for each in called for name in each.reads}
    talks = "print" in reads or any(isinstance(node, ast.Assert) for node in inner)
    if statement.is_try_out or not talks:
        return statement
    bound = bound_by(each.node for each in statements)
    variables = {name for name, node in bound if isinstance(node, ast.Name)}
    declared = {name for node in inner if isinstance(node, ast.Global) for name in node.names}
    return statement._replace(is_try_out=True, defines=declared | (reads & variables))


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
        for name in each.defines:
            defining.setdefault(name, []).append(each)
    found = list(start)
    for each in found:
        for name in each.reads:
            found += defining.pop(name, ())
    return found
