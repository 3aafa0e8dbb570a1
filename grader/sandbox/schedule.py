"""Get every script observed, in a new child whenever the last one leaves or has a mishap."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Sequence
from contextlib import closing
from dataclasses import replace
from itertools import islice, takewhile

from grader.code import syntax
from grader.core.observation import (
    TIME_OUTS,
    Observation,
    Observations,
    Returned,
    Run,
    Skipped,
    Stopped,
    SyntaxProblem,
)
from grader.core.script import Limits, Script
from grader.core.submission import Place
from grader.sandbox.clock import Clock
from grader.sandbox.messages import Foreseen
from grader.sandbox.monitor import Monitor
from grader.sandbox.platforms.interface import Launcher
from grader.sandbox.protocol import Job

MAX_TIMEOUTS_IN_GROUP = 2


class Schedule:
    def __init__(self, launcher: Launcher, job: Job, limits: Limits, foreseen: Foreseen) -> None:
        self._heard = dict(foreseen)
        self._launcher = launcher
        self._job = job
        self._clock = Clock(limits)
        self._runs: dict[int, Run] = {}
        self._loading: Observation | None = None
        self._syntax_problem: SyntaxProblem | None = None
        self._timeouts = Counter[str]()
        self._is_loadable = True
        self._processes = 0

    def run(self, scripts: Sequence[Script]) -> Observations:
        public = {index: each for index, each in enumerate(scripts) if not each.is_secret}
        secret = {index: each for index, each in enumerate(scripts) if each.is_secret}
        # A child sees all the inputs that it is given. So the secret ones go to children of their
        # own, and what is said about loading must come from another.
        if {each.is_secret for each in scripts if not each.is_program} == {True}:
            public[-1] = Script(group="/")
        self._run_all(public)
        loading = self._loading
        self._run_all(secret)
        runs = [self._runs[index] for index in range(len(scripts))]
        return Observations(runs, loading, self._syntax_problem, self._clock.total, self._processes)

    def _run_all(self, pending: dict[int, Script]) -> None:
        most = len(pending)
        while pending := {i: each for i, each in pending.items() if self._is_due(i, each)}:
            batch = _first_alike(pending, most)
            with self._start(self._job, list(batch.values())) as child:
                stop = self._follow(child, batch)
            if stop:
                self._load_less(stop)
            # Where each child does only one script, don't send each all that remain.
            done = [self._runs[index] for index in batch if index in self._runs]
            most = 8 * max(len(done), 1)
            if done and not any(map(_is_stopped, done)):
                self._clock.forgive_imports()

    def _start(self, job: Job, scripts: Sequence[Script]) -> "closing[Monitor]":
        self._processes += 1
        return closing(Monitor(self._launcher, job, scripts, self._clock, self._heard))

    def _is_due(self, index: int, script: Script) -> bool:
        if index in self._runs:
            return False
        if self._syntax_problem:
            self._runs[index] = Skipped(reason="syntax")
        elif not self._is_loadable:
            self._runs[index] = Skipped(reason="loading")
        elif self._timeouts.get(script.group, 0) >= MAX_TIMEOUTS_IN_GROUP:
            self._runs[index] = Skipped(reason="timeouts")
        elif self._clock.is_spent:
            self._runs[index] = Skipped(reason="budget")
        return index not in self._runs

    def _follow(self, child: Monitor, pending: dict[int, Script]) -> Observation | None:
        """Record runs until the child is done or gone. Returns a stop that came while loading."""
        match child.compilation():
            case SyntaxProblem() as problem:
                self._syntax_problem = problem
                return None
            case Stopped() as stop:
                return Observation(outcome=stop)
        # Trouble in a later script may be an earlier one's doing: it gets a new child.
        for is_later, (index, script) in enumerate(pending.items()):
            self._clock.restart()
            loading = child.observe()
            if isinstance(loading.outcome, Stopped):
                return None if is_later else loading
            if not script.is_program:
                self._note_loading(loading)
            run = self._observe(child, script)
            if run and isinstance(last := run[-1].outcome, Stopped):
                if last.reason in TIME_OUTS or not is_later:
                    self._runs[index] = run
                self._timeouts[script.group] += last.reason in TIME_OUTS
                return None
            self._runs[index] = run
        return None

    def _observe(self, child: Monitor, script: Script) -> tuple[Observation, ...]:
        self._clock.restart()
        run = []
        for action in script.actions:
            run.append(child.observe(action.size_limit, action.files))
            if isinstance(run[-1].outcome, Stopped):
                break
        return tuple(run)

    def _note_loading(self, loading: Observation) -> None:
        """Keep the first loading, unless a later one is the first to go wrong."""
        was_fine = self._loading is not None and isinstance(self._loading.outcome, Returned)
        if self._loading is None or (was_fine and not isinstance(loading.outcome, Returned)):
            self._loading = loading

    def _load_less(self, loading: Observation) -> None:
        """From now on load only what stands above the statement that hung or died."""
        stop, file = loading.outcome, self._job.sources[0]
        assert isinstance(stop, Stopped)
        outermost = next(iter(stop.traceback), None)
        if outermost and (outermost.file, outermost.function) == (file, "<module>"):
            line: int | None = outermost.line
        elif line := self._find_fatal_line():
            traceback = (Place(file=file, line=line, function="<module>"), *stop.traceback)
            loading = replace(loading, outcome=replace(stop, traceback=traceback))
        self._note_loading(loading)
        self._is_loadable = line is not None and line < (self._job.stop_at or line + 1)
        self._job = self._job._replace(stop_at=line)

    def _find_fatal_line(self) -> int | None:
        """For a death that left no traceback: load ever more of the file, by halving."""
        statements = syntax.statements(self._job.text)
        index = bisect_left(statements, True, key=lambda each: self._dies_by(each.end_lineno))
        return statements[index].lineno if index < len(statements) else None

    def _dies_by(self, last_line: int | None) -> bool:
        with self._start(self._job._replace(stop_at=(last_line or 0) + 1), [Script()]) as child:
            return bool(child.compilation()) or isinstance(child.observe().outcome, Stopped)


def _is_stopped(run: Run) -> bool:
    return isinstance(run, Skipped) or (bool(run) and isinstance(run[-1].outcome, Stopped))


def _first_alike(pending: dict[int, Script], most: int) -> dict[int, Script]:
    """A child gets its data files once, before any code has run."""
    first = next(iter(pending.values()))
    files = first.files, first.written
    alike = takewhile(lambda each: (each[1].files, each[1].written) == files, pending.items())
    return dict(islice(alike, most))
