"""Read from a pair of axes what it shows, however it was drawn: by pyplot, pandas or seaborn."""

import sys
from bisect import bisect
from collections.abc import Callable, Iterator
from functools import wraps
from typing import Any, NamedTuple
from warnings import catch_warnings, simplefilter

from grader.values.kinds.opaque import class_name
from grader.values.kinds.tables import cells_of
from grader.values.original_builtins import ORIGINAL_BUILTINS

__builtins__ = ORIGINAL_BUILTINS

KEPT = 10_000  # points of each series, in a figure that is cleared
_MOST_CURVES = 50
_MOST_VALUES = 2000  # behind a histogram; only `grader new` needs them
_LONGEST_TEXT = 300

Curve = tuple[
    str, str, list[Any], list[Any], list[Any], int, list[Any]
]  # as the record of that name
Plot = tuple[tuple[str, str, str, list[str], str], list[Curve]]


class _Drawn(NamedTuple):
    kind: str
    label: Any
    x: Any
    y: Any
    along: Any = None  # the axis, and the place of each x on it
    values: Any = ()


def note_kinds(axes_class: Any) -> None:
    """The shapes alone don't tell a histogram from bars, or a box plot from lines."""

    def noting(name: str, summary: Callable[[Any, Any, Any, Any], list[_Drawn]]) -> None:
        draw = getattr(axes_class, name)

        @wraps(draw)
        def method(axes: Any, *arguments: Any, **options: Any) -> Any:
            before = _parts_of(axes)
            result = draw(axes, *arguments, **options)
            parts = _parts_of(axes) - before
            noted = vars(axes).setdefault("_noted", [])
            noted.append((parts, lambda: summary(axes, result, arguments, options)))
            return result

        setattr(axes_class, name, method)

    noting("hist", _histograms)
    noting("bxp", _boxes)


def title_of(axes: Any, figure: Any) -> str:
    titles = (axes.get_title(side) for side in ("center", "left", "right"))
    return _text(next(filter(None, titles), "") or _said(figure, "_suptitle"))


def _parts_of(axes: Any) -> set[Any]:
    """All that is on them. A container is a tuple, so it is known by its id."""
    return {*axes.get_children(), *map(id, axes.containers)}


def plots_of(axes: Any, figure: Any, most_points: int, earlier: set[Any]) -> Iterator[Plot]:
    """Without the artists that are in `earlier`."""
    if axes.get_label() == "<colorbar>":
        return
    legend = next(filter(None, (axes.get_legend(), *figure.legends)), None)
    xlabel = _text(axes.get_xlabel() or _said(figure, "_supxlabel"))
    ylabel = _text(axes.get_ylabel() or _said(figure, "_supylabel"))
    entries = [_text(each.get_text()) for each in legend.get_texts()] if legend else []
    drawn = (each for _, each in zip(range(_MOST_CURVES), _drawn(axes, earlier), strict=False))
    curves = [_curve(each, most_points) for each in drawn]
    yield (title_of(axes, figure), xlabel, ylabel, entries[:_MOST_CURVES], _layout(axes)), curves


