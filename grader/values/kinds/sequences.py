"""Lists and tuples."""

from collections.abc import Iterator
from typing import Any

from grader.values.codec import Encoder
from grader.values.comparison import Comparison, Difference, InOrder, Location
from grader.values.kinds import Decode, Kind, Show


class AnySequence(list[object]):
    """An expected value that both a list and a tuple match."""


class List(Kind):
    type: Any = list
    tag = "list"

    def encode(self, value: Any, encoder: Encoder) -> object:
        return encoder.container(self.tag, value, self.type.__iter__(value))

    def decode(self, parts: list[Any], decode: Decode) -> object:
        return self.type(decode(parts))

    def differences(
        self, expected: Any, actual: Any, how: Comparison, path: Location
    ) -> Iterator[Difference]:
        for index in range(max(len(expected), len(actual))):
            here: Location = (*path, ("index", index))
            if index >= len(actual):
                yield Difference("missing", here, expected=expected[index])
            elif index >= len(expected):
                yield Difference("extra", here, actual=actual[index])
            else:
                yield from how.differences(expected[index], actual[index], here)

    def show(self, value: Any, show: Show, in_order: InOrder) -> str:
        return f"[{', '.join(map(show, value))}]"


class Tuple(List):
    type, tag = tuple, "tuple"

    def show(self, value: Any, show: Show, in_order: InOrder) -> str:
        items = ", ".join(map(show, value))
        return f"({items},)" if len(value) == 1 else f"({items})"


class ListOrTuple(List):
    type, tag = AnySequence, "sequence"

    def facing(self, value: Any, other: object) -> object:
        return tuple(value) if type(other) is tuple else list(value)

    def name(self, value: Any) -> str:
        return "list"
