"""Run candidates on more and more cases, until only those are left that pass them all.

The budget is a count and not a time, so that the same file always gets the same feedback.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from grader.checks.expectations import passes
from grader.core.exercise import Case, Trial
from grader.core.observation import Observation, Raised, Stopped
from grader.core.script import Probe, Steps
from grader.feedback.evidence import Evidence
from grader.feedback.failed_case import FailedCase
from grader.feedback.recording import is_endless
from grader.feedback.search.candidates import CandidateEdit, candidates
from grader.values import show

# All in steps: roughly the time that one counted line of the student's takes.
_BUDGET = 1_200_000  # for a submission
_A_TRIAL, _A_LINE_TO_COMPILE, _A_PROCESS, _A_TIME_OUT = 500, 40, 8000, 400_000
_EXTRA_STEPS, _TIMES_AS_MANY = 500, 4  # how many more steps than the original an edit may take

_FIRST_BATCH, _LARGEST_BATCH = 40, 400
_FEW_CASES, _MORE_CASES = 2, 12
_QUICK = 100  # steps
# For each rank of edits, the weight of cases below which one would too easily pass by chance.
_LEAST_WEIGHT = (1, 4, 4)
_MOST_FINALISTS = 8
_Run = tuple[Observation, ...]


class Repair(NamedTuple):
    candidates: list[CandidateEdit]  # each passes; the likeliest first
    promising: list[CandidateEdit]  # these and others, which pass the first dozen cases
    cases: set[str]  # the ids of all that did not pass, and now do
    weight: int  # of the first dozen cases


class EditSearch:
    def __init__(self, evidence: Evidence) -> None:
        self._evidence = evidence
        self._left = _BUDGET
        self._cost_of_one = _A_TRIAL

    def repair(self, failures: list[FailedCase]) -> Repair | None:
        """The failures are all those of one function, the smallest first."""
        passing, first = self._evidence.peers(failures, "passed"), self._most_telling(failures)
        rest = [each.case for each in reversed(failures) if each is not first]
        mixed = [case for pair in zip(rest, passing, strict=False) for case in pair]
        cases = list({each.id: each for each in (*mixed, *rest, *passing)}.values())
        weight = sum(map(weight_of, (first.case, *cases[:_MORE_CASES])))  # enough to tell
        for rank in (each for each, least in enumerate(_LEAST_WEIGHT) if weight >= least):
            if self._left <= 0:
                break
            left = self._first_round(candidates(failures, rank), first)
            start = _FEW_CASES if len(left) > _MOST_FINALISTS else 0
            for some in (cases[:start], cases[start:_MORE_CASES]):
                # A lone edit may as well take the final round at once, unless it may never end.
                if some and (len(left) > 1 or any("while" in n.edited[1] for n in left)):
                    left = self._round(left, some, self._steps(failures))
            if found := self._final(left, failures, weight):
                return found
        return None

    def _most_telling(self, failures: list[FailedCase]) -> FailedCase:
        """Few edits pass the largest case by chance, but it must be quick to run."""
        examined = [each for each in failures if each in self._evidence.examined] or failures
        finite = [each for each in examined if not is_endless(each.failure)]
        return [*examined[:1], *(each for each in finite if 0 < each.trace.steps <= _QUICK)][-1]

    def _first_round(
        self, listed: Iterator[CandidateEdit], failed: FailedCase
    ) -> list[CandidateEdit]:
        """In batches, as the first shows what a trial costs."""
        left: list[CandidateEdit] = []
        size = _FIRST_BATCH if self._left == _BUDGET else _LARGEST_BATCH
        while batch := list(islice(listed, max(min(size, self._left // self._cost_of_one), 0))):
            runs = self._run(batch, [failed.case], self._steps([failed]), "count")
            left += (n for n, (run,) in zip(batch, runs, strict=True) if passes(failed.case, run))
            size = _LARGEST_BATCH
        return left

    def _round(
        self, left: list[CandidateEdit], cases: list[Case], steps: int
    ) -> list[CandidateEdit]:
        """One that runs out of steps stays, at the back: a larger case may well need more."""
        left = _spread(left, max(self._left // (self._cost_of_one * (len(cases) or 1)), 0))
        marks = [
            [
                passes(case, run) or (None if _is_cut(run) else False)
                for case, run in zip(cases, runs, strict=True)
            ]
            for runs in self._run(left, cases, steps, "count")
        ]
        kept = [(None in each, n) for n, each in zip(left, marks, strict=True) if False not in each]
        return [candidate for _, candidate in sorted(kept, key=lambda each: each[0])]

    def _final(
        self, left: list[CandidateEdit], failures: list[FailedCase], weight: int
    ) -> Repair | None:
        """On every visible case, each as it is graded."""
        evidence = self._evidence
        own = [*(each.case for each in failures), *evidence.peers(failures, "skipped")]
        ids = {case.id for case in own}
        passing = evidence.visible_cases("passed")
        finite, slow = (
            [each for each in evidence.visible_cases(*statuses) if each.id not in ids]
            for statuses in (("failed", "error"), ("timeout", "memory", "crashed", "skipped"))
        )
        found: list[tuple[CandidateEdit, set[str]]] = []
        for tries, candidate in enumerate(_spread(left, _MOST_FINALISTS)):
            if tries and self._left <= 0:
                break
            # One more on the same line would tell nothing new, unless it mends more.
            if not (finite or slow) and any(each.place == candidate.place for each, _ in found):
                continue
            if len(self._mended(candidate, own + passing)) == len(own + passing):
                mended = self._mended(candidate, finite) | self._mended(candidate, slow, "count")
                found.append((candidate, ids | mended))
        most = max((mended for _, mended in found), key=len, default=None)
        best = [candidate for candidate, mended in found if mended == most]
        return Repair(best, left, most, weight) if most else None

    def _mended(self, candidate: CandidateEdit, cases: list[Case], *probes: Probe) -> set[str]:
        """The ids of those that pass."""
        (runs,) = self._run([candidate], cases, _EXTRA_STEPS * 10 if probes else 0, *probes)
        # An edit that makes a notebook's cell crash has only silenced what that printed.
        stops = max(len(each.failure.seen.cells) for each in self._evidence.failed)
        return {
            case.id
            for case, run in zip(cases, runs, strict=True)
            if passes(case, run) and all(len(each.cells) <= stops for each in run)
        }

    def _steps(self, failures: Iterable[FailedCase]) -> int:
        """How many an edit may take on these."""
        finite = (each for each in failures if not is_endless(each.failure))
        most = max(
            (each.trace.steps for each in finite if each in self._evidence.examined), default=100
        )
        return min(_EXTRA_STEPS + _TIMES_AS_MANY * most, Steps().most)

    def _run(
        self, tried: Sequence[CandidateEdit], cases: Sequence[Case], steps: int, *probes: Probe
    ) -> list[list[_Run]]:
        run_trials, limit = self._evidence.run_trials, Steps(most=steps)
        trials = [Trial(case, each.edited, limit) for each in tried for case in cases]
        processes = run_trials.processes
        runs = run_trials(trials, *probes)
        cost = _A_PROCESS * max(run_trials.processes - processes - 1, 0) + _A_TRIAL * len(trials)
        cost += _A_LINE_TO_COMPILE * sum(each.size for each in tried)
        for run in runs:
            cost += steps if _is_cut(run) else steps // (2 * _TIMES_AS_MANY)
            if run and isinstance(run[-1].outcome, Stopped):
                cost += _A_TIME_OUT
        self._left -= cost + _A_PROCESS if trials else cost
        if probes and trials and len(cases) == 1:
            self._cost_of_one = cost // len(trials)
        return [runs[n * len(cases) : (n + 1) * len(cases)] for n in range(len(tried))]


def weight_of(case: Case) -> int:
    """How hard its answers are to get by chance: 1 for a yes or no, up to 4 for a long one."""
    if not case.is_spelled_out:
        return 2 * max(case.steps[0].text.count("assert"), 1)
    weight = 0
    for step in case.steps:
        answer = getattr(step.expects, "value", step.expects)
        texts = [] if answer is None else [show(answer)]
        texts += (each.text for each in step.all_texts)
        texts += step.dialogue[::2]
        weight += sum(1 if n in ("True", "False") else min(len(n) + 1, 4) for n in texts)
        weight += 2 * len(step.checkers) + (step.exit_code is not None)
    return weight


def _is_cut(run: _Run) -> bool:
    ends = (each.outcome for each in run)
    return any(
        isinstance(n, Stopped) or (isinstance(n, Raised) and n.type == "OutOfSteps") for n in ends
    )


def _spread(left: list[CandidateEdit], most: int) -> list[CandidateEdit]:
    """The first for each line come first, in their own order."""
    firsts = {each.place: each for each in reversed(left)}.values()
    chosen = sorted(left, key=lambda each: all(each is not n for n in firsts))[:most]
    return [each for each in left if any(each is n for n in chosen)]
