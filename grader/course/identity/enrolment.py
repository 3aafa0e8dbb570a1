"""Put a roster in the store, each row with the student who was known already."""

from collections import Counter
from collections.abc import Mapping, Set

from grader.course.identity.evidence import IdentityEvidence
from grader.course.identity.groups import group_key
from grader.course.identity.names import are_strangers, differ
from grader.course.identity.ownership import decided_owners
from grader.course.identity.rematching import match_again
from grader.course.identity.roster import Roster
from grader.course.identity.roster_changes import may_be_two, same_students, with_their_own_names
from grader.course.identity.succession import hand_over, known_elsewhere, successors
from grader.course.records import Enrolment, Student
from grader.course.store import assignments, hand_ins, history, people
from grader.course.store.database import Store
from grader.course.store.people import Enrolled, Person

Entries = Mapping[int, Enrolment]  # by student


def enrol(store: Store, assignment: str, roster: Roster, run: int) -> Entries:
    before = people.entries(store, assignment)
    if roster.worksheet:
        assignments.save_worksheet(store, assignment, roster.worksheet)
    if [each._replace(group_run=0) for each in before.values()] == roster.entries:
        people.renew(store, assignment, run)
        return before
    rows, enrolled = [each.student for each in roster.entries], people.enrolled(store)
    listed = {id: each.student for id, each in before.items()}
    # Once blind marking is over, the students with names take the place of those without.
    if not any(each.is_anonymous for each in rows):
        people.unenrol(store, assignment, (id for id, who in listed.items() if who.is_anonymous))
        before = people.entries(store, assignment)
    disputed = _other_names(enrolled, before)
    found, renumbered = _students_for(store, assignment, rows, enrolled, disputed.keys())
    entries = {}
    for entry, known in zip(roster.entries, found, strict=True):
        student = known or people.add_person(store, entry.student)
        entries[student] = entry
    heirs = successors(assignment, {id: each.student for id, each in entries.items()}, enrolled)
    if heirs:
        hand_over(store, assignment, heirs)
    before = {heirs.get(id, id): each for id, each in before.items()}
    entries = {id: _completed(each, before.get(id)) for id, each in entries.items()}
    entries = _with_group_runs(entries, before, run)
    leavers = _leavers(store, assignment, before, entries)
    people.enrol(store, assignment, entries, run)
    renamed = _rename(store, entries)
    for student in leavers & disputed.keys():  # the number is its first holder's again
        if (person := people.persons(store)[student]).name == listed[student].name:
            people.rename(store, student, person._replace(name=disputed[student]))
    _mend_other_rosters(store, entries, renamed, renumbered)
    _drop_idle(store, assignment, leavers)
    # One who is gone may be there under a mended number, as another week's roster had it.
    match_again(store, assignment, entries.keys(), renamed | renumbered | leavers)
    _drop_idle(store, assignment, leavers)
    return entries


def _students_for(
    store: Store, assignment: str, rows: list[Student], enrolled: list[Enrolled], disputed: Set[int]
) -> tuple[list[int | None], set[int]]:
    """Who each row is, if they are known. Also those whose number had gone to another name."""
    directory = IdentityEvidence(store, assignment).directory
    likely = same_students(rows, directory, people.enrolled(store, assignment), disputed)
    likely = known_elsewhere(rows, likely, enrolled)
    found = with_their_own_names(rows, likely, people.persons(store))
    return found, {id for id, was in zip(found, likely, strict=True) if id and id != was}


def _other_names(enrolled: list[Enrolled], entries: Entries) -> dict[int, str]:
    """For those who have another name on the roster of another assignment."""
    listed = ((id, entry.student) for _, id, entry, _ in enrolled if id in entries)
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


def _leavers(store: Store, assignment: str, before: Entries, now: Entries) -> set[int]:
    """A roster with most of the same students replaces the last. Any other adds to it.

    One that fitted nobody in the download that it came with was the wrong one.
    """
    if not (gone := before.keys() - now.keys()):
        return gone
    runs = {each.student: each.run for each in people.enrolled(store, assignment)}
    renewed = {runs.get(id) for id in now}
    # A few may be left of an earlier roster. If there are more, they are another class.
    sizes = Counter(runs[id] for id in gone if runs[id] not in renewed)
    of_this_class = {id for id in gone if sizes[runs[id]] <= max(1, len(now) // 3)}
    is_replaced = len(of_this_class) <= len(before) - len(gone)
    stored = hand_ins.all_of(store, assignment)
    fitting = {runs.get(id) for each in stored for id in each.owners if id in before}
    wrong = {each.run for each in stored} - fitting
    return {id for id in gone if runs[id] in wrong or (is_replaced and id in of_this_class)}


def _drop_idle(store: Store, assignment: str, students: set[int]) -> None:
    if students:
        stored, marks = hand_ins.all_of(store, assignment), history.marks(store, assignment)
        decided = decided_owners(stored, marks)
        active = {id for each in stored for id in decided.get(each.id, each.owners)}
        active |= {each.student for each in marks if not each.follows}
        people.unenrol(store, assignment, students - active)
