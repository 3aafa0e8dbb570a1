"""The wrong solutions that a student's tests have to find: the teacher's, or else mutants."""

import ast
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cached_property
from itertools import islice, zip_longest
from pathlib import Path
from typing import NamedTuple

from grader.checks.cases import CaseCheck
from grader.checks.expectations import fails
from grader.checks.student_tests.running import Mishap, StudentsTests, as_main
from grader.checks.student_tests.versions import version_of
from grader.code import syntax
from grader.code.mutants import mutants
from grader.code.tree import Code, is_definition, is_docstring
from grader.core.errors import SpecError
from grader.core.exercise import Case, Exercise, Group, Step
from grader.core.expected import Returns
from grader.core.observation import Observation, Returned, Skipped, Stopped
from grader.core.submission import Submission
from grader.formats.submission.reader import read_source
from grader.loading.inputs import read_strategies
from grader.sandbox.sandbox import Sandbox
from grader.values.literal import is_writable

MOST_MUTANTS = 20
_MOST_TRIED, _MOST_NAMED, _INPUTS = 200, 3, 60


class Bug(NamedTuple):
    text: str  # of the main file
    functions: tuple[str, ...]  # in one of which it is, if that is known


class Bugs:
    def __init__(
        self, sandbox: Sandbox, exercise: Exercise, group: Group, reference: Submission
    ) -> None:
        self._sandbox = sandbox
        self._exercise = exercise
        self._group = group
        self._reference = reference
        self._code = Code(reference.main)
        self._check = CaseCheck(exercise, lambda: reference)

    def located(self, wrong: Submission) -> tuple[str, ...] | None:
        """The functions that may hold its mistake. None if no test could find that."""
        if not all(syntax.parse(each.text) for each in wrong.sources):
            return None
        cases = self._exercise.behaviour.cases
        failing = self._failing(wrong, cases)
        if not failing and self._exercise.forbid and self._breaks_a_rule(wrong):
            return None
        ours, theirs = _definitions(self._reference), _definitions(wrong)
        changed = [name for name in ours if ours[name] != theirs.get(name)]
        if changed[1:] and failing:  # it is written in another way, and most of that is right
            tested = [_names_in(each) for each in failing]
            shared = set.intersection(*tested) or set.union(*tested)
            changed = [name for name in changed if name.rpartition(".")[2] in shared] or changed
        return tuple(changed) if len(changed) <= _MOST_NAMED and "" not in changed else ()

    def mutants(self) -> list[Bug]:
        """Those that are shown to be wrong, spread over the functions. None of them hangs."""
        by_function: dict[str, list[str]] = {}
        for mutant in mutants(self._code):
            if function := self._code.function_at(mutant.line):
                by_function.setdefault(_name_of(function, self._code), []).append(mutant.text)
        rows = (
            [Bug(text, (name,)) for text in _spread(each)] for name, each in by_function.items()
        )
        in_turn = (bug for row in zip_longest(*rows) for bug in row if bug)
        found = list(islice(filter(self._is_wrong, islice(in_turn, _MOST_TRIED)), MOST_MUTANTS))
        return sorted(found, key=lambda each: list(by_function).index(each.functions[0]))

    def _is_wrong(self, bug: Bug) -> bool:
        code = self._reference.with_text(bug.text)
        runs = self._runs(code, self._evidence)
        if any(not run or isinstance(run[-1].outcome, Stopped) for run in runs):
            return False
        return any(map(fails, self._evidence, runs)) or self._fails_model_tests(code)

    @cached_property
    def _evidence(self) -> list[Case]:
        """Cases that the reference passes: the spec's, and calls that `inputs.py` gives."""
        cases = self._exercise.behaviour.cases
        runs = self._runs(self._reference, cases)
        own = [case for case, run in zip(cases, runs, strict=True) if run and not fails(case, run)]
        return own + list(self._drawn_cases())

    def _drawn_cases(self) -> Iterator[Case]:
        strategies = read_strategies(Path(self._exercise.reference or ""), self._exercise)
        for name in strategies.contents(self._sandbox).functions if strategies else ():
            assert strategies
            drawn = strategies.draw(self._sandbox, ("CALLS", name), _INPUTS)
            steps = [Step(kind="call", text=f"{name}({each.text})") for each in drawn]
            cases = [Case(steps=(each,), files=self._group.cases[0].files) for each in steps]
            for case, run in zip(cases, self._runs(self._reference, cases), strict=True):
                if run and isinstance(came := run[0].outcome, Returned) and is_writable(came.value):
                    step = replace(case.steps[0], expects=Returns(value=came.value))
                    yield replace(case, steps=(step,))

    @cached_property
    def _fails_model_tests(self) -> Callable[[Submission], bool]:
        """The teacher's own version of the file that students write, if there is one."""
        path, tested = (
            Path(self._exercise.reference or "", self._group.student_tests),
            self._exercise.tested,
        )
        if not path.is_file():
            return lambda code: False
        source = read_source(path, SpecError)
        model = as_main(source, self._group.student_tests, Submission(main=source), tested)
        tests = StudentsTests(self._sandbox, self._exercise, model, self._group.cases[0].files)
        listed = tests.collected(reference := version_of(self._reference, self._exercise))
        items = [] if isinstance(listed, Mishap) else listed
        unsound = tests.mishaps(reference, items, until_failure=False) if items else {}
        items = [each for each in items if each not in unsound]

        def fails_them(code: Submission) -> bool:
            mishaps = tests.mishaps(version_of(code, self._exercise), items, until_failure=True)
            return any(each.cause[0].isupper() for each in mishaps.values())  # an exception

        return fails_them if items else lambda code: False

    def _failing(self, code: Submission, cases: list[Case]) -> list[Case]:
        pairs = zip(cases, self._runs(code, cases), strict=True)
        return [case for case, run in pairs if run and fails(case, run)]

    def _runs(self, code: Submission, cases: list[Case]) -> list[tuple[Observation, ...]]:
        quick = self._exercise.limits
        runs = self._check.run(self._sandbox, code, cases, quick=quick).runs if cases else []
        return [() if isinstance(run, Skipped) else run for run in runs]

    def _breaks_a_rule(self, code: Submission) -> bool:
        from grader.checks.forbid.check import ForbidCheck

        check = ForbidCheck(self._exercise.without_student_tests, self._check)
        return bool(check.judge(code, self._sandbox).violations)


