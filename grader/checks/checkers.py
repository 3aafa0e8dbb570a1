"""Have a teacher's checkers pass judgement, confined, on inert copies of what a step gave."""

import json
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from grader.core.errors import CheckerError
from grader.core.exercise import Case, Checker, Exercise, Step
from grader.core.observation import Objection, Observation, Returned, Run, Skipped
from grader.core.script import Action, DataFile, Limits, Script
from grader.core.submission import Source, Submission
from grader.sandbox.sandbox import Sandbox
from grader.values import encode, show

_LIMITS = Limits(time=10, memory=512, total=300)
_ANSWER_SIZE = 32768


class _Question(NamedTuple):
    case: Case
    step: Step
    seen: Observation
    checker: Checker

    @property
    def actual(self) -> object:
        assert isinstance(self.seen.outcome, Returned)
        channel = self.checker.channel
        return self.seen.outcome.value if channel == "value" else self.seen.text(channel) or ""


def ask_checkers(
    sandbox: Sandbox, exercise: Exercise, code: Submission, cases: Sequence[Case], runs: list[Run]
) -> list[Run]:
    """The runs, with the objections of each step's checkers filled in."""
    steps = {
        (number, index): [_Question(case, step, seen, each) for each in step.checkers]
        for number, (case, run) in enumerate(zip(cases, runs, strict=True))
        if not isinstance(run, Skipped)
        for index, (step, seen) in enumerate(zip(case.steps, run, strict=False))
        if step.checkers and isinstance(seen.outcome, Returned)
    }
    text = Path(__file__).with_name("checker_harness.py").read_text("utf-8")
    harness = Source(file="<harness>", text=text)
    scripts = [_script(each, exercise, code) for asked in steps.values() for each in asked]
    answers = iter(sandbox.run([harness], scripts, _LIMITS, packages=exercise.packages).runs)
    judged: list[Any] = [run if isinstance(run, Skipped) else list(run) for run in runs]
    for (number, index), asked in steps.items():
        objections = tuple(filter(None, [_objection(each, next(answers)) for each in asked]))
        judged[number][index] = replace(judged[number][index], objections=objections)
    return [run if isinstance(run, Skipped) else tuple(run) for run in judged]


def _script(question: _Question, exercise: Exercise, submission: Submission) -> Script:
    checker = question.checker
    given = encode((question.actual, checker.expected, checker.arguments))
    files = {
        "given.json": json.dumps(given).encode(),
        "submission/source": submission.main.text.encode("utf-8", "replace"),
        **({"_adapter.py": checker.adapter.content} if checker.adapter else {}),
        **{f"evaluation/{each.name}": each.content for each in checker.files},
        **{f"run/{each.name}": each.content for each in question.case.files},
        **{f"run/{name}": text.encode("utf-8", "replace") for name, text in question.seen.files},
    }
    call = f"judge({checker.files[0].name!r}, {checker.function!r}, {exercise.language!r})"
    return Script(
        actions=(Action(kind="call", text=call, size_limit=_ANSWER_SIZE),),
        files=tuple(DataFile(name=name, content=content) for name, content in files.items()),
    )


def _objection(question: _Question, answer: Run) -> Objection | None:
    checker = question.checker
    match None if isinstance(answer, Skipped) else answer[0].outcome:
        case Returned(value=(True, str(), _, _)):
            return None
        case Returned(value=(False, str(message), expected, actual)):
            written = show if checker.channel == "value" else str
            if expected is None:
                expected = written(checker.expected) if checker.adapter else ""
            actual = written(question.actual) if actual is None else actual
            return Objection(message=message, expected=str(expected), actual=str(actual))
        case outcome:
            cause = getattr(outcome, "type", "it did not finish")
            # Its message may well quote the input.
            cause += "" if question.case.hidden else f" {getattr(outcome, 'message', '')}"[:300]
    raise CheckerError(
        f"the checker `{checker.function}` in {checker.files[0].name} failed ({cause.strip()}). "
        "That is the exercise's fault, so there is no grade",
        *question.step.origin,
    )
