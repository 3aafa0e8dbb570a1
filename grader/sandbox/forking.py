"""The launcher on Linux and macOS: the parent's side of the fork server."""

import _signal  # type: ignore[import-not-found]
import _socket
import os
import select
import struct
import sys
from contextlib import ExitStack, suppress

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
        self._child: ForkedChild | None = None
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
        if self._child:
            self._child.finish()  # the server has one at a time
        (job_in, job_out), (results, results_out), (notes, notes_out) = (os.pipe() for _ in "123")
        # Nobody reads much of the notes until the end, so a full pipe must not block.
        os.set_blocking(notes_out, False)
        os.set_blocking(notes, False)
        with ExitStack() as ours, ExitStack() as theirs:
            for our_end, their_end in (
                (job_out, job_in),
                (results, results_out),
                (notes, notes_out),
            ):
                ours.callback(os.close, our_end)
                theirs.callback(os.close, their_end)
            descriptors = struct.pack("3i", job_in, results_out, notes_out)
            pid = self.ask([(_socket.SOL_SOCKET, _socket.SCM_RIGHTS, descriptors)])
            theirs.close()
            with open(job_out, "wb", closefd=False) as job_file:
                job_file.write(job)
            ours.pop_all()
        self._child = ForkedChild(self, pid, job_out, results, notes)
        return self._child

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
    def __init__(self, server: ForkServer, pid: int, jobs: int, results: int, notes: int) -> None:
        self._server = server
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
            self._memory_at_start = usage.measure(self._pid).memory

    def usage(self) -> Usage:
        used = usage.measure(self._pid)
        return used._replace(memory=used.memory - self._memory_at_start)

    def abort(self) -> None:
        with suppress(OSError):
            os.kill(self._pid, _signal.SIGUSR2)

    def finish(self) -> Ending:
        if self._ending is None:
            self._ending = Ending(0, b"")  # whatever happens, the descriptors are closed only once
            try:
                status = self._server.ask([])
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
