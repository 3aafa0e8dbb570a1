"""Digests of what a result depends on, so that only what changed is graded again."""

import hashlib
import os
import sys
from collections.abc import Iterator
from dataclasses import is_dataclass
from pathlib import Path

from grader.core.assignment import Part, Work
from grader.core.demands import Style
from grader.core.errors import InputError
from grader.core.observation import Isolation
from grader.core.record import fields_of
from grader.core.suite import Suite
from grader.formats.submission.reader import read_solution

# Where a file is, or on which line of a spec a case stands, changes no result.
_PLACES = frozenset({"origin", "reference", "location"})


def digest(*parts: object) -> str:
    return hashlib.sha256(ascii(_content(parts)).encode()).hexdigest()[:32]


def of_work(work: Work, isolation: Isolation) -> list[str]:
    """For each exercise."""
    grader = of_grader()
    return [of_part(part, grader, isolation) for part in work.parts]


def of_grader() -> str:
    found = hashlib.sha256(sys.version.encode())
    for path in _files_in(str(Path(__file__).parents[2])):
        with open(path, "rb") as file:
            found.update(file.read())
    return found.hexdigest()


def of_part(part: Part, grader: str, isolation: Isolation) -> str:
    exercise, versions = part.exercise, {}
    if exercise.packages:
        from grader.sandbox.packages import installed_versions

        versions = installed_versions(exercise.packages)
    if any(isinstance(each.demand, Style) for each in exercise.cases):
        from grader.sandbox.ruff import ruff_version

        versions = {**versions, "ruff": ruff_version()}
    return digest(part, _reference(part), versions, grader, isolation)


def _reference(part: Part) -> object:
    try:
        return read_solution(part.exercise)
    except InputError:  # grading says so, if it needs it
        return None


def _content(value: object) -> object:
    """The same in each process, which the order of a set is not."""
    kind = type(value)
    if kind is str or value is None or kind is bool:
        return value
    if isinstance(value, tuple | list):
        return kind.__name__, *map(_content, value)
    if isinstance(value, bytes):
        return hashlib.sha256(value).digest()
    if isinstance(value, dict):
        return kind.__name__, *map(_content, value.items())
    if isinstance(value, set | frozenset):
        return kind.__name__, *sorted(ascii(_content(each)) for each in value)
    if isinstance(value, Suite):
        return value.fingerprint
    if is_dataclass(value):
        defaults = getattr(value, "_defaults", {})
        fields = fields_of(value).items()
        given = ((n, v) for n, v in fields if n not in _PLACES and v is not defaults.get(n, kind))
        return kind.__name__, *((name, _content(each)) for name, each in given)
    return (kind.__name__, hex(value)) if isinstance(value, int) else value


def _files_in(folder: str) -> Iterator[str]:
    for entry in sorted(os.scandir(folder), key=lambda each: each.name):
        if not entry.is_dir():
            yield entry.path
        elif entry.name not in ("__pycache__", "bundled"):
            yield from _files_in(entry.path)
