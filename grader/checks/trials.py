"""Run the trials by which a diagnosis is found or confirmed."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from grader.checks.cases import CaseCheck
from grader.core.exercise import Trial
from grader.core.observation import Observation, Skipped, Stopped
from grader.core.result import View
from grader.core.script import Loading, Probe
from grader.sandbox.sandbox import Sandbox

_SECONDS_A_TRIAL = 0.5
_SECONDS_COUNTED = 0.25
_SECONDS_FOLLOWED = 2
_SECONDS_IN_ALL = 10  # a last resort: trials are counted out, and use far less
_FINITE = ("passed", "failed", "error")


class Trials:
    """All the trials for one result share one budget."""

    def __init__(self, check: CaseCheck, sandbox: Sandbox, result: View) -> None:
        self._trace = partial(check.trace, sandbox, result.submission)
        self._limits = replace(result.limits, time=_SECONDS_A_TRIAL, total=_SECONDS_IN_ALL)
        self._as_graded = min(result.limits.time, _SECONDS_A_TRIAL)
        # Following code is slow. Where it is known to end, it gets all the time that that takes.
        is_slow = any(each.status == "timeout" and each.failure for each in result.cases)
        self._followed = _SECONDS_A_TRIAL if is_slow else _SECONDS_FOLLOWED
        self._loading = _loading_of(result)
        self._stopped = {each.id for each in result.cases if each.status not in _FINITE}
        self.processes = 0

    def __call__(self, trials: Sequence[Trial], *probes: Probe) -> list[tuple[Observation, ...]]:
        """What each step of each trial did; nothing for a trial that there was no time for."""
        if not trials:
            return []
        # Without a probe to slow it down, a trial must also pass within the spec's own time.
        time = {(): self._as_graded, ("count",): _SECONDS_COUNTED}.get(probes, self._followed)
        limits = replace(self._limits, time=time)
        seen = self._trace(trials, limits, probes, self._loading, self._stopped)
        self._limits = replace(self._limits, total=self._limits.total - seen.seconds)
        self.processes += seen.processes
        return [() if isinstance(run, Skipped) else run for run in seen.runs]


def _loading_of(result: View) -> Loading:
    """Without what is known to hang or die."""
    if result.loading and isinstance(stop := result.loading.outcome, Stopped):
        return Loading(stop_at=stop.traceback[0].line if stop.traceback else 1)
    cells = (each for each in result.stopped_cells if isinstance(each.stop, Stopped))
    return Loading(cut_short=tuple((each.position, each.seen.statement[0]) for each in cells))
