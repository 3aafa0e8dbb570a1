"""Calls a checker in the way that its format expects. This file is run in the sandbox."""

import os
import sys
from types import ModuleType, SimpleNamespace
from typing import Any


class Unknown:
    """An object of one of the student's classes: only how it was shown is known."""

    def __init__(self, text: str) -> None:
        self._text = text

    def __repr__(self) -> str:
        return self._text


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


def judge(
    style: str, file: str, function: str, language: str, expected: Any, actual: Any, arguments: Any
) -> tuple[object, ...]:
    """Whether it is right, what is wrong, and how to show both answers if not as they are."""
    home = os.getcwd()
    evaluation = os.path.join(home, "evaluation")
    utilities = sys.modules["evaluation_utils"] = ModuleType("evaluation_utils")
    vars(utilities).update(
        EvaluationResult=EvaluationResult, Message=Message, ConvertedOracleContext=SimpleNamespace
    )
    module = sys.modules["checker"] = ModuleType("checker")
    # TESTed's oracles find the student's code at ../submission/source.
    os.makedirs("run", exist_ok=True)
    os.chdir("run")
    sys.path.append(evaluation)
    try:
        with open(os.path.join(evaluation, file), "rb") as source:
            exec(compile(source.read(), file, "exec"), vars(module))
        check = getattr(module, function)
        if style == "own":
            return _own_verdict(check(actual, *arguments))
        if style == "pythia":
            return bool(check(expected.splitlines(True), actual.splitlines(True))), ""
        context = SimpleNamespace(
            expected=expected,
            actual=actual,
            execution_directory=os.getcwd(),
            evaluation_directory=evaluation,
            programming_language="python",
            natural_language=language,
            submission_path=os.path.join(home, "submission", "source"),
        )
        return _tested_verdict(check(context, *arguments))
    finally:
        os.chdir(home)


def _own_verdict(answer: object) -> tuple[bool, str]:
    if not isinstance(answer, bool | str):
        raise TypeError("a checker must return True, False, or a text that says what is wrong")
    return answer is True, answer[:2000] if isinstance(answer, str) else ""


def _tested_verdict(answer: EvaluationResult) -> tuple[object, ...]:
    public = (
        each for each in answer.messages if getattr(each, "permission", None) in (None, "student")
    )
    said = "\n".join(str(getattr(each, "description", each)) for each in public)
    texts = (said, answer.readable_expected, answer.readable_actual)
    return bool(answer.result), *(None if each is None else str(each)[:2000] for each in texts)
