"""The check for cases: run their steps, and hold what they did against what is expected."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING, Any

from grader.checks.expectations import passing, verdict_on
from grader.checks.lookup import Lookups
from grader.checks.protocol import Judgement, ReadReference
from grader.core.exercise import Case, Displays, Exercise, Raises, Returns, Step, Trial
from grader.core.ids import group_of
from grader.core.observation import Observations, Outcome, Returned, Skipped, SyntaxProblem
from grader.core.script import Action, Limits, Script
from grader.core.submission import Submission
from grader.sandbox.messages import foresee
from grader.sandbox.protocol import ANY_FILE, LEAST_SIZE_LIMIT
from grader.sandbox.sandbox import Sandbox
from grader.values import size

if TYPE_CHECKING:
    from grader.checks.blame import Blame

_CHECKED_SIZE = 1_000_000  # where any of many answers may be right
_LOOSE_SIZE = 16_000  # where any amount of whitespace may be


class CaseCheck:
    def __init__(self, exercise: Exercise, reference: ReadReference) -> None:
        self._exercise = exercise
        self._reference = reference
        alike: dict[Action, Action] = {}
        self._scripts = {case.id: _script(case, alike) for case in exercise.cases if case.id}
        self._lookups = Lookups(exercise)
        self._passing = list(map(passing, exercise.cases))
        expected = (step.expects for case in exercise.cases for step in case.steps)
        self._foreseen = foresee(each.value for each in expected if isinstance(each, Returns))

    def judge(self, submission: Submission, sandbox: Sandbox) -> Judgement:
        cases = self._exercise.cases
        seen = self.run(sandbox, submission, cases)
        verdicts = tuple(map(verdict_on, cases, seen.runs, self._passing))
        failures = [each.failure for each in verdicts if each.failure]
        mishaps: list[Outcome | SyntaxProblem] = [each.seen.outcome for each in failures]
        if seen.loading and not isinstance(seen.loading.outcome, Returned):
            mishaps.append(seen.loading.outcome)
        mishaps += filter(None, [seen.syntax_problem])
        if mishaps:
            sandbox.require_means(self._exercise.limits, self._exercise.packages, mishaps)
        is_in_doubt = any(each.step.prepares or each.seen.objections for each in failures)
        flags = self._blame.flags(sandbox, submission, verdicts) if is_in_doubt else ()
        # Not from a hidden case, whose input could decide what is imported.
        pairs = zip(cases, seen.runs, strict=True) if self._exercise.runs_a_program else ()
        runs = (run for case, run in pairs if type(run) is tuple and not case.hidden)
        steps = filter(None, (seen.loading, *(each for run in runs for each in run)))
        absent = {name for each in steps for name in each.absent}
        return Judgement(verdicts, (), seen.loading, seen.syntax_problem, flags, (*sorted(absent),))

    def run(
        self, sandbox: Sandbox, code: Submission, cases: Sequence[Case], quick: Limits | None = None
    ) -> Observations:
        """With `quick`, for the teacher's own tools: within those limits, as one public group."""
        scripts = list(map(self._script, cases))
        if quick:
            scripts = [replace(each, group="", is_secret=False) for each in scripts]
        seen = self._observe(sandbox, code, cases, scripts, limits=quick or self._exercise.limits)
        return self._checked(sandbox, code, cases, seen)

    def trace(
        self, sandbox: Sandbox, code: Submission, trials: Sequence[Trial], **how: Any
    ) -> Observations:
        """Each by itself. `how` is for the sandbox, and must hold `limits`."""
        scripts = []
        for index, (case, edited, steps) in enumerate(trials):
            # Edits are given up on once they keep running out of time.
            group, script = "edits" if edited else str(index), self._script(case)
            scripts.append(
                replace(script, group=group, is_secret=False, edited=edited, steps=steps)
            )
        cases = [each.case for each in trials]
        seen = self._observe(sandbox, code, cases, scripts, **how)
        is_edited = any(each.edited for each in trials)  # or else the verdicts are known
        return self._checked(sandbox, code, cases, seen) if is_edited else seen

    def uses(self, sandbox: Sandbox, code: Submission) -> set[tuple[int, str]]:
        """What code that calls `__uses__` passes to it, in any of the cases."""
        cases, limits = self._exercise.cases, self._exercise.limits
        scripts = list(map(self._script, cases))
        limits = replace(limits, time=5 * limits.time)  # watching slows it down
        runs = self._observe(sandbox, code, cases, scripts, probes=["uses"], limits=limits).runs
        steps = (each for run in runs if not isinstance(run, Skipped) for each in run)
        return {use for each in steps for use in each.uses}

    @cached_property
    def _blame(self) -> "Blame":
        from grader.checks.blame import Blame

        return Blame(self._exercise, self.run, self._reference)

    def _checked(
        self, sandbox: Sandbox, code: Submission, cases: Sequence[Case], seen: Observations
    ) -> Observations:
        if not (checked := sum(case.has_checkers for case in cases)):
            return seen
        from grader.checks.checkers import ask_checkers

        runs = ask_checkers(sandbox, self._exercise, code, cases, seen.runs)
        return seen._replace(runs=runs, processes=seen.processes + checked)

    def _script(self, case: Case) -> Script:
        return self._scripts.get(case.id) or _script(case, {})

    def _observe(
        self,
        sandbox: Sandbox,
        code: Submission,
        cases: Sequence[Case],
        scripts: list[Script],
        **how: Any,
    ) -> Observations:
        how |= {"lookup": self._lookups.for_submission(code), "foreseen": self._foreseen}
        seen = sandbox.run(code, scripts, packages=self._exercise.packages, **how)
        pairs = zip(cases, seen.runs, strict=True)
        runs = [run if isinstance(run, Skipped) else case.as_judged(run) for case, run in pairs]
        return seen._replace(runs=runs)


def _script(case: Case, alike: dict[Action, Action]) -> Script:
    """An action that is in `alike` is used again, so that it is compiled and sent only once."""
    return Script(
        actions=tuple(alike.setdefault(each, each) for each in map(_action, case.steps)),
        files=case.files,
        draws=case.draws,
        group=group_of(case.id),
        is_secret=case.hidden,
    )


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
    needed += 4 * sum(map(len, step.dialogue))
    needed += sum(_CHECKED_SIZE + 4 * size(each.expected) for each in step.checkers)
    if (
        step.matching.whitespace in ("trailing", "collapse", "ignore")
        or step.matching.skips_blank_lines
    ):
        needed = max(needed, _LOOSE_SIZE)
    if step.doctest:
        longest = len(step.doctest.longer or step.doctest.text)
        needed = max(needed, _CHECKED_SIZE if step.doctest.options else longest)
    match step.expects:
        case Returns(value=value):
            needed = max(needed, size(value))
        case Raises(message=str(text)) | Displays(text=text):
            needed = max(needed, 4 * len(text))
    limit = LEAST_SIZE_LIMIT
    while limit < 2 * needed:
        limit *= 8
    return limit
