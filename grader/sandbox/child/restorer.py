"""Undo what a case did to the process, so that the next case can't tell that it ran."""

import _signal  # type: ignore[import-not-found]
import builtins
import gc
import os
import sys
from _thread import _count as running_threads
from collections.abc import Collection
from types import ModuleType
from typing import Any

from grader.sandbox.child import scratch
from grader.values.original_builtins import ORIGINAL_BUILTINS

__builtins__ = ORIGINAL_BUILTINS


class Restorer:
    def __init__(self, folder: str, student_files: Collection[str]) -> None:
        self._folder = folder
        self._seed = int(os.environ["PYTHONHASHSEED"])
        self._student_files = student_files
        self._namespaces: dict[str, tuple[dict[str, Any], dict[str, Any]]] = {}
        self._real_import, self._real_open = builtins.__import__, builtins.open
        vars(builtins).update(__import__=self._import, open=self._open)
        self._watch(builtins)
        self._imported: set[str] = set()
        # Until it imports or opens something, code can change only the built-ins. Watching
        # the rest as well would take longer than most cases do.
        self.watches_everything = False

    def watch_everything(self) -> None:
        """From now on, restore the modules, settings and files too."""
        if self.watches_everything:
            return
        self.watches_everything = True
        self._watch(sys)
        self._watch(os)
        lists: list[list[Any]] = [sys.path, sys.meta_path]
        self._lists = [(each, each[:]) for each in lists]
        self._modules = dict(sys.modules)
        self._recursion_limit = sys.getrecursionlimit()
        self._settings = {name: self._setting(name) for name in ("os", "sys", "signal", "gc")}

    def seed(self) -> None:
        for name in ("random", "numpy.random") if self._imported else ():
            if name in self._imported and name in sys.modules:
                sys.modules[name].seed(self._seed)

    def restore(self) -> bool:
        """False if something is left that only a new process is free of."""
        for namespace, original in self._namespaces.values():
            namespace.update(original)
            if len(namespace) != len(original):
                for name in namespace.keys() - original.keys():
                    if not isinstance(namespace[name], ModuleType):  # a submodule loaded since
                        del namespace[name]
        return not self.watches_everything or self._restore_process()

    def _restore_process(self) -> bool:
        scratch.clear(self._folder)
        for items, original_items in self._lists:
            items[:] = original_items
        sys.setrecursionlimit(self._recursion_limit)
        if "sys" in self._imported:
            self._restore_modules()
        if "decimal" in self._imported:
            sys.modules["decimal"].setcontext(sys.modules["decimal"].Context())
        return not (running_threads() or sys.gettrace()) and all(
            self._setting(name) == original
            for name, original in self._settings.items()
            if name in self._imported
        )

    def _open(self, *arguments: Any, **options: Any) -> Any:
        self.watch_everything()
        return self._real_open(*arguments, **options)

    def _import(
        self, name: str, globals: Any = None, locals: Any = None, fromlist: Any = (), level: int = 0
    ) -> ModuleType:
        """Note each module as it is just before the submission gets hold of it."""
        self.watch_everything()
        module = self._real_import(name, globals, locals, fromlist, level)
        is_new = name not in self._imported or fromlist
        if is_new and sys._getframe(1).f_code.co_filename in self._student_files:
            self._note(name, module, fromlist or ())
        return module

    def _note(self, name: str, module: ModuleType, fromlist: Any) -> None:
        members = [getattr(module, each, None) for each in fromlist]
        for each in (module, sys.modules.get(name), *members):
            if (
                isinstance(each, ModuleType)
                and vars(each).get("__file__") not in self._student_files
            ):
                self._watch(each)
        if name not in self._imported:
            self._imported |= {name, name.partition(".")[0]}
            if name in ("logging", "warnings"):
                self._settings[name] = self._setting(name)
            if name == "numpy":
                self._real_import("numpy.random")
                self._imported.add("numpy.random")
            if name.endswith(("random", "numpy")):
                self.seed()

    def _watch(self, module: ModuleType) -> None:
        if module.__name__ not in self._namespaces:
            self._namespaces[module.__name__] = (vars(module), dict(vars(module)))

    def _restore_modules(self) -> None:
        sys.modules.update(self._modules)
        for name in sys.modules.keys() - self._modules.keys():
            if "." not in name and getattr(sys.modules[name], "__spec__", None) is None:
                del sys.modules[name]  # put there by hand, not by an import

    @staticmethod
    def _setting(module: str) -> object:
        """The state outside its own namespace that a module gives access to."""
        if module == "os":
            os.umask(mask := os.umask(0o077))
            return os.getcwd(), dict(os.environ), mask
        if module == "sys":
            digits = getattr(sys, "get_int_max_str_digits", int)()
            return sys.getprofile(), sys.getswitchinterval(), digits
        if module == "logging" and (root := getattr(sys.modules.get(module), "root", None)):
            return root.level, root.handlers[:], len(root.manager.loggerDict), root.manager.disable
        if module == "warnings":
            return list(getattr(sys.modules.get(module), "filters", ()))
        if module == "gc":
            return gc.isenabled(), gc.get_threshold(), len(gc.callbacks)
        timers = range(3) if hasattr(_signal, "getitimer") else ()
        handlers = [_signal.getsignal(number) for number in range(1, _signal.NSIG)]
        return handlers, [_signal.getitimer(timer) for timer in timers]
