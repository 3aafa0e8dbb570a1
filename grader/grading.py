"""The pipeline: check a submission, score it, and find out why it fails."""

import os
import sys
from collections.abc import Iterable
from dataclasses import replace
from functools import cached_property, partial, reduce
from pathlib import Path
from typing import TYPE_CHECKING

from grader.checks.cases import CaseCheck
from grader.checks.protocol import Check, Judgement
from grader.checks.scoring import scored
from grader.checks.trials import Trials
from grader.core.exercise import Exercise
from grader.core.result import Result, student_view
from grader.core.submission import Submission
from grader.formats.submission.reader import read_solution, read_submission
from grader.sandbox.sandbox import Sandbox

if TYPE_CHECKING:
    from grader.checks.demands.check import Demands
    from grader.feedback.engine import Engine


class Grader:
    """Grades submissions to one exercise. Making one takes a moment, so a class shares it."""

    def __init__(self, exercise: Exercise, *, reveal: bool = False) -> None:
        self.exercise = exercise
        self._reveals = reveal
        self._of_solution = of_solution = exercise.without_student_tests
        self.cases = CaseCheck(of_solution, partial(read_solution, of_solution))
        self._checks: list[Check] = [self.cases]
        if exercise.forbid and of_solution.groups:
            from grader.checks.forbid.check import ForbidCheck

            self._checks.append(ForbidCheck(exercise, self.cases))
        self._of_own_tests: list[Check] = []
        for group in (each for each in exercise.groups if each.student_tests):
            from grader.checks.student_tests.check import StudentTestsCheck

            self._of_own_tests.append(StudentTestsCheck(exercise, group))
        self._demands: Demands | None = None
        if of_solution.behaviour is not of_solution:
            from grader.checks.demands import check

            self._demands = check.Demands(exercise, self.cases, reveal=reveal)

    def judge(self, sandbox: Sandbox, submission: Submission) -> Result:
        """The whole result, with its hidden cases, and without looking for causes."""
        grader = self._fitted_to(submission)
        solution = self._solution_in(submission)
        judgements = [check.judge(solution, sandbox) for check in grader._checks]
        judgements += (check.judge(submission, sandbox) for check in grader._of_own_tests)
        judgement = reduce(Judgement.joined, judgements)
        if grader._demands:
            judgement = judgement.joined(grader._demands.judge(solution, sandbox, judgement))
        if (result := grader.result_of(judgement, sandbox, submission)).correct:
            return result
        from grader.checks.newer_python.check import with_too_new

        return with_too_new(result, can_run_ruff=sandbox.is_native)

    def result_of(self, judgement: Judgement, sandbox: Sandbox, submission: Submission) -> Result:
        exercise = self.exercise
        return Result(
            exercise=exercise.name,
            title=exercise.title,
            language=exercise.language,
            written_in=exercise.written_in,
            translations=exercise.translations,
            limits=exercise.limits,
            submission=replace(submission, notes=submission.notes + judgement.notes),
            isolation=sandbox.isolation(exercise.packages),
            groups=tuple(scored(exercise.groups, judgement)),
            loading=judgement.loading,
            syntax_problem=judgement.syntax_problem,
            violations=judgement.violations,
            flags=judgement.flags,
            absent=judgement.absent,
            diagnoses=judgement.diagnoses,
            python="{}.{}.{}".format(*sys.version_info),
            reveals_hidden=self._reveals and any(case.hidden for case in exercise.cases),
        )

    def grade(self, sandbox: Sandbox, submission: Submission) -> Result:
        """The whole result, with feedback that rests on the student's view alone."""
        grader = self._fitted_to(submission)
        if (result := grader.judge(sandbox, submission)).correct or not self._of_solution.groups:
            return result
        # The other checks say for themselves what is wrong.
        rest = grader._demands.left_out_of(result) if grader._demands else result
        # Without translations, it has the names that the spec has.
        solution = self._solution_in(rest.submission)
        view = student_view(replace(rest, translations=(), submission=solution))
        if view.correct or view.is_undecided:
            return result
        return grader._feedback.explained(result, view, Trials(grader.cases, sandbox, view))

    @cached_property
    def _feedback(self) -> "Engine":
        from grader.feedback.engine import Engine  # a right solution need not wait for the rules

        return Engine(self._of_solution, with_hidden=self._reveals)

    def _solution_in(self, submission: Submission) -> Submission:
        if not self._of_own_tests:
            return submission
        from grader.checks.student_tests.apart import without_own_tests

        return without_own_tests(submission, self.exercise)

    def _fitted_to(self, submission: Submission) -> "Grader":
        exercise = self.exercise.for_solution(submission.main.text)
        return self if exercise is self.exercise else Grader(exercise, reveal=self._reveals)


def grade(exercise: Exercise, submission: str | os.PathLike[str]) -> Result:
    """Grade one file. The result holds nothing of the hidden cases but their status."""
    _require_loaded(exercise)
    with Sandbox() as sandbox:
        read = read_submission(Path(submission), exercise)
        return student_view(Grader(exercise).grade(sandbox, read))


def grade_many(
    exercise: Exercise, submissions: Iterable[str | os.PathLike[str]], *, jobs: int | None = None
) -> list[Result]:
    """Grade files on every core, or on `jobs` of them. The results are in the order given."""
    from grader.sandbox.workers import all_answers, usable_processors

    _require_loaded(exercise)
    read = [read_submission(Path(each), exercise) for each in submissions]
    with Sandbox() as sandbox:
        results = all_answers(sandbox, Grader(exercise).grade, read, jobs or usable_processors())
    return [student_view(result) for result in results]


def _require_loaded(exercise: object) -> None:
    if not isinstance(exercise, Exercise):
        raise TypeError(f"an Exercise is needed, as `load_exercise` gives, and not {exercise!r}")
