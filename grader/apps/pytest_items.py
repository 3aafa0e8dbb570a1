"""A spec as a pytest file, with an item for each case."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pytest

from grader.core.errors import InputError
from grader.core.exercise import Exercise
from grader.core.result import View, student_view
from grader.formats.guess import guess_exercise
from grader.formats.submission.reader import all_code, read_submission, solution_path
from grader.grading import Grader
from grader.loading import load_exercise
from grader.report.display import printable
from grader.report.explanations import Explanations
from grader.report.github import defused
from grader.sandbox.sandbox import Sandbox


class SpecFile(pytest.File):
    """Grades the whole exercise at once, as `grader check` does, so the verdicts agree."""

    def collect(self) -> Iterator[pytest.Item]:
        try:
            result = self._graded(load_exercise(self.path.parent))
        except InputError as error:
            raise self.CollectError(defused(printable(str(error)))) from None
        if result is None:
            return
        explain, seen = Explanations(result), Counter[str]()
        if problem := explain.file():
            file = printable(result.submission.main.file)
            yield CaseItem.from_parent(self, name=file, failure=problem)
        for group in result.groups:
            for case in group.cases:
                # Two colons would end the name, for pytest.
                name = printable(f"{group.name}: {case.name}").replace("::", ": :")
                seen[name] += 1
                if seen[name] > 1:
                    name += f" ({seen[name]})"
                failure = "" if case.status == "passed" else explain.case(case)
                yield CaseItem.from_parent(self, name=defused(name), failure=failure)

    def _graded(self, exercise: Exercise) -> View | None:
        given = self.config.getoption("grader_submission", None)
        reference = solution_path(exercise) or Path(exercise.reference or self.path, "solution.py")
        path = self.config.invocation_params.dir / given if given else reference
        if not (given or path.is_file()):
            message = f"{exercise.name} has no reference; use --submission"
            pytest.skip(message, allow_module_level=True)
        if given and self._solves_another(path):
            return None
        with Sandbox() as sandbox:
            submission = read_submission(path, exercise)
            return student_view(Grader(exercise, reveal=not given).grade(sandbox, submission))

    def _solves_another(self, submission: Path) -> bool:
        """`pytest opgaven --submission FILE` means the exercise that the file is for."""
        start, here = self.config.invocation_params.dir, self.path.parent.resolve()
        named = (start / each.partition("::")[0] for each in self.config.args)
        if any(path.resolve().is_relative_to(here) for path in named):
            return False
        code = all_code(submission)
        try:
            guessed = guess_exercise(submission, code, course=here).resolve()
        except InputError:
            return False
        return guessed != here and guessed.parent == here.parent


class CaseItem(pytest.Item):
    def __init__(self, *, failure: str, **node: Any) -> None:
        super().__init__(**node)
        self._failure = failure

    def runtest(self) -> None:
        if self._failure:
            pytest.fail(defused(self._failure), pytrace=False)

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, 0, self.name
