"""Tell whether a mark would replace what its maker has not seen."""

import hashlib
import re
from collections.abc import Iterable
from typing import NamedTuple

from grader.course.overview import Overview
from grader.course.store.bank import Wording, comment_in
from grader.course.store.history import Decision, Mark, slot

_OVER_ALL = ("score", "excuse", "undo")  # these put any other mark aside


class Seen(NamedTuple):
    """What a page showed. Its forms send this back as their version."""

    mark: int  # the last so far
    wording: int
    work: str = ""

    @property
    def version(self) -> str:
        return "-".join(map(str, self))


def seen_in(version: str) -> Seen:
    """Nothing, if it is no version."""
    found = re.fullmatch(r"([0-9]{1,18})-([0-9]{1,18})-(.*)", version)
    return Seen(int(found[1]), int(found[2]), found[3]) if found else Seen(0, 0)


def seen_now(overview: Overview) -> Seen:
    return Seen(overview.last_mark, overview.last_wording)


def version_of(overview: Overview, student: int, last_mark: int | None = None) -> str:
    """What a page shows of this student: the marks so far, and their work with its results."""
    last_mark = last_mark or overview.last_mark
    return Seen(last_mark, overview.last_wording, _work(overview, student)).version


def version_of_all(shown: Iterable[int] | Iterable[tuple[int, ...]]) -> str:
    """A change for many must go to just those who were shown, as they were shown."""
    return hashlib.sha256(ascii(sorted(shown)).encode()).hexdigest()[:12]


def has_other_work(overview: Overview, student: int, version: str) -> bool:
    return seen_in(version).work != _work(overview, student)


def marks_since(overview: Overview, student: int, version: str) -> list[Mark]:
    """With those that were undone since."""
    if (last := seen_in(version).mark) >= overview.last_mark:
        return []
    followed = set(overview.standings[student].who.marks)
    own = [each for each in overview.history if each.student == student or each in followed]
    undone = {int(each.value) for each in own if each.id > last and each.kind == "undo"}
    return [each for each in own if each.id > last or each.step in undone]


def reworded_since(overview: Overview, version: str, made: list[Decision]) -> list[Wording]:
    """Of the comments that this change takes away."""
    last = seen_in(version).wording
    comments = {comment_in(each.item) for each in made if each.kind == "clear"}
    wordings = (overview.bank[each] for each in sorted(comments) if each)
    return [each for each in wordings if each.id > last and each.is_rewording]


def clashes(unseen: Iterable[Mark], made: list[Decision]) -> list[Mark]:
    if any(each.kind in _OVER_ALL for each in made):
        return list(unseen)
    slots = {each.item if each.kind == "clear" else slot(each.kind, each.item) for each in made}
    return [each for each in unseen if each.slot in slots]


def _work(overview: Overview, student: int) -> str:
    standing = overview.standings[student]
    shown = [each.id for each in standing.who.hand_ins], [each.result for each in standing.counted]
    worths = (*overview.assignment.exercises, *overview.assignment.rubric)
    scale = sorted((each.name, each.points) for each in worths)
    return hashlib.sha256(ascii((shown, scale)).encode()).hexdigest()[:10]
