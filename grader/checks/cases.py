"""The check for cases: run their steps, and hold what they did against what is expected."""

from collections.abc import Collection, Sequence

from grader.checks.expectations import verdict_on
from grader.checks.protocol import Judgement
from grader.code import syntax
from grader.core.errors import SpecError
from grader.core.exercise import Case, Displays, Exercise, Function, Raises, Returns, Step
from grader.core.ids import group_of
from grader.core.observation import Observation, Observations, Raised, Run, Skipped
from grader.core.result import Failure, Verdict
from grader.core.script import Action, Limits, Probe, Script
from grader.core.submission import Source, Submission
from grader.sandbox.protocol import ANY_FILE, LEAST_SIZE_LIMIT
from grader.sandbox.sandbox import Sandbox
from grader.values import size

_CHECKED_SIZE = 100_000  # where any of many answers may be right


class CaseCheck:
    def __init__(self, exercise: Exercise) -> None:
        self._exercise = exercise
        self._scripts = {case.id: _script(case) for case in exercise.cases if case.id}

    def judge(self, submission: Submission, sandbox: Sandbox) -> Judgement:
        cases = self._exercise.cases
        seen = self.run(sandbox, submission, cases)
        runs = self.with_objections(sandbox, submission, cases, seen.runs)
        verdicts = tuple(map(verdict_on, cases, runs))
        self._blame_broken_setup(sandbox, verdicts)
        return Judgement(verdicts, loading=seen.loading, syntax_problem=seen.syntax_problem)

    def script(self, case: Case) -> Script:
        return self._scripts.get(case.id) or _script(case)

    def run(
        self,
        sandbox: Sandbox,
        submission: Submission,
        cases: Sequence[Case],
        scripts: Sequence[Script] | None = None,
        limits: Limits | None = None,
        probes: Collection[Probe] = (),
        stop_at: int | None = None,
    ) -> Observations:
        """Run cases as this exercise's are run: by their own scripts, unless others are given."""
        exercise = self._exercise
        seen = sandbox.run(
            submission.sources,
            scripts or list(map(self.script, cases)),
            limits or exercise.limits,
            probes=probes,
            packages=exercise.packages,
            functions=tuple(_spellings(each, submission.main) for each in exercise.functions),
            stop_at=stop_at,
        )
        pairs = zip(cases, seen.runs, strict=True)
        return seen._replace(
            runs=[run if isinstance(run, Skipped) else case.as_judged(run) for case, run in pairs]
        )

    def with_objections(
        self, sandbox: Sandbox, submission: Submission, cases: Sequence[Case], runs: list[Run]
    ) -> list[Run]:
        if not any(step.checkers for case in cases for step in case.steps):
            return runs
        from grader.checks.checkers import ask_checkers

        return ask_checkers(sandbox, self._exercise, submission, cases, runs)

    def _blame_broken_setup(self, sandbox: Sandbox, verdicts: tuple[Verdict, ...]) -> None:
        """A `setup` that fails in the same way without any submission is the spec's fault."""
        for case, verdict in zip(self._exercise.cases, verdicts, strict=True):
            match verdict.failure:
                case Failure(
                    step=Step(kind="setup") as step,
                    seen=Observation(outcome=Raised() as error) as seen,
                ):
                    empty = Submission(main=Source(file="empty.py", text=""))
                    (alone,) = self.run(sandbox, empty, [case]).runs
                    if not (error.missing or isinstance(alone, Skipped)) and seen in alone:
                        message = f"`setup` fails with {error.type}: {error.message}; mend it"
                        raise SpecError(message, *step.origin)
                    return


def _script(case: Case) -> Script:
    actions = tuple(map(_action, case.steps))
    return Script(actions=actions, files=case.files, group=group_of(case.id), is_secret=case.hidden)


def _action(step: Step) -> Action:
    """The step without all that is expected of it."""
    channels = [each.channel for each in step.texts] + [each.channel for each in step.checkers]
    files = [each[2:] for each in channels if each.startswith("./")]
    files += [ANY_FILE] * any(each.reads_any_file for each in step.checkers)
    return Action(
        kind=step.kind,
        text=step.text,
        size_limit=_size_limit(step),
        launch=step.launch,
        files=tuple(files),
    )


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
