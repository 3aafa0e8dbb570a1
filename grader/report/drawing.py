"""What a turtle drew, as SVG of bounded size."""

import re
from collections.abc import Iterator, Sequence
from itertools import accumulate, groupby
from typing import NamedTuple

from markupsafe import Markup

from grader.core.observation import Shape
from grader.report.display import printable

_MARGIN = 10
_LEAST_SIDE = 100
_POINTS_A_SHAPE = 3  # what its markup costs


class Svg(NamedTuple):
    svg: Markup
    left_out: int  # shapes


def picture(shapes: Sequence[Shape], label: str, most_points: int) -> Svg:
    costs = accumulate(len(each.points) + len(each.text) + _POINTS_A_SHAPE for each in shapes)
    shown = [shape for shape, cost in zip(shapes, costs, strict=True) if cost <= most_points]
    corners = [corner for shape in shown for corner in _corners(shape)] or [(0.0, 0.0)]
    (left, width), (top, height) = (_range(values) for values in zip(*corners, strict=True))
    paper = next((_css(each.color) for each in shapes if each.kind == "background"), "white")
    svg = Markup(
        '<svg class="drawing" role="img" aria-label="{}" viewBox="{:g} {:g} {:g} {:g}" '
        'fill="none" stroke-linecap="round" stroke-linejoin="round" fill-rule="evenodd">'
        '<rect x="{:g}" y="{:g}" width="{:g}" height="{:g}" fill="{}"/>{}</svg>'
    )
    elements = Markup().join(_elements(shown, thinnest=max(width, height) / 500))
    edge = 4 * max(width, height)  # the picture's box may have another shape than the drawing
    sheet = left - edge, top - edge, width + 2 * edge, height + 2 * edge
    whole = svg.format(printable(label), left, top, width, height, *sheet, paper, elements)
    return Svg(whole, len(shapes) - len(shown))


def _corners(shape: Shape) -> Iterator[tuple[float, float]]:
    """On a screen, y runs down."""
    reach = abs(shape.size) * (1.5 if shape.text else 0.5)
    for x, y in shape.points:
        yield from (
            (x - reach, -y - reach),
            (x + reach + abs(shape.size) * len(shape.text), -y + reach),
        )


def _range(values: Sequence[float]) -> tuple[float, float]:
    size = max(max(values) - min(values) + 2 * _MARGIN, _LEAST_SIDE)
    return round((min(values) + max(values) - size) / 2, 1), round(size, 1)


def _elements(shapes: list[Shape], thinnest: float) -> Iterator[Markup]:
    for (kind, color, size), alike in groupby(shapes, lambda s: (s.kind, _css(s.color), s.size)):
        if kind == "line":
            path, end = [], None
            for shape in alike:
                if shape.points[0] != end:
                    path.append(f"M{_at(shape.points[0])}")
                path.append(_at(end := shape.points[-1]))
            line = Markup('<path d="{}" stroke="{}" stroke-width="{:g}"/>')
            yield line.format(" ".join(path), color, round(max(size, thinnest), 2))
        else:
            yield from (_solid(shape, color) for shape in alike if shape.points)


def _solid(shape: Shape, color: str) -> Markup:
    x, y = shape.points[0]
    if shape.kind == "fill":
        return Markup('<path d="M{}" fill="{}"/>').format(" ".join(map(_at, shape.points)), color)
    if shape.kind == "dot":
        dot = Markup('<circle cx="{:g}" cy="{:g}" r="{:g}" fill="{}"/>')
        return dot.format(x, -y, abs(shape.size) / 2, color)
    text = Markup('<text x="{:g}" y="{:g}" font-size="{:g}" fill="{}">{}</text>')
    return text.format(x, -y, abs(shape.size) * 4 / 3, color, printable(shape.text))


def _at(point: tuple[float, float]) -> str:
    return f"{round(point[0], 1):g},{round(-point[1], 1) + 0:g}"


def _css(color: str) -> str:
    """A browser does not know Tk's numbered shades."""
    if grey := re.fullmatch(r"gr[ae]y(\d{1,3})", color):
        return "#" + f"{min(round(int(grey[1]) * 2.55), 255):02x}" * 3
    return color if color.startswith("#") else color.rstrip("0123456789") or "none"
