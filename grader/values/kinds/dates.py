"""Dates, times and durations. Those of pandas are subclasses, and count as these."""

from typing import Any

from grader.values.codec import Encoder
from grader.values.kinds import Decode
from grader.values.kinds.library import LibraryKind
from grader.values.kinds.opaque import class_name
from grader.values.original_builtins import ORIGINAL_BUILTINS

__builtins__ = ORIGINAL_BUILTINS


class DateOrTime(LibraryKind):
    def __init__(self, name: str) -> None:
        # From the module in C, since a test may put a mock in the place of `datetime.date`.
        self.classes, self.tag = (f"_datetime.{name}",), name

    def parts(self, value: Any, encoder: Encoder) -> object:
        if class_name(type(value)) == "NaTType":  # pandas' missing time is a datetime in name only
            raise ValueError("not a time")
        return (self.tag, self.type[0].isoformat(value))

    def decode(self, parts: list[Any], decode: Decode) -> object:
        import datetime

        return getattr(datetime, str(self.tag)).fromisoformat(*parts)


class Duration(LibraryKind):
    classes, tag = ("_datetime.timedelta",), "timedelta"

    def parts(self, value: Any, encoder: Encoder) -> object:
        return (self.tag, *map(int, (value.days, value.seconds, value.microseconds)))

    def decode(self, parts: list[Any], decode: Decode) -> object:
        from datetime import timedelta

        return timedelta(*map(int.__int__, parts))
