"""Find the cases that are decided by how a half is rounded.

Right solutions differ on those: `a * (1 + b)` and `a + a * b` may come out a hair apart.
"""

import ast
import re
from collections.abc import Sequence

from grader.authoring.case_makers.protocol import DrawnCase
from grader.authoring.reference import Reference
from grader.checks.expectations import fails
from grader.code import syntax
from grader.code.tree import callee
from grader.sandbox.sandbox import Sandbox

_A_HAIR = 1e-12


def are_clear(reference: Reference, sandbox: Sandbox, drawn: Sequence[DrawnCase]) -> list[bool]:
    """For each case, whether it comes out the same with a hair less and a hair more."""
    cases, solution = [each.case for each in drawn], reference.solution
    clear = [True] * len(cases)
    for factor in (1 - _A_HAIR, 1 + _A_HAIR) if cases and not solution.main.cells else ():
        if text := _nudged(solution.main.text, factor):
            failed = map(fails, cases, reference.run(sandbox, cases, solution.with_text(text)))
            clear = [so_far and not now for so_far, now in zip(clear, failed, strict=True)]
    return clear


def _nudged(text: str, factor: float) -> str:
    """With each float multiplied just before it is rounded. Empty if nothing is rounded."""
    tree = ast.Module(syntax.statements(text), [])
    nudge = ast.parse(f"lambda n: n * {factor!r} if type(n) is float else n", mode="eval").body
    rounds = False
    for node in list(ast.walk(tree)):
        match node:
            case ast.Call(args=[value, *_]) if callee(node) == "round":
                node.args[0], rounds = ast.Call(nudge, [value], []), True
            case ast.FormattedValue(value=value, format_spec=ast.expr() as how) if _rounds(how):
                node.value, rounds = ast.Call(nudge, [value], []), True
    return ast.unparse(tree) if rounds else ""


def _rounds(format: ast.expr) -> bool:
    return re.search(r"\.\d+[f%]", ast.unparse(format)) is not None
