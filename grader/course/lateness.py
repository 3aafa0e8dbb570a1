"""When the work that counts came in, and what that costs."""

import math
from collections.abc import Sequence
from datetime import datetime, timedelta, tzinfo
from itertools import takewhile

from grader.core.assignment import Assignment
from grader.core.grade import Lateness
from grader.course.participants import Participant
from grader.course.records import Outcome
from grader.course.store.hand_ins import FileSign, Stored
from grader.course.store.history import Mark
from grader.formats import dates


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
    used = _work_that_counts(assignment, who, outcomes, hand_ins)
    times = [_time_of(each, who) for each in used]
    if stated := who.stated_time:
        times = _as_stated(stated, times, zone) if used[-1].id != who.hand_ins[-1].id else [stated]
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


def _work_that_counts(
    assignment: Assignment, who: Participant, outcomes: Sequence[Outcome], hand_ins: Sequence[int]
) -> list[Stored]:
    """The attempts that are graded, each without the files that earn nothing."""
    graded = [pair for pair in zip(hand_ins, outcomes, strict=True) if pair[1].state == "graded"]
    used = []
    for attempt in who.hand_ins:
        if own := [outcome.files for id, outcome in graded if id == attempt.id]:
            files = _earning(attempt.files, own, with_documents=bool(assignment.rubric))
            used.append(attempt._replace(files=files))
    return used or list(who.hand_ins[-1:])


def _earning(
    files: frozenset[FileSign], solutions: list[tuple[str, ...]], *, with_documents: bool
) -> frozenset[FileSign]:
    """A rubric may be about a document that no solution uses."""
    names = {name for each in solutions for name in each}
    there = {each.path[-1] for each in files}
    if not all(each and each[0] in there for each in solutions):
        return files
    return frozenset(
        each
        for each in files
        if each.path[-1] in names
        or (with_documents and not each.path[-1].lower().endswith((".py", ".ipynb")))
    )


def _as_stated(stated: str, times: list[str], zone: tzinfo | None) -> list[str]:
    """The teacher's word is about a later attempt, so these came no later than that."""
    limit = dates.moment(stated, zone).timestamp()
    return [stated if n and dates.moment(n, zone).timestamp() > limit else n for n in times]


def _time_of(hand_in: Stored, who: Participant) -> str:
    """When the last of its files first came. Handing one in again does not make it late."""
    lacking = set(hand_in.files)
    for each in who.hand_ins:
        lacking -= each.files
        if each.digest == hand_in.digest or (hand_in.files and not lacking):
            break
    return who.time_of(each) or who.time_of(hand_in)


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
