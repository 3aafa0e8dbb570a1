"""grades.csv and grades.xlsx: a row for each student, a column for each group."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from grader.cohort import wording
from grader.cohort.records import Cohort
from grader.cohort.tables import Cell, as_csv, as_xlsx


def write(cohort: Cohort, folder: Path) -> None:
    rows = list(_rows(cohort))
    (folder / "grades.csv").write_bytes(as_csv(rows, for_excel=True))
    title = wording.GRADES().text(cohort.exercise.language)
    (folder / "grades.xlsx").write_bytes(as_xlsx(rows, title))


def _rows(cohort: Cohort) -> Iterator[Sequence[Cell]]:
    exercise, language = cohort.exercise, cohort.exercise.language
    before = (wording.STUDENT, wording.NUMBER, wording.SCORE, wording.MAXIMUM)
    after = (wording.STATE, wording.MISTAKES, wording.REMARKS)
    yield [
        *(phrase().text(language) for phrase in before),
        *(group.name for group in exercise.groups),
        *(phrase().text(language) for phrase in after),
    ]
    for row in cohort.rows:
        yield [
            *(row.student.label, row.student.number, row.score, exercise.max_score),
            *(row.group_scores or [None] * len(exercise.groups)),
            ", ".join(
                wording.STATES[each]().text(language) for each in (row.state, *row.attention)
            ),
            ", ".join(row.mistakes),
            " ".join(note.text(language) for note in row.notes),
        ]
