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
        "dot": "There should be a dot at ({x}, {y}).",
    },
    "nl": {
        "empty": "Er wordt niets getekend.",
        "missing": "De tekening moet door ({x}, {y}) gaan, en de jouwe doet dat niet.",
        "extra": "Je tekening gaat door ({x}, {y}), waar niets hoort te staan.",
        "dot": "Op ({x}, {y}) moet een stip staan.",
    },
}


def same_drawing(
    shapes: list[dict[str, Any]], paths: list[list[Point]], language: str = "en"
) -> bool | str:
    """Each path is the corners of one stroke, or a single point for a dot."""
    drawn = [each["points"] for each in shapes if each["kind"] in ("line", "dot")]
    if not drawn:
        return _WORDS[language]["empty"]
    if MAY_BE_MOVED:
        (x1, y1), (x2, y2) = _corner_of(paths), _corner_of(drawn)
        moved = [[(x + x1 - x2, y + y1 - y2) for x, y in path] for path in drawn]
        if not _faults(paths, moved):
            return True
    corners = {(round(x), round(y)) for path in (*paths, *drawn) for x, y in path}
    for fault, pixels in _faults(paths, drawn).items():
        x, y = next((each for each in pixels if each in corners), pixels[0])
        return _WORDS[language][fault].format(x=x, y=y)
    return True


def _faults(ours: list[list[Point]], theirs: list[list[Point]]) -> dict[str, list[Pixel]]:
    dots = [_ink([path for path in each if not path[1:]]) for each in (ours, theirs)]
    wanted, got = _ink(ours), _ink(theirs)
    found = {"missing": _apart(wanted, got), "extra": _apart(got, wanted), "dot": _apart(*dots)}
    return {fault: pixels for fault, pixels in found.items() if pixels}


def _corner_of(paths: list[list[Point]]) -> Point:
    points = [point for path in paths for point in path]
    return min(x for x, _ in points), min(y for _, y in points)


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
