"""How one line of a program's input hangs on an earlier one."""

import operator
import re
from collections.abc import Iterator, Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple

from grader.authoring.proposal.program.readings import Reading, Typed, row_length
from grader.authoring.proposal.program.stated_ranges import named_last, sentences_of, stems_in

_SIGNS = MappingProxyType(
    {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}
)
_MORE = r"more|greater|larger|higher|later|meer|groter|hoger"
_LESS = r"less|smaller|lower|earlier|minder|kleiner|lager|vroeger"
_COMPARISON = re.compile(
    rf"\b(?P<not>(?:not|no|never|niet|nooit) (?:be )?)?"
    rf"(?:(?:(?P<more>{_MORE})|(?:{_LESS})) (?:than|dan)"
    r"|(?P<least>at least|minstens|minimaal)|(?P<most>at most|hoogstens|maximaal))"
    r" (?P<other>(?:(?:the|de|het) )?[^\W\d]\w*(?: \w+)?)"
)
_A_CONDITION = r"\b(if|when|whether|unless|until|als|wanneer|indien|tenzij|zolang|anders)\b"
_FLIPPED = str.maketrans("<>", "><")


class Relation(NamedTuple):
    later: Reading
    sign: str  # of `later` against `earlier`; or `counts`, if that says how many items this has
    earlier: Reading

    def holds_in(self, run: Typed) -> bool:
        if self.later not in run or self.earlier not in run:
            return True
        one, other = run[self.later][0], run[self.earlier][0]
        if self.sign == "counts":
            return str(row_length(one)) == other
        try:
            return bool(_SIGNS[self.sign](float(one), float(other)))
        except ValueError:  # times, which are compared as texts
            return len(one) == len(other) and bool(_SIGNS[self.sign](one, other))


def relations_in(
    statement: str, readings: Sequence[Reading], runs: Sequence[Typed]
) -> Mapping[Reading, Relation]:
    """By the later reading. Only those that an example shows, and that every example keeps to."""
    named = [each for each in readings if each.name and len(each.calls) == 1]
    found = (*_counts(named), *_stated(statement, named))
    return {
        each.later: each
        for each in found
        if any(each.later in run and each.earlier in run for run in runs)
        and all(map(each.holds_in, runs))
    }


def _counts(readings: Sequence[Reading]) -> Iterator[Relation]:
    for at, later in enumerate(readings):
        if at and any(row_length(each) > 1 for each in later.examples):
            yield Relation(later, "counts", readings[at - 1])


def _stated(statement: str, readings: Sequence[Reading]) -> Iterator[Relation]:
    """As in "the amount paid is at least the price", but not after an "if"."""
    promising = (each for each in sentences_of(statement) if not re.search(_A_CONDITION, each))
    for found in (found for each in promising for found in _COMPARISON.finditer(each)):
        others = named_last(stems_in(found["other"])[::-1], readings)
        rest = [each for each in readings if each not in others]
        subjects = named_last(stems_in(found.string[: found.start()]), rest) or rest
        if len(others) == len(subjects) == 1:
            sign, (subject,), (other,) = _sign_of(found), subjects, others
            is_later = readings.index(subject) > readings.index(other)
            flipped = Relation(other, sign.translate(_FLIPPED), subject)
            yield Relation(subject, sign, other) if is_later else flipped


def _sign_of(found: re.Match[str]) -> str:
    if found["least"] or found["most"]:
        return ">=" if found["least"] else "<="
    if found["not"]:
        return "<=" if found["more"] else ">="
    return ">" if found["more"] else "<"
