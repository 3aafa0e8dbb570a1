"""Put the site together, from the public half of a course."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from grader.apps.site import libraries, offline
from grader.apps.site.bundle import bundle_name, python_bundle
from grader.apps.site.pages import Pages, Site
from grader.apps.site.published import SiteExercise, digest, published
from grader.core.assignment import Assignment
from grader.core.demands import Growth, Style
from grader.core.errors import SpecError, UsageError
from grader.core.exercise import Group
from grader.core.files import require_empty, write_bytes
from grader.core.phrase import LANGUAGES, Language
from grader.formats.course_layout import is_dodona
from grader.loading import load_exercise
from grader.report import replay

_MANIFEST = ".grader-site.json"
_STATIC = Path(__file__).with_name("static")


def export_site(
    assignments: list[Assignment],
    folders: list[Path],
    out: Path,
    *,
    language: Language | None,
    self_host: bool,
) -> list[str]:
    """What the teacher should know of it."""
    earlier = _earlier_export(out)
    for folder in filter(is_dodona, folders):
        raise UsageError("convert it first: grader new NAME --from FOLDER", folder)
    exercises = {folder: load_exercise(folder, public=True) for folder in folders}
    language = language or exercises[folders[0]].language
    needs = sorted({each.uses_pytest for each in exercises.values()})
    bundles = {bundle_name(each): python_bundle(with_pytest=each) for each in needs}
    assets = _scripts() | {name: each.data for name, each in bundles.items()}
    edition = digest(assets)
    files = {f"assets/{edition}/{name}": data for name, data in assets.items()}
    entries: list[SiteExercise] = []
    for folder, exercise in exercises.items():
        if any(each.exercise.name == exercise.name for each in entries):
            raise SpecError(f"two exercises are called {exercise.name}", folder)
        entries.append(published(exercise, folder, edition))
        files |= entries[-1].files
    modules = [name for name in assets if name.startswith("page/")]
    site = Site(entries, assignments, language, self_host, edition, modules)
    for name, page in (page for each in LANGUAGES for page in Pages(site, each)):
        if name in files:
            raise SpecError("the site needs this name for a page; rename the file", name)
        files[name] = page.encode()
    files[offline.NAME] = offline.service_worker(files, is_self_hosted=self_host)
    files[".nojekyll"] = b""  # or GitHub Pages would make pages of the Markdown
    for library in libraries.pinned() if self_host else ():
        files.update(libraries.copies(library))
    _write(files, out, earlier)
    slow = {f"Python will start more slowly: {n.why_slow}" for n in bundles.values() if n.why_slow}
    return [*_remarks(site), *_about_removed(earlier - files.keys()), *slow]


def _scripts() -> dict[str, bytes]:
    own = {n.relative_to(_STATIC).as_posix(): n.read_bytes() for n in sorted(_STATIC.rglob("*.js"))}
    return own | {"replay.js": replay.script().text.encode()}


def _remarks(site: Site) -> Iterator[str]:
    for exercise in (each.exercise for each in site.entries):
        if exercise.packages:
            lacking = ", ".join(exercise.top_packages)
            yield f"{exercise.name} is not checked there: a browser has no {lacking}"
        elif names := [f"`{each.name}`" for each in exercise.groups if _is_unchecked(each)]:
            yield f"{exercise.name}: the site can't check {', '.join(names)}"
    yield from (leak for each in site.entries for leak in each.leaks)
    for assignment in site.assignments:
        there = {each.exercise.name for each in site.entries_of(assignment)}
        for missing in (each.name for each in assignment.exercises if each.name not in there):
            yield f"{assignment.name} is without {missing}, which is not among the exported ones"


def _about_removed(files: set[str]) -> Iterator[str]:
    pages = (re.fullmatch(r"opgaven/([^/]+)/index\.html", each) for each in sorted(files))
    if names := [each[1] for each in pages if each]:
        yield f"No longer there: {', '.join(names)}. The first page offers students their code"


def _is_unchecked(group: Group) -> bool:
    needs_machine = any(isinstance(each.demand, Growth | Style) for each in group.cases)
    return needs_machine or bool(group.student_tests)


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
