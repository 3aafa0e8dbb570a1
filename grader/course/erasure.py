"""Take one student out of the store, leaving nothing in the file."""

from typing import NamedTuple

from grader.course.ownership import ABOUT_A_HAND_IN, decided_owners
from grader.course.store import hand_ins, history
from grader.course.store.database import Store


class Erased(NamedTuple):
    hand_ins: int
    marks: int
    shared: int  # hand-ins that stay, because they are a group's


def erase(store: Store, student: int) -> Erased:
    stored, marks = hand_ins.all_of(store), history.marks(store)
    decided = decided_owners(stored, marks)
    own, shared = [], 0
    for each in stored:
        owners = decided.get(each.id, each.owners)
        if owners == (student,) or (not owners and each.owners == (student,)):
            own.append(each)
        elif student in each.owners or student in owners:
            shared += student in owners
            _leave_to_others(store, each, [id for id in owners if id != student], marks, student)
    store.executemany("DELETE FROM hand_ins WHERE id = ?", [(each.id,) for each in own])
    # Before the teacher said whose they were, these hand-ins had a student of their own.
    others = "UNION SELECT student FROM enrolments UNION SELECT student FROM marks"
    unused = f"DELETE FROM students WHERE id NOT IN (SELECT student FROM owners {others})"
    store.execute("DELETE FROM students WHERE id = ?", (student,))
    store.execute(unused)
    store.execute("DELETE FROM contents WHERE id NOT IN (SELECT coalesce(content, 0) FROM files)")
    return Erased(len(own), sum(each.student == student for each in marks), shared)


def _leave_to_others(
    store: Store,
    stored: hand_ins.Stored,
    owners: list[int],
    marks: list[history.Mark],
    student: int,
) -> None:
    """Marks that went along with the hand-in would go with the student whom they were given."""
    if student not in stored.owners or len(stored.owners) > 1:
        return
    hand_ins.set_owners(store, stored.id, owners, is_doubtful=False)
    for mark in history.standing(marks):
        if (mark.hand_in, mark.student) == (stored.id, student) and mark.kind in ABOUT_A_HAND_IN:
            for heir in owners:
                history.add(
                    store, mark.assignment, heir, [history.Decision(*mark[4:9])], mark.author
                )
