"""Read one submission from disk."""

import os
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from grader.core.errors import InputError
from grader.core.files import read_text
from grader.core.model import Exercise, Source, Submission
from grader.formats.submission.helpers import MAX_BYTES, with_helpers

if TYPE_CHECKING:
    from grader.formats.submission.items import Item


def read_submission(path: Path, exercise: Exercise) -> Submission:
    """From a Python file by any name, or from a notebook, a zip or a folder that holds one."""
    if _needs_search(path):
        from grader.formats.submission.choice import choose
        from grader.formats.submission.items import Refusal

        try:
            chosen = choose(_files(path), exercise)
            return chosen._replace(location=str(path / chosen.location if path.is_dir() else path))
        except Refusal as refusal:
            raise InputError(refusal.reason.text(exercise.language), path) from None
    # A name that isn't valid Unicode could not be written to any report.
    main = Source(os.fsencode(path.name).decode("utf-8", "replace"), read_text(path, MAX_BYTES))
    submission = with_helpers(main, partial(_beside, path.parent, exercise), exercise)
    return submission._replace(location=str(path))


def all_code(path: Path) -> str:
    """Enough to tell which exercise this is."""
    if not _needs_search(path):
        return read_text(path, MAX_BYTES)
    from grader.formats.submission.archives import unpacked
    from grader.formats.submission.choice import text_of

    return "\n".join(map(text_of, unpacked(_files(path))))


def _needs_search(path: Path) -> bool:
    return path.is_dir() or (path.suffix.lower() in (".zip", ".ipynb") and path.exists())


def _files(path: Path) -> "list[Item]":
    from grader.formats.submission.items import list_folder, on_disk

    return list(list_folder(path)) if path.is_dir() else [on_disk(path)]


def _beside(folder: Path, exercise: Exercise, file: str) -> str | None:
    path = folder / file
    is_there = path.is_dir() if file.endswith("/") else os.path.isfile(path)
    if not (is_there and _is_spelled_so(folder, file) and _is_students(path, folder, exercise)):
        return None
    return "" if file.endswith("/") else read_text(path, MAX_BYTES)


def _is_spelled_so(folder: Path, file: str) -> bool:
    """Python minds the case of a module's name, also where the file system does not."""
    parts = Path(file).parts
    return all(part in os.listdir(folder.joinpath(*parts[:n])) for n, part in enumerate(parts))


def _is_students(path: Path, folder: Path, exercise: Exercise) -> bool:
    """False for the teacher's files, and for a link that leads out of the student's folder."""
    path, folder = path.resolve(), folder.resolve()
    if not path.is_relative_to(folder) or "referentie" in path.relative_to(folder).parts:
        return False
    reference = exercise.reference
    return not reference or folder.is_relative_to(reference) or not path.is_relative_to(reference)
