"""The `time` and `profile` probes: the CPU time of a step, and the lines that it goes to."""

import gc
from collections import deque
from collections.abc import Callable, Iterator
from sys import getrecursionlimit, setrecursionlimit, settrace
from time import perf_counter, process_time
from types import FrameType
from typing import Any

from grader.sandbox.child.channel import Channel
from grader.sandbox.child.tracer import GiveUp, stack_of
from grader.sandbox.protocol import MAX_FRAMES, Job, StepLimit
from grader.values.original_builtins import ORIGINAL_BUILTINS

__builtins__ = ORIGINAL_BUILTINS

_DEPTH = 4500  # so that a recursion as deep as n can be timed up to 4096
_COARSE_TICK = 0.016  # of the CPU clock on Windows
_PROFILED_SECONDS = 0.4


def _to_its_end(step: Callable[[], object]) -> object:
    """A generator does its work only when it is asked for its items."""
    setrecursionlimit(max(getrecursionlimit(), _DEPTH))
    if isinstance(value := step(), Iterator):
        deque(value, maxlen=0)
    return value


class Stopwatch:
    def __init__(self, channel: Channel) -> None:
        self._channel = channel
        self._seconds = 0.0
        is_coarse = len({process_time() for _ in range(50)}) < 5
        self._tick = _COARSE_TICK if is_coarse else 0

    def load(self, step: Callable[[], object], limit: StepLimit) -> object:
        return step()

    def run(self, step: Callable[[], object], limit: StepLimit) -> object:
        gc.disable()  # a collection takes longer as there are more objects, whoever made them
        start, cpu = perf_counter(), process_time()
        try:
            return _to_its_end(step)
        finally:
            self._seconds = process_time() - cpu
            if self._tick:  # the real time is below both of these
                self._seconds = min(self._seconds + self._tick, perf_counter() - start)
            gc.enable()

    def report(self) -> None:
        self._channel.send("seconds", self._seconds)


class Profiler:
    """A line gets the time until the next one starts, so a slow built-in counts for its line."""

    def __init__(self, channel: Channel, job: Job, give_up: GiveUp) -> None:
        self._channel = channel
        self._files = job.sources
        self._give_up = give_up
        self._spent: dict[tuple[str, int], float] = {}
        self._line: tuple[str, int] | None = None
        self._since = self._deadline = 0.0

    def load(self, step: Callable[[], object], limit: StepLimit) -> object:
        return step()

    def run(self, step: Callable[[], object], limit: StepLimit) -> object:
        self._spent, self._line = {}, None
        self._deadline = process_time() + _PROFILED_SECONDS
        settrace(self._follow)
        try:
            return _to_its_end(step)
        finally:
            settrace(None)

    def report(self) -> None:
        for line in sorted(self._spent, key=self._spent.__getitem__)[-MAX_FRAMES:]:
            self._channel.send("spent", *line, self._spent[line])

    def _follow(self, frame: FrameType, event: str, argument: Any) -> Any:
        if frame.f_code.co_filename not in self._files:
            return None
        now = perf_counter()
        if self._line:
            self._spent[self._line] = self._spent.get(self._line, 0.0) + now - self._since
        going_on: FrameType | None = frame.f_back if event == "return" else frame
        while going_on and going_on.f_code.co_filename not in self._files:
            going_on = going_on.f_back
        self._line = (going_on.f_code.co_filename, going_on.f_lineno) if going_on else None
        if process_time() > self._deadline:
            self._give_up(stack_of(frame, self._files))
        self._since = perf_counter()
        return self._follow
