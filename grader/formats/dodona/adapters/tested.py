"""Calls one of TESTed's oracles, and is the `evaluation_utils` that it imports."""

import os
import sys
from types import SimpleNamespace
from typing import Any

sys.modules["evaluation_utils"] = sys.modules[__name__]
ConvertedOracleContext = SimpleNamespace


class Message:
    def __init__(self, description: object, format: str = "text", permission: Any = None) -> None:
        self.description, self.format, self.permission = description, format, permission


class EvaluationResult:
    def __init__(
        self,
        result: object,
        readable_expected: object = None,
        readable_actual: object = None,
        messages: Any = None,
        dsl_expected: object = None,
        dsl_actual: object = None,
    ) -> None:
        self.result, self.messages = result, list(messages or ())
        self.readable_expected, self.readable_actual = readable_expected, readable_actual
        self.dsl_expected, self.dsl_actual = dsl_expected, dsl_actual


def ask(check: Any, actual: Any, expected: Any, arguments: Any, language: str) -> tuple[Any, ...]:
    context = SimpleNamespace(
        expected=expected,
        actual=actual,
        execution_directory=os.getcwd(),
        evaluation_directory=os.path.abspath("../evaluation"),
        programming_language="python",
        natural_language=language,
        submission_path=os.path.abspath("../submission/source"),
    )
    answer = check(context, *arguments)
    public = (m for m in answer.messages if getattr(m, "permission", None) in (None, "student"))
    said = "\n".join(str(getattr(each, "description", each)) for each in public)
    texts = (said, answer.readable_expected, answer.readable_actual)
    return bool(answer.result), *(None if each is None else str(each)[:2000] for each in texts)
