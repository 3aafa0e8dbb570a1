"""What is kept of each student. It is small, so that memory does not grow with the reports."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from grader.core.exercise import Exercise
from grader.core.observation import Isolation
from grader.core.phrase import Sentence
from grader.core.result import FlagKind
from grader.formats.submission.items import Item


class Student(NamedTuple):
    name: str
    platform: str = ""  # whose download this came from, if any
    platform_id: str = ""
    aliases: tuple[str, ...] = ()  # a user name or address, by which a roster may know them
    number: str = ""  # from the roster
    label: str = ""  # the name, made unique in the class


class HandIn(NamedTuple):
    student: Student
    files: list[Item]
    notes: tuple[Sentence, ...] = ()


class Occurrence(NamedTuple):
    """One student's instance of a mistake."""

    id: str
    title: Sentence
    explanation: Sentence
    line: str


# Only `graded` and `empty` have a score. A `fault` is the grader's own.
State = Literal["graded", "empty", "unreadable", "fault", "missing"]
Attention = (
    Literal["syntax", "loading", "forbidden", "unmatched", "several", "incomplete", "absent"]
    | FlagKind
)


class Row(NamedTuple):
    student: Student
    state: State
    notes: tuple[Sentence, ...] = ()
    attention: tuple[Attention, ...] = ()
    score: float | None = None
    correct: bool = False
    group_scores: tuple[float, ...] = ()
    failed: bytes = b""  # for each case of the exercise, in order: 1 if it ran and did not pass
    mistakes: tuple[str, ...] = ()
    report: str = ""  # its path in the output folder


class Cohort(NamedTuple):
    exercise: Exercise
    rows: list[Row]
    occurrences: Mapping[
        str, tuple[int, Occurrence]
    ]  # for each mistake: a row that has it, and how
    unused: list[str]
    isolation: Isolation
    files: tuple[str, ...]  # those written, apart from the reports

    @property
    def scored(self) -> list[Row]:
        """Those that count in statistics: an empty file is a student who did not take part."""
        return [row for row in self.rows if row.state == "graded"]
