"""Run the trials by which a diagnosis is found or confirmed."""

from collections.abc import Sequence

from grader.core.model import Exercise, Limits, Observation, Skipped, Stopped, Submission, Trial
from grader.sandbox import jobs
from grader.sandbox.clock import Clock
from grader.sandbox.monitor import Spare
from grader.sandbox.sandbox import Sandbox, as_sandbox_error
from grader.sandbox.schedule import Schedule

_SECONDS_A_TRIAL = 0.5
_SECONDS_IN_ALL = 3


class Trials:
    def __init__(
        self,
        sandbox: Sandbox,
        exercise: Exercise,
        submission: Submission,
        loading: Observation | None = None,
        limits: Limits | None = None,
        spare: Spare | None = None,
    ) -> None:
        self._spare = spare
        self._launcher = sandbox.launcher(exercise.packages)
        self._packed = sandbox.packed
        self._job = jobs.empty_job(exercise, submission)
        if loading and isinstance(stop := loading.outcome, Stopped):
            self._job = self._job._replace(stop_at=stop.traceback[0].line if stop.traceback else 1)
        brief = exercise.limits._replace(time=_SECONDS_A_TRIAL, total=_SECONDS_IN_ALL)
        self._clock = Clock(limits or brief)

    def __call__(self, trials: Sequence[Trial]) -> list[tuple[Observation, ...]]:
        """What each step of each trial did; nothing for a trial that there was no time for."""
        schedule = Schedule(self._launcher, self._job, self._clock)
        cases = [
            ((i, 0), jobs.pack(each.case, self._packed).as_trial(each.text))
            for i, each in enumerate(trials)
        ]
        with as_sandbox_error():
            schedule.run(cases, self._spare)
        seen = (schedule.seen[key] for key, _ in cases)
        return [() if isinstance(each, Skipped) else each for each in seen]
