"""Whether an exercise's tests were edited since it was graded, without loading them."""

import hashlib
from contextlib import suppress
from pathlib import Path

from grader.core.assignment import Work
from grader.core.course_folders import REFERENCE_FOLDERS
from grader.course.store.database import Store, path_of
from grader.course.store.location import movable
from grader.course.store.runs import LastRun
from grader.formats.assignments import exercise_folders
from grader.formats.exercises import find_exercise


def spec_digests(store: Store, work: Work, typed_name: str) -> tuple[tuple[str, str], ...]:
    """For each folder with specs: its path from that of the store, and a digest."""
    assignment, home = work.assignment, path_of(store).parent
    public = [find_exercise(typed_name)] if assignment.is_bare else exercise_folders(assignment)
    hidden = [Path(each.reference) for each in work.exercises if each.reference]
    # The teacher's half may be made later.
    lone = (folder for folder, n in zip(public, work.exercises, strict=True) if not n.reference)
    hidden += (
        n.resolve().parent.parent / name / n.name for n in lone for name in REFERENCE_FOLDERS
    )
    folders = public if assignment.is_public else (*public, *hidden)
    return tuple((movable(each.resolve(), home), _digest(each)) for each in folders)


def are_specs_edited(store: Store, run: LastRun | None) -> bool:
    """Nothing is known of a folder that is gone."""
    home = path_of(store).parent
    folders = ((home / folder, digest) for folder, digest in (run.specs if run else ()))
    return any(folder.is_dir() and _digest(folder) != digest for folder, digest in folders)


def _digest(folder: Path) -> str:
    """Of its specs, and the files beside them that they name. git may change the line ends."""
    digest = hashlib.sha256()
    with suppress(OSError):
        files = sorted(each for each in folder.glob("[!.]*") if each.is_file())
        specs = b"".join(each.read_bytes() for each in files if each.suffix in (".yaml", ".yml"))
        text = specs.decode(errors="replace")
        for data in (specs, *(each.read_bytes() for each in files if each.name in text)):
            digest.update(data.replace(b"\r\n", b"\n"))
    return digest.hexdigest()[:32]
