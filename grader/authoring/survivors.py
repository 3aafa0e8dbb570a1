"""Which mutants pass the cases, and the smallest call that would tell each from the reference."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple, TypeVar

from grader.authoring.oracle import DrawnCase
from grader.authoring.reference import Reference, statement_lines
from grader.authoring.search import Search
from grader.authoring.solved_lines import solution_lines
from grader.checks.expectations import fails
from grader.code.flow import draws, given_a_value
from grader.code.mutants import Mutant, mutants
from grader.code.names import is_main_guard
from grader.code.tree import Code, names_in
from grader.core.exercise import Case
from grader.core.submission import Submission
from grader.sandbox.sandbox import Sandbox
from grader.sandbox.workers import all_answers

Test = TypeVar("Test", Case, DrawnCase)
Coverage = list[frozenset[int] | None]

_FIRST_FEW = 25
_SHORT_TIME = 0.2


class Survivor(NamedTuple):
    mutant: Mutant
    code: Submission
    drawn: DrawnCase | None  # None if no input tells it apart


class Campaign:
    """The mutants of one reference. Only the cases that reach a mutant's line are run on it."""

    def __init__(self, reference: Reference, sandbox: Sandbox) -> None:
        self._code = Code(reference.solution.main)
        self._cases = reference.exercise.cases
        self.reference = _impatient(reference, sandbox, self._cases)
        self.coverage = reference.coverage(sandbox, self._cases)
        # A test also depends on lines that ran for a fixture, or for an earlier test.
        self._reached = [
            None if n.test else ran for n, ran in zip(self._cases, self.coverage, strict=True)
        ]
        self.mutants = mutants(self._code, solution_lines(self._code))
        self.run_by_loading = _run_by_loading(self._code)

    def survivors(self, sandbox: Sandbox, search: Search | None, jobs: int) -> list[Survivor]:
        cases = [each.case for each in search.drawn_cases] if search else []
        reached = self.reference.coverage(sandbox, cases)
        found = all_answers(sandbox, partial(self._examine, search, reached), self.mutants, jobs)
        return [each for each in found if each]

    def _examine(
        self, search: Search | None, reached: Coverage, sandbox: Sandbox, mutant: Mutant
    ) -> Survivor | None:
        code = self.reference.solution.with_text(mutant.text)
        cases = self._reaching(mutant, self._cases, self._reached)
        # Most mutants die at once, and need not run the rest.
        for batch in (cases[:_FIRST_FEW], cases[_FIRST_FEW:]):
            if any(map(fails, batch, self.reference.run(sandbox, batch, code))):
                return None
        if search is None:
            return Survivor(mutant, code, None)
        reaching = self._reaching(mutant, search.drawn_cases, reached)
        drawn = search.difference(sandbox, code, reaching)
        return Survivor(mutant, code, drawn)

    def _reaching(self, mutant: Mutant, tests: Sequence[Test], reached: Coverage) -> list[Test]:
        lines = statement_lines(self._code, mutant.line)
        if getattr(self._code.function_at(mutant.line), "name", None) in self.run_by_loading:
            lines = None
        pairs = zip(tests, reached, strict=True)
        return [t for t, ran in pairs if lines is None or ran is None or not ran.isdisjoint(lines)]


def _run_by_loading(code: Code) -> set[str]:
    """The functions that a variable may get its value from. No case's trace shows those."""
    statements = (n for n in code.tree.body if not hasattr(n, "name") and not is_main_guard(n))
    used = {
        name for each in statements if given_a_value(each) or draws(each) for name in names_in(each)
    }
    return used.union(*map(code.reachable_from, used)) & code.functions.keys()


def _impatient(reference: Reference, sandbox: Sandbox, cases: list[Case]) -> Reference:
    """Mutants often loop for ever. If the reference is quick, they get less time to."""

    def with_time(seconds: float) -> Reference:
        return reference._replace(limits=replace(reference.limits, time=seconds))

    runs = with_time(_SHORT_TIME / 4).run(sandbox, cases)
    is_quick = None not in runs and not any(map(fails, cases, runs))
    return with_time(min(_SHORT_TIME, reference.limits.time)) if is_quick else reference
