"""One exercise as the site has it, from the public half of the course."""

import hashlib
import io
import pickle
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from grader.apps.exports.leaks import likely_leaks
from grader.apps.exports.public import public_files
from grader.apps.site.runtime.workspace import names_of
from grader.apps.site.statement import Statement, render_statement
from grader.core.errors import SpecError
from grader.core.exercise import Exercise
from grader.core.files import MIB, read_text, write_bytes
from grader.core.phrase import Language
from grader.formats.starters import starter_path
from grader.formats.statements import statements_in
from grader.formats.submission.reader import read_source
from grader.loading import load_exercise

_NO_TESTS = (".md", ".pickle", ".png", ".jpg", ".jpeg", ".gif", ".svg", "/starter.py")


class Title(NamedTuple):
    text: str
    language: Language


class SiteExercise(NamedTuple):
    exercise: Exercise
    statements: Mapping[Language, Statement]
    starters: Mapping[str, str]  # for each of the editor's tabs
    files: Mapping[str, bytes]  # by their path in the site
    packed: str  # the name of the file that the checker loads, beside the page
    tests_digest: str  # a score lasts for as long as this does
    leaks: Sequence[str]  # what the teacher should know of those files

    @property
    def home(self) -> str:
        return f"opgaven/{self.exercise.name}/"

    def language_of(self, wanted: Language) -> Language:
        """That of the statement to show."""
        fallback = next(iter(self.statements), self.exercise.language)
        return wanted if wanted in self.statements else fallback

    def title_in(self, wanted: Language) -> Title:
        """Where the spec has no translation, that of the statement may have one."""
        exercise = self.exercise
        if any(exercise.title_in(wanted) == getattr(n, wanted) for n in exercise.translations):
            return Title(exercise.title_in(wanted), wanted)
        translation = wanted != exercise.language and self.statements.get(wanted)
        if translation and translation.title:
            return Title(translation.title, wanted)
        return Title(exercise.title, exercise.language)


def published(exercise: Exercise, folder: Path, edition: str) -> SiteExercise:
    files = dict(public_files(exercise, folder))
    leaks = list(likely_leaks(exercise, files))
    statements = {
        language: render_statement(read_text(path, 2 * MIB, SpecError))
        for language, path in statements_in(folder, exercise.language).items()
    }
    tests = digest({n: data for n, data in files.items() if not n.lower().endswith(_NO_TESTS)})
    # It only fits the code and the Python that made it.
    name = f"{digest(files | {edition: sys.version[:4].encode()})}.pickle"
    files[f"opgaven/{exercise.name}/{name}"] = packed(exercise.name, files)
    return SiteExercise(
        exercise, statements, _starters(exercise, folder), files, name, tests, leaks
    )


def digest(files: Mapping[str, bytes]) -> str:
    hashes = (hashlib.sha256(name.encode() + data).digest() for name, data in files.items())
    return hashlib.sha256(b"".join(hashes)).hexdigest()[:12]


def packed(name: str, public: Mapping[str, bytes]) -> bytes:
    """The loaded exercise, pickled: reading a spec would take a browser a second.

    It is loaded from a copy of the public files, so that nothing of the teacher's can be in it.
    """
    with TemporaryDirectory() as temporary:
        top = Path(temporary).resolve()
        for path, data in public.items():
            write_bytes(top / path, data)
        exercise = load_exercise(top / "opgaven" / name, public=True)
    file = io.BytesIO()
    _WithoutPaths(file, str(top)).dump((exercise, sys.version_info[:2]))
    return file.getvalue()


class _WithoutPaths(pickle.Pickler):
    """A place in a spec must not tell where it was on the teacher's machine."""

    def __init__(self, file: io.BytesIO, top: str) -> None:
        super().__init__(file, protocol=5)
        self._top = top

    def persistent_id(self, part: object) -> str | None:
        """The browser takes it for the text itself."""
        is_path = isinstance(part, str) and part.startswith(self._top)
        return Path(str(part)).relative_to(self._top).as_posix() if is_path else None


def _starters(exercise: Exercise, folder: Path) -> dict[str, str]:
    """A file of `submit` starts as the file of that name, if the exercise's folder has one."""
    names = names_of(exercise)
    paths = {name: folder / name for name in names if exercise.submit}
    paths |= {names[0]: path} if (path := starter_path(folder)) else {}
    found = {name: read_source(n, SpecError).text for name, n in paths.items() if n.is_file()}
    return {name: found.get(name, "") for name in names}
