"""The pipeline: run a submission, judge what it did, and find out why."""

import os
from collections.abc import Iterable
from contextlib import closing
from functools import partial
from itertools import islice
from pathlib import Path

from grader.checks.expectations import conceal, judge
from grader.core.errors import InputError
from grader.core.model import (
    Exercise,
    Group,
    GroupResult,
    Raised,
    Result,
    Source,
    Submission,
    Violation,
)
from grader.formats.submission.reader import read_submission
from grader.sandbox.monitor import Spare
from grader.sandbox.sandbox import Sandbox
from grader.sandbox.schedule import observe


def grade(exercise: Exercise, submission: str | os.PathLike[str]) -> Result:
    """Grade one file. The result holds nothing of the hidden cases but their status."""
    with Sandbox() as sandbox:
        return grade_in(sandbox, exercise, read_submission(Path(submission), exercise))


def grade_many(
    exercise: Exercise, submissions: Iterable[str | os.PathLike[str]], *, jobs: int | None = None
) -> list[Result]:
    """Grade files on every core, or on `jobs` of them. The results are in the order given."""
    from grader.sandbox.workers import all_answers, usable_processors

    read = (read_submission(Path(each), exercise) for each in submissions)
    return all_answers(partial(_grade_one, exercise), read, max(jobs or usable_processors(), 1))


def _grade_one(exercise: Exercise, sandbox: Sandbox, submission: Submission) -> Result:
    return grade_in(sandbox, exercise, submission)


def grade_in(
    sandbox: Sandbox, exercise: Exercise, submission: Submission, *, reveal: bool = False
) -> Result:
    exercise = exercise.for_solution(submission.main.text)
    with closing(Spare()) as spare:
        result = judge_in(sandbox, exercise, submission, reveal=reveal, spare=spare)
        return result if result.correct else _diagnosed(result, sandbox, exercise, spare)


def judge_in(
    sandbox: Sandbox,
    exercise: Exercise,
    submission: Submission,
    *,
    reveal: bool = False,
    spare: Spare | None = None,
) -> Result:
    """The verdict, without looking for causes."""
    exercise = exercise.for_solution(submission.main.text)
    seen = observe(sandbox, exercise, submission, spare)
    violations = _violations(exercise, submission)
    groups = judge(exercise, seen, void=bool(violations))
    _blame_broken_setup(sandbox, exercise, groups)
    return Result(
        exercise=exercise.name,
        title=exercise.title,
        language=exercise.language,
        limits=exercise.limits,
        submission=submission,
        groups=groups if reveal else tuple(map(conceal, groups)),
        loading=seen.loading,
        syntax_fault=seen.syntax_fault,
        violations=violations,
        isolation=seen.isolation,
        reveals_hidden=reveal and any(case.hidden for _, case in exercise.numbered_cases()),
    )


def _diagnosed(result: Result, sandbox: Sandbox, exercise: Exercise, spare: Spare) -> Result:
    # Imported here, so that a right solution does not wait for the rules to load.
    from grader.checks.trials import Trials
    from grader.feedback.engine import diagnose

    trials = Trials(sandbox, exercise, result.submission, result.loading, spare=spare)
    return result._replace(diagnoses=diagnose(exercise, result, trials))


def _blame_broken_setup(
    sandbox: Sandbox, exercise: Exercise, groups: tuple[GroupResult, ...]
) -> None:
    """A `setup` that fails in the same way without any submission is the spec's fault."""
    in_setup = (
        (case, failure, failure.seen.outcome)
        for group, judged in zip(exercise.groups, groups, strict=True)
        for case, verdict in zip(group.cases, judged.cases, strict=True)
        if (failure := verdict.failure) and failure.step.kind == "setup"
        if isinstance(failure.seen.outcome, Raised)
    )
    for case, failure, error in islice(in_setup, 1):
        alone = exercise._replace(groups=(Group("", (case,)),))
        seen = observe(sandbox, alone, Submission(Source("empty.py", ""))).cases[0, 0]
        if not error.missing and failure.seen in seen:
            message = f"`setup` fails with {error.type}: {error.message}; mend it"
            raise InputError(message, *failure.step.origin)


def _violations(exercise: Exercise, submission: Submission) -> tuple[Violation, ...]:
    if not exercise.forbid:
        return ()
    from grader.checks.forbid import find_violations

    return find_violations(submission, exercise.forbid)
