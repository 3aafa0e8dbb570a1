"""Everyone who has to do with an assignment: what they handed in, and what was decided."""

import hashlib
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from datetime import tzinfo
from typing import NamedTuple

from grader.core.assignment import Assignment
from grader.core.grade import Annotation
from grader.core.spelling import plain_spaces
from grader.course.identity.groups import teams_in
from grader.course.identity.names import natural
from grader.course.identity.ownership import decided_owners, heirs_of, marks_by_student
from grader.course.identity.roster_times import moved_times, with_times
from grader.course.records import Enrolment
from grader.course.store import bank, hand_ins, history, people
from grader.course.store.bank import Wording
from grader.course.store.database import Store
from grader.course.store.hand_ins import Stored
from grader.course.store.history import Kind, Mark, slot
from grader.course.store.runs import LastRun
from grader.formats import dates

_DAY = 86400


class Participant(NamedTuple):
    id: int
    name: str
    number: str
    entry: Enrolment | None = None
    hand_ins: tuple[Stored, ...] = ()  # the oldest first
    marks: tuple[Mark, ...] = ()  # that stand, the oldest first
    is_order_known: bool = True
    decided: frozenset[int] = frozenset()  # the hand-ins that are theirs by a teacher's word
    label: str = ""  # the name, made unique in the class
    annotations: tuple[Annotation, ...] = ()
    superseded: tuple[Stored, ...] = ()  # of a single exercise: the hand-ins of earlier runs

    def marked(self, kind: Kind) -> dict[str, Mark]:
        """The last mark for each item, unless it was cleared."""
        found = {}
        for mark in self.marks:
            if mark.kind == kind:
                found[mark.item] = mark
            elif mark.kind == "clear" and mark.item.startswith(slot(kind)):
                found.pop(mark.item.removeprefix(slot(kind)), None)
        return found

    def with_marks(self, marks: Iterable[Mark], wordings: Mapping[int, Wording]) -> "Participant":
        who = self._replace(marks=tuple(marks))
        given = (bank.annotation_of(each, wordings) for each in who.marked("annotation").values())
        return who._replace(annotations=tuple(given))

    def mark(self, kind: Kind) -> Mark | None:
        return self.marked(kind).get("")

    def is_about_last(self, mark: Mark) -> bool:
        """Whether nothing new was handed in since it was made."""
        then = next((each.digest for each in self.hand_ins if each.id == mark.hand_in), None)
        return not self.hand_ins or then == self.hand_ins[-1].digest

    @property
    def stated_time(self) -> str:
        """The teacher's word on when the last attempt was handed in."""
        mark = self.mark("submitted")
        return mark.value if mark and self.is_about_last(mark) else ""

    def time_of(self, hand_in: Stored) -> str:
        """The teacher's word beats the platform's."""
        stated = (
            m.value
            for m in reversed(self.marks)
            if (m.kind, m.hand_in) == ("submitted", hand_in.id)
        )
        return next(stated, hand_in.time)

    @property
    def platform_id(self) -> str:
        return self.hand_ins[-1].sender.platform_id if self.hand_ins else ""

    @property
    def inputs(self) -> str:
        """A digest of all that the results depend on, apart from the tests."""
        files = [(each.item, each.value, each.hand_in) for each in self.marked("file").values()]
        handed_in = [(each.id, each.is_late) for each in self.hand_ins]
        return hashlib.sha256(ascii((handed_in, files)).encode()).hexdigest()[:20]


class Class(NamedTuple):
    participants: list[Participant]
    nobodys: list[Stored]  # by a teacher's word
    history: list[Mark]
    owners: Mapping[int, tuple[int, ...]]  # of each hand-in
    heirs: Mapping[int, tuple[int, ...]]  # of the marks for each


def class_of(store: Store, assignment: Assignment, run: int | None = None) -> Class:
    """With `run`, only those whom that run read of."""
    name, persons = assignment.name, people.persons(store)
    entries = {e.student: e.entry for e in people.enrolled(store, name) if run in (None, e.run)}
    stored, marks = hand_ins.all_of(store, name), history.marks(store, name)
    if not assignment.is_bare:
        stored = with_times(stored, moved_times(stored, marks, entries))
    decided = decided_owners(stored, marks)
    owners = {each.id: decided.get(each.id, each.owners) for each in stored}
    read = [each for each in stored if run in (None, each.run)]
    teams = [each.members for each in teams_in(entries)] if assignment.teams else []
    handed_in = _by_student(read, owners, teams)
    heirs = heirs_of(stored, owners)
    own_marks = marks_by_student(history.standing(marks), heirs)
    marked = (id for id, own in own_marks.items() if any(each.kind != "disown" for each in own))
    wordings = bank.current(store, name)
    zone, found = dates.zone_named(assignment.timezone), []
    for id in dict.fromkeys((*entries, *handed_in, *(marked if run is None else ()))):
        if len(attempts := handed_in.get(id, [])) > 1 and not assignment.is_bare:
            attempts = [hand_ins.with_files(store, each) for each in attempts]
        times = _times_to_order_by(attempts, own_marks.get(id, ()), zone)
        own, is_known = _in_order(attempts, times, only_last_run=assignment.is_bare)
        theirs = frozenset(each.id for each in own if each.id in decided)
        # For a single exercise, a row is called as in the download.
        is_as_sent = assignment.is_bare and own and own[-1].owners == (id,) and not theirs
        who = Participant(
            id=id,
            name=plain_spaces(own[-1].sender.name if is_as_sent else persons[id].name),
            number=persons[id].number,
            entry=entries.get(id),
            hand_ins=own,
            superseded=tuple(each for each in attempts if each not in own),
            is_order_known=is_known,
            decided=theirs,
        )
        found.append(who.with_marks(own_marks[id], wordings) if id in own_marks else who)
    nobodys = [each for each in read if not owners[each.id]]
    return Class(labelled(found, by_number=not assignment.is_bare), nobodys, marks, owners, heirs)


