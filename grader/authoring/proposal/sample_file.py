"""How a teacher's data file is laid out."""

import re
from collections.abc import Collection
from typing import NamedTuple

_SEPARATORS = ("\t", ";", ", ", ",", " | ", "|", " = ", "=", ": ", ":", " ")
_NUMBER = r"-?(0|[1-9]\d{0,8})([.,]\d{1,2}|\.\d{3,4})?"


class Column(NamedTuple):
    cells: tuple[str, ...]

    @property
    def is_numeric(self) -> bool:
        return all(re.fullmatch(_NUMBER, each, re.ASCII) for each in self.cells)

    @property
    def is_distinct(self) -> bool:
        return len(set(self.cells)) == len(self.cells)

    @property
    def decimals(self) -> set[int]:
        return {len(each.replace(",", ".").partition(".")[2]) for each in self.cells}

    @property
    def numbers(self) -> list[float]:
        kind = int if self.decimals == {0} else float
        return [kind(each.replace(",", ".")) for each in self.cells]

    @property
    def rises(self) -> bool:
        """Of numbers, dates and times. Names are often in order by chance."""
        if len(self.cells) < 3 or not all(each[:1].isdigit() for each in self.cells):
            return False
        if self.is_numeric:
            return sorted(self.numbers) == self.numbers
        return sorted(self.cells) == list(self.cells)


class SampleFile(NamedTuple):
    first: str | None  # a line that is unlike the rest: a heading, or how many follow
    lines: tuple[str, ...]  # the others, without those that are blank or a comment
    fillers: tuple[str, ...]  # those
    separator: str  # empty if the lines have no fields
    ends_in_a_line_break: bool

    @property
    def columns(self) -> list[Column]:
        rows = (each.split(self.separator) if self.separator else [each] for each in self.lines)
        return [Column(each) for each in zip(*rows, strict=True)]

    @property
    def is_prose(self) -> bool:
        is_in_words = all(each.count(" ") > 1 and not re.search(r"\d", each) for each in self.lines)
        return is_in_words and not self.separator.strip(" ")

    @property
    def starts_with_its_length(self) -> bool:
        return self.first == str(len(self.lines)) and not self.fillers


def read_sample(text: str, *, skips_first: bool, signs: Collection[str]) -> SampleFile:
    """`signs` are the texts in the solution, such as what it splits a line at."""
    every = re.split(r"\r?\n", text.removesuffix("\n").removesuffix("\r"))
    lines = [each for each in every if each.strip() and not (each[0] == "#" and "#" in signs)]
    fillers = tuple(dict.fromkeys(each for each in every if each not in lines))
    rest = SampleFile(None, tuple(lines[1:]), fillers, "", text.endswith("\n"))
    rest = rest._replace(separator=_separator(lines[1:], signs))
    whole = rest._replace(lines=tuple(lines), separator=_separator(lines, signs))
    numeric = [sum(n.is_numeric for n in each.columns) for each in (whole, rest)]
    is_unlike = len(lines) > 2 and (numeric[0] < numeric[1] or lines[0] == str(len(lines) - 1))
    return rest._replace(first=lines[0]) if lines[1:] and (skips_first or is_unlike) else whole


def _separator(lines: list[str], signs: Collection[str]) -> str:
    """One that each line has equally often."""
    if any('"' in each for each in lines):
        return ""
    fitting = [
        each
        for each in _SEPARATORS
        if len(counts := {line.count(each) for line in lines}) == 1 and 0 not in counts
    ]
    used = [each for each in fitting if each.strip(" ") in signs]
    is_decimal = Column(tuple(lines)).is_numeric and ("," not in signs or "." in signs)
    return "" if is_decimal else next(iter(used or fitting), "")
