"""What a worker does with one student: grade, write the report, and hand back a summary."""

import json
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from grader.core.errors import UsageError, raise_if_machines
from grader.core.exercise import Exercise
from grader.core.result import View, student_view
from grader.core.submission import Submission
from grader.course.records import Attention, Occurrence, Row, Student
from grader.formats.submission.choice import RIVALS
from grader.formats.submission.project import MISSING
from grader.grading import Grader
from grader.report.formats import render
from grader.report.json_result import FORMAT, as_record
from grader.sandbox.sandbox import Sandbox
from grader.values import abridge


class Task(NamedTuple):
    position: int
    student: Student
    submission: Submission
    report: str


class Marked(NamedTuple):
    row: Row
    record: str  # the line for results.jsonl
    occurrences: tuple[Occurrence, ...] = ()


def mark(grader: Grader, folder: Path, sandbox: Sandbox, task: Task) -> Marked:
    result = student_view(grader.grade(sandbox, task.submission))
    if task.report:
        page = render(replace(result, student=task.student.label), "html")
        try:
            (folder / task.report).write_bytes(page.encode())
        except OSError as error:
            raise_if_machines(error)
            message = f"can't write {task.report}: {error.strerror}; nothing was changed"
            raise UsageError(message) from None
    occurrences = {each.id: each for each in reversed(list(_occurrences(result)))}
    row = Row(
        student=task.student,
        state="graded" if any(each.text.strip() for each in task.submission.sources) else "empty",
        notes=result.notes,
        attention=tuple(_attention(result)),
        score=result.score,
        correct=result.correct,
        group_scores=tuple(group.score for group in result.groups),
        failed=bytes(case.status not in ("passed", "skipped") for case in result.cases),
        mistakes=tuple(
            dict.fromkeys(each.id for each in result.diagnoses if each.id in occurrences)
        ),
        report=task.report,
    )
    return Marked(row, _line(as_record(result), row), tuple(occurrences.values()))


def unmarked(exercise: Exercise, row: Row, files: str) -> Marked:
    """For a student who has a stated reason in place of a score."""
    record = {
        "format": FORMAT,
        "exercise": exercise.name,
        "submission": files,
        "correct": False,
        "score": None,
        "max_score": exercise.max_score,
        "diagnoses": [],
        "notes": [note.text(exercise.language) for note in row.notes],
        "groups": [],
    }
    return Marked(row, _line(record, row))


def _line(record: dict[str, object], row: Row) -> str:
    student = row.student
    who = {"student": student.label, "student_number": student.number or None}
    who |= {"platform_id": student.platform_id or None}
    return json.dumps({**record, **who, "state": row.state, "report": row.report or None}) + "\n"


def _attention(result: View) -> Iterator[Attention]:
    if result.syntax_problem:
        yield "syntax"
    if result.stopped_loading:
        yield "loading"
    if result.violations:
        yield "forbidden"
    if any(note.phrase == RIVALS for note in result.submission.notes):
        yield "several"
    if any(note.phrase == MISSING for note in result.submission.notes):
        yield "incomplete"
    elif result.absent and result.score < result.max_score:
        yield "absent"
    yield from dict.fromkeys(flag.kind for flag in result.flags)


def _occurrences(result: View) -> Iterator[Occurrence]:
    for each in result.diagnoses if result.submission.main.text.strip() else ():
        if each.role != "consequence":
            line = result.submission.line(each.places[0]).strip() if each.places else ""
            yield Occurrence(each.id, each.title, each.explanation, abridge(line, 160))
