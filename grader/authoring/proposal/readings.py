"""The places where a program reads a line, each with what is known of that line."""

import ast
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from grader.authoring.reference import Reference
from grader.code.call_graph import CallGraph
from grader.code.prompts import text_lines
from grader.code.rewriting import rewritten
from grader.code.tree import callee, find, names_in, parameters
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


def readings_in(
    sandbox: Sandbox, reference: Reference, graph: CallGraph, blank: Case, runs: Sequence[str]
) -> dict[ast.Call, Reading]:
    """`runs` is what each example types."""
    calls = [each for each in find(graph.trees[0], ast.Call) if is_reading(each)]
    typed = _typed_at(sandbox, reference, graph, blank, calls, runs)
    together: dict[object, list[ast.Call]] = {}
    for call in calls:
        together.setdefault(_name_of(graph, call) or call, []).append(call)
    flows, found = list(_flows(graph)), dict[ast.Call, Reading]()
    for own in together.values():
        name = _name_of(graph, own[0])
        holders: set[ast.Call | str] = {*own, name}
        dependents = set(holders)
        for _ in flows:
            holders |= {n for target, value in flows if _holds(value, holders) for n in target}
            dependents |= {n for to, value in flows if _depends(value, dependents) for n in to}
        examples = tuple(dict.fromkeys(line for call, line in typed if call in own))
        reading = Reading(tuple(own), name, examples, _names(holders), _names(dependents))
        found |= dict.fromkeys(own, reading)
    return found


def is_reading(call: ast.Call) -> bool:
    return callee(call) == "input" or "stdin.read" in ast.unparse(call.func)


def _typed_at(
    sandbox: Sandbox,
    reference: Reference,
    graph: CallGraph,
    blank: Case,
    calls: list[ast.Call],
    runs: Sequence[str],
) -> list[tuple[ast.Call, str]]:
    """Runs a copy of the reference that tells which call gets each line."""

    def telling(call: ast.Call, number: int) -> ast.expr:
        tell = f"lambda line: print('\\x00{number}', str(line).strip()) or line"
        return ast.Call(ast.parse(tell, mode="eval").body, [call], [])

    code = rewritten(reference.solution, {reference.solution.main: graph.trees[0]}, calls, telling)
    steps = (Step(kind="program", text=each, prints="") for each in runs if each)
    cases = [replace(blank, steps=(*blank.steps, each)) for each in steps]
    outputs = (seen[-1].output for seen in reference.run(sandbox, cases, code) if seen)
    told = (pair for each in outputs for pair in re.findall(r"\0(\d+) (.*)\n", each))
    return [(calls[int(number)], line) for number, line in told]


def _name_of(graph: CallGraph, node: ast.AST) -> str:
    while not isinstance(node, ast.stmt | ast.NamedExpr):
        node = graph.parents[node]
    match node:
        case ast.Assign(targets=[ast.Name(id=name)]) | ast.NamedExpr(target=ast.Name(id=name)):
            return name
        case ast.Expr(ast.Call(ast.Attribute(ast.Name(id=name), "append"))):
            return name
    return ""


def _flows(graph: CallGraph) -> Iterator[tuple[set[str], ast.AST]]:
    """The variables that get something, each time with what they get."""
    for node in graph.source_of:
        match node:
            case ast.Assign(value=value) | ast.NamedExpr(value=value):
                yield names_in(node, ast.Store), value
            case ast.AugAssign(target=target, op=op, value=value):
                yield names_in(target, ast.Store), ast.BinOp(target, op, value)
            case ast.For(target=to, iter=items) | ast.comprehension(target=to, iter=items):
                yield names_in(to, ast.Store), items
            case ast.Call(ast.Attribute(ast.Name(id=name), "append" | "add"), [value]):
                yield {name}, value
            case ast.Call(func=function, args=given):
                for own in graph.definitions(function):
                    if isinstance(own, ast.FunctionDef):
                        yield from zip(({n} for n in parameters(own)), given, strict=False)
            case ast.FunctionDef(name=name):
                yield from (({name}, n.value) for n in find(node, ast.Return) if n.value)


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


def _names(found: set[ast.Call | str]) -> frozenset[str]:
    return frozenset(each for each in found if isinstance(each, str) and each)
