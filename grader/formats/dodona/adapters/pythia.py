"""Calls the older judge's `customEvaluate`."""

from typing import Any


def ask(check: Any, actual: Any, expected: Any, arguments: Any, language: str) -> tuple[Any, ...]:
    return bool(check(expected.splitlines(True), actual.splitlines(True))), "", None, None
