"""How an assignment was last graded, so that the marking app can show it and do the same."""

import json
from collections.abc import Sequence
from typing import NamedTuple

from grader.core.assignment import Part
from grader.course.store.database import Store
from grader.formats.stored_result import as_data, from_data


class Call(NamedTuple):
    """What `grader grade` was given. Paths are relative where they can be, as a course may move."""

    name: str
    out: str
    folder: str = "."  # that it ran in, from that of the store
    reference: str = ""
    for_excel: bool = True
    requires_isolation: bool = False


class LastRun(NamedTuple):
    call: Call
    outline: tuple[Part, ...] = ()
    unused: tuple[str, ...] = ()  # files of the last download
    in_any_order: tuple[str, ...] = ()  # the inputs of those whose attempts are no rivals
    changes: tuple[int, ...] = ()  # the last mark and the last wording that its pages hold
    specs: tuple[Sequence[str], ...] = ()  # each folder with specs, and a digest of them


def last(store: Store, assignment: str) -> LastRun | None:
    if not (text := as_text(store, assignment)):
        return None
    data = json.loads(text)
    call, outline = Call(**data.pop("call")), map(Part._make, from_data(data.pop("outline")))
    return LastRun(call, tuple(outline), **{key: tuple(each) for key, each in data.items()})


def as_text(store: Store, assignment: str) -> str:
    row = store.execute("SELECT last_run FROM assignments WHERE name = ?", (assignment,)).fetchone()
    return (row and row[0]) or ""


def save(store: Store, assignment: str, run: LastRun) -> None:
    outline = as_data(tuple(map(tuple, run.outline)))
    text = json.dumps(run._asdict() | {"call": run.call._asdict(), "outline": outline})
    store.execute("UPDATE assignments SET last_run = ? WHERE name = ?", (text, assignment))
