"""Run a job's scripts, each on a freshly executed module, and say what happened."""

import builtins
import sys
from collections.abc import Callable, Sequence
from functools import partial
from marshal import loads
from os import _exit
from sys import getrecursionlimit, setrecursionlimit
from types import CodeType, ModuleType
from typing import Any, NoReturn

from grader.sandbox.child import actions, scratch
from grader.sandbox.child.channel import Channel
from grader.sandbox.child.modules import HelperFinder
from grader.sandbox.child.restorer import Restorer
from grader.sandbox.child.step_names import StepNames
from grader.sandbox.child.streams import Streams
from grader.sandbox.child.tracer import Tracer
from grader.sandbox.protocol import LEAST_SIZE_LIMIT, MAX_FRAMES, Job, JobAction, JobScript
from grader.values import encode
from grader.values.kinds.opaque import class_name
from grader.values.original_builtins import ORIGINAL_BUILTINS

__builtins__ = ORIGINAL_BUILTINS

_REAL_CLASSES = frozenset(id(each) for each in vars(builtins).values() if isinstance(each, type))
_RECURSION_LIMIT = 1020  # Python's usual 1000, above the frames of this package


def run_job(job: Job, channel: Channel, streams: Streams, folder: str) -> None:
    setrecursionlimit(_RECURSION_LIMIT)
    file, text, _ = job.sources[0]
    try:
        program = compile(text, file, "exec", dont_inherit=True)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        channel.send("compiled", _syntax_problem(error))
        return
    channel.send("compiled", None)
    runner = _Runner(job, program, channel, streams, folder)
    for index, script in enumerate(job.scripts):
        if index and not runner.tidy_up():
            return
        runner.run_script(script)


def _syntax_problem(error: Exception) -> tuple[object, ...]:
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
        self.tracer = Tracer(self.file, partial(self._stop, "time")) if job.is_traced else None
        self.channel = channel
        self.streams = streams
        self.folder = folder
        self.files = frozenset(file for file, _, _ in job.sources)
        self.helpers = HelperFinder(job.sources[1:])
        self.namespace: dict[str, Any] = {}
        self.data_files: dict[str, bytes] = {}
        self.has_loaded = False
        sys.meta_path.insert(0, self.helpers)
        self.restorer = Restorer(folder, self.files)
        if streams.holds_warnings():
            self.restorer.watch_everything()

    def run_script(self, script: JobScript) -> None:
        packed, data_files, edited_text = script
        steps: list[JobAction] = [loads(each) for each in packed]
        if (text := self.job.sources[0][1] if edited_text is None else edited_text) != self.text:
            self._switch_to(text)
        is_program = bool(steps) and steps[0][0] == "program"
        if data_files or self.data_files:
            self.restorer.watch_everything()
            scratch.fill(self.folder, data_files)
            self.data_files = dict(data_files)
            self.helpers.offer(self.data_files)
        stdin = str(steps[0][1]) if is_program else ""
        self.streams.renew(stdin, thoroughly=self.restorer.watches_everything)
        self.restorer.seed()
        sys.argv[:] = [self.file]
        self.namespace = self._new_module(
            "__main__" if is_program and steps[0][4]["as_main"] else "submission"
        )
        if is_program:
            self.streams.begin_step(0)  # the compiler's warnings are not the program's output
            self.streams.end_step(thoroughly=True)
            self.channel.send("returned", None, False)
        else:
            # What loading prints is the same each time, so it is sent once.
            size_limit = 0 if self.has_loaded else LEAST_SIZE_LIMIT
            self._observe(exec, self.loadable, self.namespace, size_limit)
            self.has_loaded = True
        own_names = None
        for kind, code, size_limit, files, launch in steps:
            if isinstance(code, str):
                run_program = partial(actions.run_program, launch)
                self._observe(run_program, self.program, self.namespace, size_limit, files)
                continue
            own_names = own_names or StepNames(self.namespace, self.job.functions)
            names = self.namespace if kind == "setup" else own_names
            run = eval if launch["take"] is None else partial(actions.take_items, launch["take"])
            self._observe(run, own_names.respell(code), names, size_limit, files)

    def tidy_up(self) -> bool:
        # The module's functions refer back to it, so only this frees its memory at once.
        self.namespace.clear()
        self.helpers.forget()
        return self.restorer.restore()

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
        size_limit: int,
        files: Sequence[str] = (),
    ) -> None:
        self.streams.begin_step(size_limit)
        try:
            try:
                value = self.tracer.run(run, code, names) if self.tracer else run(code, names)
            finally:
                if getrecursionlimit() < _RECURSION_LIMIT:
                    setrecursionlimit(_RECURSION_LIMIT)
            report: tuple[object, ...] = ("returned", encode(value, size_limit))
        except MemoryError as error:
            frames = self._frames(error)
            error.__traceback__ = None
            names.clear()
            self.namespace.clear()
            self._stop("memory", frames)
        except BaseException as error:
            report = self._raised(error, size_limit)
        if self.tracer:
            self.channel.send("trace", *self.tracer.findings())
        if files:
            actions.send_files(self.channel, self.folder, files, size_limit, self.data_files)
        self.channel.send(
            *report, self.streams.end_step(thoroughly=self.restorer.watches_everything)
        )

    def _stop(self, reason: str, frames: list[tuple[str, int, str]]) -> NoReturn:
        if self.tracer:
            self.channel.send("trace", *self.tracer.findings())
        self.channel.send("stopped", reason, frames)
        _exit(0)

    def _raised(self, error: BaseException, size_limit: int) -> tuple[object, ...]:
        frames = self._frames(error)
        missing = error.name if type(error) is NameError and not frames else None
        classes = [
            class_name(cls) if id(cls) in _REAL_CLASSES else f"other.{class_name(cls)}"
            for cls in type.__dict__["__mro__"].__get__(type(error))[:20]
        ]
        try:
            message = str.__str__(str(error))[:size_limit]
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
