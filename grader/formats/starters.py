"""The file that students start from."""

from contextlib import suppress
from pathlib import Path

from grader.core.errors import SpecError
from grader.formats.submission.reader import read_source

STARTERS = ("starter.py", "starter.ipynb")


def starter_path(folder: Path) -> Path | None:
    return next((folder / name for name in STARTERS if (folder / name).is_file()), None)


def starter_in(folder: Path) -> str:
    """Its code. Empty if the exercise has none."""
    for path in filter(
        None, (starter_path(folder), *sorted(folder.glob("description/boilerplate/*")))
    ):
        with suppress(SpecError):
            return read_source(path, SpecError).text
    return ""
