"""The grades of a class for one assignment: as a sheet, and as JUnit's cases."""

from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING

from grader.core.grade import Grade
from grader.core.phrase import Language, Sentence
from grader.course import wording
from grader.course.records import FAILED, Cohort
from grader.course.tables import Cell, as_csv, as_xlsx
from grader.report.display import number
from grader.report.grade_wording import shown_penalty

if TYPE_CHECKING:
    from grader.report.junit import TestCase

# These are about the class's paperwork, and say nothing against the code.
_NO_FAILURES = frozenset(
    {"unmatched", "whose", "order", "several", "tried", "changed", "unmarked", "kept"}
    | {"late", "how-late", "extension"}
)


def write(cohort: Cohort, folder: Path, *, for_excel: bool) -> None:
    rows = list(_rows(cohort))
    (folder / "grades.csv").write_bytes(as_csv(rows, for_excel=for_excel))
    title = wording.GRADES().text(cohort.assignment.language)
    (folder / "grades.xlsx").write_bytes(as_xlsx(rows, title))


def as_test_cases(cohort: Cohort) -> "Iterator[TestCase]":
    """A suite for each student, with a case for each group or exercise."""
    from grader.report.junit import TestCase

    language = cohort.assignment.language
    for row in cohort.rows:
        who, failed = row.label, iter(row.failed)
        said = [wording.STATES[each]() for each in row.flags]
        remarks = " ".join(each.text(language) for each in (*said, *row.notes))
        if row.score is None:
            is_absent = row.state in ("missing", "excused")
            yield TestCase(who, "submission", "skipped" if is_absent else "error", remarks)
        elif set(row.attention) - _NO_FAILURES:
            yield TestCase(who, "submission", "failure", remarks)
        for group, score in zip(cohort.columns, row.scores, strict=False):
            fails = FAILED in list(islice(failed, len(group.cases)))
            if group.cases and score is not None:
                text = f"{score:g}/{group.points:g} {', '.join(row.mistakes)}"
                yield TestCase(
                    who, group.name, "failure" if fails or score < group.points else "passed", text
                )


def _rows(cohort: Cohort) -> Iterator[Sequence[Cell]]:
    assignment, language = cohort.assignment, cohort.assignment.language
    has_penalty = bool(assignment.late.per_day)
    before = (wording.STUDENT, wording.NUMBER, wording.SCORE, wording.MAXIMUM)
    is_adjusted = any(row.grade.adjustment for row in cohort.rows)
    after = (
        *([wording.ADJUSTMENT] if is_adjusted else []),
        *([wording.PENALTY] if has_penalty else []),
    )
    after += (wording.STATE, wording.MISTAKES, wording.REMARKS)
    first, last = ([phrase().text(language) for phrase in each] for each in (before, after))
    yield [*first, *(column.name for column in cohort.columns), *last]
    for row in cohort.rows:
        states = dict.fromkeys((row.state, *row.attention))
        yield [
            *(row.label, row.number, row.score, assignment.max_score),
            *(*row.scores, *[None] * len(cohort.columns))[: len(cohort.columns)],
            *([row.grade.adjustment or None] if is_adjusted else []),
            *([shown_penalty(row.grade) or None] if has_penalty else []),
            ", ".join(wording.STATES[each]().text(language) for each in states),
            ", ".join(row.mistakes),
            " ".join(
                note.text(language) for note in (*_overrides(row.grade, language), *row.notes)
            ),
        ]


def _overrides(grade: Grade, language: Language) -> Iterator[Sentence]:
    """Without these, a row would not add up, or would seem to be what the tests gave."""
    if grade.override is not None:
        yield wording.OVERRULED(points=number(grade.automatic, language))
        return
    for part in (each for each in grade.parts if each.override is not None):
        note = wording.OVERRULED(points=number(part.automatic, language))
        note = wording.WITHOUT_TESTS() if part.state == "missing" else note
        yield wording.ABOUT(name=part.worth.name, note=note)
