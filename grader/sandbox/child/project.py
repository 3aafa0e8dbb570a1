"""The student's files, in their folders, and imported from there as Python would."""

import builtins
import os
import sys
from collections.abc import Callable, Iterator
from importlib.machinery import FileFinder, SourceFileLoader
from types import CodeType, FrameType, ModuleType
from typing import Any

from grader.sandbox.child import scratch, source
from grader.sandbox.child.absent import is_unavailable, stand_in
from grader.sandbox.child.sharing import Sharing
from grader.sandbox.child.source import expects_import_error, is_import
from grader.sandbox.protocol import Job
from grader.values.original_builtins import ORIGINAL_BUILTINS

__builtins__ = ORIGINAL_BUILTINS

# Python has loaded these before it runs a script, so no file beside the script replaces them.
_LOADED_AT_START = frozenset(
    "__main__ abc codecs encodings genericpath io ntpath os posixpath site stat zipimport".split()  # noqa: SIM905
)


class Project:
    def __init__(self, job: Job, top: str) -> None:
        """Puts the files in place. Trouble with that is not the student's."""
        self.sharing = Sharing()
        self.absent: dict[str, None] = {}  # the imports that were let through, and not yet reported
        self.file = job.sources[0]
        self.compile: Callable[[str, str, int | None], CodeType] = source.compiled
        self.parse: Callable[[str, str], Any] = lambda text, file: source.parsed(text)
        self.provided: dict[str, object] = {}  # what the student's imports get, by a module's name
        self.edited: dict[str, str] = {}  # what a trial has in place of a file
        self.ready_made: dict[str, CodeType] = {}  # by path, in place of what the file holds
        self._top = top
        self._folder = os.path.normpath(os.path.join(top, job.folder))
        self.working_folder = os.path.normpath(os.path.join(top, job.working_folder))
        self.name = f"{job.module}.py" if job.module else self.file  # as it is on disk
        self.path = os.path.join(self._folder, self.name)
        self._texts: dict[str, str] = {}  # by file name, as in a traceback
        self._compiled: dict[tuple[str, str], CodeType] = {}
        self._stand_ins: dict[tuple[str, int, str], object] = {}
        self._real_import = builtins.__import__
        self._own = set(_modules_in(job)) - _LOADED_AT_START - set(sys.builtin_module_names)
        # A listed package or a teacher's module goes before the main file.
        is_taken = job.module in sys.modules and job.module not in sys.stdlib_module_names
        is_taken |= [name for name, _ in job.files].count(self._inside(self.path)) > 1
        self._alias = "" if is_taken or job.module in _LOADED_AT_START else job.module
        self._of_main = self._attributes(self.path)
        if job.files:
            scratch.fill(top, job.files)
            os.makedirs(self.working_folder, exist_ok=True)
            os.chdir(self.working_folder)

    def open_for_imports(self) -> None:
        sys.path[:0] = dict.fromkeys((self._folder, self.working_folder))
        sys.path_hooks.insert(0, self._finder_for)
        vars(builtins)["__import__"] = self._import
        if not (self._own | {self._alias}).isdisjoint(sys.stdlib_module_names):
            self.sharing.rule_out()

    def compile_with(
        self, compile: Callable[[str, str, int | None], CodeType], parse: Callable[[str, str], Any]
    ) -> None:
        """A notebook is only parsed in this way, since its cells are compiled one by one."""
        self.compile, self.parse = compile, parse
        self._compiled.clear()

    def compiled(self, file: str, text: str) -> CodeType:
        if (file, text) not in self._compiled:
            self._compiled[file, text] = self.compile(text, file, None)
            self.note(file, text, self._compiled[file, text])
        self._texts[file] = text
        return self._compiled[file, text]

    def note(self, file: str, text: str, code: CodeType) -> None:
        self.sharing.note_code(code, text)
        self._texts[file] = text

    def start_afresh(self, name: str, *, is_imported: bool) -> dict[str, Any]:
        """The namespace of a new, empty module for the main file. The others are imported anew."""
        if self._own:
            for each in [each for each in sys.modules if each.partition(".")[0] in self._own]:
                del sys.modules[each]
        # An unguarded doctest.testmod() looks at `__main__`, and dataclasses at their own module.
        sys.modules["__main__"] = ModuleType("__main__")
        sys.modules.pop("submission", None)
        sys.modules.pop(self._alias, None)
        module = sys.modules[name] = ModuleType(name)
        vars(module).update(self._of_main)
        if self._alias and is_imported:
            sys.modules[self._alias] = module
        return vars(module)

    def load(self, file: str, loaded: dict[str, dict[str, Any]]) -> None:
        """Import another file. What it has defined is in `loaded`, even if it then stops."""
        path = os.path.normpath(os.path.join(self._folder, file))
        name = os.path.splitext(os.path.basename(path))[0]
        for module in list(sys.modules.values()):
            if type(module) is ModuleType and vars(module).get("__file__") == path:
                loaded[file] = vars(module)
                return
        loaded[file] = vars(module := ModuleType(name))
        loaded[file].update(self._attributes(path))
        if name in self._own or name not in sys.stdlib_module_names:
            self._own.add(name)
            sys.modules[name] = module
        if package := (module.__package__ or "").strip("."):
            self._own.add(package.partition(".")[0])
            sys.modules[f"{package}.{name}"] = module
        if os.path.dirname(path) not in sys.path:
            sys.path.append(os.path.dirname(path))  # it may import what is beside it
            self.sharing.rule_out()
        exec(self.code_at(path), loaded[file])

    def namespaces(self) -> list[dict[str, Any]]:
        """Of each of the project's modules that is loaded."""
        modules = [vars(each) for each in list(sys.modules.values()) if type(each) is ModuleType]
        return [each for each in modules if isinstance(each.get("__loader__"), _Loader)]

    def code_at(self, path: str) -> CodeType:
        if code := self.ready_made.get(os.path.abspath(path)):
            return code
        name = self._name_of(path)
        return self.compiled(name, self.edited.get(name) or self.text_at(path, afresh=True))

    def text_at(self, path: str, *, afresh: bool = False) -> str:
        if not afresh and (name := self._name_of(path)) in self._texts:
            return self._texts[name]
        with open(path, "rb") as file:
            return file.read().decode("utf-8-sig", "replace")

    def holds(self, path: str) -> bool:
        return (os.path.abspath(path) + os.sep).startswith(self._top + os.sep)

    def _attributes(self, path: str) -> dict[str, Any]:
        """Those that Python gives a module before it runs."""
        given = {"__file__": path, "__loader__": _Loader("", path, self), "__builtins__": builtins}
        if (folder := os.path.dirname(path)) != self.working_folder:
            # As with `python -m`, so that relative imports work.
            given["__package__"] = os.path.relpath(folder, self.working_folder).replace(os.sep, ".")
        return given

    def _name_of(self, path: str) -> str:
        if os.path.abspath(path) == self.path:
            return self.file
        return os.path.relpath(path, self._folder).replace(os.sep, "/")

    def _inside(self, path: str) -> str:
        return path[len(self._top) + 1 :].replace(os.sep, "/")

    def _finder_for(self, folder: str) -> FileFinder:
        if not (self.holds(folder) and os.path.isdir(folder)):
            raise ImportError("this is for Python's own finders")
        loader: Any = lambda name, path: _Loader(name, path, self)  # noqa: E731
        return FileFinder(folder, (loader, [".py"]))

    def _import(
        self, name: str, globals: Any = None, locals: Any = None, fromlist: Any = (), level: int = 0
    ) -> Any:
        caller, top = sys._getframe(1), name.partition(".")[0]
        if caller.f_code.co_filename not in self.sharing.files or level or top in self._own:
            return self._real_import(name, globals, locals, fromlist, level)
        if self.provided and (provided := self._provided(name, fromlist, caller)):
            return provided
        place = caller.f_code.co_filename, caller.f_lineno, name
        if place in self._stand_ins:  # it is in a function, and looking again is slow
            return self._stand_ins[place]
        try:
            return self._real_import(name, globals, locals, fromlist, level)
        except Exception as error:
            if not (is_unavailable(name, error) and self._may_wait(caller)):
                raise
            self.absent[name if top in sys.modules else top] = None
            return self._stand_ins.setdefault(place, stand_in(name, fromlist, error))
        finally:
            if name not in (self._alias, "submission"):
                self.sharing.note_import(name)

    def _provided(self, name: str, members: Any, caller: FrameType) -> object:
        """Not where the spec lists the real one, or where code tries whether it is on Colab."""
        top, wanted = name.partition(".")[0], f"{name}.{members[0]}" if members else name
        known = [each for each in self.provided if f"{wanted}.".startswith(f"{each}.")]
        is_listed = top in sys.modules and top not in ("google", "grader")
        if not known or is_listed or (top == "google" and not self._may_wait(caller)):
            return None
        around = [each for each in known if f"{name}.".startswith(f"{each}.")]
        return self.provided[max(around, key=len) if members and around else min(known, key=len)]

    def _may_wait(self, caller: FrameType) -> bool:
        """Whether this import is the project's, and nothing there is ready for it to fail."""
        text = self._texts.get(caller.f_code.co_filename)
        if text is None or not is_import(text, caller.f_lineno):
            return False
        under_way = set()  # a recursion has the same line many times
        frame: FrameType | None = caller
        while frame:
            if text := self._texts.get(frame.f_code.co_filename):
                under_way.add((text, frame.f_lineno))
            frame = frame.f_back
        return not any(expects_import_error(text, line) for text, line in under_way)


class _Loader(SourceFileLoader):
    """Gives code whose file name is the one that the student knows, and its text to `inspect`."""

    def __init__(self, name: str, path: str, project: Project) -> None:
        super().__init__(name, path)
        self._project = project

    def get_code(self, fullname: str) -> CodeType:
        return self._project.code_at(self.path)

    def get_source(self, fullname: str) -> str:
        return self._project.text_at(self.path)


def _modules_in(job: Job) -> Iterator[str]:
    """The names that an import finds at the top of the project's own path."""
    for folder in {job.folder, job.working_folder} if job.files else ():
        start = f"{folder}/" if folder else ""
        for path, _ in job.files:
            first, _, rest = path.removeprefix(start).partition("/")
            # A folder without __init__.py comes after everything else on the path.
            is_hidden = rest not in ("", "__init__.py") and first in sys.stdlib_module_names
            if path.startswith(start) and path.endswith(".py") and not is_hidden:
                yield first.removesuffix(".py")
