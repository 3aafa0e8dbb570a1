"""Follow the student's code line by line. Only trials are traced, never the run that is graded."""

from collections.abc import Callable, Container
from sys import settrace
from types import FrameType
from typing import Any

from grader.sandbox.protocol import MAX_FRAMES, VARIABLE_SIZE_LIMIT
from grader.values import encode
from grader.values.original_builtins import ORIGINAL_BUILTINS

__builtins__ = ORIGINAL_BUILTINS

# Counting lines and not seconds ends an endless loop soon, and at the same line on every run.
MAX_LINES = 60_000
_RECENT = MAX_LINES // 3
_MOST_VARIABLES = 20


class Tracer:
    def __init__(self, file: str, give_up: Callable[[list[tuple[str, int, str]]], None]) -> None:
        self._file = file
        self._give_up = give_up
        self._reset()

    def run(self, step: Callable[[], object]) -> object:
        self._reset()
        settrace(self._enter)
        try:
            return step()
        finally:
            settrace(None)

    def findings(self) -> tuple[object, ...]:
        recent = [line for line, when in self._lines.items() if when > MAX_LINES - _RECENT]
        variables = [
            (name, encode(value, VARIABLE_SIZE_LIMIT))
            for name, value in self._variables.items()
            if type(name) is str and not name.startswith("_") and not callable(value)
        ]
        lines, gave_none = list(self._lines)[:2000], list(self._gave_none)[-20:]
        return lines, recent[:2000], gave_none, variables[:_MOST_VARIABLES]

    def _reset(self) -> None:
        self._count = 0
        self._lines: dict[int, int] = {}  # when each last ran
        self._gave_none: dict[int, None] = {}  # the lines that returned None, oldest first
        self._variables: dict[str, object] = {}  # where the last exception arose
        self._error: object = None
        self._is_unwinding = False

    def _enter(self, frame: FrameType, event: str, argument: Any) -> Any:
        return self._follow if frame.f_code.co_filename == self._file else None

    def _follow(self, frame: FrameType, event: str, argument: Any) -> Any:
        if event == "line":
            self._is_unwinding = False
            self._count += 1
            self._lines[frame.f_lineno] = self._count
            if self._count == MAX_LINES:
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
