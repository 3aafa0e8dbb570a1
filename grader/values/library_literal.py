"""Literals that call a library's class, as `show` writes them: `Fraction(1, 3)`, `np.array([1])`.

Not for a transcript, where `Fraction` may be a class of the student's.
"""

import ast
import datetime
from collections.abc import Callable
from decimal import Decimal
from fractions import Fraction
from types import MappingProxyType
from typing import Any

from grader.values.table import array_of, frame_of, series_of


def _decimal(number: object) -> Decimal:
    if not isinstance(number, str | int) or not (value := Decimal(number)).is_finite():
        raise ValueError("a Decimal needs a number in quotes, as in Decimal('0.1')")
    return value


def _fraction(*terms: Any) -> Fraction:
    if any(isinstance(each, float) or "e" in str(each).lower() for each in terms):
        raise ValueError("a Fraction needs whole numbers, as in Fraction(1, 3)")
    return Fraction(*terms)


_CLASSES: MappingProxyType[str, Callable[..., object]] = MappingProxyType(
    {
        "Fraction": _fraction,
        "Decimal": _decimal,
        "array": array_of,
        "Series": series_of,
        "DataFrame": frame_of,
        **{n: getattr(datetime, n) for n in ("date", "datetime", "time", "timedelta", "timezone")},
    }
)
_CONSTANTS = MappingProxyType(
    {"nan": float("nan"), "inf": float("inf"), "utc": datetime.timezone.utc}
)


def evaluate(node: ast.expr | None, inner: Callable[[ast.expr], Any]) -> object:
    """`inner` evaluates an argument."""
    match node:
        case ast.Attribute(attr=name) if name in _CONSTANTS:
            return _CONSTANTS[name]
        case ast.Call(func=ast.Name(id=name) | ast.Attribute(attr=name)) if name in _CLASSES:
            keywords = {str(each.arg): inner(each.value) for each in node.keywords}
            try:
                return _CLASSES[name](*map(inner, node.args), **keywords)
            except ArithmeticError:
                raise ValueError(f"this is no valid {name}") from None
    raise ValueError("only literals are allowed, no names, calls or arithmetic")


def from_text(kind: str, text: str) -> object:
    """A `fraction`, a `decimal`, a `date` or a `datetime`. Raises ValueError."""
    try:
        if kind in ("date", "datetime"):
            return getattr(datetime, kind).fromisoformat(text)
        return _fraction(text.replace(" ", "")) if kind == "fraction" else _decimal(text)
    except ArithmeticError:
        raise ValueError(f"this is no {kind}") from None
