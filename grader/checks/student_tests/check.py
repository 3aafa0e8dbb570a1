"""Hold a student's tests against the right and the wrong solutions."""

import ast
import posixpath
import sys
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import reduce

from grader.checks.expectations import passing, skipped
from grader.checks.protocol import Judgement
from grader.checks.student_tests import wording
from grader.checks.student_tests.running import MOST_TESTS, Mishap, StudentsTests, as_main
from grader.checks.suites.prying import prying_flags
from grader.code import syntax
from grader.code.tree import Code, is_test
from grader.core.exercise import Exercise, Group
from grader.core.observation import Skipped
from grader.core.phrase import Phrase, Sentence
from grader.core.result import TESTS_NOT_RUN, Diagnosis, Verdict
from grader.core.submission import Place, Source, Submission
from grader.core.suite import Item, Version, modules_of
from grader.sandbox.sandbox import Sandbox

_MOST_FAILURES = 3
_OF_AN_IMPORT = frozenset({"ModuleNotFoundError", "NameError"})


class StudentTestsCheck:
    """The group's first case is that they pass on right solutions. Each other is a wrong one."""

    def __init__(self, exercise: Exercise, group: Group) -> None:
        self._exercise = exercise
        self._group = group
        self._file = group.student_tests
        self._passing = list(map(passing, group.cases))

    def judge(self, submission: Submission, sandbox: Sandbox) -> Judgement:
        if not (source := tests_in(submission, self._exercise, self._file)):
            return self._refused([self._diagnosis("no-tests", wording.MISSING)])
        if error := syntax.compile_error(source.text):
            place = Place(file=source.file, line=getattr(error, "lineno", None) or 1)
            cause = f"{type(error).__name__}: {syntax.cause_of(error)}"
            return self._refused(
                [self._diagnosis("syntax-error", wording.INVALID, place, error=cause)]
            )
        if not self._group.right:
            return self._without_solutions(source, sandbox)
        code = as_main(source, self._file, submission, self._exercise.tested)
        tests = StudentsTests(sandbox, self._exercise, code, self._group.cases[0].files)
        sound, objections = self._on_right_solutions(tests, code)
        judgement = self._refused(objections) if objections else self._on_wrong_ones(tests, sound)
        return judgement._replace(flags=prying_flags(code.sources))

    def _without_solutions(self, source: Source, sandbox: Sandbox) -> Judgement:
        has_tests = any(map(is_test, Code(source).nodes))
        missing = self._refused([self._diagnosis("no-tests", wording.NO_TESTS)])
        if not sandbox.is_native:
            unchecked = (skipped(each, "browser") for each in self._group.cases)
            return Judgement(tuple(unchecked)) if has_tests else missing
        judgement = Judgement(tuple(self._passing)) if has_tests else missing
        return judgement._replace(notes=(TESTS_NOT_RUN(group=self._group.name),))

    def _on_right_solutions(
        self, tests: StudentsTests, own: Submission
    ) -> tuple[list[Item], list[Diagnosis]]:
        reference, *others = self._group.right
        if isinstance(items := tests.collected(reference), Mishap):
            return [], list(self._failing([items], wording.NOT_LOADED, own, "stops-loading"))
        if len(items) > MOST_TESTS:
            return [], [self._diagnosis("too-many-tests", wording.TOO_MANY, most=MOST_TESTS)]
        mishaps = tests.mishaps(reference, items, until_failure=False) if items else {}
        sound = [each for each in items if each not in mishaps]
        failures = [each for each in mishaps.values() if each.cause != "skipped"]
        words = wording.FAILS_ON_REFERENCE
        for version in others:
            if sound and not failures:
                failures = _failures(tests.mishaps(version, sound, until_failure=True))
                words = wording.FAILS_ON_ANOTHER
        if not (sound or failures):
            is_another = posixpath.basename(own.main.file) != posixpath.basename(self._file)
            words = wording.MISSING if is_another else wording.NO_TESTS
            return [], [self._diagnosis("no-tests", words)]
        return sound, list(self._failing(failures, words, own, "wrong-test"))

    def _failing(
        self, failures: list[Mishap], words: tuple[Phrase, Phrase], own: Submission, id: str
    ) -> Iterator[Diagnosis]:
        """A test is named as the student's file has it, whatever its process called it."""
        code, helpers = Code(source := own.main), {each.module for each in own.helpers}
        causes = {each.cause for each in failures}
        for name, line in self._unknown_imports(code) if causes & _OF_AN_IMPORT else ():
            # What `from nowhere import *` did not bring shows only where it is used.
            is_star = source.line(line).rstrip().endswith("*") and name not in helpers
            if "ModuleNotFoundError" in causes or is_star:
                fields = {"name": name, "module": modules_of(self._exercise.tested, "")[0]}
                yield self._diagnosis(id, wording.UNKNOWN_IMPORT, _at(line, source), **fields)
                return
        for mishap in list(dict.fromkeys(failures))[:_MOST_FAILURES]:
            name = getattr(code.function_at(mishap.line), "name", source.file)
            place = _at(mishap.line, source)
            is_async = source.line(mishap.line).lstrip().startswith("async def test")
            what = wording.IS_ASYNC() if is_async else _what(mishap)
            yield self._diagnosis(id, words, place, name=name, what=what)

    def _unknown_imports(self, code: Code) -> Iterator[tuple[str, int]]:
        tested = modules_of(self._exercise.tested, self._exercise.tested[0])
        known = {*sys.stdlib_module_names, "pytest", *self._exercise.top_packages}
        known |= {each.partition(".")[0] for each in tested}
        for node in (each for each in code.nodes if isinstance(each, ast.Import | ast.ImportFrom)):
            name = getattr(node, "module", None) or node.names[0].name
            if name.partition(".")[0] not in known:
                yield name, node.lineno

    def _on_wrong_ones(self, tests: StudentsTests, items: list[Item]) -> Judgement:
        verdicts = self._passing[:1]
        alike: dict[tuple[str, ...], list[Verdict]] = {}
        for version, verdict in zip(self._group.wrong, self._passing[1:], strict=True):
            verdicts.append(
                verdict if _finds(tests, version, items) else replace(verdict, status="failed")
            )
            alike.setdefault(version.functions, []).append(verdicts[-1])
        found = (_gets_through(functions, each) for functions, each in alike.items())
        return Judgement(tuple(verdicts), diagnoses=tuple(each for each in found if each.cases))

    def _refused(self, diagnoses: Sequence[Diagnosis]) -> Judgement:
        first, *rest = self._passing
        not_run = (replace(n, status="skipped", skipped=Skipped(reason="earlier")) for n in rest)
        return Judgement((replace(first, status="failed"), *not_run), diagnoses=tuple(diagnoses))

    def _diagnosis(
        self, id: str, words: tuple[Phrase, Phrase], place: Place | None = None, **fields: object
    ) -> Diagnosis:
        title, text = (phrase(file=self._file, **fields) for phrase in words)
        places, cases = (place,) if place else (), (self._passing[0].id,)
        return Diagnosis(id=id, title=title, explanation=text, places=places, cases=cases)


