"""Calls a teacher's checker. This file is run in the sandbox, in a folder that holds:

given.json          the answer, the expected one, and the checker's arguments
_adapter.py         optional: a module with its own `ask`, as below
evaluation/         the checker's files
run/                the checker's working folder, with the data files and those written
submission/source   the student's code
"""

import json
import os
import sys
from types import ModuleType
from typing import Any

from grader.values import decode


def ask(check: Any, actual: Any, expected: Any, arguments: Any, language: str) -> tuple[Any, ...]:
    """Whether it is right, what is wrong, and how to show both answers if not as they are."""
    answer = check(actual, *arguments)
    if not isinstance(answer, bool | str):
        raise TypeError("a checker must return True, False, or a text that says what is wrong")
    return answer is True, answer[:2000] if isinstance(answer, str) else "", None, None


def judge(file: str, function: str, language: str) -> object:
    home = os.getcwd()
    with open("given.json") as given:
        values: Any = decode(json.load(given))
    actual, expected, arguments = values
    asks = __import__("_adapter").ask if os.path.exists("_adapter.py") else ask
    module = sys.modules["checker"] = ModuleType("checker")
    sys.path.append(evaluation := os.path.join(home, "evaluation"))
    os.makedirs("run", exist_ok=True)
    os.chdir("run")
    try:
        with open(os.path.join(evaluation, file), "rb") as source:
            exec(compile(source.read(), file, "exec"), vars(module))
        return asks(getattr(module, function), actual, expected, arguments, language)
    finally:
        os.chdir(home)
