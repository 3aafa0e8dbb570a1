"""The Python that the browser needs: this grader, and the pure-Python part of its libraries."""

from collections.abc import Iterator
from importlib import metadata
from importlib.util import find_spec
from pathlib import Path

from grader.apps.exports.archive import zipped

_PACKAGES = (
    ("grader", "**/*.py report/templates/*"),
    ("jinja2", "*.py"),
    ("markupsafe", "*.py"),
    ("pygments", "*.py filters/*.py lexers/__init__.py lexers/_mapping.py lexers/python.py"),
    ("yaml", "*.py"),
)
_TEACHERS_PARTS = (
    "apps/cli",
    "apps/exports",
    "apps/review",
    "authoring",
    "bundled",
    "cli",
    "course",
    "export",
)


def python_bundle() -> bytes:
    return zipped(dict((*_code(), *_licences())))


def _code() -> Iterator[tuple[str, bytes]]:
    for package, patterns in _PACKAGES:
        spec = find_spec(package)
        assert spec and spec.origin
        folder = Path(spec.origin).parent
        for path in sorted(path for each in patterns.split() for path in folder.glob(each)):
            if not any(path.is_relative_to(folder / part) for part in _TEACHERS_PARTS):
                yield path.relative_to(folder.parent).as_posix(), path.read_bytes()


def _licences() -> Iterator[tuple[str, bytes]]:
    for name in ("Jinja2", "MarkupSafe", "Pygments", "PyYAML"):
        for file in metadata.files(name) or ():
            if file.name.startswith("LICENSE"):
                yield f"licences/{name}.txt", file.read_binary()
