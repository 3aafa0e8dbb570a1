"""Whose each hand-in and each mark is, once the teacher's decisions are applied."""

from collections import defaultdict
from collections.abc import Iterable, Mapping

from grader.course.store.hand_ins import Stored
from grader.course.store.history import Mark, standing


def decided_owners(hand_ins: list[Stored], history: list[Mark]) -> dict[int, tuple[int, ...]]:
    """For the hand-ins that a teacher decided on.

    A decision holds for all from the same sender, unless it names one download or attempt.
    """
    decisions = [mark for mark in standing(history) if mark.kind in ("own", "disown")]
    attempts = by_sender(hand_ins if decisions else ())
    decided: dict[int, tuple[int, ...]] = {}
    for mark in decisions:
        for each in attempts[mark.hand_in or 0]:
            if mark.item in ("", each.source, f"#{each.id}"):
                others = tuple(id for id in decided.get(each.id, each.owners) if id != mark.student)
                decided[each.id] = (mark.student,) if mark.kind == "own" else others
    return decided


def owners_of(hand_ins: list[Stored], history: list[Mark]) -> dict[int, tuple[int, ...]]:
    """For all: by the teacher's word, or else by the evidence."""
    return {each.id: each.owners for each in hand_ins} | decided_owners(hand_ins, history)


def by_sender(hand_ins: Iterable[Stored]) -> dict[int, list[Stored]]:
    """For each hand-in, all that came from the same sender, itself too."""
    senders = defaultdict(list)
    for each in hand_ins:
        senders[each.origin, each.owners].append(each)
    return {each.id: own for own in senders.values() for each in own}


def heirs_of(
    hand_ins: list[Stored], owners: Mapping[int, tuple[int, ...]]
) -> Mapping[int, tuple[int, ...]]:
    """Who gets the marks for each. Those for one that is set aside stay with its other attempts."""
    if all(owners.values()):
        return owners
    return {
        id: owners[id] or next(filter(None, (owners[each.id] for each in attempts)), ())
        for id, attempts in by_sender(hand_ins).items()
    }


def marks_by_student(
    history: list[Mark], heirs: Mapping[int, tuple[int, ...]]
) -> dict[int, list[Mark]]:
    found = defaultdict(list)
    for mark in history:
        now = heirs[mark.hand_in] if mark.follows and mark.hand_in else (mark.student,)
        for student in (mark.student,) if mark.student in now else now:
            found[student].append(mark)
    return found
