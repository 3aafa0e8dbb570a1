"""What is not known about a whole class, and so is said once."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path

from grader.core.assignment import Assignment
from grader.core.phrase import Sentence
from grader.course import wording
from grader.course.identity.names import are_strangers
from grader.course.participants import Participant
from grader.course.standings import Standing
from grader.course.store.hand_ins import Stored
from grader.course.store.people import Person
from grader.formats import dates


def about(assignment: Assignment, standings: Sequence[Standing]) -> Iterator[Sentence]:
    participants = [each.who for each in standings]
    if any(map(_has_several_moodle_ids, participants)):
        yield wording.SEVERAL_ON_MOODLE()
    if count := sum(map(_has_other_worksheet, standings)):
        yield wording.OTHER_WORKSHEET(count=count)
    if not assignment.deadline:
        return
    last = [who.hand_ins[-1] for who in participants if who.hand_ins and not who.mark("submitted")]
    # Canvas gives no time, but it does say who was late.
    never = (who for who in participants if not any(map(who.time_of, who.hand_ins)))
    if untimed := [w for w in never if w.hand_ins and w.hand_ins[-1].sender.platform != "canvas"]:
        yield wording.NO_TIMES(count=len(untimed))
    times = (assignment.deadline, *(each.time for each in last if each.time))
    if not assignment.timezone and len(set(map(dates.has_zone, times))) > 1:
        yield wording.NO_ZONE()


def about_downloads(sources: Iterable[str], standings: Sequence[Standing]) -> Iterator[Sentence]:
    """One that added nothing leaves every grade as it was, so nothing else would show the slip."""
    stored = {n.source for each in standings for n in each.who.hand_ins}
    used = {n.source for each in standings for n in _with_work(each)}
    if used:
        idle = (each for each in sources if each in stored - used)
        yield from (wording.IDLE_DOWNLOAD(name=Path(each).name) for each in idle)


def about_new_names(before: Mapping[int, Person], now: Iterable[Participant]) -> Iterator[Sentence]:
    """A mistyped number gives a newcomer the grades of someone who left."""
    listed = ((before[n.id], n.entry.student) for n in now if n.entry and n.id in before)
    for old, new in listed:
        if old.number == new.own_number != "" and are_strangers(old.name, new.name):
            yield wording.NEW_NAME(number=old.number, old=old.name, new=new.name)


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
