"""How a test file gets the submission's names. One that is not there fails only its own tests."""

import runpy
import sys
from collections.abc import Callable, Sequence
from functools import partial
from importlib.machinery import SourceFileLoader
from importlib.util import find_spec, module_from_spec
from types import ModuleType
from typing import Any, NoReturn

from grader.sandbox.child.project import Project
from grader.sandbox.child.spellings import alias_methods, chosen
from grader.sandbox.child.streams import Streams
from grader.values.original_builtins import ORIGINAL_BUILTINS

__builtins__ = ORIGINAL_BUILTINS

_OPERATIONS = "call getitem neg add radd sub rsub mul rmul truediv rtruediv floordiv mod pow"
# In a test file, pytest and unittest give these a meaning.
_OF_FRAMEWORK = ("pytest", "setup_", "teardown_", "setUp", "tearDown")


class Importer:
    def __init__(
        self,
        project: Project,
        streams: Streams,
        functions: Sequence[Sequence[str]],
        *,
        is_listing: bool,
    ) -> None:
        """`functions` has the spellings of each."""
        self.stop: BaseException | None = None  # the first, of a file that was being imported
        self.missed: list[NameError] = []  # by the test that is under way
        self.is_collecting = True
        self.is_listing = is_listing
        self._streams = streams
        self._functions = functions
        self._done: list[Callable[[], None]] = []
        self._with_aliases: list[ModuleType] = []
        _load_by_path_from(project)
        self._notice_stops(project)

    def take(self, namespace: dict[str, Any], module: str, names: dict[str, str]) -> None:
        """In place of a test file's import. `names` are by their alias; '' is the module."""
        self._done.append(partial(self._bind, namespace, module, names))
        self._done[-1]()

    def take_all(self, namespace: dict[str, Any], module: str, needed: Sequence[str]) -> None:
        """In place of `from module import *`, which must not bring its own tests or fixtures."""
        defined = vars(self._module(module))
        offered = defined.get("__all__", [name for name in defined if not name.startswith("_")])
        kept = (name for name in offered if not _is_of_tests(name, namespace, defined.get(name)))
        names = (*kept, *(name for name in needed if name not in namespace))
        self.take(namespace, module, {name: name for name in names})

    def take_again(self) -> None:
        """After the submission's modules have been forgotten."""
        self.stop, self._with_aliases = None, []
        for bind in self._done:
            bind()

    def member(self, module: object, name: str) -> object:
        return getattr(module, name) if hasattr(module, name) else Missing(name, self)

    def needed(self, value: object) -> object:
        if type(value) is Missing:
            self.miss(value.__name__)
        return value

    def miss(self, name: str) -> NoReturn:
        """It is noted, so that a test that expects any exception does not pass on this one."""
        self.missed.append(error := NameError(f"name {name!r} is not defined", name=name))
        raise error

    def _notice_stops(self, project: Project) -> None:
        """A test file that catches the error would leave the student without it."""
        execute = SourceFileLoader.exec_module

        def exec_module(loader: SourceFileLoader, module: ModuleType) -> None:
            try:
                execute(loader, module)
            except BaseException as error:
                is_students = project.holds(loader.path) and loader.path not in project.ready_made
                self.stop = self.stop or (error if is_students and self.is_collecting else None)
                raise

        SourceFileLoader.exec_module = exec_module  # type: ignore[method-assign, assignment]

    def _bind(self, namespace: dict[str, Any], name: str, names: dict[str, str]) -> None:
        module = self._module(name)
        for alias, member in names.items():
            namespace[alias] = self.member(module, member) if member else module

    def _module(self, name: str) -> ModuleType:
        """A notebook is there already, and so is a file that another has imported."""
        module = sys.modules[name] if name in sys.modules else self._imported(name)
        if not any(module is each for each in self._with_aliases):
            self._with_aliases.append(module)
            for spellings in self._functions:
                if defined := chosen(spellings, lambda name: vars(module)):
                    vars(module).update(dict.fromkeys(spellings, vars(module)[defined]))
            alias_methods(vars(module), self._functions)
        return module

    def _imported(self, name: str) -> ModuleType:
        """With what it has defined, even if it then stops."""
        parent, _, own = name.rpartition(".")
        package = self._module(parent) if parent else None
        spec = find_spec(name) if not package or hasattr(package, "__path__") else None
        module = sys.modules[name] = module_from_spec(spec) if spec else ModuleType(name)
        if package:
            setattr(package, own, module)
        try:
            if spec and spec.loader:
                with self._streams.passing_on(True):
                    spec.loader.exec_module(module)
        except BaseException as error:
            self.stop = self.stop or error
        return module


class Missing:
    """While tests are collected, all that is made from it is missing too. A test fails on it."""

    def __init__(self, name: str, importer: Importer) -> None:
        vars(self).update(__name__=name, _importer=importer)

    def _used(self, *arguments: object, **options: object) -> "Missing":
        if not self._importer.is_collecting:
            self._importer.miss(self.__name__)
        return self

    def __getattr__(self, name: str) -> Any:
        if name.startswith(("_", "pytest")):
            raise AttributeError(name)
        return self._used()

    def __eq__(self, other: object) -> bool:
        return self._used() is other

    def __hash__(self) -> int:
        return hash(self.__name__)

    def __index__(self) -> int:
        """So a list of parameters that is made from it is empty. The teacher's must not be."""
        if self._importer.is_listing or not self._importer.is_collecting:
            self._importer.miss(self.__name__)
        return 0

    def __iter__(self) -> Any:
        return iter(range(self))

    def __mro_entries__(self, bases: object) -> tuple[type]:
        return (type(self.__name__, (), {"__new__": self._used}),)


for _operation in _OPERATIONS.split():
    setattr(Missing, f"__{_operation}__", Missing._used)


def _is_of_tests(name: str, namespace: dict[str, Any], value: object) -> bool:
    there = namespace.get(name)
    home = getattr(there, "__name__" if type(there) is ModuleType else "__module__", None)
    homes = (str(home), type(value).__module__)
    return name.startswith(_OF_FRAMEWORK) or any("pytest" in n or "unittest" in n for n in homes)


def _load_by_path_from(project: Project) -> None:
    """`runpy.run_path` and `spec_from_file_location` then give the code that an import would."""
    real_get_code = SourceFileLoader.get_code

    def get_code(loader: SourceFileLoader, name: str) -> Any:
        is_ours = project.holds(loader.path)
        return project.code_at(loader.path) if is_ours else real_get_code(loader, name)

    def compiled(source: bytes, path: str, mode: str, **options: Any) -> Any:
        is_ours = project.holds(path)
        return project.code_at(path) if is_ours else compile(source, path, mode, **options)

    SourceFileLoader.get_code = get_code  # type: ignore[method-assign, assignment]
    vars(runpy)["compile"] = compiled
