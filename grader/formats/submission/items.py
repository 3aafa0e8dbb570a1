"""A file that was handed in, on disk or in an archive, and the reasons for refusing one."""

import os
import re
import unicodedata
from collections.abc import Callable
from typing import NamedTuple

from grader.core.errors import SubmissionError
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

# What a system leaves behind; what tools do; and the teacher's half of a course, copied whole.
_LITTER = frozenset({"__macosx", "__pycache__", ".ds_store", "thumbs.db", "desktop.ini"})
_CLUTTER = _LITTER | {"node_modules", "site-packages", "venv", "referentie"}
_ENVIRONMENT = r"(?i)env[\W\d_]*$|^v?env"
# A student may work right in a virtual environment, so only its own parts are left alone.
_OF_AN_ENVIRONMENT = frozenset(
    {"pyvenv.cfg", "cachedir.tag"} | {"bin", "scripts", "lib", "lib64", "include", "share", "etc"}
)


class Refusal(SubmissionError):
    """This can't be graded, for a reason that both student and teacher can read."""

    def __init__(self, reason: Sentence) -> None:
        super().__init__(reason.text("en"))
        self.reason = reason


class FileItem(NamedTuple):
    path: tuple[str, ...]
    read: Callable[[int], bytes]  # up to so many bytes; raises Refusal
    order: int = 0  # among a student's files, a later upload has a higher one
    is_clutter: bool = False  # it stands for a file or a whole folder that is left alone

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

    def below(self, depth: int) -> "FileItem":
        return self._replace(path=self.path[depth:])


def refused(path: tuple[str, ...], reason: Sentence) -> FileItem:
    def read(limit: int) -> bytes:
        raise Refusal(reason)

    return FileItem(path, read)


def is_clutter(name: str, *, in_environment: bool = False) -> bool:
    if name.lower() in _CLUTTER or (in_environment and name.lower() in _OF_AN_ENVIRONMENT):
        return True
    return name.startswith((".", "~$")) and name != ".."


def is_backup_of_code(name: str) -> bool:
    """As an editor or a merge leaves it."""
    return (
        re.search(r"(?i)\.(py|ipynb|ya?ml)(~|#|\.(bak|old|orig|rej|save|tmp))$", name) is not None
    )


def is_litter(name: str) -> bool:
    """Nobody put it there, so nobody misses it."""
    return name.lower() in _LITTER or name.startswith(("._", "~$"))


def clutter(path: tuple[str, ...]) -> FileItem:
    return FileItem(path, lambda limit: b"", is_clutter=True)


def without_clutter(
    files: list[FileItem], is_students: Callable[[str], object] = lambda name: False
) -> list[FileItem]:
    """A folder that holds nothing else stays as an empty one, unless it is an environment."""
    kept = [item for item in files if not item.is_clutter]
    if not (clutter := [item.path for item in files if item.is_clutter]):
        return kept
    filled = {item.path[:depth] for item in kept for depth in range(len(item.path))}
    environments = {path[:-1] for path in clutter if path[-1] == "pyvenv.cfg"}
    for folder in dict.fromkeys(path[:-1] for path in clutter):
        has_its_name = folder in environments and re.search(_ENVIRONMENT, "".join(folder[-1:]))
        emptied = folder[:-1] if has_its_name and not is_students(folder[-1]) else folder
        if emptied and emptied not in filled:
            filled.add(emptied)
            kept.append(empty_folder(emptied))
    return kept


def empty_folder(path: tuple[str, ...]) -> FileItem:
    """A stand-in, so that a student whose folder is empty does not vanish."""
    return FileItem((*path, ""), lambda limit: b"")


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
