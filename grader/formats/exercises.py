"""Find an exercise and its teacher's half on disk."""

import os
import re
from dataclasses import replace
from pathlib import Path

from grader.core.errors import SpecError, UsageError
from grader.core.exercise import Exercise
from grader.core.files import MIB, read_text
from grader.core.spelling import suggest
from grader.formats.spec.reader import read_exercise

PUBLIC_SPEC = "tests.yaml"
GENERATED_SPEC = "generated.yaml"
HUNTED_SPEC = "hunted.yaml"
HIDDEN_SPECS = ("hidden.yaml", HUNTED_SPEC, GENERATED_SPEC)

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
    teachers = _reference_folder(folder) if reference is None else Path(reference)
    if reference is not None and teachers and not teachers.is_dir():
        raise UsageError("there is no such reference folder", teachers)
    hidden = [path for each in hidden_specs if teachers and (path := _spec_in(teachers, each))]
    spec = _spec_in(folder, PUBLIC_SPEC) or folder / PUBLIC_SPEC
    loaded = read_exercise(name, spec, hidden)
    return replace(loaded, reference=str(teachers.resolve()) if teachers else None)


def is_dodona(folder: Path) -> bool:
    return os.path.isfile(folder / "config.json") and not _spec_in(folder, PUBLIC_SPEC)


def exercises_in(given: str) -> list[Path]:
    """One exercise, or all those of a course or of a repository of Dodona's."""
    path = Path(given)
    if path.is_dir() and not (_spec_in(path, PUBLIC_SPEC) or is_dodona(path)):
        from grader.formats.dodona.exercise import exercises_below

        if (path / "opgaven").is_dir() or path.resolve().name == "opgaven":
            return course_exercises(path.resolve())
        if found := list(exercises_below(path)):
            return found
    return [find_exercise(given)]


def course_root(start: Path) -> Path | None:
    collection = _nearest_course(start)
    return collection and collection.parent


def course_exercises(start: Path) -> list[Path]:
    """Every exercise in the nearest `opgaven` at or above a folder."""
    collection = _nearest_course(start)
    folders = sorted(collection.iterdir()) if collection else []
    if found := [folder for folder in folders if _spec_in(folder, PUBLIC_SPEC)]:
        return found
    raise UsageError(f"there is no opgaven/NAME/{PUBLIC_SPEC} at or above this folder", start)


def known_exercises(*starts: Path, with_dodona: bool = False) -> dict[str, Path]:
    """The exercises in the nearest `opgaven` at or above each start, then the bundled ones."""
    found: dict[str, Path] = {}
    for collection in (*map(_nearest_course, starts), _bundled()):
        for folder in sorted(collection.iterdir()) if collection else ():
            if _spec_in(folder, PUBLIC_SPEC) or (with_dodona and is_dodona(folder)):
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
    """The YAML files in the nearest `opgaven`."""
    files = sorted(folder.glob("[!.]*.y*ml")) if (folder := _nearest_course(start)) else []
    return [file for file in files if file.suffix in (".yaml", ".yml") and file.is_file()]


def find_exercise(exercise: str) -> Path:
    path = Path(exercise)
    if _spec_in(path, PUBLIC_SPEC) or is_dodona(path):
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


def _spec_in(folder: Path, name: str) -> Path | None:
    # Ignoring a hidden.yml would silently grade without its cases.
    candidates = (folder / name, (folder / name).with_suffix(".yml"))
    return next((path for path in candidates if os.path.isfile(path)), None)


def _nearest_course(start: Path) -> Path | None:
    candidates = (folder / "opgaven" for folder in (start, *start.parents))
    return next((folder for folder in candidates if os.path.isdir(folder)), None)


def _bundled() -> Path | None:
    package = Path(__file__).parents[1]
    # A wheel carries the exercises inside the package; a clone has them beside it.
    candidates = (package / "bundled", package.parent / "opgaven")
    return next((folder for folder in candidates if folder.is_dir()), None)


def _reference_folder(exercise: Path) -> Path | None:
    for folder in (Path(os.path.abspath(exercise)), exercise.resolve()):
        reference = folder.parent.parent / "referentie" / folder.name
        if folder.parent.name == "opgaven" and reference.is_dir():
            return reference
    return None
