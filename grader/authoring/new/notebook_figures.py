"""What to ask of a figure: the solution's data, and of the rest only what the statement asks."""

import re

from grader.authoring.new.table_freedom import has_ties, speaks_of_order
from grader.core.expected import Tolerance, WantedCurve, WantedPlot
from grader.core.observation import Curve, Plot
from grader.values.plots import joined, shown_x
from grader.values.straight_lines import straight_line
from grader.values.table import series_of

_MOST_CURVES, _MOST_POINTS = 10, 200
_NOT_NEEDED = (
    r"(?i)[^.?!\n]*\b(no need|needs? no|(not|n't) (need|required?|have to)|optional|hoeft|optioneel"
    r"|niet (nodig|verplicht))\b[^.?!\n]*"
)


def wanted_plot(plot: Plot, statement: str) -> WantedPlot:
    statement, whole = re.sub(_NOT_NEEDED, "", statement), list(joined(plot.curves))
    parts = [each for each in plot.curves if each.kind not in {n.kind for n in whole}]
    drawn = (*whole, *parts)[:_MOST_CURVES]
    has_data = not all(map(_as_line, drawn))
    # Beside other data, a straight line is a fit or a guide, and its own points say nothing.
    curves = [(has_data and _as_line(each)) or _as_points(each) for each in drawn]
    has_categories = all(each.kind in ("bar", "barh", "box", "pie") and each.x for each in curves)
    is_quoted = re.search(rf"""["'`“*]{re.escape(plot.title)}["'`”*]""", statement)
    has_title = plot.title and re.search(r"(?i)tit(le|el)", statement)
    return WantedPlot(
        curves=tuple(curves),
        title=(plot.title if is_quoted else True) if has_title else None,
        xlabel=True if plot.xlabel and _asks_for_label("x", statement) else None,
        ylabel=True if plot.ylabel and _asks_for_label("y", statement) else None,
        legend=True if plot.legend and "legend" in statement.lower() else None,
        tolerance=_order_of(curves, statement) if has_categories else Tolerance(),
    )


def described(plot: WantedPlot) -> str:
    """For the teacher, since all of it is a guess at what the statement asks."""
    asked = []
    for curve in plot.curves:
        points = f" of exactly its {len(curve.y)} values" if curve.y else ", with any data"
        asked.append(f"a {curve.kind}{' with its slope' if curve.is_straight else points}")
    is_in_order = any(n.kind in ("bar", "barh") for n in plot.curves)
    asked += ["their order"] if is_in_order and not plot.tolerance.any_row_order else []
    asked += (n for n in ("title", "xlabel", "ylabel", "legend") if getattr(plot, n))
    return ", ".join(dict.fromkeys(asked))


def _as_points(curve: Curve) -> WantedCurve:
    if not 0 < len(curve.y) <= _MOST_POINTS:
        return WantedCurve(kind=curve.kind)
    x = None if None in shown_x(curve) else shown_x(curve)
    return WantedCurve(kind=curve.kind, x=x, y=curve.y)


def _as_line(curve: Curve) -> WantedCurve | None:
    if curve.kind != "line" or any(curve.ticks) or not (line := straight_line(curve)):
        return None
    slope, intercept = (float(f"{n:.10g}") for n in (line.slope, round(line.intercept, 12)))
    return WantedCurve(kind="line", slope=slope, intercept=intercept)


def _order_of(curves: list[WantedCurve], statement: str) -> Tolerance:
    if not speaks_of_order(statement):
        return Tolerance(any_row_order=True)
    return Tolerance(any_tie_order=any(has_ties(series_of(list(n.y or ()))) for n in curves))


def _asks_for_label(axis: str, statement: str) -> bool:
    """A sentence about labels means both axes, unless it names one."""
    for sentence in re.split(r"[.?!]\s", statement.lower()):
        named = re.findall(r"\b([xy])(?:label)?\b", sentence)
        if re.search(r"label|benoem", sentence) and axis in (named or axis):
            return True
    return False
