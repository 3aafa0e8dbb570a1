"""What a browser can't check. Such a case neither passes nor fails."""

import ast
import sys
from collections.abc import Iterator
from dataclasses import replace

from grader.checks.cases import CaseCheck
from grader.checks.expectations import skipped
from grader.checks.protocol import Judgement
from grader.code import syntax
from grader.code.tree import find
from grader.core.exercise import Exercise
from grader.core.observation import Skipped
from grader.core.phrase import Phrase
from grader.core.result import GroupResult, Result, Verdict
from grader.core.submission import Submission
from grader.grading import Grader
from grader.sandbox.sandbox import Sandbox

# Of the standard library: Pyodide lacks these, or they need threads, sockets or time zones.
_LACKING = frozenset(
    "asyncio concurrent lzma multiprocessing sqlite3 ssl threading zoneinfo".split()  # noqa: SIM905
)
_NEEDS = Phrase(
    "This needs `{names}`, which a browser's Python does not have, or not in full.",
    "Dit heeft `{names}` nodig, en dat heeft de Python van een browser niet, of niet volledig.",
)


class SyntaxOnlyGrader(Grader):
    """Only looks whether Python can read the file."""

    def __init__(self, exercise: Exercise) -> None:
        super().__init__(replace(exercise, packages=(), functions=()))
        self._packages = exercise.top_packages
        self._loading = CaseCheck(Exercise(name=exercise.name), lambda: None)

    def judge(self, sandbox: Sandbox, submission: Submission) -> Result:
        problem = self._loading.loaded(sandbox, submission).syntax_problem
        verdicts = (skipped(n, "syntax" if problem else "browser") for n in self.exercise.cases)
        notes = (_NEEDS(names=", ".join(self._packages)),) if self._packages else ()
        judgement = Judgement(tuple(verdicts), syntax_problem=problem, notes=notes)
        return self.result_of(judgement, sandbox, submission)


def where_python_differs(result: Result, exercise: Exercise) -> Result:
    """Marks failures as unchecked if the code imports a module that does not work in a browser."""
    if result.correct or result.is_undecided or result.syntax_problem:
        return result
    texts = (*(each.text for each in result.submission.sources), *_teachers_code(exercise))
    if not (names := {name for text in texts for name in _lacking_in(text)}):
        return result
    notes = (*result.submission.notes, _NEEDS(names=", ".join(sorted(names))))
    return replace(
        result,
        submission=replace(result.submission, notes=notes),
        groups=tuple(map(_without_failures, result.groups)),
        loading=None,
        flags=(),
        absent=tuple(each for each in result.absent if each not in sys.stdlib_module_names),
        diagnoses=(),
        replays=(),
    )


def decided_part(result: Result) -> Result:
    """For a score that neither grants nor withholds the points that were not checked."""
    return replace(result, groups=tuple(each for each in result.groups if not each.is_undecided))


def _teachers_code(exercise: Exercise) -> Iterator[str]:
    yield from exercise.step_code
    for file in {n for case in exercise.cases for n in case.all_files if n.name.endswith(".py")}:
        yield file.content.decode(errors="replace")


def _lacking_in(text: str) -> set[str]:
    """Not one that is imported and then never named."""
    tree = syntax.parse(text) if any(name in text for name in _LACKING) else None
    if not tree:
        return set()
    used = {"*", *(each.id for each in find(tree, ast.Name))}
    imports = (n for n in ast.walk(tree) if isinstance(n, ast.Import | ast.ImportFrom))
    return {
        (getattr(statement, "module", None) or each.name).partition(".")[0]
        for statement in imports
        for each in statement.names
        if (each.asname or each.name.partition(".")[0]) in used
    } & _LACKING


def _without_failures(group: GroupResult) -> GroupResult:
    cases = (each if each.status == "passed" else _unchecked(each) for each in group.cases)
    return replace(group, cases=tuple(cases))


def _unchecked(verdict: Verdict) -> Verdict:
    return replace(verdict, status="skipped", skipped=Skipped(reason="browser"), failure=None)
