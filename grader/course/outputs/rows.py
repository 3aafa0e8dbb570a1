"""A student's row on the dashboard and in the sheets, with all that needs the teacher's eye."""

from collections.abc import Collection, Iterator, Sequence

from grader.core.assignment import Assignment, Work
from grader.core.exercise import Group
from grader.core.grade import Grade
from grader.core.phrase import Sentence
from grader.course import wording
from grader.course.identity.groups import teams_in
from grader.course.identity.namesakes import possible_namesakes
from grader.course.participants import Participant
from grader.course.records import Account, Attention, Outcome, Row
from grader.course.running.regrading import Graded
from grader.course.running.tasks import page_notes
from grader.course.scoring import basis_of

Remark = tuple[Attention, Sentence | None]


def columns_of(work: Work) -> tuple[Group, ...]:
    assignment = work.assignment
    if assignment.is_bare:
        return work.exercises[0].groups
    pairs = zip(assignment.exercises, work.exercises, strict=True)
    exercises = (Group(name=w.name, points=w.points, cases=tuple(e.cases)) for w, e in pairs)
    return (*exercises, *(Group(name=each.name, points=each.points) for each in assignment.rubric))


def rows_of(work: Work, graded: list[Graded], stale: Collection[int]) -> list[Row]:
    entries = {each.who.id: each.who.entry for each in graded if each.who.entry}
    senders = {each.who.id: each.who.label for each in graded if each.who.hand_ins}
    mates: dict[int, str] = {}
    for team in teams_in(entries).values():
        if len(sent := [senders[id] for id in team if id in senders]) == 1:
            mates |= {id: sent[0] for id in team if id not in senders}
    sizes = [len(each.cases) for each in work.exercises]
    joined = possible_namesakes([each.who for each in graded])
    rows = []
    for each in graded:
        who = each.who
        remarks = [
            *_about_identity(who, bool(entries), stale),
            *about_marks(work.assignment, who, each.grade, each.outcomes),
        ]
        if pair := joined.get(who.id):
            remarks.append(("whose", wording.NAMESAKES(one=pair[0], other=pair[1])))
        if who.id in mates and each.grade.state == "missing" and not work.assignment.is_bare:
            remarks.append(("teammate", wording.TEAMMATE(name=mates[who.id])))
        rows.append(_row(work, each, remarks, sizes)._replace(account=_account(who, entries)))
    return rows


def about_marks(
    assignment: Assignment, who: Participant, grade: Grade, outcomes: Sequence[Outcome]
) -> Iterator[Remark]:
    if grade.state == "excused":
        return
    override, rubric = who.mark("score"), who.marked("rubric")
    judging = [override] if override else [*rubric.values(), *who.marked("file").values()]
    most = {each.name: each.points for each in assignment.rubric} | {"": assignment.max_score}
    if not all(map(who.is_about_last, judging)):
        yield "changed", wording.NEW_HAND_IN()
    elif override and override.basis != basis_of(outcomes):
        yield "changed", wording.NEW_RESULT()
    for mark in [override] if override else rubric.values():
        if mark.item in most and float(mark.value) > most[mark.item]:
            yield "changed", wording.ABOVE_MAXIMUM(points=mark.value)
        elif mark.item not in most and grade.unmarked:
            yield "changed", wording.GONE_ITEM(name=mark.item)
    if grade.unmarked:
        yield "unmarked", None
    if (late := grade.lateness) and grade.score is not None and not override:
        if late.is_in_doubt:
            yield "how-late", None
        elif late.days:
            yield "late", wording.DAYS_LATE(time=late.submitted, days=late.days)
        if late.days and who.entry and who.entry.has_extension and not late.is_extended:
            yield "extension", None


