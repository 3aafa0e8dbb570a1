"""What a case may ask of a solution in place of an answer: how it is written, or how it scales."""

from typing import Literal

from grader.core.record import Record

Bound = Literal["constant", "log n", "n", "n log n"]


class Demand(Record):
    origin: tuple[str, int] = ("", 0)  # the spec's file and line


class Rule(Demand):
    """Each word is a construct (`loop`), a call (`sorted()`, `.pop()`) or `import module`."""

    within: str = ""  # a function, a class or `Class.method`; empty for all the code
    require: tuple[str, ...] = ()
    forbid: tuple[str, ...] = ()
    max_lines: int = 0


class Style(Demand):
    """Ruff's codes, or the start of some."""

    select: tuple[str, ...] = ()  # none for the default ones
    ignore: tuple[str, ...] = ()


class Growth(Demand):
    """The case's last step is timed, once `n` has been given a value."""

    at_most: Bound
    up_to: int = 0  # the largest n, if the spec sets one

    @property
    def exponent(self) -> int:
        """A logarithm can't be measured, so it is left out."""
        return int(self.at_most.startswith("n"))
