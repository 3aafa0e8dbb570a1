"""A student's files where the student keeps them, which may be among the exercises."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from grader.core.assignment import Part
from grader.core.errors import UsageError
from grader.core.exercise import Exercise
from grader.core.files import decode_text
from grader.course.running.offers import Offer
from grader.formats.starters import STARTERS
from grader.formats.submission import archives, notebook
from grader.formats.submission.blank import has_gaps, seems_a_written_program
from grader.formats.submission.candidate import written_functions
from grader.formats.submission.code_text import text_of
from grader.formats.submission.folders import list_folder, on_disk
from grader.formats.submission.items import FileItem
from grader.formats.submission.reader import read_submission
from grader.formats.submission.sorting import Option


def files_at(path: Path, exercises: Sequence[Exercise]) -> list[FileItem]:
    if not path.exists():
        raise UsageError("there is no such file", path)
    if path.is_dir():
        skip = [Path(each.reference) for each in exercises if each.reference]
        return archives.unpacked(list_folder(path, skip))
    if path.suffix.lower() == ".zip":
        return archives.unpacked([on_disk(path)])
    # What a single file imports comes along.
    read = read_submission(path, exercises[0])
    beside = (each.file for each in read.helpers if not each.file.startswith("../"))
    helpers = (name for name in beside if (path.parent / name).exists())
    return [on_disk(path), *(on_disk(path.parent / f, *f.split("/")) for f in helpers)]


def located(offer: Offer, path: Path) -> Offer:
    """With the whole path of each main file, which is among the `files_at` this path."""
    options = []
    for submission, fit in offer.options:
        place = path / submission.location if path.is_dir() else path
        options.append(Option(replace(submission, location=str(place)), fit))
    return offer._replace(options=tuple(options))


def with_worked_in_starters(parts: Sequence[Part], files: list[FileItem]) -> tuple[Part, ...]:
    """A student may write in the starter itself, which then no longer shows what was given."""
    starters = [each for each in files if each.path[-1] in STARTERS]
    return tuple(
        part._replace(starter="") if any(_is_worked_in(n, part) for n in starters) else part
        for part in parts
    )


def _is_worked_in(starter: FileItem, part: Part) -> bool:
    exercise, code = part
    if starter.path[-2:-1] != (exercise.name,) or not code or text_of(starter) != code:
        return False
    if written_functions(code, exercise):
        return True
    if starter.suffix != ".ipynb":
        return not exercise.functions and seems_a_written_program(code)
    # A lab's starter has not been run, and has blanks to fill in.
    cells = notebook.raw_cells(decode_text(starter.content(notebook.MAX_NOTEBOOK)))
    is_run = any(each.get("execution_count") for each in cells)
    return is_run or not (exercise.functions or has_gaps(code))