def _about_identity(who: Participant, has_roster: bool, stale: Collection[int]) -> Iterator[Remark]:
    if has_roster and not who.entry:
        yield "unmatched", None
    for each in who.hand_ins:
        if each.is_doubtful and each.id not in who.decided:
            yield "whose", wording.SENT_AS(name=each.sender.name)
    is_settled = any(map(who.is_about_last, who.marked("file").values()))
    if not is_settled and (not who.is_order_known or any(e.id in stale for e in who.hand_ins)):
        yield "order", wording.ORDER_UNKNOWN()
    listed = {each.listed for each in who.hand_ins} - {""}
    if who.entry and who.entry.student.platform and listed and who.entry.submitted > max(listed):
        yield "order", wording.LATER_ON_PLATFORM(time=who.entry.submitted.replace("T", " "))


def _row(work: Work, graded: Graded, remarks: list[Remark], sizes: list[int]) -> Row:
    who, outcomes = graded.who, graded.outcomes
    failures = [(o.state, o.notes[-1]) for o in outcomes if o.state in ("fault", "unreadable")]
    of_code = [kind for each in outcomes for kind in each.attention]
    if graded.grade.override is not None:  # the teacher has looked
        of_code = [kind for kind in of_code if kind == "fault"]
    row = Row(
        id=who.id,
        label=who.label,
        number=who.number,
        platform_id=who.platform_id,
        grade=graded.grade,
        results=tuple(each.result for each in graded.counted),
        notes=tuple(note for _, note in remarks if note),
        attention=tuple(dict.fromkeys((*of_code, *(kind for kind, _ in remarks)))),
        correct=bool(outcomes) and all(each.correct for each in outcomes),
        report=graded.report,
        reasons={kind: note for kind, note in reversed([*remarks, *failures]) if note},
    )
    if not outcomes:
        return row
    if not work.assignment.is_bare:
        return _with_exercises(row, work, graded, sizes)
    (only,) = outcomes
    notes = (*row.notes, *only.notes)
    return row._replace(
        notes=notes, scores=only.group_scores, failed=only.failed, mistakes=only.mistakes
    )


def _with_exercises(row: Row, work: Work, graded: Graded, sizes: list[int]) -> Row:
    outcomes = graded.outcomes
    named = list(zip(work.exercises, outcomes, strict=True))
    notes = page_notes(work, graded.who, outcomes, [each.hand_in for each in graded.counted])
    if all(each.notes == outcomes[0].notes for each in outcomes):
        notes += outcomes[0].notes
    else:
        notes += (wording.ABOUT(name=e.name, note=note) for e, own in named for note in own.notes)
    points = (None if p.state in ("fault", "unreadable") else p.points for p in row.grade.parts)
    failed = (
        own.failed if own.state == "graded" and len(own.failed) == size else bytes(size)
        for own, size in zip(outcomes, sizes, strict=True)
    )
    return row._replace(
        notes=(*row.notes, *notes),
        scores=(*points, *(mark for _, mark in row.grade.rubric)),
        failed=b"".join(failed),
        mistakes=tuple(f"{e.name}/{id}" for e, own in named for id in own.mistakes),
    )


def _account(who: Participant, listed_students: Collection[int]) -> Account | None:
    """The roster's word beats that of a hand-in, which may have been sent by someone else."""
    sent = [each for each in who.hand_ins if each.sender.platform in ("moodle", "canvas")]
    # On Moodle a group's id is its own, and may be the same as that of some student.
    sent = [each for each in sent if each.sender.platform == "canvas" or not each.owners[1:]]
    # What the teacher took from another student on the roster may come from that one's account.
    sent = [e for e in sent if who.id in e.owners or e.owners[0] not in listed_students]
    last = max(reversed(sent), key=lambda each: each.id not in who.decided, default=None)
    if who.entry and (listed := who.entry.student).platform:
        own = [each.upload for each in sent if each.sender.platform_id == listed.platform_id]
        upload = own[-1] if own else 0
        return Account(
            listed.platform, listed.platform_id, listed.name, upload, who.entry.given, True
        )
    return last and Account(
        last.sender.platform, last.sender.platform_id, last.sender.name, last.upload
    )