def class_as_graded(store: Store, assignment: Assignment, run: LastRun | None) -> Class:
    """The last run found out whose attempts are each for other exercises, and so need no order."""
    present, in_any_order = class_of(store, assignment), set(run.in_any_order if run else ())
    participants = [
        who._replace(is_order_known=who.is_order_known or who.inputs in in_any_order)
        for who in present.participants
    ]
    return present._replace(participants=participants)


def _by_student(
    stored: list[Stored], owners: Mapping[int, tuple[int, ...]], teams: Iterable[tuple[int, ...]]
) -> dict[int, list[Stored]]:
    mates = {id: team for team in teams for id in team}
    found = defaultdict(list)
    for each in stored:
        for student in {id for owner in owners[each.id] for id in mates.get(owner, (owner,))}:
            found[student].append(each)
    return found


def labelled(found: Iterable[Participant], *, by_number: bool = True) -> list[Participant]:
    """In order of name, and so that two students with one name stay two students."""
    ordered = sorted(found, key=lambda each: (natural(each.name), each.platform_id, each.id))
    if not by_number:  # those who handed in come first, and keep the plain name
        ordered.sort(key=lambda each: not each.hand_ins)
    namesakes = Counter(each.name.casefold() for each in ordered if by_number or each.hand_ins)
    taken = {name for name, count in namesakes.items() if count == 1}
    labelled = []
    for each in ordered:
        label, count = each.name, 1
        if namesakes[label.casefold()] > 1 or not (by_number or each.hand_ins):
            signs = (each.number, each.platform_id)
            sign = next(filter(None, signs if by_number else reversed(signs)), "")
            label = f"{label} ({sign})" if sign and label.casefold() in namesakes else label
            while label.casefold() in taken:
                count += 1
                label = f"{each.name} ({count})"
            taken.add(label.casefold())
        labelled.append(each._replace(label=label))
    return labelled


def _times_to_order_by(
    attempts: list[Stored], marks: Iterable[Mark], zone: tzinfo | None
) -> dict[int, float]:
    """For those that have one. A teacher's word puts none before an attempt that it came after."""
    stated = {each.hand_in: each.value for each in marks if each.kind == "submitted"}
    times: dict[int, float] = {}
    for each in sorted(attempts, key=lambda each: each.run) if attempts[1:] else ():
        if each.time:
            time = dates.moment(each.time, zone).timestamp()
            # A date alone puts it before nothing of that same day.
            same_day = (
                n for n in times.values() if n < time + _DAY and not dates.has_clock(each.time)
            )
            times[each.id] = max([time, *same_day])
        elif each.id in stated:
            times[each.id] = max([dates.moment(stated[each.id], zone).timestamp(), *times.values()])
    return times


def _in_order(
    own: list[Stored], times: Mapping[int, float], *, only_last_run: bool
) -> tuple[tuple[Stored, ...], bool]:
    """Also whether it is known which is the last."""
    if len(own) < 2:
        return tuple(own), True
    last_run = max(each.run for each in own)
    own = [each for each in own if each.run == last_run or not only_last_run]

    def age(each: Stored) -> tuple[float, ...]:
        peers = [other for other in own if other.run == each.run]
        time = times.get(each.id, 0)
        return (
            time if all(other.id in times for other in own) else 0,
            each.upload if all(other.upload for other in own) else 0,
            each.run,
            time if all(other.id in times for other in peers) else 0,
        )

    def is_before(one: Stored, last: Stored) -> bool:
        # What came in another Moodle assignment may as well be another week's work.
        is_apart = one.owners == last.owners and last.is_elsewhere_than(one.sender)
        # A download may hold what was uploaded before a mail came.
        is_apart |= bool(last.sender.platform and not one.sender.platform)
        return age(one) < age(last) and (not is_apart or {one.id, last.id} <= times.keys())

    ordered = sorted(own, key=lambda each: (age(each), each.id))
    rivals = (each for each in ordered[:-1] if each.digest != ordered[-1].digest)
    return tuple(ordered), all(is_before(each, ordered[-1]) for each in rivals)
