"""A turtle's position."""

import math
from typing import Any


class Vec2D(tuple[float, float]):
    __module__ = "turtle"  # as an error message names it

    def __new__(cls, x: float, y: float) -> "Vec2D":
        return super().__new__(cls, (x, y))

    def __getnewargs__(self) -> tuple[float, float]:
        return self[0], self[1]

    def __add__(self, other: Any) -> "Vec2D":
        return Vec2D(self[0] + other[0], self[1] + other[1])

    def __sub__(self, other: Any) -> "Vec2D":
        return self + (-other[0], -other[1])  # noqa: RUF005

    def __mul__(self, other: Any) -> Any:
        if isinstance(other, Vec2D):
            return self[0] * other[0] + self[1] * other[1]
        return Vec2D(other * self[0], other * self[1])

    __rmul__ = __mul__

    def __neg__(self) -> Any:
        return self * -1

    def __abs__(self) -> float:
        return math.hypot(*self)

    def __repr__(self) -> str:
        return f"({self[0]:.2f},{self[1]:.2f})"

    def rotate(self, angle: float) -> "Vec2D":
        (x, y), turn = self, math.radians(angle)
        cos, sin = math.cos(turn), math.sin(turn)
        return Vec2D(x * cos - y * sin, y * cos + x * sin)
