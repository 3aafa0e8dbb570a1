"""The file that students start from."""

from contextlib import suppress
from pathlib import Path

from grader.core.errors import SpecError
from grader.formats.submission.reader import read_source

STARTERS = ("starter.py", "starter.ipynb")
ORIGINAL = ".starter"  # its code as it was handed out, since a student may work in the file itself


def starter_path(folder: Path) -> Path | None:
    return next((folder / name for name in STARTERS if (folder / name).is_file()), None)


def starter_in(folder: Path) -> str:
    """Its code. Empty if the exercise has none."""
    original = folder / ORIGINAL if (folder / ORIGINAL).is_file() else starter_path(folder)
    for path in filter(None, (original, *sorted(folder.glob("description/boilerplate/*")))):
        with suppress(SpecError):
            return read_source(path, SpecError).text
    return ""
