"""The `marks` probe: code that was edited to call `__ran__` says which of its parts ran."""

import builtins
from collections.abc import Callable
from sys import _getframe
from types import CodeType, FrameType

from grader.sandbox.child.channel import Channel
from grader.sandbox.protocol import StepLimit
from grader.values.original_builtins import ORIGINAL_BUILTINS

__builtins__ = ORIGINAL_BUILTINS

# Looking through the stack is slow, so after the first times in a step it is done now and then.
_FIRST_TIMES, _NOW_AND_THEN = 100, 101


class Marks:
    def __init__(self, channel: Channel) -> None:
        self._channel = channel
        self._functions: dict[CodeType, int] = {}  # the site at which each starts
        self._times: dict[int, int] = {}
        self._callers: dict[int, set[int]] = {}
        self._unsent: set[int] = set()
        self._is_in_step = False
        vars(builtins).update(__ran__=self._ran, __entered__=self._entered)

    def load(self, step: Callable[[], object], limit: StepLimit) -> object:
        return step()

    def run(self, step: Callable[[], object], limit: StepLimit) -> object:
        self._times, self._is_in_step = {}, True
        try:
            self._send()  # what ran while loading
            return step()
        finally:
            self._is_in_step = False

    def report(self) -> None:
        """Each is sent at once, since the step may never end."""

    def _ran(self, site: int, value: object = True) -> object:
        times = self._times[site] = self._times.get(site, 0) + 1
        if times < _FIRST_TIMES or not times % _NOW_AND_THEN:
            self._note(site, _getframe(1))
        return value

    def _entered(self, site: int) -> None:
        times = self._times[site] = self._times.get(site, 0) + 1
        if times < _FIRST_TIMES or not times % _NOW_AND_THEN:
            self._functions[(frame := _getframe(1)).f_code] = site
            self._note(site, frame.f_back)

    def _note(self, site: int, frame: FrameType | None) -> None:
        callers = set()
        while frame:
            callers.add(self._functions.get(frame.f_code, -1))
            frame = frame.f_back
        if not callers <= (known := self._callers.setdefault(site, set())):
            known |= callers
            self._unsent.add(site)
            self._send()

    def _send(self) -> None:
        while self._is_in_step and self._unsent:
            site = self._unsent.pop()
            self._channel.send("ran", site, list(self._callers[site]))
