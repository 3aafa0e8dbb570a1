"""Get every script observed, in a new child whenever the last one leaves or has a mishap."""

from collections import Counter
from collections.abc import Sequence
from contextlib import closing
from dataclasses import replace
from itertools import islice, takewhile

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
from grader.sandbox.clock import Clock
from grader.sandbox.job import seems_read_only
from grader.sandbox.loading import Loadings
from grader.sandbox.messages import KnownOutcomes
from grader.sandbox.monitor import Monitor
from grader.sandbox.platforms.interface import Launcher
from grader.sandbox.protocol import MAX_PICTURES, Job

MAX_TIMEOUTS_IN_GROUP = 2
# Seconds for what is the grader's own work, though a child does it.
_FOR_IMPORTS, _FOR_PICTURES = 30, 5


class Schedule:
    def __init__(self, launcher: Launcher, job: Job, limits: Limits, known: KnownOutcomes) -> None:
        self._known = dict(known)
        self._launcher = launcher
        self._clock = Clock(limits)
        self._loadings = Loadings(job, limits, self._clock)
        self._runs: dict[int, Run] = {}
        self._syntax_problem: SyntaxProblem | None = None
        self._timeouts = Counter[str]()
        self._processes = self._pictures = 0
        self._has_loaded = self._until_failure = False

    def run(self, scripts: Sequence[Script], *, until_failure: bool = False) -> Observations:
        self._until_failure = until_failure
        public = {index: each for index, each in enumerate(scripts) if not each.is_secret}
        secret = {index: each for index, each in enumerate(scripts) if each.is_secret}
        # A child sees all the inputs that it is given. So the secret ones go to children of their
        # own, and what is said about loading must come from another.
        if {each.is_secret for each in scripts if not each.is_program} == {True}:
            public[-1] = Script(group="/")
        self._run_all(public)
        loading = self._loadings.first
        self._change_job(shows="")
        self._run_all(secret)
        runs = [self._runs[index] for index in range(len(scripts))]
        return Observations(runs, loading, self._syntax_problem, self._clock.total, self._processes)

    def _change_job(self, **fields: object) -> None:
        self._loadings.job = self._loadings.job._replace(**fields)  # type: ignore[arg-type]

    def _run_all(self, scripts: dict[int, Script]) -> None:
        if self._loadings.job.loads_once:
            self._run_in_turn({i: each for i, each in scripts.items() if not each.is_program})
        pending, most = scripts, len(scripts)
        if self._loadings.job.is_slow_to_load and not any(n.edited for n in scripts.values()):
            # Those that only look at data can share a loading with one that comes after them.
            pending = dict(sorted(scripts.items(), key=lambda each: not seems_read_only(each[1])))
        while pending := {i: each for i, each in pending.items() if self._is_due(i, each)}:
            batch = _first_alike(pending, most)
            self._run_batch(batch, loads_once=False)
            # Where each child does only one script, don't send each all that remain.
            done = [self._runs[index] for index in batch if index in self._runs]
            most = 8 * max(len(done), 1)
            if done and not any(map(_is_stopped, done)):
                self._clock.forgive_imports()

    def _run_in_turn(self, scripts: dict[int, Script]) -> None:
        """On one loading. After a mishap, a new child first does again what had gone well."""
        while batch := {i: each for i, each in scripts.items() if self._is_due(i, each)}:
            first = min(batch)
            earlier = (
                s for i, s in scripts.items() if i < first and not _is_stopped(self._runs[i])
            )
            batch[first] = replace(batch[first], earlier=tuple(earlier))
            self._run_batch(batch, loads_once=True)

    def _run_batch(self, batch: dict[int, Script], *, loads_once: bool) -> None:
        job = self._loadings.job._replace(loads_once=loads_once)
        with self._start(job, list(batch.values())) as child:
            stop = self._follow(child, job, batch)
        if stop:
            self._loadings.load_less(stop, self._dies_by)

    def _start(self, job: Job, scripts: Sequence[Script]) -> "closing[Monitor]":
        self._processes += 1
        return closing(Monitor(self._launcher, job, scripts, self._clock, self._known))

    def _is_due(self, index: int, script: Script) -> bool:
        if index in self._runs:
            return False
        if self._syntax_problem:
            self._runs[index] = Skipped(reason="syntax")
        elif not self._loadings.is_possible:
            self._runs[index] = Skipped(reason="loading")
        elif self._until_failure and any(map(_has_failed, self._runs.values())):
            self._runs[index] = Skipped(reason="earlier")
        elif self._timeouts.get(script.group, 0) >= MAX_TIMEOUTS_IN_GROUP:
            self._runs[index] = Skipped(reason="timeouts")
        elif self._clock.is_spent:
            self._runs[index] = Skipped(reason="budget")
        return index not in self._runs

    def _follow(self, child: Monitor, job: Job, pending: dict[int, Script]) -> Observation | None:
        """Record runs until the child is done or gone. Returns a stop that came while loading."""
        child.await_ready()
        if job.imports and isinstance(self._for_free(child, _FOR_IMPORTS).outcome, Stopped):
            self._change_job(imports=())
            return None
        self._clock.restart()
        match child.compilation():
            case SyntaxProblem() as problem:
                self._syntax_problem = problem
                return None
            case Stopped() as stop:
                return Observation(outcome=stop)
        # Trouble in a later script may be an earlier one's doing: it gets a new child.
        for is_later, (index, script) in enumerate(pending.items()):
            self._clock.restart()
            is_kept = is_later and (job.loads_once or job.is_slow_to_load) and child.keeps_loading()
            if is_kept:
                script = replace(script, earlier=())
            elif stop_seen := self._load(child, job, script):
                return None if is_later else stop_seen
            run = self._observe(child, script)
            if run and isinstance(last := run[-1].outcome, Stopped):
                # An endless loop that adds to a list may meet either limit first.
                is_slow = last.reason == "memory" and self._clock.has_run_long
                if last.reason in TIME_OUTS or not is_later:
                    self._runs[index] = run
                    self._timeouts[script.group] += last.reason in TIME_OUTS or is_slow
                return None
            self._runs[index] = run
            if self._until_failure and _has_failed(run):
                return None
            if job.shows and job.has_packages and not self._add_pictures(child, index):
                return None
        return None

    def _load(self, child: Monitor, job: Job, script: Script) -> Observation | None:
        """Returns it only if it was stopped."""
        before = self._clock.total
        loading = self._loadings.observe(child, is_program=script.is_program)
        if isinstance(loading.outcome, Stopped):
            return loading
        if not script.is_program:
            self._loadings.note(loading)
            if self._has_loaded and not (job.probes or script.edited):
                self._clock.forgive_loading(since=before)
            self._has_loaded = True
            if self._loadings.job.shows == "all" and not job.has_packages:
                self._change_job(shows="steps")
        return None

    def _observe(self, child: Monitor, script: Script) -> tuple[Observation, ...]:
        for earlier in script.earlier:
            if _is_stopped(again := self._observe(child, earlier)):
                return again[-1:]
        self._clock.restart()
        run = []
        for action in script.actions:
            run.append(child.observe(action.size_limit, action.files))
            if isinstance(run[-1].outcome, Stopped):
                break
        return tuple(run)

    def _add_pictures(self, child: Monitor, index: int) -> bool:
        """They follow the script, so trouble with one costs nothing. False if the child is gone."""
        seen, run = self._for_free(child, _FOR_PICTURES), self._runs[index]
        self._loadings.note_pictures(tuple(n for n in seen.pictures if n.cell is not None))
        if (
            (own := tuple(n for n in seen.pictures if n.cell is None))
            and type(run) is tuple
            and run
        ):
            self._runs[index] = (*run[:-1], replace(run[-1], pictures=own))
        self._pictures += len(seen.pictures)
        is_gone = isinstance(seen.outcome, Stopped)
        if is_gone or self._pictures >= MAX_PICTURES:
            self._change_job(shows="")
        elif self._has_loaded and self._loadings.job.shows:
            self._change_job(shows="steps")
        return not is_gone

    def _for_free(self, child: Monitor, seconds: float) -> Observation:
        with self._clock.uncharged(seconds):
            return child.observe()

    def _dies_by(self, last_line: int | None) -> bool:
        job = self._loadings.job._replace(stop_at=(last_line or 0) + 1, imports=(), shows="")
        with self._start(job, [Script()]) as child:
            child.await_ready()
            if child.compilation():
                return True
            return isinstance(self._loadings.observe(child, is_program=False).outcome, Stopped)


def _is_stopped(run: Run) -> bool:
    return isinstance(run, Skipped) or (bool(run) and isinstance(run[-1].outcome, Stopped))


def _has_failed(run: Run) -> bool:
    """A test that is skipped has not."""
    if isinstance(run, Skipped) or not run:
        return False
    ending = run[-1].ending
    return not (isinstance(run[-1].outcome, Returned) or (ending and ending.is_skip))


def _first_alike(pending: dict[int, Script], most: int) -> dict[int, Script]:
    """A child gets its data files once, before any code has run."""
    first = _folder_of(next(iter(pending.values())))
    return dict(islice(takewhile(lambda each: _folder_of(each[1]) == first, pending.items()), most))


def _folder_of(script: Script) -> object:
    return script.files, script.left_out, script.reads, script.reads and script.is_program
