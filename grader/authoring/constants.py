"""The constants that a function decides by, and the functions that it calls."""

import ast
import re
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from grader.code.call_graph import CallGraph
from grader.code.tree import callee, find, is_docstring, names_in

_MOVES = ("forward", "fd", "backward", "back", "bk", "circle")


class Constants(NamedTuple):
    compared: list[Any]  # or looked up, or divided by
    divisors: list[int]
    names: set[str]  # of the functions and methods that are called
    minds_sign: bool
    has_bits: bool  # as flags
    lengths: list[int]  # that a `len` is compared with
    looks_for_divisors: bool
    has_intervals: bool  # pairs of a start and an end
    separator: str  # that a text is split at; empty if it is not
    fields: int  # the variables that its parts are given to; 0 if there may be any number
    is_a_distance: bool = False  # of one value: a turtle goes that far

    def for_parameter(self, graph: CallGraph, function: ast.AST | None, name: str) -> "Constants":
        """The sign matters if this function tests for it, or any tests an attribute so named."""
        tests = filter(asks_for_the_sign, graph.source_of)
        is_kept = any(each.attr == name for test in tests for each in find(test, ast.Attribute))
        own = Constants.of(graph, [function] if function else [])
        is_a_distance = any(name in names_in(each) for each in distances_in(function))
        return self._replace(minds_sign=own.minds_sign or is_kept, is_a_distance=is_a_distance)

    @classmethod
    def of(cls, graph: CallGraph, roots: list[ast.AST]) -> "Constants":
        nodes = graph.within(roots)
        used = set().union(*map(names_in, roots), (n.id for n in nodes if type(n) is ast.Name))
        assignments = [n for n in graph.source_of if isinstance(n, ast.Assign | ast.AnnAssign)]
        outer = [n for n in assignments if not (graph.function_around(n) or _asks_for_input(n))]
        used = used.union(*(names_in(n) for n in outer if used & names_in(n, ast.Store)))
        tables = (n for n in outer if n in nodes or used & names_in(n, ast.Store))
        deciding = [n for n in nodes if _decides(n)] + [n.value for n in tables if n.value]
        dividing = [n for n in nodes if _divides(n)]
        values = [value for each in (*deciding, *dividing) for value in constants_in(each)]
        called = {callee(each) for each in nodes}
        return cls(
            compared=sorted(set(values), key=lambda each: (type(each).__name__, each)),
            divisors=sorted(
                {n for each in dividing for n in constants_in(each) if type(n) is int and n > 0}
            ),
            names=called,
            minds_sign="abs" in called or any(_is_about_the_sign(graph, n, nodes) for n in nodes),
            has_bits=any(
                isinstance(getattr(n, "op", None), ast.LShift | ast.RShift) for n in nodes
            ),
            lengths=sorted({n for each in deciding for n in _lengths_in(each)}),
            looks_for_divisors=any(map(_tries_a_divisor, nodes)),
            has_intervals=any(map(_is_an_interval, nodes)),
            separator=max(map(_separator_of, nodes), default=""),
            fields=max(map(_fields_of, nodes), default=0),
        )


def distances_in(node: ast.AST | None) -> Iterator[ast.expr]:
    """How far a turtle is told to go."""
    calls = find(node, ast.Call) if node else ()
    return (n for each in calls if callee(each) in _MOVES for n in each.args[:1])


def _asks_for_input(node: ast.AST) -> bool:
    return any(callee(each) == "input" for each in find(node, ast.Call))


def _decides(node: ast.AST) -> bool:
    is_test = isinstance(node, ast.Compare | ast.Dict | ast.MatchValue)
    return is_test or callee(node) in ("min", "max", "count", "replace", "split", "startswith")


def _divides(node: ast.AST) -> bool:
    is_operator = isinstance(getattr(node, "op", None), ast.Mod | ast.FloorDiv)
    return is_operator or callee(node) == "divmod"


def asks_for_the_sign(node: ast.AST) -> bool:
    match node:
        case ast.Compare(ops=[ast.Lt() | ast.LtE() | ast.Gt() | ast.GtE(), *_]):
            sides = map(ast.unparse, (node.left, *node.comparators))
            return any(each == "0" or each.startswith("-") for each in sides)
        case ast.Call(func=ast.Name(id="max"), args=[_, _] as both):  # it keeps a value from it
            is_plain = not any(isinstance(each, ast.BinOp) for each in both)
            return is_plain and "0" in map(ast.unparse, both)
    return False


def _is_about_the_sign(graph: CallGraph, node: ast.AST, nodes: Iterable[ast.AST]) -> bool:
    """Of an input: not a length, a countdown, or what has been worked out."""
    if not asks_for_the_sign(node) or "len" in names_in(node):
        return False
    sums = (n for n in nodes if isinstance(n, ast.Assign) and isinstance(n.value, ast.BinOp))
    worked_out = {
        ast.unparse(n.targets[0]) for n in sums if not names_in(n) & names_in(n, ast.Store)
    }
    loop = graph.parents[node]
    counts_down = isinstance(loop, ast.While) and not _asks_for_input(loop)
    return not (counts_down or names_in(node) - {"max"} <= worked_out)


def _is_an_interval(node: ast.AST) -> bool:
    match node:
        case ast.Tuple(elts=[ast.Name(id=first), ast.Name(id=last)], ctx=ast.Store()):
            return bool(re.search("start|begin", first) and re.search("end|stop|eind", last))
    return False


def _separator_of(node: ast.AST) -> str:
    match node:
        case ast.Call(ast.Attribute(owner, "split"), args=[ast.Constant(value=str(text)), *_]):
            return " " if ast.unparse(owner) == "re" else text
    return " " if callee(node) == "split" else ""


def _fields_of(node: ast.AST) -> int:
    match node:
        case ast.Assign(targets=[ast.Tuple(elts=parts)], value=value):
            return len(parts) if "split" in map(callee, find(value, ast.Call)) else 0
    return 0


def _lengths_in(node: ast.AST) -> list[int]:
    sides = (node.left, *node.comparators) if isinstance(node, ast.Compare) else ()
    listed = (each for side in sides for each in getattr(side, "elts", [side]))
    numbers = (n.value for n in listed if isinstance(n, ast.Constant) and type(n.value) is int)
    return [n for n in numbers if 4 < n <= 30] if "len" in map(callee, sides) else []


def _tries_a_divisor(node: ast.AST) -> bool:
    match node:
        case ast.Compare(left=ast.BinOp(op=ast.Mod(), right=ast.Name()), comparators=[zero]):
            return ast.unparse(zero) == "0"
    return False


def constants_in(node: ast.AST) -> Iterator[Any]:
    """Without the prompts, and the text of a main guard."""
    asking = (each for each in find(node, ast.Call) if callee(each) == "input")
    prompts = {each for call in asking for each in find(call, ast.Constant)}
    negated = {n.operand for n in find(node, ast.UnaryOp) if isinstance(n.op, ast.USub)}
    for each in (n for n in find(node, ast.Constant) if n not in prompts and n.value != "__main__"):
        is_number = type(each.value) in (int, float) and abs(each.value) < 1e15  # type: ignore[arg-type]
        if is_number or (
            type(each.value) is str and len(each.value) <= 30 and not is_docstring(each)
        ):
            yield -vars(each)["value"] if is_number and each in negated else each.value
