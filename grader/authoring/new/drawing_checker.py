"""Compares a turtle drawing with that of the teacher's solution.

What counts is where the ink is: not the order, the colours, the fills or the width of the pen.
"""

import math
from collections.abc import Iterator
from itertools import pairwise, product
from typing import Any

MAY_BE_MOVED = True  # the whole drawing may be in another place
MARGIN = 1  # a line may be about this many pixels off

Point = tuple[float, float]
Pixel = tuple[int, int]

_WORDS = {
    "en": {
        "empty": "Nothing is drawn.",
        "missing": "The drawing should go through ({x}, {y}), and yours does not.",
        "extra": "Your drawing goes through ({x}, {y}), where nothing should be.",
    },
    "nl": {
        "empty": "Er wordt niets getekend.",
        "missing": "De tekening moet door ({x}, {y}) gaan, en de jouwe doet dat niet.",
        "extra": "Je tekening gaat door ({x}, {y}), waar niets hoort te staan.",
    },
}


def same_drawing(
    shapes: list[dict[str, Any]], paths: list[list[Point]], language: str = "en"
) -> bool | str:
    """Each path is the corners of one stroke, or a single point for a dot."""
    drawn = [each["points"] for each in shapes if each["kind"] in ("line", "dot")]
    ours, theirs = _ink(paths), _ink(drawn)
    if not theirs:
        return _WORDS[language]["empty"]
    if MAY_BE_MOVED:
        shift = [min(n[at] for n in ours) - min(n[at] for n in theirs) for at in (0, 1)]
        moved = [(x + shift[0], y + shift[1]) for x, y in theirs]
        if not (_apart(ours, moved) or _apart(moved, ours)):
            return True
    for fault, stray in ("missing", _apart(ours, theirs)), ("extra", _apart(theirs, ours)):
        if stray:
            corners = {(round(x), round(y)) for path in (*paths, *drawn) for x, y in path}
            x, y = next((each for each in stray if each in corners), stray[0])
            return _WORDS[language][fault].format(x=x, y=y)
    return True


def _ink(paths: list[list[Point]]) -> list[Pixel]:
    """In the order in which it is drawn."""
    return list(dict.fromkeys((round(x), round(y)) for path in paths for x, y in _along(path)))


def _along(path: list[Point]) -> Iterator[Point]:
    yield path[0]
    for (x1, y1), (x2, y2) in pairwise(path):
        steps = min(math.ceil(math.dist((x1, y1), (x2, y2))), 3000)
        for step in range(1, steps + 1):
            yield x1 + (x2 - x1) * step / steps, y1 + (y2 - y1) * step / steps


def _apart(pixels: list[Pixel], others: list[Pixel]) -> list[Pixel]:
    """Those with none of the others near."""
    inked, near = set(others), list(product(range(-MARGIN, MARGIN + 1), repeat=2))
    return [(x, y) for x, y in pixels if not any((x + a, y + b) in inked for a, b in near)]
