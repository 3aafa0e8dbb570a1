"""Where the steps of a case look up and keep their names."""

import builtins
from collections.abc import Mapping
from types import CodeType
from typing import Any

from grader.values.original_builtins import ORIGINAL_BUILTINS

__builtins__ = ORIGINAL_BUILTINS
_BUILTIN_NAMES = frozenset(vars(builtins))


class StepNames(dict[str, Any]):
    """Sees the submission's names as they are now, but never changes them.

    A step's variable can then neither replace a student's helper of the same name, nor feed a
    function that reads a global in place of its parameter.
    """

    __slots__ = ("_functions", "_namespace", "_renames")

    def __init__(self, namespace: dict[str, Any], functions: tuple[tuple[str, ...], ...]) -> None:
        self["__name__"], self["__builtins__"] = "__main__", builtins
        self._namespace = namespace
        self._functions = functions
        self._renames = {
            spelling: defined
            for spellings in functions
            if len(spellings) > 1
            and (defined := next((name for name in spellings if name in namespace), None))
            for spelling in spellings
            if spelling != defined
        }

    def __missing__(self, name: str) -> Any:
        if name not in _BUILTIN_NAMES:
            return self._namespace[name]
        if not any(name in spellings for spellings in self._functions):
            # A leftover `sum = 0` in the submission must not break a step that calls sum().
            if callable(self._namespace.get(name)):
                return self._namespace[name]
            raise KeyError(name)
        if name not in self._namespace:
            # The student was asked to write this name, so don't fall back on the built-in.
            raise NameError(f"name {name!r} is not defined", name=name)
        return self._namespace[name]

    def respell(self, code: CodeType) -> CodeType:
        """Have a step use the spelling that the student chose for each function."""
        return _renamed(code, self._renames) if self._renames else code


def _renamed(code: CodeType, names: Mapping[str, str]) -> CodeType:
    return code.replace(
        co_names=tuple(names.get(name, name) for name in code.co_names),
        co_consts=tuple(
            _renamed(each, names) if isinstance(each, CodeType) else each for each in code.co_consts
        ),
    )
