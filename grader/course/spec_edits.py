"""Whether an exercise's tests were edited since it was graded, without loading them."""

import hashlib
from contextlib import suppress
from pathlib import Path

from grader.core.assignment import Work
from grader.course.store import runs
from grader.course.store.database import Store, path_of
from grader.course.store.location import movable
from grader.formats.assignments import exercise_folders
from grader.formats.exercises import find_exercise


def spec_digests(store: Store, work: Work, typed_name: str) -> tuple[tuple[str, str], ...]:
    """For each folder with specs: its path from that of the store, and a digest."""
    assignment, home = work.assignment, path_of(store).parent
    public = [find_exercise(typed_name)] if assignment.is_bare else exercise_folders(assignment)
    hidden = (Path(n.reference) for n in work.exercises if n.reference and not assignment.is_public)
    return tuple((movable(each.resolve(), home), _digest(each)) for each in (*public, *hidden))


def are_specs_edited(store: Store, assignment: str) -> bool:
    """Nothing is known of a folder that is gone."""
    run, home = runs.last(store, assignment), path_of(store).parent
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
