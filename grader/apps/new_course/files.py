"""Add what a course lacks to a folder. Nothing that is there is replaced."""

import os
import sys
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import yaml

from grader.apps.exports import wheel
from grader.core.course_folders import EXERCISE_FOLDERS, spec_in
from grader.core.errors import UsageError
from grader.core.files import MIB, read_bytes, write_bytes
from grader.core.phrase import Language, Phrase
from grader.course.store.database import NAME as STORE
from grader.formats.course_layout import folder_names
from grader.formats.spec.schema import SCHEMA_FILE, schema_text

WORKFLOW = ".github/workflows/verify.yml"
HAND_INS = Phrase("hand-ins", "inzendingen")
_EXERCISES = Phrase("exercises", "opgaven")
_ABOUT_IGNORED = Phrase(
    "# Students' work, names and grades stay out of git: downloads, rosters and gradebooks too.",
    "# Werk, namen en punten van studenten blijven uit git: ook downloads en klaslijsten.",
)
_HERE = Path(__file__).parent


class Started(NamedTuple):
    written: list[str]
    kept: list[str]  # these were there already
    newly_ignored: list[str]  # the lines that were added to a `.gitignore` that was there
    has_example: bool


def start_course(folder: Path, language: Language, *, is_empty: bool = False) -> Started:
    if os.path.lexists(folder) and not folder.is_dir():
        raise UsageError("this is not a folder", folder)
    # In a course that is under way, an example would be handed out with the rest.
    is_new = not any(
        spec_in(each) for name in EXERCISE_FOLDERS for each in folder.glob(f"{name}/*")
    )
    example = _example(folder, language) if is_new and not is_empty else {}
    # Half of it, among someone's own files, would not work.
    if any(os.path.lexists(folder / name) for name in example):
        example = {}
    public, _ = folder_names(folder, _EXERCISES().text(language))
    # With the schema there, `grader new` knows which name this course gives its folders.
    schema = {f"{public}/{SCHEMA_FILE}": schema_text().encode()} if example or is_empty else {}
    files = schema | example | _for_ci(folder) | {".gitignore": b""}
    kept = [name for name in files if os.path.lexists(folder / name)]
    written = [name for name in files if name not in kept]
    for name in written:
        write_bytes(folder / name, files[name])
    if is_empty:
        with suppress(OSError):  # it is only a place for downloads
            (folder / HAND_INS().text(language)).mkdir()
    added = _ignore_students_data(folder / ".gitignore", language)
    return Started(written, kept, added if ".gitignore" in kept else [], bool(example))


def _example(folder: Path, language: Language) -> dict[str, bytes]:
    source = _HERE / "examples" / f"{language}.yaml"
    if not source.is_file():
        raise UsageError("this copy of the grader has no example; install it from its repository")
    public, teachers = folder_names(folder, _EXERCISES().text(language))
    tops = {"EXERCISES": public, "REFERENCE": teachers, "HAND-INS": HAND_INS().text(language)}
    files = {}
    for path, text in yaml.safe_load(source.read_bytes()).items():
        top, _, rest = path.partition("/")
        files[f"{tops[top]}/{rest}"] = text.encode()
    return files


def _for_ci(folder: Path) -> dict[str, bytes]:
    """The grader is in no package index, so the course gets a copy of this version."""
    version = f'"{sys.version_info.major}.{sys.version_info.minor}"'
    workflow = (_HERE / "verify.yml").read_text("utf-8").replace('"3.13"', version)
    # A second version beside an earlier one could not be installed.
    name = next((each.name for each in folder.glob(".grader/*.whl")), wheel.NAME)
    return {WORKFLOW: workflow.encode(), f".grader/{name}": wheel.build()}


def _ignore_students_data(gitignore: Path, language: Language) -> list[str]:
    """Appends the patterns that the file lacks, and returns them."""
    before = read_bytes(gitignore, MIB, UsageError)
    hand_ins = f"/{HAND_INS().text(language)}/"
    wanted = (f"{STORE}*", "/feedback/", hand_ins, "/*.zip", "/*.csv", "/*.xlsx", "__pycache__/")
    if lacking := [each for each in wanted if each.encode() not in before.split()]:
        end = "\r\n" if b"\r\n" in before else "\n"
        gap = "" if not before else end if before.endswith(b"\n") else 2 * end
        lines = end.join([_ABOUT_IGNORED().text(language), *lacking, ""])
        write_bytes(gitignore, before + (gap + lines).encode())
    return lacking
