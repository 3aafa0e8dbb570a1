"""A file that was handed in, on disk or in an archive, and the reasons for refusing one."""

import os
import unicodedata
from collections.abc import Callable, Collection, Iterator
from functools import partial
from pathlib import Path
from typing import NamedTuple

from grader.core.errors import SubmissionError, raise_if_machines
from grader.core.phrase import Phrase, Sentence

TOO_LARGE = Phrase(
    "`{name}` is larger than the limit of {limit} MiB.",
    "`{name}` is groter dan de limiet van {limit} MiB.",
)
LINK = Phrase(
    "`{name}` is a link, and is not followed.", "`{name}` is een link, en wordt niet gevolgd."
)
UNREADABLE = Phrase(
    "`{name}` can't be read: {cause}.", "`{name}` kan niet gelezen worden: {cause}."
)

MANIFEST = ".grader-files.json"  # lists what `grader grade` wrote in a folder

# What tools leave behind, and the teacher's half of a course that was copied whole.
_CLUTTER = frozenset(
    {"__macosx", "__pycache__", "node_modules", "site-packages", "venv", "referentie"}
    | {"thumbs.db", "desktop.ini"}
)


class Refusal(SubmissionError):
    """This can't be graded, for a reason that both student and teacher can read."""

    def __init__(self, reason: Sentence) -> None:
        super().__init__(reason.text("en"))
        self.reason = reason


class Item(NamedTuple):
    path: tuple[str, ...]
    read: Callable[[int], bytes]  # up to so many bytes; raises Refusal
    order: int = 0  # among a student's files, a later upload has a higher one

    @property
    def name(self) -> str:
        return "/".join(self.path)

    @property
    def suffix(self) -> str:
        return os.path.splitext(self.path[-1])[1].lower()

    @property
    def stem(self) -> str:
        """Without its endings, also in `anna.py.txt`."""
        stem = os.path.splitext(self.path[-1])[0]
        return stem[:-3] if stem.lower().endswith(".py") else stem

    def content(self, limit: int) -> bytes:
        data = self.read(limit + 1)
        if len(data) > limit:
            raise Refusal(TOO_LARGE(name=self.name, limit=limit >> 20))
        return data

    def below(self, depth: int) -> "Item":
        return self._replace(path=self.path[depth:])


def refused(path: tuple[str, ...], reason: Sentence) -> Item:
    def read(limit: int) -> bytes:
        raise Refusal(reason)

    return Item(path, read)


def is_clutter(name: str) -> bool:
    return name.lower() in _CLUTTER or (name.startswith((".", "~$")) and name != "..")


def on_disk(file: Path, *path: str) -> Item:
    path = path or (readable_name(os.fsencode(file.name)),)
    return Item(path, partial(_read_file, file, "/".join(path)))


def list_folder(
    folder: Path, skip: Collection[Path] = (), above: tuple[str, ...] = ()
) -> Iterator[Item]:
    try:
        entries = sorted(os.scandir(folder), key=lambda entry: entry.name)
    except OSError as error:
        raise_if_machines(error)
        path = above or (folder.name,)
        yield refused(path, UNREADABLE(name="/".join(path), cause=error.strerror))
        return
    if above and any(entry.name in ("pyvenv.cfg", MANIFEST) for entry in entries):
        return  # a virtual environment or earlier results, whatever they are called
    found = False
    for entry in entries:
        path = (*above, readable_name(os.fsencode(entry.name)))
        if is_clutter(entry.name):
            continue
        found = True
        if entry.is_symlink():
            yield refused(path, LINK(name="/".join(path)))
        elif not entry.is_dir():
            yield on_disk(Path(entry.path), *path)
        elif len(path) < 30 and Path(entry.path).resolve() not in skip:
            yield from list_folder(Path(entry.path), skip, path)
    if above and not found:
        yield empty_folder(above)


def empty_folder(path: tuple[str, ...]) -> Item:
    """A stand-in, so that a student whose folder is empty does not vanish."""
    return Item((*path, ""), lambda limit: b"")


def readable_name(raw: bytes) -> str:
    """A name in UTF-8, or else in the old code page that makes the most sense of it."""
    try:
        return unicodedata.normalize("NFC", raw.decode("utf-8"))
    except UnicodeDecodeError:
        readings = (raw.decode(page, "replace") for page in ("cp850", "cp1252", "cp437"))
        return min(readings, key=_oddness)


def _oddness(name: str) -> int:
    """Counts signs that are no letter, and capitals in the middle of a word."""
    return sum(
        2 * (not each.isalpha()) + (each.isupper() and before.islower()) + (each in "ÞþÐðƒµßÝý")
        for before, each in zip(" " + name, name, strict=False)
        if not each.isascii()
    )


def _read_file(file: Path, name: str, limit: int) -> bytes:
    try:
        if not file.is_file():
            raise Refusal(UNREADABLE(name=name, cause="not an ordinary file"))
        with file.open("rb") as opened:
            return opened.read(limit)
    except OSError as error:
        raise_if_machines(error)
        raise Refusal(UNREADABLE(name=name, cause=error.strerror)) from None
