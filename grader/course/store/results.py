"""Results, which of them count for whom, and the scores that were last written."""

import json
import zlib
from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Literal, NamedTuple

from grader.core.result import View, student_view
from grader.course.records import Outcome
from grader.course.store.database import Store
from grader.formats.stored_result import as_data, from_data, result_from_json


class ResultDetails(NamedTuple):
    """Of a result, packed: its code, its public JSON, and the student's view of it."""

    code: bytes
    record: bytes
    view: bytes


class Counted(NamedTuple):
    """The result that counts for an exercise."""

    exercise: str
    hand_in: int
    result: int
    key: str


class Grading(NamedTuple):
    inputs: str  # a digest of the hand-ins and the files that the teacher chose
    tests: str  # and one of the exercises and the grader
    parts: tuple[Counted, ...]


def packed(text: str) -> bytes:
    return zlib.compress(text.encode("utf-8", "replace"), 1)


def unpacked(data: bytes) -> str:
    return zlib.decompress(data).decode()


def add(store: Store, hand_in: int, key: str, outcome: Outcome, details: ResultDetails) -> int:
    data = outcome._asdict() | {"notes": as_data(outcome.notes), "failed": outcome.failed.hex()}
    insert = "INSERT INTO results (hand_in, key, outcome) VALUES (?, ?, ?)"
    id = store.execute(insert, (hand_in, key, json.dumps(data))).lastrowid or 0
    store.execute("INSERT INTO details VALUES (?, ?, ?, ?)", (id, *details))
    return id


def find(store: Store, hand_ins: Iterable[int], key: str) -> tuple[int, Outcome] | None:
    query = "SELECT id, outcome FROM results WHERE hand_in = ? AND key = ?"
    rows = [row for each in hand_ins for row in store.execute(query, (each, key)).fetchall()]
    return (max(rows)[0], _outcome(max(rows)[1])) if rows else None


def outcomes(store: Store, gradings: Iterable[Grading]) -> dict[int, Outcome]:
    ids = [part.result for each in gradings for part in each.parts]
    found: dict[int, Outcome] = {}
    for start in range(0, len(ids), 500):
        listed = ", ".join(map(str, ids[start : start + 500]))
        rows = store.execute(f"SELECT id, outcome FROM results WHERE id IN ({listed})")
        found |= {id: _outcome(text) for id, text in rows}
    return found


def detail(store: Store, result: int, which: Literal["code", "record", "view"]) -> bytes:
    query = f"SELECT {which} FROM details WHERE result = ?"
    return bytes(store.execute(query, (result,)).fetchall()[0][0])


def view(store: Store, result: int) -> View | None:
    return view_in(detail(store, result, "view"))


def view_in(data: bytes) -> View | None:
    """None if nothing could be run."""
    return student_view(result_from_json(unpacked(data))) if data else None


def gradings(store: Store, assignment: str) -> dict[str, Grading]:
    """By their inputs, so that one still holds when its hand-ins go to another student."""
    query = "SELECT inputs, tests, parts FROM gradings WHERE assignment = ? ORDER BY rowid"
    return {
        inputs: Grading(inputs, tests, tuple(map(Counted._make, json.loads(parts))))
        for inputs, tests, parts in store.execute(query, (assignment,))
    }


def save_gradings(store: Store, assignment: str, changed: Mapping[int, Grading]) -> None:
    rows = ((assignment, id, g.inputs, g.tests, json.dumps(g.parts)) for id, g in changed.items())
    store.executemany("INSERT OR REPLACE INTO gradings VALUES (?, ?, ?, ?, ?)", rows)


def published(store: Store, assignment: str) -> dict[int, float | None]:
    query = "SELECT student, score FROM published WHERE assignment = ?"
    return dict(store.execute(query, (assignment,)))


def save_published(store: Store, assignment: str, scores: Mapping[int, float | None]) -> None:
    rows = ((assignment, *each) for each in scores.items())
    store.executemany("INSERT OR REPLACE INTO published VALUES (?, ?, ?)", rows)


def uploaded(store: Store, assignment: str) -> dict[int, set[str]]:
    found = defaultdict(set)
    query = "SELECT student, grade FROM uploaded WHERE assignment = ?"
    for student, grade in store.execute(query, (assignment,)):
        found[student].add(grade)
    return found


def save_uploaded(store: Store, assignment: str, grades: Mapping[int, str]) -> None:
    rows = ((assignment, *each) for each in grades.items())
    store.executemany("INSERT OR IGNORE INTO uploaded VALUES (?, ?, ?)", rows)


def pass_on(store: Store, assignment: str, student: int, heir: int) -> None:
    """What was worked out and sent for a student who has turned out to be another."""
    for table in ("gradings", "published", "uploaded"):
        update = f"UPDATE OR IGNORE {table} SET student = ? WHERE assignment = ? AND student = ?"
        store.execute(update, (heir, assignment, student))


@lru_cache(maxsize=1024)  # all who are right have the same
def _outcome(text: str) -> Outcome:
    data = json.loads(text)
    failed = bytes.fromhex(data.pop("failed"))
    return Outcome(**{key: from_data(value) for key, value in data.items()}, failed=failed)
