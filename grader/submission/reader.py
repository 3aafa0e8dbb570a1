"""Read a submission, and the helper modules beside it that it imports."""

import ast
import os
import re
import sys
from collections.abc import Iterator
from pathlib import Path

from grader import syntax
from grader.errors import InputError
from grader.files import MIB, read_text
from grader.model import Exercise, Source, Submission

MAX_BYTES = 1 * MIB
MAX_HELPERS = 50


def read_source(path: Path) -> Source:
    # A name that isn't valid Unicode could not be written to any report.
    return Source(os.fsencode(path.name).decode("utf-8", "replace"), read_text(path, MAX_BYTES))


def read_submission(path: Path, exercise: Exercise) -> Submission:
    """The sandbox can't read the student's folder, so the helpers travel with the submission."""
    main = read_source(path)
    helpers: dict[str, Source] = {}
    unread = [main]
    while unread:
        for module in _imported_modules(unread.pop()):
            helper = None if module in helpers else _helper(module, path.parent, exercise)
            if helper:
                helpers[module] = helper
                unread.append(helper)
        if (
            len(helpers) > MAX_HELPERS
            or sum(len(each.text) for each in helpers.values()) > MAX_BYTES
        ):
            limit = f"{MAX_HELPERS} files or {MAX_BYTES // MIB} MiB"
            raise InputError(f"its helper modules are past the limit of {limit}", path)
    return Submission(main, tuple(helpers[module] for module in sorted(helpers)))


def _imported_modules(source: Source) -> Iterator[str]:
    """Every dotted name that an import might load, parents first."""
    tree = syntax.parse(source.text) if re.search(r"\bimport\b", source.text) else None
    for node in ast.walk(tree) if tree else ():
        if isinstance(node, ast.Import):
            names = [alias.name.split(".") for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            package = source.file.split("/")[: -node.level] if node.level else []
            base = package + (node.module.split(".") if node.module else [])
            names = [[*base, alias.name] for alias in node.names]
        else:
            continue
        for parts in names:
            yield from (".".join(parts[: end + 1]) for end in range(len(parts)))


def _helper(module: str, folder: Path, exercise: Exercise) -> Source | None:
    parts = module.split(".")
    # The standard library wins, or a file called random.py could not `import random`.
    if parts[0] in sys.stdlib_module_names or parts[0] in (*exercise.packages, "grader"):
        return None
    stem = "/".join(parts)
    if not _is_spelled_so(folder / stem):
        return None
    for file in (f"{stem}/__init__.py", f"{stem}.py"):
        if os.path.isfile(folder / file) and _is_students(folder / file, folder, exercise):
            return Source(file, read_text(folder / file, MAX_BYTES), module)
    if os.path.isdir(folder / stem) and _is_students(folder / stem, folder, exercise):
        return Source(f"{stem}/__init__.py", "", module)
    return None


def _is_spelled_so(stem: Path) -> bool:
    """Python minds the case of a module's name, also where the file system does not."""
    try:
        return not {stem.name, f"{stem.name}.py"}.isdisjoint(os.listdir(stem.parent))
    except OSError:
        return False


def _is_students(path: Path, folder: Path, exercise: Exercise) -> bool:
    """False for the teacher's files, and for a link that leads out of the student's folder."""
    path, folder = path.resolve(), folder.resolve()
    if not path.is_relative_to(folder) or "referentie" in path.relative_to(folder).parts:
        return False
    reference = exercise.reference
    return not reference or folder.is_relative_to(reference) or not path.is_relative_to(reference)
