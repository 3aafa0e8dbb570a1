"""Looks for input on which both sides of a comparison are equal. This file is run in the sandbox.

The code that it gets calls `__side__` on each side of those comparisons, and `__term__` on each
number that it calculates with. An input is a function's arguments, or the lines of a program.
"""

import sys
from collections.abc import Iterator
from contextlib import suppress
from math import gcd, inf
from typing import Any, NamedTuple

Given = tuple[Any, ...]
Edge = tuple[int, int]  # a comparison, and which of its signs

_STEPS_IN_ALL, _STEPS_OF_A_RUN = 1_000_000, 5000
_MOST_STARTS, _MOST_VALUES = 80, 6
_A_HAIR = 1e-9


class _TooLong(BaseException):
    pass


class _Run(NamedTuple):
    gaps: dict[Edge, float]  # how far the sides were apart, where they came nearest
    sources: list[object]  # of each value: the call that read it, or its position


class Harness:
    def __init__(self, code: str, function: str) -> None:
        """Without a function, the code is a program."""
        self._code, self._function = compile(code, "<reference>", "exec"), function
        self._steps = self._last_step = 0
        self._gaps: dict[Edge, float] = {}
        self._left: Any = None
        self._is_exact = True

    def edges(self, inputs: list[Given]) -> tuple[list[Given], bool]:
        """Inputs on each edge and beside it. And whether some edge was never crossed."""
        runs = {each: run for each in inputs if (run := self._run(each))}
        values: dict[object, set[Any]] = {}
        for given, run in runs.items():
            for source, value in zip(run.sources, given, strict=True):
                values.setdefault(source, set()).add(value)
        grids = {source: _grid_of(each) for source, each in values.items()}
        found, is_one_sided = list[Given](), not runs
        for edge in sorted({edge for run in runs.values() for edge in run.gaps}):
            starts = [each for each, run in runs.items() if edge in run.gaps][:_MOST_STARTS]
            nearest: dict[int, tuple[float, Given]] = {}
            for start in starts:
                for gap, given in self._around(edge, start, runs[start], grids):
                    if abs(gap) < nearest.get(side := _sign(gap), (inf,))[0]:
                        nearest[side] = abs(gap), given
                if len(nearest) == 3:  # below it, on it and above it
                    break
            found += (given for _, given in nearest.values())
            is_one_sided |= not (-1 in nearest and 1 in nearest)
        return list(dict.fromkeys(found)), is_one_sided

    def _around(
        self, edge: Edge, start: Given, first: _Run, grids: dict[object, range]
    ) -> Iterator[tuple[float, Given]]:
        """Changes one value at a time, by halving the way to where the outcome turns."""
        yield first.gaps[edge], start
        for at, source in enumerate(first.sources[:_MOST_VALUES]):
            grid = grids[source] if _is_number(start[at]) else range(0)
            for far in (grid[0] - grid.step, grid[-1] + grid.step) if grid else ():
                near = round(4 * start[at]) // grid.step * grid.step
                while abs(far - near) > grid.step:
                    middle = near + (far - near) // grid.step // 2 * grid.step
                    value = middle / 4 if grid.step % 4 else middle // 4
                    run = self._run(given := (*start[:at], value, *start[at + 1 :]))
                    gap = run.gaps.get(edge) if run and middle in grid else None
                    yield from () if gap is None else [(gap, given)]
                    is_alike = gap is not None and _sign(gap) == _sign(first.gaps[edge])
                    near, far = (middle, far) if is_alike else (near, middle)

    def _run(self, given: Given) -> _Run | None:
        """None if it crashes, takes long, or does not read just these lines."""
        sources: list[object] = []

        def read(prompt: object = "") -> str:
            caller = sys._getframe(1)
            sources.append((caller.f_lineno, caller.f_lasti))
            return str(given[len(sources) - 1])

        self._gaps, self._is_exact = {}, True
        self._last_step = min(self._steps + _STEPS_OF_A_RUN, _STEPS_IN_ALL)
        names: dict[str, Any] = {"input": read, "print": lambda *_, **__: None}
        names |= {"__side__": self._side, "__term__": self._term}
        try:
            with suppress(SystemExit):
                exec(self._code, names := {**names, "__name__": self._function or "__main__"})
            if self._function:
                self._gaps, self._is_exact, sources = {}, True, [*range(len(given))]
                names[self._function](*given)
        except (Exception, _TooLong):
            return None
        return _Run(self._gaps, sources) if len(sources) == len(given) else None

    def _side(self, comparison: int, position: int, value: Any) -> Any:
        self._take_a_step()
        if position and _is_number(value) and _is_number(self._left):
            gap, edge = self._left - value, (comparison, position)
            # Where a float was rounded on the way, right solutions may end up on either side.
            is_clear = abs(gap) > _A_HAIR or (self._is_exact and not gap)
            if is_clear and abs(gap) < abs(self._gaps.get(edge, inf)):
                self._gaps[edge] = gap
        self._left = value
        return value

    def _term(self, operation: int, value: Any) -> Any:
        self._take_a_step()
        self._is_exact &= type(value) is not float or (value * 4096).is_integer()
        return value

    def _take_a_step(self) -> None:
        self._steps += 1
        if self._steps > self._last_step:
            raise _TooLong


def _grid_of(values: set[Any]) -> range:
    """The numbers from the least to the largest that were drawn, in quarters."""
    quarters = sorted({round(4 * n) for n in values if _is_number(n) and not 4 * n % 1})
    step = gcd(*quarters) if all(type(each) is not float for each in values) else 1
    return range(quarters[0], quarters[-1] + 1, step) if quarters[1:] else range(0)


def _is_number(value: object) -> bool:
    return type(value) in (int, float)


def _sign(gap: float) -> int:
    return (gap > 0) - (gap < 0)
