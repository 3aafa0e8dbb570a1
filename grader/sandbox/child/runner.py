"""Run a job's cases, each on a freshly executed module, and say what happened."""

import builtins
import sys
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from marshal import loads
from os import _exit
from sys import getrecursionlimit, setrecursionlimit
from types import CodeType, ModuleType
from typing import Any, NoReturn

from grader.sandbox.child import actions, scratch
from grader.sandbox.child.channel import Channel
from grader.sandbox.child.modules import HelperFinder
from grader.sandbox.child.restorer import Pristine
from grader.sandbox.child.step_names import Scope
from grader.sandbox.child.streams import Streams
from grader.sandbox.child.tracer import Tracer
from grader.sandbox.protocol import LEAST_ROOM, MAX_FRAMES, Job, JobCase, JobStep
from grader.values.encode import class_name, encode

# A private copy, because a submission may patch the real ones.
globals().update(__builtins__=dict(vars(builtins)))

_REAL_CLASSES = frozenset(id(each) for each in vars(builtins).values() if isinstance(each, type))
_RECURSION_LIMIT = 1020  # Python's usual 1000, above the frames of this package


def run_job(
    job: Job, cases: Iterable[JobCase], channel: Channel, streams: Streams, folder: str
) -> None:
    setrecursionlimit(_RECURSION_LIMIT)
    file, text, _ = job.sources[0]
    try:
        program = compile(text, file, "exec", dont_inherit=True)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        channel.send("compiled", _syntax_fault(error))
        return
    channel.send("compiled", None)
    runner = _Runner(job, program, channel, streams, folder)
    for index, case in enumerate(cases):
        if index and not runner.tidy_up():
            return
        runner.run_case(case)


def _syntax_fault(error: Exception) -> tuple[object, ...]:
    if not isinstance(error, SyntaxError):
        return "SyntaxError", "the code is nested too deeply to be compiled", 1, 0, 0
    end = error.end_offset if error.end_lineno == error.lineno else 0
    return type(error).__name__, error.msg[:1000], error.lineno or 1, error.offset or 0, end or 0


