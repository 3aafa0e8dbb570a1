"""A student's row on the dashboard and in the sheets."""

from collections.abc import Collection

from grader.core.assignment import Work
from grader.core.exercise import Group
from grader.course import wording
from grader.course.identity.groups import teams_in
from grader.course.identity.names import words
from grader.course.identity.namesakes import doubts_about_names
from grader.course.outputs.remarks import Remark, about_identity, about_marks
from grader.course.records import Row
from grader.course.running.regrading import Graded
from grader.course.running.tasks import page_notes
from grader.course.uploads.accounts import account_of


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
    for _, team, _ in teams_in(entries):
        if len(sent := [senders[id] for id in team if id in senders]) == 1:
            mates |= {id: sent[0] for id in team if id not in senders}
    sizes = [len(each.cases) for each in work.exercises]
    doubts = doubts_about_names([each.who for each in graded])
    rows = []
    for each in graded:
        who = each.who
        remarks = [
            *about_identity(who, bool(entries), stale),
            *about_marks(work.assignment, who, each.grade, each.outcomes),
        ]
        if who.id in doubts:
            remarks.append(("whose", doubts[who.id]))
        if who.id in mates and each.grade.state == "missing" and not work.assignment.is_bare:
            remarks.append(("teammate", wording.TEAMMATE(name=mates[who.id])))
        rows.append(_row(work, each, remarks, sizes)._replace(account=account_of(who, entries)))
    return rows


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
    listed = who.entry.student.name if who.entry else who.name
    is_plain = set(words(listed)) <= set(words(who.name))
    notes = (*row.notes, *only.notes, *[wording.ON_ROSTER(name=listed)] * (not is_plain))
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
