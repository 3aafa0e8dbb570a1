"""Input that puts a value which is worked out, such as a BMI, on a bound that it is compared with.

Chance seldom draws that, and a `<` for a `<=` shows nowhere else.
"""

import ast
from collections import Counter
from collections.abc import Sequence
from math import log1p
from pathlib import Path
from typing import Any, NamedTuple

from grader.authoring.proposal.flows import flows_in, reached
from grader.authoring.reference import Reference
from grader.code.call_graph import CallGraph
from grader.code.imports import imports_of
from grader.code.rewriting import call_to, rewritten
from grader.code.tree import ORDERINGS, find, names_in
from grader.core.errors import SpecError
from grader.core.observation import Returned, Skipped
from grader.core.script import Action, Limits, Script
from grader.core.submission import Source, Submission
from grader.loading.inputs import STDIN, Strategies
from grader.sandbox.sandbox import Sandbox

_INPUTS = 100
_LIMITS = Limits(time=30, total=30)
_SIZE_LIMIT = 64 * 1024
_SCALING = (ast.Mult, ast.Div, ast.FloorDiv, ast.Pow)
_PLAIN_MODULES = ("math", "sys", "statistics", "typing")


class Edges(NamedTuple):
    inputs: Sequence[tuple[Any, ...]] = ()
    is_one_sided: bool = False  # the strategy does not get past one of the bounds


class EdgeFinder:
    """For one function, or for the program if that is empty."""

    def __init__(self, reference: Reference, graph: CallGraph, function: str = "") -> None:
        self._reference, self._tree, self._function = reference, graph.trees[0], function
        nodes = graph.within(graph.named(function) if function else [self._tree])
        self._comparisons = _with_a_worked_out_side(graph, set(nodes))

    @property
    def is_needed(self) -> bool:
        return bool(self._comparisons)

    @property
    def is_possible(self) -> bool:
        """The harness runs the code many times in one process, with only its own `input`."""
        imports = imports_of(self._reference.solution.main.text)
        imported = {each.partition(".")[0] for each in imports.absolute} | {*imports.relative}
        used = names_in(self._tree) | {each.attr for each in find(self._tree, ast.Attribute)}
        return imported <= {*_PLAIN_MODULES} and used.isdisjoint(("open", "stdin", "argv"))

    def edges(self, sandbox: Sandbox, strategies: str, example: Sequence[object] = ()) -> Edges:
        """`strategies` is the text of an inputs.py. What is near the example is tried first."""
        text = f"from hypothesis import strategies as st\n{strategies}"
        source = Source(file="inputs.py", text=text)
        key = ("CALLS", self._function) if self._function else STDIN
        guess = Strategies(self._reference.folder / source.file, [source], ())
        try:
            drawn = guess.draw(sandbox, key, _INPUTS)
        except SpecError:  # whoever draws from it for cases finds that out too
            return Edges()
        inputs = [n.value if self._function else as_values(n.text) for n in drawn]
        inputs.sort(key=lambda each: _distance(each, example))
        harness = Path(__file__).with_name("edge_harness.py").read_text("utf-8")
        call = f"Harness({self._telling_code()!r}, {self._function!r}).edges({inputs!r})"
        script = Script(actions=(Action(kind="call", text=call, size_limit=_SIZE_LIMIT),))
        code = Submission(main=Source(file="<harness>", text=harness))
        (run,) = sandbox.run(code, [script], _LIMITS).runs
        outcome = None if isinstance(run, Skipped) else run[0].outcome
        return Edges(*outcome.value) if isinstance(outcome, Returned) else Edges()  # type: ignore[misc]

    def _telling_code(self) -> str:
        solution = self._reference.solution
        sites = [*self._comparisons, *find(self._tree, ast.BinOp), *find(self._tree, ast.AugAssign)]
        return rewritten(solution, {solution.main: self._tree}, sites, _telling).main.text


def as_values(typed: str) -> tuple[object, ...]:
    """Each line that is written as Python writes a number becomes that number."""
    return tuple(map(_as_value, typed.split("\n")[:-1]))


def _as_value(line: str) -> object:
    digits = line.removeprefix("-").replace(".", "", 1)
    if not (digits.isascii() and digits.isdigit()):
        return line
    number = float(line) if "." in line else int(line)
    return number if str(number) == line else line


def _distance(given: Sequence[Any], example: Sequence[Any]) -> float:
    pairs = (n for n in zip(given, example, strict=False) if {*map(type, n)} <= {int, float})
    return sum(abs(log1p(abs(one)) - log1p(abs(other))) for one, other in pairs)


def _with_a_worked_out_side(graph: CallGraph, nodes: set[ast.AST]) -> list[ast.Compare]:
    """Those with a constant on one side, and a product or a quotient on another."""
    tree, scaled = graph.trees[0], reached(list(flows_in(graph)), _is_scaled)
    given = Counter(each.id for each in find(tree, ast.Name) if isinstance(each.ctx, ast.Store))
    fixed = (each for each in find(tree, ast.Assign) if not names_in(each))
    constants = {n for each in fixed for n in names_in(each, ast.Store) if given[n] == 1}
    found = []
    for test in (n for n in find(tree, ast.Compare) if n in nodes):
        sides = test.left, *test.comparators
        has_bound = any(names_in(each) <= constants for each in sides)
        if (
            isinstance(test.ops[0], ORDERINGS)
            and has_bound
            and any(_is_scaled(each, scaled) for each in sides)
        ):
            found.append(test)
    return found


def _is_scaled(node: ast.AST, scaled: set[str]) -> bool:
    operators = (getattr(each, "op", None) for each in ast.walk(node))
    return any(isinstance(n, _SCALING) for n in operators) or not scaled.isdisjoint(names_in(node))


def _telling(node: ast.Compare | ast.BinOp | ast.AugAssign, site: int) -> ast.AST:
    if isinstance(node, ast.Compare):
        sides = enumerate((node.left, *node.comparators))
        told: list[ast.expr] = [call_to("__side__", site, ast.Constant(at), n) for at, n in sides]
        node.left, *node.comparators = told
    elif isinstance(node, ast.BinOp):
        node.left, node.right = (call_to("__term__", site, n) for n in (node.left, node.right))
    else:
        node.value = call_to("__term__", site, node.value)
    return node
