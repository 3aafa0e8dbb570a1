"""Know the exercise's own code among what a student hands in."""

import posixpath
from collections.abc import Collection, Sequence

from grader.code.imports import imported_names
from grader.core.course_folders import EXERCISE_FOLDERS, spec_names
from grader.core.exercise import Exercise
from grader.core.spelling import squashed
from grader.formats.starters import STARTERS
from grader.formats.submission.blank import is_copy_of
from grader.formats.submission.candidate import written_functions
from grader.formats.submission.code_text import text_of
from grader.formats.submission.items import FileItem


def handed_out(items: Sequence[FileItem], exercises: Sequence[Exercise]) -> set[FileItem]:
    """Test files, checkers and given modules are nobody's solution."""
    with_spec = {each.path[:-1] for each in items if each.path[-1] in spec_names()}
    asked = {posixpath.basename(name) for each in exercises for name in each.submit}
    asked |= {f"{each.name}.py" for each in exercises}
    return {
        item
        for exercise in exercises
        for name in exercise.code_files
        for item in items
        if item.path[-1] == posixpath.basename(name)
        and item.path[-1] not in STARTERS
        and _is_given(item, exercise, name, with_spec, is_asked=item.path[-1] in asked)
    }


def _is_given(
    item: FileItem,
    exercise: Exercise,
    name: str,
    with_spec: Collection[tuple[str, ...]],
    *,
    is_asked: bool,
) -> bool:
    """Whether the item is the exercise's file of that name, and not just called the same."""
    text, original = text_of(item), exercise.code_files[name]
    is_in_place = f"/{item.name}".endswith(f"/{name}")
    top = item.path[: -1 - name.count("/")] if is_in_place else ()
    is_its_folder = squashed("".join(top[-1:])) == squashed(exercise.name)
    is_exported = is_its_folder and "".join(top[-2:-1]) in EXERCISE_FOLDERS
    if is_asked:  # one exercise may give what another asks for
        return is_exported or (is_its_folder and is_copy_of(text, original))
    # An outdated copy differs, but it has gained none of the student's functions.
    own, old = (written_functions(each, exercise) for each in (text, original))
    is_outdated = (is_exported or (is_in_place and top in with_spec)) and own <= old
    return is_outdated or is_copy_of(text, original)


def without_unused(items: list[FileItem], given: Collection[FileItem]) -> list[FileItem]:
    """Of those that were `given`, one that is imported stays."""
    own = (each for each in items if given and each not in given)
    imported = set[str]().union(*(imported_names(text_of(each)) for each in own))
    return [each for each in items if each not in given or each.stem in imported]
