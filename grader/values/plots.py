"""Hold the plots that were drawn against the one that is wanted."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import compress, zip_longest
from operator import itemgetter
from typing import Any, Literal, NamedTuple

from grader.core.expected import Matching, Tolerance, WantedCurve, WantedPlot
from grader.core.observation import Curve, Plot
from grader.values import matches
from grader.values.histograms import counts_these
from grader.values.periods import are_one_time
from grader.values.straight_lines import straight_line
from grader.values.table import Frame, Table
from grader.values.text import same_text

_OF_A_PIE = 1e-4  # as a tolerance: matplotlib has its shares as 32-bit floats

_Text = Literal["title", "xlabel", "ylabel", "legend", "label", "bars"]
_Series = Literal[
    "kind", "other-kind", "bins", "size", "names", "swapped", "data", "counted", "absent"
]
_Line = Literal["bent", "slope", "intercept"]


class PlotDifference(NamedTuple):
    about: _Text | _Series | _Line
    expected: Any  # for `data` a frame, with its tolerance
    actual: Any


def closest_plot(
    wanted: WantedPlot, plots: Sequence[Plot], how: Matching
) -> list[PlotDifference] | None:
    """How that one differs. None if nothing was drawn."""
    drawn = [list(_differences(wanted, each, how)) for each in reversed(plots) if each.curves]
    best = min(drawn, key=_distance, default=None)
    kinds = [each._replace(about="other-kind") for each in best or () if each.about == "kind"]
    of_the_kind = [each for each in drawn if all(n.about != "kind" for n in each)]
    # Either may be meant for this test, and the other for another.
    return [*kinds[:1], *min(of_the_kind, key=_distance)] if kinds and of_the_kind else best


def joined(curves: Sequence[Curve]) -> Iterator[Curve]:
    """A colour for each group makes a series of each, where the eye sees one."""
    for kind in ("scatter", "box", "bar", "barh"):
        parts = [each for each in curves if each.kind == kind and each.size]
        if not parts[1:] or any(len(each.y) != each.size for each in parts):
            continue
        points = [point for each in parts for point in zip_longest(each.x, each.y, each.ticks)]
        if kind == "scatter" or all(each.size == 1 for each in parts):
            with suppress(TypeError):
                points.sort(key=itemgetter(0))
            x, y, ticks = zip(*points, strict=True)
            yield Curve(kind=kind, x=x, y=y, ticks=ticks, size=len(points))


def shown_x(curve: Curve) -> tuple[object, ...]:
    """The words on the axis, if it has any."""
    has_words = len(curve.ticks) == len(curve.x) and any(curve.ticks)
    return curve.ticks if has_words and not any(type(n) is str for n in curve.x) else curve.x


def _distance(differences: list[PlotDifference]) -> int:
    """The data tell best which plot was meant."""
    weights = {"bins": 3, "size": 4, "data": 3, "bent": 3, "counted": 3, "absent": 4, "kind": 2}
    return sum(weights.get(each.about, 1) for each in differences)


def _differences(wanted: WantedPlot, plot: Plot, how: Matching) -> Iterator[PlotDifference]:
    free = [*joined(plot.curves), *plot.curves]
    for curve in wanted.curves:
        found = [list(_of_curve(curve, each, wanted.tolerance, how)) for each in free]
        best = min(found, key=_distance, default=[PlotDifference("absent", curve.kind, None)])
        if not best:
            del free[found.index(best)]
        yield from best
    if wanted.bars and plot.bars != wanted.bars:
        yield PlotDifference("bars", wanted.bars, plot.bars)
    texts: tuple[Any, ...] = ("title", "xlabel", "ylabel")
    for about in texts:
        expected, actual = getattr(wanted, about), getattr(plot, about).strip()
        if expected is not None and not (
            actual if expected is True else same_text(expected, actual, how)
        ):
            yield PlotDifference(about, expected, actual)
    if isinstance(wanted.legend, tuple):
        ours, theirs = ("\n".join(each) for each in (wanted.legend, plot.legend))
        if not same_text(ours, theirs, replace(how, any_line_order=True)):
            yield PlotDifference("legend", ", ".join(wanted.legend), ", ".join(plot.legend))
    elif wanted.legend and not plot.legend:
        yield PlotDifference("legend", True, "")


def _of_curve(
    wanted: WantedCurve, curve: Curve, tolerance: Tolerance, how: Matching
) -> Iterator[PlotDifference]:
    if wanted.kind not in (None, curve.kind):
        yield PlotDifference("kind", wanted.kind, curve.kind)
    if wanted.label is not None and not same_text(wanted.label, curve.label, how):
        yield PlotDifference("label", wanted.label, curve.label)
    if wanted.is_straight:
        yield from _of_line(wanted, curve, tolerance)
    if wanted.values and not counts_these(curve, wanted.values):
        yield PlotDifference("counted", len(wanted.values), None)
    if wanted.x is None and wanted.y is None:
        return
    edges = curve.kind == "histogram"
    if curve.kind == "scatter" and wanted.x and wanted.y and len(curve.y) == curve.size:
        wanted, curve = _visible_part(wanted, curve)
    size = len(wanted.y) if wanted.y is not None else len(wanted.x or ()) - edges
    if size != curve.size or len(curve.y) != size or len(curve.x) != size + edges:
        yield PlotDifference("bins" if edges else "size", size, curve.size)
        return
    # Where a point stands does not depend on when it was drawn, nor on its being 1 or 1.0.
    is_unordered = tolerance.any_row_order or curve.kind == "scatter"
    tolerance = replace(tolerance, any_number_type=True, any_row_order=is_unordered)
    expected_y = wanted.y
    if curve.kind == "pie" and expected_y:
        expected_y = _as_shares(expected_y)
        tolerance = replace(tolerance, relative=max(tolerance.relative, _OF_A_PIE))
    expected = _frame(wanted.x and tuple(map(_as_written, wanted.x)), expected_y)
    candidates = [
        _frame(None if wanted.x is None else x, None if wanted.y is None else curve.y)
        for x in _readings(curve, expected.columns[0])
    ]
    if any(matches(expected, each, tolerance) for each in candidates):
        return
    has_both = wanted.x is not None and wanted.y is not None and not edges
    has_names = has_both and str in map(type, wanted.x or ())
    if has_names and matches(_frame(None, expected_y), _frame(None, curve.y), tolerance):
        ours, theirs = (", ".join(map(str, n)) for n in (wanted.x or (), shown_x(curve)))
        if sorted(ours.split(", ")) != sorted(theirs.split(", ")):
            yield PlotDifference("names", ours, theirs if theirs.strip(", ") else "")
            return
    is_swapped = has_both and matches(expected, _frame(curve.y, curve.x), tolerance)
    yield PlotDifference("swapped" if is_swapped else "data", (expected, tolerance), candidates[0])


def _visible_part(wanted: WantedCurve, curve: Curve) -> tuple[WantedCurve, Curve]:
    """A point with a missing value is not drawn, and only some ways of drawing keep it."""
    ours, theirs = (
        [all(n is not None and n == n for n in point) for point in zip(x, y, strict=False)]
        for x, y in ((wanted.x or (), wanted.y or ()), (curve.x, curve.y))
    )
    x, y = (tuple(compress(each, theirs)) for each in (curve.x, curve.y))
    wanted_x, wanted_y = (tuple(compress(each or (), ours)) for each in (wanted.x, wanted.y))
    shown = replace(curve, x=x, y=y, ticks=tuple(compress(curve.ticks, theirs)), size=len(y))
    return replace(wanted, x=wanted_x, y=wanted_y), shown


def _of_line(wanted: WantedCurve, curve: Curve, tolerance: Tolerance) -> Iterator[PlotDifference]:
    if not (line := straight_line(curve)):
        yield PlotDifference("bent", None, None)
        return
    if wanted.slope is not None and not line.has_slope(wanted.slope, tolerance):
        yield PlotDifference("slope", f"{wanted.slope:.7g}", f"{line.slope:.7g}")
    if wanted.intercept is not None and not line.has_intercept(wanted.intercept, tolerance):
        yield PlotDifference("intercept", f"{wanted.intercept:.7g}", f"{line.intercept:.7g}")


def _readings(curve: Curve, wanted: list[Any]) -> Iterator[tuple[object, ...]]:
    """A position may be meant as the word that it has on the axis, or as its number."""
    if len(curve.ticks) == len(curve.x) == len(wanted) and any(curve.ticks):
        # A long axis has a word for only some of its positions.
        yield tuple(
            n if tick is None else _as_written(tick)
            for tick, n in zip(curve.ticks, wanted, strict=True)
        )
    yield tuple(map(_as_written, curve.x))
    if len(shown := shown_x(curve)) == len(wanted) and all(map(are_one_time, shown, wanted)):
        yield tuple(wanted)


def _as_written(value: object) -> object:
    """A year is the same label as a number and as text, and so is a date."""
    if value is None or isinstance(value, int | float):
        return value
    text = str(value).removesuffix(" 00:00:00")
    with suppress(ValueError):
        if text[-1:].isdigit():
            return float(text)
    return text


def _as_shares(values: tuple[Any, ...]) -> tuple[object, ...]:
    with suppress(TypeError, ZeroDivisionError):
        return tuple(each / total for total in [sum(values)] for each in values)
    return values


def _frame(x: Sequence[object] | None, y: Sequence[object] | None) -> Table:
    """A histogram has an edge more than it has counts."""
    given = {name: list(each) for name, each in (("x", x), ("y", y)) if each is not None}
    rows = max(map(len, given.values()))
    columns = [each + [None] * (rows - len(each)) for each in given.values()]
    return Frame((rows, len(given)), columns, list(given))
