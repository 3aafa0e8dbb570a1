"""Run a job whose actions are tests. Loading it is collecting them, which imports the submission."""

import sys
from collections import deque
from functools import partial
from marshal import loads

from grader.sandbox.child.channel import Channel
from grader.sandbox.child.project import Project
from grader.sandbox.child.runner import Runner
from grader.sandbox.child.steps import RECURSION_LIMIT
from grader.sandbox.child.streams import Streams
from grader.sandbox.child.suite.running import Run
from grader.sandbox.child.turtle import TurtleFinder
from grader.sandbox.protocol import LIST_TESTS, Job, JobAction
from grader.values.original_builtins import ORIGINAL_BUILTINS

__builtins__ = ORIGINAL_BUILTINS

_FRAMES_OF_PYTEST = 50


class SuiteRunner(Runner):
    def __init__(
        self, job: Job, channel: Channel, streams: Streams, project: Project, turtle: TurtleFinder
    ) -> None:
        super().__init__(job, channel, streams, project, turtle)
        project.sharing.rule_out()
        self._run = Run(job, project, channel)
        scripts = (*job.scripts[0][4], *job.scripts) if job.loads_once else ()
        self._due = deque(loads(action)[1] for script in scripts for action in script[0])

    def _start_afresh(
        self, steps: list[JobAction], edited: tuple[str, str] | None, draws: tuple[float, ...]
    ) -> None:
        """Only edits that are being sifted start twice. They keep the tests that were collected."""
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
        if edited and self.job.loads_once:  # a test may read the source
            with open(project.path, "w", encoding="utf-8", errors="replace") as file:
                file.write(text)
        sys.setrecursionlimit(RECURSION_LIMIT + _FRAMES_OF_PYTEST)
        sys.argv[:] = [project.name]
        self.chance.start_case(draws)
        self.steps.load(self._load)

    def _load(self) -> None:
        importer = self._run.importer
        if self.job.needs_shell:
            self.loader.load()
        if self.steps.has_loaded:
            importer.take_again()
        else:
            self._run.collect()
        if importer.stop:
            raise importer.stop

    def _run_case(self, steps: list[JobAction], draws: tuple[float, ...]) -> None:
        for step in steps:
            name = str(step[1])
            if self._due:
                self._due.popleft()
            test = partial(self._run.run, name, self._due[0] if self._due else "")
            self.steps.run_test(step, self._run.listed if name == LIST_TESTS else test)
