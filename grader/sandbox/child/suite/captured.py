"""For a replay: pass on what a test captures, so that each line's output is known."""

import sys
from io import StringIO

from _pytest.capture import CaptureIO

from grader.values.original_builtins import ORIGINAL_BUILTINS

__builtins__ = ORIGINAL_BUILTINS


class CapturedOutput:
    def __init__(self) -> None:
        self._stream: object = None
        self._text = ""

    def pass_on(self) -> None:
        stream = sys.stdout
        if isinstance(stream, StringIO | CaptureIO) and not stream.closed and sys.__stdout__:
            text = stream.getvalue()
            sys.__stdout__.write(text.removeprefix(self._text if stream is self._stream else ""))
            self._stream, self._text = stream, text
