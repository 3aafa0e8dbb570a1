"""The `trace` probe: which lines ran. Only trials are traced, never the run that is graded."""

from collections.abc import Callable, Container
from sys import settrace
from types import FrameType
from typing import Any

from grader.sandbox.child.channel import Channel
from grader.sandbox.child.snapshot import CUT, call_of
from grader.sandbox.protocol import MAX_FRAMES, MAX_NOTED_CALLS, VARIABLE_SIZE_LIMIT, StepLimit
from grader.values import encode
from grader.values.original_builtins import ORIGINAL_BUILTINS

__builtins__ = ORIGINAL_BUILTINS

GiveUp = Callable[[list[tuple[str, int, str]]], None]  # ends the process, at these frames

_MOST_VARIABLES = 20


class Tracer:
    def __init__(self, channel: Channel, file: str, give_up: GiveUp, *, notes_calls: bool) -> None:
        self._channel = channel
        self._file = file
        self._give_up = give_up
        self._notes_calls = notes_calls
        self._most = 0
        self._reset()

    def load(self, step: Callable[[], object], limit: StepLimit) -> object:
        return self.run(step, limit)

    def run(self, step: Callable[[], object], limit: StepLimit) -> object:
        self._reset()
        self._most = limit[0]
        settrace(self._enter)
        try:
            return step()
        finally:
            settrace(None)

    def report(self) -> None:
        recent = [line for line, when in self._lines.items() if 3 * when > 2 * self._most]
        variables = [
            (name, encode(value, VARIABLE_SIZE_LIMIT))
            for name, value in self._variables.items()
            if type(name) is str and not name.startswith("_") and not callable(value)
        ]
        lines, gave_none = list(self._lines)[:2000], list(self._gave_none)[-20:]
        calls = [each for each in self._calls if CUT not in each]
        found = lines, recent[:2000], gave_none, variables[:_MOST_VARIABLES], self._count, calls
        self._channel.send("trace", *found)

    def _reset(self) -> None:
        self._count = 0
        self._lines: dict[int, int] = {}  # when each last ran
        self._gave_none: dict[int, None] = {}  # the lines that returned None, oldest first
        self._variables: dict[str, object] = {}  # where the last exception arose
        self._calls: list[str] = []
        self._error: object = None
        self._is_unwinding = False

    def _enter(self, frame: FrameType, event: str, argument: Any) -> Any:
        if (code := frame.f_code).co_filename != self._file:
            return None
        if self._notes_calls and len(self._calls) < MAX_NOTED_CALLS and code.co_name[0] != "<":
            self._calls.append(call_of(frame, VARIABLE_SIZE_LIMIT))
        return self._follow

    def _follow(self, frame: FrameType, event: str, argument: Any) -> Any:
        if event == "line":
            self._is_unwinding = False
            self._count += 1
            self._lines[frame.f_lineno] = self._count
            if self._count == self._most:
                self._give_up(stack_of(frame, [self._file]))
        elif event == "exception":
            self._is_unwinding = True
            if argument[1] is not self._error:
                self._error, self._variables = argument[1], dict(frame.f_locals)
        elif argument is None and not self._is_unwinding and frame.f_code.co_name[0] != "<":
            self._gave_none.pop(frame.f_lineno, None)
            self._gave_none[frame.f_lineno] = None
        return self._follow


def stack_of(frame: FrameType | None, files: Container[str]) -> list[tuple[str, int, str]]:
    """The student's own frames, the outermost first."""
    frames = []
    while frame:
        if (code := frame.f_code).co_filename in files:
            frames.append((code.co_filename, frame.f_lineno or 0, code.co_name[:100]))
        frame = frame.f_back
    return frames[::-1][:MAX_FRAMES]
