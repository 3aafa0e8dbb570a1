"""Which grades go into an upload, and on what scale."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from typing import NamedTuple

from grader.core.assignment import Assignment
from grader.core.phrase import Sentence
from grader.core.points import rounded
from grader.course.identity.worksheets import Worksheet
from grader.course.records import Account, Row
from grader.course.tables import read_number
from grader.course.uploads import wording
from grader.report.display import number

EXCUSED = "EX"  # as Canvas reads it


class UploadSettings(NamedTuple):
    assignment: Assignment
    worksheet: Worksheet | None
    out_of: float | None  # the teacher's word on the scale
    earlier: Mapping[int, Collection[str]]  # for each student, the grades that we sent before
    replaces_grades: bool


class UploadedGrade(NamedTuple):
    row: Row
    account: Account
    grade: str


class PlatformGrades:
    """The grades for one platform: those to send, and those that must be held back."""

    def __init__(self, platform: str, rows: list[Row], settings: UploadSettings) -> None:
        self.assignment = settings.assignment
        is_its_own = settings.worksheet and settings.worksheet.platform == platform
        self.worksheet = settings.worksheet if is_its_own else None
        self.stated_maximum = settings.out_of or (self.worksheet and self.worksheet.maximum)
        self.maximum = self.stated_maximum or settings.assignment.max_score
        self._out_of = settings.out_of
        self._elsewhere = 0  # in another course on Canvas
        self.sent: list[UploadedGrade] = []
        self.kept: list[UploadedGrade] = []  # the platform has a grade of someone else's
        self.strays: list[Row] = []  # the platform would not know whose it is
        self.with_page: list[UploadedGrade] = []
        self._replacing: list[UploadedGrade] = []
        gone = (row for row in rows if not self._grade(row, platform))
        self._withdrawn = [r for r in gone if r.id in settings.earlier and r.state != "fault"]
        # With a scale of words, a number would be no grade.
        self._takes_numbers = bool(
            self.stated_maximum or platform != "moodle" or not self.worksheet
        )
        shared = defaultdict(list)
        for row in rows:
            if (account := row.account) and account.platform == platform:
                shared[account.id].append(UploadedGrade(row, account, self._grade(row, platform)))
            elif not account and self._grade(row, platform):
                self.strays.append(row)
        for entries in shared.values():
            self._add(entries, settings)

    def remarks(self) -> Iterator[Sentence]:
        if not self._takes_numbers:
            yield wording.NO_NUMBERS()
        listed = self.worksheet and self.worksheet.maximum
        if listed and self._out_of not in (None, listed):
            yield wording.OTHER_MAXIMUM(listed=f"{listed:g}", maximum=self.shown_maximum)
        if self.kept:
            yield wording.KEPT(count=len(self.kept))
        if self._replacing:
            changes = (f"{e.row.label} ({e.account.given} → {e.grade})" for e in self._replacing)
            yield wording.REPLACING(names="; ".join(changes))
        if self._elsewhere:
            yield wording.ELSEWHERE(count=self._elsewhere)
        if self._withdrawn:
            yield wording.WITHDRAWN(names="; ".join(row.label for row in self._withdrawn))
        if self.strays:
            yield wording.STRAYS(names="; ".join(row.label for row in self.strays))

    def maximum_for(self, account: Account | None) -> float:
        return self._out_of or (account and account.maximum) or self.maximum

    @property
    def shown_maximum(self) -> str:
        used = {self.maximum_for(each.account) for each in self.sent} or {self.maximum}
        return " / ".join(number(each, self.assignment.language) for each in sorted(used))

    def _add(self, entries: list[UploadedGrade], settings: UploadSettings) -> None:
        """The members of a group may have one account between them."""
        entry = next((each for each in entries if each.account.is_listed), entries[0])
        row, account, grade = entry
        if self.worksheet and account.is_listed and account.column != self.worksheet.column:
            self._elsewhere += 1
            return
        is_unknown = not account.id.isdecimal() or account.name.startswith("anon ")
        is_disputed = not account.is_listed and any(each.grade != grade for each in entries)
        if is_unknown or is_disputed or (self.worksheet and not account.is_listed):
            self.strays += [each.row for each in entries if each.grade]
            return
        if grade and self._takes_numbers:
            self.strays += [each.row for each in entries if each.grade not in ("", grade)]
            is_free = not is_anothers(account.given, (grade, *settings.earlier.get(row.id, ())))
            is_meant = (
                settings.replaces_grades or row.grade.override is not None or grade == EXCUSED
            )
            (self.sent if is_free or is_meant else self.kept).append(entry)
            if is_meant and not is_free:
                self._replacing.append(entry)
        # A page that names another score than the platform's would only confuse.
        if row.report and not row.grade.unmarked and entry not in self.kept[-1:]:
            self.with_page.append(entry)

    def _grade(self, row: Row, platform: str) -> str:
        """Empty if there is none to send: a blank would wipe one that was given by hand."""
        if row.state == "excused" and platform == "canvas":
            return EXCUSED
        if row.score is None or row.grade.unmarked:
            return ""
        return _text(row.score * self.maximum_for(row.account) / (self.assignment.max_score or 1))


def is_anothers(given: str, ours: Collection[str]) -> bool:
    """Whether a grade on the platform was given there by hand."""
    points = read_number(given)
    return (given.upper() if points is None else _text(points)) not in ("", "-", "N/A", *ours)


def _text(points: float) -> str:
    return str(rounded(points))
