"""Take one student out of the store, leaving nothing in the file."""

from collections.abc import Iterator, Mapping, Set
from typing import NamedTuple

from grader.course.identity.groups import teams_in
from grader.course.identity.ownership import heirs_of, marks_by_student, owners_of
from grader.course.records import Student
from grader.course.store import assignments, bank, hand_ins, history, people, results
from grader.course.store.database import Store
from grader.course.store.hand_ins import Stored
from grader.course.store.history import Decision, Mark


class Erased(NamedTuple):
    hand_ins: int
    marks: int
    shared: int  # hand-ins that stay, because they are a group's


def erase(store: Store, student: int) -> Erased:
    stored, marks = hand_ins.all_of(store), history.marks(store)
    owners = owners_of(stored, marks)
    left = _leave_to_team(store, student, [n for n in stored if owners[n.id] == (student,)])
    own = {each.id for each in stored if (owners[each.id] or each.owners) == (student,)} - left
    shared = sum(student in each and len(each) > 1 for each in owners.values())
    for each in stored:
        if each.owners == (student,) and owners[each.id] not in ((), each.owners):  # overruled
            hand_ins.set_owners(store, each.id, owners[each.id], is_doubtful=False)
            if all(n.id not in own for n in stored if n.assignment == each.assignment):
                results.pass_on(store, each.assignment, student, owners[each.id][0])
    _pass_on(store, student, marks_by_student(history.standing(marks), heirs_of(stored, owners)))
    store.executemany("DELETE FROM hand_ins WHERE id = ?", ((id,) for id in own))
    history.restore(store, _left_behind(marks, student, own))
    store.execute("DELETE FROM students WHERE id = ?", (student,))
    # Before the teacher said whose they were, those hand-ins had a student of their own.
    used = " UNION ".join(
        f"SELECT student FROM {each}" for each in ("owners", "enrolments", "marks")
    )
    store.execute(f"DELETE FROM students WHERE id NOT IN ({used})")
    bank.remove_unused(store, [each for each in marks if each.kind == "annotation"])
    store.execute("DELETE FROM contents WHERE id NOT IN (SELECT coalesce(content, 0) FROM files)")
    return Erased(len(own), sum(each.student == student for each in marks), shared + len(left))


def _leave_to_team(store: Store, student: int, own: list[Stored]) -> set[int]:
    """What one member handed in for all becomes the team's. Gives those hand-ins."""
    left, known = set(), assignments.stored(store)
    for each in (each for each in own if known[each.assignment].teams):
        entries = people.entries(store, each.assignment)
        teams = (team.members for team in teams_in(entries) if student in team.members)
        if others := set(next(teams, ())) - {student}:
            sender = people.student_to_json(Student(entries[student].group))
            hand_ins.update(store, each.id, sender=sender)
            hand_ins.set_owners(store, each.id, others, is_doubtful=False)
            left.add(each.id)
    return left


def _left_behind(marks: list[Mark], student: int, hand_in_ids: Set[int]) -> Iterator[Mark]:
    """Another's extension may date from when one of these hand-ins was taken for theirs."""
    for mark in marks:
        is_about_it = mark.follows or mark.kind in ("own", "disown")
        if mark.student != student and mark.hand_in in hand_in_ids and not is_about_it:
            yield mark._replace(hand_in=None)


def _pass_on(store: Store, student: int, by_student: Mapping[int, list[Mark]]) -> None:
    """A mark that went along with a hand-in is someone else's now, and must not be lost."""
    for heir, marks in by_student.items():
        for mark in sorted({(each.assignment, each.slot): each for each in marks}.values()):
            if mark.student == student != heir:
                same = Decision(mark.kind, mark.item, mark.value, mark.hand_in, mark.basis, True)
                history.add(store, mark.assignment, heir, [same], mark.author)
