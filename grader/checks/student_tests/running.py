"""Run a student's test file on one version of the solution.

That process holds the solution, so nothing that it says is passed on: only a line of the student's
own file, and the name of a built-in exception.
"""

import builtins
import os
import posixpath
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from grader.checks.suites.packing import (
    FRAMEWORK,
    LISTING,
    needs_own_start,
    plugins_of,
    script_of,
    with_time_to_load,
)
from grader.checks.suites.running import judged
from grader.core.exercise import Exercise
from grader.core.observation import Observations, Raised, Returned, Run, Skipped, Stopped
from grader.core.script import DataFile, Loading, Script
from grader.core.submission import Source, Submission
from grader.core.suite import Item, Version
from grader.sandbox.protocol import Tests
from grader.sandbox.sandbox import Sandbox

MOST_TESTS = 500


class Mishap(NamedTuple):
    line: int  # of the student's test file; 0 if it is not known
    cause: str  # a built-in exception, a reason for a stop, `skipped`, `fixture` or `unrun`


class StudentsTests:
    def __init__(
        self,
        sandbox: Sandbox,
        exercise: Exercise,
        code: Submission,
        data: Sequence[DataFile],
    ) -> None:
        """The main file is the one with the tests."""
        self._sandbox = sandbox
        self._exercise = exercise
        self._code = code
        self._data = tuple((each.name, each.content) for each in data)
        self._plugins = tuple(plugins_of(exercise))
        self._password = os.urandom(12).hex()

    def collected(self, version: Version) -> list[Item] | Mishap:
        seen = self._run(version, [LISTING])
        (run,) = seen.runs
        if isinstance(run, Skipped) or not isinstance(run[-1].outcome, Returned):
            return self._mishap(
                (seen.loading,) if seen.loading and isinstance(run, Skipped) else run
            )
        try:
            described: Any = run[-1].outcome.value
            items = [(str(n["node"]), int(n["variant"]), int(n["line"])) for n in described]
        except (TypeError, LookupError, ValueError, ArithmeticError):
            return Mishap(0, "garbage")
        return [Item(node=node, variant=variant, line=line) for node, variant, line in items]

    def mishaps(
        self, version: Version, items: Sequence[Item], *, until_failure: bool
    ) -> dict[Item, Mishap]:
        """Of those that don't pass."""
        scripts = [script_of(each) for each in items]
        runs = self._run(version, scripts, until_failure=until_failure).runs
        found = {}
        for item, run in zip(items, runs, strict=True):
            run = judged(run, self._password, item)
            if isinstance(run, Skipped) or not isinstance(run[-1].outcome, Returned):
                mishap = self._mishap(run)
                found[item] = mishap._replace(line=mishap.line or item.line)
        return found

    def _run(
        self, version: Version, scripts: list[Script], *, until_failure: bool = False
    ) -> Observations:
        tests = Tests(
            paths=(f"{self._code.main.module}.py",),
            compiled=version.compiled,
            data=self._data,
            plugins=self._plugins,
            needs_own_start=needs_own_start(self._code.main.text),
            password=self._password,
        )
        return self._sandbox.run(
            self._code,
            scripts,
            with_time_to_load(self._exercise.limits, self._exercise),
            packages=self._exercise.packages,
            loading=Loading(once=True, until_failure=until_failure),
            tests=tests,
        )

    def _mishap(self, run: Run) -> Mishap:
        if isinstance(run, Skipped):
            return Mishap(0, "unrun")
        outcome, ending = run[-1].outcome, run[-1].ending
        places = getattr(outcome, "traceback", ())
        line = next((each.line for each in places if each.file == self._code.main.file), 0)
        if ending and ending.is_skip:
            return Mishap(line, "skipped")
        if ending and ending.kind == "fixture":
            return Mishap(line, "fixture")
        if isinstance(outcome, Stopped):
            return Mishap(line, outcome.reason)
        classes = outcome.classes if isinstance(outcome, Raised) else ()
        known = (name for name in classes if isinstance(getattr(builtins, name, None), type))
        return Mishap(
            line, "AssertionError" if "other.Failed" in classes else next(known, "Exception")
        )


def as_main(tests: Source, file: str, submission: Submission, tested: Sequence[str]) -> Submission:
    """The test file by its name in the spec, without the student's solution, and pytest's files."""
    taken = {*FRAMEWORK, "conftest", "__init__"}
    taken |= {posixpath.splitext(posixpath.basename(name))[0] for name in tested}
    files = [n for n in submission.files if not n.name.endswith(".py") and "../" not in n.name]
    files += (n for n in _beside(tests, submission) if n.name.removesuffix(".py") not in taken)
    return Submission(
        main=replace(tests, module=posixpath.basename(file).removesuffix(".py")),
        helpers=tuple(
            each
            for each in submission.helpers
            if each is not tests
            and "../" not in each.file
            and each.module.split(".")[0] not in taken
        ),
        files=tuple(files),
    )


def _beside(tests: Source, submission: Submission) -> Iterator[DataFile]:
    """The test file is run at the top, so what lies in its own folder moves there too."""
    if folder := posixpath.dirname(tests.file):
        for each in (n for n in submission.files if n.name.startswith(f"{folder}/")):
            yield replace(each, name=each.name.removeprefix(f"{folder}/"))
