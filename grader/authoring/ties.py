"""Find the cases that are decided by how a half is rounded, or by which of two equals comes first.

Right solutions differ on those: `a * (1 + b)` and `a + a * b` may come out a hair apart.
"""

import ast
import re
from collections.abc import Iterator, Sequence
from functools import partial
from types import MappingProxyType

from grader.authoring.case_makers.protocol import DrawnCase
from grader.authoring.file_promises import speaks_of_ties
from grader.authoring.reference import Reference
from grader.checks.expectations import fails
from grader.code.rewriting import rewritten
from grader.code.tree import callee, find, names_in, nodes_in
from grader.core.exercise import Case
from grader.sandbox.sandbox import Sandbox

_A_HAIR = 1e-12
_DECIMALS = r"\.\d+[f%]"
_OTHER_WAY = MappingProxyType({ast.Gt: ast.GtE, ast.GtE: ast.Gt, ast.Lt: ast.LtE, ast.LtE: ast.Lt})
_REVERSED = MappingProxyType(
    {
        "sort": "lambda items: items.reverse() or items",
        "most_common": "lambda counts: type(counts)(dict(reversed(counts.items())))",
    }
)


def are_clear(reference: Reference, sandbox: Sandbox, drawn: Sequence[DrawnCase]) -> list[bool]:
    """For each case, whether it comes out the same whichever way those go."""
    cases, trees = [each.case for each in drawn], reference.trees
    sites = [node for tree in trees.values() for node in nodes_in(tree) if _rounds(node)]
    clear = [True] * len(cases)
    for factor in (1 - _A_HAIR, 1 + _A_HAIR) if cases and sites else ():
        nudged = rewritten(reference.solution, trees, sites, partial(_nudged, factor))
        failed = map(fails, cases, reference.run(sandbox, cases, nudged))
        clear = [so_far and not now for so_far, now in zip(clear, failed, strict=True)]
    if any(each.reads for each in cases) and not speaks_of_ties(reference.statement):
        pairs = zip(clear, _hang_on_a_tie(reference, sandbox, cases), strict=True)
        clear = [so_far and not hangs for so_far, hangs in pairs]
    return clear


def _hang_on_a_tie(reference: Reference, sandbox: Sandbox, cases: list[Case]) -> Iterator[bool]:
    """Only with a file that was made up: a sample seldom has a tie, so its statement is silent."""
    trees = reference.trees
    sites = [site for tree in trees.values() for node in nodes_in(tree) for site in _choices(node)]
    if not sites:
        return (False for _ in cases)
    runs = reference.run(sandbox, cases, rewritten(reference.solution, trees, sites, _last_wins))
    return (bool(case.reads) and fails(case, run) for case, run in zip(cases, runs, strict=True))


def _choices(node: ast.AST) -> Iterator[ast.expr]:
    """Where the first of two equal ones wins."""
    match node:
        case ast.Call(args=[ast.expr()], keywords=keywords) if any(
            n.arg == "key" for n in keywords
        ):
            yield from [node] if callee(node) in ("max", "min", "sorted") else ()
        case ast.Call(func=ast.Attribute(attr="most_common" | "sort")):
            yield node
        case ast.If(test=test, body=body):
            kept = {name for each in body for name in names_in(each, ast.Store)}
            tests = (each for each in find(test, ast.Compare) if kept & names_in(each))
            tests = (
                each for each in tests if names_in(each.left) and names_in(each.comparators[0])
            )
            yield from (each for each in tests if type(each.ops[0]) in _OTHER_WAY)


def _last_wins(node: ast.Call | ast.Compare, site: int) -> ast.expr:
    if isinstance(node, ast.Compare):
        node.ops[0] = _OTHER_WAY[type(node.ops[0])]()
    elif isinstance(node.func, ast.Attribute) and node.func.attr in _REVERSED:
        node.func.value = _called(_REVERSED[node.func.attr], node.func.value)
    else:
        node.args[0] = _called("lambda items: [*items][::-1]", node.args[0])
    return node


def _called(function: str, argument: ast.expr) -> ast.Call:
    return ast.Call(ast.parse(function, mode="eval").body, [argument], [])


def _rounds(node: ast.AST) -> bool:
    match node:
        case ast.Call(args=[_, *_] as given) if ast.Starred not in map(type, given):
            is_format = callee(node) == "format" and re.search(_DECIMALS, ast.unparse(node))
            return callee(node) == "round" or bool(is_format)
        case (
            ast.FormattedValue(format_spec=ast.expr() as format)
            | ast.BinOp(left=ast.Constant(value=str()) as format, op=ast.Mod())
        ):
            return re.search(_DECIMALS, ast.unparse(format)) is not None
    return False


def _nudged(factor: float, node: ast.Call | ast.FormattedValue | ast.BinOp, site: int) -> ast.expr:
    """It now multiplies a float just before rounding it."""
    nudge = partial(_called, f"lambda n: n * {factor!r} if type(n) is float else n")
    match node:
        case ast.Call():
            node.args = list(map(nudge, node.args))
        case ast.BinOp(right=ast.Tuple() as values):
            node.right = ast.Tuple(list(map(nudge, values.elts)), ast.Load())
        case ast.BinOp():
            node.right = nudge(node.right)
        case _:
            node.value = nudge(node.value)
    return node
