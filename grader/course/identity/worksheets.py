"""Know a roster for Moodle's grading worksheet or Canvas's gradebook, in any language."""

import re
from typing import NamedTuple

from grader.core.assignment import Assignment
from grader.core.phrase import LANGUAGES
from grader.core.spelling import squashed
from grader.course.records import Student
from grader.course.tables import read_number

_MAXIMUM = r"m[aá](x|ks|ss)im|bestwert|höchst"
_SUBMISSION = r"submission|inzending|inlever|ingestuurd|abgabe|remis|entrega|envio|consegna"
_THOUSANDS = r"[.,\s](?=\d{3}[.,]\d\d$)"
_LATE = r"(?i)\blate\b|te laat|verspätet|zu spät|en retard"
_EXTENSION = r"(?i)extension|uitstel|verlenging|verlänger|prolongation|prórroga"


class Worksheet(NamedTuple):
    """What an upload needs to know of it. It holds nothing of a student."""

    platform: str
    maximum: float | None  # None if it gives none
    # Moodle: of the id, the name, the grade, its maximum and its date. Canvas: of the assignment.
    headings: tuple[str, ...] = ()
    participant: str = ""  # what stands before an id, in the language of the account

    @property
    def column(self) -> str:
        return "".join(self.headings) if self.platform == "canvas" else ""


Recognised = tuple[Worksheet, dict[str, int]]  # with the columns that a roster should read


def recognise(heading: list[str], rows: list[list[str]], work: Assignment) -> Recognised | None:
    filled = [[*map(str.strip, row), *[""] * len(heading)] for row in rows if any(row)]
    heading = [each.strip() for each in heading]
    return _canvas(heading, filled, work) or _moodle(heading, filled)


def on_platform(student: Student, worksheet: Worksheet) -> Student:
    student = student._replace(platform=worksheet.platform if student.platform_id else "")
    if worksheet.platform == "moodle" and not worksheet.headings[1] and student.platform_id:
        name = f"{worksheet.participant.strip()} ({student.platform_id})"
        return student._replace(name=name, is_anonymous=True)
    return student


def says_late(status: str) -> bool:
    return re.search(_LATE, status) is not None


def says_extended(status: str) -> bool:
    return re.search(_EXTENSION, status) is not None


def _moodle(heading: list[str], rows: list[list[str]]) -> Recognised | None:
    """Only its shape is the same in each language."""
    if re.match(r"(?i)student|na(am|me)|leerling", "".join(heading[:1])):
        return None
    ids = [re.fullmatch(r"(\D{4,})\d+", row[0]) for row in rows]
    dated = [n for n, text in enumerate(heading) if re.search(r"[(（].+[)）]$", text)]
    maximum = _maximum_column(heading, rows, has_dates=bool(dated))
    if not (maximum and len(words := {each and each[1] for each in ids}) == 1 and all(ids)):
        return None
    submitted = [n for n in dated if re.search(_SUBMISSION, heading[n].lower())]
    submitted = submitted or dated[:-1][:1]
    modified = [heading[n] for n in dated if n not in submitted] or ["Last modified (grade)"]
    # The name comes second. With blind marking there is none, and the status comes there.
    is_blind = re.match(r"(?i)sta|esta|état|tila", heading[1]) or maximum == 2
    status = next((n for n, text in enumerate(heading) if re.match(r"(?i)stat|estad", text)), None)
    is_number = re.match(r"(?i)id.*num|matrikel", heading[1])
    name = "" if is_blind or is_number else heading[1]
    headings = (heading[0], name, heading[maximum - 1], heading[maximum], modified[0])
    columns = {"id": 0, "grade": maximum - 1, "any number": len(heading)}
    columns |= {"name": 1} if name else {}
    columns |= {"status": status} if status else {}
    columns |= {"submitted": submitted[0]} if submitted else {}
    worksheet = Worksheet("moodle", read_number(rows[0][maximum]), headings, words.pop() or "")
    return worksheet, columns


def _maximum_column(heading: list[str], rows: list[list[str]], *, has_dates: bool) -> int | None:
    """It comes right after the grade. For a grade in words, their scale stands there."""
    for index, text in enumerate(heading):
        if index > 1 and re.search(rf"{_MAXIMUM}|^(scale|schaal|skala|barème)$", text.lower()):
            return index
    constant = (n for n in range(len(heading) - 1, 1, -1) if len({row[n] for row in rows}) == 1)
    return next(
        (n for n in constant if has_dates and re.fullmatch(r"\d+[.,]\d+", rows[0][n])), None
    )


def _canvas(heading: list[str], rows: list[list[str]], work: Assignment) -> Recognised | None:
    possible = next((row for row in rows[:4] if row[0].lower() == "points possible"), None)
    is_its_own = {"ID", "SIS Login ID"} <= set(heading) or (possible and "ID" in heading)
    if not is_its_own:
        return None
    columns = {"id": heading.index("ID"), "any number": len(heading)}
    titled = {
        n: m[1] for n, text in enumerate(heading) if (m := re.fullmatch(r"(.+) \(\d+\)", text))
    }
    for name in (work.title, *map(work.title_in, LANGUAGES), work.name):
        if (
            len(ours := [n for n, title in titled.items() if squashed(title) == squashed(name)])
            == 1
        ):
            maximum = read_number(re.sub(_THOUSANDS, "", possible[ours[0]])) if possible else None
            return Worksheet("canvas", maximum, (heading[ours[0]],)), columns | {"grade": ours[0]}
    return Worksheet("canvas", None), columns
