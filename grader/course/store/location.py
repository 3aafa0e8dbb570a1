"""Where the store is."""

import os
from collections.abc import Iterable
from pathlib import Path
from typing import Literal

from grader.core.assignment import Part
from grader.core.course_folders import EXERCISE_FOLDERS, spec_in
from grader.core.errors import UsageError
from grader.course.outline import outline_of
from grader.course.store import history, runs
from grader.course.store.database import NAME, open_store
from grader.formats.course_layout import course_root, is_dodona
from grader.loading import load_work

_Held = Literal["nothing", "this", "a namesake", "a marked namesake"]


def store_path(given: Path | None, name: str, out: Path, *, is_anew: bool = False) -> Path:
    """`name` is that of the work as it was typed, which may be a path into another course.

    A run that `is_anew` has a class of its own, so it may replace a namesake that has no marks.
    """
    if given:
        return given / NAME if given.is_dir() else given
    typed = Path(name).resolve()
    is_in_course = os.path.exists(name) and typed.parent.name in EXERCISE_FOLDERS
    is_in_course = is_in_course and course_root(typed.parents[1]) == typed.parents[1]
    course = course_root(Path.cwd()) or (typed.parents[1] if is_in_course else None)
    is_loose = bool(name) and not is_in_course and bool(spec_in(typed) or is_dodona(typed))
    apart = _held_by(out / NAME, typed, is_loose=is_loose) if name else "nothing"
    # A course may be mounted read-only, as in CI.
    if course and (os.access(course, os.W_OK) or (course / NAME).exists()):
        is_plain = apart != "this" and not is_loose
        held = "this" if is_plain else _held_by(course / NAME, typed, is_loose=is_loose)
        if held == "this" or (held == "nothing" and apart != "this"):
            return course / NAME
    if apart == "a marked namesake" or (apart == "a namesake" and not is_anew):
        cause = f"this holds another exercise that is called `{typed.name}`"
        remedy = "give each an --out of its own, and name its store with --store"
        raise UsageError(f"{cause}; {remedy}. If it is the same, name this one", out / NAME)
    return out / NAME


def _held_by(path: Path, work: Path, *, is_loose: bool) -> _Held:
    """An exercise that `is_loose` lies outside a course, where several may have one name."""
    if not path.is_file():
        return "nothing"
    name = work.stem if work.is_file() else work.name
    with open_store(path) as store:
        if not (run := runs.last(store, name)):
            return "nothing"
        folders = [(path.parent / folder).resolve() for folder, _ in run.specs[:1]]
        if not is_loose or folders in ([], [work]):
            return "this"
        if _asked(run.outline) == _asked(outline_of(load_work(str(work))).parts):
            return "this"  # it was moved or copied
        return "a marked namesake" if history.marks(store, name) else "a namesake"


def _asked(outline: Iterable[Part]) -> list[str]:
    exercises = (each.exercise for each in outline)
    return [n for e in exercises for n in (e.title, *(c.name for c in e.cases if not c.hidden))]


def movable(path: str | Path, start: Path = Path()) -> str:
    """Relative if one of the two lies in the other, since they are then likely to move together."""
    whole, start = (start / path).resolve(), start.resolve()
    is_near = whole.is_relative_to(start) or start.is_relative_to(whole)
    return Path(os.path.relpath(whole, start) if is_near else whole).as_posix()
