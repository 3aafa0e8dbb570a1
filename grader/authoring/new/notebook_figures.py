"""What to ask of a figure: the solution's data, and of the rest only what the statement asks."""

import re
from collections import Counter
from types import MappingProxyType
from typing import Any

from grader.authoring.new.table_freedom import is_sorted, speaks_of_order
from grader.core.expected import Tolerance, WantedCurve, WantedPlot
from grader.core.observation import Curve, Plot
from grader.values.histograms import counts_these
from grader.values.plots import joined, shown_x
from grader.values.straight_lines import straight_line

_MOST_CURVES, _MOST_POINTS = 10, 200
_NOT_NEEDED = (
    r"(?i)[^.?!\n]*\b(no need|needs? no|(not|n't) (need|required?|have to)|optional|hoeft|optioneel"
    r"|niet (nodig|verplicht))\b[^.?!\n]*"
)
_OF_BINS = r"(?i)\b(bins?|buckets?|bars|intervals?|densit|normali|klasse|bakje|staven|dichtheid)"
_LAYOUTS = MappingProxyType(
    {
        "grouped": r"(?i)grouped|clustered|side.by.side|next to each|naast elkaar|gegroepeerd",
        "stacked": r"(?i)stack|on top of each|stapel|op elkaar",
    }
)


def wanted_plot(plot: Plot, statement: str) -> WantedPlot:
    statement, whole = re.sub(_NOT_NEEDED, "", statement), list(joined(plot.curves))
    parts = [each for each in plot.curves if each.kind not in {n.kind for n in whole}]
    drawn = (*whole, *parts)[:_MOST_CURVES]
    has_data = not all(map(_as_line, drawn))
    # Beside other data, a straight line is a fit or a guide, and its own points say nothing.
    curves = [
        (has_data and _as_line(each)) or _in_any_bins(each, statement) or _as_points(each)
        for each in drawn
    ]
    is_laid_out = re.search(_LAYOUTS.get(plot.bars, "(?!)"), statement)
    has_categories = all(each.kind in ("bar", "barh", "box", "pie") and each.x for each in curves)
    is_quoted = re.search(rf"""["'`“*]{re.escape(plot.title)}["'`”*]""", statement)
    has_title = plot.title and re.search(r"(?i)tit(le|el)", statement)
    return WantedPlot(
        curves=tuple(curves),
        title=(plot.title if is_quoted else True) if has_title else None,
        xlabel=True if plot.xlabel and _asks_for_label("x", statement) else None,
        ylabel=True if plot.ylabel and _asks_for_label("y", statement) else None,
        legend=True if plot.legend and "legend" in statement.lower() else None,
        bars=plot.bars if is_laid_out else None,
        tolerance=_order_of(curves, statement) if has_categories else Tolerance(),
    )


def described(plot: WantedPlot) -> str:
    """For the teacher, since all of it is a guess at what the statement asks."""
    asked = [f"a {each.kind}{_detail(each)}" for each in plot.curves]
    asked = [f"{n} ({count} times)" if count > 1 else n for n, count in Counter(asked).items()]
    asked += [f"{plot.bars} bars"] if plot.bars else []
    is_in_order = any(n.kind in ("bar", "barh") for n in plot.curves)
    asked += ["their order"] if is_in_order and not plot.tolerance.any_row_order else []
    asked += (n for n in ("title", "xlabel", "ylabel", "legend") if getattr(plot, n))
    return ", ".join(asked)


def _detail(curve: WantedCurve) -> str:
    if curve.has_free_points:
        return " with its slope" if curve.is_straight else " of its values, in any bins"
    what = "bins" if curve.kind == "histogram" else "values"
    return f" of exactly its {len(curve.y)} {what}" if curve.y else ", with any data"


def _as_points(curve: Curve) -> WantedCurve:
    if not 0 < len(curve.y) <= _MOST_POINTS:
        return WantedCurve(kind=curve.kind)
    x = None if None in shown_x(curve) else shown_x(curve)
    return WantedCurve(kind=curve.kind, x=x, y=curve.y)


def _in_any_bins(curve: Curve, statement: str) -> WantedCurve | None:
    values: Any = tuple(each for each in curve.values if each is not None)
    is_numeric = values and all(type(each) in (int, float) for each in values)
    if is_numeric and counts_these(curve, values) and not re.search(_OF_BINS, statement):
        return WantedCurve(kind="histogram", values=values)
    return None


def _as_line(curve: Curve) -> WantedCurve | None:
    if curve.kind != "line" or any(curve.ticks) or not (line := straight_line(curve)):
        return None
    slope, intercept = (float(f"{n:.10g}") for n in (line.slope, round(line.intercept, 12)))
    return WantedCurve(kind="line", slope=slope, intercept=intercept)


def _order_of(curves: list[WantedCurve], statement: str) -> Tolerance:
    if not speaks_of_order(statement):
        return Tolerance(any_row_order=True)
    heights = curves[0].y or ()
    has_ties = not curves[1:] and is_sorted(heights) and len(set(heights)) < len(heights)
    return Tolerance(sorted_by=("y",) if has_ties else ())


def _asks_for_label(axis: str, statement: str) -> bool:
    """A sentence about labels means both axes, unless it names one."""
    for sentence in re.split(r"[.?!]\s", statement.lower()):
        named = re.findall(r"\b([xy])(?:label)?\b", sentence)
        if re.search(
            r"label|benoem|\bunits?\b.*\bax[ie]s|eenhe.*\bas(sen)?\b", sentence
        ) and axis in (named or axis):
            return True
    return False
