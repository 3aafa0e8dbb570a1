"""The files that go back into a platform, and on to Dolos."""

import re
import zipfile
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path

from grader.core.submission import Submission
from grader.course.records import Cohort, Row, Student
from grader.course.roster import Roster
from grader.course.tables import Cell, as_csv

# Takes the class, the result for each matched row of the roster, and the path to write.
Form = Callable[[Cohort, Mapping[int, Row], Path], None]

_GRADE, _MAXIMUM = r"grade|cijfer|beoordeling", r"maxim.*"


def forms_for(students: list[Student], roster: Roster | None, *, html: bool) -> dict[str, Form]:
    platforms = {student.platform for student in students}
    forms: dict[str, Form] = {}
    if "moodle" in platforms:
        is_worksheet = roster and None not in (_column(roster, _GRADE), _column(roster, _MAXIMUM))
        filled_in = roster and is_worksheet and partial(_filled_in_worksheet, roster)
        forms["moodle-grades.csv"] = filled_in or _moodle_worksheet
        if html:
            forms["moodle-feedback.zip"] = _moodle_feedback
    if "canvas" in platforms:
        forms["canvas-grades.csv"] = _canvas_gradebook
    return forms


def _on(platform: str, cohort: Cohort) -> list[Row]:
    return [row for row in cohort.rows if row.student.platform == platform]


def _moodle_feedback(cohort: Cohort, _: Mapping[int, Row], path: Path) -> None:
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for row in _on("moodle", cohort):
            if row.report:
                # Moodle splits on underscores, and takes the second part for the participant.
                name = re.sub(r"[_/\\:]", " ", row.student.name).lstrip(".~")
                folder = f"{name}_{row.student.platform_id}_assignsubmission_file_"
                archive.write(path.parent / row.report, f"{folder}/feedback.html")


def _moodle_worksheet(cohort: Cohort, _: Mapping[int, Row], path: Path) -> None:
    """Moodle insists on the first, the third and the last column, in the user's own language."""
    heading = ("Identifier", "Full name", "Grade", "Maximum Grade", "Last modified (grade)")
    maximum = cohort.exercise.max_score
    scores = ((row.student, row.score) for row in _on("moodle", cohort))
    rows = [(f"Participant {s.platform_id}", s.name, score, maximum, "-") for s, score in scores]
    path.write_bytes(as_csv([heading, *rows], for_excel=False))


def _filled_in_worksheet(
    roster: Roster, cohort: Cohort, matched: Mapping[int, Row], path: Path
) -> None:
    """The teacher's own worksheet keeps its language, and tells the scale of the grade."""
    grade, maximum = _column(roster, _GRADE) or 0, _column(roster, _MAXIMUM) or 0
    rows: list[list[Cell]] = [list(row) for row in roster.table]
    for index, result in matched.items():
        given = "".join(roster.table[index][maximum : maximum + 1]).replace(",", ".")
        if result.score is not None and re.fullmatch(r"\d+(\.\d+)?", given):
            scaled = result.score * float(given) / (cohort.exercise.max_score or 1)
            rows[index][grade] = round(scaled, 5)
    path.write_bytes(as_csv(filter(any, rows[roster.heading :]), for_excel=False))


def _column(roster: Roster, pattern: str) -> int | None:
    headings = enumerate(roster.table[roster.heading])
    return next((i for i, text in headings if re.fullmatch(pattern, text.strip().lower())), None)


def _canvas_gradebook(cohort: Cohort, _: Mapping[int, Row], path: Path) -> None:
    """Canvas finds a student by ID, and the assignment by its title."""
    exercise = cohort.exercise
    heading = ("Student", "ID", "SIS User ID", "SIS Login ID", "Section", exercise.title)
    possible = ("Points Possible", "", "", "", "", exercise.max_score)
    # A blank would wipe a grade that was given by hand. Canvas keeps two decimals.
    scores = ((row.student, row.score) for row in _on("canvas", cohort) if row.score is not None)
    rows = [(s.name, s.platform_id, "", "", "", round(score, 2)) for s, score in scores]
    path.write_bytes(as_csv([heading, possible, *rows], for_excel=False))


class DolosArchive:
    """The submissions with an info.csv, as the similarity checker Dolos reads them."""

    def __init__(self, path: Path) -> None:
        self._archive = zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1)
        self._rows = [("filename", "full_name", "id")]

    def __enter__(self) -> "DolosArchive":
        return self

    def add(self, student: Student, stem: str, submission: Submission) -> None:
        text = "\n\n".join(source.text for source in submission.sources)
        if text.strip():
            self._archive.writestr(f"submissions/{stem}.py", text.encode("utf-8", "replace"))
            self._rows.append(
                (f"submissions/{stem}.py", student.label, student.number or student.platform_id)
            )

    def __exit__(self, *exception: object) -> None:
        with self._archive:
            self._archive.writestr("info.csv", as_csv(self._rows, for_excel=False))
