"""Keep a student's name and number as the last roster has them."""

from collections.abc import Mapping

from grader.course.identity.names import are_strangers, differ
from grader.course.identity.roster_changes import may_be_two
from grader.course.records import Enrolment
from grader.course.store import people
from grader.course.store.database import Store
from grader.course.store.people import Enrolled, Person

Entries = Mapping[int, Enrolment]  # by student


def other_names(enrolled: list[Enrolled], entries: Entries) -> dict[int, str]:
    """For those who have another name on the roster of another assignment."""
    listed = ((id, entry.student) for _, id, entry, _ in enrolled if id in entries)
    return {id: who.name for id, who in listed if may_be_two(who, entries[id].student, differ)}


def rename(store: Store, entries: Entries, renumbered: set[int]) -> set[int]:
    """Gives those whose number now goes with quite another name."""
    persons, renamed = people.persons(store), set()
    for student, (who, *_) in entries.items():
        old = persons[student]
        is_number = who.number and not (who.is_numbered_in_order and old.number)
        if (new := Person(who.name, who.number if is_number else old.number)) != old:
            people.rename(store, student, new)
        if are_strangers(who.name, old.name):
            renamed.add(student)
    _mend_other_rosters(store, entries, renamed, renumbered)
    return renamed


def give_names_back(store: Store, names: Mapping[int, str], mistaken: Entries) -> None:
    """To those whose number a `mistaken` row had, and has no longer."""
    for student, name in names.items():
        if (person := people.persons(store)[student]).name == mistaken[student].student.name:
            people.rename(store, student, person._replace(name=name))


def _mend_other_rosters(
    store: Store, entries: Entries, renamed: set[int], renumbered: set[int]
) -> None:
    changed = renamed | renumbered
    for name, student, entry, run in people.enrolled(store) if changed else ():
        if student in changed:
            now = entries[student].student
            if student not in renumbered and may_be_two(entry.student, now):
                continue  # it is flagged there, and can be told apart again
            who = entry.student._replace(name=now.name, variants=now.variants)
            if student in renumbered:
                who = who._replace(number=now.number, logins=now.logins)
            people.enrol(store, name, {student: entry._replace(student=who)}, run)