def _drawn(axes: Any, earlier: set[Any]) -> Iterator[_Drawn]:
    present, taken = set(axes.get_children()) - earlier, set(earlier)
    for parts, summary in vars(axes).get("_noted", ()):
        if not present.isdisjoint(parts):  # or the axes were cleared since
            taken |= parts
            yield from summary()
    containers = (each for each in axes.containers if earlier.isdisjoint(each.get_children()))
    yield from _bars(axes, [each for each in containers if id(each) not in taken])
    for line in axes.lines:
        if line not in taken and class_name(type(line)).endswith("AxLine"):  # it has no end
            x, y = (line.get_transform() - axes.transData).transform(line.get_xydata()).T
            yield _Drawn("line", _label(axes, line, line.get_label()), x, y)
        # A level across the whole plot has no data, nor has a line that is only for the legend.
        elif line not in taken and line.get_transform() == axes.transData and len(line.get_xdata()):
            kind = "scatter" if line.get_linestyle() == "None" else "line"
            x, y = line.get_xydata().T
            yield _Drawn(
                kind, _label(axes, line, line.get_label()), line.get_xdata(), y, (axes.xaxis, x)
            )
    for each in (n for n in axes.collections if n in present):
        if (name := class_name(type(each))) == "PathCollection":
            x, y = _visible(each.get_offsets()).T
            yield _Drawn("scatter", _label(axes, each, each.get_label()), x, y, (axes.xaxis, x))
        elif name == "QuadMesh" or name.endswith("PolyCollection"):
            yield _Drawn("image" if name == "QuadMesh" else "area", each.get_label(), [], [])
    for each in (n for n in axes.patches if n in present and class_name(type(n)) == "StepPatch"):
        heights, edges, _ = each.get_data()
        yield _Drawn("histogram", _label(axes, each, each.get_label()), edges, heights)
    if wedges := [n for n in axes.patches if n in present and class_name(type(n)) == "Wedge"]:
        shares = [(each.theta2 - each.theta1) / 360 for each in wedges]
        yield _Drawn("pie", "", [_label(axes, n, n.get_label()) for n in wedges], shares)
    yield from (_Drawn("image", "", [], []) for each in axes.images if each in present)


def _visible(points: Any) -> Any:
    """seaborn leaves out a point with a missing value, where pyplot keeps it and draws nothing."""
    masked = sys.modules["numpy.ma"]
    return masked.compress_rows(masked.masked_invalid(points))


def _bars(axes: Any, containers: list[Any]) -> Iterator[_Drawn]:
    groups = [each for each in containers if class_name(type(each)) == "BarContainer" and len(each)]
    for group in groups:
        is_lying = group.orientation == "horizontal"
        boxes = [(n.get_x(), n.get_width(), n.get_y(), n.get_height()) for n in group]
        spans = [(box[2], box[3], box[1]) if is_lying else (*box[:2], box[3]) for box in boxes]
        axis, label = (
            axes.yaxis if is_lying else axes.xaxis,
            _label(axes, group[0], group.get_label()),
        )
        middles, sizes = [at + width / 2 for at, width, _ in spans], [size for *_, size in spans]
        ends = [at + width for at, width, _ in spans]
        gaps = (abs(end - span[0]) for end, span in zip(ends, spans[1:], strict=False))
        touch = len(spans) > 1 and max(gaps) <= 1e-6 * abs(spans[0][1])
        if touch and not any(_ticks(axis, middles)):  # as seaborn draws one
            yield _Drawn("histogram", label, [spans[0][0], *ends], sizes)
        yield _Drawn("barh" if is_lying else "bar", label, middles, sizes, (axis, middles))


def _layout(axes: Any) -> str:
    """How the bars of the second series stand to those of the first."""
    groups = [n for n in axes.containers if class_name(type(n)) == "BarContainer" and len(n)]
    if len(groups) < 2:
        return ""
    across = int(groups[0].orientation == "horizontal")
    first, *others = ([bar.get_bbox().get_points().T for bar in each[:100]] for each in groups)
    if not any(_overlap(one[across], other[across]) for one in first for other in others[0]):
        return "grouped"
    rises = any(bar[1 - across][0] for each in (first, *others) for bar in each)
    return "stacked" if rises else "overlapping"


def _overlap(one: Any, other: Any) -> bool:
    """For the most part: grouped bars may well cover each other a little."""
    shared = min(max(one), max(other)) - max(min(one), min(other))
    return bool(shared > 0.75 * min(abs(one[1] - one[0]), abs(other[1] - other[0])))


def _histograms(axes: Any, result: Any, arguments: Any, options: Any) -> list[_Drawn]:
    counts, edges, _ = result
    rows, labels = sys.modules["numpy"].atleast_2d(counts), options.get("label")
    labels = [labels] if isinstance(labels, str) else [] if labels is None else list(labels)
    labels += [""] * len(rows)
    given = sys.modules["numpy"].ravel(arguments[0]) if arguments and len(rows) == 1 else ()
    named = zip(labels, rows, strict=False)
    return [_Drawn("histogram", label, edges, row, values=given) for label, row in named]


