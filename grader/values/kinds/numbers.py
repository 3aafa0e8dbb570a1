"""Numbers, booleans and None."""

from collections.abc import Iterator
from typing import Any

from grader.values.codec import Encoder
from grader.values.comparison import Comparison, Difference, InOrder, Location
from grader.values.kinds import Decode, Kind, Show
from grader.values.original_builtins import ORIGINAL_BUILTINS

__builtins__ = ORIGINAL_BUILTINS

_MOST_BITS_SHOWN = 2000  # below the least that Python's limit on integer digits can be set to


class Nothing(Kind):
    type = type(None)

    def name(self, value: None) -> str:
        return "None"


class Boolean(Kind):
    type = bool


class Integer(Kind):
    """A long one is sent in hexadecimal: decimal conversion is quadratic, and Python limits it."""

    type, tag = int, "int"

    def encode(self, value: int, encoder: Encoder) -> object:
        number = int.__int__(value)
        if number.bit_length() < 64:
            return number
        if encoder.fits(number.bit_length() // 4):
            return ("int", hex(number))
        return encoder.opaque("int", _described(number), is_whole=True)

    def decode(self, parts: list[Any], decode: Decode) -> object:
        (digits,) = parts
        return int(digits, 16)

    def show(self, value: int, show: Show, in_order: InOrder) -> str:
        return repr(value) if value.bit_length() <= _MOST_BITS_SHOWN else _described(value)


class Float(Kind):
    type: Any = float

    def encode(self, value: Any, encoder: Encoder) -> object:
        return float.__float__(value)

    def differences(
        self, expected: complex, actual: complex, how: Comparison, path: Location
    ) -> Iterator[Difference]:
        import cmath  # not at the top: each library that the sandbox has loaded slows its forks

        are_nan = cmath.isnan(expected) and cmath.isnan(actual)
        if not (are_nan or cmath.isclose(expected, actual, **how.tolerance.margins)):
            yield Difference("value", path, expected, actual)


class Complex(Float):
    type, tag = complex, "complex"

    def encode(self, value: complex, encoder: Encoder) -> object:
        return ("complex", *vars(complex)["__getnewargs__"](value))

    def decode(self, parts: list[Any], decode: Decode) -> object:
        real, imaginary = map(float.__float__, parts)
        return complex(real, imaginary)


def _described(number: int) -> str:
    return f"<int of about {int(number.bit_length() * 0.30103)} digits>"
