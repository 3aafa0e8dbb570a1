"""Gather what goes along with test files. The sandbox can't read the teacher's folder."""

import os
import posixpath
import re
import sys
from collections.abc import Iterator, Sequence
from functools import cached_property
from importlib.util import find_spec
from pathlib import Path, PurePosixPath

from grader.code import syntax
from grader.code.imports import imports_of
from grader.core.errors import SpecError
from grader.core.files import MIB, read_bytes, read_text
from grader.core.script import DataFile
from grader.core.submission import DIFF_SUFFIXES
from grader.core.suite import Suite
from grader.formats.spec.channels import MAX_DATA_BYTES
from grader.formats.submission.items import is_backup_of_code, is_clutter
from grader.formats.submission.teachers_half import is_teachers_half

MAX_CODE_BYTES = 2 * MIB
_MOST_FILES = 500
# Each process gets its own copy, so what no test mentions only goes along if it is small.
_MOST_UNMENTIONED, _UNMENTIONED_BYTES = 50, 1 * MIB
# By precedence, as in pytest, each with what it must hold to count.
CONFIGURATIONS = (
    *(("pytest.toml", ""), ("pytest.ini", ""), ("pyproject.toml", "[tool.pytest")),
    *(("tox.ini", "[pytest]"), ("setup.cfg", "[tool:pytest]")),
)
_OF_THE_GRADER = re.compile(
    r"(tests|hidden|generated|hunted)\.ya?ml|(starter|solution|README)\..*|(right|wrong)/.*"
    r"|inputs\.py|collected\.json"
)


def is_test_file(name: str) -> bool:
    """As pytest finds them, or unittest."""
    return re.fullmatch(r"test.*\.py|.*_test\.py", name) is not None


def without_top_package(text: str, name: str) -> str:
    """With `from bank import` for `from .bank import`, where the dots lead to the spec's folder."""
    dots = re.escape("." * (name.count("/") + 1))
    text = re.sub(rf"(?m)^(\s*)from {dots} import (?!\()", r"\1import ", text)
    return re.sub(rf"(?m)^(\s*from ){dots}(?=\w)", r"\1", text)


