"""Put a roster in the store, each row with the student who was known already."""

from collections.abc import Set

from grader.core.assignment import Assignment
from grader.course.identity.evidence import IdentityEvidence
from grader.course.identity.groups import group_key
from grader.course.identity.ownership import owners_of
from grader.course.identity.rematching import match_again
from grader.course.identity.renaming import Entries, give_names_back, other_names, rename
from grader.course.identity.roster import Roster
from grader.course.identity.roster_changes import (
    replaced_by,
    same_students,
    with_their_own_names,
)
from grader.course.identity.succession import hand_over, known_elsewhere, successors
from grader.course.records import Enrolment
from grader.course.store import assignments, hand_ins, history, people
from grader.course.store.database import Store
from grader.course.store.people import Enrolled


def enrol(store: Store, assignment: Assignment, roster: Roster, run: int) -> Entries:
    name = assignment.name
    if roster.worksheet:
        assignments.save_worksheet(store, name, roster.worksheet)
    before = people.entries(store, name)
    if [each._replace(group_run=0) for each in before.values()] == roster.entries:
        people.renew(store, name, run)
        return before
    enrolled = people.enrolled(store)
    disputed = other_names(enrolled, before)
    _drop_anonymous(store, name, roster)
    found, renumbered = _students_for(store, name, roster, enrolled, disputed.keys())
    pairs = zip(found, roster.entries, strict=True)
    entries = {known or people.add_person(store, each.student): each for known, each in pairs}
    earlier = _hand_over_rows(store, name, entries, enrolled)
    entries, leavers = _save(store, assignment, entries, earlier, run)
    renamed = rename(store, entries, renumbered)
    give_names_back(store, {id: disputed[id] for id in leavers & disputed.keys()}, before)
    _drop_idle(store, name, leavers)
    # One who is gone may be there under a mended number, as another week's roster had it.
    match_again(store, name, entries.keys(), renamed | renumbered | leavers)
    _drop_idle(store, name, leavers)
    return entries


def _drop_anonymous(store: Store, assignment: str, roster: Roster) -> None:
    """Once blind marking is over. On Moodle, another class's worksheet may still be to come."""
    rows = [each.student for each in roster.entries]
    if not any(each.is_anonymous for each in rows):
        shown = {each.platform_id for each in rows if each.platform == "moodle"}
        listed = ((id, each.student) for id, each in people.entries(store, assignment).items())
        hidden = (
            id for id, n in listed if n.is_anonymous and (n.platform_id in shown or not shown)
        )
        people.unenrol(store, assignment, hidden)


def _hand_over_rows(
    store: Store, assignment: str, entries: Entries, enrolled: list[Enrolled]
) -> list[Enrolled]:
    """Gives the assignment's earlier rows, each with the student whom it has turned out to be."""
    heirs = successors(store, assignment, {id: n.student for id, n in entries.items()}, enrolled)
    if heirs:
        hand_over(store, assignment, heirs)
    taken = (n for n in enrolled if n.assignment == assignment and n.student in heirs)
    kept = people.enrolled(store, assignment)
    return [*kept, *(each._replace(student=heirs[each.student]) for each in taken)]


def _save(
    store: Store, assignment: Assignment, entries: Entries, earlier: list[Enrolled], run: int
) -> tuple[dict[int, Enrolment], set[int]]:
    """Gives the entries as they are stored, and those who have left their list."""
    name, before = assignment.name, {each.student: each.entry for each in earlier}
    entries = {id: _completed(each, before.get(id)) for id, each in entries.items()}
    entries = _with_group_runs(entries, before, run)
    replaced = replaced_by(entries.keys(), len(entries), earlier)
    people.enrol(store, name, entries, run)
    # The run tells which list a student is on. An exercise by itself has only its last run's list.
    for _, id, entry, its_run in () if assignment.is_bare else earlier:
        if id in replaced and id not in entries:
            people.enrol(store, name, {id: entry}, run)
        elif id in entries and id not in replaced:  # a latecomer, on a short list
            people.enrol(store, name, {id: entries[id]}, its_run)
    return entries, (replaced | _on_wrong_rosters(store, name, earlier)) - entries.keys()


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
        active = {id for owners in owners_of(stored, marks).values() for id in owners}
        active |= {each.student for each in marks if not each.follows}
        people.unenrol(store, assignment, students - active)
