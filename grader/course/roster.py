"""Read a class list as schools export it, and match it with those who handed in."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable
from pathlib import Path
from types import MappingProxyType
from typing import NamedTuple

from grader.core.errors import UsageError
from grader.course.records import Student
from grader.course.tables import Table, read_tables

# Headings in lower case and without spaces or signs. Earlier patterns are preferred.
_HEADINGS = MappingProxyType(
    {
        "number": (
            r"(studente?n?|leerlinge?n?|stam(boek)?|inschrijvings?|[rs])(nummer|number|nr|no|id)",
            r"sisuserid|orgdefinedid|idnumber|idnummer|matricule",
            r"nummer|number|id|nr",
        ),
        "first": (r"voorna(am|men)|roepnaam|firstname|givenname|first",),
        "infix": (r"tussenvoegsels?|voorvoegsels?|tv|infix",),
        "last": (r"achternaam|familienaam|lastname|surname|familyname|last",),
        "name": (
            r"volledigenaam|fullname|(student|leerling)?(naam|name)|naam(student|leerling)",
            "student|leerling",
        ),
        "user": (r"gebruikersnaam|username|login|sisloginid",),
        "email": (r"e?mail(adres|address)?",),
        "id": (r"identifier|identificatie(code)?|id",),
    }
)


class Enrolment(NamedTuple):
    name: str
    number: str
    spellings: tuple[str, ...]  # the name's parts in each usual order, run together
    codes: tuple[str, ...]  # number, user name, address
    platform_id: str
    row: int


class Roster(NamedTuple):
    table: Table
    heading: int  # the row
    entries: list[Enrolment]


def read_roster(path: Path) -> Roster:
    for table in read_tables(path):
        found = [(index, _columns(row)) for index, row in enumerate(table[:50])]
        named = [each for each in found if each[1].keys() & {"name", "last", "first"}]
        if named:
            heading, columns = max(named, key=lambda each: (len(each[1]), -each[0]))
            rows = list(enumerate(table))[heading + 1 :]
            entries = (_entry(index, row, columns) for index, row in rows if row != table[heading])
            # A student who is in two groups may be listed twice.
            unique = {
                (e.name, e.number or e.platform_id or e.codes or e.row): e for e in entries if e
            }
            return Roster(table, heading, list(unique.values()))
    pairs = "First name and Last name, or Voornaam and Achternaam"
    advice = f"call that column Name or Naam, or use {pairs}"
    raise UsageError(f"no row has a heading for the name; {advice}", path, 1)


def _columns(row: list[str]) -> dict[str, int]:
    headings = ["".join(_words(cell)) for cell in row]
    columns = {}
    for column, patterns in _HEADINGS.items():
        fitting = (i for p in patterns for i, text in enumerate(headings) if re.fullmatch(p, text))
        if (index := next(fitting, None)) is not None:
            columns[column] = index
    if "first" in columns and "last" not in columns and "name" in columns:
        columns["last"] = columns.pop("name")  # Naam beside Voornaam
    return columns


def _entry(index: int, row: list[str], columns: dict[str, int]) -> Enrolment | None:
    cells = {name: " ".join("".join(row[at : at + 1]).split()) for name, at in columns.items()}
    first, infix, last = (cells.get(part, "") for part in ("first", "infix", "last"))
    name = " ".join(filter(None, (first, infix, last)))
    name = name if last else cells.get("name") or name
    if not last and "," in name:
        last, _, first = name.partition(",")
    if not _words(name) or re.match(r"(?i)points possible|(totaal|total|aantal)\b", name):
        return None
    words = _words(name)
    orders = [words[turn:] + words[:turn] for turn in range(len(words))]
    orders += [_words(f"{last} {infix} {first}"), _words(f"{last} {first}")]
    number, user = _number(cells.get("number", "")), cells.get("user", "").lstrip("#")
    platform_id = re.sub(r"^\D+", "", cells.get("id", ""))
    email = cells.get("email", "")
    codes = tuple(filter(None, map(_code, (number, user, email, email.partition("@")[0]))))
    spellings = tuple({"".join(order) for order in orders if order})
    composed = unicodedata.normalize("NFC", name)
    return Enrolment(composed, number, spellings, codes, platform_id, index)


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


def match(roster: Roster, students: list[Student], exercise: str) -> dict[int, Enrolment]:
    """For each student's index, their entry. A student who fits two entries gets neither."""
    noise = set(_words(exercise))

    def name(student: Student) -> list[str]:
        return [word for word in _words(student.name) if word not in noise]

    def codes(student: Student) -> list[str]:
        parts = re.findall(r"[^\W_]*\d{4}[^\W_]*", student.name)
        return [_code(each) for each in (student.name, *student.aliases, *parts)]

    ways: tuple[
        tuple[Callable[[Student], Iterable[object]], Callable[[Enrolment], Iterable[object]]], ...
    ] = (
        # An id means the same on both sides only if the names agree too, or there is none.
        (
            lambda s: [(s.platform_id, "".join(name(s)))],
            lambda e: [(e.platform_id, each) for each in e.spellings if e.platform_id],
        ),
        (codes, lambda e: e.codes),
        (lambda s: ["".join(name(s))], lambda e: e.spellings),
        (lambda s: [tuple(sorted(name(s)))], lambda e: [tuple(sorted(_words(e.name)))]),
    )
    matched: dict[int, Enrolment] = {}
    for of_student, of_entry in ways:
        taken, known = {entry.row for entry in matched.values()}, dict[object, set[Enrolment]]()
        for entry in roster.entries:
            for key in of_entry(entry) if entry.row not in taken else ():
                known.setdefault(key, set()).add(entry)
        keys = {i: of_student(student) for i, student in enumerate(students) if i not in matched}
        options = {i: {entry for key in keys[i] for entry in known.get(key, ())} for i in keys}
        wanted = Counter(entry for entries in options.values() for entry in entries)
        for index, entries in options.items():
            if len(entries) == 1 and wanted[entry := entries.pop()] == 1:
                matched[index] = entry
    return matched


def _words(text: str) -> list[str]:
    """Without accents, case or signs."""
    plain = unicodedata.normalize("NFKD", text.casefold().translate(str.maketrans("øłđı", "oldi")))
    unaccented = "".join(each for each in plain if not unicodedata.combining(each))
    return re.findall(r"[^\W_]+", unaccented)


def _code(text: str) -> str:
    return "".join(_words(text)).lstrip("0")
