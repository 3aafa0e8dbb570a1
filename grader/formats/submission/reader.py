"""Read one submission from disk."""

import os
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from grader.core.errors import SpecError, SubmissionError, UsageError
from grader.core.exercise import Exercise
from grader.core.files import read_text
from grader.core.submission import DIFF_SUFFIXES, Source, Submission
from grader.formats.submission.helpers import MAX_BYTES, with_helpers

if TYPE_CHECKING:
    from grader.formats.submission.items import Item


def read_submission(path: Path, exercise: Exercise) -> Submission:
    """From a Python file by any name, or from a notebook, a zip or a folder that holds one."""
    if not os.path.lexists(path):
        raise UsageError("there is no such file", path)
    if is_diff(path) and _is_teachers(path, exercise):
        return read_teachers(path, exercise)
    if _needs_search(path):
        from grader.formats.submission.choice import choose
        from grader.formats.submission.items import Refusal

        try:
            chosen = choose(_files(path), exercise)
            return replace(chosen, location=str(path / chosen.location if path.is_dir() else path))
        except Refusal as refusal:
            raise SubmissionError(refusal.reason.text(exercise.language), path) from None
    return _from_file(path, path.name, read_text(path, MAX_BYTES, SubmissionError), exercise)


def read_teachers(path: Path, exercise: Exercise) -> Submission:
    """A file that goes with the spec. It may be a diff against another, beside `solution.py`."""
    if not is_diff(path):
        return _from_file(path, path.name, read_text(path, MAX_BYTES, SpecError), exercise)
    from grader.formats.diffs import apply_diff

    base, text = apply_diff(path, Path(exercise.reference or ""))
    return replace(_from_file(base, f"{path.stem}.py", text, exercise), location=str(path))


def is_diff(path: Path) -> bool:
    return path.suffix.lower() in DIFF_SUFFIXES


def _from_file(path: Path, name: str, text: str, exercise: Exercise) -> Submission:
    # A name that isn't valid Unicode could not be written to any report.
    main = Source(file=os.fsencode(name).decode("utf-8", "replace"), text=text)
    submission = with_helpers(main, partial(_beside, path.parent, exercise), exercise)
    return replace(submission, location=str(path))


def _is_teachers(path: Path, exercise: Exercise) -> bool:
    """A student's diff against the reference would be the reference."""
    return path.parent.resolve() in [
        Path(exercise.reference or os.devnull, each) for each in ("right", "wrong")
    ]


def all_code(path: Path) -> str:
    """Enough to tell which exercise this is."""
    if not _needs_search(path):
        return read_text(path, MAX_BYTES, SubmissionError)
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
    return "" if file.endswith("/") else read_text(path, MAX_BYTES, SubmissionError)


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
