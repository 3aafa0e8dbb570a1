"""Put a roster in the store, each row with the student who was known already."""

from collections.abc import Mapping, Set

from grader.core.assignment import Assignment
from grader.course.identity.evidence import IdentityEvidence
from grader.course.identity.groups import group_key
from grader.course.identity.names import are_strangers, differ
from grader.course.identity.ownership import decided_owners
from grader.course.identity.rematching import match_again
from grader.course.identity.roster import Roster
from grader.course.identity.roster_changes import (
    may_be_two,
    replaced_by,
    same_students,
    with_their_own_names,
)
from grader.course.identity.succession import hand_over, known_elsewhere, successors
from grader.course.records import Enrolment
from grader.course.store import assignments, hand_ins, history, people
from grader.course.store.database import Store
from grader.course.store.people import Enrolled, Person

Entries = Mapping[int, Enrolment]  # by student


def enrol(store: Store, assignment: Assignment, roster: Roster, run: int) -> Entries:
    name = assignment.name
    if roster.worksheet:
        assignments.save_worksheet(store, name, roster.worksheet)
    before = people.entries(store, name)
    if [each._replace(group_run=0) for each in before.values()] == roster.entries:
        people.renew(store, name, run)
        return before
    enrolled, disputed = people.enrolled(store), _other_names(store, before)
    _drop_anonymous(store, name, roster)
    found, renumbered = _students_for(store, name, roster, enrolled, disputed.keys())
    pairs = zip(found, roster.entries, strict=True)
    entries = {known or people.add_person(store, each.student): each for known, each in pairs}
    if heirs := successors(store, name, {id: n.student for id, n in entries.items()}, enrolled):
        hand_over(store, name, heirs)
    staying = people.entries(store, name).keys() | heirs.values()
    own = (n._replace(student=heirs.get(n.student, n.student)) for n in enrolled)
    earlier = [each for each in own if each.assignment == name and each.student in staying]
    entries, leavers = _save(store, assignment, entries, earlier, run)
    renamed = _rename(store, entries)
    for student in leavers & disputed.keys():  # the number is its first holder's again
        if (person := people.persons(store)[student]).name == before[student].student.name:
            people.rename(store, student, person._replace(name=disputed[student]))
    _mend_other_rosters(store, entries, renamed, renumbered)
    _drop_idle(store, name, leavers)
    # One who is gone may be there under a mended number, as another week's roster had it.
    match_again(store, name, entries.keys(), renamed | renumbered | leavers)
    _drop_idle(store, name, leavers)
    return entries


def _drop_anonymous(store: Store, assignment: str, roster: Roster) -> None:
    """Once blind marking is over. Another class's worksheet may still be to come."""
    if any(each.student.is_anonymous for each in roster.entries):
        return
    entries = people.entries(store, assignment).items()
    hidden = {each.student.platform_id: id for id, each in entries if each.student.is_anonymous}
    shown = hidden.keys() & {each.student.platform_id for each in roster.entries}
    people.unenrol(store, assignment, (hidden[each] for each in shown or hidden))


def _save(
    store: Store, assignment: Assignment, entries: Entries, earlier: list[Enrolled], run: int
) -> tuple[dict[int, Enrolment], set[int]]:
    """Gives the entries as they are stored, and those who have left their list."""
    name, before = assignment.name, {each.student: each.entry for each in earlier}
    entries = {id: _completed(each, before.get(id)) for id, each in entries.items()}
    entries = _with_group_runs(entries, before, run)
    replaced = replaced_by(entries.keys(), len(entries), earlier)
    leavers = (replaced | _on_wrong_rosters(store, name, earlier)) - entries.keys()
    people.enrol(store, name, entries, run)
    # A run stands for a list, and a few latecomers stay on theirs. But an exercise that is graded
    # by itself shows just those of its last run.
    for _, id, entry, its_run in () if assignment.is_bare else earlier:
        if (id in replaced) != (id in entries):
            people.enrol(
                store, name, {id: entries.get(id, entry)}, run if id in replaced else its_run
            )
    return entries, leavers


def _students_for(
    store: Store, assignment: str, roster: Roster, enrolled: list[Enrolled], disputed: Set[int]
) -> tuple[list[int | None], set[int]]:
    """Who each row is, if they are known. Also those whose number had gone to another name."""
    rows = [each.student for each in roster.entries]
    directory = IdentityEvidence(store, assignment).directory
    likely = same_students(rows, directory, people.enrolled(store, assignment), disputed)
    likely = known_elsewhere(rows, likely, enrolled)
    found = with_their_own_names(rows, likely, people.persons(store))
    return found, {id for id, was in zip(found, likely, strict=True) if id and id != was}


def _other_names(store: Store, entries: Entries) -> dict[int, str]:
    """For those who have another name on the roster of another assignment."""
    listed = ((id, entry.student) for _, id, entry, _ in people.enrolled(store) if id in entries)
    return {id: who.name for id, who in listed if may_be_two(who, entries[id].student, differ)}


def _completed(entry: Enrolment, earlier: Enrolment | None) -> Enrolment:
    """A plain list after a platform's worksheet takes nothing away that the upload needs."""
    if not earlier:
        return entry
    entry = entry._replace(group=entry.group or earlier.group)
    if entry.student.platform or not earlier.student.platform:
        return entry
    was = earlier.student
    who = entry.student._replace(platform=was.platform, platform_id=was.platform_id)
    return entry._replace(
        student=who, given=earlier.given, maximum=earlier.maximum, column=earlier.column
    )


def _with_group_runs(entries: Entries, before: Entries, run: int) -> dict[int, Enrolment]:
    """A group is that of an earlier roster only if they have a member in common."""
    runs = {
        group_key(entry.group): before[id].group_run
        for id, entry in entries.items()
        if entry.group and id in before and group_key(before[id].group) == group_key(entry.group)
    }
    return {
        id: each._replace(group_run=runs.get(group_key(each.group), run)) if each.group else each
        for id, each in entries.items()
    }


def _rename(store: Store, entries: Entries) -> set[int]:
    """Gives those whose number now goes with quite another name."""
    persons, renamed = people.persons(store), set()
    for student, (who, *_) in entries.items():
        old = persons[student]
        is_number = who.number and not (who.is_numbered_in_order and old.number)
        if (new := Person(who.name, who.number if is_number else old.number)) != old:
            people.rename(store, student, new)
        if are_strangers(who.name, old.name):
            renamed.add(student)
    return renamed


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


def _on_wrong_rosters(store: Store, assignment: str, enrolled: list[Enrolled]) -> set[int]:
    """One that fitted nobody in the download that it came with was the wrong one."""
    stored = hand_ins.all_of(store, assignment) if enrolled else []
    runs = {each.student: each.run for each in enrolled}
    fitting = {runs[id] for each in stored for id in each.owners if id in runs}
    wrong = {each.run for each in stored} - fitting
    return {id for id, run in runs.items() if run in wrong}


def _drop_idle(store: Store, assignment: str, students: set[int]) -> None:
    if students:
        stored, marks = hand_ins.all_of(store, assignment), history.marks(store, assignment)
        decided = decided_owners(stored, marks)
        active = {id for each in stored for id in decided.get(each.id, each.owners)}
        active |= {each.student for each in marks if not each.follows}
        people.unenrol(store, assignment, students - active)
