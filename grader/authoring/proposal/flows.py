"""Which variables get their value from which."""

import ast
from collections.abc import Callable, Iterator, Sequence

from grader.code.call_graph import CallGraph
from grader.code.tree import find, names_in, parameters

Flow = tuple[set[str], ast.AST]  # some names, and what they get. A function gets what it returns


def reached(flows: Sequence[Flow], carries: Callable[[ast.AST, set[str]], bool]) -> set[str]:
    """The names that get a value which `carries` something, given the names that have it so far."""
    names: set[str] = set()
    while more := {n for to, value in flows if carries(value, names) for n in to} - names:
        names |= more
    return names


def flows_in(graph: CallGraph) -> Iterator[Flow]:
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
