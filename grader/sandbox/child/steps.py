"""Run one step, or one part of the loading, under the job's probe, and say what happened."""

import os
import sys
from collections.abc import Callable
from functools import partial
from itertools import chain
from os import _exit
from sys import getrecursionlimit, setrecursionlimit
from types import CodeType
from typing import TYPE_CHECKING, Any, NoReturn

from grader.sandbox.child import actions, errors
from grader.sandbox.child.channel import Channel
from grader.sandbox.child.loading import Loader
from grader.sandbox.child.project import Project
from grader.sandbox.child.recompiler import Recompiler
from grader.sandbox.child.recorder import Recorder
from grader.sandbox.child.step_counter import StepCounter
from grader.sandbox.child.step_names import StepNames
from grader.sandbox.child.streams import Streams
from grader.sandbox.child.tracer import Tracer
from grader.sandbox.child.turtle import TurtleFinder
from grader.sandbox.child.uses import UseWatcher
from grader.sandbox.protocol import LEAST_SIZE_LIMIT, Job, JobAction, StepLimit
from grader.values import BUILT_IN_KINDS, KINDS
from grader.values.codec import NODE_SIZE, Encoder
from grader.values.kinds.opaque import Opaque, class_name
from grader.values.kinds.tables import NumpyScalar
from grader.values.original_builtins import ORIGINAL_BUILTINS

if TYPE_CHECKING:
    from grader.sandbox.child.figures.tracking import Figures
    from grader.sandbox.child.marks import Marks
    from grader.sandbox.child.timing import Profiler, Stopwatch

__builtins__ = ORIGINAL_BUILTINS

# Python's usual 1000, above the frames of this package. Before 3.12, `eval` counts as one too.
RECURSION_LIMIT = 1009 if sys.version_info >= (3, 12) else 1010
_DATA_TYPES = tuple(kind.type for kind in BUILT_IN_KINDS)

Report = tuple[object, ...]  # the message that ends a step
Watch = Callable[[Callable[[], object], StepLimit], object]  # runs a step under a probe


