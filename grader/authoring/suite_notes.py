"""The tests that a teacher has written, and that don't count."""

import ast
import posixpath
from collections.abc import Iterator
from pathlib import Path

from grader.code import syntax
from grader.code.suite_file import TestFile
from grader.code.tree import callee, is_test, names_in
from grader.core.exercise import Exercise
from grader.core.suite import modules_of
from grader.formats.spec.suite_files import files_in, is_test_file
from grader.report.verification import Note, doubt

_MOST = 10
_FROM_STUDENT = (
    "these parameters come from the submission, and only as many are tested as your solution "
    "gives; loop over them inside the test"
)


def uncounted_tests(exercise: Exercise, folder: Path, *, public: bool) -> Iterator[Note]:
    for node in exercise.skipped_tests[:_MOST]:
        yield Note(f"{node} is skipped or expected to fail, and does not count", is_failure=False)
    suites = {case.test.suite.fingerprint: case.test.suite for case in exercise.cases if case.test}
    if suites and not any(each.may_use(exercise.tested) for each in suites.values()):
        yield Note(
            f"no test uses {exercise.tested[0]}, so every student gets the same", str(folder)
        )
    texts = {each.name: each.text for suite in suites.values() for each in suite.code}
    modules = modules_of(exercise.tested, exercise.tested[0]) if suites else ()
    used = {*texts, *(group.student_tests for group in exercise.groups)}
    halves = [folder, *([Path(exercise.reference)] if exercise.reference and not public else [])]
    for name, path in (pair for half in halves if suites for pair in files_in(half)):
        if is_test_file(posixpath.basename(name)) and not name.startswith(("right/", "wrong/")):
            if name not in used:
                yield Note(
                    "no group names this file, so it is not run", str(path), is_failure=False
                )
            for line in _parameters_from_student(TestFile(name, texts.get(name, ""), modules)):
                yield doubt(_FROM_STUDENT, path, line)
            for test in _overwritten(syntax.statements(texts.get(name, ""))):
                message = f"`{test.name}` is defined again below, so this one is not run"
                yield Note(message, str(path), test.lineno, is_failure=False)


def _parameters_from_student(file: TestFile) -> Iterator[int]:
    own = {*file.members, *file.module_names}
    for call in (each for each in file.code.find(ast.Call) if callee(each) == "parametrize"):
        for values in call.args[1:2]:
            is_listed = isinstance(values, ast.List | ast.Tuple)
            yield from [call.lineno] if not is_listed and own & names_in(values) else ()


def _overwritten(statements: list[ast.stmt]) -> Iterator[ast.FunctionDef | ast.ClassDef]:
    tests = [n for n in statements if isinstance(n, ast.FunctionDef | ast.ClassDef)]
    last = {each.name: each for each in tests}
    for each in tests:
        if is_test(each) and last[each.name] is not each:
            yield each
        elif isinstance(each, ast.ClassDef):
            yield from _overwritten(each.body)
