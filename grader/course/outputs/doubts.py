"""What is not known about a whole class, and so is said once."""

from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from pathlib import Path

from grader.core.assignment import Assignment
from grader.core.phrase import Sentence
from grader.course import wording
from grader.course.identity.names import are_strangers, differ
from grader.course.participants import Participant
from grader.course.records import Student
from grader.course.standings import Standing
from grader.course.store.hand_ins import Stored
from grader.course.store.people import Person
from grader.formats import dates
from grader.values import abridge


def about(assignment: Assignment, standings: Sequence[Standing]) -> Iterator[Sentence]:
    participants = [each.who for each in standings]
    if any(map(_has_several_moodle_ids, participants)):
        yield wording.SEVERAL_ON_MOODLE()
    if count := sum(map(_has_other_worksheet, standings)):
        yield wording.OTHER_WORKSHEET(count=count)
    if not assignment.deadline:
        return
    # Canvas gives no time, but it does say who was late.
    never = (who for who in participants if not any(map(who.time_of, who.hand_ins)))
    if untimed := [w for w in never if w.hand_ins and w.hand_ins[-1].sender.platform != "canvas"]:
        yield wording.NO_TIMES(count=len(untimed))
    if lacks_a_zone(assignment, participants):
        yield wording.NO_ZONE()


def about_downloads(sources: Iterable[str], standings: Sequence[Standing]) -> Iterator[Sentence]:
    """One that added nothing leaves every grade as it was, so nothing else would show the slip."""
    stored = {n.source for each in standings for n in each.who.hand_ins}
    used = {n.source for each in standings for n in _with_work(each)}
    if used:
        idle = (each for each in sources if each in stored - used)
        yield from (wording.IDLE_DOWNLOAD(name=Path(each).name) for each in idle)


def about_numbers(before: Mapping[int, Person], now: Iterable[Participant]) -> Iterator[Sentence]:
    """Where a roster pairs names and numbers in a new way, which may be a slip."""
    taken, moved = {each.number for each in before.values()}, []
    for who in (each for each in now if each.id in before):
        old, new = before[who.id], who.entry.student if who.entry else Student("")
        if not (old.number and new.own_number == who.number != ""):
            continue
        are_unlike = are_strangers if new.logins else differ
        if old.number != new.number and new.number in taken:
            moved.append(f"{new.name} {old.number} → {new.number}")
        elif old.number == new.number and are_unlike(old.name, new.name):
            yield wording.NEW_NAME(number=old.number, old=old.name, new=new.name)
    if moved:
        yield wording.NUMBERS_MOVED(moves=abridge(", ".join(moved), 200))


def about_namesakes(known: Container[int], now: Sequence[Participant]) -> Iterator[Sentence]:
    """A name alone on the lists of two classes may also be one student who changed class."""
    listed = [(who, who.entry.student) for who in now if who.entry]
    earlier = {row for who, row in listed if who.id in known}
    again = (who for who, row in listed if who.id not in known and row in earlier)
    return (wording.ON_TWO_LISTS(name=who.name, label=who.label) for who in again)


def about_resit(assignment: Assignment, graded: Iterable[str]) -> Iterator[Sentence]:
    if assignment.resit_of and assignment.resit_of not in set(graded) - {assignment.name}:
        yield wording.UNKNOWN_FIRST_SITTING(name=assignment.resit_of)


def lacks_a_zone(assignment: Assignment, participants: Iterable[Participant]) -> bool:
    """Whether the zone of this machine may decide who is late."""
    last = (who.hand_ins[-1] for who in participants if who.hand_ins and not who.mark("submitted"))
    times = (assignment.deadline, *(each.time for each in last if each.time))
    is_open = assignment.deadline and not assignment.timezone
    return bool(is_open) and len(set(map(dates.has_zone, times))) > 1


def _with_work(standing: Standing) -> list[Stored]:
    pairs = zip(standing.hand_ins, standing.outcomes, strict=True)
    counted = {id for id, outcome in pairs if outcome.state == "graded"}
    return [each for each in standing.who.hand_ins if each.id in counted]


def _has_several_moodle_ids(who: Participant) -> bool:
    if who.entry and who.entry.student.platform:
        return False
    senders = (each.sender for each in who.hand_ins if each.owners == (who.id,))
    return len({each.platform_id for each in senders if each.platform == "moodle"}) > 1


def _has_other_worksheet(standing: Standing) -> bool:
    who = standing.who
    own = [each for each in _with_work(standing) or who.hand_ins if each.id not in who.decided]
    return bool(own and who.entry and all(e.is_elsewhere_than(who.entry.student) for e in own))
