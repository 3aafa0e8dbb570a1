"""What people decided. Marks are only ever added: to undo one is another."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from grader.course.store.database import Store, now

# `score` is for the whole and `points` for one exercise. Either may be followed by its `reason`.
_Judging = Literal["rubric", "score", "points", "reason", "comment", "annotation"]
_Facts = Literal["submitted", "file", "deadline", "excuse", "own", "disown"]
# `seen` settles a flag, `apart` leaves a cluster, and `clear` ends the mark in a `slot`.
_Tidying = Literal["seen", "apart", "clear", "undo"]
Kind = _Judging | _Facts | _Tidying


def slot(kind: str, item: str = "") -> str:
    """What a mark is about. It takes the place of an earlier one in the same slot."""
    return f"{kind}:{item}"


class Decision(NamedTuple):
    kind: Kind
    item: str = ""  # a rubric item, exercise, download or attempt; for each the last mark stands
    value: str = ""
    hand_in: int | None = None  # the one that it is about, or else the student's last
    basis: str = ""  # at the time: everyone's deadline, or what the tests gave and "/maximum"
    follows: bool = False  # if that hand-in turns out to be another's


class Mark(NamedTuple):
    id: int
    assignment: str
    student: int
    step: int
    kind: Kind
    item: str
    value: str
    hand_in: int | None
    basis: str
    follows: bool
    author: str
    made_at: str

    @property
    def slot(self) -> str:
        return self.item if self.kind == "clear" else slot(self.kind, self.item)


def marks(store: Store, assignment: str | None = None, *, after: int = 0) -> list[Mark]:
    """The oldest first."""
    of_one = "AND assignment = ?" if assignment else ""
    query = f"SELECT * FROM marks WHERE id > ? {of_one} ORDER BY id"
    return list(map(Mark._make, store.execute(query, (after, *filter(None, [assignment])))))


def standing(history: list[Mark]) -> list[Mark]:
    """Those that were not undone."""
    undone = {int(mark.value) for mark in history if mark.kind == "undo"}
    return [mark for mark in history if mark.kind != "undo" and mark.step not in undone]


def last_id(store: Store) -> int:
    row = store.execute("SELECT seq FROM sqlite_sequence WHERE name = 'marks'").fetchone()
    return int(row[0]) if row else 0


def add(
    store: Store, assignment: str, student: int, made: Iterable[Decision], author: str, at: str = ""
) -> None:
    step, at = last_id(store) + 1, at or now()
    rows = ((assignment, student, step, *each, author, at) for each in made)
    store.executemany("INSERT INTO marks VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", rows)


def restore(store: Store, removed: Iterable[Mark]) -> None:
    """In their old place in the history."""
    store.executemany("INSERT INTO marks VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", removed)
