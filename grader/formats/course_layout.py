"""What a course has on disk: its exercises, its assignments and the teacher's half."""

import os
import re
from contextlib import suppress
from pathlib import Path

from grader.core.course_folders import (
    EXERCISE_FOLDERS,
    PUBLIC_SPEC,
    REFERENCE_FOLDERS,
    spec_in,
)
from grader.core.errors import SpecError, UsageError
from grader.core.files import MIB, read_text


def is_dodona(folder: Path) -> bool:
    return os.path.isfile(folder / "config.json") and not spec_in(folder)


def course_root(start: Path) -> Path | None:
    return next((folder for folder in (start, *start.parents) if collections_in(folder)), None)


def folder_names(course: Path, default: str = "opgaven") -> tuple[str, str]:
    """Where a new exercise and its teacher's half go: where the course has its others."""
    publics = [each.name for each in collections_in(course)]
    publics += [name for name in EXERCISE_FOLDERS if os.path.isdir(course / name)]
    public = (*publics, default)[0]
    usual = REFERENCE_FOLDERS[EXERCISE_FOLDERS.index(public)]
    names = [each.name for each in _exercises_of(course)]
    in_use = (
        teachers
        for teachers in (usual, *REFERENCE_FOLDERS)
        if any(os.path.isdir(course / teachers / name) for name in names)
    )
    return public, next(in_use, usual)


def usual_reference(exercise: Path) -> str:
    """Where its teacher's half would be, from the course's root."""
    folder = Path(os.path.abspath(exercise))
    return f"{folder_names(folder.parent.parent)[1]}/{folder.name}"


def course_exercises(start: Path) -> list[Path]:
    """Every exercise of the nearest course at or above a folder."""
    if found := _exercises_of(course_root(start)):
        return found
    either = f"opgaven/NAME/{PUBLIC_SPEC} or exercises/NAME/{PUBLIC_SPEC}"
    raise UsageError(f"there is no {either} at or above this folder", start)


def folders_without_spec(start: Path) -> list[Path]:
    """Those of the nearest course that look like an exercise, and are taken for none."""
    folders = (n for each in collections_in(course_root(start)) for n in sorted(each.glob("[!.]*")))
    others = (each for each in folders if each.is_dir() and not (spec_in(each) or is_dodona(each)))
    return [n for n in others if reference_folder(n) or any(n.glob("[Tt]est*.[Yy]*[Ll]*"))]


def known_exercises(*starts: Path, with_dodona: bool = False) -> dict[str, Path]:
    """The exercises of the nearest course at or above each start, then the bundled ones."""
    own = (each for start in starts for each in _exercises_of(course_root(start), with_dodona))
    found: dict[str, Path] = {}
    for folder in (*own, *_bundled()):
        found.setdefault(folder.name, folder)
    return found


def find_assignment(name: str) -> Path | None:
    """None if this is not the name or the path of one."""
    path = Path(name)
    if path.suffix.lower() in (".yaml", ".yml") and path.stem != "tests" and path.is_file():
        return path
    files = {file.stem: file for file in reversed(assignment_files(Path.cwd()))}
    file = files.get(name) or next((f for n, f in files.items() if n.lower() == name.lower()), None)
    # Beside an exercise of the same name, a file may also be something else.
    return file if file and (not file.with_suffix("").is_dir() or is_assignment(file)) else None


def is_assignment(file: Path) -> bool:
    return re.search(r"""\bexercises["']?\s*:""", read_text(file, 2 * MIB, SpecError)) is not None


def assignment_files(start: Path) -> list[Path]:
    """The YAML files beside the exercises of the nearest course."""
    files = [file for each in collections_in(course_root(start)) for file in _yaml_files(each)]
    _require_one_of_each(files)
    return files


def collections_in(course: Path | None) -> list[Path]:
    folders = (course / name for name in EXERCISE_FOLDERS) if course else ()
    found = list(filter(is_collection, folders))
    # One may be a link to the other.
    return found[:1] if found[1:] and found[0].samefile(found[1]) else found


def is_collection(folder: Path) -> bool:
    """Whether it is the public half of a course."""
    if folder.name not in EXERCISE_FOLDERS or not os.path.isdir(folder):
        return False
    if folder.name == "opgaven" or any(map(spec_in, folder.glob("*"))):
        return True
    # An assignment may list only exercises that are bundled, or Dodona's.
    for file in _yaml_files(folder):
        with suppress(SpecError):
            if is_assignment(file):
                return True
    return False


def reference_folder(exercise: Path) -> Path | None:
    for folder in (Path(os.path.abspath(exercise)), exercise.resolve()):
        candidates = (folder.parent.parent / name / folder.name for name in REFERENCE_FOLDERS)
        found = [each for each in candidates if os.path.isdir(each)]
        if folder.parent.name in EXERCISE_FOLDERS and found:
            _require_one_of_each(found)
            return found[0]
    return None


def _yaml_files(folder: Path) -> list[Path]:
    files = sorted(folder.glob("[!.]*.y*ml"))
    return [file for file in files if file.suffix in (".yaml", ".yml") and file.is_file()]


def _exercises_of(course: Path | None, with_dodona: bool = False) -> list[Path]:
    folders = (folder for each in collections_in(course) for folder in sorted(each.iterdir()))
    found = [n for n in folders if spec_in(n) or (with_dodona and is_dodona(n))]
    _require_one_of_each(found)
    return found


def _require_one_of_each(paths: list[Path]) -> None:
    """To pick the one in the Dutch folder or in the English one could give a wrong grade."""
    first: dict[str, Path] = {}
    for path in paths:
        other = first.setdefault(path.stem if path.is_file() else path.name, path)
        if other.parent != path.parent and not other.samefile(path):
            also = f"{other.parent.name}/{other.name}"
            raise SpecError(f"the course also has {also}; keep one, or rename one", path)


def _bundled() -> list[Path]:
    package = Path(__file__).parents[1]
    # A wheel carries the exercises inside the package; a clone has them beside it.
    candidates = (package / "bundled", package.parent / "opgaven")
    folders = next((sorted(each.iterdir()) for each in candidates if each.is_dir()), [])
    return [folder for folder in folders if spec_in(folder)]
