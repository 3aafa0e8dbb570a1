"""Find the smallest call on which some code differs from the reference."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from grader.authoring.inputs import Input
from grader.authoring.oracle import Oracle, Probe
from grader.authoring.reference import Reference, fails, is_stopped, run_cases
from grader.core.model import Submission
from grader.sandbox.sandbox import Sandbox
from grader.sandbox.workers import all_answers

_FIRST_FEW = 40
_MOST_SHRINKS = 25


class Effort(NamedTuple):
    jobs: int  # processes
    examples: int  # inputs to draw for each function


class Search:
    """Holds a pool of probes. It is sent to each worker, and remembers what it works out there."""

    def __init__(self, reference: Reference, sandbox: Sandbox, effort: Effort) -> None:
        assert reference.strategies
        self._strategies = reference.strategies
        self._exercise = reference.exercise
        self._oracle = Oracle(reference)
        self._simpler: dict[str, list[Probe]] = {}
        functions = self._strategies.functions(sandbox)
        for function in functions:
            self._oracle.habits_for(function)  # a misspelt name is refused before any work
        pools = all_answers(partial(_draw, self._oracle, effort.examples), functions, effort.jobs)
        self.probes = [probe for pool, _ in pools for probe in pool]
        self.unsteady = [probe for _, unsteady in pools for probe in unsteady]
        self.unusable = [
            name for name, (pool, odd) in zip(functions, pools, strict=True) if not pool + odd
        ]
        self.constant = [
            name for name, (pool, _) in zip(functions, pools, strict=True) if _all_alike(pool)
        ]

    def difference(
        self, sandbox: Sandbox, code: Submission, probes: Sequence[Probe] | None = None
    ) -> Probe | None:
        by_size = sorted(
            self.probes if probes is None else probes, key=lambda each: each.input.size
        )
        found, is_slow = self._first_failing(sandbox, code, by_size)
        for _ in range(_MOST_SHRINKS):
            # Every step of shrinking a time-out would take as long again.
            if found is None or is_slow:
                break
            smaller, is_slow = self._first_failing(sandbox, code, self._near(sandbox, found.input))
            if smaller is None:
                break
            found = smaller
        # Alone and afresh, as `grader check` would run it.
        return found if found and self.failing(sandbox, code, [found]) else None

    def failing(self, sandbox: Sandbox, code: Submission, probes: Sequence[Probe]) -> list[int]:
        runs = run_cases(sandbox, self._exercise, code, [probe.case for probe in probes])
        return [index for index, seen in enumerate(runs) if fails(probes[index].case, seen)]

    def _first_failing(
        self, sandbox: Sandbox, code: Submission, probes: Sequence[Probe]
    ) -> tuple[Probe | None, bool]:
        for batch in (probes[:_FIRST_FEW], probes[_FIRST_FEW:]):
            runs = run_cases(sandbox, self._exercise, code, [probe.case for probe in batch])
            for probe, seen in zip(batch, runs, strict=True):
                if fails(probe.case, seen):
                    return probe, is_stopped(seen)
        return None, False

    def _near(self, sandbox: Sandbox, given: Input) -> list[Probe]:
        if given.call not in self._simpler:
            inputs = self._strategies.simpler(sandbox, given)
            self._simpler[given.call] = self._oracle.probes(sandbox, inputs)
        return self._simpler[given.call]

    def fewest(self, culprits: Sequence[tuple[Submission, Probe]], jobs: int) -> list[Probe]:
        """A small set of the culprits' own probes that still exposes every one of them."""
        probes = sorted(
            {probe.input.call: probe for _, probe in culprits}.values(),
            key=lambda each: each.input.size,
        )
        failing = all_answers(
            partial(_failing_among, self, probes), [code for code, _ in culprits], jobs
        )
        left = [
            {*each, probes.index(own)} for each, (_, own) in zip(failing, culprits, strict=True)
        ]
        chosen = []
        while left:
            best = max(range(len(probes)), key=lambda index: sum(index in each for each in left))
            chosen.append(best)
            left = [each for each in left if best not in each]
        return [probes[index] for index in sorted(chosen)]


def _all_alike(probes: list[Probe]) -> bool:
    return len({repr([(s.expects, s.prints) for s in each.case.steps]) for each in probes}) == 1


def _failing_among(
    search: Search, probes: list[Probe], sandbox: Sandbox, code: Submission
) -> list[int]:
    return search.failing(sandbox, code, probes)


def _draw(
    oracle: Oracle, count: int, sandbox: Sandbox, function: str
) -> tuple[list[Probe], list[Probe]]:
    """The probes on which the reference agrees with itself, and those on which it does not."""
    reference = oracle.reference
    assert reference.strategies
    probes = oracle.probes(sandbox, reference.strategies.draw(sandbox, function, count))
    with Sandbox(seed=1) as other:
        runs = run_cases(
            other, reference.exercise, reference.solution, [each.case for each in probes]
        )
    odd = {
        each.input.call for each, seen in zip(probes, runs, strict=True) if fails(each.case, seen)
    }
    return [p for p in probes if p.input.call not in odd], [
        p for p in probes if p.input.call in odd
    ]
