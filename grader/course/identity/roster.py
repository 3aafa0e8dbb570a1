"""Read a class list as schools and platforms export it."""

import re
import unicodedata
from collections.abc import Iterator
from pathlib import Path
from types import MappingProxyType
from typing import NamedTuple

from grader.core.assignment import Assignment
from grader.core.errors import UsageError
from grader.core.phrase import Sentence
from grader.course import wording
from grader.course.identity import names, worksheets
from grader.course.identity.worksheets import Worksheet
from grader.course.records import Enrolment, Student
from grader.course.tables import Table, read_tables
from grader.formats import dates
from grader.values import abridge

# Headings in lower case and without spaces or signs. Earlier patterns are preferred.
_HEADINGS = MappingProxyType(
    {
        "number": (
            r"(studente?n?|leerlinge?n?|stam(boek)?|inschrijvings?|matrikel|[rs]"
            r"|pupil|learner|candidate|admission|matriculation|registration)"
            r"(nummer|number|nr|no|id)",
            r"sisuserid|orgdefinedid|idnumber|idnummer|matricule",
        ),
        "any number": (r"nummer|number|id|nr",),
        "first": (
            r"voorna(am|men)|roepnaam|firstname|givenname|first|vorname|prenom",
            r"(student|pupil|legal|preferred)?(fore|first|given|christian)names?",
        ),
        "infix": (r"tussenvoegsels?|voorvoegsels?|tv|infix",),
        "last": (
            r"achternaam|familienaam|lastname|surname|familyname|last|nachname",
            r"(student|pupil|legal|preferred)(sur|last|family)name|familienname|nomdefamille",
        ),
        "name": (
            r"volledigenaam|fullname|(student|leerling)?(naam|name)|naam(student|leerling)",
            r"student|leerling|vollstandigername|nom(complet)?|nom(bre|e)completo",
            r"(pupil|learner)(name)?",
        ),
        "user": (r"gebruikersnaam|username|login|sisloginid",),
        "github": (r"github(username|login|handle|gebruikersnaam)?",),
        "email": (r"e?mail(adres|address|adresse)?|adressedecourriel",),
        "id": (r"identifier|identificatie(code)?|id",),
        "group": (r"(team|duo|projectgroep)(naam|name|nummer|number)?", r"gro(ep|up)(naam|name)?"),
        "class": (r"klas|class|section|klasgroep", r"form|klasse|classe|(tutor|reg)group"),
        "submitted": (
            r"(submitted|ingediend|ingeleverd|handedin)(at|on|op)?|submission(time|date)",
        ),
    }
)
_OF_A_NAME = frozenset({"name", "last", "first"})
_NO_STUDENT = r"(?i)points possible|(totaal|total|aantal)\b|test student$|student, test$"


class Roster(NamedTuple):
    entries: list[Enrolment]
    worksheet: Worksheet | None  # if it is a platform's own
    doubt: Sentence | None = None  # about its headings, for when its names fit nobody


class Sheet(NamedTuple):
    """A table with a student on each row."""

    heading: list[str]
    columns: dict[str, int]
    rows: list[tuple[int, list[str]]]  # with their line
    tab: str

    def cell(self, row: list[str], column: str) -> str:
        at = self.columns.get(column, len(row))
        return " ".join("".join(row[at : at + 1]).split())


def read_roster(path: Path, assignment: Assignment) -> Roster:
    sheets = sheets_in(path)
    for sheet in sheets:
        found = worksheets.recognise(sheet.heading, [row for _, row in sheet.rows], assignment)
        worksheet, columns = found or (None, {})
        sheet = sheet._replace(columns=sheet.columns | columns)
        if worksheet or sheet.columns.keys() & _OF_A_NAME:
            alike = [each for each in sheets if each.columns.keys() == sheet.columns.keys()]
            tabs = {e.tab: _entries(e, worksheet, assignment, path) for e in (sheet, *alike)}
            entries = _of_all_classes(tabs)
            return Roster(entries, worksheet, None if worksheet else _half_names(sheet, entries))
    pairs = "First name and Last name, or Voornaam and Achternaam"
    advice = f"call that column Name or Naam, or use {pairs}"
    raise UsageError(f"no row has a heading for the name; {advice}", path, 1)


def sheets_in(path: Path) -> Iterator[Sheet]:
    for tab, table in read_tables(path).items():
        if not table:
            continue
        at = _heading_row(table)
        rows = [(n, row) for n, row in enumerate(table, 1) if n > at + 1 and row != table[at]]
        yield Sheet(table[at], _columns(table[at]), rows, tab)


def student_in(sheet: Sheet, row: list[str]) -> Student:
    first, infix, last = (sheet.cell(row, part) for part in ("first", "infix", "last"))
    name = " ".join(filter(None, (first, infix, last)))
    name = name if last else sheet.cell(row, "name") or name
    logins = (
        sheet.cell(row, "user").lstrip("#"),
        sheet.cell(row, "email"),
        sheet.cell(row, "github"),
    )
    return Student(
        name=unicodedata.normalize("NFC", name),
        platform_id=re.sub(r"^\D+", "", sheet.cell(row, "id")),
        logins=tuple(each.casefold() for each in logins if each),
        number=_number(sheet.cell(row, "number" if "number" in sheet.columns else "any number")),
        place=sheet.cell(row, "class") or sheet.cell(row, "group"),
        variants=(f"{first} {last}",) if infix else (),
    )


