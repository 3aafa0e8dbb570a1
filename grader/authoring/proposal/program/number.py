"""A strategy for a number that a program reads."""

import ast
import re
from collections.abc import Iterator, Sequence
from math import ceil, floor, inf

from grader.authoring.constants import Constants, asks_for_the_sign, constants_in, distances_in
from grader.authoring.promises import Promises
from grader.authoring.proposal.program.readings import Reading
from grader.authoring.proposal.program.stated_ranges import Range, ranges_in
from grader.authoring.proposal.values import Values
from grader.code.call_graph import CallGraph
from grader.code.prompts import reads_input
from grader.code.tree import ORDERINGS, callee, find, names_in, ways_out

_FEW_ROUNDS, _FEW_LINES, _MOST_LINES, _MOST_ROUNDS = 6, 12, 30, 10_000
_ROUND_NUMBERS = tuple(each * 10**power for power in range(9) for each in (5, 10, 20))
_OF_DECIMALS = r"(?i)decima|komma|float|fraction|\breal\b|reële|hal(f|ve)|\d[.,]\d"
_OF_NOTHING = r"\b(0|zero|nul|none|no|geen|empty|leeg)\b"


class TypedNumbers:
    def __init__(
        self, graph: CallGraph, readings: Sequence[Reading], statement: str, *, is_wide: bool
    ) -> None:
        """`is_wide`: also as large as what a value that is worked out is compared with."""
        self._graph, self._tree, self._statement = graph, graph.trees[0], statement
        self._constants, self._is_wide = Constants.of(graph, [self._tree]), is_wide
        self._stated = ranges_in(statement, [each for each in readings if self._is_number(each)])

    def is_whole(self, reading: Reading) -> bool:
        """Though the reference takes decimals, its examples have none and no student need."""
        is_shown = reading.examples and not any("." in each for each in reading.examples)
        is_silent = self._statement and not re.search(_OF_DECIMALS, self._statement)
        return bool(is_shown and (is_silent or self._range(reading).is_whole))

    def floats(self, reading: Reading) -> str:
        values, allowed = self._values(reading), self._range(reading)
        if not values.shown or allowed.most is not None or all(0 < n < 1 for n in values.shown):
            return values.floats()
        # Up to the round number that the examples seem to stay under.
        largest = max(map(abs, values.shown))
        top = next((each for each in _ROUND_NUMBERS if each >= largest), ceil(largest))
        return values.floats(top)

    def integers(self, reading: Reading) -> str:
        values, allowed = self._values(reading), self._range(reading)
        if allowed.step > 1:
            least = ceil((allowed.least or int(allowed.is_positive)) / allowed.step)
            most = floor(allowed.most / allowed.step) if allowed.most else least + 40
            return f"st.integers({least}, {max(least, most)}).map(lambda n: {allowed.step} * n)"
        tests = (each for each in find(self._tree, ast.Compare) if reading.name in names_in(each))
        if not (loops := self._loops_counted_by(reading)):
            is_position = any("len" in names_in(each) for each in tests)
            return "st.integers(0, 3)" if is_position else values.integers()
        least = self._fewest_rounds(values, allowed)
        inside = {callee(each) for each in self._graph.within(loops)}
        reads = any(reads_input(n) for n in self._graph.within(loops) if isinstance(n, ast.Call))
        if not (reads or "print" in inside or any(n for each in loops for n in distances_in(each))):
            promises = Promises(least=least, most=allowed.most and min(allowed.most, _MOST_ROUNDS))
            return values._replace(promises=promises).integers()
        # Each round is a line to type, or to read.
        tested = (n for loop in loops for n in find(loop, ast.Compare) if not reads)
        bounds = (*self._compared_with(reading), *(n for t in tested for n in self._numbers_in(t)))
        edges = [int(n) + 1 for n in bounds if 0 < n < (_FEW_LINES if reads else _MOST_LINES)]
        usual = max(_FEW_ROUNDS if reads else _FEW_LINES, least + 3, *edges)
        most = floor(min(allowed.most or usual, usual if reads else max(usual, _MOST_LINES)))
        return f"st.integers({least}, {max(least, most)})"

    def lengths(self, reading: Reading) -> str:
        """Of a row on the next line."""
        allowed = self._range(reading)
        least = ceil(max(allowed.least or 1, 1))
        most = floor(min(allowed.most or inf, least + _FEW_ROUNDS))
        return f"st.integers({least}, {max(least, most)})"

    def _fewest_rounds(self, values: Values, allowed: Range) -> int:
        """No round at all only if the code or the statement has a thought for that."""
        if values.constants.minds_sign:
            return -2
        if allowed.least is not None or allowed.is_positive:
            return ceil(max(allowed.least or 0, allowed.is_positive))
        is_meant = 0 in (*values.shown, *values.constants.compared)
        prose = re.sub(r"(?ms)```.*?```|^ {4}.*?$", "", self._statement.lower())
        return 0 if is_meant or not prose or re.search(_OF_NOTHING, prose) else 1

    def _loops_counted_by(self, reading: Reading) -> list[ast.AST]:
        ranges = (each for each in find(self._tree, ast.Call) if callee(each) == "range")
        counted = (n for n in ranges if reading.name in names_in(n) or _has_call_of(n, reading))
        loops = (self._graph.parents[each] for each in counted)
        return [self._graph.parents[n] if type(n) is ast.comprehension else n for n in loops]

    def _values(self, reading: Reading) -> Values:
        words = (word for each in reading.examples for word in re.split(r"[\s,;:]+", each))
        numbers = (each for each in words if re.fullmatch(r"-?\d{1,9}(\.\d{1,9})?", each, re.A))
        shown = [float(each) if "." in each else int(each) for each in numbers]
        own, allowed = sorted({*self._compared_with(reading)}), self._range(reading)
        stops = [n for n in own if n <= 0]  # as in "until the user types -1"
        shown = [each for each in shown if each not in stops]
        others = [each for each in self._constants.compared if type(each) is not str]
        is_wide = self._is_wide or not (reading.name and (own or shown))
        constants = self._constants._replace(
            compared=others if is_wide else own,
            minds_sign=self._minds_sign(reading),
            is_a_distance=any(map(reading.goes_into, distances_in(self._tree))),
        )
        least = allowed.least
        if least is None and (allowed.is_positive or allowed.most is not None):
            least = 0.25 if allowed.is_positive else min([0, *shown])
        # Where one example is negative, others may be as well.
        shown += [-10] if min(shown, default=0) < 0 and least is None else []
        return Values(constants, shown, promises=Promises(least=least, most=allowed.most))

    def _range(self, reading: Reading) -> Range:
        """Not a band that the code decides by, nor one that an example is outside of."""
        if self._is_asked_again(reading):
            return Range()
        words = (word for each in reading.examples for word in each.split())
        shown = [float(each) for each in words if re.fullmatch(r"-?\d+(\.\d+)?", each, re.A)]
        stops = [n for n in self._compared_with(reading, ast.Eq, ast.NotEq) if n <= 0]
        tests = (n for n in find(self._tree, ast.Compare) if isinstance(n.ops[0], ORDERINGS))
        limits = {n for each in tests for n in self._numbers_in(each) if abs(n) > 1}
        own = [each.range for each in self._stated if reading in each.owners]
        found = Range()
        for each in (*own, *(n.range for n in self._stated if not n.owners)):
            is_band = not limits.isdisjoint((each.least, each.most, each.most and each.most + 1))
            if not is_band and all(each.allows(n) for n in shown if n not in stops):
                joined = found.with_rest_of(each)
                found = joined if joined.most is None or joined.allows(joined.most) else found
        return found

    def _is_asked_again(self, reading: Reading) -> bool:
        """Until it is in range. Then the statement's range is not what may be typed."""
        loops = (n for n in find(self._tree, ast.While) if _has_call_of(n, reading))
        tests = (n for loop in loops for each in ways_out(loop) for n in find(each, ast.Compare))
        bounds = (n for n in tests if isinstance(n.ops[0], ORDERINGS) and self._numbers_in(n))
        return any(reading.name in names_in(each) for each in bounds)

    def _minds_sign(self, reading: Reading) -> bool:
        tests = (each for each in self._graph.source_of if isinstance(each, ast.Call | ast.Compare))
        own = (n for n in tests if asks_for_the_sign(n) or callee(n) == "abs")
        is_own = any(reading.is_held_by(side) for each in own for side in _sides(each))
        return self._constants.minds_sign and (is_own or not reading.name)

    def _compared_with(self, reading: Reading, *kinds: type[ast.cmpop]) -> Iterator[float]:
        """Or divided by, unless only some kinds of comparison are asked for."""
        for node in self._graph.source_of:
            is_test = isinstance(node, ast.Compare) and isinstance(node.ops[0], kinds or ast.cmpop)
            divides = isinstance(getattr(node, "op", None), ast.Mod | ast.FloorDiv)
            is_other = not kinds and (divides or callee(node) in ("divmod", "min", "max"))
            if (is_test or is_other) and any(map(reading.is_held_by, _sides(node))):
                yield from self._numbers_in(node)

    def _numbers_in(self, node: ast.AST) -> list[float]:
        """Also by way of a variable that only ever has constants."""
        parts = [node]
        for name in names_in(node):
            givers = [n for n in self._graph.source_of if _gives(n, name)]
            values = [
                getattr(each, "iter", None) or getattr(each, "value", each) for each in givers
            ]
            parts += values if len(values) == 1 and not names_in(values[0]) else []
        return [n for each in parts for n in constants_in(each) if type(n) is not str]

    def _is_number(self, reading: Reading) -> bool:
        calls = (n for n in find(self._tree, ast.Call) if names_in(n) & {"int", "float"})
        return any(reading.is_held_by(part) for each in calls for part in each.args)


def _sides(node: ast.AST) -> list[ast.AST]:
    return [each for each in ast.iter_child_nodes(node) if isinstance(each, ast.expr)]


def _gives(node: ast.AST, name: str) -> bool:
    targets = getattr(node, "targets", None) or [getattr(node, "target", None)]
    return any(each and name in names_in(each, ast.Store) for each in targets)


def _has_call_of(node: ast.AST, reading: Reading) -> bool:
    return any(each in reading.calls for each in find(node, ast.Call))
