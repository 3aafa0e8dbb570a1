"""What `verify` finds, and how a terminal shows it."""

import os
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from grader.report.display import printable


class Note(NamedTuple):
    message: str
    file: str = ""
    line: int = 0
    detail: str = ""
    is_failure: bool = True


class Verification(NamedTuple):
    name: str
    summary: str
    notes: tuple[Note, ...] = ()
    is_invalid: bool = False  # a file could not even be read

    @property
    def holds(self) -> bool:
        return not any(note.is_failure for note in self.notes)


def check_lines(check: Verification) -> Iterator[str]:
    yield f"  {'✓' if check.holds else '✗'} {check.name}: {check.summary}"
    for note in check.notes:
        yield from (f"      {line}" for line in note_text(note).split("\n"))


def note_text(note: Note) -> str:
    place = nearby(note.file) + f":{note.line}" * bool(note.line) + ": " if note.file else ""
    first = (place + note.message).replace("\n", " ")
    return printable(f"{first}\n{note.detail}" if note.detail else first)


def nearby(path: str | Path) -> str:
    """Relative to the working folder, if it is in it."""
    whole = Path(os.path.abspath(path))
    return (whole.relative_to(Path.cwd()) if whole.is_relative_to(Path.cwd()) else whole).as_posix()
