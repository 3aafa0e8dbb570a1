"""The `count` probe: end a step that takes too many lines, and keep the process for the next."""

from collections.abc import Callable
from sys import settrace
from types import FrameType
from typing import Any

from grader.sandbox.protocol import StepLimit
from grader.values.original_builtins import ORIGINAL_BUILTINS

__builtins__ = ORIGINAL_BUILTINS

_FOR_LOADING = 5000  # lines on top of the limit, as a file may build a table when it is loaded


class OutOfSteps(BaseException):
    pass


def stoppable(text: str) -> str:
    """Python stops tracing once a tracer raises, so code that catches anything would go on."""
    return text.replace("except:", "except Exception:").replace("BaseException", "Exception")


class StepCounter:
    def __init__(self, files: tuple[str, ...]) -> None:
        self._files = files

    def load(self, step: Callable[[], object], limit: StepLimit) -> object:
        return self.run(step, (limit[0] + _FOR_LOADING, 0, 0))

    def run(self, step: Callable[[], object], limit: StepLimit) -> object:
        left, files = limit[0], self._files

        def enter(frame: FrameType, event: str, argument: Any) -> Any:
            return follow if frame.f_code.co_filename in files else None

        def follow(frame: FrameType, event: str, argument: Any) -> Any:
            nonlocal left
            left -= 1
            if left < 0:
                raise OutOfSteps
            return follow

        settrace(enter)
        try:
            return step()
        finally:
            settrace(None)

    def report(self) -> None:
        """The outcome tells all."""
