"""Compare inert values by kind and content, and say where they differ."""

from collections.abc import Callable, Collection, Iterable, Iterator
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

if TYPE_CHECKING:
    from grader.core.exercise import Tolerance
    from grader.values.kinds import Kind

Location = tuple[tuple[Literal["key", "index"], object], ...]
InOrder = Callable[[Iterable[object]], list[object]]


class Difference(NamedTuple):
    """For a missing item `actual` is unused, and for an extra one `expected`."""

    kind: Literal["type", "value", "missing", "extra", "missing-key", "extra-key"]
    path: Location
    expected: object = None
    actual: object = None


class Comparison:
    def __init__(
        self, kind: Callable[[object], "Kind"], in_order: InOrder, tolerance: "Tolerance"
    ) -> None:
        self._kind = kind
        self._in_order = in_order
        self.tolerance = tolerance

    def differences(self, expected: Any, actual: Any, path: Location = ()) -> Iterator[Difference]:
        if type(expected) is not type(actual):
            expected = self._kind(expected).facing(expected, actual)
            actual = self._kind(actual).facing(actual, expected)
        if type(expected) is not type(actual):
            return iter([Difference("type", path, expected, actual)])
        return self._kind(expected).differences(expected, actual, self, path)

    def matches(self, expected: object, actual: object) -> bool:
        if type(expected) is type(actual) in (int, str):
            return expected == actual
        return next(self.differences(expected, actual), None) is None

    def pair_up(
        self, expected: Collection[object], actual: Collection[object]
    ) -> tuple[list[tuple[object, object]], list[object], list[object]]:
        """Match keys or set members: the pairs, those that are missing, and the extra ones."""
        # A lookup finds the equal member, which may still be of another kind: 1 finds True.
        free = {item: item for item in actual}
        pairs, unpaired = [], []
        for item in expected:
            if item in free and self.matches(item, free[item]):
                pairs.append((item, free.pop(item)))
            else:
                unpaired.append(item)
        missing, extra = [], self._in_order(free)
        for item in self._in_order(unpaired):
            candidates = enumerate(extra) if _holds_float(item) else ()
            index = next((i for i, other in candidates if self.matches(item, other)), None)
            if index is None:
                missing.append(item)
            else:
                pairs.append((item, extra.pop(index)))
        return pairs, missing, extra


def _holds_float(item: object) -> bool:
    if isinstance(item, tuple | frozenset):
        return any(map(_holds_float, item))
    return isinstance(item, float | complex)
