"""The half of an exercise that may be handed out."""

import os
import re
from collections.abc import Iterator
from pathlib import Path

from grader.core.assignment import Assignment
from grader.core.course_folders import HIDDEN_SPECS
from grader.core.errors import SpecError
from grader.core.exercise import Exercise
from grader.core.files import MIB, read_bytes
from grader.core.submission import DIFF_SUFFIXES
from grader.course.store.database import is_store
from grader.formats.submission.items import is_backup_of_code, is_clutter
from grader.formats.submission.reader import SOLUTIONS
from grader.formats.submission.teachers_half import is_teachers_half

_MAX_FILE = 64 * MIB


def files_of_cases(exercise: Exercise, *, hidden: bool) -> set[str]:
    cases = (case for case in exercise.cases if case.hidden == hidden)
    return {file.name for case in cases for file in case.all_files}


def assignment_file(assignment: Assignment, top: str = "opgaven") -> tuple[str, bytes]:
    data = read_bytes(Path(assignment.file), _MAX_FILE, SpecError)
    return f"{top}/{assignment.name}.yaml", data


def public_files(
    exercise: Exercise, folder: Path, top: str = "opgaven", *, is_handed_out: bool = True
) -> Iterator[tuple[str, bytes]]:
    """Raises if a solution or a hidden spec has ended up in the public folder."""
    files = dict(_files(exercise, folder))
    if exercise.has_test_files:
        from grader.loading.exporting import for_export

        files |= for_export(exercise, folder, is_handed_out=is_handed_out)
    return ((f"{top}/{exercise.name}/{name}", data) for name, data in files.items())


def _files(exercise: Exercise, folder: Path) -> Iterator[tuple[str, bytes]]:
    needed = files_of_cases(exercise, hidden=False)
    teachers = Path(exercise.reference or os.devnull)
    kinds = (".py", ".ipynb", ".yaml", ".yml", *DIFF_SUFFIXES)
    paths = (p for p in teachers.rglob("*") if p.suffix in kinds and p.parent.name != "wrong")
    of_others = (path for name in HIDDEN_SPECS for path in teachers.parent.glob(f"*/{name}"))
    secret = {read_bytes(path, _MAX_FILE, SpecError) for path in (*paths, *of_others)}
    for path in sorted(folder.rglob("*")):
        name = path.relative_to(folder).as_posix()
        is_left_behind = is_backup_of_code(name) or any(map(is_clutter, name.split("/")))
        if is_left_behind and name not in needed:
            continue
        if is_teachers_half(path):
            raise SpecError("this is the teacher's, and would be handed out; move it", path)
        if not path.resolve().is_relative_to(folder.resolve()):
            raise SpecError("this link leads out of the exercise; replace it by a copy", path)
        if path.is_file():
            data = read_bytes(path, _MAX_FILE, SpecError)
            if is_store(data) or path.name.endswith(".sqlite-journal"):
                raise SpecError("this store holds students' work and grades; move it", path)
            is_copy = data.strip() and data in secret and name not in needed
            is_marked = path.suffix == ".ipynb" and re.search(rb"(BEGIN|#) ?SOLUTION", data)
            is_hidden = path.name.replace(".yml", ".yaml") in HIDDEN_SPECS
            if is_copy or is_marked or is_hidden or path.name in SOLUTIONS:
                raise SpecError("this is the teacher's, and would be handed out; remove it", path)
            yield name, data
