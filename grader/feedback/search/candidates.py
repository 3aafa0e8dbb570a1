"""The single edits that could mend some failing cases."""

import ast
import re
import sys
from collections.abc import Iterator
from typing import Any, NamedTuple

from grader.code.edits import Edit
from grader.code.tree import Code, is_docstring, line_span, names_in
from grader.core.submission import Place
from grader.feedback.failed_case import FailedCase
from grader.feedback.rules.small_changes import FAMILIES, Family

_NO_BEHAVIOUR = ("annotation", "returns", "decorator_list", "pattern")
_HIGH_POWER = re.compile(r"(\*\*|<<)(?! ?\d\b)")
_LARGE = re.compile(r"-?\d{4}|…")
_NEVER_EDITED = (ast.FunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom, ast.Global)


class CandidateEdit(NamedTuple):
    family: Family
    node: ast.stmt | ast.expr
    edited: tuple[str, str]  # the file, and its text
    line: int  # the first that differs
    is_addition: bool  # after that line
    size: int  # in lines, of the statement at the top level that it is in, which is compiled anew

    @property
    def place(self) -> Place:
        return Place(file=self.edited[0], line=self.line)


def candidates(failures: list[FailedCase], rank: int) -> Iterator[CandidateEdit]:
    """Those of one rank, family by family. No two give the same text."""
    files, recording = failures[0].evidence.files.values(), failures[0].recording
    statements = [(code, each) for code in files for each in _suspects(code, failures)]
    nodes = [(code, node) for code, statement in statements for node in _parts(statement)]
    has_large_numbers = any(_LARGE.match(n.text) for each in recording.moments for n in each.parts)
    seen = {code.source.text for code in files}
    passing = failures[0].evidence.passing_functions
    for family in (each for each in FAMILIES if each.rank == rank):
        for code, node, edit in ((c, n, each) for c, n in nodes for each in family.entry(c, n)):
            # A high power of a large number takes for ever, within a single step.
            is_safe = not (has_large_numbers and _may_change_exponent(code, node, edit))
            if not (is_safe and _fits(edit, recording.types.get(node))):
                continue
            # Another number in a helper that passes its own tests nearly always passes by chance.
            if edit.kind == "constant" and _name_around(code, node) in passing:
                continue
            if (text := code.edited(edit.replacements)) not in seen:
                seen.add(text)
                yield _candidate(family, code, node, edit, text)


def _candidate(family: Family, code: Code, node: Any, edit: Edit, text: str) -> CandidateEdit:
    is_addition, (first, _) = edit.kind == "added statement", edit.replacements[0]
    is_beside = edit.kind in ("indentation", "added statement")
    line = getattr(first, "lineno", 0) if is_beside else node.lineno
    size = len(line_span([node, *code.ancestors(node)][-2]))
    edited = code.source.file, text
    return CandidateEdit(family, node, edited, line, is_addition, size)


def _name_around(code: Code, node: Any) -> str:
    """Of the function. Not of a method, whose tests are those of the whole class."""
    function = code.function_at(node.lineno)
    return function.name if function and not code.takes_self(function) else ""


def _fits(edit: Edit, types: set[str] | None) -> bool:
    return not (edit.fits and types) or not types.isdisjoint(edit.fits)


def _may_change_exponent(code: Code, node: ast.AST, edit: Edit) -> bool:
    """To something else than a small number."""
    (_, new), *_ = edit.replacements
    if _HIGH_POWER.search(new) and not _HIGH_POWER.search(code.text_of(node)):
        return True
    powers = (n for n in code.ancestors(node) if isinstance(n, ast.BinOp) and type(n.op) is ast.Pow)
    return any(each.right is node for each in powers) and any(map(str.isalpha, new))


def _suspects(code: Code, failures: list[FailedCase]) -> list[ast.stmt]:
    """One edit can only mend them all where they all ran, or in what stands next to that."""
    first = failures[0]
    lines = {line for file, line in first.recording.lines if file == code.source.file}
    statements = [each for each in code.find(ast.stmt) if not is_docstring(each)]
    running = {each for each in statements if each.lineno in lines}
    if code is first.code:  # the only file that is traced
        traces = [each.lines for each in failures if each in first.evidence.examined and each.lines]
        running |= {each for each in statements if each.lineno in first.lines}
        running = {n for n in running if not any(each.isdisjoint(line_span(n)) for each in traces)}
    used = set[str]().union(*map(names_in, running))
    outside = (each for each in code.tree.body if isinstance(each, ast.Assign | ast.AnnAssign))
    running |= {each for each in outside if used & names_in(each, ast.Store)}
    return [n for n in statements if n in running or _may_be_misplaced(code, n, running)]


def _may_be_misplaced(code: Code, statement: ast.stmt, running: set[ast.stmt]) -> bool:
    """It did not run, but would if it stood further to the left, or inside the loop above it."""
    around = [each for each in code.ancestors(statement) if each in running]
    is_last = bool(around) and getattr(around[0], "end_lineno", 0) == statement.end_lineno
    block = code.block_of(statement)
    above = block[: block.index(statement)][-1:]
    is_below_loop = any(isinstance(each, ast.While) and each in running for each in above)
    return is_below_loop or (is_last and not isinstance(around[0], ast.FunctionDef | ast.ClassDef))


def _parts(statement: ast.stmt) -> Iterator[ast.stmt | ast.expr]:
    """Itself and its expressions, without the statements inside it."""
    unvisited: list[ast.AST] = [] if isinstance(statement, _NEVER_EDITED) else [statement]
    for node in unvisited:
        if isinstance(node, ast.stmt | ast.expr):
            yield node
        # Before Python 3.12, the positions within an f-string of several lines are wrong.
        if isinstance(node, ast.JoinedStr):
            if sys.version_info >= (3, 12) or node.lineno == node.end_lineno:
                unvisited += (n.value for n in node.values if isinstance(n, ast.FormattedValue))
            continue
        for field, value in ast.iter_fields(node):
            children = value if isinstance(value, list) else [value]
            if field not in _NO_BEHAVIOUR:
                unvisited += (
                    n for n in children if isinstance(n, ast.AST) and not isinstance(n, ast.stmt)
                )
