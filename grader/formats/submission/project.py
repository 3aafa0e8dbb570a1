"""Gather the files that go with the main one. The sandbox can't read the student's folder."""

import posixpath
import re
import sys
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Protocol

from grader.code.imports import Imports, imports_of, parents
from grader.core.errors import SubmissionError
from grader.core.exercise import Exercise
from grader.core.files import MIB
from grader.core.phrase import Phrase
from grader.core.script import DataFile
from grader.core.submission import Source, Submission

MAX_BYTES = 1 * MIB
MAX_HELPERS = 50
MAX_DATA_BYTES = 16 * MIB
_UPS = ("", "../", "../../")
_MAY_LACK_A_FILE = re.compile(
    r"\b(exists|is_?file|FileNotFoundError|(IO|OS)Error)\b|except( Exception\b|:)"
    r"""|["'][ax][bt+]*["']"""
)

MISSING = Phrase("The file `{name}` is missing.", "Het bestand `{name}` ontbreekt.")


class Folder(Protocol):
    """What is around the main file. A name is relative to it, with `/`, and may start with `..`."""

    path: tuple[str, ...]  # the folders above the main file that belong to the hand-in
    is_empty: bool  # known to hold nothing else

    def place_of(self, listed: str) -> str:
        """The name of a file of `submit`."""

    def code(self, name: str) -> str | None: ...

    def data(self, name: str) -> bytes | None: ...

    def code_in(self, folder: str) -> list[str] | None:
        """The names of the Python files right in it; None if there is no such folder."""

    def others(self, texts: list[str]) -> Iterable[DataFile]:
        """The rest of what was handed in, as far as code with these texts may want it."""


def as_main(source: Source, exercise: Exercise) -> Source:
    """The others import it by its name in `submit`, whatever the student called it."""
    if "Colab" in source.text[:500] and not source.cells:
        from grader.formats.submission.notebook import as_exported

        source = replace(source, text=as_exported(source.text))
    if not exercise.submit:
        return source
    return replace(source, module=posixpath.splitext(posixpath.basename(exercise.submit[0]))[0])


def as_listed(listed: str, exercise: Exercise) -> str:
    """Where a file of `submit` belongs, as seen from the first one."""
    return posixpath.relpath(listed, posixpath.dirname(exercise.submit[0]) or ".")


def gather(
    main: Source, folder: Folder, exercise: Exercise, also: Iterable[str] = ()
) -> Submission:
    """`also` names files that belong to it though nothing imports them."""
    project = _Project(main, folder, exercise)
    notes, data = [], []
    up = "../" * exercise.submit[0].count("/") if exercise.submit else ""
    for listed in exercise.submit[1:]:
        name = folder.place_of(listed)
        if listed.endswith(".py"):
            is_there = project.add(name) and (bool(folder.code(name)) or "__init__" in name)
        elif is_there := (content := folder.data(name)) is not None:
            data.append(DataFile(name=name, content=content or b""))
        notes += [] if is_there else [MISSING(name=listed)]
    for name in also:
        project.add(name)
    if not folder.is_empty:
        project.follow_imports()
    taken = {main.file, *project.helpers, *(each.name for each in data)}
    data += (each for each in folder.others(project.texts) if each.name not in taken)
    to_read = [each for each in data if each.name.removeprefix(up) not in exercise.written_files]
    # If the code seems to reckon with a missing file, one that it writes is from an earlier run.
    if any(_MAY_LACK_A_FILE.search(each.text) for each in (main, *project.helpers.values())):
        kept = {each.name for each in to_read} | taken
        data = [each if each.name in kept else _only_its_folder(each) for each in data]
    up = up or project.root or _where_data_is(project.texts, to_read)
    depth = max(name.count("../") for name in (up, *project.helpers, *(d.name for d in data)))
    path = (("project",) * depth + folder.path)[-depth:] if depth else ()
    if exercise.submit and "/" in exercise.submit[0]:
        path = (*path[: depth - up.count("/")], *exercise.submit[0].split("/")[:-1])[:depth]
    return Submission(
        main=main,
        helpers=tuple(project.helpers[name] for name in sorted(project.helpers)),
        notes=tuple(notes),
        files=tuple(data),
        folder="/".join(path),
        working_folder="/".join(path[: depth - up.count("/")]),
    )


def _only_its_folder(file: DataFile) -> DataFile:
    return DataFile(name=f"{posixpath.dirname(file.name) or '.'}/", content=b"")


def _where_data_is(texts: list[str], data: list[DataFile]) -> str:
    """The nearest folder from which a path in the code leads to a file."""
    paths = {posixpath.normpath(text) for text in texts}
    for up in _UPS:
        if any(each.name.startswith(up) and each.name[len(up) :] in paths for each in data):
            return up
    return ""


