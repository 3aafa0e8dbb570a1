"""Write an inert value as Python would, but the same on every run."""

from collections.abc import Iterable
from typing import Any

from grader.values.decode import Opaque
from grader.values.encode import describe_huge

_MAX_INT_BITS = 2000  # below the least that Python's limit on integer digits can be set to


def show(value: Any) -> str:
    kind = type(value)
    if kind is str or (kind is int and value.bit_length() <= _MAX_INT_BITS):
        return repr(value)
    if kind is Opaque:
        return str(value.text)
    if isinstance(value, list):
        return f"[{_join(value)}]"
    if kind is tuple:
        return f"({_join(value)}{',' if len(value) == 1 else ''})"
    if kind is dict:
        return "{" + ", ".join(f"{show(key)}: {show(item)}" for key, item in value.items()) + "}"
    if kind is set and value:
        return "{" + _join(in_order(value)) + "}"
    if kind is frozenset and value:
        return "frozenset({" + _join(in_order(value)) + "})"
    if kind is int:
        return describe_huge(value)
    return repr(value)


def abridge(text: str, width: int) -> str:
    return text if len(text) <= width else text[: width - 1] + "…"


def kind_of(value: object) -> str:
    if isinstance(value, Opaque):
        return value.kind
    if isinstance(value, list):  # also one that a tuple would match
        return "list"
    return "None" if value is None else type(value).__name__


def in_order(items: Iterable[object]) -> list[object]:
    """Numbers by size, then the rest by how they are written."""

    def rank(item: object) -> tuple[int, float | str]:
        if isinstance(item, int | float) and item == item:  # NaN has no size
            return 0, item
        return 1, show(item)

    return sorted(items, key=rank)


def _join(items: Iterable[object]) -> str:
    return ", ".join(map(show, items))
