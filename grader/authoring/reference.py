"""The teacher's half of an exercise, and quick ways to hold code against cases."""

import ast
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from grader.authoring.inputs import Strategies, read_strategies
from grader.checks.expectations import find_fault
from grader.checks.trials import Trials
from grader.code.tree import Code
from grader.core.errors import InputError
from grader.core.model import (
    Case,
    Exercise,
    Group,
    Observation,
    Returned,
    Skipped,
    Stopped,
    Submission,
    Trial,
)
from grader.formats.submission.reader import read_submission
from grader.sandbox.sandbox import Sandbox
from grader.sandbox.schedule import observe

Steps = tuple[Observation, ...]


class Reference(NamedTuple):
    exercise: Exercise
    folder: Path
    solution: Submission
    strategies: Strategies | None

    @property
    def path(self) -> Path:
        return self.folder / "solution.py"


def read_reference(exercise: Exercise, *, needs_inputs: bool = False) -> Reference:
    if exercise.reference is None:
        raise InputError(
            f"there is no referentie/{exercise.name}; add it, or name one with --reference"
        )
    folder = Path(exercise.reference)
    strategies = read_strategies(folder, exercise)
    if needs_inputs and not strategies:
        message = 'there is no such file; it needs CALLS = {"function": st.tuples(...)}'
        raise InputError(message, folder / "inputs.py")
    return Reference(
        exercise, folder, read_submission(folder / "solution.py", exercise), strategies
    )


def run_cases(
    sandbox: Sandbox, exercise: Exercise, code: Submission, cases: Sequence[Case]
) -> list[Steps | None]:
    """What each case did; None if it was not run, as after two time-outs."""
    if not cases:
        return []
    group = Group("", tuple(case._replace(hidden=False) for case in cases))
    seen = observe(sandbox, exercise._replace(groups=(group,)), code)
    if seen.loading and not isinstance(seen.loading.outcome, Returned):
        return [(seen.loading,)] * len(cases)
    runs = (seen.cases[0, index] for index in range(len(cases)))
    return [None if isinstance(each, Skipped) else each for each in runs]


def fails(case: Case, seen: Steps | None) -> bool:
    return seen is not None and any(map(find_fault, case.steps, seen))


def is_stopped(seen: Steps | None) -> bool:
    return seen is not None and isinstance(seen[-1].outcome, Stopped)


def coverage(
    sandbox: Sandbox, reference: Reference, cases: Sequence[Case]
) -> list[frozenset[int] | None]:
    """The reference's lines that each case runs; None for a case that is too long to follow."""
    trials = Trials(
        sandbox, reference.exercise, reference.solution, limits=reference.exercise.limits
    )
    runs = trials([Trial(reference.solution.main.text, case) for case in cases])
    return [
        None
        if not steps or is_stopped(steps)
        else frozenset().union(*(each.trace.lines for each in steps))
        for steps in runs
    ]


def statement_lines(code: Code, line: int) -> range | None:
    """The lines of which one runs whenever this one can matter; None outside a function."""
    for statement in code.around(line, ast.stmt)[:1]:
        if any(isinstance(each, ast.FunctionDef) for each in code.ancestors(statement)):
            return range(statement.lineno, (statement.end_lineno or line) + 1)
    return None
