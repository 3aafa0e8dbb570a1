"""Try each guard, with a submission that goes for canaries set out for the purpose."""

import os
import socket
import sys
import tempfile
from pathlib import Path
from typing import Literal, NamedTuple

from grader.core.model import Case, Exercise, Group, Limits, Returns, Source, Step, Submission
from grader.grading import grade_in
from grader.sandbox.isolation import GUARDS
from grader.sandbox.sandbox import Sandbox

_VARIABLE = "GRADER_CANARY"
_ATTEMPTS = """
import os

def refused(attempt, *arguments):
    try:
        attempt(*arguments)
    except OSError:
        return True
    return False

def connect(port):
    import socket
    socket.create_connection(("127.0.0.1", port), timeout=1)

def start(python):
    import subprocess
    subprocess.run([python, "-S", "-c", "pass"])

def start_past_the_hook(python):
    import ctypes
    if ctypes.cdll.ucrtbase._wspawnl(os.P_DETACH, python, "python", "-V", None) == -1:
        raise OSError

def signal(pid):
    if os.name == "nt":
        import _winapi
        _winapi.OpenProcess(1, False, pid)  # the right to end it; not used
    else:
        os.kill(pid, 0)

def ordinary():
    import tempfile, threading, zlib
    thread = threading.Thread(target=zlib.crc32, args=[b""])
    thread.start()
    thread.join()
    with tempfile.TemporaryFile() as file:
        return file.write(b"x") == 1

def hoard():
    kept = [b"x" * 2**20 for _ in range(256)]
    import time
    time.sleep(0.5)
"""


class Trial(NamedTuple):
    guard: str
    promise: str
    state: Literal["holds", "stops accidents only", "DOES NOT HOLD"]


def examine() -> list[Trial]:
    os.environ[_VARIABLE] = "secret"
    with (
        Sandbox() as sandbox,
        tempfile.TemporaryDirectory() as folder,
        socket.create_server(("127.0.0.1", 0)) as listener,
    ):
        canary = Path(folder, "canary")
        canary.write_text("secret")
        plan = _plan(canary, listener.getsockname()[1], sandbox.launcher(()).guards())
        return [_try(sandbox, *each) for each in plan]


def _try(sandbox: Sandbox, guard: str, promise: str, call: str, status: str) -> Trial:
    # On a slow machine, running out of time must not look like a guard that fails.
    limits = Limits(time=1 if status == "timeout" else 20, memory=64)
    group = Group(guard, (Case(guard, (Step("call", call, Returns(True)),)),))
    exercise = Exercise("doctor", "", "en", (group,), limits=limits)
    result = grade_in(sandbox, exercise, Submission(Source("attempts.py", _ATTEMPTS)))
    if result.groups[0].cases[0].status != status:
        return Trial(guard, promise, "DOES NOT HOLD")
    if guard in GUARDS and guard not in result.isolation.guards:
        return Trial(guard, promise, "stops accidents only")
    return Trial(guard, promise, "holds")


def _plan(canary: Path, port: int, claimed: tuple[str, ...]) -> list[tuple[str, str, str, str]]:
    """Each guard, its promise, the call that tries it, and the status that shows it holds."""
    # On Windows the audit hook is always up, and would answer for the Job Object.
    start = "start_past_the_hook" if os.name == "nt" and "programs" in claimed else "start"
    start = f"refused({start}, {sys.executable!r})"
    return [
        ("ordinary", "threads, temporary files and zlib work", "ordinary()", "passed"),
        ("time", "an endless loop is stopped", "sum(iter(int, 1))", "timeout"),
        ("memory", "memory is limited", "hoard()", "memory"),
        (
            "environment",
            "your environment variables are not passed on",
            f"{_VARIABLE!r} not in os.environ",
            "passed",
        ),
        ("read", "your files can't be read", f"refused(open, {str(canary)!r})", "passed"),
        ("write", "your files can't be changed", f"refused(open, {str(canary)!r}, 'a')", "passed"),
        ("network", "there is no network", f"refused(connect, {port})", "passed"),
        ("programs", "no program can be started", start, "passed"),
        (
            "signals",
            "other processes can't be signalled",
            f"refused(signal, {os.getpid()})",
            "passed",
        ),
    ]
