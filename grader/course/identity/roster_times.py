"""Which hand-in a time on the roster belongs to."""

from collections import defaultdict
from collections.abc import Mapping, Set
from typing import NamedTuple

from grader.course.identity.ownership import decided_owners
from grader.course.records import Enrolment
from grader.course.store.hand_ins import Stored
from grader.course.store.history import Mark


class Reading(NamedTuple):
    """What a run was given. By default, nothing."""

    hand_ins: Set[int] = frozenset()
    repeated: Set[int] = frozenset()  # of those: the same files came in another download before
    has_roster: bool = False
    may_correct: bool = False


def new_times(
    stored: list[Stored], marks: list[Mark], entries: Mapping[int, Enrolment], reading: Reading
) -> dict[int, str]:
    """A roster's time is that of the hand-in that came with it, or else of the next."""
    decided, by_student = decided_owners(stored, marks), defaultdict(list)
    for each in sorted(stored, key=lambda each: (each.id in reading.hand_ins, each.run)):
        for student in decided.get(each.id, each.owners):
            if student in entries and not each.is_elsewhere_than(entries[student].student):
                by_student[student].append(each)
    times = defaultdict(set)
    for student, own in by_student.items():
        if (time := entries[student].submitted) and _is_of_the_last(entries[student], own, reading):
            times[own[-1].id, own[-1].listed].add(time)
    # For a group, the first of its members' times.
    return {id: min(own) for (id, before), own in times.items() if min(own) != before}


def moved_times(
    stored: list[Stored], marks: list[Mark], entries: Mapping[int, Enrolment]
) -> dict[int, str]:
    """A hand-in that the teacher gave to someone has their time, and not its earlier holder's."""
    if not (decisions := [each for each in marks if each.kind in ("own", "disown")]):
        return {}
    decided, origins = decided_owners(stored, marks), {each.id: each.origin for each in stored}
    named = defaultdict(set)
    for mark in decisions:  # also those that were undone
        named[origins[mark.hand_in or 0]].add(mark.student)
    times, involved = {}, set()
    for each in (each for each in stored if each.origin in named):
        ever, now = {*each.owners, *named[each.origin]}, decided.get(each.id, each.owners)
        involved |= ever
        # A platform's time is that of the upload, whoever wrote it.
        is_by_row = now and not each.sender.platform and not each.owners[1:]
        others = {entries[id].submitted for id in ever.difference(now) if id in entries}
        if is_by_row and each.listed and each.listed in others:
            times[each.id] = ""
    theirs = {id: entries[id] for id in involved if id in entries}
    return times | new_times(with_times(stored, times), marks, theirs, Reading())


def with_times(stored: list[Stored], times: Mapping[int, str]) -> list[Stored]:
    return [each._replace(listed=times[each.id]) if each.id in times else each for each in stored]


def _is_of_the_last(entry: Enrolment, own: list[Stored], reading: Reading) -> bool:
    *earlier, last = own
    time, used = entry.submitted, {each.listed for each in earlier}
    if time in used and not reading.has_roster:
        return False
    if not last.listed:
        # A platform knows nothing of a file that came by mail.
        is_mailed = bool(entry.student.platform) and not last.sender.platform
        return time not in used or (last.id in reading.hand_ins and not is_mailed)
    is_later = time > last.listed
    if reading.hand_ins and last.id not in reading.hand_ins:
        # A later time may be that of work that is still to come; an earlier one was mended.
        return reading.may_correct and not is_later and time not in used
    if last.listed in used and is_later:  # it came with an old worksheet
        return True
    return reading.may_correct and not (is_later and last.id in reading.repeated)
