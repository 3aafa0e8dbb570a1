"""What test files import from gradescope-utils, so that it need not be installed."""

import os
import sys
from collections.abc import Callable
from functools import partial, wraps
from types import ModuleType
from typing import Any

_PACKAGE = "gradescope_utils.autograder_utils"
_Decorator = Callable[[Any], Any]


def provide() -> None:
    decorators = {
        "weight": partial(_marking, "__weight__"),
        "number": partial(_marking, "__number__"),
        "visibility": partial(_marking, "__visibility__"),
        "hide_errors": partial(_marking, "__hide_errors__"),
        "tags": lambda *tags: _marking("__tags__", tags),
        "leaderboard": lambda *_, **__: partial(_passing, "set_leaderboard_value", "__leader__"),
        "partial_credit": _partial_credit,
    }
    members: dict[str, dict[str, Any]] = {
        "gradescope_utils": {"__path__": []},
        _PACKAGE: {"__path__": []},
        f"{_PACKAGE}.decorators": decorators,
        f"{_PACKAGE}.files": {"SUBMISSION_BASE": ".", "check_submitted_files": _missing_files},
        # A test file imports it only for when it is run as a script.
        f"{_PACKAGE}.json_test_runner": {"JSONTestRunner": None},
    }
    for name, defined in members.items():
        vars(module := ModuleType(name)).update(defined)
        sys.modules[name] = module
        if "." in name:
            parent, _, own = name.rpartition(".")
            setattr(sys.modules[parent], own, module)


def _marking(attribute: str, val: object = True) -> _Decorator:
    def mark(test: Any) -> Any:
        setattr(test, attribute, val)
        return test

    return mark


def _partial_credit(weight: float) -> _Decorator:
    return lambda test: _marking("__weight__", weight)(_passing("set_score", "__scores__", test))


def _passing(parameter: str, attribute: str, test: Any) -> Any:
    """The test gets a function, and what it gives to that goes in a list on the test."""
    given: list[object] = []

    @wraps(test)
    def with_parameter(*arguments: object, **options: object) -> object:
        return test(*arguments, **options | {parameter: given.append})

    return _marking(attribute, given)(with_parameter)


def _missing_files(paths: list[str], base: str = ".") -> list[str]:
    return [each for each in paths if not os.path.isfile(os.path.join(base, each))]
