"""How a call's time grew, drawn beside what was allowed."""

import math
from typing import NamedTuple

from grader.core.result import Timings

_LEFT, _RIGHT, _TOP, _BOTTOM = 58, 338, 12, 170
_SPAN = 16  # the sizes that decide


class Chart(NamedTuple):
    """In the units of the picture."""

    measured: list[tuple[float, float]]
    allowed: list[tuple[float, float]]
    sizes: list[tuple[float, str]]
    times: list[tuple[float, float, str]]  # a height, and what it stands for, with its unit
    ends: tuple[tuple[int, float, str], ...]  # the first and the last timing, to say in words


def chart(timings: Timings) -> Chart:
    """On plain scales from 0, on which a first-year student can tell a line from a curve."""
    largest = timings.points[-1][0]
    points = [each for each in timings.points if each[0] >= largest // _SPAN]
    points = points if points[1:] else list(timings.points[-2:])
    first, base = points[0]

    def allowed(size: float) -> float:
        logarithm = math.log(size + 1, first + 1) if "log" in timings.at_most else 1
        return float(base * (size / first) ** timings.exponent * logarithm)

    step = _round_up(max(allowed(largest), *(seconds for _, seconds in points)) / 4)

    def at(size: float, seconds: float) -> tuple[float, float]:
        x, y = (_RIGHT - _LEFT) * size / largest, (_BOTTOM - _TOP) * seconds / (4 * step)
        return round(_LEFT + x, 1), round(_BOTTOM - y, 1)

    between = (first + (largest - first) * part / 8 for part in range(9))
    unit, scale = _unit(4 * step)
    return Chart(
        measured=[at(*each) for each in points],
        allowed=[at(each, allowed(each)) for each in between],
        sizes=[(at(each, 0)[0], str(each)) for each in (0, largest // 2, largest)],
        times=[(at(0, part * step)[1], part * step * scale, unit) for part in range(5)],
        ends=tuple(
            (n, time * _unit(time)[1], _unit(time)[0]) for n, time in (points[0], points[-1])
        ),
    )


def _round_up(seconds: float) -> float:
    power = 10.0 ** math.floor(math.log10(seconds))
    return next(
        each * power for each in (1, 1.5, 2, 2.5, 3, 4, 5, 7.5, 10, 15) if each * power >= seconds
    )


def _unit(seconds: float) -> tuple[str, float]:
    return ("s", 1) if seconds >= 1 else ("ms", 1e3) if seconds >= 1e-3 else ("µs", 1e6)
