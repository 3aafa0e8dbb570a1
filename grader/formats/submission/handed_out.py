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
    found = set()
    for exercise in exercises:
        for name, text in exercise.code_files.items():
            *folders, file = name.split("/")
            for item in (n for n in items if n.path[-1] == file and file not in STARTERS):
                is_in_place = f"/{item.name}".endswith(f"/{name}")
                top = item.path[: -1 - len(folders)] if is_in_place else ()
                is_its_folder = squashed("".join(top[-1:])) == squashed(exercise.name)
                is_exported = is_its_folder and "".join(top[-2:-1]) in EXERCISE_FOLDERS
                if file in asked:  # one exercise may give what another asks for
                    is_given = is_exported or (is_its_folder and is_copy_of(text_of(item), text))
                else:
                    # An outdated copy differs, but it has gained none of the student's functions.
                    own, old = (written_functions(n, exercise) for n in (text_of(item), text))
                    is_outdated = (is_exported or (is_in_place and top in with_spec)) and own <= old
                    is_given = is_outdated or is_copy_of(text_of(item), text)
                found |= {item} if is_given else set()
    return found


def without_unused(items: list[FileItem], given: Collection[FileItem]) -> list[FileItem]:
    """Of those that were `given`, one that is imported stays."""
    own = (each for each in items if given and each not in given)
    imported = set[str]().union(*(imported_names(text_of(each)) for each in own))
    return [each for each in items if each not in given or each.stem in imported]
