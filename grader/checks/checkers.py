"""Have a teacher's checkers pass judgement, confined, on inert copies of what a step gave."""

import math
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from grader.core.errors import CheckerError
from grader.core.model import (
    Case,
    CaseKey,
    Checker,
    DataFile,
    Exercise,
    Group,
    Limits,
    Objection,
    Observation,
    Observations,
    Returned,
    Skipped,
    Source,
    Step,
    Submission,
)
from grader.values.decode import Opaque
from grader.values.show import show

_LIMITS = Limits(time=10, memory=512, total=300)


def with_judgements(
    exercise: Exercise,
    submission: Submission,
    seen: Observations,
    observe: Callable[[Exercise, Submission], Observations],
) -> Observations:
    asked = list(_questions(exercise, seen))
    if not asked:
        return seen
    source = DataFile("submission/source", submission.main.text.encode("utf-8", "replace"))
    cases = tuple(
        _as_case(checker, each, source, case, exercise) for _, case, _, checker, each in asked
    )
    adapter = Source("<adapter>", Path(__file__).with_name("checker_harness.py").read_text("utf-8"))
    answers = observe(
        exercise._replace(groups=(Group("", cases),), limits=_LIMITS), Submission(adapter)
    )
    judged = {
        key: steps if isinstance(steps, Skipped) else list(steps)
        for key, steps in seen.cases.items()
    }
    for number, (key, case, index, checker, _) in enumerate(asked):
        steps: Any = judged[key]
        answer = _answer(answers.cases[0, number], checker, case.steps[index], case.hidden)
        found = () if answer[0] else (_objection(checker, steps[index], *answer[1:]),)
        steps[index] = steps[index]._replace(objections=(*(steps[index].objections or ()), *found))
    return seen._replace(
        cases={k: v if isinstance(v, Skipped) else tuple(v) for k, v in judged.items()}
    )


def _questions(
    exercise: Exercise, seen: Observations
) -> Iterator[tuple[CaseKey, Case, int, Checker, Observation]]:
    for key, case in exercise.numbered_cases():
        steps = seen.cases[key]
        for index, each in enumerate(() if isinstance(steps, Skipped) else steps):
            if isinstance(each.outcome, Returned):
                yield from (
                    (key, case, index, checker, each) for checker in case.steps[index].checkers
                )


def _as_case(
    checker: Checker, seen: Observation, source: DataFile, case: Case, exercise: Exercise
) -> Case:
    actual = _judged(checker, seen)
    given = (checker.style, checker.files[0].name, checker.function, exercise.language)
    call = f"judge(*{given!r}, *{_source((checker.expected, actual, checker.arguments))})"
    written = (DataFile(name, text.encode("utf-8", "replace")) for name, text in seen.files)
    files = (
        source,
        *(DataFile(f"evaluation/{each.name}", each.content) for each in checker.files),
        *(DataFile(f"run/{each.name}", each.content) for each in (*case.files, *written)),
    )
    return Case("", (Step("call", call, room=32768),), files=files)


def _judged(checker: Checker, seen: Observation) -> object:
    assert isinstance(seen.outcome, Returned)
    return seen.outcome.value if checker.channel == "value" else seen.text(checker.channel) or ""


def _objection(
    checker: Checker,
    seen: Observation,
    message: str,
    expected: object = None,
    actual: object = None,
) -> Objection:
    written = show if checker.channel == "value" else str
    if expected is None:
        expected = "" if checker.style == "own" else written(checker.expected)
    actual = written(_judged(checker, seen)) if actual is None else actual
    return Objection(message, str(expected), str(actual))


def _answer(
    answer: tuple[Observation, ...] | Skipped, checker: Checker, step: Step, hidden: bool
) -> tuple[Any, ...]:
    match None if isinstance(answer, Skipped) else answer[0].outcome:
        case Returned((bool(is_right), str(message), *shown)):
            return is_right, message, *shown[:2]
        case outcome:
            cause = getattr(outcome, "type", "it did not finish")
            # Its message may well quote the input.
            cause += "" if hidden else f" {getattr(outcome, 'message', '')}"[:300]
    raise CheckerError(
        f"the checker `{checker.function}` in {checker.files[0].name} failed ({cause.strip()}). "
        "That is the exercise's fault, so there is no grade",
        *step.origin,
    )


def _source(value: Any) -> str:
    """Python that gives the same value."""
    if type(value) is Opaque:
        return f"Unknown({value.text!r})"
    if isinstance(value, dict):
        return (
            "{" + ", ".join(f"{_source(key)}: {_source(item)}" for key, item in value.items()) + "}"
        )
    if isinstance(value, list | tuple | set | frozenset):
        items = f"[{', '.join(map(_source, value))}]"
        return items if isinstance(value, list) else f"{type(value).__name__}({items})"
    if type(value) is complex or (type(value) is float and not math.isfinite(value)):
        return f"{type(value).__name__}({str(value)!r})"
    return hex(value) if type(value) is int else repr(value)
