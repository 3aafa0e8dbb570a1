"""Compare inert values by kind and content, and say where they differ."""

import cmath
import marshal
from collections.abc import Collection, Iterator
from typing import Any, Literal, NamedTuple

from grader.core.model import Tolerance
from grader.values.show import in_order

Path = tuple[tuple[Literal["key", "index"], object], ...]


class AnySequence(list[object]):
    """An expected value that both a list and a tuple match."""


def aligned(value: object, other: object) -> object:
    """The value as the kind of sequence that the other is, if it may be either."""
    if type(value) is not AnySequence:
        return value
    return tuple(value) if type(other) is tuple else list(value)


class Difference(NamedTuple):
    """What is missing has no actual side, and what is extra no expected side."""

    kind: Literal["type", "value", "missing", "extra", "missing-key", "extra-key"]
    path: Path
    expected: object = None
    actual: object = None


def matches(expected: object, actual: object, tolerance: Tolerance) -> bool:
    kind = type(expected)
    if kind is int or kind is str:
        return kind is type(actual) and expected == actual
    # The quick way, for most answers: marshal writes both kind and content, and refuses an Opaque
    # or an AnySequence. Its version 2 does not depend on which parts are shared.
    try:
        written = marshal.dumps(expected, 2)  # type: ignore[arg-type]
        if written == marshal.dumps(actual, 2):  # type: ignore[arg-type]
            return True
        # Without its codes for a float and a complex number, there is nothing to be close to.
        if b"g" not in written and b"y" not in written and expected != actual:
            return False
    except ValueError:
        pass
    return next(differences(expected, actual, tolerance), None) is None


def differences(
    expected: Any, actual: Any, tolerance: Tolerance, path: Path = ()
) -> Iterator[Difference]:
    expected, actual = aligned(expected, actual), aligned(actual, expected)
    kind = type(expected)
    if kind is not type(actual):
        yield Difference("type", path, expected, actual)
    elif kind is list or kind is tuple:
        yield from _in_sequence(expected, actual, tolerance, path)
    elif kind is dict:
        yield from _in_dict(expected, actual, tolerance, path)
    elif kind is set or kind is frozenset:
        _, missing, extra = _pair_up(expected, actual, tolerance)
        yield from (Difference("missing", path, expected=item) for item in missing)
        yield from (Difference("extra", path, actual=item) for item in extra)
    elif expected != actual and not (
        kind in (float, complex) and _close(expected, actual, tolerance)
    ):
        yield Difference("value", path, expected, actual)


def _close(expected: complex, actual: complex, tolerance: Tolerance) -> bool:
    if cmath.isnan(expected):
        return cmath.isnan(actual)
    return cmath.isclose(expected, actual, rel_tol=tolerance.relative, abs_tol=tolerance.absolute)


def _in_sequence(
    expected: list[object], actual: list[object], tolerance: Tolerance, path: Path
) -> Iterator[Difference]:
    for index in range(max(len(expected), len(actual))):
        here: Path = (*path, ("index", index))
        if index >= len(actual):
            yield Difference("missing", here, expected=expected[index])
        elif index >= len(expected):
            yield Difference("extra", here, actual=actual[index])
        else:
            yield from differences(expected[index], actual[index], tolerance, here)


def _in_dict(
    expected: dict[object, object], actual: dict[object, object], tolerance: Tolerance, path: Path
) -> Iterator[Difference]:
    pairs, missing, extra = _pair_up(expected, actual, tolerance)
    for key, partner in pairs:
        yield from differences(expected[key], actual[partner], tolerance, (*path, ("key", key)))
    for key in missing:
        yield Difference("missing-key", (*path, ("key", key)), expected=expected[key])
    for key in extra:
        yield Difference("extra-key", (*path, ("key", key)), actual=actual[key])


def _pair_up(
    expected: Collection[object], actual: Collection[object], tolerance: Tolerance
) -> tuple[list[tuple[object, object]], list[object], list[object]]:
    """Match keys or set members: the pairs, and what is left of each side."""
    # A lookup finds the equal member, which may still be of another kind: 1 finds True.
    free = {item: item for item in actual}
    pairs, unpaired = [], []
    for item in expected:
        if item in free and matches(item, free[item], tolerance):
            pairs.append((item, free.pop(item)))
        else:
            unpaired.append(item)
    missing, extra = [], in_order(free)
    for item in in_order(unpaired):
        candidates = enumerate(extra) if _holds_float(item) else ()
        index = next((i for i, other in candidates if matches(item, other, tolerance)), None)
        if index is None:
            missing.append(item)
        else:
            pairs.append((item, extra.pop(index)))
    return pairs, missing, extra


def _holds_float(item: object) -> bool:
    if isinstance(item, tuple | frozenset):
        return any(map(_holds_float, item))
    return isinstance(item, float | complex)
