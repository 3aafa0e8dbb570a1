"""Notice that a part of pytest, unittest or Python that verdicts rest on has been replaced."""

import builtins
import math
import sys
import unittest
from collections.abc import Collection, Iterable, Iterator
from operator import attrgetter, eq, is_
from types import FunctionType, MappingProxyType
from typing import Any

import pytest

from grader.values.original_builtins import ORIGINAL_BUILTINS

__builtins__ = ORIGINAL_BUILTINS

_MODULES = (
    *("unittest.case", "_pytest.approx", "_pytest.outcomes", "_pytest.python", "_pytest.raises"),
    *("_pytest.python_api", "_pytest.reports", "_pytest.runner", "_pytest.unittest"),
)
# Tests replace the rest of these themselves, such as `input`.
_ONLY = MappingProxyType(
    {
        "builtins": "AssertionError abs all any isinstance len round sorted sum type __suite__",
        "math": "isclose",
    }
)
_CODE = attrgetter("__code__")


class Framework:
    def __init__(self, teachers_files: Collection[str], also: Iterable[object]) -> None:
        """It is taken to be sound now."""
        self._teachers_files = teachers_files
        self._owners: list[Any] = []
        self._now: list[Any] = []  # the namespace of each
        self._then: list[dict[str, object]] = []
        self._functions: list[FunctionType] = []
        self._codes: list[object] = []
        modules = [sys.modules[name] for name in _MODULES if name in sys.modules]
        members = ((each.__name__, value) for each in modules for value in vars(each).values())
        classes = (n for name, n in members if isinstance(n, type) and n.__module__ == name)
        self.watch((pytest, unittest, builtins, math, *modules, *classes, *also))

    def watch(self, owners: Iterable[object]) -> None:
        for owner in owners:
            self._owners.append(owner)
            self._now.append(vars(owner))
            self._then.append(dict(vars(owner)))
            functions = [each for each in vars(owner).values() if type(each) is FunctionType]
            self._functions += functions
            self._codes += map(_CODE, functions)

    def replaced(self) -> str:
        """The name of something that the teacher's own code did not put there."""
        for index, is_same in enumerate(map(eq, self._now, self._then)):
            if not is_same and (name := next(self._changes(index), "")):
                return name
        if all(map(is_, map(_CODE, self._functions), self._codes)):
            return ""
        pairs = zip(self._functions, self._codes, strict=True)
        return next(each.__qualname__ for each, code in pairs if each.__code__ is not code)

    def _changes(self, index: int) -> Iterator[str]:
        owner, then = self._owners[index], self._then[index]
        called = getattr(owner, "__name__", type(owner).__name__)
        bases = owner.__mro__[1:] if isinstance(owner, type) else (type(owner),)
        for name, new in list(self._now[index].items()):
            if new is then.get(name) or name not in _ONLY.get(called, name).split():
                continue
            old = then.get(name) or next((vars(n)[name] for n in bases if name in vars(n)), None)
            file = getattr(getattr(new, "__code__", None), "co_filename", None)
            is_code = callable(old) or isinstance(old, property) or name == "__suite__"
            if is_code and file not in self._teachers_files:
                yield f"{called}.{name}"
