"""Turn what `encode` made back into an inert value. The input may be anything at all."""

from typing import Any, NamedTuple

from grader.values.encode import MAX_DEPTH, NODE_COST

# Closing every open container after the room runs out takes a few nodes each.
_SLACK = 3 * MAX_DEPTH * NODE_COST
_SCALARS = frozenset({type(None), bool, int, float, str})


class Opaque(NamedTuple):
    """An object of another class, or a part that was cut. It never matches a value."""

    kind: str
    text: str


def decode(data: object, room: int) -> object:
    """Raises ValueError unless `encode` could have made this within `room`."""
    return _Decoder(room + _SLACK).decode(data, 0)


class _Decoder:
    def __init__(self, room: int) -> None:
        self.room = room

    def decode(self, data: Any, depth: int) -> object:
        self.room -= NODE_COST
        if self.room < 0 or depth > MAX_DEPTH:
            raise ValueError("the value is too large")
        if type(data) in _SCALARS:
            return data
        match data:
            case ["list" | "tuple" | "dict" | "set" | "frozenset" as tag, *items]:
                return _container(tag, self._items(items, depth + 1))
            case ["int", str(digits)]:
                return int(digits, 16)
            case ["bytes", str(text)]:
                return text.encode("latin-1")
            case ["complex", float(real), float(imaginary)]:
                return complex(real, imaginary)
            case ["opaque", str(kind), str(text)]:
                return Opaque(kind, text)
        raise ValueError("not an encoded value")

    def _items(self, items: list[object], depth: int) -> list[object]:
        if _SCALARS.issuperset(map(type, items)) and NODE_COST * len(items) <= self.room:
            self.room -= NODE_COST * len(items)
            return items
        return [self.decode(item, depth) for item in items]


def _container(tag: str, items: list[object]) -> object:
    if tag == "list":
        return items
    if tag == "tuple":
        return tuple(items)
    keys = items[::2] if tag == "dict" else items
    try:
        distinct = set(keys)
    except TypeError:
        distinct = set()
    if len(distinct) != len(keys):
        # Subclasses with a hash of their own: no plain dict or set holds these keys.
        return Opaque(tag, f"<{tag} of {len(keys)} items>")
    if tag == "dict":
        return dict(zip(keys, items[1::2], strict=True))
    return distinct if tag == "set" else frozenset(distinct)
