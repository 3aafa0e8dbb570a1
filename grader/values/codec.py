"""Values as JSON data of bounded size, and back.

None, booleans, small integers, floats and strings stand for themselves. Anything else is a list
that starts with its kind's tag. Each value counts as NODE_SIZE, and each character as one.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any

from grader.values.original_builtins import ORIGINAL_BUILTINS

if TYPE_CHECKING:
    from grader.values.kinds import Kind

__builtins__ = ORIGINAL_BUILTINS

UNLIMITED = 1 << 60
NODE_SIZE = 4
MAX_DEPTH = 100
_CUT = ("opaque", "", "...")
_PLAIN = frozenset({type(None), bool, int, float, str})


class Encoder:
    """Runs beside the student's code, on a live value."""

    def __init__(self, kinds: Sequence["Kind"], size_limit: int) -> None:
        self._kinds = kinds
        self.size_left = size_limit
        self.has_cut = False
        self._open: list[int] = []  # the ids of the containers being encoded
        self._kind_of: dict[int, tuple[type, Kind]] = {}  # by id, as a class may have its own hash

    def encode(self, value: object) -> object:
        self.size_left -= NODE_SIZE
        cls = type(value)
        if id(cls) not in self._kind_of:
            for kind in self._kinds:
                if issubclass(cls, kind.type):
                    break
            self._kind_of[id(cls)] = cls, kind
        return self._kind_of[id(cls)][1].encode(value, self)

    def if_it_fits(self, encode: Callable[[], Any]) -> Any:
        """For a part that the value can do without. None if that would be cut."""
        size_left, has_cut, self.has_cut = self.size_left, self.has_cut, False
        encoded = encode()
        if self.has_cut or self.size_left < 0:
            self.size_left, encoded = size_left, None
        self.has_cut = has_cut
        return encoded

    def fits(self, size: int) -> bool:
        """Takes the space if it does."""
        if size > max(self.size_left, 0):
            self.has_cut = True
            return False
        self.size_left -= size
        return True

    def opaque(self, kind: str, text: str, *, is_whole: bool = False) -> object:
        if not (is_whole and self.fits(len(text))):
            text = text[: min(max(self.size_left, 40), 1000)] + "..."
            self.size_left -= len(text)
        return ("opaque", kind, text)

    def container(
        self, tag: str, value: object, items: Iterable[object], per_entry: int = 1
    ) -> object:
        if id(value) in self._open or len(self._open) >= MAX_DEPTH:
            self.has_cut |= id(value) not in self._open
            return ("opaque", tag, "...")
        self._open.append(id(value))
        encoded: list[object] = []
        for item in items:
            if self.size_left < 0:
                self.has_cut = True
                encoded += [_CUT] * (per_entry - len(encoded) % per_entry)
                break
            # The two commonest kinds, without the calls: this time is charged to the student.
            if type(item) is int and item.bit_length() < 64:
                self.size_left -= NODE_SIZE
            elif type(item) is str and NODE_SIZE + len(item) <= self.size_left:
                self.size_left -= NODE_SIZE + len(item)
            else:
                item = self.encode(item)
            encoded.append(item)
        self._open.pop()
        return [tag, *encoded]


class Decoder:
    """Its input may be anything at all. It gives an inert value, or raises ValueError."""

    def __init__(self, kinds: Mapping[str | None, "Kind"], size_limit: int) -> None:
        """The kinds are by tag."""
        self._kinds = kinds
        # Closing every open container after a cut takes a few nodes each.
        self._size_left = size_limit + 3 * MAX_DEPTH * NODE_SIZE

    def decode(self, data: Any, depth: int = 0) -> object:
        if type(data) in _PLAIN:
            return data
        try:
            if type(data) is list:
                return self._kinds[data[0]].decode(data[1:], partial(self._items, depth + 1))
        except (TypeError, LookupError, ArithmeticError):
            pass
        raise ValueError("not an encoded value")

    def _items(self, depth: int, parts: list[Any]) -> list[Any]:
        self._size_left -= NODE_SIZE * len(parts)
        if self._size_left < 0 or depth > MAX_DEPTH:
            raise ValueError("the value is too large")
        if _PLAIN.issuperset(map(type, parts)):
            return parts
        return [part if type(part) in _PLAIN else self.decode(part, depth) for part in parts]
