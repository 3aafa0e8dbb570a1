"""Grade a class, from the download to the output folder."""

import json
import re
import tempfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import IO, NamedTuple

from grader.core.errors import SandboxError, SubmissionError
from grader.core.exercise import Exercise
from grader.core.observation import Isolation
from grader.course import gradebook, uploads, wording
from grader.course.dashboard import render_dashboard
from grader.course.intake import take_in
from grader.course.marking import Marked, Task, mark, unmarked
from grader.course.output_folder import output_folder
from grader.course.records import Cohort, HandIn, Occurrence, Row, Student
from grader.course.roster import Enrolment, Roster, match, read_roster
from grader.course.tables import prepare_xlsx
from grader.formats.submission.choice import choose
from grader.formats.submission.items import Refusal
from grader.grading import Grader
from grader.sandbox.worker_process import WorkerFailure
from grader.sandbox.workers import in_parallel

_RESERVED_ON_WINDOWS = r"(?i)(con|prn|aux|nul|com\d|lpt\d)"


class Settings(NamedTuple):
    out: Path
    jobs: int
    isolation: Isolation
    roster: Path | None = None
    html: bool = True


def grade_class(
    exercise: Exercise,
    sources: Sequence[Path],
    settings: Settings,
    progress: Callable[[int, int], None],
) -> Cohort:
    roster = read_roster(settings.roster) if settings.roster else None
    hand_ins, unused = take_in(sources, exercise, skip={settings.out.resolve()})
    entries = match(roster, [each.student for each in hand_ins], exercise.name) if roster else {}
    for index, entry in entries.items():
        numbered = hand_ins[index].student._replace(number=entry.number)
        hand_ins[index] = hand_ins[index]._replace(student=numbered)
    stems = _file_names([each.student for each in hand_ins])
    reports = [f"reports/{stem}.html" if settings.html else "" for stem in stems]
    forms = uploads.forms_for([each.student for each in hand_ins], roster, html=settings.html)
    with output_folder(settings.out) as outputs:
        names = ["index.html", "grades.csv", "grades.xlsx", "results.jsonl", "dolos.zip", *forms]
        outputs.reserve([*names, *filter(None, reports)])
        draft = outputs.draft
        with tempfile.TemporaryFile(dir=draft) as spool:
            ledger = _Ledger(spool, len(hand_ins), progress)
            with uploads.DolosArchive(draft / "dolos.zip") as dolos:
                tasks = _tasks(exercise, hand_ins, stems, reports, ledger, dolos)
                work = partial(mark, Grader(exercise), draft)
                with closing(in_parallel(work, tasks, settings.jobs)) as answers:
                    for task, answer in answers:
                        ledger.enter(task.position, _or_fault(exercise, task, answer))
                        prepare_xlsx()  # while the workers are busy
            ledger.write_records(draft / "results.jsonl")
        rows = [ledger.rows[index] for index in range(len(hand_ins))]
        _keep_earlier_grades(settings.out, rows)
        rows = _with_roster(rows, roster, entries) if roster else rows
        cohort = Cohort(exercise, rows, ledger.occurrences, unused, settings.isolation, (*names,))
        gradebook.write(cohort, draft)
        by_roster_row = {entry.row: rows[index] for index, entry in entries.items()}
        for name, write in forms.items():
            write(cohort, by_roster_row, draft / name)
        (draft / "index.html").write_bytes(render_dashboard(cohort).encode())
        outputs.publish()
    return cohort


class _Ledger:
    """Takes results in any order, and gives the same output whatever that order was."""

    def __init__(self, spool: IO[bytes], total: int, progress: Callable[[int, int], None]) -> None:
        self.rows: dict[int, Row] = {}
        self.occurrences: dict[str, tuple[int, Occurrence]] = {}
        self._spool, self._offsets = spool, [0] * total
        self._progress = progress
        progress(0, total)

    def enter(self, position: int, marked: Marked) -> None:
        self.rows[position] = marked.row
        self._offsets[position] = self._spool.tell()
        self._spool.write(marked.record.encode())
        for occurrence in marked.occurrences:
            best, _ = self.occurrences.get(occurrence.id, (position, occurrence))
            if self._rank(position) <= self._rank(best):
                self.occurrences[occurrence.id] = position, occurrence
        self._progress(len(self.rows), len(self._offsets))

    def _rank(self, position: int) -> tuple[int, int]:
        """The best example of a mistake is a student who made few others."""
        return len(self.rows[position].mistakes), position

    def write_records(self, path: Path) -> None:
        with path.open("wb") as file:
            for offset in self._offsets:
                self._spool.seek(offset)
                file.write(self._spool.readline())


def _tasks(
    exercise: Exercise,
    hand_ins: list[HandIn],
    stems: list[str],
    reports: list[str],
    ledger: _Ledger,
    dolos: uploads.DolosArchive,
) -> Iterator[Task]:
    for position, (student, files, notes) in enumerate(hand_ins):
        try:
            submission = choose(files, exercise)
        except Exception as error:
            if isinstance(error, SubmissionError):
                why = error.reason if isinstance(error, Refusal) else wording.AS_IT_IS(text=error)
                row = Row(student, "unreadable", (*notes, why))
            else:
                row = Row(student, "fault", (wording.FAULT(cause=repr(error)),))
            ledger.enter(position, unmarked(exercise, row, files[0].path[-1] if files else ""))
            continue
        dolos.add(student, stems[position], submission)
        submission = replace(submission, notes=notes + submission.notes)
        yield Task(position, student, submission, reports[position])


def _or_fault(exercise: Exercise, task: Task, answer: Marked | WorkerFailure) -> Marked:
    if isinstance(answer, Marked):
        return answer
    row = Row(task.student, "fault", (wording.FAULT(cause=answer.cause),))
    return unmarked(exercise, row, task.submission.main.file)


def _keep_earlier_grades(out: Path, rows: list[Row]) -> None:
    """A run in which the grader failed must not put a blank in the place of a grade."""
    faults = {row.student.label: row for row in rows if row.state == "fault"}
    with suppress(FileNotFoundError, ValueError, KeyError):
        for line in (out / "results.jsonl").read_bytes().splitlines() if faults else ():
            earlier = json.loads(line)
            if earlier["score"] is not None and (row := faults.get(earlier["student"])):
                cause = row.notes[-1].fields["cause"]
                raise SandboxError(
                    f"{cause} (for {len(faults)} of the submissions, such as {row.student.label}). "
                    f"The earlier results in {out} are as they were; to grade the others now, "
                    "choose another --out"
                )


def _with_roster(rows: list[Row], roster: Roster, entries: dict[int, Enrolment]) -> list[Row]:
    for index in set(range(len(rows))).difference(entries):
        rows[index] = rows[index]._replace(attention=(*rows[index].attention, "unmatched"))
    present = set(entries.values())
    absent = (entry for entry in roster.entries if entry not in present)
    return rows + [Row(Student(e.name, number=e.number, label=e.name), "missing") for e in absent]


def _file_names(students: list[Student]) -> list[str]:
    """Safe and distinct on every system, also where case is ignored."""
    taken: set[str] = set()
    names = []
    for student in students:
        safe = re.sub(r"[^\w() -]+", "_", student.label)
        base = safe.encode()[:120].decode(errors="ignore").strip("_ -")
        name = base = f"_{base}" if not base or re.fullmatch(_RESERVED_ON_WINDOWS, base) else base
        while name.casefold() in taken:
            name = f"{base}-{len(taken)}" if name == base else f"{name}_"
        taken.add(name.casefold())
        names.append(name)
    return names