def tests_in(submission: Submission, exercise: Exercise, file: str) -> Source | None:
    name = posixpath.basename(file)
    if exercise.submit[0] == file or submission.main.file == name:
        return submission.main
    named = (each for each in submission.helpers if posixpath.basename(each.file) == name)
    return next((each for each in named if each.text.strip()), None)


def places_of(functions: Sequence[str]) -> Sentence:
    names = (wording.NAME(name=each) for each in functions)
    return reduce(lambda one, two: wording.EITHER(one=one, two=two), names)


def _finds(tests: StudentsTests, version: Version, items: list[Item]) -> bool:
    mishaps = tests.mishaps(version, items, until_failure=True)
    return any(each.cause not in ("skipped", "budget") for each in _failures(mishaps))


def _failures(mishaps: dict[Item, Mishap]) -> list[Mishap]:
    """Without those that were not run because another had failed."""
    found = list(mishaps.values())
    return [each for each in found if each.cause != "unrun"] or found


def _gets_through(functions: tuple[str, ...], verdicts: list[Verdict]) -> Diagnosis:
    missed = tuple(each.id for each in verdicts if each.status != "passed")
    fields: dict[str, object] = {"found": len(verdicts) - len(missed), "total": len(verdicts)}
    fields |= {"where": places_of(functions)} if functions else {}
    words = wording.GETS_THROUGH if functions else wording.GETS_THROUGH_SOMEWHERE
    title, text = (phrase(**fields) for phrase in words)
    return Diagnosis(id="bug-not-found", title=title, explanation=text, cases=missed)


def _what(mishap: Mishap) -> Sentence:
    return wording.CAUSES.get(mishap.cause, wording.RAISES)(cause=mishap.cause)


def _at(line: int, source: Source) -> Place | None:
    return Place(file=source.file, line=line) if source.line(line) else None
