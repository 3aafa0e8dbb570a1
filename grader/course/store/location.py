"""Where the store is."""

import os
from pathlib import Path

from grader.core.course_folders import EXERCISE_FOLDERS, spec_in
from grader.course.store import runs
from grader.course.store.database import NAME, open_store
from grader.formats.course_layout import course_root, is_dodona


def store_path(given: Path | None, name: str, out: Path) -> Path:
    """`name` is that of the work as it was typed, which may be a path into another course."""
    if given:
        return given / NAME if given.is_dir() else given
    typed = Path(name).resolve()
    is_in_course = os.path.exists(name) and typed.parent.name in EXERCISE_FOLDERS
    is_in_course = is_in_course and course_root(typed.parents[1]) == typed.parents[1]
    course = course_root(Path.cwd()) or (typed.parents[1] if is_in_course else None)
    # A course may be mounted read-only, as in CI.
    if course and (os.access(course, os.W_OK) or (course / NAME).exists()):
        usual = course / NAME
    else:
        usual = out / NAME
    if not is_in_course and os.path.isdir(name) and _has_a_namesake(usual, typed):
        return usual.with_stem(f"{usual.stem}-{typed.parent.name}")
    return usual


def _has_a_namesake(path: Path, exercise: Path) -> bool:
    """Whether it holds another folder of this name, whose grades and marks this would take over."""
    if not (path.is_file() and (spec_in(exercise) or is_dodona(exercise))):
        return False
    with open_store(path) as store:
        run = runs.last(store, exercise.name)
    earlier = ((path.parent / folder).resolve() for folder, _ in (run.specs[:1] if run else ()))
    return any(each != exercise and each.is_dir() for each in earlier)


def movable(path: str | Path, start: Path = Path()) -> str:
    """Relative if one of the two lies in the other, since they are then likely to move together."""
    whole, start = (start / path).resolve(), start.resolve()
    is_near = whole.is_relative_to(start) or start.is_relative_to(whole)
    return Path(os.path.relpath(whole, start) if is_near else whole).as_posix()
