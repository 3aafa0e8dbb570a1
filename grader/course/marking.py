"""What a worker does with one student: grade, write the report, and hand back a summary."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from grader.core.errors import InputError
from grader.core.model import Exercise, Result, Submission
from grader.course.records import Attention, Row, Sample, Student
from grader.formats.submission.choice import RIVALS
from grader.grading import grade_in
from grader.report.formats import render
from grader.report.json_result import FORMAT, as_record
from grader.sandbox.sandbox import Sandbox
from grader.values.show import abridge


class Task(NamedTuple):
    position: int
    student: Student
    submission: Submission
    report: str


class Marked(NamedTuple):
    row: Row
    record: str  # the line for results.jsonl
    samples: tuple[Sample, ...] = ()


def mark(exercise: Exercise, folder: Path, sandbox: Sandbox, task: Task) -> Marked:
    result = grade_in(sandbox, exercise, task.submission)
    if task.report:
        page = render(result._replace(student=task.student.label), "html")
        try:
            (folder / task.report).write_bytes(page.encode())
        except OSError as error:
            raise InputError(
                f"can't write {task.report}: {error.strerror}; nothing was changed"
            ) from None
    samples = {each.id: each for each in reversed(list(_samples(result)))}
    row = Row(
        student=task.student,
        state="graded" if task.submission.main.text.strip() else "empty",
        notes=task.submission.notes,
        attention=tuple(_attention(result)),
        score=result.score,
        correct=result.correct,
        group_scores=tuple(group.score for group in result.groups),
        failed=bytes(
            case.status not in ("passed", "skipped")
            for group in result.groups
            for case in group.cases
        ),
        mistakes=tuple(dict.fromkeys(each.id for each in result.diagnoses if each.id in samples)),
        report=task.report,
    )
    return Marked(row, _line(as_record(result), row), tuple(samples.values()))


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
    where = {
        "platform_id": student.platform_id or None,
        "state": row.state,
        "report": row.report or None,
    }
    return json.dumps({**record, **who, **where}) + "\n"


def _attention(result: Result) -> Iterator[Attention]:
    if result.syntax_fault:
        yield "syntax"
    if result.stopped_loading:
        yield "loading"
    if result.violations:
        yield "forbidden"
    if any(note.phrase == RIVALS for note in result.submission.notes):
        yield "several"


def _samples(result: Result) -> Iterator[Sample]:
    for each in result.diagnoses if result.submission.main.text.strip() else ():
        if each.role != "consequence":
            line = result.submission.line(each.places[0]).strip() if each.places else ""
            groups = tuple(sorted({group for group, _ in each.cases}))
            yield Sample(each.id, each.title, each.explanation, abridge(line, 160), groups)
