"""Students, and the rows that rosters have for them."""

import json
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Any, NamedTuple

from grader.course.records import Enrolment, Student
from grader.course.store.database import Store


class Person(NamedTuple):
    name: str
    number: str


class Enrolled(NamedTuple):
    assignment: str
    student: int
    entry: Enrolment
    run: int


def persons(store: Store) -> dict[int, Person]:
    rows = store.execute("SELECT id, name, number FROM students")
    return {id: Person(name, number) for id, name, number in rows}


def add_person(store: Store, who: Student) -> int:
    insert = "INSERT INTO students (name, number) VALUES (?, ?)"
    return store.execute(insert, (who.name, who.number)).lastrowid or 0


def rename(store: Store, student: int, person: Person) -> None:
    store.execute("UPDATE students SET name = ?, number = ? WHERE id = ?", (*person, student))


def enrolled(store: Store, assignment: str | None = None) -> list[Enrolled]:
    """In the order of the rosters."""
    query = "SELECT * FROM enrolments WHERE assignment = coalesce(?, assignment) ORDER BY rowid"
    rows = store.execute(query, (assignment,))
    return [Enrolled(name, student, _entry(entry), run) for name, student, entry, run in rows]


def entries(store: Store, assignment: str | None = None) -> dict[int, Enrolment]:
    """For each student, the last."""
    return {each.student: each.entry for each in enrolled(store, assignment)}


def listed_students(store: Store) -> set[int]:
    """Those who are on a roster by name. Any other is known only from what they handed in."""
    query = (
        "SELECT DISTINCT student FROM enrolments WHERE entry NOT LIKE '%\"is_anonymous\": true%'"
    )
    return {student for (student,) in store.execute(query)}


def enrol(store: Store, assignment: str, entries: Mapping[int, Enrolment], run: int) -> None:
    def as_json(entry: Enrolment) -> str:
        return json.dumps(_given(entry) | {"student": _given(entry.student)})

    store.executemany(
        "INSERT INTO enrolments VALUES (?, ?, ?, ?) ON CONFLICT (assignment, student) "
        "DO UPDATE SET entry = excluded.entry, run = excluded.run",
        ((assignment, student, as_json(entry), run) for student, entry in entries.items()),
    )


def renew(store: Store, assignment: str, run: int) -> None:
    store.execute("UPDATE enrolments SET run = ? WHERE assignment = ?", (run, assignment))


def unenrol(store: Store, assignment: str, students: Iterable[int]) -> None:
    delete = "DELETE FROM enrolments WHERE assignment = ? AND student = ?"
    store.executemany(delete, ((assignment, each) for each in students))


def student_to_json(who: Student) -> str:
    return json.dumps(_given(who))


@lru_cache(maxsize=16384)
def student_from_json(text: str) -> Student:
    return _student(json.loads(text))


@lru_cache(maxsize=16384)
def _entry(text: str) -> Enrolment:
    data = json.loads(text)
    return Enrolment(**data | {"student": _student(data["student"])})


def _student(data: dict[str, Any]) -> Student:
    lists: dict[str, Any] = {key: tuple(v) for key, v in data.items() if isinstance(v, list)}
    return Student(**data | lists)


def _given(record: Student | Enrolment) -> dict[str, object]:
    return {key: value for key, value in record._asdict().items() if value or key == "name"}
