"""The grades of a class, by student and by group."""

from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path

from grader.course import wording
from grader.course.records import Cohort
from grader.course.tables import Cell, as_csv, as_xlsx
from grader.report.junit import TestCase


def write(cohort: Cohort, folder: Path) -> None:
    rows = list(_rows(cohort))
    (folder / "grades.csv").write_bytes(as_csv(rows, for_excel=True))
    title = wording.GRADES().text(cohort.exercise.language)
    (folder / "grades.xlsx").write_bytes(as_xlsx(rows, title))


def as_test_cases(cohort: Cohort) -> Iterator[TestCase]:
    """A suite for each student, with a case for each group."""
    language = cohort.exercise.language
    for row in cohort.rows:
        who, failed = row.student.label, iter(row.failed)
        said = [wording.STATES[each]() for each in (row.state, *row.attention) if each != "graded"]
        remarks = " ".join(each.text(language) for each in (*said, *row.notes))
        if row.score is None:
            is_missing = row.state == "missing"
            yield TestCase(who, "submission", "skipped" if is_missing else "error", remarks)
        elif set(row.attention) - {"unmatched", "several"}:
            yield TestCase(who, "submission", "failure", remarks)
        for group, score in zip(cohort.exercise.groups, row.group_scores, strict=False):
            fails = sum(islice(failed, len(group.cases))) or score < group.points
            text = f"{score:g}/{group.points:g} {', '.join(row.mistakes)}"
            yield TestCase(who, group.name, "failure" if fails else "passed", text)


def _rows(cohort: Cohort) -> Iterator[Sequence[Cell]]:
    exercise, language = cohort.exercise, cohort.exercise.language
    before = (wording.STUDENT, wording.NUMBER, wording.SCORE, wording.MAXIMUM)
    after = (wording.STATE, wording.MISTAKES, wording.REMARKS)
    first, last = ([phrase().text(language) for phrase in each] for each in (before, after))
    yield [*first, *(group.name for group in exercise.groups), *last]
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
