"""The fork server: a fresh interpreter that forks one confined child for each job.

It is handed file descriptors and nothing else, so no job or result is ever in its memory for a
later child to find. On the socket that is its standard input, it goes round this:

    parent: one byte, with three descriptors      server: the child's process id
    parent: one byte                              server: the exit status, once the child is gone
"""

import _signal  # type: ignore[import-not-found]
import _socket
import faulthandler
import gc
import os
import sys
from contextlib import suppress

from grader.sandbox.child import interpreter, scratch

assert sys.platform != "win32"

if sys.platform == "linux":
    from grader.sandbox.guards.linux import Guards
else:
    from grader.sandbox.guards.seatbelt import Guards


def main(temporary_folder: str, packages: str) -> None:
    control = _socket.socket(fileno=0)
    _shed_inheritance()
    _signal.signal(_signal.SIGTERM, lambda *_: sys.exit(1))
    folder = scratch.create(temporary_folder)
    try:
        guards = Guards(folder, interpreter.prepare(folder, packages))
        gc.freeze()  # or each child's collector would copy every page it inherited
        _settle(folder, guards)
        with suppress(ConnectionError):  # the parent is gone
            _say(control, " ".join(guards.names))
            while descriptors := _receive(control):
                _serve(control, descriptors, folder, guards)
    finally:
        scratch.remove(folder)
    os._exit(0)


def _settle(folder: str, guards: Guards) -> None:
    """Go round a few times without a job.

    The first rounds may leave the free memory in another order. That would give the first children
    other addresses, and so another order in a set of objects.
    """
    ours, theirs = _socket.socketpair()
    nowhere = os.open(os.devnull, os.O_RDWR)
    rights = [(_socket.SOL_SOCKET, _socket.SCM_RIGHTS, nowhere.to_bytes(4, sys.byteorder) * 3)]
    for _ in range(3):
        theirs.sendmsg([b"."], rights)
        theirs.send(b".")
    for _ in range(3):
        _serve(ours, _receive(ours), folder, guards)
    for descriptor in (ours.detach(), theirs.detach(), nowhere):
        os.close(descriptor)


def _shed_inheritance() -> None:
    """Drops what the grader was started with, such as open files, before a submission runs."""
    known = os.listdir("/dev/fd") if os.path.isdir("/dev/fd") else ["65535"]
    os.closerange(3, max(map(int, known)) + 1)
    _signal.pthread_sigmask(_signal.SIG_SETMASK, ())
    _signal.signal(_signal.SIGCHLD, _signal.SIG_DFL)


def _serve(control: _socket.socket, descriptors: list[int], folder: str, guards: Guards) -> None:
    untouched = _backdate(folder)
    child = os.fork()
    if child == 0:
        try:
            control.detach()  # the child's standard input takes its place
            _signal.signal(_signal.SIGTERM, _signal.SIG_DFL)
            os.setsid()
            # How the parent asks where a slow case is. SIGABRT would bring up macOS's crash window.
            _signal.signal(_signal.SIGUSR2, _signal.SIG_DFL)
            faulthandler.register(_signal.SIGUSR2, descriptors[2], chain=True)
            interpreter.do_job(folder, descriptors, guards.confine)
        finally:
            os._exit(1)
    try:
        for descriptor in descriptors:
            os.close(descriptor)
        _say(control, child)
        control.recv(1)
    finally:
        os.kill(child, _signal.SIGKILL)
        with suppress(OSError):
            os.killpg(child, _signal.SIGKILL)  # where nothing kept it from starting others
        _, status = os.waitpid(child, 0)
    if os.stat(folder).st_mtime_ns != untouched:
        _clear_unseen(folder)
    _say(control, os.waitstatus_to_exitcode(status))


def _backdate(folder: str) -> int:
    """Sets the folder's time back, so that even an immediate change shows in it."""
    earlier = os.stat(os.path.dirname(folder)).st_mtime - 10
    os.utime(folder, (earlier, earlier))
    return os.stat(folder).st_mtime_ns


def _clear_unseen(folder: str) -> None:
    """In a process of its own: file names can spell out hidden inputs, and would stay in memory."""
    cleaner = os.fork()
    if cleaner == 0:
        try:
            scratch.clear(folder)
            os._exit(0)
        finally:
            os._exit(1)
    if os.waitpid(cleaner, 0)[1]:
        raise OSError(f"can't empty {folder}")


def _receive(control: _socket.socket) -> list[int]:
    _, attached, _, _ = control.recvmsg(1, _socket.CMSG_SPACE(3 * 4))
    return [descriptor for _, _, data in attached for descriptor in memoryview(data).cast("i")]


def _say(control: _socket.socket, line: object) -> None:
    control.sendall(f"{line}\n".encode())
