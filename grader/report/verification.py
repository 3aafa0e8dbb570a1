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
    is_doubt: bool = False  # nothing is shown to be wrong, but something is left unproven


def doubt(message: str, file: str | Path = "", line: int = 0, detail: str = "") -> Note:
    return Note(message, str(file), line, detail, is_failure=False, is_doubt=True)


class Verification(NamedTuple):
    name: str
    summary: str
    notes: tuple[Note, ...] = ()
    is_invalid: bool = False  # a file could not even be read

    @property
    def holds(self) -> bool:
        return not any(note.is_failure for note in self.notes)

    @property
    def is_proven(self) -> bool:
        return self.holds and not any(note.is_doubt for note in self.notes)

    def strictly(self) -> "Verification":
        """With each doubt as a failure."""
        notes = (each._replace(is_failure=True) if each.is_doubt else each for each in self.notes)
        return self._replace(notes=tuple(notes))


def check_lines(check: Verification) -> Iterator[str]:
    mark = "✓" if check.is_proven else "?" if check.holds else "✗"
    yield f"  {mark} {check.name}: {check.summary}"
    for note in check.notes:
        yield from (f"      {line}" for line in note_text(note).split("\n"))


def note_text(note: Note) -> str:
    line = f":{note.line}" if note.line else ""
    place = f"{nearby(note.file)}{line}: " if note.file else ""
    first = (place + note.message).replace("\n", " ")
    return printable(f"{first}\n{note.detail}" if note.detail else first)


def nearby(path: str | Path) -> str:
    """Relative to the working folder, if it is in it."""
    whole = Path(os.path.abspath(path))
    return (whole.relative_to(Path.cwd()) if whole.is_relative_to(Path.cwd()) else whole).as_posix()
