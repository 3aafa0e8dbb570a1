"""What is kept of each student. It is small, so that memory does not grow with the reports."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import Literal, NamedTuple

from grader.core.assignment import Assignment
from grader.core.exercise import Group
from grader.core.grade import Grade, State
from grader.core.phrase import Sentence
from grader.core.result import FlagKind
from grader.formats.submission.items import FileItem


class Student(NamedTuple):
    """As one download or one roster names them."""

    name: str
    platform: str = ""  # whose `platform_id` this is, if that is known
    platform_id: str = ""
    logins: tuple[str, ...] = ()  # user names and addresses
    number: str = ""
    is_numbered_in_order: bool = False  # the number is only a place in a list
    place: str = ""  # the class that they are in, or its folder
    variants: tuple[str, ...] = ()  # what may also be the name, the likeliest first
    is_anonymous: bool = False

    @property
    def own_number(self) -> str:
        """Empty if their number is only a place in a list."""
        return "" if self.is_numbered_in_order else self.number


class HandIn(NamedTuple):
    student: Student
    files: list[FileItem]
    label: str = ""  # what tells it from the student's other attempts in the download
    submitted: str = ""
    is_late: bool = False  # says the platform
    replaced: tuple[FileItem, ...] = ()  # files of which it holds a later version
    notes: tuple[Sentence, ...] = ()
    folder: tuple[str, ...] = ()  # of the source, in which a platform's download lies


class Enrolment(NamedTuple):
    """A row of a roster."""

    student: Student
    group: str = ""
    submitted: str = ""
    is_late: bool = False
    has_extension: bool = False
    given: str = ""  # the grade that the platform has now
    maximum: float | None = None  # that grade's; each class may have a worksheet of its own
    column: str = ""  # of Canvas's gradebook
    group_run: int = 0  # the run whose roster first had this group


PASSED, FAILED, NOT_RUN = range(3)  # how a case went
Diagnosed = tuple[str, str, int]  # a mistake's id, its function, and a digest of its title

_Forgivable = Literal["nearly", "paused", "try-out"]
_InCode = Literal["syntax", "loading", "forbidden", "incomplete", "absent", _Forgivable] | FlagKind
_InFiles = Literal[
    "several", "tried", "empty", "starter", "comments", "foreign", "unreadable", "fault"
]
_InIdentity = Literal["unmatched", "whose", "teammate", "order", "undownloaded"]
_InMarks = Literal["changed", "unmarked", "kept", "late", "how-late", "time", "extension"]
Attention = _InCode | _InFiles | _InIdentity | _InMarks


class Outcome(NamedTuple):
    """How one exercise went."""

    state: State
    score: float = 0
    max_score: float = 0
    correct: bool = False
    attention: tuple[Attention, ...] = ()
    notes: tuple[Sentence, ...] = ()
    group_scores: tuple[float, ...] = ()
    failed: bytes = b""  # how each case of the exercise went, in order
    mistakes: tuple[str, ...] = ()
    diagnosed: tuple[Diagnosed, ...] = ()
    offer: int = 0  # which of those that were offered counts
    since: int = 0  # the first hand-in with this same solution, if that is known


class Account(NamedTuple):
    """Where a platform takes a student's grade and feedback."""

    platform: str
    id: str
    name: str
    upload: int = 0  # Canvas files feedback under a file that was handed in
    given: str = ""
    is_listed: bool = False  # in the platform's own roster
    maximum: float | None = None
    column: str = ""


class Row(NamedTuple):
    id: int  # of the student in the store
    label: str  # the name, made unique in the class
    number: str
    platform_id: str
    grade: Grade
    results: tuple[int, ...] = ()  # in the store, for each exercise
    notes: tuple[Sentence, ...] = ()
    attention: tuple[Attention, ...] = ()
    flagged: tuple[tuple[Attention, str], ...] = ()  # where that is about only some exercises
    correct: bool = False
    scores: tuple[float | None, ...] = ()  # for each of the cohort's columns
    failed: bytes = b""
    mistakes: tuple[str, ...] = ()
    diagnosed: tuple[Diagnosed, ...] = ()
    settled: tuple[str, ...] = ()  # the flags that a marker has looked at
    report: str = ""  # its path in the output folder
    account: Account | None = None
    reasons: Mapping[str, Sentence] = MappingProxyType({})  # for some of its flags, the note on it

    @property
    def state(self) -> State:
        return self.grade.state

    @property
    def score(self) -> float | None:
        return self.grade.score

    @property
    def flags(self) -> list[str]:
        return list(
            dict.fromkeys(each for each in (self.state, *self.attention) if each != "graded")
        )

    @property
    def open_flags(self) -> list[str]:
        """Those that still need an eye."""
        if self.state == "excused":
            return ["changed"] if "changed" in self.attention else []
        if self.state == "graded" and not self.attention:
            return []
        return [each for each in self.flags if each not in self.settled]


class CommonMistake(NamedTuple):
    id: str
    function: str
    heading: Sentence
    rows: list[Row]
    example: Row  # the next two are this student's
    explanation: Sentence
    line: str


class Cohort(NamedTuple):
    assignment: Assignment
    columns: tuple[Group, ...]  # an exercise's groups, or an assignment's exercises and rubric
    rows: list[Row]
    mistakes: list[CommonMistake]
    unused: Sequence[str] = ()
    unguarded: tuple[str, ...] = ()  # the guards that the sandbox lacks
    files: tuple[str, ...] = ()  # those written, apart from the reports
    warnings: tuple[Sentence, ...] = ()
    steps: tuple[Sentence, ...] = ()  # for uploading

    @property
    def scored(self) -> list[Row]:
        """Those that count in statistics: an empty file is a student who did not take part."""
        return [row for row in self.rows if row.state == "graded"]

    @property
    def empty(self) -> int:
        return sum(row.state == "empty" for row in self.rows)
