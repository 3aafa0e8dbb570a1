"""A student's files where the student keeps them, which may be among the exercises."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from grader.core.assignment import Part
from grader.core.errors import UsageError
from grader.core.exercise import Exercise
from grader.core.files import decode_text
from grader.course.running.offers import Offer
from grader.formats.starters import ORIGINAL, starter_path
from grader.formats.submission import archives, notebook
from grader.formats.submission.blank import has_gaps, seems_a_written_program
from grader.formats.submission.candidate import written_functions
from grader.formats.submission.folders import list_folder, on_disk
from grader.formats.submission.items import FileItem
from grader.formats.submission.reader import read_submission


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
    for each in offer.options:
        place = path / each.submission.location if path.is_dir() else path
        options.append(each._replace(submission=replace(each.submission, location=str(place))))
    return offer._replace(options=tuple(options))


def as_handed_out(part: Part, folder: Path, checked: Path) -> Part:
    """Without its starter, if that is among the files to check and seems to hold the solution.

    `folder` is the exercise's. In an export, it tells what the starter was.
    """
    starter = starter_path(folder)
    is_checked = starter and starter.resolve().is_relative_to(checked.resolve())
    if not (starter and is_checked and part.starter) or (folder / ORIGINAL).is_file():
        return part
    return part._replace(starter="") if _is_worked_in(on_disk(starter), part) else part


def _is_worked_in(starter: FileItem, part: Part) -> bool:
    exercise, code = part
    if written_functions(code, exercise):
        return True
    if starter.suffix != ".ipynb":
        return not exercise.functions and seems_a_written_program(code)
    # A lab's starter has not been run, and has blanks to fill in.
    cells = notebook.raw_cells(decode_text(starter.content(notebook.MAX_NOTEBOOK)))
    is_run = any(each.get("execution_count") for each in cells)
    return is_run or not (exercise.functions or has_gaps(code))
