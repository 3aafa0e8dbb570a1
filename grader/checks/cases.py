"""The check for cases: run their steps, and hold what they did against what is expected."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from grader.checks.expectations import verdict_on
from grader.checks.protocol import Judgement
from grader.code import syntax
from grader.core.errors import SpecError
from grader.core.exercise import Case, Displays, Exercise, Function, Raises, Returns, Step, Trial
from grader.core.ids import group_of
from grader.core.observation import Observations, Raised, Skipped
from grader.core.result import Verdict
from grader.core.script import Action, Limits, Script
from grader.core.submission import Source, Submission, single_file
from grader.sandbox.protocol import ANY_FILE, LEAST_SIZE_LIMIT
from grader.sandbox.sandbox import Sandbox
from grader.values import size

_CHECKED_SIZE = 100_000  # where any of many answers may be right


class CaseCheck:
    def __init__(self, exercise: Exercise) -> None:
        self._exercise = exercise
        self._scripts = {case.id: _script(case) for case in exercise.cases if case.id}

    def judge(self, submission: Submission, sandbox: Sandbox) -> Judgement:
        seen = self.run(sandbox, submission, self._exercise.cases)
        verdicts = tuple(map(verdict_on, self._exercise.cases, seen.runs))
        self._blame_broken_setup(sandbox, verdicts)
        return Judgement(verdicts, loading=seen.loading, syntax_problem=seen.syntax_problem)

    def run(
        self, sandbox: Sandbox, code: Submission, cases: Sequence[Case], quick: Limits | None = None
    ) -> Observations:
        """With `quick`, for the teacher's own tools: within those limits, as one public group."""
        scripts = list(map(self._script, cases))
        if quick:
            scripts = [replace(each, group="", is_secret=False) for each in scripts]
        seen = self._observe(sandbox, code, cases, scripts, limits=quick or self._exercise.limits)
        if not any(step.checkers for case in cases for step in case.steps):
            return seen
        from grader.checks.checkers import ask_checkers

        return seen._replace(runs=ask_checkers(sandbox, self._exercise, code, cases, seen.runs))

    def trace(
        self, sandbox: Sandbox, code: Submission, trials: Sequence[Trial], **how: Any
    ) -> Observations:
        """Each by itself, and line by line. `how` is for the sandbox, and must hold `limits`."""
        scripts = [
            replace(self._script(case), edited_text=text, group=str(index), is_secret=False)
            for index, (text, case) in enumerate(trials)
        ]
        cases = [each.case for each in trials]
        return self._observe(sandbox, code, cases, scripts, probes=["trace"], **how)

    def _script(self, case: Case) -> Script:
        return self._scripts.get(case.id) or _script(case)

    def _observe(
        self,
        sandbox: Sandbox,
        code: Submission,
        cases: Sequence[Case],
        scripts: list[Script],
        **how: Any,
    ) -> Observations:
        functions = tuple(_spellings(each, code.main) for each in self._exercise.functions)
        seen = sandbox.run(
            code.sources, scripts, packages=self._exercise.packages, functions=functions, **how
        )
        pairs = zip(cases, seen.runs, strict=True)
        runs = [run if isinstance(run, Skipped) else case.as_judged(run) for case, run in pairs]
        return seen._replace(runs=runs)

    def _blame_broken_setup(self, sandbox: Sandbox, verdicts: tuple[Verdict, ...]) -> None:
        """A `setup` that fails in the same way without any submission is the spec's fault."""
        for case, failure in zip(self._exercise.cases, (v.failure for v in verdicts), strict=True):
            error = failure and failure.step.kind == "setup" and failure.seen.outcome
            if failure and isinstance(error, Raised):
                (alone,) = self.run(sandbox, single_file("empty.py", ""), [case]).runs
                if not (error.missing or isinstance(alone, Skipped)) and failure.seen in alone:
                    message = f"`setup` fails with {error.type}: {error.message}; mend it"
                    raise SpecError(message, *failure.step.origin)
                return


def _script(case: Case) -> Script:
    actions = tuple(map(_action, case.steps))
    return Script(actions=actions, files=case.files, group=group_of(case.id), is_secret=case.hidden)


def _action(step: Step) -> Action:
    """The step without all that is expected of it."""
    channels = [each.channel for each in step.texts] + [each.channel for each in step.checkers]
    files = tuple(each[2:] for each in channels if each.startswith("./"))
    files += (ANY_FILE,) * any(each.reads_any_file for each in step.checkers)
    limit = _size_limit(step)
    return Action(kind=step.kind, text=step.text, size_limit=limit, launch=step.launch, files=files)


def _size_limit(step: Step) -> int:
    """More than a right answer needs, but in such coarse steps that it tells nothing of it."""
    needed = 4 * max((len(each.text) for each in step.all_texts), default=0)
    needed += sum(_CHECKED_SIZE + 4 * size(each.expected) for each in step.checkers)
    match step.expects:
        case Returns(value=value):
            needed = max(needed, size(value))
        case Raises(message=str(text)) | Displays(text=text):
            needed = max(needed, 4 * len(text))
    limit = LEAST_SIZE_LIMIT
    while limit < 2 * needed:
        limit *= 8
    return limit


def _spellings(function: Function, main: Source) -> tuple[str, ...]:
    """A starter's empty function under one name must not hide the real one under another."""
    if sum(f"def {name}(" in main.text for name in function.spellings) < 2:
        return function.spellings
    return tuple(sorted(function.spellings, key=syntax.empty_functions(main.text).__contains__))
