"""Count a submission's time so that a busy machine does not change its grade."""

import time
from collections.abc import Iterator
from contextlib import contextmanager

from grader.core.files import MIB
from grader.core.observation import StopReason
from grader.core.script import Limits
from grader.sandbox.platforms.interface import Child

TICK = 0.025
_IMPORT_ALLOWANCE = 1 / 240  # of the total: a quarter of a second by default
_A_GOOD_PART = 0.2
_LOADING_ALLOWANCE = 4  # times the total
_WALL_CLOCK_FACTOR = 60  # the last resort, for a process that neither computes nor sleeps


def waiting_limit(limits: Limits) -> float:
    return max(2 * limits.time, 2)


class Clock:
    """Looks at the child once a tick, so a case that is done sooner costs nothing to time."""

    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self.total = self._total_before_child = self._child_cpu = self._looked_at = 0.0
        self._allowance = _LOADING_ALLOWANCE * limits.total
        self._is_charged = True
        self.restart()

    @property
    def is_spent(self) -> bool:
        return self.total > self._limits.total

    @property
    def has_run_long(self) -> bool:
        """Whether this case has used a good part of its time."""
        return self._cpu > _A_GOOD_PART * self._seconds

    def charge(self, seconds: float) -> None:
        self.total += seconds

    def forgive_imports(self) -> None:
        """Each new child must import again what the first one did, by no fault of the student."""
        allowance = _IMPORT_ALLOWANCE * self._limits.total
        self.total = max(self.total - allowance, self._total_before_child)

    def forgive_loading(self, since: float) -> None:
        """Where loading has a limit of its own, only the first counts: the others are our doing."""
        if self._limits.load:
            seconds = min(self.total - since, self._allowance)
            self.total, self._allowance = self.total - seconds, self._allowance - seconds

    @contextmanager
    def uncharged(self, seconds: float) -> Iterator[None]:
        self.restart(seconds)
        self._is_charged = False
        try:
            yield
        finally:
            self._is_charged = True

    def follow_child(self) -> None:
        self._child_cpu, self._total_before_child = 0, self.total
        self._looked_at = time.monotonic()
        self.restart()

    def restart(self, seconds: float = 0) -> None:
        """Start on a new case, or on what may take so many `seconds` instead."""
        self._seconds = seconds or self._limits.time
        self._is_fresh = True
        self._cpu = self._waited = self._wall = 0.0

    def check(self, child: Child) -> StopReason | None:
        now = time.monotonic()
        if now - self._looked_at < TICK:
            return None
        # A long gap means that the grader itself was held up, or the laptop slept.
        elapsed = min(now - self._looked_at, 4 * TICK)
        usage = child.usage()
        cpu = max(usage.cpu - self._child_cpu, 0)
        waited = elapsed if usage.is_waiting else 0
        self._looked_at, self._child_cpu = now, self._child_cpu + cpu
        self.total += (cpu + waited) * self._is_charged
        # Part of the first tick went to the cases before this one.
        if not self._is_fresh:
            self._cpu += cpu
            self._waited += waited
            self._wall += elapsed
        self._is_fresh = False
        if usage.memory > self._limits.memory * MIB:
            return "memory"
        if self._cpu > self._seconds:
            return "time"
        patience = max(waiting_limit(self._limits), self._seconds)
        if self._waited > patience or self._wall > _WALL_CLOCK_FACTOR * patience:
            return "waiting"
        return "budget" if self.is_spent else None
