"""What the site's worker calls: the same pipeline as `grader check`, inside Pyodide."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from grader.core.errors import SpecError, SubmissionError
from grader.core.observation import IN_A_BROWSER
from grader.core.phrase import Language, Phrase
from grader.core.result import student_view
from grader.core.submission import Source, Submission, single_file
from grader.formats.submission.project import as_main
from grader.formats.submission.reader import read_submission
from grader.grading import Grader
from grader.loading import load_exercise
from grader.report.display import out_of
from grader.report.formats import render
from grader.report.json_result import as_record
from grader.sandbox.clock import waiting_limit
from grader.sandbox.platforms.browser import BrowserLauncher
from grader.sandbox.sandbox import Sandbox

_NO_CODE = Phrase(
    "this is not a Python file of at most 1 MiB.", "dit is geen Python-bestand van hoogstens 1 MiB."
)
_SEVERAL = Phrase(
    "here, all of your code must be in one file.", "hier moet al je code in één bestand staan."
)


class Session:
    def __init__(self, name: str, language: Language, run: Callable[..., Any]) -> None:
        self._exercise = replace(load_exercise(Path("opgaven", name)), language=language)
        self._grader = Grader(self._exercise)
        # A browser has no CPU clock and a slower Python, so use the longer limit for waiting.
        seconds = waiting_limit(self._exercise.limits)
        self._sandbox = Sandbox(launch=lambda *_: BrowserLauncher(run, seconds))

    def check(self, code: str) -> dict[str, object]:
        source = Source(file=f"{self._exercise.name}.py", text=code)
        submission = Submission(main=as_main(source, self._exercise))
        result = self._grader.grade(self._sandbox, submission)
        result = student_view(replace(result, isolation=IN_A_BROWSER))
        score = out_of(result, result.language)
        return {"result": as_record(result), "score": score, "report": render(result)}

    def warm_up(self) -> None:
        """Load the hints and compile the report now, and not during the first check."""
        exercise, group = self._exercise, self._exercise.groups[0]
        brief = replace(exercise, groups=(replace(group, cases=group.cases[:1]),))
        with suppress(SpecError):  # a checker may not reckon with such a submission
            render(Grader(brief).grade(self._sandbox, single_file("first.py", "first = 1")))

    def read(self, name: str, content: Any) -> dict[str, object]:
        """The code in a file, a notebook or a zip, however it was saved."""
        path = Path("/tmp", "upload" + Path(name).suffix[:10])
        path.write_bytes(content.to_bytes())
        language = self._exercise.language
        try:
            submission = read_submission(path, self._exercise)
        except SubmissionError as error:
            is_worded = path.suffix.lower() in (".zip", ".ipynb")
            cause = error.cause.replace(path.name, name) if is_worded else _NO_CODE().text(language)
            return {"refusal": f"{name}: {cause}"}
        if submission.helpers:
            return {"refusal": f"{name}: {_SEVERAL().text(language)}"}
        return {"code": submission.main.text}
