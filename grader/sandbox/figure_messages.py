"""As `messages`, for what a child says of figures. Anything odd raises ValueError."""

import re
from types import NoneType

from grader.core.observation import Curve, Picture, Plot
from grader.sandbox.protocol import MAX_PICTURE

_LONGEST_TEXT = 300
_PNG = "iVBORw0KGgo[A-Za-z0-9+/]*={0,2}"  # it starts with the format's signature


def read_plot(message: object) -> Plot:
    match message:
        case [_, title, xlabel, ylabel, list(legend), bars]:
            title, xlabel, ylabel, *entries = map(_text, (title, xlabel, ylabel, *legend[:100]))
            texts = {"title": title, "xlabel": xlabel, "ylabel": ylabel, "bars": _text(bars)}
            return Plot(**texts, legend=tuple(entries), curves=())
    raise ValueError("not a plot")


def read_curve(message: object) -> Curve:
    match message:
        case [_, kind, label, list(x), list(y), list(ticks), int(size), list(given)] if (
            0 <= size < 10**12
        ):
            words = tuple(None if each is None else _text(each) for each in ticks)
            texts = {"kind": _text(kind), "label": _text(label)}
            return Curve(
                **texts, x=_points(x), y=_points(y), ticks=words, size=size, values=_points(given)
            )
    raise ValueError("not a curve")


def read_picture(message: object) -> Picture:
    match message:
        case [_, str(png), title, int() | None as cell] if len(png) <= MAX_PICTURE:
            if re.fullmatch(_PNG, png):
                return Picture(png=png, title=_text(title), cell=cell)
    raise ValueError("not a picture")


def _points(points: list[object]) -> tuple[object, ...]:
    return tuple(each if type(each) in (int, float, NoneType) else _text(each) for each in points)


def _text(text: object) -> str:
    if type(text) is not str:
        raise ValueError("not a text")
    return text[:_LONGEST_TEXT]
