"""Tell a student's solution from the tests that come with it."""

import posixpath
from dataclasses import replace

from grader.code.imports import imported_names
from grader.core.exercise import Exercise
from grader.core.submission import Source, Submission


def without_own_tests(submission: Submission, exercise: Exercise) -> Submission:
    """Without what only those import, too. That can't break a rule, and can't pass a case."""
    helpers = submission.helpers
    names = {posixpath.basename(each.student_tests) for each in exercise.groups}
    tests = [each for each in helpers if posixpath.basename(each.file) in names]
    of_tests = _with_imports(tests, helpers)
    listed = set(map(posixpath.basename, exercise.tested))
    rest = (n for n in helpers if n not in of_tests or posixpath.basename(n.file) in listed)
    given = (Source(file=each.name, text=each.text) for each in exercise.given_modules)
    kept = _with_imports([submission.main, *rest, *given], helpers)
    return replace(
        submission,
        helpers=tuple(each for each in helpers if each in kept),
        own_tests=tuple(each for each in tests if each not in kept),
    )


def _with_imports(sources: list[Source], helpers: tuple[Source, ...]) -> list[Source]:
    found = list(sources)
    for source in found:
        names = imported_names(source.text)
        found += [each for each in helpers if each not in found and _name_of(each) in names]
    return found


def _name_of(source: Source) -> str:
    return posixpath.basename(source.file.removesuffix(".py").removesuffix("/__init__"))