class _Runner:
    def __init__(
        self, job: Job, program: CodeType, channel: Channel, streams: Streams, folder: str
    ) -> None:
        self.job = job
        self.file, self.text, _ = job.sources[0]
        self.program = self.loadable = program
        if job.stop_at:
            self._switch_to(self.text)
        self.tracer: Tracer | None = None
        self.channel = channel
        self.streams = streams
        self.folder = folder
        self.files = frozenset(file for file, _, _ in job.sources)
        self.helpers = HelperFinder(job.sources[1:])
        self.namespace: dict[str, Any] = {}
        self.data_files: dict[str, bytes] = {}
        self.has_loaded = False
        sys.meta_path.insert(0, self.helpers)
        self.pristine = Pristine(folder, self.files)
        if streams.holds_warnings():
            self.pristine.reach_out()

    def run_case(self, case: JobCase) -> None:
        packed_steps, data_files, trial_text = case
        steps: tuple[JobStep, ...] = loads(packed_steps)
        if trial_text is not None:
            self.tracer = self.tracer or Tracer(self.file, lambda at: self._stop("time", at))
            if trial_text != self.text:
                self._switch_to(trial_text)
        is_program = bool(steps) and steps[0][0] == "program"
        if data_files or self.data_files:
            self.pristine.reach_out()
            scratch.fill(self.folder, data_files)
            self.data_files = dict(data_files)
            self.helpers.offer(self.data_files)
        stdin = str(steps[0][1]) if is_program else ""
        self.streams.renew(stdin, thoroughly=self.pristine.has_reached_out)
        self.pristine.seed()
        sys.argv[:] = [self.file]
        self.namespace = self._new_module(
            "__main__" if is_program and steps[0][3].get("as_main", True) else "submission"
        )
        if is_program:
            self.streams.begin_step(0)  # the compiler's warnings are not the program's output
            self.streams.end_step(thoroughly=True)
            self.channel.send("returned", None, False)
        else:
            # What loading prints is the same each time, so it is sent once.
            self._observe(exec, self.loadable, self.namespace, 0 if self.has_loaded else LEAST_ROOM)
            self.has_loaded = True
        scope = None
        for kind, code, room, options in steps:
            files = options.get("files", ())
            if isinstance(code, str):
                self._observe(
                    partial(actions.run_program, options), self.program, self.namespace, room, files
                )
                continue
            if scope is None:
                scope = Scope(self.namespace, self.job.functions)
            names = self.namespace if kind == "setup" else scope
            take = options.get("take")
            run = eval if take is None else partial(actions.take_items, take)
            self._observe(run, scope.respell(code), names, room, files)

    def tidy_up(self) -> bool:
        # The module's functions refer back to it, so only this frees its memory at once.
        self.namespace.clear()
        self.helpers.forget()
        return self.pristine.restore()

    def _switch_to(self, text: str) -> None:
        self.text, stop_at = text, self.job.stop_at
        try:
            self.program = compile(text, self.file, "exec", dont_inherit=True)
            self.loadable = _start_of(text, self.file, stop_at) if stop_at else self.program
        except SyntaxError:  # a trial's edit did not fit; it defines nothing
            self.program = self.loadable = compile("", self.file, "exec")

    def _new_module(self, name: str) -> dict[str, Any]:
        # An unguarded doctest.testmod() looks at `__main__`, and dataclasses at their own module.
        sys.modules["__main__"] = ModuleType("__main__")
        module = sys.modules[name] = ModuleType(name)
        names = module.__dict__
        names["__file__"], names["__builtins__"] = self.file, builtins
        return names

    def _observe(
        self,
        run: Callable[..., object],
        code: CodeType,
        names: dict[str, Any],
        room: int,
        files: Sequence[str] = (),
    ) -> None:
        self.streams.begin_step(room)
        try:
            try:
                value = self.tracer.run(run, code, names) if self.tracer else run(code, names)
            finally:
                if getrecursionlimit() < _RECURSION_LIMIT:
                    setrecursionlimit(_RECURSION_LIMIT)
            report: tuple[object, ...] = ("returned", encode(value, room))
        except MemoryError as error:
            frames = self._frames(error)
            error.__traceback__ = None
            names.clear()
            self.namespace.clear()
            self._stop("memory", frames)
        except BaseException as error:
            report = self._raised(error, room)
        if self.tracer:
            self.channel.send("trace", *self.tracer.findings())
        if files:
            actions.send_files(self.channel, self.folder, files, room, self.data_files)
        self.channel.send(*report, self.streams.end_step(thoroughly=self.pristine.has_reached_out))

    def _stop(self, reason: str, frames: list[tuple[str, int, str]]) -> NoReturn:
        if self.tracer:
            self.channel.send("trace", *self.tracer.findings())
        self.channel.send("stopped", reason, frames)
        _exit(0)

    def _raised(self, error: BaseException, room: int) -> tuple[object, ...]:
        frames = self._frames(error)
        missing = error.name if type(error) is NameError and not frames else None
        classes = [
            class_name(cls) if id(cls) in _REAL_CLASSES else f"other.{class_name(cls)}"
            for cls in type.__dict__["__mro__"].__get__(type(error))[:20]
        ]
        try:
            message = str.__str__(str(error))[:room]
        except BaseException:
            message = "<the message could not be read>"
        return "raised", classes, message, frames, str(missing or "")[:100]

    def _frames(self, error: BaseException) -> list[tuple[str, int, str]]:
        frames = []
        link = BaseException.__dict__["__traceback__"].__get__(error)
        while link is not None:
            code = link.tb_frame.f_code
            if code.co_filename in self.files:
                frames.append((code.co_filename, link.tb_lineno or 0, code.co_name[:100]))
            link = link.tb_next
        if isinstance(error, SyntaxError) and error.filename in self.files:
            frames.append((str(error.filename), error.lineno or 0, "<module>"))  # in a helper
        return frames if len(frames) <= MAX_FRAMES else frames[:2] + frames[2 - MAX_FRAMES :]


def _start_of(text: str, file: str, stop_at: int) -> CodeType:
    import ast

    tree = ast.parse(text)
    tree.body = [statement for statement in tree.body if (statement.end_lineno or 0) < stop_at]
    return compile(tree, file, "exec", dont_inherit=True)
