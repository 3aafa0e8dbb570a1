"""Objects of any other class. Only the name of the class and the `repr` leave the sandbox."""

from typing import Any

from grader.values.codec import Encoder
from grader.values.kinds import Decode, Kind
from grader.values.original_builtins import ORIGINAL_BUILTINS

__builtins__ = ORIGINAL_BUILTINS


class Opaque:
    """Such an object, or a part of a value that was cut. It never matches an expected value."""

    def __init__(self, kind: str, text: str) -> None:
        self.kind = kind
        self.text = text

    def __repr__(self) -> str:
        return self.text

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Opaque) and vars(self) == vars(other)

    def __hash__(self) -> int:
        return hash(self.text)


class OtherObject(Kind):
    type, tag = object, "opaque"

    def encode(self, value: Any, encoder: Encoder) -> object:
        try:
            text = str.__str__(repr(value))
        except MemoryError:
            raise
        except BaseException:
            text = f"<{self.name(value)} object>"
        return encoder.opaque(self.name(value), text, is_whole=True)

    def decode(self, parts: list[Any], decode: Decode) -> object:
        return Opaque(*map(str.__str__, parts))

    def name(self, value: Any) -> str:
        return value.kind if type(value) is Opaque else class_name(type(value))


def class_name(cls: type) -> str:
    """The name, past any metaclass that would run code for it."""
    return str.__str__(type.__dict__["__name__"].__get__(cls))[:100]
