"""Give a group for a student's own tests its cases, and the solutions to try those tests on."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from grader.checks.student_tests import wording
from grader.checks.student_tests.check import places_of
from grader.checks.student_tests.versions import version_of
from grader.core.errors import SpecError
from grader.core.exercise import Case, Exercise, Group
from grader.core.submission import Submission
from grader.core.suite import Version
from grader.formats.submission.reader import read_teachers, solutions_in
from grader.loading.cache import cached
from grader.loading.wrong_versions import Bugs
from grader.sandbox.sandbox import Sandbox


def with_solutions(
    sandbox: Sandbox, exercise: Exercise, group: Group, reference: Submission | None
) -> Group:
    first, language = group.cases[0], exercise.language
    if not reference:
        return replace(
            group, points=0, cases=(replace(first, name=wording.ARE_THERE().text(language)),)
        )
    right = [_version(reference, exercise), _version(reference, exercise, is_disguised=True)]
    right += (_version(each, exercise) for each in _solutions(exercise, "right"))
    wrong = _wrong_versions(sandbox, exercise, group, reference)
    cases = [replace(first, name=wording.PASS_ON_RIGHT().text(language), weight=0)]
    for number, version in enumerate(wrong, 1):
        name = wording.FIND_MISTAKE(number=number)
        if version.functions:
            name = wording.FIND_MISTAKE_IN(number=number, where=places_of(version.functions))
        cases.append(Case(name=name.text(language)))
    return replace(group, cases=tuple(cases), right=tuple(right), wrong=tuple(wrong))


def _wrong_versions(
    sandbox: Sandbox, exercise: Exercise, group: Group, reference: Submission
) -> list[Version]:
    bugs, solutions = Bugs(sandbox, exercise, group, reference), list(_solutions(exercise, "wrong"))
    folder = Path(exercise.reference or "")
    further = [
        p.read_bytes() for n in ("inputs.py", group.student_tests) if (p := folder / n).is_file()
    ]
    depends_on = exercise, reference, solutions, further
    places = cached(lambda: list(map(bugs.located, solutions)), exercise, "wrong", depends_on)
    found = [(code, n) for code, n in zip(solutions, places, strict=True) if n is not None]
    if not found:
        mutants = cached(bugs.mutants, exercise, "mutants", depends_on)
        found = [(reference.with_text(text), functions) for text, functions in mutants]
    if not found:
        cause = f"`{group.name}` has no wrong solutions for the student's tests to find"
        remedy = "put some in wrong/, or add cases or an inputs.py that tell mutants apart"
        raise SpecError(f"{cause}; {remedy}", folder)
    return [_version(code, exercise, tuple(functions)) for code, functions in found]


def _solutions(exercise: Exercise, kind: str) -> Iterator[Submission]:
    as_solution = exercise.without_student_tests
    return (
        read_teachers(n, as_solution) for n in solutions_in(Path(exercise.reference or "", kind))
    )


def _version(
    solution: Submission,
    exercise: Exercise,
    functions: tuple[str, ...] = (),
    *,
    is_disguised: bool = False,
) -> Version:
    try:
        return version_of(solution, exercise, functions, is_disguised=is_disguised)
    except SyntaxError as error:
        cause = f"this is not valid Python ({error.msg}), so no test can be tried on it"
        raise SpecError(cause, solution.location, error.lineno) from None
