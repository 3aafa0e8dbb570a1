"""What a kind of value must be able to do. To add one, subclass `Kind` and list it in `values`."""

from collections.abc import Callable, Iterator
from typing import Any

from grader.values.codec import Encoder
from grader.values.comparison import Comparison, Difference, InOrder, Location

Decode = Callable[[list[Any]], list[Any]]  # for the values that a container holds
Show = Callable[[object], str]


class Kind:
    """The defaults suit a value that has no parts, and stands for itself in JSON."""

    type: Any
    tag: str | None = None

    def encode(self, value: Any, encoder: Encoder) -> object:
        """The value may be of a subclass. Read it through `type`, so that none of its code runs."""
        return value

    def decode(self, parts: list[Any], decode: Decode) -> object:
        """From what follows the tag, which may be anything: raise TypeError or ValueError then."""
        raise ValueError("not an encoded value")

    def facing(self, value: Any, other: object) -> object:
        """The value as it is to be compared with the other."""
        return value

    def differences(
        self, expected: Any, actual: Any, how: Comparison, path: Location
    ) -> Iterator[Difference]:
        if expected != actual:
            yield Difference("value", path, expected, actual)

    def show(self, value: Any, show: Show, in_order: InOrder) -> str:
        return repr(value)

    def name(self, value: Any) -> str:
        return str(self.type.__name__)
