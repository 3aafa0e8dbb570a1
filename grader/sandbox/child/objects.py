"""The `objects` probe: which names and items refer to which list, dictionary or other object."""

import sys
from collections.abc import Iterable, Mapping, Sequence
from itertools import islice
from types import FrameType
from typing import Any

from grader.sandbox.child.snapshot import data_in, is_data, package_of, snapshot
from grader.sandbox.protocol import MAX_ITEMS, MAX_OBJECTS, MAX_VARIABLES, OF_FILE, OF_TEST
from grader.values.kinds.opaque import class_name
from grader.values.original_builtins import ORIGINAL_BUILTINS

__builtins__ = ORIGINAL_BUILTINS

_ITEM_WIDTH = 30
_LIBRARIES = frozenset({*sys.stdlib_module_names, "_pytest", "grader"} - {"__main__"})
_Items = Iterable[tuple[str, object]]


class Objects:
    def __init__(self) -> None:
        # Holding on to an object keeps its id its own, so its number lasts for the whole run.
        self._numbers: dict[int, tuple[int, object]] = {}
        self._due: dict[int, object] = {}

    def described(
        self, calls: Sequence[tuple[int, FrameType]], first: FrameType, given: _Items
    ) -> list[object]:
        """The scopes and the objects, for these calls. `first` is the outermost one, and `given`
        is what the innermost returns or yields, under that word.
        """
        self._due = {}
        scopes = [(OF_TEST, _of_test(first.f_back)), (OF_FILE, calls[-1][1].f_globals)]
        scopes += ((n, f.f_locals) for n, f in calls if f.f_code.co_name != "<module>")
        # The innermost call is the first to get room for its objects.
        named = [(n, self._cells(data_in(each), MAX_VARIABLES)) for n, each in scopes[::-1]]
        named[0][1].extend(self._cells(given, 1))
        objects: list[object] = []
        while len(objects) < len(self._due):
            number, value = next(islice(self._due.items(), len(objects), None))
            size, items = _contents(value) or (0, ())
            objects.append((number, class_name(type(value)), self._cells(items, MAX_ITEMS), size))
        return [named[::-1], objects]

    def _cells(self, items: _Items, most: int) -> list[tuple[str, int | str]]:
        return [(label, self._cell(value)) for label, value in islice(items, most)]

    def _cell(self, value: object) -> int | str:
        """The number of an object that is drawn by itself, or else a text."""
        if _contents(value) is not None:
            number, _ = self._numbers.setdefault(id(value), (len(self._numbers) + 1, value))
            if number in self._due or len(self._due) < MAX_OBJECTS:
                self._due[number] = value
                return number
        return snapshot(value, _ITEM_WIDTH)


def _of_test(frame: FrameType | None) -> Mapping[str, Any]:
    if not frame or not (frame.f_code.co_filename == "<test>" or "test" in frame.f_code.co_name):
        return {}
    return {name: value for name, value in frame.f_locals.items() if name not in ("self", "_")}


def _contents(value: Any) -> tuple[int, _Items] | None:
    """None for what can't change, where it does not matter whether two names share it."""
    cls = type(value)
    if issubclass(cls, dict):
        return dict.__len__(value), ((snapshot(k, _ITEM_WIDTH), v) for k, v in dict.items(value))
    if issubclass(cls, set):
        return set.__len__(value), (("", each) for each in set.__iter__(value))
    for base in (list, tuple):
        if issubclass(cls, base):
            first = islice(base.__iter__(value), MAX_ITEMS)
            if base is tuple and not any(type(n) is not tuple and _contents(n) for n in first):
                return None
            return base.__len__(value), ((str(i), n) for i, n in enumerate(base.__iter__(value)))
    if not (is_data(value) and cls.__dictoffset__) or package_of(cls) in _LIBRARIES:
        return None
    fields = object.__getattribute__(value, "__dict__")
    return len(fields), ((key, each) for key, each in fields.items() if type(key) is str)
