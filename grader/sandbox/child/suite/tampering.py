"""Notice that a part of pytest, unittest or Python that verdicts rest on has been replaced."""

import builtins
import math
import sys
import unittest
from collections.abc import Collection, Iterable
from operator import attrgetter, is_
from types import FunctionType, ModuleType
from typing import Any

import pytest

from grader.values.original_builtins import ORIGINAL_BUILTINS

__builtins__ = ORIGINAL_BUILTINS

_MODULES = (
    *("unittest.case", "_pytest.approx", "_pytest.outcomes", "_pytest.python", "_pytest.raises"),
    *("_pytest.python_api", "_pytest.reports", "_pytest.runner", "_pytest.unittest"),
)
_BUILTINS = "AssertionError abs all any isinstance len round sorted sum type"
_CODE = attrgetter("__code__")


class Framework:
    def __init__(self, teachers_files: Collection[str], also: Iterable[type]) -> None:
        """It is taken to be sound now."""
        self._teachers_files = teachers_files
        self._owners: list[Any] = []
        self._names: list[str] = []
        self._values: list[object] = []
        self._functions: list[FunctionType] = []
        self._codes: list[object] = []
        modules = [sys.modules[name] for name in _MODULES if name in sys.modules]
        classes = (n for each in modules for n in vars(each).values() if _is_class_of(n, each))
        for owner in (pytest, unittest, *modules, *classes, *also):
            self._watch(owner, vars(owner))
        self._watch(builtins, _BUILTINS.split())
        self._watch(math, ["isclose"])

    def watch_tests(self, classes: Iterable[type]) -> None:
        """Their own tests, and the assertions that they inherit."""
        for cls in classes:
            self._watch(cls, (n for n in dir(cls) if n.startswith(("test", "assert", "run"))))

    def replaced(self) -> str:
        """The name of something that the teacher's own code did not put there."""
        now = list(map(getattr, self._owners, self._names, [None] * len(self._names)))
        if all(map(is_, now, self._values)) and all(
            map(is_, map(_CODE, self._functions), self._codes)
        ):
            return ""
        for owner, name, old, new in zip(self._owners, self._names, self._values, now, strict=True):
            file = getattr(getattr(new, "__code__", None), "co_filename", None)
            if new is not old and file not in self._teachers_files:
                return f"{owner.__name__}.{name}"
        pairs = zip(self._functions, self._codes, strict=True)
        return next((each.__qualname__ for each, code in pairs if each.__code__ is not code), "")

    def _watch(self, owner: Any, names: Iterable[str]) -> None:
        for name in list(names):
            value = getattr(owner, name, None)
            if callable(value) and getattr(owner, name) is value:  # a bound method is new each time
                self._owners.append(owner)
                self._names.append(name)
                self._values.append(value)
                if type(value) is FunctionType:
                    self._functions.append(value)
                    self._codes.append(value.__code__)


def _is_class_of(value: object, module: ModuleType) -> bool:
    return isinstance(value, type) and value.__module__ == module.__name__
