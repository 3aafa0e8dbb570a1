"""What the site's worker calls: the same pipeline as `grader check`, inside Pyodide."""

import gc
import pickle
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from importlib import import_module
from pathlib import Path
from typing import Any

import jinja2

from grader.apps.site.runtime import unchecked, workspace
from grader.apps.site.runtime.older_python import Version, warnings_for
from grader.core.errors import SubmissionError
from grader.core.exercise import Exercise
from grader.core.observation import IN_A_BROWSER
from grader.core.phrase import Language
from grader.core.result import View, student_view
from grader.core.submission import Submission, single_file
from grader.grading import Grader
from grader.report import html
from grader.report.display import out_of
from grader.report.findings import Finding, findings
from grader.report.json_result import as_record
from grader.report.pages import TEMPLATES, environment
from grader.sandbox.clock import waiting_limit
from grader.sandbox.platforms.browser import BrowserLauncher
from grader.sandbox.sandbox import Sandbox

PACKED = "exercise.pickle"
COMPILED_TEMPLATES = TEMPLATES.with_name("compiled")
Answer = dict[str, object]


class Session:
    """`files` is always a student's work: the text of each file, by its name."""

    def __init__(self, name: str, language: Language, run: Callable[..., Any]) -> None:
        exercise, self._teachers_python = _load(Path("opgaven", name))
        self._exercise = replace(exercise, language=language)
        self._grader = Grader(replace(self._exercise, packages=()))
        # A browser has no CPU clock and a slower Python, so use the longer limit for waiting.
        seconds = waiting_limit(self._exercise.limits)
        self._sandbox = Sandbox(launch=lambda *_: BrowserLauncher(run, seconds))
        if COMPILED_TEMPLATES.is_dir():
            environment(language).loader = jinja2.ModuleLoader(COMPILED_TEMPLATES)

    def check(self, code: str | Mapping[str, str]) -> Answer:
        files = {workspace.names_of(self._exercise)[0]: code} if isinstance(code, str) else code
        try:
            result = self._result(workspace.submission_of(files, self._exercise))
        except SubmissionError as error:
            return {"refusal": workspace.refusal(error, self._exercise)}
        state = "correct" if result.correct else "incorrect"
        if result.is_undecided:
            state = "undecided" if any(each.passed for each in result.groups) else "unchecked"
        found = findings(result)
        return {
            "result": as_record(result, found),
            "score": out_of(unchecked.decided_part(result), result.language),
            "state": state,
            "report": html.render_html(result, found),
            "files": workspace.tabs_of(result.submission, self._exercise),
            "stepless": [each.id for each in self._exercise.cases if each.demand or not each.steps],
            "marks": list(_marks(result, found)),
        }

    def warm_up(self) -> None:
        """Load the hints and the report now, and not during the first check."""
        import_module("grader.feedback.engine")
        html.warm_up((self._exercise.language,))
        gc.freeze()
        gc.enable()  # see `sitecustomize`

    def syntax_error(self, name: str, text: str) -> Answer:
        """Empty if there is none. No code runs for this."""
        result = student_view(self._syntax_only.grade(self._sandbox, single_file(name, text)))
        if not (problem := result.syntax_problem):
            return {}
        title = findings(result)[0].title
        return {
            "line": problem.place.line,
            "column": problem.column,
            "endColumn": problem.end_column,
            "title": "" if "line" in title.fields else title.text(result.language),  # it may move
            "message": f"{problem.type}: {problem.message}",
        }

    def read(self, name: str, content: Any) -> Answer:
        """The code in a file, a notebook or a zip, however it was saved."""
        return workspace.opened(name, content.to_bytes(), self._exercise)

    def data_files(self) -> Answer:
        """Those that a case finds in its working folder, for a student's own runs."""
        tests = (case.test.suite.data for case in self._exercise.cases if case.test)
        listed = (*tests, *(case.files for case in reversed(self._exercise.cases)))
        return {file.name: file.content for files in listed for file in files}

    def step_through_case(self, files: Mapping[str, str], id: str, steps: int = 0) -> Answer:
        from grader.apps.site.runtime.stepping import Stepping

        return Stepping(self._sandbox, self._exercise, files).of_case(self._grader.cases, id, steps)

    def step_through_own(
        self, files: Mapping[str, str], as_main: bool, commands: Sequence[Mapping[str, Any]]
    ) -> Answer:
        from grader.apps.site.runtime.stepping import Stepping

        return Stepping(self._sandbox, self._exercise, files).of_commands(commands, as_main=as_main)

    @cached_property
    def _syntax_only(self) -> unchecked.SyntaxOnlyGrader:
        """Most first checks need not wait for it."""
        return unchecked.SyntaxOnlyGrader(self._exercise)

    def _result(self, submission: Submission) -> View:
        if self._exercise.packages:
            result = self._syntax_only.grade(self._sandbox, submission)
        else:
            result = self._grader.grade(self._sandbox, submission)
            result = unchecked.where_python_differs(result, self._exercise)
        notes = (*warnings_for(submission, self._teachers_python), *result.submission.notes)
        submission = replace(result.submission, notes=notes)
        return student_view(replace(result, submission=submission, isolation=IN_A_BROWSER))


def _marks(result: View, found: list[Finding]) -> Iterator[Answer]:
    """A file is given by its position, as in the report's links."""
    files = [each.file for each in result.submission.sources]
    for finding in (each for each in found if not each.syntax_problem):
        title = finding.title.text(result.language)
        for index, place in enumerate(finding.places):
            note = title if index == 0 else ""
            yield {"file": files.index(place.file), "line": place.line, "note": note}


class _WithPaths(pickle.Unpickler):
    def persistent_load(self, path: str) -> str:
        return path


def _load(folder: Path) -> tuple[Exercise, Version]:
    """With the Python that read its spec. An export has done that: see `published.packed`."""
    if (folder / PACKED).is_file():
        with (folder / PACKED).open("rb") as file:
            exercise, version = _WithPaths(file).load()
        return exercise, version
    from grader.loading import load_exercise

    return load_exercise(folder), sys.version_info[:2]