def _half_names(sheet: Sheet, entries: list[Enrolment]) -> Sentence | None:
    """The rest of each name may be under a heading that is not known here."""
    unused = [n for at, n in enumerate(sheet.heading) if n and at not in sheet.columns.values()]
    one_word = sum(len(each.student.name.split()) == 1 for each in entries)
    if not unused or 2 * one_word <= len(entries):
        return None
    used = (sheet.heading[at] for key, at in sheet.columns.items() if key in _OF_A_NAME)
    return wording.HALF_NAMES(used=", ".join(used), unused=abridge(", ".join(unused), 200))


def _heading_row(table: Table) -> int:
    def merit(index: int) -> tuple[object, ...]:
        columns = _columns(table[index])
        has_name = bool(columns.keys() & _OF_A_NAME)
        filled = 0 if has_name else sum(map(bool, table[index]))
        return has_name, len(columns), filled, -index

    return max(range(min(len(table), 50)), key=merit)


def _columns(row: list[str]) -> dict[str, int]:
    headings = ["".join(names.words(cell)) for cell in row]
    columns = {}
    for column, patterns in _HEADINGS.items():
        fitting = (i for p in patterns for i, text in enumerate(headings) if re.fullmatch(p, text))
        if (index := next(fitting, None)) is not None:
            columns[column] = index
    if "first" in columns and "last" not in columns and "name" in columns:
        columns["last"] = columns.pop("name")  # Naam beside Voornaam
    return columns


def _entries(
    sheet: Sheet, worksheet: Worksheet | None, assignment: Assignment, path: Path
) -> list[Enrolment]:
    # Times play no part without a deadline, so then no roster is refused for them.
    times = [sheet.cell(row, "submitted") for _, row in sheet.rows if not assignment.is_bare]
    order = dates.order_in(times) if any("/" in each or "-" in each[:3] for each in times) else None
    unique: dict[object, Enrolment] = {}
    for line, row in sheet.rows:
        student = student_in(sheet, row)
        student = worksheets.on_platform(student, worksheet) if worksheet else student
        if not student.name and "number" in sheet.columns:
            student = student._replace(name=student.number)
        if not names.words(student.name) or re.match(_NO_STUDENT, student.name):
            continue
        time, submitted = sheet.cell(row, "submitted"), ""
        try:
            if times and re.search(r"\d", time):
                submitted = dates.read_time(time, order)
        except ValueError as error:
            if assignment.deadline:
                raise UsageError(str(error), path, line) from None
        status = f"{sheet.cell(row, 'status')} {time}"
        entry = Enrolment(
            student,
            group=sheet.cell(row, "group"),
            submitted=submitted,
            is_late=worksheets.says_late(status),
            has_extension=worksheets.says_extended(status),
            given=sheet.cell(row, "grade"),
            maximum=worksheet.maximum if worksheet else None,
            column=worksheet.column if worksheet else "",
        )
        # A student who is in two groups may be listed twice.
        unique[student.name, student.number or student.platform_id or student.logins or line] = (
            entry
        )
    entries = list(unique.values())
    if "number" not in sheet.columns and _are_in_order([each.student.number for each in entries]):
        return [e._replace(student=e.student._replace(is_numbered_in_order=True)) for e in entries]
    return entries


def _of_all_classes(tabs: dict[str, list[Enrolment]]) -> list[Enrolment]:
    """A further tab is a class, unless it lists mostly the same students again."""
    classes: dict[str, list[Enrolment]] = {}
    seen: set[tuple[str, str]] = set()
    for tab, entries in tabs.items():
        listed = {(each.student.name, each.student.own_number) for each in entries}
        if 2 * len(listed & seen) < len(listed):
            classes[tab] = entries
            seen |= listed
    if len(classes) < 2:
        return next(iter(classes.values()), [])
    unique: dict[object, Enrolment] = {}
    for tab, entries in classes.items():
        for line, entry in enumerate(entries):
            who = entry.student
            who = who._replace(place=tab) if who.place == entry.group else who
            sign = who.own_number or who.logins or (tab, line)
            unique.setdefault((who.name, sign), entry._replace(student=who))
    return list(unique.values())


def _are_in_order(numbers: list[str]) -> bool:
    """A number in a list changes when someone leaves, so it does not say who a student is."""
    listed = {names.code(each) for each in numbers}
    return listed == {str(number) for number in range(1, len(listed) + 1)}


def _number(text: str) -> str:
    """Undo what spreadsheets do to a number."""
    if re.fullmatch(r"#[A-Z/]+0?[!?]?|\D+ \d+", text):
        return ""  # an error value, or Moodle's "Participant 123"
    # Excel guards leading zeros with ="007" or '007, and Brightspace puts # before an id.
    text = unicodedata.normalize("NFKC", text).strip("#'=\"")
    if re.fullmatch(r"\d{1,3}([ .,']\d{3})+", text):
        return re.sub(r"\D", "", text)
    if re.fullmatch(r"\d+[.,]0+|\d[.,]\d+[eE]\+?\d\d?", text):
        return str(round(float(text.replace(",", "."))))
    return text
