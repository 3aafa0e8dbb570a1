"""Run a job's scripts, each on a freshly executed module, and say what happened."""

import builtins
import gc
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
from grader.sandbox.child.chance import Chance
from grader.sandbox.child.channel import Channel
from grader.sandbox.child.project import Project
from grader.sandbox.child.source import start_of
from grader.sandbox.child.step_names import StepNames
from grader.sandbox.child.streams import Streams
from grader.sandbox.child.tracer import Tracer
from grader.sandbox.child.turtle.finder import TurtleFinder
from grader.sandbox.child.uses import Uses
from grader.sandbox.protocol import LEAST_SIZE_LIMIT, Job, JobAction, JobScript
from grader.values import KINDS
from grader.values.codec import Encoder
from grader.values.original_builtins import ORIGINAL_BUILTINS

__builtins__ = ORIGINAL_BUILTINS

_RECURSION_LIMIT = 1020  # Python's usual 1000, above the frames of this package

Report = tuple[object, ...]  # the message that ends a step


def run_job(job: Job, channel: Channel, streams: Streams, project: Project) -> None:
    setrecursionlimit(_RECURSION_LIMIT)
    try:
        project.compiled(project.file, job.text)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        channel.send("compiled", errors.syntax_problem(error))
        return
    channel.send("compiled", None)
    runner = _Runner(job, channel, streams, project)
    for index, script in enumerate(job.scripts):
        if index and not project.sharing.is_safe:
            return
        runner.run_script(script)


