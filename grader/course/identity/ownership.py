"""Whose each hand-in and each mark is, once the teacher's decisions are applied."""

from collections import defaultdict
from collections.abc import Mapping

from grader.course.store.hand_ins import Stored
from grader.course.store.history import Mark, standing


def decided_owners(hand_ins: list[Stored], history: list[Mark]) -> dict[int, tuple[int, ...]]:
    """For the hand-ins that a teacher decided on. That holds for all from the same sender."""
    decisions = [mark for mark in standing(history) if mark.kind in ("own", "disown")]
    by_id = {each.id: each for each in hand_ins if decisions}
    decided: dict[object, tuple[int, ...]] = {}
    for mark in decisions:
        about = by_id[mark.hand_in or 0]
        before = decided.get(key := (about.origin, about.owners), about.owners)
        others = tuple(each for each in before if each != mark.student)
        decided[key] = (mark.student,) if mark.kind == "own" else others
    keys = ((each.id, (each.origin, each.owners)) for each in by_id.values())
    return {id: decided[key] for id, key in keys if key in decided}


def marks_by_student(
    history: list[Mark], owners: Mapping[int, tuple[int, ...]]
) -> dict[int, list[Mark]]:
    found = defaultdict(list)
    for mark in history:
        now = owners[mark.hand_in] if mark.follows and mark.hand_in else (mark.student,)
        for student in (mark.student,) if mark.student in now else now:
            found[student].append(mark)
    return found
