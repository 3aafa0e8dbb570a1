"""Run cases again, traced and perhaps on edited code. Such a trial never counts for the score."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from grader.checks.cases import CaseCheck
from grader.core.exercise import Case
from grader.core.observation import Observation, Skipped, Stopped
from grader.core.result import View
from grader.sandbox.sandbox import Sandbox

_SECONDS_A_TRIAL = 0.5
_SECONDS_IN_ALL = 3


class Trials:
    """All the trials for one result share one budget."""

    def __init__(self, check: CaseCheck, sandbox: Sandbox, result: View) -> None:
        self._run = partial(check.run, sandbox, result.submission)
        self._script = check.script
        self._limits = replace(result.limits, time=_SECONDS_A_TRIAL, total=_SECONDS_IN_ALL)
        self._stop_at = None
        if result.loading and isinstance(stop := result.loading.outcome, Stopped):
            self._stop_at = stop.traceback[0].line if stop.traceback else 1

    def __call__(self, trials: Sequence[tuple[str, Case]]) -> list[tuple[Observation, ...]]:
        """What each case did on its text of the main file; nothing if there was no time for it."""
        scripts = [
            replace(self._script(case), edited_text=text, group=str(index), is_secret=False)
            for index, (text, case) in enumerate(trials)
        ]
        cases = [case for _, case in trials]
        seen = self._run(cases, scripts, self._limits, ["trace"], self._stop_at)
        self._limits = replace(self._limits, total=self._limits.total - seen.seconds)
        return [() if isinstance(run, Skipped) else run for run in seen.runs]