class _Runner:
    def __init__(self, job: Job, channel: Channel, streams: Streams, project: Project) -> None:
        self.job = job
        self.channel = channel
        self.streams = streams
        self.project = project
        self.sharing = project.sharing
        self.functions, self.own_builtins, self.elsewhere, self.needs_main = job.lookup
        is_traced = "trace" in job.probes
        self.tracer = Tracer(project.file, partial(self._stop, "time")) if is_traced else None
        self.uses = Uses(channel, job.sources) if "uses" in job.probes else None
        self.chance = Chance()
        self.turtle = TurtleFinder(project.working_folder)
        self.text: str | None = None
        self.namespace: dict[str, Any] = {}
        self.loaded: dict[str, dict[str, Any]] = {}  # the namespaces of other files
        self.names: StepNames | None = None
        self.has_loaded = False
        project.open_for_imports()
        self.builtins = dict(vars(builtins))

    def run_script(self, script: JobScript) -> None:
        packed, draws, edited_text = script
        steps: list[JobAction] = [loads(each) for each in packed]
        launches = [launch for kind, _, _, _, launch in steps if kind == "program"]
        as_main = bool(launches) and launches[0].get("as_main", True)
        self._start_afresh(edited_text, "__main__" if as_main else "submission")
        self.chance.start_case(draws)
        if launches:
            # The compiler's warnings are not the program's output.
            self.streams.end_step(were_in_reach=True)
            self.channel.send("returned", None, False)
        else:
            # What loading prints is the same each time, so it is sent once.
            size_limit = 0 if self.has_loaded else LEAST_SIZE_LIMIT
            self.streams.begin_step(size_limit)
            self._report(self._attempt(self._load, LEAST_SIZE_LIMIT))
            self.has_loaded = True
        for step in steps:
            self._run_step(step, is_last=step is steps[-1])

    def _start_afresh(self, edited_text: str | None, module: str) -> None:
        # The module's functions refer back to it, so only this frees its memory at once.
        for namespace in (self.namespace, *self.loaded.values()):
            namespace.clear()
        self.loaded, self.names = {}, None
        if (text := self.job.text if edited_text is None else edited_text) != self.text:
            self._switch_to(text)
        self.streams.renew(were_in_reach=self.sharing.reaches_streams)
        setrecursionlimit(_RECURSION_LIMIT)
        sys.argv[:] = [os.path.basename(self.project.path)]
        self.namespace = self.project.start_afresh(module)

    def _switch_to(self, text: str) -> None:
        self.text, file, stop_at = text, self.project.file, self.job.stop_at
        try:
            self.program = self.project.compiled(file, text)
            self.loadable = start_of(text, file, stop_at) if stop_at else self.program
        except SyntaxError:  # a trial's edit did not fit; it defines nothing
            self.program = self.loadable = compile("", file, "exec")

    def _load(self) -> None:
        try:
            if self.needs_main:
                exec(self.loadable, self.namespace)
        finally:
            self._load_others()

    def _load_others(self, done: int = 0) -> None:
        """All of them, even if one stops."""
        for _, file in self.elsewhere[done : done + 1]:
            try:
                if file not in self.loaded:
                    self.project.load(file, self.loaded)
            finally:
                self._load_others(done + 1)

    def _step_names(self) -> StepNames:
        """Made when the first step needs them, because the spellings depend on what is defined."""
        if self.names is None:
            homes = {
                name: self.loaded[file] for name, file in self.elsewhere if file in self.loaded
            }
            self.names = StepNames(self.namespace, homes, self.functions, self.own_builtins)
            if not self.sharing.is_safe:  # it may have replaced a built-in for everyone
                now = vars(builtins)
                self.names.update({k: v for k, v in self.builtins.items() if now.get(k) is not v})
        return self.names

    def _run_step(self, step: JobAction, *, is_last: bool) -> None:
        _, code, size_limit, files, launch = step
        if (stdin := code if isinstance(code, str) else launch.get("stdin")) is not None:
            self.streams.feed(stdin)
        self.streams.begin_step(
            size_limit,
            shows_prompts=launch.get("shows_prompts", False),
            echoes_input=launch.get("echoes") == "typed",
        )
        if isinstance(code, str):
            finish = partial(self._finish, size_limit, files)
            finish(self._run_program(launch, size_limit, finish, is_last=is_last))
        else:
            self.sharing.note_code(code)
            self._finish(size_limit, files, self._attempt(self._prepared(step, code), size_limit))

    def _prepared(self, step: JobAction, code: CodeType) -> Callable[[], object]:
        kind, launch, names = step[0], step[4], self._step_names()
        code = names.respell(code)
        if kind == "setup":
            return partial(names.set_up, code, launch.get("shares"), launch.get("lends", ()))
        if "take" in launch:
            return partial(actions.take_items, launch["take"], code, names)
        if launch.get("echoes") == "values":
            return partial(self._as_at_a_prompt, code, names)
        return partial(eval, code, names)

    def _as_at_a_prompt(self, code: CodeType, names: StepNames) -> object:
        def display(value: object) -> None:
            if value is not None:
                names["_"] = value
                try:  # noqa: SIM105
                    self.streams.echo(f"{value!r}\n")
                except Exception:  # it can still be compared as a value
                    pass

        sys.displayhook = display
        display(value := eval(code, names))
        return value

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
        report = self._attempt(
            partial(actions.run_program, self.program, self.namespace), size_limit
        )
        vars(os)["_exit"] = _exit
        if not self.sharing.is_safe:
            actions.wind_down()
            self.streams.flush()
            actions.flush_open_files()
        if not is_last:
            self._attempt(self._load_others, size_limit)
            own, self.names = dict(self.names or ()), None
            self._step_names().update(own)
        elif "__del__" in self.sharing.names:
            self.namespace, self.names = self.project.start_afresh("__main__"), None
            gc.collect()
        return report

    def _attempt(self, step: Callable[[], object], size_limit: int) -> Report:
        try:
            try:
                value = self.tracer.run(step) if self.tracer else step()
            finally:
                if getrecursionlimit() < _RECURSION_LIMIT:
                    setrecursionlimit(_RECURSION_LIMIT)
            if value is None or value is True or value is False:
                return "returned", value, False
            encoder = Encoder(KINDS, size_limit)
            return "returned", encoder.encode(value), encoder.has_cut
        except MemoryError as error:
            frames = errors.frames_of(error, self.job.sources)
            error.__traceback__ = None
            for names in (self.names or {}, self.namespace, *self.loaded.values()):
                names.clear()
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
        self.turtle.send_drawing(self.channel)
        self._report(report)

    def _report(self, report: Report) -> None:
        if self.tracer:
            self.channel.send("trace", *self.tracer.findings())
        # Before the first loading, the compiler may have written warnings.
        self.streams.end_step(were_in_reach=self.sharing.reaches_streams or not self.has_loaded)
        self.channel.send(*report)

    def _stop(self, reason: str, frames: list[tuple[str, int, str]]) -> NoReturn:
        if self.tracer:
            self.channel.send("trace", *self.tracer.findings())
        self.channel.send("stopped", reason, frames)
        _exit(0)
