"""Put the site together, from the public half of a course."""

import hashlib
import json
from contextlib import suppress
from pathlib import Path

from grader.apps.exports.archive import zipped
from grader.apps.exports.public import files_of_cases, public_files
from grader.apps.site import libraries
from grader.apps.site.bundle import python_bundle
from grader.apps.site.pages import ExercisePage, Site, pages
from grader.apps.site.statement import render_statement
from grader.core.errors import SpecError, UsageError
from grader.core.exercise import Exercise
from grader.core.files import MIB, read_text, require_empty, write_bytes
from grader.core.phrase import LANGUAGES, Language
from grader.formats.exercises import is_dodona
from grader.formats.starters import STARTERS, starter_path
from grader.formats.submission.reader import read_source
from grader.loading import load_exercise
from grader.report import replay

_MANIFEST = ".grader-site.json"


def export_site(
    folders: list[Path], out: Path, *, language: Language | None, self_host: bool
) -> list[str]:
    """What was left out, and why."""
    earlier = _earlier_export(out)
    for folder in filter(is_dodona, folders):
        raise UsageError("convert it first: grader new NAME --from FOLDER", folder)
    exercises = {folder: load_exercise(folder, public=True) for folder in folders}
    needs = {each.name: ", ".join(each.packages) for each in exercises.values() if each.packages}
    needs |= {
        each.name: "editor for several files" for each in exercises.values() if each.submit[1:]
    }
    needs |= {each.name: "pytest" for each in exercises.values() if each.uses_pytest}
    left_out = [f"{name} is left out: the browser has no {what}" for name, what in needs.items()]
    assets = _assets()
    edition = _digest(b"".join(assets.values()))
    files = {f"assets/{edition}/{name}": data for name, data in assets.items()}
    files[".nojekyll"] = b""  # or GitHub Pages would make pages of the Markdown
    runnable = {folder: each for folder, each in exercises.items() if each.name not in needs}
    entries = [_add_exercise(each, folder, files) for folder, each in runnable.items()]
    if not entries:
        raise SpecError(f"there is nothing to publish; {left_out[0]}")
    site = Site(entries, language or entries[0].exercise.language, self_host, edition)
    for each in LANGUAGES:
        for name, page in pages(site, each):
            if name in files:
                raise SpecError("the site needs this name for a page; rename the file", name)
            files[name] = page.encode()
    for library in libraries.pinned() if self_host else ():
        files.update(libraries.copies(library))
    _write(files, out, earlier)
    return left_out


def _assets() -> dict[str, bytes]:
    static = sorted(Path(__file__).with_name("static").iterdir())
    shared = {"python.zip": python_bundle(), "replay.js": replay.script().text.encode()}
    return shared | {path.name: path.read_bytes() for path in static}


def _add_exercise(exercise: Exercise, folder: Path, files: dict[str, bytes]) -> ExercisePage:
    home = f"opgaven/{exercise.name}/"
    if any(name.startswith(home) for name in files):
        raise SpecError(f"two exercises are called {exercise.name}", folder)
    public = dict(public_files(exercise, folder))
    needed = {"tests.yaml", "tests.yml", *STARTERS, *files_of_cases(exercise, hidden=False)}
    archive = zipped({name: data for name, data in public.items() if name[len(home) :] in needed})
    files |= {**public, (name := f"{home}{_digest(archive)}.zip"): archive}
    has_statement = f"{home}README.md" in public
    statement = read_text(folder / "README.md", 2 * MIB, SpecError) if has_statement else ""
    starter = read_source(path, SpecError).text if (path := starter_path(folder)) else ""
    return ExercisePage(exercise, render_statement(statement), starter, name.removeprefix(home))


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:12]


def _earlier_export(out: Path) -> set[str]:
    """Its files, which may be replaced. Without one, the folder must be empty."""
    with suppress(OSError, ValueError, TypeError):
        listed = json.loads((out / _MANIFEST).read_bytes())
        return {name for name in listed if (out / name).resolve().is_relative_to(out.resolve())}
    require_empty(out)
    return set()


def _write(files: dict[str, bytes], out: Path, earlier: set[str]) -> None:
    for name in sorted(files.keys() - earlier):
        if (out / name).exists():
            raise UsageError("the grader did not write this, so it is not overwritten", out / name)
    # Listed first, so that an export that is cut short can be run again.
    write_bytes(out / _MANIFEST, json.dumps(sorted({*earlier, *files})).encode())
    for name, data in files.items():
        write_bytes(out / name, data)
    for name in earlier - files.keys():
        (out / name).unlink(missing_ok=True)
        with suppress(OSError):
            for parent in Path(name).parents[:-1]:
                (out / parent).rmdir()
    write_bytes(out / _MANIFEST, json.dumps(sorted(files), indent=0).encode())
