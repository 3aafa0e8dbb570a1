"""Time a call at ever larger sizes, until it is clear how the time grows.

An exponent is the power of n that fits two timings, less the one that is allowed. So about 0 is
fine, a logarithm adds a little, and 1 is a whole factor n too much.
"""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Literal, NamedTuple

from grader.checks.expectations import passing, verdict_on
from grader.core.demands import Growth
from grader.core.exercise import Case, Step
from grader.core.observation import TIME_OUTS, Raised, Run, Stopped
from grader.core.result import Failure

Outcome = Literal["within", "unclear", "beyond", "endless", "fails"]

_TINY = 64  # below this, the input may simply be too small for the call
_SMALL = 2**12
_LARGE = 2**16  # from here, the data may outgrow the caches
_LARGEST = 2**20
_USUAL = 2**17  # linear time that is still flat here needs no larger size
_QUICK, _CLEAR, _ENOUGH, _LONG = 0.005, 0.03, 0.25, 0.7  # seconds of one call
_ROUNDS = 3
_FLAT = 0.35  # an exponent below this is fine
_BY_CACHES = 0.6  # linear code gets up to this
_MARGIN = 0.15  # by which one must be too high, while larger sizes are still to be had


class Measurement(NamedTuple):
    outcome: Outcome
    seconds: dict[int, float]  # the best for each size
    size: int  # at which it was decided
    failure: Failure | None = None


def at_size(case: Case, size: int) -> Case:
    return replace(case, id="", steps=(Step(kind="given", text=f"n = {size}"), *case.steps))


class Measurer:
    def __init__(self, case: Case, growth: Growth, run: Callable[[list[Case]], list[Run]]) -> None:
        self._case, self._growth, self._run = case, growth, run
        self._seconds: dict[int, float] = {}
        self._preparation = 0.0

    def measure(self) -> Measurement:
        size, largest = 2, self._growth.up_to or _LARGEST
        while True:
            if (failure := self._time([size])) and not _is_too_small(size, failure):
                return self._stopped(size, failure)
            is_last = size >= largest or self._preparation > _LONG
            if not failure and (outcome := self._decided(size, is_last=is_last)):
                return Measurement(outcome, self._seconds, size)
            is_quick = size >= _TINY and max(self._seconds[size], self._preparation / 4) < _QUICK
            size = min(size * (4 if is_quick else 2), largest)

    def _decided(self, size: int, *, is_last: bool) -> Outcome | None:
        seconds = self._seconds[size]
        is_last = is_last or seconds >= _LONG
        is_enough = is_last or seconds >= _ENOUGH or (self._growth.exponent and size >= _USUAL)
        if size < 32 or not (is_enough or seconds >= _CLEAR):
            return None
        smaller = [size // 16, size // 4]
        self._time(smaller * (_ROUNDS if is_enough else 1))
        # Load only ever adds time. So the best timing counts, and only a slow one is tried again.
        for repeats_left in reversed(range(_ROUNDS)):
            if (outcome := self._outcome(size, is_last=is_last)) == "within":
                return outcome if is_enough else None
            if not (is_last or self._is_beyond(size, _MARGIN)):
                return None  # a larger size will tell more
            if repeats_left:
                self._time([*smaller, size])
        return outcome

    def _outcome(self, size: int, *, is_last: bool) -> Outcome:
        if self._is_beyond(size):
            return "beyond"
        is_flat = max(self._exponents(size)) < _FLAT
        return "within" if is_flat or (is_last and self._is_explained(size)) else "unclear"

    def _is_explained(self, size: int) -> bool:
        """Whether the caches account for what is not flat."""
        is_instant = self._seconds[size] < self._least(size)
        is_slight = max(self._exponents(size)) < _BY_CACHES
        return is_slight or (is_instant and (size >= _USUAL or not self._is_steep(size)))

    def _is_beyond(self, size: int, margin: float = 0) -> bool:
        return self._is_steep(size, margin) and self._seconds[size] >= self._least(size)

    def _is_steep(self, size: int, margin: float = 0) -> bool:
        wide, near = (each - margin for each in self._exponents(size))
        # A heap of words gets to 0.55 and 0.85 by the caches alone, but stays quick for each item.
        may_be_caches = size >= _LARGE and self._seconds[size] < 6 * self._least(size)
        return wide >= (0.7 if may_be_caches else 0.4) and near >= _BY_CACHES and wide + near >= 1.2

    def _least(self, size: int) -> float:
        """Less than this, and what seems to be growth may be only the caches, or new memory."""
        for_each_item = 3e-6 if size <= _SMALL else 1e-6
        return max(500e-6, size * for_each_item) if self._growth.exponent else 150e-6

    def _exponents(self, size: int) -> tuple[float, float]:
        """Over the last factor 16, and over the last factor 4."""

        def since(smaller: int) -> float:
            if smaller not in self._seconds:
                return _FLAT  # nothing is known, so it is unclear
            ratio = self._seconds[size] / self._seconds[smaller]
            return math.log(ratio, size / smaller) - self._growth.exponent

        return since(size // 16), since(size // 4)

    def _stopped(self, size: int, failure: Failure) -> Measurement:
        outcome, reached = failure.seen.outcome, max(self._seconds, default=0)
        is_too_deep = isinstance(outcome, Raised) and outcome.type == "RecursionError"
        is_timed_out = isinstance(outcome, Stopped) and outcome.reason in TIME_OUTS
        if is_timed_out and not failure.step.prepares:
            return Measurement("endless", self._seconds, size, failure)
        # Python's depth and the memory are limits of the measuring. A logarithm never gets so deep.
        is_at_limit = isinstance(outcome, Stopped) or (is_too_deep and self._growth.exponent)
        if is_at_limit and reached >= _TINY:
            return Measurement(
                self._decided(reached, is_last=True) or "unclear", self._seconds, reached
            )
        return Measurement("fails", self._seconds, size, failure)

    def _time(self, sizes: Sequence[int]) -> Failure | None:
        """The last failure, if any."""
        cases, failure = [at_size(self._case, each) for each in sizes], None
        for size, case, run in zip(sizes, cases, self._run(cases), strict=True):
            if failure := verdict_on(case, run, passing(case)).failure:
                continue
            if isinstance(run, tuple):
                seconds = max(run[-1].seconds, 1e-7)
                self._seconds[size] = min(seconds, self._seconds.get(size, seconds))
                self._preparation = sum(each.seconds for each in run[:-1])
        return failure


def _is_too_small(size: int, failure: Failure) -> bool:
    return size < _TINY and not isinstance(failure.seen.outcome, Stopped)
