"""Whose each hand-in and each mark is, once the teacher's decisions are applied."""

from collections import defaultdict
from collections.abc import Mapping

from grader.course.store.hand_ins import Stored
from grader.course.store.history import Mark, standing


def decided_owners(hand_ins: list[Stored], history: list[Mark]) -> dict[int, tuple[int, ...]]:
    """For the hand-ins that a teacher decided on.

    A decision holds for all from the same sender, unless it names one download.
    """
    decisions = [mark for mark in standing(history) if mark.kind in ("own", "disown")]
    by_id = {each.id: each for each in hand_ins if decisions}
    by_sender = defaultdict(list)
    for each in by_id.values():
        by_sender[each.origin, each.owners].append(each)
    decided: dict[int, tuple[int, ...]] = {}
    for mark in decisions:
        about = by_id[mark.hand_in or 0]
        for each in by_sender[about.origin, about.owners]:
            if mark.item in ("", each.source):
                others = tuple(id for id in decided.get(each.id, each.owners) if id != mark.student)
                decided[each.id] = (mark.student,) if mark.kind == "own" else others
    return decided


def marks_by_student(
    history: list[Mark], owners: Mapping[int, tuple[int, ...]]
) -> dict[int, list[Mark]]:
    found = defaultdict(list)
    for mark in history:
        now = owners[mark.hand_in] if mark.follows and mark.hand_in else (mark.student,)
        for student in (mark.student,) if mark.student in now else now:
            found[student].append(mark)
    return found
