"""Tell whether a curve is a straight line, and which."""

from math import isclose, isfinite
from typing import Any, NamedTuple

from grader.core.expected import Tolerance
from grader.core.observation import Curve

_NOISE = 1e-6  # of the height: the points were worked out, perhaps as 32-bit floats


class StraightLine(NamedTuple):
    slope: float
    intercept: float
    width: float
    noise: float  # in y

    def has_slope(self, slope: float, tolerance: Tolerance) -> bool:
        return _is_close(slope, self.slope, tolerance, self.noise / self.width)

    def has_intercept(self, intercept: float, tolerance: Tolerance) -> bool:
        noise = max(self.noise, _NOISE * abs(self.intercept))
        return _is_close(intercept, self.intercept, tolerance, noise)


def straight_line(curve: Curve) -> StraightLine | None:
    pairs: list[tuple[Any, Any]] = list(zip(curve.x, curve.y, strict=False))
    if not all(type(n) is float or (type(n) is int and abs(n) < 1e300) for p in pairs for n in p):
        return None
    points = sorted(each for each in pairs if all(map(isfinite, each)))
    if not points or points[0][0] == points[-1][0]:
        return None
    (left, start), (right, end) = points[0], points[-1]
    slope, noise = (end - start) / (right - left), _NOISE * max(abs(start), abs(end))
    if all(abs(start + slope * (x - left) - y) <= noise for x, y in points):
        return StraightLine(slope, start - slope * left, right - left, noise)
    return None


def _is_close(wanted: float, drawn: float, tolerance: Tolerance, noise: float) -> bool:
    return isclose(wanted, drawn, **tolerance.margins) or abs(wanted - drawn) <= noise
