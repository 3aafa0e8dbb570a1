"""Run a job's scripts, each on a freshly executed module, and say what happened."""

import os
import sys
from collections.abc import Callable, Sequence
from functools import partial
from marshal import loads
from os import _exit
from sys import getrecursionlimit, setrecursionlimit
from types import CodeType
from typing import Any, NoReturn

from grader.sandbox.child import actions, errors
from grader.sandbox.child.after_import import AfterImport
from grader.sandbox.child.chance import Chance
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
from grader.sandbox.child.uses import Uses
from grader.sandbox.protocol import LEAST_SIZE_LIMIT, Job, JobAction, JobScript, StepLimit
from grader.values import KINDS
from grader.values.codec import Encoder
from grader.values.kinds.opaque import Opaque, class_name
from grader.values.original_builtins import ORIGINAL_BUILTINS

__builtins__ = ORIGINAL_BUILTINS

# Python's usual 1000, above the frames of this package. Before 3.12, `eval` counts as one too.
_RECURSION_LIMIT = 1008 if sys.version_info >= (3, 12) else 1009
_DATA_TYPES = tuple(kind.type for kind in KINDS if kind.type is not object)

Report = tuple[object, ...]  # the message that ends a step
Watch = Callable[[Callable[[], object], StepLimit], object]  # runs a step under a probe


def run_job(
    job: Job, channel: Channel, streams: Streams, project: Project, turtle: TurtleFinder
) -> None:
    setrecursionlimit(_RECURSION_LIMIT)
    try:
        project.compiled(project.file, job.text)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        channel.send("compiled", errors.syntax_problem(error))
        return
    channel.send("compiled", None)
    runner = _Runner(job, channel, streams, project, turtle)
    for index, script in enumerate(job.scripts):
        if index and not project.sharing.is_safe:
            return
        runner.run_script(script)


class _Runner:
    def __init__(
        self, job: Job, channel: Channel, streams: Streams, project: Project, turtle: TurtleFinder
    ) -> None:
        self.job = job
        self.channel = channel
        self.streams = streams
        self.project = project
        self.sharing = project.sharing
        self.watcher = self._watcher()
        self.step_limit: StepLimit = (0, 0, 0)
        self.uses = Uses(channel, job.sources) if "uses" in job.probes else None
        after_import = AfterImport()
        after_import.adapt("getpass", streams.serve_passwords)
        self.chance = Chance(after_import)
        self.turtle = turtle
        turtle.install(project.working_folder)
        self.has_loaded = False
        self.unpacked: dict[bytes, JobAction] = {}
        project.open_for_imports()
        self.loader = Loader(job, project)

    @property
    def watch(self) -> Watch | None:
        return self.watcher.run if self.watcher else None

    def _watcher(self) -> Tracer | Recorder | StepCounter | None:
        job, give_up = self.job, partial(self._stop, "time")
        if "trace" in job.probes or "calls" in job.probes:
            return Tracer(self.channel, job.sources[0], give_up, notes_calls="calls" in job.probes)
        if "count" in job.probes:
            self.project.compile_with(Recompiler(job.text, job.sources[0]).compile)
            return StepCounter(job.sources)
        return None

    def _start_recording(self) -> None:
        give_up = partial(self._stop, "time")
        self.watcher = Recorder(self.channel, self.job.sources, self.streams.flush, give_up)
        self.project.compile_with(self.watcher.compile)
        self.loader.forget_code()

    def run_script(self, script: JobScript) -> None:
        packed, draws, edited, self.step_limit = script
        is_replay = "replay" in self.job.probes and self.step_limit[1]
        if is_replay and not isinstance(self.watcher, Recorder):
            self._start_recording()
        steps = [self.unpacked.get(each) or self._unpack(each) for each in packed]
        launches = [launch for kind, _, _, _, launch in steps if kind == "program"]
        as_main = bool(launches) and launches[0].get("as_main", True)
        self.loader.start_afresh(edited, "__main__" if as_main else "submission")
        self.streams.renew(were_in_reach=self.sharing.reaches_streams)
        setrecursionlimit(_RECURSION_LIMIT)
        sys.argv[:] = [self.project.name]
        self.chance.start_case(draws)
        if launches:
            # The compiler's warnings are not the program's output.
            self.streams.end_step(were_in_reach=True)
            self.channel.send("returned", None, False)
        else:
            # What loading prints is the same each time, so it is sent once.
            size_limit = 0 if self.has_loaded else LEAST_SIZE_LIMIT
            self.streams.begin_step(size_limit)
            watch = self.watcher.load if self.watcher else None
            self._report(self._attempt(self.loader.load, LEAST_SIZE_LIMIT, watch))
            self.has_loaded = True
            self.chance.give(draws)  # a student's own `print(roll())` must not use them up
        for count, step in enumerate(steps, 1):
            self._run_step(step, is_last=count == len(steps))

    def _unpack(self, packed: bytes) -> JobAction:
        step: JobAction = loads(packed)
        if not isinstance(step[1], str):
            self.sharing.note_code(step[1])
        return self.unpacked.setdefault(packed, step)

    def _run_step(self, step: JobAction, *, is_last: bool) -> None:
        _, code, size_limit, files, launch = step
        if (stdin := code if isinstance(code, str) else launch.get("stdin")) is not None:
            self.streams.feed(stdin)
        self.streams.begin_step(
            size_limit, "shows_prompts" in launch, launch.get("echoes") == "typed"
        )
        if isinstance(code, str):
            finish = partial(self._finish, size_limit, files)
            finish(self._run_program(launch, size_limit, finish, is_last=is_last))
        else:
            report = self._attempt(self._prepared(step, code), size_limit, self.watch)
            self._finish(size_limit, files, report)

    def _prepared(self, step: JobAction, code: CodeType) -> Callable[[], object]:
        kind, launch, names = step[0], step[4], self.loader.names()
        code = names.respell(code)
        if kind == "setup":
            set_up = partial(names.set_up, code, launch.get("shares"), launch.get("lends", ()))
            return partial(self.loader.prepare, set_up)
        if kind == "given":
            return partial(self.loader.prepare, partial(exec, code, names))
        if "take" in launch:
            return partial(actions.take_items, launch["take"], code, names)
        if launch.get("echoes") == "values":
            return partial(self._as_at_a_prompt, code, names)
        return partial(eval, code, names)

    def _as_at_a_prompt(self, code: CodeType, names: StepNames) -> object:
        def display(value: object) -> object:
            if value is None:
                return None
            names["_"], is_data = value, issubclass(type(value), _DATA_TYPES)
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
        setrecursionlimit(getrecursionlimit() + 2)  # a program starts that many frames deeper
        program = partial(actions.run_program, self.loader.program, self.loader.namespace)
        report = self._attempt(program, size_limit, self.watch)
        del program  # which would keep the namespace alive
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
                if getrecursionlimit() < _RECURSION_LIMIT:
                    setrecursionlimit(_RECURSION_LIMIT)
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

    def _finish(self, size_limit: int, files: Sequence[str], report: Report) -> None:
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
