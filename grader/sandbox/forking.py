"""The launcher on Linux and macOS: the parent's side of the fork server."""

import _signal  # type: ignore[import-not-found]
import _socket
import os
import select
import struct
import sys
from contextlib import suppress

from grader.errors import SandboxError
from grader.sandbox import launcher, usage
from grader.sandbox.launcher import Ending, Usage

assert sys.platform != "win32"

_PIPE_SIZE = 65536
_MOMENT = 0.01  # seconds


class ForkServer:
    def __init__(self, packages: str, seed: int) -> None:
        self._control, theirs = _socket.socketpair()
        self._unread = b""
        self._guards: tuple[str, ...] | None = None
        self._errors, their_errors = os.pipe()
        command = launcher.python_command("server", launcher.temporary_folder(), packages)
        try:
            # Not `subprocess`, whose import would hold the server's start up.
            self._pid = os.posix_spawn(
                command[0],
                command,
                launcher.clean_environment(seed),
                file_actions=[
                    (os.POSIX_SPAWN_DUP2, theirs.fileno(), 0),
                    (os.POSIX_SPAWN_DUP2, their_errors, 2),
                    (os.POSIX_SPAWN_OPEN, 1, os.devnull, os.O_WRONLY, 0),
                ],
                # Out of reach of Ctrl-C, so that it lives to clean up when the socket closes.
                setpgroup=0,
            )
        finally:
            theirs.close()
            os.close(their_errors)

    def guards(self) -> tuple[str, ...]:
        if self._guards is None:
            self._guards = tuple(self._answer().split())
            # Limits on address space have no effect on macOS, so there the parent watches.
            if sys.platform == "darwin" and usage.measure(self._pid).memory:
                self._guards += ("memory",)
        return self._guards

    def start(self, job: bytes) -> "ForkedChild":
        self.guards()
        (job_in, job_out), (results, results_out), (notes, notes_out) = (os.pipe() for _ in "123")
        # Nobody reads the notes until the end, so a full pipe must not block.
        os.set_blocking(notes_out, False)
        os.set_blocking(notes, False)
        with open(job_out, "wb") as job_file:
            try:
                descriptors = struct.pack("3i", job_in, results_out, notes_out)
                pid = self.ask([(_socket.SOL_SOCKET, _socket.SCM_RIGHTS, descriptors)])
            finally:
                for descriptor in (job_in, results_out, notes_out):
                    os.close(descriptor)
            job_file.write(job)
        return ForkedChild(self, pid, results, notes)

    def ask(self, attached: list[tuple[int, int, bytes]]) -> int:
        with suppress(ConnectionError):  # the missing answer will say why
            self._control.sendmsg([b"."], attached)
        return int(self._answer())

    def close(self) -> None:
        self._control.close()
        os.close(self._errors)
        with suppress(ChildProcessError):  # the caller's program reaps its own children
            os.waitpid(self._pid, 0)

    def _answer(self) -> str:
        while b"\n" not in self._unread:
            data = b""
            with suppress(ConnectionError):
                data = self._control.recv(256)
            if not data:
                said = os.read(self._errors, _PIPE_SIZE).decode(errors="replace").strip()
                cause = said.rpartition("\n")[2] or "it was killed"
                raise SandboxError(f"the fork server stopped: {cause}")
            self._unread += data
        line, _, self._unread = self._unread.partition(b"\n")
        return line.decode()


class ForkedChild:
    def __init__(self, server: ForkServer, pid: int, results: int, notes: int) -> None:
        self._server = server
        self._pid = pid  # stays ours: the server only reaps the child in `finish`
        self._results = results
        self._notes = notes
        self._memory_at_start = 0
        self._is_busy = False  # it is filling the pipe, and must not be kept waiting

    def read(self, timeout: float) -> bytes | None:
        if sys.platform == "linux" and not self._is_busy:
            # Waking up for each message would cost more than running a case. Most children are
            # done within this moment, and hanging up does wake us.
            _wait(self._results, _MOMENT, events=0)
        data = os.read(self._results, _PIPE_SIZE) if _wait(self._results, timeout) else None
        self._is_busy = len(data or b"") > _PIPE_SIZE // 2
        return data

    def begin(self, memory: int) -> None:
        if sys.platform == "darwin":
            self._memory_at_start = usage.measure(self._pid).memory

    def usage(self) -> Usage:
        used = usage.measure(self._pid)
        return used._replace(memory=used.memory - self._memory_at_start)

    def abort(self) -> None:
        with suppress(OSError):
            os.kill(self._pid, _signal.SIGUSR2)

    def finish(self) -> Ending:
        try:
            status, notes = self._server.ask([]), b""
            with suppress(BlockingIOError):
                notes = os.read(self._notes, _PIPE_SIZE)
            return Ending(status, notes)
        finally:
            os.close(self._results)
            os.close(self._notes)


def _wait(descriptor: int, timeout: float, events: int | None = None) -> bool:
    if not hasattr(select, "poll"):  # some builds for macOS
        return bool(select.select([descriptor], [], [], timeout)[0])
    poll = select.poll()  # unlike `select`, it takes descriptors above 1023
    poll.register(descriptor, select.POLLIN if events is None else events)
    return bool(poll.poll(timeout * 1000))
