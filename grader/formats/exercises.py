"""Find the exercise that a name or a path stands for, and read it."""

import os
from dataclasses import replace
from pathlib import Path

from grader.core.course_folders import EXERCISE_FOLDERS, PUBLIC_SPEC, spec_in
from grader.core.errors import UsageError
from grader.core.exercise import Exercise
from grader.core.spelling import suggest
from grader.formats.course_layout import (
    assignment_files,
    collections_in,
    course_exercises,
    is_collection,
    is_dodona,
    known_exercises,
    reference_folder,
)
from grader.formats.spec.reader import read_exercise

AnyPath = str | os.PathLike[str]


def read_with(
    hidden_specs: tuple[str, ...], exercise: AnyPath, reference: AnyPath | None = None
) -> Exercise:
    """The tests in a group's test files are no cases yet: see `grader.loading`."""
    folder = find_exercise(os.fspath(exercise))
    if is_dodona(folder):
        from grader.formats.dodona.exercise import read_dodona

        return read_dodona(folder)
    name = Path(os.path.abspath(folder)).name
    teachers = reference_folder(folder) if reference is None else Path(reference)
    if reference is not None and teachers and not teachers.is_dir():
        raise UsageError("there is no such reference folder", teachers)
    hidden = [path for each in hidden_specs if teachers and (path := spec_in(teachers, each))]
    spec = spec_in(folder) or folder / PUBLIC_SPEC
    loaded = read_exercise(name, spec, hidden)
    return replace(loaded, reference=str(teachers.resolve()) if teachers else None)


def exercises_in(given: str) -> list[Path]:
    """One exercise, or all those of a course or of a repository of Dodona's."""
    path = Path(given)
    if path.is_dir() and not (spec_in(path) or is_dodona(path)):
        from grader.formats.dodona.exercise import exercises_below

        if collections_in(path) or is_collection(path.resolve()):
            return course_exercises(path.resolve())
        if found := list(exercises_below(path)):
            return found
        if any((path / each).is_dir() for each in EXERCISE_FOLDERS):
            raise UsageError("this course has no exercises yet; `grader new` makes one", path)
    return [find_exercise(given)]


def find_exercise(exercise: str) -> Path:
    path = Path(exercise)
    if spec_in(path) or is_dodona(path):
        return path
    if path.stem == "tests" and path.is_file():
        return path.parent
    known = known_exercises(Path.cwd())
    for name, folder in known.items():
        if name == exercise or (exercise not in known and name.lower() == exercise.lower()):
            return folder
    if path.is_dir():
        raise UsageError(f"this folder has no {PUBLIC_SPEC}, so it is no exercise", path)
    assignments = [file.stem for file in assignment_files(Path.cwd())]
    if exercise in assignments:
        raise UsageError(f"`{exercise}` is an assignment; name one of its exercises")
    names = dict.fromkeys((*known, *assignments))
    advice = suggest(exercise, names) or f"choose from {', '.join(names)}, or give a folder"
    raise UsageError(f"there is no exercise `{exercise}`; {advice}")
