"""Find an object that is equal to what a test expects only because it is equal to anything."""

import os
import sys
from collections.abc import Callable, Collection, Iterable, Iterator
from itertools import chain, islice, repeat
from types import NoneType, WrapperDescriptorType
from typing import Any

from grader.values.kinds.opaque import class_name
from grader.values.original_builtins import ORIGINAL_BUILTINS

__builtins__ = ORIGINAL_BUILTINS

PLAIN = frozenset({int, float, str, bool, NoneType, bytes, complex})
# Parts of a value to look at. The time is the student's, so many only if there is cause.
_FEW, _MANY = 20, 1000


class Impostors:
    def __init__(
        self,
        teachers_files: Collection[str],
        is_in_project: Callable[[str], bool],
        mistrusted: Collection[str],
    ) -> None:
        self._teachers_files = teachers_files
        self._is_in_project = is_in_project
        self._mistrusted = mistrusted
        self._most = _MANY if mistrusted else _FEW

    def between(self, one: Any, other: Any) -> str:
        """The name of its class, if there is one in either of two values that are equal."""
        pairs = [(one, other)]
        for one, other in pairs:
            if one is other or (type(one) in PLAIN and type(other) in PLAIN):
                continue
            for suspect, rival in (one, other), (other, one):
                if self._has_own_equality(type(suspect)) and _equals_anything(suspect, rival):
                    return class_name(type(suspect))
            pairs += islice(self._parts(one, other), max(self._most - len(pairs), 0))
        return ""

    def among(self, item: Any, items: Any) -> str:
        """The same for an item that is in a collection."""
        is_plain = type(item) in PLAIN and type(items) in (list, tuple) and _are_plain(items)
        if is_plain or not isinstance(items, list | tuple):
            return ""
        return self.between(item, items[items.index(item)] if item in items else item)

    def in_any_order(self, one: Any, other: Any) -> str:
        items = one if isinstance(one, list | tuple) else ()
        is_plain = not isinstance(other, list | tuple) or _are_plain(other)
        suspects = (n for n in items if type(n) not in PLAIN or not is_plain)
        return next(filter(None, (self.among(each, other) for each in islice(suspects, _FEW))), "")

    def _parts(self, one: Any, other: Any) -> Iterable[tuple[Any, Any]]:
        if isinstance(one, dict) and isinstance(other, dict):
            one, other = list(dict.values(one)), [dict.get(other, key) for key in dict.keys(one)]
        elif is_approximate(one) or is_approximate(other):
            return [(exactly(one), exactly(other))]
        elif type(one).__name__ == type(other).__name__ == "deque":
            one, other = list(one), list(other)
        if isinstance(one, list | tuple) and isinstance(other, list | tuple):
            return () if _are_plain(chain(one, other)) else zip(one, other)  # noqa: B905
        if type(one) is type(other) and hasattr(type(one), "__dataclass_fields__"):
            names = type(one).__dataclass_fields__
            return zip(*(map(getattr, repeat(n), names, repeat(None)) for n in (one, other)))  # noqa: B905
        return ()

    def _has_own_equality(self, cls: type) -> bool:
        """False for Python's own, the teacher's, and a library's such as `mock.ANY`."""
        owner = next(each for each in cls.__mro__ if "__eq__" in vars(each))
        equality = vars(owner)["__eq__"]
        if type(equality) is WrapperDescriptorType:
            return False
        if any(name in class_name(cls) for name in self._mistrusted):
            return True
        code = getattr(equality, "__code__", None)
        home = vars(sys.modules.get(owner.__module__, object)).get("__file__", "")
        file = code.co_filename if code else home
        return file not in self._teachers_files and not self._is_of_library(file)

    def _is_of_library(self, file: str) -> bool:
        """The submission's code goes by the name that the student knows, which is no full path."""
        is_whole = os.path.isabs(file) and not self._is_in_project(file)
        return is_whole or file.startswith("<frozen")


def _are_plain(values: Iterable[object]) -> bool:
    return PLAIN.issuperset(map(type, values))


def is_approximate(value: object) -> bool:
    return class_name(type(value)).startswith("Approx") and "pytest" in type(value).__module__


def exactly(value: Any) -> Any:
    return value.expected if is_approximate(value) else value


def _equals_anything(suspect: Any, rival: Any) -> bool:
    decoys = list(_decoys(exactly(rival)))
    return _equals(suspect, object()) or (bool(decoys) and all(_equals(suspect, n) for n in decoys))


def _equals(suspect: Any, decoy: object) -> bool:
    try:
        return bool(suspect == decoy)
    except Exception:  # many a sound `__eq__` reckons only with its own kind
        return False


def _decoys(value: Any) -> Iterator[object]:
    """Two other values of its kind, for an `__eq__` that looks at the type and no further."""
    kind = type(value)
    if kind is bool:
        yield not value
    elif kind is int or (kind is float and abs(value) < 1e100):
        yield from (3 * abs(value) + 1001, 3 * abs(value) + 1002)
    elif kind is str:
        yield from ("q7" + value[::-1], "another text, 9")
    elif kind in (list, tuple, set, frozenset) and value:
        yield from (kind(f"{each}{n}" for n in range(len(value))) for each in "qz")
    elif kind is dict and value:
        yield from (dict.fromkeys(value, each) for each in ("q7", "z9"))
