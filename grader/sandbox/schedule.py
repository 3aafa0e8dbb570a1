"""Get every case observed: in as few children as possible, and in new ones after a mishap."""

import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator
from contextlib import ExitStack, closing
from functools import partial

from grader.core.model import (
    CaseKey,
    Exercise,
    Observation,
    Observations,
    Place,
    Returned,
    Skipped,
    Stopped,
    Submission,
    SyntaxFault,
)
from grader.sandbox import jobs
from grader.sandbox.child import scratch
from grader.sandbox.clock import Clock
from grader.sandbox.isolation import isolation
from grader.sandbox.jobs import ONLY_LOAD, PackedCase
from grader.sandbox.monitor import Spare, Watch
from grader.sandbox.platforms.interface import Launcher
from grader.sandbox.protocol import Job
from grader.sandbox.sandbox import Sandbox, as_sandbox_error

MAX_TIMEOUTS_IN_GROUP = 2

_TIMEOUTS = ("time", "waiting", "budget")


def observe(
    sandbox: Sandbox, exercise: Exercise, submission: Submission, spare: Spare | None = None
) -> Observations:
    launcher = sandbox.launcher(exercise.packages)
    public: list[tuple[CaseKey, PackedCase]] = []
    hidden: list[tuple[CaseKey, PackedCase]] = []
    for key, case in exercise.numbered_cases():
        (hidden if case.hidden else public).append((key, jobs.pack(case, sandbox.packed)))
    if all(case.is_program for _, case in public) and not all(
        case.is_program for _, case in hidden
    ):
        public.append(((-1, -1), ONLY_LOAD))
    schedule = Schedule(launcher, jobs.empty_job(exercise, submission), Clock(exercise.limits))
    with as_sandbox_error():
        # A child sees all the inputs that it is given. So the hidden ones go to children of their
        # own, after the public ones, and nothing that those say about loading is kept.
        schedule.run(public, None if hidden else spare)
        loading = schedule.loading
        schedule.run(hidden)
    seen = Observations(schedule.seen, loading, schedule.syntax_fault, isolation(launcher))
    if not any(case.has_checkers for _, case in public + hidden):
        return seen
    from grader.checks.checkers import with_judgements

    return with_judgements(exercise, submission, seen, partial(observe, sandbox))


class Schedule:
    def __init__(self, launcher: Launcher, job: Job, clock: Clock) -> None:
        self.launcher = launcher
        self.job = job
        self.clock = clock
        self.seen: dict[CaseKey, tuple[Observation, ...] | Skipped] = {}
        self.loading: Observation | None = None
        self.syntax_fault: SyntaxFault | None = None
        self.timeouts: Counter[int] = Counter()
        self.is_loadable = True

    def run(self, cases: list[tuple[CaseKey, PackedCase]], spare: Spare | None = None) -> None:
        """With `spare`, it uses the child that waits there, and leaves its own there after."""
        pending = cases
        while pending := [
            each for each in pending if each[0] not in self.seen and self._is_due(each[0])
        ]:
            batch = [case for _, case in pending]
            used = spare and spare.take(self.job, batch, self.clock)
            with ExitStack() as stack:
                watch = used or Watch(self.launcher, self.job, batch, self.clock)
                stack.callback(watch.close)
                stop = self._follow(watch, pending, is_used=bool(used))
                if spare and watch.is_idle:
                    spare.watch = watch
                    stack.pop_all()
            if stop:
                self._load_less(stop)

    def _is_due(self, key: CaseKey) -> bool:
        if self.syntax_fault:
            self.seen[key] = Skipped("syntax")
        elif not self.is_loadable:
            self.seen[key] = Skipped("loading")
        elif self.timeouts.get(key[0], 0) >= MAX_TIMEOUTS_IN_GROUP:
            self.seen[key] = Skipped("timeouts")
        elif self.clock.is_spent:
            self.seen[key] = Skipped("budget")
        return key not in self.seen

    def _follow(
        self, watch: Watch, pending: list[tuple[CaseKey, PackedCase]], *, is_used: bool
    ) -> Observation | None:
        """Record cases until the child is done or gone. Returns a stop that came while loading."""
        match None if is_used else watch.compilation():
            case SyntaxFault() as fault:
                self.syntax_fault = fault
                return None
            case Stopped() as stop:
                return Observation(stop)
        for key, case in pending:
            self.clock.restart()
            loading = watch.loading()
            # In a used child, trouble may be an earlier case's doing: try again in a new one.
            if isinstance(loading.outcome, Stopped):
                return None if is_used else loading
            if not case.is_program:
                self._note_loading(loading)
            observations = self._steps(watch, case)
            last = observations[-1].outcome if observations else None
            reason = last.reason if isinstance(last, Stopped) else None
            if not (is_used and reason and reason not in _TIMEOUTS):
                self.seen[key] = observations
            if reason:
                self.timeouts[key[0]] += reason in _TIMEOUTS
                return None
            is_used = True
        watch.is_idle = True
        return None

    def _steps(self, watch: Watch, case: PackedCase) -> tuple[Observation, ...]:
        self.clock.restart()
        observations: list[Observation] = []
        for step in case.steps:
            observations.append(watch.observe(step))
            if type(observations[-1].outcome) is Stopped:
                break
        if case.is_program:
            return tuple(_with_output_adjusted(case, observations))
        return tuple(observations)

    def _note_loading(self, loading: Observation) -> None:
        """Keep the first loading, unless a later one is the first to go wrong."""
        if self.loading is None or (
            isinstance(self.loading.outcome, Returned) and not isinstance(loading.outcome, Returned)
        ):
            self.loading = loading

    def _load_less(self, loading: Observation) -> None:
        """From now on load only what stands above the statement that hung or died."""
        assert isinstance(loading.outcome, Stopped)
        file = self.job.sources[0][0]
        outermost = next(iter(loading.outcome.traceback), None)
        if outermost and (outermost.file, outermost.function) == (file, "<module>"):
            line: int | None = outermost.line
        elif line := self._find_fatal_line():
            traceback = (Place(file, line, "<module>"), *loading.outcome.traceback)
            loading = loading._replace(outcome=loading.outcome._replace(traceback=traceback))
        self._note_loading(loading)
        self.is_loadable = line is not None and line < (self.job.stop_at or line + 1)
        self.job = self.job._replace(stop_at=line)

    def _find_fatal_line(self) -> int | None:
        """For a death that left no traceback: load ever more of the file, by halving."""
        from grader.code.syntax import parse

        tree = parse(self.job.sources[0][1])
        statements = tree.body if tree else []
        index = bisect_left(statements, True, key=lambda each: self._dies_by(each.end_lineno))
        return statements[index].lineno if index < len(statements) else None

    def _dies_by(self, last_line: int | None) -> bool:
        job = self.job._replace(stop_at=(last_line or 0) + 1)
        with closing(Watch(self.launcher, job, [ONLY_LOAD], self.clock)) as watch:
            return bool(watch.compilation()) or isinstance(watch.loading().outcome, Stopped)


def _with_output_adjusted(case: PackedCase, steps: list[Observation]) -> Iterator[Observation]:
    output = errors = ""
    for (_, options, _), seen in zip(case.steps, steps, strict=False):
        output, errors = output + seen.output, errors + seen.error_output
        if alias := options.get("folder_alias"):
            output = re.sub(scratch.PATTERN, alias, output)
        if options.get("passes_output_on") and isinstance(seen.outcome, Returned):
            yield seen._replace(output="", error_output="")
        else:
            yield seen._replace(output=output, error_output=errors)
            output = errors = ""
