"""Keep a public spec as it was read: importing PyYAML and parsing take a quarter of a check.

An entry holds the spec's exact bytes and the state of the code that read it, so it is never
stale. Nothing hidden is ever stored.
"""

import os
import pickle
import sys
from binascii import crc32
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from grader import __version__
from grader.core.errors import InputError
from grader.core.files import MIB, cache_folder, read_bytes, write_bytes
from grader.core.model import Exercise

_LARGEST_SPEC = 2 * MIB


def cached(name: str, spec: Path, read: Callable[[], Exercise]) -> Exercise:
    folder = cache_folder()
    if folder is None:
        return read()
    entry = folder / f"{crc32(os.fsencode(spec.absolute())):08x}.spec"
    key = _key(name, spec)
    with suppress(Exception), entry.open("rb") as file:  # a damaged entry can raise anything
        if pickle.load(file) == key:
            exercise: Exercise = pickle.load(file)
            return exercise
    exercise = read()
    # Data files can change without the spec, and the spec may have been saved just now.
    has_files = any(case.all_files for _, case in exercise.numbered_cases())
    if not has_files and key == _key(name, spec):
        with suppress(InputError):
            write_bytes(entry, pickle.dumps(key) + pickle.dumps(exercise))
    return exercise


def _key(name: str, spec: Path) -> object:
    package = Path(__file__).parents[2]
    code = [
        (file.name, file.stat().st_mtime_ns)
        for folder in (package, package / "formats/spec", package / "values")
        for file in os.scandir(folder)
        if file.name.endswith(".py")
    ]
    return __version__, sys.version, code, name, read_bytes(spec, _LARGEST_SPEC)
