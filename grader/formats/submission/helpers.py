"""The sandbox can't read the student's folder, so the modules that a file imports go with it."""

import sys
from collections.abc import Callable

from grader.code.syntax import imported_modules
from grader.core.errors import SubmissionError
from grader.core.exercise import Exercise
from grader.core.files import MIB
from grader.core.submission import Source, Submission

MAX_BYTES = 1 * MIB
MAX_HELPERS = 50

# The text of a file beside the submission, or None. For a name that ends in /, '' if it's a folder.
Find = Callable[[str], str | None]


def with_helpers(main: Source, find: Find, exercise: Exercise) -> Submission:
    helpers: dict[str, Source] = {}
    unread = [main]
    while unread:
        source = unread.pop()
        for module in imported_modules(source.text, source.file):
            if module not in helpers and (helper := _helper(module, find, exercise)):
                helpers[module] = helper
                unread.append(helper)
        size = sum(len(each.text) for each in helpers.values())
        if len(helpers) > MAX_HELPERS or size > MAX_BYTES:
            limit = f"{MAX_HELPERS} files or {MAX_BYTES // MIB} MiB"
            raise SubmissionError(f"its helper modules are past the limit of {limit}", main.file)
    return Submission(main=main, helpers=tuple(helpers[module] for module in sorted(helpers)))


def _helper(module: str, find: Find, exercise: Exercise) -> Source | None:
    top = module.partition(".")[0]
    # The standard library wins, or a file called random.py could not `import random`.
    if top in sys.stdlib_module_names or top in (*exercise.packages, "grader"):
        return None
    stem = module.replace(".", "/")
    for file in (f"{stem}/__init__.py", f"{stem}.py", f"{stem}/"):
        if (text := find(file)) is not None:
            return Source(file=file + "__init__.py" * file.endswith("/"), text=text, module=module)
    return None