def _boxes(axes: Any, result: Any, arguments: Any, options: Any) -> list[_Drawn]:
    medians = [each["med"] for each in (arguments[0] if arguments else options["bxpstats"])]
    is_lying = options.get("vert") is False or options.get("orientation") == "horizontal"
    places = [each.get_xydata()[:, int(is_lying)].mean() for each in result["medians"]]
    return [_Drawn("box", "", places, medians, (axes.yaxis if is_lying else axes.xaxis, places))]


def _label(axes: Any, shape: Any, own: Any) -> Any:
    """The one that the legend gives to its colour, since that is what a reader sees."""
    if not (legend := axes.get_legend()):
        return own
    has_own = own and not str(own).startswith("_")
    entries = zip(getattr(legend, "legend_handles", ()), legend.get_texts(), strict=False)
    alike = (each for each in entries if not has_own or type(each[0]) is type(shape))
    named = [text.get_text() for sample, text in alike if _colour(sample) == _colour(shape)]
    return named[0] if len(named) == 1 else own


def _colour(shape: Any) -> object:
    colour = getattr(shape, "get_facecolor", None) or getattr(shape, "get_color", lambda: "none")
    return sys.modules["matplotlib.colors"].to_rgba_array(colour())[:, :3].tolist()


def _curve(drawn: _Drawn, most_points: int) -> Curve:
    kind, label, x, y, along, values = drawn
    label = "" if str(label).startswith("_") else _text(label or "")
    if len(y) > most_points:
        return kind, label, [], [], [], len(y), []
    given = _points(values) if 0 < len(values) <= min(most_points, _MOST_VALUES) else []
    return kind, label, _points(x), _points(y), _ticks(*along) if along else [], len(y), given


def _points(values: Any) -> list[Any]:
    numpy = sys.modules["numpy"]
    cells = cells_of(values if hasattr(values, "dtype") else numpy.asarray(values))
    cells = [each.item() if isinstance(each, numpy.generic) else each for each in cells]
    return [
        each if type(each) in (int, float, type(None)) else _date_or_text(each) for each in cells
    ]


def _ticks(axis: Any, places: Any) -> list[str | None]:
    """The word that the axis has nearest to each place, or the date that it stands for."""
    formatter = axis.get_major_formatter()
    name = class_name(type(formatter))
    if name in ("AutoDateFormatter", "ConciseDateFormatter", "DateFormatter"):
        as_date = sys.modules["matplotlib.dates"].num2date
        return [_date_or_text(as_date(each).replace(tzinfo=None)) for each in places]
    if name == "TimeSeries_DateFormatter":
        period = sys.modules["pandas"].Period
        with catch_warnings():
            simplefilter("ignore")  # pandas warns of its own business days
            return [str(period(ordinal=int(each), freq=formatter.freq)) for each in places]
    if name not in ("StrCategoryFormatter", "FixedFormatter", "FuncFormatter"):
        return []
    positions = list(axis.get_majorticklocs())
    ticks = sorted(zip(positions, map(_text, formatter.format_ticks(positions)), strict=True))
    if _has_one_each([at for at, _ in ticks], list(places)):
        return [word or None for _, word in ticks]
    return [_word_near(each, ticks) for each in places]


def _has_one_each(ticks: list[float], places: list[float]) -> bool:
    """As for a series of grouped bars, which all stand equally far beside their word."""
    if len(ticks) != len(places) or len(ticks) < 2:
        return False
    shifts = [place - tick for place, tick in zip(places, ticks, strict=True)]
    return max(shifts) - min(shifts) < 1e-6 and abs(shifts[0]) < 0.99 * (ticks[1] - ticks[0])


def _word_near(place: float, ticks: list[tuple[float, str]]) -> str | None:
    after = bisect(ticks, (place, ""))
    near = ((abs(at - place), word) for at, word in ticks[max(after - 1, 0) : after + 1])
    distance, word = min(near, default=(1, ""))
    return word or None if distance <= 0.5 else None


def _date_or_text(value: object) -> str:
    return _text(value).removesuffix(" 00:00:00")


def _said(figure: Any, name: str) -> str:
    text = getattr(figure, name, None)
    return str(text.get_text()) if text else ""


def _text(value: object) -> str:
    return str(value)[:_LONGEST_TEXT]
