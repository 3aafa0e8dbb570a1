"""The teacher's half of an exercise, and quick ways to hold code against cases."""

import ast
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from grader.code.tree import Code
from grader.core.errors import SpecError
from grader.core.exercise import Case, Exercise, Trial
from grader.core.observation import Observation, Returned, Skipped, Stopped
from grader.core.script import Limits
from grader.core.submission import Submission
from grader.formats.submission.reader import read_teachers, solution_path
from grader.grading import Grader
from grader.loading.inputs import Strategies, read_strategies
from grader.sandbox.sandbox import Sandbox

Steps = tuple[Observation, ...]


class Reference(NamedTuple):
    grader: Grader
    folder: Path
    solution: Submission
    strategies: Strategies | None
    limits: Limits  # for `run`

    @property
    def exercise(self) -> Exercise:
        return self.grader.exercise

    @property
    def path(self) -> Path:
        return solution_path(self.exercise) or self.folder / "solution.py"

    def run(
        self, sandbox: Sandbox, cases: Sequence[Case], code: Submission | None = None
    ) -> list[Steps | None]:
        """What each case did, by default on the reference. After two time-outs, None."""
        seen = self.grader.cases.run(sandbox, code or self.solution, cases, quick=self.limits)
        if seen.loading and not isinstance(seen.loading.outcome, Returned):
            return [(seen.loading,)] * len(cases)
        return [None if isinstance(each, Skipped) else each for each in seen.runs]

    def coverage(self, sandbox: Sandbox, cases: Sequence[Case]) -> list[frozenset[int] | None]:
        """The reference's lines that each case runs; None for a case that is too long to follow."""
        trials = list(map(Trial, cases))
        runs = self.grader.cases.trace(sandbox, self.solution, trials, self.limits, ["trace"]).runs
        whole = (() if isinstance(run, Skipped) or is_stopped(run) else run for run in runs)
        return [frozenset(n for s in run for n in s.trace.lines) if run else None for run in whole]


def read_reference(exercise: Exercise, *, needs_inputs: bool = False) -> Reference:
    if exercise.reference is None:
        message = f"there is no referentie/{exercise.name}; add it, or name one with --reference"
        raise SpecError(message)
    folder, exercise = Path(exercise.reference), exercise.without_student_tests
    strategies = read_strategies(folder, exercise)
    if needs_inputs and not strategies:
        message = 'there is no such file; it needs CALLS = {"function": st.tuples(...)}'
        raise SpecError(message, folder / "inputs.py")
    solution = read_teachers(solution_path(exercise) or folder / "solution.py", exercise)
    return Reference(Grader(exercise), folder, solution, strategies, exercise.limits)


def is_stopped(seen: Steps | None) -> bool:
    return seen is not None and isinstance(seen[-1].outcome, Stopped)


def statement_lines(code: Code, line: int) -> range | None:
    """The lines of the statement that holds this line; None outside a function."""
    for statement in code.around(line, ast.stmt)[:1]:
        if any(isinstance(each, ast.FunctionDef) for each in code.ancestors(statement)):
            return range(statement.lineno, (statement.end_lineno or line) + 1)
    return None
