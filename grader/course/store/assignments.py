"""What is kept of an assignment, so that its grades outlive its file."""

import json

from grader.core.assignment import Assignment
from grader.course.identity.worksheets import Worksheet
from grader.course.store.database import Store
from grader.formats.stored_result import as_data, from_data


def stored(store: Store, only: str | None = None) -> dict[str, Assignment]:
    query = "SELECT name, definition FROM assignments WHERE name = coalesce(?, name) ORDER BY rowid"
    rows = store.execute(query, (only,))
    return {name: from_data(json.loads(definition)) for name, definition in rows}


def save(store: Store, assignment: Assignment) -> None:
    store.execute(
        "INSERT INTO assignments (name, definition) VALUES (?, ?) "
        "ON CONFLICT (name) DO UPDATE SET definition = excluded.definition",
        (assignment.name, json.dumps(as_data(assignment))),
    )


def next_run(store: Store, name: str) -> int:
    store.execute("UPDATE assignments SET run = run + 1 WHERE name = ?", (name,))
    return int(store.execute("SELECT run FROM assignments WHERE name = ?", (name,)).fetchone()[0])


def worksheet(store: Store, name: str) -> Worksheet | None:
    (text,) = store.execute("SELECT worksheet FROM assignments WHERE name = ?", (name,)).fetchone()
    data = json.loads(text or "null")
    return data and Worksheet(**data | {"headings": tuple(data["headings"])})


def save_worksheet(store: Store, name: str, sheet: Worksheet | None) -> None:
    text = sheet and json.dumps(sheet._asdict())
    store.execute("UPDATE assignments SET worksheet = ? WHERE name = ?", (text, name))


def out_of(store: Store, name: str) -> float | None:
    (points,) = store.execute("SELECT out_of FROM assignments WHERE name = ?", (name,)).fetchone()
    return points and float(points)


def save_out_of(store: Store, name: str, points: float | None) -> None:
    store.execute("UPDATE assignments SET out_of = ? WHERE name = ?", (points, name))
