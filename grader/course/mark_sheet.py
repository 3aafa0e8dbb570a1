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
from grader.course.decisions import FROM_A_SHEET, Request
from grader.course.lookup import Lookup
from grader.course.records import Student
from grader.course.roster import Sheet, sheets_in, student_in
from grader.course.standings import Standing
from grader.course.tables import Cell

_HEADINGS = MappingProxyType(
    {
        "score": r"(final|eind)?(score|grade|cijfer)|override",
        "comment": r"comments?|commentaar|opmerking|feedback",
        "deadline": r"deadline|extension|uitstel",
        "excuse": r"excused?|vrijgesteld|vrijstelling",
    }
)
_YES, _NO = r"x|y|yes|j|ja|true|waar|1|excused?|vrijgesteld", r"|-|n|no|nee|false|onwaar|0"
_COMMENT = Phrase("Comment", "Commentaar")


class Filled(NamedTuple):
    rows: list[tuple[int, Student, Request]]  # with their line
    ignored: list[str]  # headings


def blank_sheet(
    assignment: Assignment, standings: list[Standing], lookup: Lookup
) -> list[Sequence[Cell]]:
    """For those who handed in, with the marks that there are."""
    first, number, last = (
        p().text(assignment.language) for p in (wording.STUDENT, wording.NUMBER, _COMMENT)
    )
    items = [f"{each.name} (/{each.points:g})" for each in assignment.rubric]
    rows: list[Sequence[Cell]] = [[first, number, *items, last]]
    for who, grade, *_ in standings:
        if who.hand_ins and grade.state != "excused":
            comment = who.marked("comment").get(FROM_A_SHEET)
            points = (points for _, points in grade.rubric)
            rows.append([lookup.call(who), who.number, *points, comment and comment.value])
    return rows


def read_marks(path: Path, assignment: Assignment) -> Filled:
    names = {"name", "last", "first", "number", "any number", "user", "email"}
    if not (sheet := next((each for each in sheets_in(path) if each.columns.keys() & names), None)):
        raise UsageError("no row has a heading for the student, such as Student or Naam", path, 1)
    items, others, ignored = _columns(sheet, assignment, path)
    rows = []
    for line, row in sheet.rows:
        cells = {name: _text(row, at) for name, at in others.items()}
        excuse = cells.get("excuse", "").lower()
        if not re.fullmatch(f"{_YES}|{_NO}", excuse):
            raise UsageError(
                f"`{excuse[:40]}` does not say whether to excuse; write yes or no", path, line
            )
        request = Request(
            rubric=[(name, text) for name, at in items.items() if (text := _text(row, at))],
            score=cells.get("score") or None,
            comments=list(filter(None, [cells.get("comment")])),
            deadline=cells.get("deadline") or None,
            excuse=re.fullmatch(_YES, excuse) is not None,
        )
        if any(request):
            who = student_in(sheet, row)
            who = who._replace(
                name=_text([who.name], 0), is_numbered_in_order="number" not in sheet.columns
            )
            rows.append((line, who, request._replace(is_from_sheet=True)))
    return Filled(rows, ignored)


def _columns(
    sheet: Sheet, assignment: Assignment, path: Path
) -> tuple[dict[str, int], dict[str, int], list[str]]:
    """Those of the rubric, the other marks, and the headings of the rest."""
    rubric = {squashed(each.name): each.name for each in assignment.rubric}
    # In grades.csv, Score is what the grader worked out, and no decision of anyone's.
    is_ours = {"maximum", "status"} <= set(map(squashed, sheet.heading))
    items: dict[str, int] = {}
    others: dict[str, int] = {}
    ignored = []
    for at, heading in enumerate(sheet.heading):
        plain = squashed(heading)
        plain = plain if plain in rubric else squashed(re.sub(r"[(\[/].*", "", heading))
        kind = next(_kinds(plain), None) if not (is_ours and plain == "score") else None
        found, name = (items, rubric[plain]) if plain in rubric else (others, kind)
        if name in found:
            raise UsageError(f"two columns are for `{name}`; remove one", path)
        if name:
            found[name] = at
        elif plain and at not in sheet.columns.values():
            ignored.append(heading)
    for heading in ignored:
        if meant := nearest(heading, set(rubric.values()) - items.keys(), cutoff=0.75):
            raise UsageError(f"the rubric has no `{heading}`; did you mean `{meant}`?", path)
    if not (items or others):
        wanted = ", ".join((*rubric.values(), "Final score", "Comment", "Deadline", "Excused"))
        raise UsageError(f"no column holds marks; call one of them {wanted}", path)
    return items, others, ignored


def _kinds(heading: str) -> Iterator[str]:
    return (kind for kind, pattern in _HEADINGS.items() if re.fullmatch(pattern, heading))


def _text(row: list[str], at: int) -> str:
    """Without the apostrophe that keeps a spreadsheet from taking it for a formula."""
    return re.sub(r"^'(?=[-+=@])", "", "".join(row[at : at + 1]).strip())
