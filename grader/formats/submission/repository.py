"""Find the solution to each exercise in a student's repository."""

from collections.abc import Collection
from dataclasses import replace
from pathlib import Path

from grader.code.imports import imports_of
from grader.core.course_folders import is_public_folder
from grader.core.errors import SubmissionError
from grader.core.exercise import Exercise
from grader.core.files import decode_text
from grader.core.spelling import longest_named_in, squashed
from grader.core.submission import Submission
from grader.formats.starters import STARTERS
from grader.formats.submission import notebook
from grader.formats.submission.blank import has_gaps, seems_a_written_program
from grader.formats.submission.candidate import written_functions
from grader.formats.submission.choice import choose
from grader.formats.submission.code_text import text_of
from grader.formats.submission.folders import list_folder
from grader.formats.submission.handed_out import handed_out
from grader.formats.submission.items import FileItem, Refusal
from grader.formats.submission.reader import read_submission


def find_solutions(
    folder: Path, exercises: list[Exercise], starters: list[str]
) -> dict[str, Submission]:
    """By the exercise's name. One that has not been started is left out."""
    named: dict[str, list[FileItem]] = {}
    fitting: dict[str, list[FileItem]] = {}
    untouched = {text.strip() for text in starters}
    programs = {each.name for each in exercises if not each.functions}
    given = handed_out(items := list_folder(folder), exercises)
    for item in (each for each in items if each not in given):
        text = text_of(item)
        counts = {each.name: len(written_functions(text, each)) for each in exercises}
        # A student may also work in the starter itself, which then still equals "the starter".
        is_worked_in = item.path[-1] in STARTERS and (
            any(counts.values()) or _is_begun(item, text, programs)
        )
        if not text.strip() or (text.strip() in untouched and not is_worked_in):
            continue
        names = longest_named_in(item.path[-1], counts) or longest_named_in(item.name, counts)
        names = names or [each.name for each in exercises if item.path[-1] in each.submit[:1]]
        if len(names) == 1 and (
            counts[names[0]] or names[0] in programs or not any(counts.values())
        ):
            named.setdefault(names[0], []).append(item)
        elif (most := max(counts.values(), default=0)) > 0:
            for name in (name for name, count in counts.items() if count == most):
                fitting.setdefault(name, []).append(item)
    found = {}
    for exercise in exercises:
        # A file that is named after the exercise but defines nothing of it is a last resort.
        own = named.get(exercise.name, [])
        solves = any(written_functions(text_of(item), exercise) for item in own)
        if files := own if solves else fitting.get(exercise.name, own):
            try:
                chosen = choose(files, exercise)
            except Refusal as refusal:
                raise SubmissionError(refusal.reason.text(exercise.language), folder) from None
            path = _own_folder(folder, chosen.location, exercise) or folder / chosen.location
            if path.is_file() and _reaches_out(chosen.main.text, folder):
                chosen = replace(choose(items, exercise, among=files), location=str(path))
            elif path.exists():
                chosen = read_submission(path, exercise)
            found[exercise.name] = chosen
    return found


def _is_begun(item: FileItem, code: str, programs: Collection[str]) -> bool:
    """A lab may have no functions. Its starter has not been run, and has blanks to fill in."""
    if item.suffix != ".ipynb" or not code:
        return "".join(item.path[-2:-1]) in programs and seems_a_written_program(code)
    cells = notebook.raw_cells(decode_text(item.content(notebook.MAX_NOTEBOOK)))
    return any(each.get("execution_count") for each in cells) or not has_gaps(code)


def _reaches_out(code: str, top: Path) -> bool:
    """To another folder of the repository, as with `from week1.leap import is_leap`."""
    found = imports_of(code)
    return found.changes_path or any((top / name).is_dir() for name in found.absolute)


def _own_folder(top: Path, file: str, exercise: Exercise) -> Path | None:
    """A folder that is named after the exercise is a project, with its data files."""
    parents = (
        each for each in Path(file).parents if squashed(each.name) == squashed(exercise.name)
    )
    return next((top / each for each in parents if not is_public_folder(top / each)), None)
