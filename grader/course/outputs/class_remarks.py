"""All remarks on a student, with those that depend on who else is in the class."""

from collections.abc import Collection, Iterator, Sequence

from grader.core.assignment import Assignment
from grader.core.spelling import plain_spaces
from grader.course import wording
from grader.course.identity.groups import teams_in
from grader.course.identity.namesakes import doubts_about_names
from grader.course.identity.roster_changes import may_be_two
from grader.course.outputs.remarks import Remark, about_marks
from grader.course.participants import Participant
from grader.course.records import Student
from grader.course.standings import Standing


class ClassRemarks:
    def __init__(
        self,
        assignment: Assignment,
        participants: Sequence[Participant],
        stale: Collection[int] = (),
    ) -> None:
        """A `stale` hand-in came again in this run, after a later one."""
        self._assignment, self._stale = assignment, stale
        entries = {who.id: who.entry for who in participants if who.entry}
        self.has_roster = bool(entries)
        self._doubts = doubts_about_names(participants)
        senders = {who.id: who.label for who in participants if who.hand_ins}
        self._mates: dict[int, str] = {}
        for _, team, _ in teams_in(entries):
            if len(sent := [senders[id] for id in team if id in senders]) == 1:
                self._mates |= {id: sent[0] for id in team if id not in senders}

    def of(self, standing: Standing) -> Iterator[Remark]:
        who, assignment = standing.who, self._assignment
        if self.has_roster and not who.entry:
            yield "unmatched", None
        listed = who.entry.student if who.entry and not assignment.is_bare else None
        if listed and may_be_two(listed, Student(who.name)):
            yield "whose", wording.LISTED_AS(name=listed.name)
        yield from _about_sender(who)
        yield from _about_order(who, self._stale)
        yield from about_marks(assignment, who, standing.grade, standing.outcomes)
        if who.id in self._doubts:
            yield "whose", self._doubts[who.id]
        if who.id in self._mates and standing.grade.state == "missing" and not assignment.is_bare:
            yield "teammate", wording.TEAMMATE(name=self._mates[who.id])
        elif (time := _time_without_work(who)) and standing.grade.state == "missing":
            yield "undownloaded", wording.NOT_DOWNLOADED(time=time.replace("T", " "))


def _time_without_work(who: Participant) -> str:
    """A platform's word that something was handed in, where no download has anything."""
    entry = who.entry if not who.hand_ins else None
    return entry.submitted if entry and entry.student.platform else ""


def _about_sender(who: Participant) -> Iterator[Remark]:
    last_seen = max((mark.hand_in or 0 for mark in who.marks if mark.kind == "own"), default=0)
    for each in who.hand_ins:
        # The teacher's word was about an earlier file, and another student may choose its name.
        is_later = each.is_by_name_alone and each.id > last_seen > 0
        is_doubtful = is_later if each.id in who.decided else each.is_doubtful
        if is_doubtful:
            yield "whose", wording.SENT_AS(name=plain_spaces(each.sender.name))


def _about_order(who: Participant, stale: Collection[int]) -> Iterator[Remark]:
    is_settled = any(map(who.is_about_last, who.marked("file").values()))
    if not is_settled and (not who.is_order_known or any(e.id in stale for e in who.hand_ins)):
        yield "order", wording.ORDER_UNKNOWN()
    listed = {each.listed for each in who.hand_ins} - {""}
    entry = who.entry if listed and not who.stated_time else None
    is_comparable = entry and not all(e.is_elsewhere_than(entry.student) for e in who.hand_ins)
    if entry and is_comparable and entry.student.platform and entry.submitted > max(listed):
        yield "order", wording.LATER_ON_PLATFORM(time=entry.submitted.replace("T", " "))