class StepRunner:
    def __init__(
        self,
        job: Job,
        channel: Channel,
        streams: Streams,
        project: Project,
        loader: Loader,
        turtle: TurtleFinder,
        figures: "Figures | None",
    ) -> None:
        self.job = job
        self.channel = channel
        self.streams = streams
        self.project = project
        self.sharing = project.sharing
        self.loader = loader
        self.turtle = turtle
        self.figures = figures
        self.watcher = self._watcher()
        self.step_limit: StepLimit = (0, 0, 0)
        self.uses = UseWatcher(channel, job.sources) if "uses" in job.probes else None
        self.has_loaded = False
        self.flush: Callable[[], None] = streams.flush  # before each moment of a replay

    @property
    def watch(self) -> Watch | None:
        return self.watcher.run if self.watcher else None

    def _watcher(self) -> "Tracer | Recorder | StepCounter | Marks | Stopwatch | Profiler | None":
        job, give_up = self.job, partial(self._stop, "time")
        if "marks" in job.probes:
            from grader.sandbox.child.marks import Marks

            return Marks(self.channel)
        if "time" in job.probes or "profile" in job.probes:
            from grader.sandbox.child.timing import Profiler, Stopwatch

            is_whole = "time" in job.probes
            return Stopwatch(self.channel) if is_whole else Profiler(self.channel, job, give_up)
        if "trace" in job.probes or "calls" in job.probes:
            return Tracer(self.channel, job.sources[0], give_up, notes_calls="calls" in job.probes)
        if "count" in job.probes:
            recompiler = Recompiler(job.text, job.sources[0], self.project.compiled)
            self.project.compile_with(recompiler.compile, recompiler.parse)
            return StepCounter(job.sources)
        return None

    def start_recording(self) -> None:
        if isinstance(self.watcher, Recorder):
            return
        give_up = partial(self._stop, "time")
        self.watcher = Recorder(self.channel, self.job.sources, self.flush, give_up)
        if "objects" in self.job.probes:
            from grader.sandbox.child.objects import Objects

            self.watcher.objects = Objects()
        self.project.compile_with(self.watcher.compile, self.watcher.parse)
        self.loader.forget_code()

    def load(self, after_cells: Callable[[], object] | None = None) -> None:
        # What loading prints is the same each time, so it is sent once.
        size_limit = 0 if self.has_loaded else LEAST_SIZE_LIMIT
        # A notebook does all its work while it loads, which a trace would give up on.
        is_watched = isinstance(self.watcher, StepCounter) or not self.job.is_slow_to_load
        watch = self.watcher.load if self.watcher and is_watched else None
        cells = self.loader.cells(are_shown=self.job.shows == "all" and not self.has_loaded)
        for position, part in enumerate(chain(cells, [after_cells or self.loader.load])):
            if self.figures:
                self.figures.show()
                self.figures.cell = position
            self.streams.begin_step(size_limit)
            self._report(self._attempt(part, LEAST_SIZE_LIMIT, watch))
        self.has_loaded = True

    def run(self, step: JobAction, *, is_last: bool) -> None:
        _, code, size_limit, _, launch = step
        if (stdin := code if isinstance(code, str) else launch.get("stdin")) is not None:
            self.streams.feed(stdin)
        self.streams.begin_step(
            size_limit, "shows_prompts" in launch, launch.get("echoes") == "typed"
        )
        watcher = self.watcher
        self.watcher = watcher if launch.get("is_watched", True) else None
        if isinstance(code, str):
            finish = partial(self._finish, step)
            finish(self._run_program(launch, size_limit, finish, is_last=is_last))
        else:
            report = self._attempt(self._prepared(step, code), size_limit, self.watch)
            self._finish(step, report)
        self.watcher = watcher

    def run_test(self, step: JobAction, test: Callable[[], object]) -> None:
        """One that gets no steps is only there for what it leaves to later ones: no probe is on."""
        watcher = self.watcher
        self.watcher = watcher if self.step_limit[0] else None
        self.streams.begin_step(step[2], shows_prompts=True)
        self._finish(step, self._attempt(test, step[2], self.watch))
        self.watcher = watcher

    def _prepared(self, step: JobAction, code: CodeType) -> Callable[[], object]:
        kind, launch, names = step[0], step[4], self.loader.names()
        if kind == "setup":
            set_up = partial(names.set_up, code, launch.get("shares"), launch.get("lends", ()))
            return partial(self.loader.prepare, set_up)
        if kind == "given":
            return partial(self.loader.prepare, partial(names.give, code))
        if "take" in launch:
            return partial(actions.take_items, launch["take"], code, names)
        if launch.get("echoes") == "values":
            return partial(self._as_at_a_prompt, code, names)
        return partial(eval, code, names)

    def _as_at_a_prompt(self, code: CodeType, names: StepNames) -> object:
        def display(value: object) -> object:
            if value is None:
                return None
            names["_"] = value
            is_data = issubclass(type(value), _DATA_TYPES + NumpyScalar().type)
            try:
                text = repr(value)
            except Exception:
                if is_data:  # it can still be compared as a value
                    return value
                raise
            self.streams.echo(f"{text}\n")
            # Its `__repr__` runs only once, as at a prompt.
            return value if is_data else Opaque(class_name(type(value)), text)

        sys.displayhook = display
        return display(eval(code, names))

    def _run_program(
        self,
        launch: dict[str, Any],
        size_limit: int,
        finish: Callable[[Report], None],
        is_last: bool,
    ) -> Report:
        def exit_at_once(status: int) -> NoReturn:
            finish(("returned", status & 0xFF, False))
            _exit(0)

        sys.argv[1:] = launch.get("arguments", ())
        vars(os)["_exit"] = exit_at_once
        setrecursionlimit(getrecursionlimit() + 3)  # a program starts that many frames deeper
        report = self._attempt(self.loader.run_program, size_limit, self.watch)
        vars(os)["_exit"] = _exit
        # A file that is only imported must still work for the steps after it.
        if not self.sharing.is_safe and (is_last or launch.get("as_main", True)):
            actions.wind_down()
            self.streams.flush()
            actions.flush_open_files()
        if not is_last:
            self._attempt(self.loader.load_after_program, size_limit, None)
        elif "__del__" in self.sharing.names:
            self.loader.finalize()
        return report

    def _attempt(self, step: Callable[[], object], size_limit: int, watch: Watch | None) -> Report:
        try:
            try:
                value = watch(step, self.step_limit) if watch else step()
            finally:
                if getrecursionlimit() < RECURSION_LIMIT:
                    setrecursionlimit(RECURSION_LIMIT)
            if value is None or value is True or value is False:
                return "returned", value, False
            encoder = Encoder(KINDS, size_limit)
            return "returned", encoder.encode(value), encoder.has_cut
        except MemoryError as error:
            if type(error) is MemoryError and error.args:  # raised by the code, with a message
                return errors.raised(error, self.job.sources, size_limit)
            frames = errors.frames_of(error, self.job.sources)
            error.__traceback__ = None
            self.loader.free()
            self._stop("memory", frames)
        except BaseException as error:
            return errors.raised(error, self.job.sources, size_limit)

    def _finish(self, step: JobAction, report: Report) -> None:
        _, _, size_limit, files, launch = step
        if self.figures and "figures" in launch:
            self.figures.send_plots(launch["figures"], size_limit // NODE_SIZE)
        if files:
            actions.flush_open_files()
            start = len(self.job.working_folder) + bool(self.job.working_folder)
            given = {name[start:]: content for name, content in reversed(self.job.files)}
            actions.send_files(self.channel, self.project.working_folder, files, size_limit, given)
        if self.uses:
            self.uses.send()
        if self.turtle.drawing:
            self.turtle.drawing.send(self.channel)
        self._report(report)

    def _report(self, report: Report) -> None:
        if self.turtle.drawing:
            self.turtle.drawing.reopen()
        if self.watcher:
            self.watcher.report()
        while self.project.absent:
            self.channel.send("absent", self.project.absent.popitem()[0])
        # Before the first loading, the compiler may have written warnings.
        self.streams.end_step(were_in_reach=self.sharing.reaches_streams or not self.has_loaded)
        self.channel.send(*report)

    def _stop(self, reason: str, frames: list[tuple[str, int, str]]) -> NoReturn:
        if self.watcher:
            self.watcher.report()
        self.channel.send("stopped", reason, frames)
        _exit(0)
