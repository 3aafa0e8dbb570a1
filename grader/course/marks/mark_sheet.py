"""The sheet that an assistant fills in."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from types import MappingProxyType
from typing import NamedTuple

from grader.core.assignment import Assignment
from grader.core.errors import UsageError
from grader.core.phrase import Phrase
from grader.core.spelling import nearest, squashed
from grader.course import wording
from grader.course.identity.roster import Sheet, sheets_in, student_in
from grader.course.marks.decisions import FROM_A_SHEET, Request, rubric_item
from grader.course.marks.lookup import StudentLookup
from grader.course.records import Student
from grader.course.standings import Standing
from grader.course.tables import Cell, read_number

_HEADINGS = MappingProxyType(
    {
        "score": r"(final|eind)?(score|grade|cijfer)|override",
        "comment": r"comments?|commentaar|opmerking|feedback",
        "deadline": r"deadline|extension|uitstel",
        "excuse": r"excused?|vrijgesteld|vrijstelling",
    }
)
_YES, _NO = r"x|y|yes|j|ja|true|waar|1|excused?|vrijgesteld", r"|-|n|no|nee|false|onwaar|0"
_WHO = frozenset({"name", "last", "first", "number", "any number", "user", "email"})
_COMMENT = Phrase("Comment", "Commentaar")


class Filled(NamedTuple):
    rows: list[tuple[int, Student, Request]]  # with their line
    ignored: list[str]  # headings
    score_heading: str


class _Columns(NamedTuple):
    rubric: dict[str, int]
    others: dict[str, int]
    ignored: list[str]


def blank_sheet(
    assignment: Assignment, standings: list[Standing], lookup: StudentLookup
) -> list[Sequence[Cell]]:
    """For those who handed in or have an item to be marked, with the marks that there are."""
    first, number, last = (
        p().text(assignment.language) for p in (wording.STUDENT, wording.NUMBER, _COMMENT)
    )
    items = [f"{each.name} (/{each.points:g})" for each in assignment.rubric]
    rows: list[Sequence[Cell]] = [[first, number, *items, last]]
    for who, grade, *_ in standings:
        if (who.hand_ins or grade.unmarked) and grade.state != "excused":
            comment = who.marked("comment").get(FROM_A_SHEET)
            points = (points for _, points in grade.rubric)
            rows.append([lookup.unique_name(who), who.number, *points, comment and comment.value])
    return rows


def read_marks(path: Path, assignment: Assignment) -> Filled:
    """From each tab that has students and marks."""
    if not (sheets := [each for each in sheets_in(path) if each.columns.keys() & _WHO]):
        raise UsageError("no row has a heading for the student, such as Student or Naam", path, 1)
    tabs = [(sheet, _columns(sheet, assignment, path)) for sheet in sheets]
    if not (tabs := [(sheet, found) for sheet, found in tabs if found.rubric or found.others]):
        names = (
            *(e.name for e in assignment.rubric),
            "Final score",
            "Comment",
            "Deadline",
            "Excused",
        )
        raise UsageError(f"no column holds marks; call one of them {', '.join(names)}", path)
    rows = [row for sheet, columns in tabs for row in _rows(sheet, columns, path)]
    ignored = [heading for _, columns in tabs for heading in columns.ignored]
    scores = (sheet.heading[n.others["score"]] for sheet, n in tabs if "score" in n.others)
    return Filled(rows, ignored, next(scores, ""))


def _rows(sheet: Sheet, columns: _Columns, path: Path) -> Iterator[tuple[int, Student, Request]]:
    for line, row in sheet.rows:
        beyond = row[len(sheet.heading) :]
        if any(beyond) or (beyond and any(row) and path.suffix.lower() != ".xlsx"):
            cause = "this row has more cells than there are headings; put quotes around a comma"
            raise UsageError(cause, path, line)
        cells = {name: _text(row, at) for name, at in columns.others.items()}
        if not re.fullmatch(f"{_YES}|{_NO}", excuse := cells.get("excuse", "").lower()):
            raise UsageError(
                f"`{excuse[:40]}` does not say whether to excuse; write yes or no", path, line
            )
        request = Request(
            rubric=[
                (name, text) for name, at in columns.rubric.items() if (text := _text(row, at))
            ],
            score=cells.get("score") or None,
            comments=list(filter(None, [cells.get("comment")])),
            deadline=cells.get("deadline") or None,
            excuse=bool(re.fullmatch(_YES, excuse)) if excuse.strip("-") else None,
        )
        if any(request) or (request.excuse is False and any(student_in(sheet, row))):
            who = student_in(sheet, row)
            is_in_order = "number" not in sheet.columns and len(who.number) < 4
            who = who._replace(name=_text([who.name], 0), is_numbered_in_order=is_in_order)
            yield line, who, request._replace(is_from_sheet=True)


def _columns(sheet: Sheet, assignment: Assignment, path: Path) -> _Columns:
    rubric = {squashed(each.name): each for each in assignment.rubric}
    # In grades.csv, Score is what the grader worked out, and no decision of anyone's.
    is_ours = {"maximum", "status"} <= set(map(squashed, sheet.heading))
    columns = _Columns({}, {}, [])
    for at, heading in enumerate(sheet.heading):
        plain, out_of = squashed(heading), re.search(r"/ ?(\d+(?:[.,]\d+)?)\W*$", heading)
        plain = plain if plain in rubric else squashed(re.sub(r"[(\[/].*", "", heading))
        item = rubric.get(plain)
        kind = None if is_ours and plain == "score" else next(_kinds(plain), None)
        if out_of and not (item or kind):
            rubric_item(assignment, heading.partition("(")[0].strip(), path)
        most = item.points if item else assignment.max_score
        if out_of and read_number(out_of[1]) != most:
            raise UsageError(f"`{heading}` is out of {most:g} here; is this its sheet?", path)
        found, name = (columns.rubric, item.name) if item else (columns.others, kind)
        if name in found:
            raise UsageError(f"two columns are for `{name}`; remove one", path)
        if name:
            found[name] = at
        elif plain and at not in sheet.columns.values():
            columns.ignored.append(heading)
    unread = {each.name for each in assignment.rubric} - columns.rubric.keys()
    for heading in columns.ignored:
        if meant := nearest(heading, unread, cutoff=0.75):
            raise UsageError(f"the rubric has no `{heading}`; did you mean `{meant}`?", path)
    return columns


def _kinds(heading: str) -> Iterator[str]:
    return (kind for kind, pattern in _HEADINGS.items() if re.fullmatch(pattern, heading))


def _text(row: list[str], at: int) -> str:
    """Without the apostrophe that keeps a spreadsheet from taking it for a formula."""
    return re.sub(r"^'(?=[-+=@])", "", "".join(row[at : at + 1]).strip())
