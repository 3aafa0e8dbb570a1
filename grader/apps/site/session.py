"""What the site's worker calls: the same pipeline as `grader check`, inside Pyodide."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from grader.core.errors import InputError
from grader.core.model import IN_A_BROWSER, Source, Submission
from grader.core.phrase import Language, Phrase
from grader.formats.exercises import load_exercise
from grader.formats.submission.reader import read_submission
from grader.grading import grade_in
from grader.report.display import number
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
        self._exercise = load_exercise(Path("opgaven", name))._replace(language=language)
        # A browser knows no CPU time, and its Python is slower: the limit for waiting serves.
        seconds = waiting_limit(self._exercise.limits)
        self._sandbox = Sandbox(launch=lambda *_: BrowserLauncher(run, seconds))

    def check(self, code: str) -> dict[str, object]:
        exercise = self._exercise
        submission = Submission(Source(f"{exercise.name}.py", code))
        result = grade_in(self._sandbox, exercise, submission)
        result = result._replace(isolation=IN_A_BROWSER)
        points = (number(each, result.language) for each in (result.score, result.max_score))
        return {"result": as_record(result), "score": "/".join(points), "report": render(result)}

    def warm_up(self) -> None:
        """Load the hints and compile the report now, and not during the first check."""
        exercise, group = self._exercise, self._exercise.groups[0]
        brief = exercise._replace(groups=(group._replace(cases=group.cases[:1]),), variants=())
        with suppress(InputError):  # a checker may not reckon with such a submission
            render(grade_in(self._sandbox, brief, Submission(Source("first.py", "first = 1"))))

    def read(self, name: str, content: Any) -> dict[str, object]:
        """The code in a file, a notebook or a zip, however it was saved."""
        path = Path("/tmp", "upload" + Path(name).suffix[:10])
        path.write_bytes(content.to_bytes())
        language = self._exercise.language
        try:
            submission = read_submission(path, self._exercise)
        except InputError as error:
            is_worded = path.suffix.lower() in (".zip", ".ipynb")
            cause = error.cause.replace(path.name, name) if is_worded else _NO_CODE().text(language)
            return {"refusal": f"{name}: {cause}"}
        if submission.helpers:
            return {"refusal": f"{name}: {_SEVERAL().text(language)}"}
        return {"code": submission.main.text}
