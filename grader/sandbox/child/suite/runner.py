"""Run a job whose actions are tests. Loading is collecting them, which imports the submission."""

import os
import sys
from collections import deque
from functools import partial
from itertools import islice

from grader.sandbox.child.channel import Channel
from grader.sandbox.child.project import Project
from grader.sandbox.child.runner import Runner
from grader.sandbox.child.steps import RECURSION_LIMIT
from grader.sandbox.child.streams import Streams
from grader.sandbox.child.suite import session
from grader.sandbox.child.suite.captured import CapturedOutput
from grader.sandbox.child.suite.importing import Importer
from grader.sandbox.child.suite.running import PytestRun
from grader.sandbox.child.suite.tampering import framework
from grader.sandbox.child.turtle import TurtleFinder
from grader.sandbox.protocol import LIST_TESTS, Job, JobAction, JobScript, Tests
from grader.values.original_builtins import ORIGINAL_BUILTINS

__builtins__ = ORIGINAL_BUILTINS

_FRAMES_OF_PYTEST = 50


def prepare() -> None:
    """Before any job: do now what each child would do for itself."""
    session.prepare()
    framework()


class SuiteRunner(Runner):
    def __init__(
        self, job: Job, channel: Channel, streams: Streams, project: Project, turtle: TurtleFinder
    ) -> None:
        super().__init__(job, channel, streams, project, turtle)
        project.sharing.rule_out()
        self._tests = Tests(*job.tests)
        if self._tests.is_package and job.folder != job.working_folder:
            sys.path.remove(os.path.dirname(project.path))
        importer = Importer(project, streams, job.lookup[0], is_listing=self._tests.is_listing)
        self._run = PytestRun(job, project, channel, importer)
        self._due = deque((*job.scripts[0][4], *job.scripts))
        self._last = job.scripts[0]
        self._captured, self.steps.flush = CapturedOutput(), self._flush

    def can_go_on_with(self, script: JobScript) -> bool:
        return self._can_keep_loading(script) or self._tests.can_import_again

    def _can_keep_loading(self, script: JobScript) -> bool:
        return self.steps.has_loaded and self._go_together(self._last, script)

    def _go_together(self, one: JobScript, other: JobScript) -> bool:
        """Not if the code is another, or is compiled for a replay. A sifted test stands alone."""
        is_alike = (one[2], bool(one[3][1])) == (other[2], bool(other[3][1]))
        return is_alike and "count" not in self.job.probes

    def _start_afresh(
        self, steps: list[JobAction], edited: tuple[str, str] | None, draws: tuple[float, ...]
    ) -> None:
        """Only trials start twice. They keep the tests that were collected."""
        project = self.project
        if self.job.needs_shell:  # a notebook can't be imported, so it is run first
            self.loader.start_afresh(edited, "submission")
        else:
            project.edited = dict([edited]) if edited else {}
            project.start_afresh("submission", is_imported=False)
            del sys.modules["submission"]
        text = project.edited.get(project.file, self.job.text)
        if self.job.stop_at:
            project.ready_made[project.path] = project.compile(text, project.file, self.job.stop_at)
        if edited and not self.job.probes:  # a test may read the source
            with open(project.path, "w", encoding="utf-8", errors="replace") as file:
                file.write(text)
        sys.setrecursionlimit(RECURSION_LIMIT + _FRAMES_OF_PYTEST)
        sys.argv[:] = [project.name]
        self.randomness.start_case(draws)
        self.steps.load(self._load)

    def _flush(self) -> None:
        self._captured.pass_on()
        self.streams.flush()

    def _load(self) -> None:
        importer = self._run.importer
        if self.job.needs_shell:
            self.loader.load()
        if self.steps.has_loaded:
            importer.take_again()
        else:
            with self.streams.passing_on(False):  # what a test file prints is not the student's
                self._run.collect()
        if importer.stop:
            raise importer.stop

    def _run_case(self, steps: list[JobAction], draws: tuple[float, ...]) -> None:
        self._last = self._due.popleft()
        shared = (each for each in islice(self._due, 1) if self._go_together(self._last, each))
        following = next((str(self._unpack(each[0][0])[1]) for each in shared), "")
        for step in steps:
            test = partial(self._run.run, str(step[1]), following)
            self.steps.run_test(step, self._run.listed if step[1] == LIST_TESTS else test)