class _Project:
    def __init__(self, main: Source, folder: Folder, exercise: Exercise) -> None:
        self.helpers: dict[str, Source] = {}
        self.texts: list[str] = []
        self.root = ""  # the way up to where Python has to be started, for the imports to work
        self._main = main
        self._folder = folder
        self._not_own = (*exercise.top_packages, "grader")
        if main.cells:
            from grader.formats.submission.notebook import written_modules

            self.helpers |= {each.file: each for each in written_modules(main)}
        self._unread = [main, *self.helpers.values()]
        self._path = [""]
        self._wanted: dict[str, None] = {}

    def add(self, name: str, module: str = "") -> bool:
        name = self._shortest(name)
        if name in self.helpers or name == self._main.file:
            return True
        if (text := self._folder.code(name)) is None:
            return False
        module = module or posixpath.basename(name).removesuffix(".py")
        self.helpers[name] = Source(file=name, text=text, module=module)
        self._unread.append(self.helpers[name])
        size = sum(len(each.text) for each in self.helpers.values())
        if len(self.helpers) > MAX_HELPERS or size > MAX_BYTES:
            limit = f"{MAX_HELPERS} files or {MAX_BYTES // MIB} MiB"
            message = f"its helper modules are past the limit of {limit}"
            raise SubmissionError(message, self._main.file)
        return True

    def _shortest(self, name: str) -> str:
        """A path may go up and come down again, through the main file's own folder."""
        name = posixpath.normpath(name)
        if not (above := self._folder.path[-name.count("../") :] if "../" in name else ()):
            return name
        whole = posixpath.normpath(posixpath.join(*above, name))
        return (
            name
            if whole.startswith("../")
            else posixpath.relpath(f"/{whole}", "/" + "/".join(above))
        )

    def follow_imports(self) -> None:
        while self._unread:
            while self._unread:
                source = self._unread.pop()
                if "import" in source.text or "open" in source.text:
                    self._read(source, imports_of(source.text))
            # One file can extend the path for another, so what was not found is tried again.
            self._wanted = {module: None for module in self._wanted if not self._find(module)}

    def _read(self, source: Source, found: Imports) -> None:
        here = posixpath.dirname(source.file)
        self.texts += found.texts
        self._wanted |= dict.fromkeys(found.absolute)
        for stem in found.relative:
            is_there = self._add_module(posixpath.join(here, stem), "")
            if is_there and source is self._main and self._is_in_package:
                self.root = max(self.root, "../" * (stem.count("../") + 1))
        if found.changes_path or found.loads_by_name:
            paths = [
                posixpath.normpath(up + text.strip("/.")) for text in found.texts for up in _UPS
            ]
            folders = [path for path in dict.fromkeys(paths) if self._is_folder(path)]
            self._path += [
                f"{each}/" for each in (*folders, "..", here or ".")
            ] * found.changes_path
            if found.loads_by_name:
                self._wanted |= {name: None for text in found.texts for name in _as_modules(text)}
                named = [path for path in paths if path.endswith(".py")]
                inside = (name for each in folders for name in self._folder.code_in(each) or ())
                for name in (*named, *inside):
                    self.add(name)

    @property
    def _is_in_package(self) -> bool:
        """Whether the main file can be meant for `python -m`, without which `from .x` fails."""
        is_marked = self._main.file == "__main__.py" or self._folder.code("__init__.py") is not None
        return is_marked or "".join(self._folder.path[-1:]).isidentifier()

    def _is_folder(self, path: str) -> bool:
        return path.strip("./") != "" and self._folder.code_in(path) is not None

    def _find(self, module: str) -> bool:
        top, stem = module.partition(".")[0], module.replace(".", "/")
        if top in self._not_own or top in sys.builtin_module_names:
            return True
        if any(self._add_module(start + stem, module) for start in dict.fromkeys(self._path)):
            return True
        # As an editor runs it, or `python -m`: from the top of the project.
        for up in _UPS[1:] if top not in sys.stdlib_module_names else ():
            if self._add_module(up + stem, module):
                self.root = max(self.root, up)
                return True
        return False

    def _add_module(self, stem: str, module: str) -> bool:
        return self.add(f"{stem}/__init__.py", module) or self.add(f"{stem}.py", module)


def _as_modules(text: str) -> Iterator[str]:
    is_dotted = re.fullmatch(r"[\w-]+(\.[\w-]+)*", text.strip("."))  # `importlib` takes `01-a` too
    return parents(text) if is_dotted else iter(())
