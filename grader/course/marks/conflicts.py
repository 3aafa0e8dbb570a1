"""Tell whether a mark would replace what its maker has not seen."""

import hashlib
from collections.abc import Iterable

from grader.course.overview import Overview
from grader.course.store.history import Decision, Mark, slot

_OVER_ALL = ("score", "excuse", "undo")  # these put any other mark aside


def version_of(overview: Overview, student: int, last_mark: int | None = None) -> str:
    """What a page shows of this student: the marks so far, and their work with its results."""
    return f"{last_mark or overview.last_mark}-{_work(overview, student)}"


def version_of_all(students: Iterable[int]) -> str:
    """A change for many must go to just those who were shown."""
    return hashlib.sha256(ascii(sorted(students)).encode()).hexdigest()[:12]


def has_other_work(overview: Overview, student: int, version: str) -> bool:
    return version.partition("-")[2] != _work(overview, student)


def marks_since(overview: Overview, student: int, version: str) -> list[Mark]:
    """With those that were undone since."""
    seen = version.partition("-")[0]
    last = int(seen) if seen.isascii() and seen.isdecimal() and len(seen) < 19 else 0
    if last >= overview.last_mark:
        return []
    followed = set(overview.standings[student].who.marks)
    own = [each for each in overview.history if each.student == student or each in followed]
    undone = {int(each.value) for each in own if each.id > last and each.kind == "undo"}
    return [each for each in own if each.id > last or each.step in undone]


def clashes(unseen: Iterable[Mark], made: list[Decision]) -> list[Mark]:
    if any(each.kind in _OVER_ALL for each in made):
        return list(unseen)
    slots = {each.item if each.kind == "clear" else slot(each.kind, each.item) for each in made}
    return [each for each in unseen if each.slot in slots]


def _work(overview: Overview, student: int) -> str:
    standing = overview.standings[student]
    shown = [each.id for each in standing.who.hand_ins], [each.result for each in standing.counted]
    return hashlib.sha256(ascii(shown).encode()).hexdigest()[:10]
