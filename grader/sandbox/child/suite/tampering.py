"""Notice that a part of pytest, unittest or Python that verdicts rest on has been replaced."""

import builtins
import math
import sys
import unittest
from collections.abc import Collection, Iterable, Iterator, Mapping
from functools import cache
from operator import attrgetter, is_
from types import FunctionType, MappingProxyType
from typing import Any, NamedTuple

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
        "builtins": "AssertionError abs all any isinstance len round sorted sum type",
        "math": "isclose",
    }
)
_CODE = attrgetter("__code__")


class _Watched(NamedTuple):
    owner: Any
    now: Mapping[str, object]  # its live namespace
    then: dict[str, object]
    functions: list[FunctionType]
    codes: list[object]


class Framework:
    def __init__(self) -> None:
        """It is taken to be sound now."""
        self._watched: dict[int, _Watched] = {}  # by the `id` of the owner
        modules = [sys.modules[name] for name in _MODULES if name in sys.modules]
        members = ((each.__name__, value) for each in modules for value in vars(each).values())
        classes = (n for name, n in members if isinstance(n, type) and n.__module__ == name)
        self.watch((pytest, unittest, builtins, math, *modules, *classes))

    def watch(self, owners: Iterable[object]) -> None:
        """As they are now, also if they were watched before."""
        for owner in owners:
            now = vars(owner)
            functions = [each for each in now.values() if type(each) is FunctionType]
            codes = list(map(_CODE, functions))
            self._watched[id(owner)] = _Watched(owner, now, dict(now), functions, codes)

    def replaced(self, teachers_files: Collection[str]) -> str:
        """The name of something that the teacher's own code did not put there."""
        for each in self._watched.values():
            if each.now != each.then and (name := next(_changes(each, teachers_files), "")):
                return name
            if not all(map(is_, map(_CODE, each.functions), each.codes)):
                pairs = zip(each.functions, each.codes, strict=True)
                return next(n.__qualname__ for n, code in pairs if n.__code__ is not code)
        return ""


@cache
def framework() -> Framework:
    """Made before any job, as that takes as long as four tests."""
    return Framework()


def _changes(watched: _Watched, teachers_files: Collection[str]) -> Iterator[str]:
    owner, then = watched.owner, watched.then
    called = getattr(owner, "__name__", type(owner).__name__)
    bases = owner.__mro__[1:] if isinstance(owner, type) else (type(owner),)
    for name, new in list(watched.now.items()):
        if new is not then.get(name) and name in _ONLY.get(called, name).split():
            old = then.get(name) or next((vars(n)[name] for n in bases if name in vars(n)), None)
            file = getattr(getattr(new, "__code__", None), "co_filename", None)
            if (callable(old) or isinstance(old, property)) and file not in teachers_files:
                yield f"{called}.{name}"
