"""Find the smallest case on which some code differs from the reference."""

import re
from collections.abc import Sequence
from functools import partial
from itertools import chain, compress, zip_longest
from random import Random
from typing import NamedTuple

from grader.authoring.case_makers.calls import FunctionCaseMaker
from grader.authoring.case_makers.programs import ProgramCaseMaker, program_reads_any
from grader.authoring.case_makers.protocol import CaseMaker, DrawnCase, distinct
from grader.authoring.case_makers.recorder import CaseRecorder
from grader.authoring.case_makers.sequences import ClassCaseMaker
from grader.authoring.constants import Constants
from grader.authoring.reference import Coverage, Reference, is_stopped
from grader.authoring.ties import are_clear
from grader.checks.expectations import fails
from grader.core.submission import Submission
from grader.loading.inputs import Contents
from grader.sandbox.sandbox import Sandbox
from grader.sandbox.workers import all_answers

USUAL_EXAMPLES = 300
_FEWEST, _IN_ALL = 80, 1200
_FIRST_FEW = 40
_MOST_SHRINKS = 40
_FEW_NUMBERS = 3
_MOST_STEPS = 20  # of a sample, which somebody may have to read


class Effort(NamedTuple):
    jobs: int  # processes
    examples: int | None = None  # inputs to draw for each function, class or program

    def for_each_of(self, subjects: int) -> int:
        """Many functions mostly call each other, so each is also tried by the others' inputs."""
        return self.examples or max(_FEWEST, min(USUAL_EXAMPLES, _IN_ALL // max(subjects, 1)))


class Pool(NamedTuple):
    """The drawn cases of one function, class or program."""

    maker: CaseMaker
    cases: list[DrawnCase]  # on which the reference agrees with itself
    coverage: Coverage  # of each of those
    unsteady: list[DrawnCase]

    @property
    def is_constant(self) -> bool:
        first = self.cases[0].outcome if self.cases else ""
        return bool(self.cases) and all(each.outcome == first for each in self.cases)

    def spread(self, count: int, constants: Constants) -> list[DrawnCase]:
        """A varied choice: from each path and each edge of the code in turn, rare ones first."""
        ways: dict[object, list[DrawnCase]] = {}
        for each, lines in zip(self.cases, self.coverage, strict=True):
            is_yes = "True" in each.outcome  # one line may give both answers
            ways.setdefault((lines, is_yes, _edges_of(each, constants)), []).append(each)
        mixed = map(_varied, sorted(ways.values(), key=len))
        in_turn = [each for row in zip_longest(*mixed) for each in row if each]
        return [each for each in in_turn if len(each.case.steps) <= _MOST_STEPS][:count]


def _edges_of(drawn: DrawnCase, constants: Constants) -> frozenset[tuple[float, bool]]:
    """The constants that one of its few numbers is equal to, just beside, or a multiple of."""
    numbers = [float(each) for each in re.findall(r"(?<![\d.])-?\d+(?:\.\d+)?", drawn.call)]
    if len(numbers) > _FEW_NUMBERS:
        return frozenset()
    bounds = (each for each in constants.compared if type(each) is not str and abs(each) > 2)
    near = {(each, n == each) for each in bounds for n in numbers if abs(n - each) <= 1}
    whole = {(each, True) for each in constants.divisors for n in numbers if not n % each}
    return frozenset(near | whole)


def _varied(drawn: list[DrawnCase]) -> list[DrawnCase]:
    """In a random order, but with a repeated outcome last: many inputs give only a 0 or a `[]`."""
    mixed = Random(0).sample(drawn, len(drawn))
    first = {each.outcome: each.call for each in reversed(mixed)}
    return sorted(mixed, key=lambda each: first[each.outcome] != each.call)


class Search:
    """Pools of drawn cases. It is sent to each worker, and remembers what it works out there."""

    def __init__(self, reference: Reference, sandbox: Sandbox, effort: Effort) -> None:
        self._reference = reference
        self._simpler: dict[str, list[list[DrawnCase]]] = {}
        assert reference.strategies
        self._contents = reference.strategies.contents(sandbox)
        alike = _case_makers(reference, self._contents, effort)
        # One task for each process, as every task has to start a second sandbox.
        tasks = [[*chain(*alike[n :: effort.jobs])] for n in range(min(effort.jobs, len(alike)))]
        answers = all_answers(sandbox, partial(pools_of, reference), tasks, effort.jobs)
        found = {pool.maker.subject: pool for pool in chain(*answers)}
        self.pools = {each.subject: found[each.subject] for each in chain(*alike)}
        drawn = chain(*(zip(n.cases, n.coverage, strict=True) for n in self.pools.values()))
        by_size = sorted(drawn, key=lambda each: each[0].size)
        self.drawn_cases = [each for each, _ in by_size]
        self.coverage = [lines for _, lines in by_size]
        self.unsteady = [each for pool in self.pools.values() for each in pool.unsteady]

    def difference(
        self, sandbox: Sandbox, code: Submission, drawn_cases: Sequence[DrawnCase] | None = None
    ) -> DrawnCase | None:
        """By default among all that were drawn. The smallest come first."""
        drawn_cases = self.drawn_cases if drawn_cases is None else drawn_cases
        found, is_slow = self._first_failing(sandbox, code, drawn_cases)
        for _ in range(_MOST_SHRINKS):
            # A time-out is not shrunk: each try would cost another.
            if found is None or is_slow:
                break
            tried = (
                self._first_failing(sandbox, code, each) for each in self._near(sandbox, found)
            )
            if not (smaller := next((each for each in tried if each[0]), None)):
                break
            found, is_slow = smaller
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
        for batch in self._reference.in_batches(drawn_cases, _FIRST_FEW):
            runs = self._reference.run(sandbox, [drawn.case for drawn in batch], code)
            for drawn, seen in zip(batch, runs, strict=True):
                if fails(drawn.case, seen):
                    return drawn, is_stopped(seen)
        return None, False

    def _near(self, sandbox: Sandbox, drawn: DrawnCase) -> list[list[DrawnCase]]:
        if drawn.call not in self._simpler:
            maker = self.pools[drawn.subject].maker
            self._simpler[drawn.call] = [
                list(compress(batch, are_clear(self._reference, sandbox, batch)))
                for batch in maker.simpler(sandbox, drawn)
            ]
        return self._simpler[drawn.call]

    def samples(self) -> list[DrawnCase]:
        """For mistakes that are no single small change."""
        graph, found = self._reference.graph, []
        for subject, pool in self.pools.items():
            constants = Constants.of(graph, graph.named(subject) or [*graph.trees])
            found += pool.spread(self._contents.samples, constants)
        return found

    def fewest(
        self, sandbox: Sandbox, culprits: Sequence[tuple[Submission, DrawnCase]], jobs: int
    ) -> list[DrawnCase]:
        """A small set of the culprits' own cases that still exposes every one of them."""
        drawn_cases = distinct(drawn for _, drawn in culprits)
        examine = partial(_failing_among, self, drawn_cases)
        failing = all_answers(sandbox, examine, [code for code, _ in culprits], jobs)
        position = {each.call: index for index, each in enumerate(drawn_cases)}
        pairs = zip(failing, culprits, strict=True)
        left = [{*each, position[own.call]} for each, (_, own) in pairs]
        chosen = []
        while left:
            best = max(range(len(drawn_cases)), key=lambda n: sum(n in each for each in left))
            chosen.append(best)
            left = [each for each in left if best not in each]
        return [drawn_cases[index] for index in sorted(chosen)]


def _failing_among(
    search: Search, drawn_cases: list[DrawnCase], sandbox: Sandbox, code: Submission
) -> list[int]:
    return search.failing(sandbox, code, drawn_cases)


def _case_makers(reference: Reference, contents: Contents, effort: Effort) -> list[list[CaseMaker]]:
    """Those that share a strategy are together. A misspelt name is refused before any work."""
    functions, classes, has_stdin, files, _ = contents
    has_program = has_stdin or program_reads_any(reference, files)
    recorder = CaseRecorder(
        reference, effort.for_each_of(len(functions) + len(classes) + has_program)
    )
    alike: dict[str, list[CaseMaker]] = {}
    for name, first in functions.items():
        alike.setdefault(first, []).append(FunctionCaseMaker(recorder, name, ("CALLS", first)))
    others: list[CaseMaker] = [
        ClassCaseMaker(recorder, name, each) for name, each in classes.items()
    ]
    others += [ProgramCaseMaker(recorder, draws_input=has_stdin)] if has_program else []
    return [*alike.values(), *([each] for each in others)]


def pools_of(reference: Reference, sandbox: Sandbox, makers: list[CaseMaker]) -> list[Pool]:
    with reference.other_sandbox() as other:
        other.warm_up()
        return [repeatable_pool(reference, other, each, each.draw(sandbox)) for each in makers]


def repeatable_pool(
    reference: Reference, other: Sandbox, maker: CaseMaker, drawn: list[DrawnCase]
) -> Pool:
    """Runs the cases once more, to see whether they come out the same and which lines they take.

    Those that hang on a rounded half are left out, unless all do.
    """
    pool = Pool(maker, [], [], [])
    for each, (seen, lines) in zip(
        drawn, reference.traced(other, [n.case for n in drawn]), strict=True
    ):
        if fails(each.case, seen):
            pool.unsteady.append(each)
        else:
            pool.cases.append(each)
            pool.coverage.append(lines)
    if not any(kept := are_clear(reference, other, pool.cases)):
        return pool
    cases, coverage = list(compress(pool.cases, kept)), list(compress(pool.coverage, kept))
    return Pool(maker, cases, coverage, pool.unsteady)
