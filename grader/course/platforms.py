"""Recognise a platform's bulk download by the names in it.

To add a platform, write a function that claims a file, and list it in `_PLATFORMS`.
"""

import os
import re
from contextlib import suppress
from typing import NamedTuple

from grader.core.files import MIB, decode_text
from grader.core.phrase import Phrase
from grader.course.records import HandIn, Student
from grader.course.tables import parse_csv
from grader.formats.submission.items import Item, Refusal

LAST_ATTEMPT = Phrase(
    "Of {count} attempts, the last was graded.", "Van {count} pogingen is de laatste beoordeeld."
)
LATE = Phrase("Handed in late.", "Te laat ingediend.")
_MONTHS = "jan feb mar|mrt|maa apr may|mei jun jul aug sep o[ck]t nov dec"


class Claim(NamedTuple):
    student: Student
    file: str  # what is left of the name; empty if it was a folder
    attempt: tuple[int, ...] = ()
    order: int = 0
    is_late: bool = False


def _moodle(name: str) -> Claim | None:
    found = re.fullmatch(r"(.+?)_(\d+)_assignsubmission_[a-z]+(?:_(.*))?", name)
    return found and Claim(Student(found[1], "moodle", found[2]), found[3] or "")


def _canvas(name: str) -> Claim | None:
    if found := re.fullmatch(r"(LATE_)?anon_([A-Za-z0-9]+)_(?:(\d+)_)?(.+)", name):
        late, user, upload, file = found.groups()
        anonymous = Student(f"anon {user}", "canvas", user)
        return Claim(anonymous, file, (), int(upload or 0), bool(late))
    if found := re.fullmatch(r"([^_\sA-Z]*)_(LATE_|late_)?(\d+)_(\d+)_(.+)", name):
        student = Student(found[1] or found[3], "canvas", found[3])
        return Claim(student, found[5], order=int(found[4]), is_late=bool(found[2]))
    if found := re.fullmatch(r"([^_\sA-Z]*)_(LATE_|late_)?(\d+)_((?:link|text)\.html)", name):
        student = Student(found[1] or found[3], "canvas", found[3])
        return Claim(student, found[4], is_late=bool(found[2]))
    return None


def _brightspace(name: str) -> Claim | None:
    pattern = r"(\d+)-\d+ - (.+?) ?- ((?:(?! -).)*\b20\d\d\b(?:(?! -).)*)(?: - (.+))?"
    found = re.fullmatch(pattern, name)
    return found and Claim(
        Student(found[2], "brightspace", found[1]), found[4] or "", _moment(found[3])
    )


def _moment(text: str) -> tuple[int, ...]:
    """As in `Sep 24, 2024 926 PM` and `24 september 2024 2126`."""
    text = text.lower()
    date, year, time = re.split(r"\b(20\d\d)\b", text, maxsplit=1)
    named = (n for n, name in enumerate(_MONTHS.split(), 1) if re.search(name, date))
    numbers = [int(each) for each in re.findall(r"\d+", date)] or [0]
    clock = int("".join(re.findall(r"\d", time)[:4]) or 0)
    if half := re.search(r"([ap])\.?m", time):
        clock = clock % 1200 + 1200 * (half[1] == "p")
    return int(year), next(named, numbers[-1]), numbers[0], clock


def _blackboard(name: str) -> Claim | None:
    found = re.fullmatch(r"(.+)_(?:attempt|poging)_(\d{4}(?:-\d\d){5})(?:_(.+)|(\.txt))?", name)
    if not found:
        return None
    attempt = tuple(map(int, found[2].split("-")))
    return Claim(Student(found[1], "blackboard", found[1]), found[3] or found[4] or "", attempt)


# The most distinctive names first.
_PLATFORMS = (_moodle, _blackboard, _brightspace, _canvas)


def claim(name: str) -> Claim | None:
    return next(filter(None, (read(name[:400]) for read in _PLATFORMS)), None)


