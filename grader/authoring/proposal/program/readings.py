"""The places where a program reads a line, each with what is known of that line."""

import ast
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from grader.authoring.proposal.flows import Flow, flows_in, reached
from grader.authoring.reference import Reference
from grader.code.call_graph import CallGraph
from grader.code.prompts import text_lines
from grader.code.rewriting import rewritten
from grader.code.tree import callee, find, names_in
from grader.core.exercise import Case, Step
from grader.sandbox.sandbox import Sandbox

# These give a value of the same size as the one that they get, or a collection of such values.
_KEEPING = frozenset(
    "int float str abs round list tuple set sorted reversed sum max min map enumerate "  # noqa: SIM905
    "strip rstrip lower upper split pop".split()
)


class Reading(NamedTuple):
    """All calls that read into one variable, as before a loop and at the end of it."""

    calls: tuple[ast.Call, ...]
    name: str  # of that variable, or of the list that keeps the line. It may be empty
    examples: tuple[str, ...]  # what is typed there in the statement and in the cases
    holders: frozenset[str]  # the variables that have its value, or a sum or a rest of such values
    dependents: frozenset[str]  # all that are worked out from it

    @property
    def prompt(self) -> str:
        lines = (line for each in self.calls for line in text_lines(each))
        return " ".join(piece for line in lines for piece in line.pieces)

    def is_held_by(self, node: ast.AST) -> bool:
        return _holds(node, {*self.holders, *self.calls})

    def goes_into(self, node: ast.AST) -> bool:
        return _depends(node, {*self.dependents, *self.calls})


Typed = Mapping[Reading, Sequence[str]]  # the lines that each got in one run


class Readings:
    def __init__(
        self,
        sandbox: Sandbox,
        reference: Reference,
        graph: CallGraph,
        blank: Case,
        runs: Sequence[str],
    ) -> None:
        """`runs` is what each example types."""
        self._sandbox, self._reference, self._blank = sandbox, reference, blank
        self._calls = [each for each in find(graph.trees[0], ast.Call) if is_reading(each)]
        main = {reference.solution.main: graph.trees[0]}
        self._telling = rewritten(reference.solution, main, self._calls, _telling)
        together: dict[object, list[ast.Call]] = {}
        for call in self._calls:
            together.setdefault(_name_of(graph, call) or call, []).append(call)
        told, flows = self._told(runs), list(flows_in(graph))
        typed = [pair for each in told for pair in each]
        self.all = [
            _reading(own, _name_of(graph, own[0]), (n for at, n in typed if at in own), flows)
            for own in together.values()
        ]
        self.by_call = {call: each for each in self.all for call in each.calls}
        self.in_examples = list(map(self._by_reading, told))

    def typed_in(self, runs: Sequence[str]) -> list[Typed]:
        return list(map(self._by_reading, self._told(runs)))

    def _by_reading(self, run: list[tuple[ast.Call, str]]) -> Typed:
        lines: dict[Reading, list[str]] = {}
        for call, line in run:
            lines.setdefault(self.by_call[call], []).append(line)
        return lines

    def _told(self, runs: Sequence[str]) -> list[list[tuple[ast.Call, str]]]:
        """Runs a copy of the reference that tells which call gets each line."""
        steps = (Step(kind="program", text=each, prints="") for each in runs)
        cases = [replace(self._blank, steps=(*self._blank.steps, each)) for each in steps]
        seen = self._reference.run(self._sandbox, cases, self._telling) if cases else []
        told = (re.findall(r"\0(\d+) (.*)\n", each[-1].output if each else "") for each in seen)
        return [[(self._calls[int(number)], line) for number, line in each] for each in told]


def is_reading(call: ast.Call) -> bool:
    return callee(call) == "input" or "stdin.read" in ast.unparse(call.func)


def row_length(line: str) -> int:
    return len(re.split(r"[\s,;]+", line))


def _telling(call: ast.Call, number: int) -> ast.expr:
    tell = f"lambda line: print('\\x00{number}', str(line).strip()) or line"
    return ast.Call(ast.parse(tell, mode="eval").body, [call], [])


def _reading(calls: list[ast.Call], name: str, typed: Iterable[str], flows: list[Flow]) -> Reading:
    holders = reached(flows, lambda value, names: _holds(value, {*names, *calls}))
    dependents = reached(flows, lambda value, names: _depends(value, {*names, *calls}))
    examples = tuple(dict.fromkeys(typed))
    return Reading(tuple(calls), name, examples, frozenset(holders), frozenset(dependents))


def _name_of(graph: CallGraph, node: ast.AST) -> str:
    while not isinstance(node, ast.stmt | ast.NamedExpr):
        node = graph.parents[node]
    match node:
        case ast.Assign(targets=[ast.Name(id=name)]) | ast.NamedExpr(target=ast.Name(id=name)):
            return name
        case ast.Expr(ast.Call(ast.Attribute(ast.Name(id=name), "append"))):
            return name
    return ""


def _holds(node: ast.AST, holders: set[ast.Call | str]) -> bool:
    match node:
        case ast.Name(id=name):
            return name in holders
        case ast.Call(func=function, args=given):
            parts = (*given, getattr(function, "value", function))
            is_kept = callee(node) in _KEEPING and any(_holds(each, holders) for each in parts)
            return is_kept or node in holders or _holds(function, holders)
        case ast.BinOp(left=left, op=ast.Add() | ast.Sub(), right=right):
            return _holds(left, holders) or _holds(right, holders)
        case ast.BinOp(left=inner, op=ast.Mod()) | ast.BinOp(inner, ast.Div(), ast.Call()):
            return _holds(inner, holders)  # a rest, or a mean
        case ast.Subscript(value=inner) | ast.NamedExpr(value=inner) | ast.ListComp(elt=inner):
            return _holds(inner, holders)
    return False


def _depends(node: ast.AST, sources: set[ast.Call | str]) -> bool:
    used = (*names_in(node, ast.expr_context), *find(node, ast.Call))
    return not sources.isdisjoint(used)
