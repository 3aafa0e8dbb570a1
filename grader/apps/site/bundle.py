"""The Python that the browser needs: this grader, and the pure-Python part of its libraries.

A bundle is gzipped: a line of JSON with the size of each file by its path, and then those files.
A browser unpacks that far faster than Pyodide does a zip.
"""

import gzip
import json
import zlib
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from importlib import metadata
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

import jinja2

from grader.apps.site import libraries
from grader.apps.site.compiler.engine import NoCompiler, compiled
from grader.apps.site.published import digest
from grader.apps.site.runtime import session, sitecustomize
from grader.core.errors import InputError
from grader.core.files import cache_folder, write_bytes
from grader.report import html
from grader.report.pages import environment
from grader.sandbox.child import in_browser

# The name to import, the distribution, and the files.
_PACKAGES = (
    ("grader", "", "**/*.py report/templates/replay.js"),
    ("jinja2", "Jinja2", "*.py"),
    ("markupsafe", "MarkupSafe", "*.py"),
    (
        "pygments",
        "Pygments",
        "*.py filters/*.py lexers/__init__.py lexers/_mapping.py lexers/python.py",
    ),
)
_OF_PYTEST = (
    ("pytest", "pytest", "*.py"),
    ("_pytest", "", "**/*.py"),
    ("py", "", "py.py"),
    ("pluggy", "pluggy", "*.py"),
    ("iniconfig", "iniconfig", "*.py"),
    ("packaging", "packaging", "*.py"),
    ("pygments", "", "formatters/__init__.py formatters/_mapping.py formatters/terminal.py"),
    ("pygments", "", "styles/__init__.py styles/_mapping.py lexers/diff.py"),
)
_TEACHERS_PARTS = (
    *("apps/cli", "apps/exports", "apps/review", "authoring", "bundled", "cli", "course", "export"),
    *("apps/new_course", "formats/dodona", "formats/spec", "loading"),
)


# What a check, a run or a step may import. Their part of the standard library is compiled too.
_IMPORTS = (
    *(f"grader.apps.site.runtime.{each}" for each in ("console", "session", "stepping")),
    *("grader.feedback.engine", "grader.feedback.search.sifting", "grader.report.html"),
    *("grader.sandbox.child.turtle.module", "traceback"),
    *("doctest", "encodings.latin_1", "encodings.utf_8_sig", *in_browser.OFTEN_USED),
)
_IMPORTS_OF_TESTS = ("grader.sandbox.child.suite.runner", "unittest.mock")
_READ_AS_TEXT = ("grader/checks/checker_harness.py",)


class Bundle(NamedTuple):
    data: bytes
    why_slow: str = ""  # if it could not be compiled


def bundle_name(with_pytest: bool) -> str:
    return "python-with-pytest.bin" if with_pytest else "python.bin"


def python_bundle(*, with_pytest: bool) -> Bundle:
    start = "sitecustomize.py", Path(sitecustomize.__file__).read_text("utf-8")
    packages = _PACKAGES + _OF_PYTEST if with_pytest else _PACKAGES
    files = dict((start, *_files(packages), *_compiled_templates()))
    sources = {name: text.encode() for name, text in files.items()}
    imports = _IMPORTS + _IMPORTS_OF_TESTS if with_pytest else _IMPORTS
    kept = _place_in_cache(sources)
    with suppress(OSError, EOFError, zlib.error):
        if kept and gzip.decompress(data := kept.read_bytes()):
            return Bundle(data)
    code = {n: text for n, text in files.items() if n.endswith(".py") and n not in _READ_AS_TEXT}
    try:
        data = _packed({n: sources[n] for n in files if n not in code} | compiled(code, imports))
    except NoCompiler as error:
        return Bundle(_packed(sources), why_slow=str(error))
    with suppress(InputError):
        if kept:
            write_bytes(kept, data)
    return Bundle(data)


def _place_in_cache(sources: Mapping[str, bytes]) -> Path | None:
    pins = {"": repr((libraries.pinned(), _IMPORTS, _IMPORTS_OF_TESTS)).encode()}
    return (folder := cache_folder()) and folder / "site" / f"{digest({**sources, **pins})}.bin"


def _packed(files: Mapping[str, bytes]) -> bytes:
    sizes = json.dumps({name: len(data) for name, data in files.items()}).encode()
    return gzip.compress(b"".join((sizes, b"\n", *files.values())), mtime=0)


def _files(packages: Iterable[tuple[str, str, str]]) -> Iterator[tuple[str, str]]:
    for package, distribution, patterns in packages:
        spec = find_spec(package)
        assert spec and spec.origin
        folder = Path(spec.origin).parent
        top = folder.parent if spec.submodule_search_locations else folder
        for path in sorted(path for each in patterns.split() for path in folder.glob(each)):
            if not any(path.is_relative_to(folder / part) for part in _TEACHERS_PARTS):
                yield path.relative_to(top).as_posix(), path.read_text("utf-8")
        for file in (distribution and metadata.files(distribution)) or ():
            if file.name.startswith("LICENSE"):
                yield f"licences/{distribution}/{file.name}", file.read_text()


def _compiled_templates() -> Iterator[tuple[str, str]]:
    """As `Environment.compile_templates` writes them. The code is the same in each language."""
    pages, folder = environment("en"), f"grader/report/{session.COMPILED_TEMPLATES.name}"
    assert pages.loader
    for name in (*(f"{each}.html" for each in html.TEMPLATES), *pages.list_templates(["css"])):
        source = pages.loader.get_source(pages, name)[0]
        code = pages.compile(source, name, raw=True, defer_init=True)
        yield f"{folder}/{jinja2.ModuleLoader.get_module_filename(name)}", code
