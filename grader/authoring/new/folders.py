"""The two folders of a new exercise."""

import re
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from grader.core.course_folders import EXERCISE_FOLDERS, REFERENCE_FOLDERS
from grader.core.errors import UsageError
from grader.core.files import write_text
from grader.core.phrase import Language
from grader.formats.course_layout import folder_names
from grader.formats.spec.schema import SCHEMA_FILE, schema_text
from grader.formats.spec.writer import scalar


@contextmanager
def new_folders(course: Path, name: str) -> Iterator[tuple[Path, Path]]:
    """The public folder and the teacher's. On any failure, neither is left."""
    if not re.fullmatch(r"\w[\w.-]*", name):
        raise UsageError(f"`{name}` can't be an exercise's name; use letters, digits, - and _")
    public, teachers = (course / half / name for half in folder_names(course))
    taken = (course / half / name for half in (*EXERCISE_FOLDERS, *REFERENCE_FOLDERS))
    for folder in taken:
        if folder.exists():
            own = f"{public.parent.name}/{name} and {teachers.parent.name}/{name}"
            raise UsageError(f"this exists already; choose another name, or remove {own}", folder)
    try:
        yield public, teachers
    except BaseException:
        for folder in (public, teachers):
            shutil.rmtree(folder, ignore_errors=True)
        raise
    write_text(public.parent / SCHEMA_FILE, schema_text())


def spec_heading(title: str, language: Language) -> str:
    return (
        f"# yaml-language-server: $schema=../{SCHEMA_FILE}\n"
        f"title: {scalar(title)}\nlanguage: {language}\n"
    )


def files_below(*folders: Path) -> list[Path]:
    return sorted(path for folder in folders for path in folder.rglob("*") if path.is_file())
