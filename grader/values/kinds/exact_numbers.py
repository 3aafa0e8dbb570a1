"""Fractions and decimals. They are compared by value, without a tolerance."""

from typing import Any

from grader.values.codec import Encoder
from grader.values.comparison import InOrder
from grader.values.kinds import Decode, Show
from grader.values.kinds.library import LibraryKind
from grader.values.original_builtins import ORIGINAL_BUILTINS

__builtins__ = ORIGINAL_BUILTINS


class Ratio(LibraryKind):
    classes, tag = ("fractions.Fraction",), "fraction"

    def parts(self, value: Any, encoder: Encoder) -> object:
        terms = hex(value._numerator), hex(value._denominator)
        if not encoder.fits(sum(map(len, terms))):
            return encoder.opaque("Fraction", "Fraction(")
        return (self.tag, *terms)

    def decode(self, parts: list[Any], decode: Decode) -> object:
        from fractions import Fraction

        numerator, denominator = (int(each, 16) for each in parts)
        return Fraction(numerator, denominator)

    def show(self, value: Any, show: Show, in_order: InOrder) -> str:
        return f"Fraction({show(value.numerator)}, {show(value.denominator)})"


class DecimalNumber(LibraryKind):
    classes, tag = ("decimal.Decimal",), "decimal"

    def parts(self, value: Any, encoder: Encoder) -> object:
        (decimal,) = self.type
        if not decimal.is_finite(value):  # to compare or hash some of the others is an error
            raise ValueError("not a number")
        text = decimal.__str__(value)
        return (self.tag, text) if encoder.fits(len(text)) else encoder.opaque("Decimal", text)

    def decode(self, parts: list[Any], decode: Decode) -> object:
        from decimal import Decimal

        (text,) = map(str.__str__, parts)
        if not (value := Decimal(text)).is_finite():
            raise ValueError("not a number")
        return value
