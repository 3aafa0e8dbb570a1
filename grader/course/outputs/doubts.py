"""What is not known about a whole class, and so is said once."""

from collections.abc import Iterator

from grader.core.assignment import Assignment
from grader.core.phrase import Sentence
from grader.course import wording
from grader.course.participants import Participant
from grader.formats import dates


def about(assignment: Assignment, participants: list[Participant]) -> Iterator[Sentence]:
    if any(map(_has_several_moodle_ids, participants)):
        yield wording.SEVERAL_ON_MOODLE()
    if count := sum(map(_has_other_worksheet, participants)):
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


def _has_several_moodle_ids(who: Participant) -> bool:
    if who.entry and who.entry.student.platform:
        return False
    senders = (each.sender for each in who.hand_ins if each.owners == (who.id,))
    return len({each.platform_id for each in senders if each.platform == "moodle"}) > 1


def _has_other_worksheet(who: Participant) -> bool:
    own = [each for each in who.hand_ins if each.id not in who.decided]
    return bool(own and who.entry and all(e.is_elsewhere_than(who.entry.student) for e in own))