def _spread(texts: list[str]) -> list[str]:
    """Shuffles by the golden ratio, so that the first few come from all over the function."""
    return [text for _, text in sorted(enumerate(texts), key=lambda each: each[0] * 0.618034 % 1)]


def _name_of(function: ast.FunctionDef, code: Code) -> str:
    """Of the outermost function around it, with its class."""
    named = [n for n in (function, *code.ancestors(function)) if is_definition(n)][::-1]
    depth = next(index for index, each in enumerate(named) if not isinstance(each, ast.ClassDef))
    return ".".join(getattr(each, "name") for each in named[: depth + 1])  # noqa: B009


def _definitions(solution: Submission) -> dict[str, list[str]]:
    """What each function does. What stands outside them is under ''."""
    found: dict[str, list[str]] = {"": []}

    def note(statements: list[ast.stmt], prefix: str) -> None:
        for each in (n for n in statements if not is_docstring(n)):
            if isinstance(each, ast.ClassDef):
                note(each.body, f"{prefix}{each.name}.")
            elif isinstance(each, ast.FunctionDef):
                parts = (each.args, *(n for n in each.body if not is_docstring(n)))
                found[prefix + each.name] = list(map(ast.dump, parts))
            elif isinstance(each, ast.Assign | ast.AnnAssign):
                found[""].append(ast.dump(each))

    for source in solution.sources:
        note(syntax.statements(source.text), "")
    return found


def _names_in(case: Case) -> set[str]:
    statements = (each for step in case.steps for each in syntax.statements(step.text))
    nodes = (node for each in statements for node in ast.walk(each))
    return {getattr(node, "id", None) or getattr(node, "attr", "") for node in nodes} - {""}
