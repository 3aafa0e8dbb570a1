"""Have a teacher's checkers pass judgement, confined, on inert copies of what a step gave."""

import json
import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from grader.checks.expectations import is_too_long
from grader.core.exercise import Case, Exercise, Step
from grader.core.expected import Checker
from grader.core.observation import (
    CheckerCrash,
    Objection,
    Observation,
    Plot,
    Returned,
    Run,
    Skipped,
)
from grader.core.record import fields_of
from grader.core.result import Failure
from grader.core.script import Action, DataFile, Limits, Script
from grader.core.submission import Submission, single_file
from grader.sandbox.sandbox import Sandbox
from grader.values import encode, show
from grader.values.plots import shown_x

_LIMITS = Limits(time=10, memory=512, total=300)
_ANSWER_SIZE = 32768
# A checker may well raise one of these for every answer but a right one: on purpose, or because it
# does not find what it looks for.
_REFUSALS = ("AssertionError", "Exception", "SystemExit", "ValueError")
_NOT_FOUND = r"IndexError|KeyError|StopIteration|.*NoneType"
_SOME_ANSWERS: tuple[object, ...] = (1, 1.5, True, "1", "a", "", [], [1], (1, 1), {}, {1})


class _Question(NamedTuple):
    case: Case
    step: Step
    seen: Observation
    checker: Checker
    actual: object


def _questions(case: Case, step: Step, seen: Observation) -> list[_Question]:
    return [
        _Question(case, step, seen, each, _answer(seen, each.channel)) for each in step.checkers
    ]


def _answer(seen: Observation, channel: str) -> object:
    assert isinstance(seen.outcome, Returned)
    if channel == "drawing":
        return [fields_of(shape) | {"points": list(shape.points)} for shape in seen.drawing]
    if channel == "figures":
        return list(map(_plot_as_data, seen.plots))
    return seen.outcome.value if channel == "value" else seen.text(channel) or ""


def _plot_as_data(plot: Plot) -> dict[str, object]:
    series = [
        {"kind": each.kind, "label": each.label, "x": list(shown_x(each)), "y": list(each.y)}
        for each in plot.curves
    ]
    texts = {"title": plot.title, "xlabel": plot.xlabel, "ylabel": plot.ylabel}
    return {**texts, "legend": list(plot.legend), "series": series}


def ask_checkers(
    sandbox: Sandbox, exercise: Exercise, code: Submission, cases: Sequence[Case], runs: list[Run]
) -> list[Run]:
    """The runs, with the objections of each step's checkers filled in."""
    steps = {
        (number, index): _questions(case, step, seen)
        for number, (case, run) in enumerate(zip(cases, runs, strict=True))
        if not isinstance(run, Skipped)
        for index, (step, seen) in enumerate(zip(case.steps, run, strict=False))
        if step.checkers and isinstance(seen.outcome, Returned) and not is_too_long(step, seen)
    }
    answers = iter(_ask(sandbox, exercise, code, [q for asked in steps.values() for q in asked]))
    judged: list[Any] = [run if isinstance(run, Skipped) else list(run) for run in runs]
    for (number, index), asked in steps.items():
        objections = tuple(filter(None, [next(answers) for _ in asked]))
        judged[number][index] = replace(judged[number][index], objections=objections)
    return [run if isinstance(run, Skipped) else tuple(run) for run in judged]


def crashes_on_anything(
    sandbox: Sandbox, exercise: Exercise, code: Submission, case: Case, failure: Failure
) -> list[CheckerCrash]:
    """Without a reference to try: the checkers that fail in one way, whatever the answer is."""
    found: list[CheckerCrash] = []
    for question in _questions(case, failure.step, failure.seen):
        answers = (question.actual, question.checker.expected, *_SOME_ANSWERS)
        asked = [question._replace(actual=each) for each in answers]
        crashes = {each.crash if each else None for each in _ask(sandbox, exercise, code, asked)}
        alike = filter(None, crashes) if len(crashes) == 1 else ()
        unmeant = (each for each in alike if each.type not in _REFUSALS)
        found += (n for n in unmeant if not re.match(_NOT_FOUND, f"{n.type}: {n.message}"))
    return found


def _ask(
    sandbox: Sandbox, exercise: Exercise, code: Submission, questions: list[_Question]
) -> list[Objection | None]:
    text = Path(__file__).with_name("checker_harness.py").read_text("utf-8")
    harness = single_file("<harness>", text)
    scripts = [_script(each, exercise, code) for each in questions]
    runs = sandbox.run(harness, scripts, _LIMITS, packages=exercise.packages).runs
    return list(map(_objection, questions, runs))


def _script(question: _Question, exercise: Exercise, submission: Submission) -> Script:
    checker = question.checker
    given = encode((question.actual, checker.expected, checker.arguments))
    files = {
        "given.json": json.dumps(given).encode(),
        "submission/source": submission.main.text.encode("utf-8", "replace"),
        **({"_adapter.py": checker.adapter.content} if checker.adapter else {}),
        **{f"evaluation/{n.name}": n.content for n in (*exercise.given_modules, *checker.files)},
        **{f"run/{each.name}": each.content for each in question.case.working_files},
        **{f"run/{name}": text.encode("utf-8", "replace") for name, text in question.seen.files},
    }
    call = f"judge({checker.files[0].name!r}, {checker.function!r}, {exercise.language!r})"
    return Script(
        actions=(Action(kind="call", text=call, size_limit=_ANSWER_SIZE),),
        group=question.case.id,
        files=tuple(DataFile(name=name, content=content) for name, content in files.items()),
    )


def _objection(question: _Question, answer: Run) -> Objection | None:
    checker = question.checker
    written: Callable[[Any], str] = show if checker.channel == "value" else str
    shown = "" if checker.channel in ("drawing", "figures") else written(question.actual)
    match None if isinstance(answer, Skipped) else answer[0].outcome:
        case Returned(value=(True, str(), _, _)):
            return None
        case Returned(value=(False, str(message), expected, actual)):
            if expected is None:
                expected = written(checker.expected) if checker.adapter else ""
            actual = shown if actual is None else actual
            return Objection(message=message, expected=str(expected), actual=str(actual))
        case outcome:
            crash = CheckerCrash(
                checker=checker.function,
                file=checker.files[0].name,
                type=getattr(outcome, "type", "it did not finish"),
                message=getattr(outcome, "message", "")[:300],
            )
            return Objection(message="", expected="", actual=shown, crash=crash)
