"""What a step may ask of a figure."""

from typing import Any

from grader.core.expected import WantedCurve, WantedPlot
from grader.formats.spec import fields
from grader.formats.spec.data import read_data
from grader.formats.spec.fields import field, list_of, one_of, section, text
from grader.formats.yaml_nodes import Node
from grader.values.table import Table

KINDS = ("line", "bar", "barh", "scatter", "histogram", "pie", "box", "area", "image")
MAX_POINTS = 100_000


def _asks_for_any(node: Node) -> bool:
    if node.is_bare and node.text.lower() == "false":
        raise node.error("leave this key out if it does not matter; `true` asks that there is one")
    return node.is_bare and node.text.lower() == "true"


@field(**text.schema)
def _text(node: Node, name: str) -> str | bool:
    return _asks_for_any(node) or str(text(node, name))


@field(type=["array", "boolean"])
def _legend(node: Node, name: str) -> Any:
    return _asks_for_any(node) or list_of(text)(node, name)


@field()
def _points(node: Node, name: str) -> tuple[object, ...]:
    data = read_data(node)
    points = data.columns[0] if isinstance(data, Table) and len(data.shape) == 1 else data
    if not isinstance(points, list) or any(isinstance(each, list | dict) for each in points):
        raise node.error(f"`{name}` must be a list of numbers or labels, such as [1, 2]")
    if len(points) > MAX_POINTS:
        raise node.error(f"`{name}` may have at most {MAX_POINTS:,} points")
    return tuple(points)


@field(type="number")
def _number(node: Node, name: str) -> float:
    number = read_data(node)
    if isinstance(number, bool) or not isinstance(number, int | float) or not abs(number) < 1e300:
        raise node.error(f"`{name}` must be a number")
    return float(number)


@field()
def _numbers(node: Node, name: str) -> tuple[object, ...]:
    numbers = tuple(each for each in _points(node, name) if each is not None)
    if not numbers or any(type(each) not in (int, float) for each in numbers):
        raise node.error(f"`{name}` must be a list of numbers, such as [1, 2]")
    return numbers


_CURVE_KEYS = (
    *(("kind", one_of(*KINDS)), ("label", text), ("x", _points), ("y", _points)),
    *(("slope", _number), ("intercept", _number), ("values", _numbers)),
)
_curve = section("a series", **dict(_CURVE_KEYS))
_plot = section(
    "`figure`",
    title=_text,
    xlabel=_text,
    ylabel=_text,
    legend=_legend,
    bars=one_of("grouped", "stacked"),
    series=list_of(_curve),
    **dict(_CURVE_KEYS),
)


@field(**_plot.schema)
def figure(node: Node, name: str) -> WantedPlot:
    entry = _plot(node, name)
    own = {key: entry.values.pop(key) for key, _ in _CURVE_KEYS if key in entry.values}
    curves = [_checked(each, own) for each in entry.values.pop("series", ())]
    return WantedPlot(
        curves=tuple(curves) or (_checked(entry._replace(values={}), own),), **entry.values
    )


def _checked(entry: fields.SpecSection, shared: dict[str, Any]) -> WantedCurve:
    curve = WantedCurve(**shared | entry.values)
    if curve.is_straight and (curve.x, curve.y) != (None, None):
        raise entry.node.error("give a line either `x` and `y`, or `slope` and `intercept`")
    if curve.values and (curve.kind, curve.x, curve.y) != ("histogram", None, None):
        raise entry.node.error("`values` goes with `kind: histogram`, in the place of `x` and `y`")
    if curve.x is not None and curve.y is not None:
        edges = curve.kind == "histogram"
        if len(curve.x) != len(curve.y) + edges:
            rule = "has the edges of the bins, so one more than" if edges else "must be as long as"
            raise entry.node.error(f"`x` {rule} `y`")
    return curve
