"""The tests that pytest has collected."""

import inspect
import os
from collections import Counter
from collections.abc import Container, Iterable
from typing import Any

import pytest

from grader.values.original_builtins import ORIGINAL_BUILTINS

__builtins__ = ORIGINAL_BUILTINS


class Items:
    def __init__(self, test_files: Container[str]) -> None:
        self._test_files = test_files
        self._by_node: dict[str, pytest.Item] = {}
        self._by_variant: dict[tuple[str, int], pytest.Item] = {}
        self._counts = Counter[str]()

    def add(self, items: Iterable[pytest.Item]) -> None:
        """Not the student's own tests, which a test file may have imported."""
        for item in items:
            if (file := _place(item)[0]) in self._test_files or os.path.isabs(file):
                function = item.nodeid.partition("[")[0]
                vars(item)["location"] = file, 0, item.name  # which pytest seeks in the source
                self._by_node[item.nodeid] = item
                self._by_variant[function, self._counts[function]] = item
                self._counts[function] += 1

    def find(self, name: str) -> pytest.Item | None:
        """By its variant and its node id. The latter may hold a value of the submission's."""
        variant, _, node = name.partition(" ")
        if item := self._by_node.get(node):
            return item
        return self._by_variant.get((node.partition("[")[0], int(variant or -1)))

    def classes(self) -> set[type]:
        return {cls for each in self._by_node.values() if (cls := getattr(each, "cls", None))}

    def described(self) -> list[dict[str, object]]:
        """With the fields of an Item."""
        return [
            {"node": item.nodeid, "variant": variant, "position": position, **_described(item)}
            for position, ((_, variant), item) in enumerate(self._by_variant.items())
        ]


def _place(item: Any) -> tuple[str, int]:
    code = getattr(inspect.unwrap(getattr(item, "function", item)), "__code__", None)
    return (code.co_filename, code.co_firstlineno) if code else (str(item.path), 0)


def _described(item: Any) -> dict[str, object]:
    function, (file, line) = getattr(item, "function", None), _place(item)
    weight = getattr(function, "__weight__", None)
    visibility = str(getattr(function, "__visibility__", "visible"))
    if visibility == "visible" and hasattr(function, "__hide_errors__"):
        visibility = "hide_errors"  # of a hidden case, too, a student learns only that it fails
    return {
        "file": file.removeprefix("./"),
        "line": line,
        "title": ((function and function.__doc__) or "").strip().partition("\n")[0][:200],
        "weight": weight if type(weight) in (int, float) or weight is None else -1,
        "number": str(getattr(function, "__number__", "")),
        "visibility": visibility,
    }