class SuiteFiles:
    def __init__(
        self, folders: Sequence[Path], tests: Sequence[str], submit: Sequence[str]
    ) -> None:
        """Of two files with one name, that in the first folder counts."""
        self._folders = folders
        self._tests = tests
        self._submit = {name.replace(".ipynb", ".py") for name in submit}
        self._submit |= {
            *submit,
            *(posixpath.basename(n) for n in self._submit if "__init__" not in n),
        }
        self._code: dict[str, str] = {}
        self._texts: list[str] = []
        self.imported: dict[str, None] = {}  # the top-level names that are not beside them
        for name in tests:
            self._add(name)
            for folder in reversed(PurePosixPath(name).parents):
                self._add((folder / "conftest.py").as_posix())
                if folder.name:  # with one at the top, pytest would look above the working folder
                    self._add((folder / "__init__.py").as_posix())

    @property
    def unknown_modules(self) -> list[str]:
        """Those that can only be the student's."""
        known = (*sys.stdlib_module_names, "gradescope_utils")
        return [name for name in self.imported if name not in known and not find_spec(name)]

    def mentions(self, name: str) -> bool:
        """Whether a string in the code names this file, its folder or its kind."""
        return not self._words.isdisjoint((*name.split("/"), posixpath.splitext(name)[1]))

    def suite(self, listed: Sequence[DataFile]) -> Suite:
        """`listed` are the spec's `files`."""
        code = tuple(
            DataFile(name=name, content=text.encode()) for name, text in self._code.items()
        )
        found = (name for name, mark in CONFIGURATIONS if self._holds(name, mark))
        configuration = next(found, "")
        data = {each.name: each for each in (*self._data(configuration), *listed)}
        kept = tuple(each for name, each in data.items() if name not in self._code)
        return Suite(tests=tuple(self._tests), code=code, data=kept, configuration=configuration)

    @cached_property
    def _paths(self) -> dict[str, Path]:
        found = (pair for folder in reversed(self._folders) for pair in files_in(folder))
        # Not a stub or a solution that would be graded in the student's place.
        submitted = tuple(f"/{name}" for name in self._submit)
        return {name: path for name, path in found if not f"/{name}".endswith(submitted)}

    @cached_property
    def _words(self) -> set[str]:
        words = {part.lstrip("*") for text in self._texts for part in text.split("/")}
        return words - {"", ".", "..", ".py"}

    def _holds(self, name: str, mark: str) -> bool:
        return name in self._paths and mark in read_text(self._paths[name], MIB, SpecError)

    def _add(self, name: str) -> bool:
        if name in self._code or name not in self._paths:
            return name in self._code
        path = self._paths[name]
        text = without_top_package(read_text(path, MAX_CODE_BYTES, SpecError), name)
        self._code[name] = text
        if error := syntax.compile_error(text):
            cause = f"this is not valid Python ({syntax.cause_of(error)}); mend it"
            raise SpecError(cause, path, getattr(error, "lineno", None))
        found, here = imports_of(text), PurePosixPath(name).parent
        self._texts += found.texts
        for stem in found.relative:
            self._add_module(posixpath.normpath(here / stem))
        roots = [each.as_posix() for each in (here, *here.parents)]
        if found.changes_path:
            roots += [each.strip("./") for each in found.texts]
        plugins = found.texts if "pytest_plugins" in text else []
        for module in (*found.absolute, *plugins):
            stems = [
                posixpath.normpath(f"{root or '.'}/{module.replace('.', '/')}") for root in roots
            ]
            if not any(map(self._add_module, stems)) and module in found.absolute:
                is_folder = any(n.startswith(f"{stem}/") for stem in stems for n in self._paths)
                self.imported |= {} if "." in module or is_folder else {module: None}
        return True

    def _add_module(self, stem: str) -> bool:
        return self._add(f"{stem}/__init__.py") or self._add(f"{stem}.py")

    def _data(self, configuration: str) -> Iterator[DataFile]:
        mentioned, others = dict[str, Path](), dict[str, Path]()
        for name, path in self._paths.items():
            if _OF_THE_GRADER.fullmatch(name) or name in self._code or path.suffix in DIFF_SUFFIXES:
                continue
            if self.mentions(name) or name == configuration:
                is_other_test = is_test_file(path.name) and path.name not in self._words
                mentioned |= {} if is_other_test else {name: path}
            elif path.suffix not in (".py", ".ipynb"):
                others[name] = path
        size = sum(path.stat().st_size for path in mentioned.values())
        if len(mentioned) > _MOST_FILES or size > MAX_DATA_BYTES:
            limit = f"{_MOST_FILES} files or {MAX_DATA_BYTES // MIB} MiB"
            raise SpecError(f"the tests' data is past the limit of {limit}", self._folders[0])
        size = 0
        for name in sorted(others, key=lambda name: others[name].stat().st_size)[
            :_MOST_UNMENTIONED
        ]:
            if (size := size + others[name].stat().st_size) <= _UNMENTIONED_BYTES:
                mentioned[name] = others[name]
        for name, path in sorted(mentioned.items()):
            yield DataFile(name=name, content=read_bytes(path, MAX_DATA_BYTES, SpecError))


def files_in(folder: Path) -> Iterator[tuple[str, Path]]:
    """Each with its name from there. A link that leads out of it is not followed."""
    top = folder.resolve()
    for parent, folders, names in os.walk(folder):
        folders[:] = sorted(
            n for n in folders if not (is_clutter(n) or is_teachers_half(Path(parent, n)))
        )
        kept = (n for n in sorted(names) if not (is_clutter(n) or is_backup_of_code(n)))
        for path in (Path(parent, name) for name in kept):
            if path.is_file() and path.resolve().is_relative_to(top):
                yield path.relative_to(folder).as_posix(), path
