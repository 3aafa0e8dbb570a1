"""When the work that counts came in, and what that costs."""

import math
from collections.abc import Collection, Sequence
from datetime import datetime, timedelta, tzinfo
from itertools import takewhile

from grader.core.assignment import Assignment
from grader.core.grade import Lateness
from grader.course.participants import Participant
from grader.course.records import Outcome
from grader.course.store.hand_ins import FileSign, Stored
from grader.course.store.history import Mark
from grader.formats import dates

_CODE = (".py", ".ipynb")


def has_earlier_deadline(assignment: Assignment, who: Participant) -> bool:
    mark = _extension(assignment, who)
    return mark is not None and _is_earlier(mark, assignment)


def _extension(assignment: Assignment, who: Participant) -> Mark | None:
    """None if everyone's deadline has since moved past it."""
    mark = who.mark("deadline")
    is_overtaken = mark and mark.basis != assignment.deadline and _is_earlier(mark, assignment)
    return None if is_overtaken else mark


def _is_earlier(extension: Mark, assignment: Assignment) -> bool:
    zone, usual = dates.zone_named(assignment.timezone), assignment.deadline
    return bool(usual) and dates.moment(extension.value, zone) < dates.moment(usual, zone)


def lateness_of(
    assignment: Assignment, who: Participant, outcomes: Sequence[Outcome], hand_ins: Sequence[int]
) -> Lateness | None:
    """None if there is no deadline."""
    extension = _extension(assignment, who)
    if not (due := extension.value if extension else assignment.deadline):
        return None
    zone = dates.zone_named(assignment.timezone)
    deadline = dates.moment(due, zone)
    grace = assignment.late.grace
    own = {each.id for each in who.hand_ins}  # a file may have been chosen from one that has gone
    pairs = zip(hand_ins, outcomes, strict=True)
    counting = [(id, outcome.since) for id, outcome in pairs if id in own and _is_work(outcome)]
    used = _arrivals(assignment, who, counting)
    times = list(map(who.time_of, used))
    if stated := who.stated_time:
        is_about_it = not counting or who.hand_ins[-1].id in dict(counting)
        times = [stated] if is_about_it else _as_stated(stated, times, zone)
    is_untimed = False
    if "" in times:
        # An attempt is at least as late as those before it.
        untimed = [each.id for each, time in zip(used, times, strict=True) if not time][-1]
        earlier = takewhile(lambda each: each.id != untimed, who.hand_ins)
        before = filter(None, map(who.time_of, earlier))
        bounds = [each for each in before if _days_late(dates.moment(each, zone), deadline, grace)]
        is_late = any(each.is_late for each in used) or bool(who.entry and who.entry.is_late)
        times, is_untimed = [*filter(None, times), *bounds], is_late or bool(bounds)
    known = Lateness(_shown(deadline), is_extended=bool(extension), is_in_doubt=is_untimed)
    if not times:
        return known
    time = max(times, key=lambda each: dates.moment(each, zone).timestamp())
    earliest = dates.moment(time, zone)
    latest = earliest if dates.has_clock(time) else dates.moment(f"{time}T23:59:00", zone)
    days, most = (_days_late(each, deadline, grace) for each in (earliest, latest))
    return known._replace(
        submitted=_shown(earliest) if dates.has_clock(time) else time,
        days=days,
        share=min(days * assignment.late.per_day, assignment.late.at_most),
        per_day=assignment.late.per_day,
        is_in_doubt=is_untimed or most > days,
    )


def lateness_of_attempt(assignment: Assignment, who: Participant, at: int) -> Lateness | None:
    """If it were their only one. None also if its time is not known."""
    found = lateness_of(assignment, who._replace(hand_ins=(who.hand_ins[at],)), (), ())
    return found if found and found.submitted else None


def _is_work(outcome: Outcome) -> bool:
    """Not a file that was only tried for the exercise, and earns nothing."""
    return outcome.state == "graded" and (bool(outcome.score) or "tried" not in outcome.attention)


def _arrivals(
    assignment: Assignment, who: Participant, counting: list[tuple[int, int]]
) -> list[Stored]:
    """The attempts in which the work that counts first came, the oldest first.

    For each solution, `counting` has the attempt that it is graded from, and the first that had it.
    """
    by_id = {each.id: each for each in who.hand_ins}
    found = set()
    for id, since in counting or [(each.id, each.id) for each in who.hand_ins[-1:]]:
        attempt = by_id[id]
        alike = (by_id.get(since), _first_with(attempt.files, attempt, who))
        timed = (each for each in who.hand_ins if each in alike and who.time_of(each))
        found.add(next(timed, attempt).id)
        # A rubric may be about a document that no solution uses.
        documents = {n for n in attempt.files if not n.path[-1].lower().endswith(_CODE)}
        if assignment.rubric and documents:
            first = _first_with(documents, attempt, who)
            found.add(first.id if who.time_of(first) else id)
    return [each for each in who.hand_ins if each.id in found]


def _first_with(files: Collection[FileSign], attempt: Stored, who: Participant) -> Stored:
    """The attempt in which the last of these files of a later one first came."""
    lacking = set(files)
    for each in who.hand_ins:
        lacking -= each.files
        if each.digest == attempt.digest or (files and not lacking):
            return each
    return attempt


def _as_stated(stated: str, times: list[str], zone: tzinfo | None) -> list[str]:
    """The teacher's word is about a later attempt, so these came no later than that."""
    limit = dates.moment(stated, zone).timestamp()
    return [stated if n and dates.moment(n, zone).timestamp() > limit else n for n in times]


def _days_late(time: datetime, deadline: datetime, grace: float) -> int:
    # A deadline of 23:59 lasts through that minute.
    end = deadline + timedelta(seconds=0 if deadline.second else 59)
    elapsed = time.timestamp() - end.timestamp()
    # Where the clocks change, a day has begun only if it has both by the clock and by the hours.
    on_the_clock = (time.replace(tzinfo=None) - end.replace(tzinfo=None)).total_seconds()
    if elapsed <= grace or 0 < on_the_clock <= grace:
        return 0
    return max(math.ceil(min(elapsed, on_the_clock) / 86400), 1)


def _shown(time: datetime) -> str:
    return f"{time:%Y-%m-%d %H:%M}"
