"""Find the cases that are decided by how a half is rounded.

Right solutions differ on those: `a * (1 + b)` and `a + a * b` may come out a hair apart.
"""

import ast
import re
from collections.abc import Sequence
from functools import partial

from grader.authoring.case_makers.protocol import DrawnCase
from grader.authoring.reference import Reference
from grader.checks.expectations import fails
from grader.code.rewriting import rewritten
from grader.code.tree import callee, nodes_in
from grader.sandbox.sandbox import Sandbox

_A_HAIR = 1e-12


def are_clear(reference: Reference, sandbox: Sandbox, drawn: Sequence[DrawnCase]) -> list[bool]:
    """For each case, whether it comes out the same with a hair less and a hair more."""
    cases, trees = [each.case for each in drawn], reference.trees
    sites = [node for tree in trees.values() for node in nodes_in(tree) if _rounds(node)]
    clear = [True] * len(cases)
    for factor in (1 - _A_HAIR, 1 + _A_HAIR) if cases and sites else ():
        nudged = rewritten(reference.solution, trees, sites, partial(_nudged, factor))
        failed = map(fails, cases, reference.run(sandbox, cases, nudged))
        clear = [so_far and not now for so_far, now in zip(clear, failed, strict=True)]
    return clear


def _rounds(node: ast.AST) -> bool:
    match node:
        case ast.Call(args=[ast.expr() as value, *_]):
            return callee(node) == "round" and not isinstance(value, ast.Starred)
        case ast.FormattedValue(format_spec=ast.expr() as format):
            return re.search(r"\.\d+[f%]", ast.unparse(format)) is not None
    return False


def _nudged(factor: float, node: ast.Call | ast.FormattedValue, site: int) -> ast.expr:
    """It now multiplies a float just before rounding it."""
    nudge = ast.parse(f"lambda n: n * {factor!r} if type(n) is float else n", mode="eval").body
    if isinstance(node, ast.Call):
        node.args[0] = ast.Call(nudge, node.args[:1], [])
    else:
        node.value = ast.Call(nudge, [node.value], [])
    return node
