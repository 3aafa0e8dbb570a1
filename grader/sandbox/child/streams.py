"""Give each case standard streams of its own, and pass on what it prints."""

import os
import sys
from io import BytesIO, RawIOBase, TextIOWrapper
from os import SEEK_CUR, dup2, ftruncate, lseek, read, write
from typing import Any

from grader.sandbox.child.channel import Channel
from grader.values.original_builtins import ORIGINAL_BUILTINS

__builtins__ = ORIGINAL_BUILTINS

# The first lines are sent one by one, so they survive a crash. The rest are buffered, for speed.
_EAGER_WRITES = 100
_CHUNK = 4096


class _Sink(RawIOBase):
    """Sends what fits in the size limit, and drops the rest."""

    def __init__(self, channel: Channel, descriptor: int) -> None:
        self.channel = channel
        self.descriptor = descriptor
        self.name = "<stdout>" if descriptor == 1 else "<stderr>"
        self.size_left = 0
        self.writes = 0
        self.text = TextIOWrapper(self, "utf-8", "backslashreplace", "\n", line_buffering=True)

    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        return self.descriptor

    def write(self, data: Any) -> int:
        kept = bytes(data)[: max(self.size_left, 0)]
        self.size_left -= len(data)
        for start in range(0, len(kept), _CHUNK):
            chunk = kept[start : start + _CHUNK]
            self.channel.send("output", self.descriptor, chunk.decode("latin-1"))
        self.writes += 1
        if self.writes == _EAGER_WRITES:
            # The submission may have detached the wrapper.
            try:  # noqa: SIM105
                self.text.reconfigure(line_buffering=False)
            except ValueError:
                pass
        return len(data)


class Streams:
    def __init__(self, channel: Channel, folder: str) -> None:
        self._channel = channel
        # Behind descriptors 0 to 2, for code that goes past `sys.stdout`.
        self._files = [_unnamed_file(os.path.join(folder, str(number))) for number in range(3)]
        self._sinks: list[_Sink] = []
        self._has_input = False
        self._attach()

    def renew(self, stdin: str, *, thoroughly: bool) -> None:
        """Code that has neither imported nor opened anything can't have replaced a stream."""
        is_used = thoroughly or stdin or self._has_input or not self._sinks or sys.stdin.closed
        if not (is_used or self._sinks[0].writes >= _EAGER_WRITES // 2):
            return
        data = stdin.encode("utf-8", "surrogatepass")
        if data or self._has_input:
            _empty(self._files[0])
            write(self._files[0], data)
            lseek(self._files[0], 0, 0)
            self._has_input = bool(data)
        self._attach()
        self._sinks = [_Sink(self._channel, 1), _Sink(self._channel, 2)]
        source = BytesIO(data)
        sys.stdin = sys.__stdin__ = TextIOWrapper(source, "utf-8")  # type: ignore[misc]
        sys.stdout = sys.__stdout__ = self._sinks[0].text  # type: ignore[misc]
        sys.stderr = sys.__stderr__ = self._sinks[1].text  # type: ignore[misc]

    def holds_warnings(self) -> bool:
        """From the compiler, which wrote them before any case had streams."""
        return bool(lseek(self._files[2], 0, SEEK_CUR))

    def begin_step(self, size_limit: int) -> None:
        output, errors = self._sinks
        output.size_left = errors.size_left = size_limit

    def end_step(self, *, thoroughly: bool) -> bool:
        """Send what is still held back. True if standard output did not fit."""
        output, errors = self._sinks
        if not thoroughly:
            output.text.flush()
            errors.text.flush()
            return output.size_left < 0
        # The submission may have wrapped, closed or replaced a stream.
        replaced = getattr(sys, "stdout", None), getattr(sys, "stderr", None)
        for stream in (*replaced, output.text, errors.text):
            try:  # noqa: SIM105
                stream.flush()  # type: ignore[union-attr]
            except Exception:
                pass
        for sink in self._sinks:
            file = self._files[sink.descriptor]
            if lseek(file, 0, SEEK_CUR):
                lseek(file, 0, 0)
                sink.write(read(file, max(sink.size_left, 0) + 1))
                _empty(file)
        return self._sinks[0].size_left < 0

    def _attach(self) -> None:
        for descriptor, file in enumerate(self._files):
            dup2(file, descriptor)


def _unnamed_file(path: str) -> int:
    if sys.platform == "linux" and hasattr(os, "memfd_create"):
        return os.memfd_create("stream")  # much quicker than a file on disk
    flags = os.O_RDWR | os.O_CREAT | os.O_EXCL
    if sys.platform == "win32":
        return os.open(path, flags | os.O_TEMPORARY | os.O_BINARY)
    descriptor = os.open(path, flags, 0o600)
    os.unlink(path)
    return descriptor


def _empty(file: int) -> None:
    ftruncate(file, 0)
    lseek(file, 0, 0)
