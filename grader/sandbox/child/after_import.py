"""Adapt a standard module without loading it: most submissions never do."""

import sys
from collections.abc import Callable
from importlib.machinery import ModuleSpec, PathFinder
from typing import Any

from grader.values.original_builtins import ORIGINAL_BUILTINS

__builtins__ = ORIGINAL_BUILTINS


class AfterImport:
    """A finder on `sys.meta_path`, only to learn when a module is loaded."""

    def __init__(self) -> None:
        self._adapters: dict[str, Callable[[Any], None]] = {}
        sys.meta_path.insert(0, self)

    def adapt(self, name: str, adapter: Callable[[Any], None]) -> None:
        self._adapters[name] = adapter
        if name in sys.modules:
            adapter(sys.modules[name])

    def find_spec(self, name: str, path: Any = None, target: object = None) -> ModuleSpec | None:
        spec: Any = PathFinder.find_spec(name, path) if name in self._adapters else None
        if spec and spec.loader:
            execute = spec.loader.exec_module

            def execute_and_adapt(module: Any) -> None:
                execute(module)
                self._adapters[name](module)

            spec.loader.exec_module = execute_and_adapt
        return spec or None