def claim_files(files: list[Item]) -> tuple[list[tuple[Claim, Item]], list[Item]]:
    """The files that a platform named, each with its path below that name; and the rest."""
    claimed, rest = [], []
    for item in files:
        in_path = ((d, c) for d, part in enumerate(item.path) if (c := claim(part)))
        depth, found = next(in_path, (0, None))
        if found is None:
            rest.append(item)
        else:
            path = (*filter(None, [found.file]), *item.path[depth + 1 :]) or ("",)
            claimed.append((found, item._replace(path=path, order=found.order)))
    # Canvas's names are the least distinctive: one student's `oef_1_2_b.py` is no download.
    code = sum(item.suffix in (".py", ".ipynb", ".zip") for item in rest)
    claims = {each for each, _ in claimed}
    if all(each.student.platform == "canvas" for each in claims) and (
        len(claimed) <= code or not _have_real_ids(claims)
    ):
        return [], files
    return claimed, rest


def _have_real_ids(claims: set[Claim]) -> bool:
    """The numbers in `anna_2024_10_ex.py` and `bram_2024_10_ex.py` are not ids."""
    students = {each.student for each in claims}
    uploads = [each.order for each in claims if each.order]
    return (
        len({each.platform_id for each in students}) == len(students)
        and len(set(uploads)) == len(uploads)
        and len({(each.student, each.file) for each in claims}) == len(claims)
    )


def claim_by_dodona_info(files: list[Item]) -> tuple[list[tuple[Claim, Item]], list[Item]]:
    """Dodona can list whose each file is in an info.csv, which beats guessing from folders."""
    info = next((f for f in files if f.path[-1] == "info.csv" and len(f.path) <= 2), None)
    rows: list[list[str]] = []
    with suppress(Refusal, ValueError):
        rows = parse_csv(decode_text(info.content(64 * MIB))) if info else []
    if not (info and rows and {"filename", "full_name"} <= set(rows[0])):
        return [], files
    records = (dict(zip(rows[0], each, strict=False)) for each in rows[1:])
    listed = {"/".join((*info.path[:-1], row.get("filename", ""))): row for row in records}
    claimed = []
    for item in files:
        if row := listed.get(item.name):
            aliases = tuple(filter(None, (row.get("username"), row.get("email"))))
            id = row.get("id") or item.name
            student = Student(row.get("full_name", ""), "dodona", id, aliases)
            claimed.append((Claim(student, ""), item))
    return claimed, [item for item in files if item.name not in listed and item is not info]


def hand_ins(claimed: list[tuple[Claim, Item]]) -> list[HandIn]:
    by_student: dict[tuple[str, str], list[tuple[Claim, Item]]] = {}
    for each, item in claimed:
        who = each.student.platform, each.student.platform_id
        by_student.setdefault(who, []).append((each, item))
    # On Blackboard each name starts with the assignment's, and either may hold underscores.
    ids = (id for platform, id in by_student if platform == "blackboard")
    prefixes = [f"{id.rpartition('_')[0]}_" for id in ids]
    assignment = os.path.commonprefix(prefixes).rpartition("_")[0]  # noqa: RUF071
    return [_last_attempt(files, assignment) for files in by_student.values()]


def _last_attempt(claimed: list[tuple[Claim, Item]], assignment: str) -> HandIn:
    attempts = {each.attempt for each, _ in claimed}
    last = [(each, item) for each, item in claimed if each.attempt == max(attempts)]
    student, files = last[0][0].student, [item for each, item in last if each.file != ".txt"]
    if student.platform == "blackboard":
        student = _blackboard_student(
            student, assignment, [item for each, item in last if each.file == ".txt"]
        )
    notes = [LAST_ATTEMPT(count=len(attempts))] * (len(attempts) > 1)
    return HandIn(student, files, (*notes, *[LATE()] * any(each.is_late for each, _ in last)))


def _blackboard_student(student: Student, assignment: str, receipts: list[Item]) -> Student:
    name = user = student.platform_id.removeprefix(f"{assignment}_")
    with suppress(Refusal, ValueError, IndexError):
        receipt = decode_text(receipts[0].content(MIB))
        if found := re.match(r"(?:Name|Naam): *(.+?) \((.+)\)", receipt):
            name, user = found.groups()
    return Student(name, "blackboard", user, (user,))
