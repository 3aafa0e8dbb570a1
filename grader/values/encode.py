"""Turn a live value into tagged JSON data of bounded size. This runs beside the student's code.

None, booleans, small integers, floats and strings stand for themselves. Anything else is a list
that starts with a tag. A subclass is read through its base's methods, so none of its own run.
"""

import builtins
from collections.abc import Iterable
from itertools import chain
from typing import Any

# A private copy, because a submission may patch the real ones.
globals().update(__builtins__=dict(vars(builtins)))

MAX_DEPTH = 100
NODE_COST = 4
CUT = ("opaque", "", "...")
_SMALL = 1 << 63
_BASES = (dict, list, tuple, set, float, int, str, bytes, complex, frozenset)


def encode(value: object, room: int) -> object:
    """What doesn't fit in `room` is cut. A node takes NODE_COST of it, and a character one."""
    return None if value is None else _Encoder(room).encode(value)


def size(value: object) -> int:
    """The room that a finite value needs."""
    encoder = _Encoder(1 << 60)
    encoder.encode(value)
    return (1 << 60) - encoder.room


def class_name(cls: type) -> str:
    """The name, past any metaclass that would run code for it."""
    return str.__str__(type.__dict__["__name__"].__get__(cls))[:100]


class _Encoder:
    def __init__(self, room: int) -> None:
        self.room = room
        self.open: list[int] = []  # the ids of the containers being encoded

    def encode(self, value: Any) -> object:
        self.room -= NODE_COST
        if value is None or value is True or value is False:
            return value
        kind = type(value)
        if kind is int and -_SMALL < value < _SMALL:
            return value
        if kind is str and len(value) <= self.room:
            self.room -= len(value)
            return value
        for base in _BASES:
            if issubclass(kind, base):
                return self._of_base(base, value)
        return self._opaque(class_name(kind), _guarded_repr(value), whole=True)

    def _of_base(self, base: Any, value: Any) -> object:
        if base is str:
            text = str.__str__(value)
            return text if self._fits(len(text)) else self._opaque("str", repr(text[:1000]))
        if base is float:
            return float.__float__(value)
        if base is int:
            return self._integer(int.__int__(value))
        if base is bytes:
            data = bytes.decode(value, "latin-1")
            if self._fits(len(data)):
                return ("bytes", data)
            return self._opaque("bytes", repr(data[:1000].encode("latin-1")))
        if base is complex:
            return ("complex", *vars(complex)["__getnewargs__"](value))
        if base is dict:
            return self._container("dict", value, chain.from_iterable(dict.items(value)))
        return self._container(base.__name__, value, base.__iter__(value))

    def _fits(self, cost: int) -> bool:
        if cost > max(self.room, 0):
            return False
        self.room -= cost
        return True

    def _integer(self, number: int) -> object:
        # Hexadecimal, because decimal conversion is quadratic and Python limits it.
        if number.bit_length() < 64:
            return number
        if self._fits(number.bit_length() // 4):
            return ("int", hex(number))
        return self._opaque("int", describe_huge(number), whole=True)

    def _opaque(self, kind: str, text: str, *, whole: bool = False) -> object:
        if not (whole and self._fits(len(text))):
            text = text[: min(max(self.room, 40), 1000)] + "..."
            self.room -= len(text)
        return ("opaque", kind, text)

    def _container(self, tag: str, value: object, items: Iterable[object]) -> object:
        if id(value) in self.open or len(self.open) >= MAX_DEPTH:
            return ("opaque", tag, "...")
        self.open.append(id(value))
        encoded: list[object] = [tag]
        room = self.room
        for item in items:
            if room < 0:
                encoded += [CUT, CUT] if tag == "dict" and len(encoded) % 2 else [CUT]
                break
            # The two commonest kinds, without a call for each.
            if type(item) is int and -_SMALL < item < _SMALL:
                room -= NODE_COST
            elif type(item) is str and len(item) + NODE_COST <= room:
                room -= NODE_COST + len(item)
            else:
                self.room = room
                item = self.encode(item)
                room = self.room
            encoded.append(item)
        self.room = room
        self.open.pop()
        return encoded


def describe_huge(number: int) -> str:
    return f"<int of about {int(number.bit_length() * 0.30103)} digits>"


def _guarded_repr(value: object) -> str:
    try:
        return str.__str__(repr(value))
    except MemoryError:
        raise
    except BaseException:
        return f"<{class_name(type(value))} object>"
