"""The comments that markers share. A student's mark says only which one they have, and where."""

import json
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from grader.core.grade import Anchor, Annotation
from grader.course.store import history
from grader.course.store.database import Store, now
from grader.course.store.history import Decision, Mark


class Wording(NamedTuple):
    """One version of a comment."""

    id: int
    assignment: str
    comment: int
    text: str
    points: float
    author: str
    made_at: str

    @property
    def is_rewording(self) -> bool:
        return self.id != self.comment


def wordings(store: Store, assignment: str) -> list[Wording]:
    """The oldest first."""
    query = "SELECT * FROM wordings WHERE assignment = ? ORDER BY id"
    return list(map(Wording._make, store.execute(query, (assignment,))))


def current(store: Store, assignment: str) -> dict[int, Wording]:
    return {each.comment: each for each in wordings(store, assignment)}


def last_id(store: Store) -> int:
    row = store.execute("SELECT seq FROM sqlite_sequence WHERE name = 'wordings'").fetchone()
    return int(row[0]) if row else 0


def find_or_add(store: Store, assignment: str, text: str, points: float, author: str) -> int:
    for each in current(store, assignment).values():
        if (each.text, each.points) == (text, points):
            return each.comment
    reword(store, assignment, comment := last_id(store) + 1, text, points, author)
    return comment


def reword(
    store: Store, assignment: str, comment: int, text: str, points: float, author: str
) -> None:
    row = (assignment, comment, text, points, author, now())
    store.execute("INSERT INTO wordings VALUES (NULL, ?, ?, ?, ?, ?, ?)", row)


def remove_unused(store: Store, earlier: Iterable[Mark]) -> None:
    """A comment that only an erased student had may well be about them."""
    left = {comment_of(each) for each in history.marks(store) if each.kind == "annotation"}
    unused = set(map(comment_of, earlier)) - left
    store.executemany("DELETE FROM wordings WHERE comment = ?", ((each,) for each in unused))


def giving(comment: int, anchor: Anchor | None = None, cluster: str = "") -> Decision:
    item = str(comment)
    if anchor:
        spot = f"cell {anchor.cell}" if anchor.cell else anchor.line
        item += f":{anchor.exercise}:{anchor.file}:{spot}"
    return Decision("annotation", item, json.dumps({"anchor": anchor, "cluster": cluster}))


def withdrawing(given: Annotation) -> Decision:
    return Decision("clear", history.slot("annotation", given.item))


def comment_of(mark: Mark) -> int:
    return comment_in(mark.slot)


def comment_in(slot: str) -> int:
    """0 if it is the slot of another kind of mark."""
    kind, _, item = slot.partition(":")
    return int(item.partition(":")[0]) if kind == "annotation" else 0


def anchor_in(value: str) -> Anchor | None:
    return Anchor(*anchor) if (anchor := json.loads(value)["anchor"]) else None


def annotation_of(mark: Mark, bank: Mapping[int, Wording]) -> Annotation:
    _, _, comment, text, points, *_ = bank[comment_of(mark)]
    cluster = json.loads(mark.value)["cluster"]
    return Annotation(comment, text, points, anchor_in(mark.value), mark.item, cluster)
