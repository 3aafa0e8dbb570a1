"""Find the smallest call on which some code differs from the reference."""

from collections.abc import Iterable, Sequence
from functools import partial
from typing import NamedTuple

from grader.authoring.oracle import DrawnCase, Oracle
from grader.authoring.reference import Reference, is_stopped
from grader.checks.expectations import fails
from grader.core.submission import Submission
from grader.loading.inputs import Input
from grader.sandbox.sandbox import Sandbox
from grader.sandbox.workers import all_answers

_FIRST_FEW = 40
_MOST_SHRINKS = 25


class Effort(NamedTuple):
    jobs: int  # processes
    examples: int  # inputs to draw for each function


class Search:
    """A pool of drawn cases. It is sent to each worker, and remembers what it works out there."""

    def __init__(self, reference: Reference, sandbox: Sandbox, effort: Effort) -> None:
        assert reference.strategies
        self._strategies = reference.strategies
        self._reference = reference
        self._oracle = Oracle(reference)
        self._simpler: dict[str, list[DrawnCase]] = {}
        functions = self._strategies.functions(sandbox)
        for function in functions:
            self._oracle.conventions_for(function)  # a misspelt name is refused before any work
        draw = partial(_draw, self._oracle, effort.examples)
        pools = all_answers(sandbox, draw, functions, effort.jobs)
        self.drawn_cases = [drawn for pool, _ in pools for drawn in pool]
        self.unsteady = [drawn for _, unsteady in pools for drawn in unsteady]
        by_name = dict(zip(functions, pools, strict=True))
        self.unusable = [name for name, (pool, odd) in by_name.items() if not pool + odd]
        self.constant = [name for name, (pool, _) in by_name.items() if _all_alike(pool)]

    def difference(
        self, sandbox: Sandbox, code: Submission, drawn_cases: Sequence[DrawnCase] | None = None
    ) -> DrawnCase | None:
        by_size = _by_size(self.drawn_cases if drawn_cases is None else drawn_cases)
        found, is_slow = self._first_failing(sandbox, code, by_size)
        for _ in range(_MOST_SHRINKS):
            # A time-out is not shrunk: each try would cost another.
            if found is None or is_slow:
                break
            smaller, is_slow = self._first_failing(sandbox, code, self._near(sandbox, found.input))
            if smaller is None:
                break
            found = smaller
        # Alone and afresh, as `grader check` would run it.
        return found if found and self.failing(sandbox, code, [found]) else None

    def failing(
        self, sandbox: Sandbox, code: Submission, drawn_cases: Sequence[DrawnCase]
    ) -> list[int]:
        runs = self._reference.run(sandbox, [drawn.case for drawn in drawn_cases], code)
        return [index for index, seen in enumerate(runs) if fails(drawn_cases[index].case, seen)]

    def _first_failing(
        self, sandbox: Sandbox, code: Submission, drawn_cases: Sequence[DrawnCase]
    ) -> tuple[DrawnCase | None, bool]:
        for batch in (drawn_cases[:_FIRST_FEW], drawn_cases[_FIRST_FEW:]):
            runs = self._reference.run(sandbox, [drawn.case for drawn in batch], code)
            for drawn, seen in zip(batch, runs, strict=True):
                if fails(drawn.case, seen):
                    return drawn, is_stopped(seen)
        return None, False

    def _near(self, sandbox: Sandbox, given: Input) -> list[DrawnCase]:
        if given.call not in self._simpler:
            inputs = self._strategies.simpler(sandbox, given)
            self._simpler[given.call] = self._oracle.drawn_cases(sandbox, inputs)
        return self._simpler[given.call]

    def fewest(
        self, sandbox: Sandbox, culprits: Sequence[tuple[Submission, DrawnCase]], jobs: int
    ) -> list[DrawnCase]:
        """A small set of the culprits' own cases that still exposes every one of them."""
        drawn_cases = _by_size({drawn.input.call: drawn for _, drawn in culprits}.values())
        examine = partial(_failing_among, self, drawn_cases)
        failing = all_answers(sandbox, examine, [code for code, _ in culprits], jobs)
        pairs = zip(failing, culprits, strict=True)
        left = [{*each, drawn_cases.index(own)} for each, (_, own) in pairs]
        chosen = []
        while left:
            best = max(range(len(drawn_cases)), key=lambda n: sum(n in each for each in left))
            chosen.append(best)
            left = [each for each in left if best not in each]
        return [drawn_cases[index] for index in sorted(chosen)]


def _by_size(drawn_cases: Iterable[DrawnCase]) -> list[DrawnCase]:
    return sorted(drawn_cases, key=lambda each: each.input.size)


def _all_alike(drawn_cases: list[DrawnCase]) -> bool:
    return len({each.outcome for each in drawn_cases}) == 1


def _failing_among(
    search: Search, drawn_cases: list[DrawnCase], sandbox: Sandbox, code: Submission
) -> list[int]:
    return search.failing(sandbox, code, drawn_cases)


def _draw(
    oracle: Oracle, count: int, sandbox: Sandbox, function: str
) -> tuple[list[DrawnCase], list[DrawnCase]]:
    """The cases on which the reference agrees with itself, and those on which it does not."""
    reference = oracle.reference
    assert reference.strategies
    drawn_cases = oracle.drawn_cases(sandbox, reference.strategies.draw(sandbox, function, count))
    with Sandbox(seed=1) as other:
        runs = reference.run(other, [each.case for each in drawn_cases])
    pairs = zip(drawn_cases, runs, strict=True)
    unsteady = [each for each, seen in pairs if fails(each.case, seen)]
    odd = {each.input.call for each in unsteady}
    return [each for each in drawn_cases if each.input.call not in odd], unsteady
