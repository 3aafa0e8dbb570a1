"""Run a job's scripts, each on a module that is as if it had just been loaded."""

import sys
from marshal import loads
from sys import setrecursionlimit
from types import CodeType
from typing import TYPE_CHECKING

from grader.sandbox.child import errors, scratch
from grader.sandbox.child.after_import import AfterImport
from grader.sandbox.child.channel import Channel
from grader.sandbox.child.loading import Loader
from grader.sandbox.child.project import Project
from grader.sandbox.child.randomness import Randomness
from grader.sandbox.child.read_only import is_read_only
from grader.sandbox.child.steps import RECURSION_LIMIT, StepRunner
from grader.sandbox.child.streams import Streams
from grader.sandbox.child.turtle import TurtleFinder
from grader.sandbox.protocol import Job, JobAction, JobScript
from grader.values.original_builtins import ORIGINAL_BUILTINS

if TYPE_CHECKING:
    from grader.sandbox.child.figures.tracking import Figures

__builtins__ = ORIGINAL_BUILTINS


def run_job(
    job: Job, channel: Channel, streams: Streams, project: Project, turtle: TurtleFinder
) -> None:
    setrecursionlimit(RECURSION_LIMIT)
    if job.imports:
        from grader.sandbox.child.preloading import preload_parts

        preload_parts(job.imports)
        channel.send("returned", None, False)
    try:
        if job.cells:
            project.parse(job.text, project.file)
        else:
            project.compiled(project.file, job.text)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        channel.send("compiled", errors.syntax_problem(error))
        return
    channel.send("compiled", None)
    kind = Runner
    if job.tests:
        from grader.sandbox.child.suite.runner import SuiteRunner

        kind = SuiteRunner
    runner = kind(job, channel, streams, project, turtle)
    for index, script in enumerate(job.scripts):
        if index and not runner.can_go_on_with(script):
            return
        runner.run_script(script, seems_read_only=any(job.seem_read_only[index : index + 1]))


class Runner:
    def __init__(
        self, job: Job, channel: Channel, streams: Streams, project: Project, turtle: TurtleFinder
    ) -> None:
        self.job = job
        self.channel = channel
        self.streams = streams
        self.project = project
        after_import = AfterImport()
        after_import.adapt("getpass", streams.serve_passwords)
        self.randomness = Randomness(after_import, job.random_seed)
        turtle.install(project.working_folder)
        project.open_for_imports()
        self.figures = self._figures()
        self.loader = self._loader()
        self.steps = StepRunner(job, channel, streams, project, self.loader, turtle, self.figures)
        self.as_loaded: object = None  # what the loading depended on, if nothing has changed since
        self.unpacked: dict[bytes, JobAction] = {}

    def can_go_on_with(self, script: JobScript) -> bool:
        # Counted trials only sift: an edit that is left runs once more, in a process of its own.
        is_sifting = "count" in self.job.probes and self.job.is_slow_to_load
        return self.project.sharing.is_safe or is_sifting or self._can_keep_loading(script)

    def run_script(self, script: JobScript, *, seems_read_only: bool) -> None:
        packed, draws, edited, self.steps.step_limit, earlier = script
        if "replay" in self.job.probes and self.steps.step_limit[1]:
            self.steps.start_recording()
        steps = list(map(self._unpack, packed))
        if self._can_keep_loading(script):
            self.channel.send("kept")
        else:
            self._start_afresh(steps, edited, earlier[0][1] if earlier else draws)
            self._catch_up(earlier)
        self.as_loaded = script[1:] if seems_read_only and self._are_read_only(steps) else None
        if self.job.late_files:
            self.as_loaded = None
            self.project.sharing.rule_out()
            scratch.replace(self.project.working_folder, self.job.late_files)
        self._run_case(steps, draws)
        if self.job.shows and self.job.has_packages:
            if self.figures:
                self.figures.send_pictures(with_loading=self.job.shows == "all")
            self.channel.send("returned", None, False)

    def _figures(self) -> "Figures | None":
        if "grader.sandbox.child.figures.tracking" not in sys.modules:
            return None
        from grader.sandbox.child.figures.tracking import Figures

        return Figures(self.channel, self.job.sources)

    def _loader(self) -> Loader:
        if not self.job.needs_shell:
            return Loader(self.job, self.project)
        from grader.sandbox.child.notebook.loading import NotebookLoader

        return NotebookLoader(self.job, self.project, self.channel, self.streams, self.figures)

    def _can_keep_loading(self, script: JobScript) -> bool:
        if self.job.loads_once:
            return self.steps.has_loaded
        is_as_loaded = self.as_loaded == script[1:]
        return is_as_loaded and all(self._unpack(each)[0] != "program" for each in script[0])

    def _are_read_only(self, steps: list[JobAction]) -> bool:
        codes = (code for _, code, *_ in steps if isinstance(code, CodeType))
        return all(is_read_only(each, self.loader.namespace) for each in codes)

    def _start_afresh(
        self, steps: list[JobAction], edited: tuple[str, str] | None, draws: tuple[float, ...]
    ) -> None:
        launches = [launch for kind, _, _, _, launch in steps if kind == "program"]
        as_main = bool(launches) and launches[0].get("as_main", True)
        self.loader.start_afresh(edited, "__main__" if as_main else "submission")
        self.streams.renew(were_in_reach=self.project.sharing.reaches_streams)
        setrecursionlimit(RECURSION_LIMIT)
        sys.argv[:] = [self.project.name]
        self.randomness.start_case(draws)
        if launches:
            # The compiler's warnings are not the program's output.
            self.streams.end_step(were_in_reach=True)
            self.channel.send("returned", None, False)
        else:
            self.steps.load()

    def _catch_up(self, earlier: tuple[JobScript, ...]) -> None:
        """No probe is on for these."""
        watcher, self.steps.watcher = self.steps.watcher, None
        for packed, draws, *_ in earlier:
            self._run_case(list(map(self._unpack, packed)), draws)
        self.steps.watcher = watcher

    def _run_case(self, steps: list[JobAction], draws: tuple[float, ...]) -> None:
        self.randomness.give(draws)  # a student's own `print(roll())` must not have used them up
        self.loader.next_case()
        self.streams.drop_input()
        if self.figures:
            self.figures.start_case()
        for count, step in enumerate(steps, 1):
            self.steps.run(step, is_last=count == len(steps))

    def _unpack(self, packed: bytes) -> JobAction:
        if packed not in self.unpacked:
            self.unpacked[packed] = step = loads(packed)
            if not isinstance(step[1], str):
                self.project.sharing.note_code(step[1])
        return self.unpacked[packed]
