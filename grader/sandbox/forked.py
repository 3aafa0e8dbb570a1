"""The parent's side of one child of the fork server."""

import _signal  # type: ignore[import-not-found]
import os
import select
import sys
from collections.abc import Callable
from contextlib import suppress

from grader.sandbox.platforms import posix_usage
from grader.sandbox.platforms.interface import Ending, Usage

assert sys.platform != "win32"

_PIPE_SIZE = 65536
_MOMENT = 0.01  # seconds


class ForkedChild:
    def __init__(
        self, reap: Callable[[], int], pid: int, jobs: int, results: int, notes: int
    ) -> None:
        self._reap = reap
        self._pid = pid  # stays ours: the server only reaps the child in `finish`
        self._jobs, self._results, self._notes = jobs, results, notes
        self._noted = b""
        self._memory_at_start = 0
        self._is_busy = False  # it is filling the pipe, and must not be kept waiting
        self._ending: Ending | None = None

    def read(self, timeout: float) -> bytes | None:
        # Waking up for each message would cost more than running a case. Most children are done
        # within a moment, and say so in their notes, or close those by dying.
        if not self._is_busy and _is_readable(self._notes, _MOMENT):
            self._read_notes()
        is_there = _is_readable(self._results, timeout)
        data = os.read(self._results, _PIPE_SIZE) if is_there else None
        self._is_busy = len(data or b"") >= _PIPE_SIZE // 4
        return data

    def extend(self, cases: bytes) -> bool:
        with suppress(OSError):
            if not self._ending:
                os.set_blocking(
                    self._jobs, False
                )  # the student's code may have stopped the reading
                return os.write(self._jobs, cases) == len(cases)
        return False

    def begin(self, memory: int) -> None:
        if sys.platform == "darwin":
            self._memory_at_start = posix_usage.measure(self._pid).memory

    def usage(self) -> Usage:
        used = posix_usage.measure(self._pid)
        return used._replace(memory=used.memory - self._memory_at_start)

    def abort(self) -> None:
        with suppress(OSError):
            os.kill(self._pid, _signal.SIGUSR2)

    def finish(self) -> Ending:
        if self._ending is None:
            self._ending = Ending(0, b"")  # whatever happens, the descriptors are closed only once
            try:
                status = self._reap()
                self._read_notes()
                self._ending = Ending(status, self._noted)
            finally:
                for descriptor in (self._jobs, self._results, self._notes):
                    os.close(descriptor)
        return self._ending

    def _read_notes(self) -> None:
        with suppress(BlockingIOError):
            self._noted = (self._noted + os.read(self._notes, _PIPE_SIZE))[-_PIPE_SIZE:]


def _is_readable(descriptor: int, timeout: float) -> bool:
    if not hasattr(select, "poll"):  # some builds for macOS
        return bool(select.select([descriptor], [], [], timeout)[0])
    poll = select.poll()  # unlike `select`, it takes descriptors above 1023
    poll.register(descriptor, select.POLLIN)
    return bool(poll.poll(timeout * 1000))
