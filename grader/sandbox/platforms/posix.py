"""The launcher on Linux and macOS: the parent's side of the fork server."""

import _socket
import os
import struct
import sys
from contextlib import ExitStack, suppress

from grader.core.errors import SandboxError
from grader.sandbox.platforms import invocation

assert sys.platform != "win32"

TYPE_CHECKING = False  # `typing` itself would hold the server's start up
if TYPE_CHECKING:
    from grader.sandbox.forked import ForkedChild

_PIPE_SIZE = 65536


class ForkServer:
    def __init__(self, packages: str, seed: int) -> None:
        self._control, theirs = _socket.socketpair()
        self._unread = b""
        self._guards: tuple[str, ...] | None = None
        self._child: ForkedChild | None = None
        self._errors, their_errors = os.pipe()
        command = invocation.python_command("fork_server", invocation.temporary_folder(), packages)
        try:
            # Not `subprocess`, whose import would hold the server's start up.
            self._pid = os.posix_spawn(
                command[0],
                command,
                invocation.clean_environment(seed),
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
            if sys.platform == "darwin":
                from grader.sandbox.platforms.posix_usage import measure

                self._guards += ("memory",) * bool(measure(self._pid).memory)
        return self._guards

    def start(self, job: bytes) -> "ForkedChild":
        from grader.sandbox.forked import ForkedChild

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
            pid = self._ask([(_socket.SOL_SOCKET, _socket.SCM_RIGHTS, descriptors)])
            theirs.close()
            with open(job_out, "wb", closefd=False) as job_file:
                job_file.write(job)
            ours.pop_all()
        self._child = ForkedChild(lambda: self._ask([]), pid, job_out, results, notes)
        return self._child

    def _ask(self, attached: list[tuple[int, int, bytes]]) -> int:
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
