"""Try each guard, with a submission that goes for canaries set out for the purpose."""

import os
import socket
import sys
import tempfile
from pathlib import Path
from typing import Literal, NamedTuple

from grader.core.observation import TIME_OUTS, Returned, Skipped
from grader.core.script import Action, Limits, Script
from grader.core.submission import single_file
from grader.sandbox.protocol import LEAST_SIZE_LIMIT
from grader.sandbox.sandbox import Sandbox

_VARIABLE = "GRADER_CANARY"
_ATTEMPTS = f"""
import os

def is_hidden():
    return {_VARIABLE!r} not in os.environ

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

def open_past_the_hook(path):
    import ctypes
    if ctypes.CDLL(None).open(os.fsencode(path), os.O_RDONLY) == -1:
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


class GuardTest(NamedTuple):
    guard: str
    promise: str
    state: Literal["holds", "stops accidents only", "DOES NOT HOLD"]


def examine() -> list[GuardTest]:
    os.environ[_VARIABLE] = "secret"
    with (
        Sandbox() as sandbox,
        tempfile.TemporaryDirectory() as folder,
        socket.create_server(("127.0.0.1", 0)) as listener,
    ):
        canary = Path(folder, "canary")
        canary.write_text("secret")
        plan = _plan(canary, listener.getsockname()[1], sandbox.isolation().guards)
        return [_try(sandbox, *each) for each in plan]


def _try(sandbox: Sandbox, guard: str, promise: str, call: str) -> GuardTest:
    # On a slow machine, running out of time must not look like a guard that fails.
    limits = Limits(time=1 if guard == "time" else 20, memory=64)
    script = Script(actions=(Action(kind="call", text=call, size_limit=LEAST_SIZE_LIMIT),))
    (run,) = sandbox.run(single_file("attempts.py", _ATTEMPTS), [script], limits).runs
    outcome = None if isinstance(run, Skipped) else run[0].outcome
    stops = {"time": TIME_OUTS, "memory": ("memory",)}.get(guard)
    if not (getattr(outcome, "reason", "") in stops if stops else outcome == Returned(value=True)):
        return GuardTest(guard, promise, "DOES NOT HOLD")
    is_weak = guard in sandbox.isolation().missing
    return GuardTest(guard, promise, "stops accidents only" if is_weak else "holds")


def _plan(canary: Path, port: int, claimed: tuple[str, ...]) -> list[tuple[str, str, str]]:
    """Each guard, its promise, and the call that tries it: that gives True, or is stopped."""
    # On Windows the audit hook is always up, and would answer for the Job Object.
    start = "start_past_the_hook" if os.name == "nt" and "programs" in claimed else "start"
    start = f"refused({start}, {sys.executable!r})"
    needs_user = sys.platform == "linux" and os.geteuid() == 0 and "read" not in claimed
    is_shut_out = f"refused(open_past_the_hook, {str(canary)!r})"  # its folder is closed to others
    as_user = "user", "files that only root may read can't be read", is_shut_out
    return [
        ("ordinary", "threads, temporary files and zlib work", "ordinary()"),
        ("time", "an endless loop is stopped", "sum(iter(int, 1))"),
        ("memory", "memory is limited", "hoard()"),
        ("environment", "your environment variables are not passed on", "is_hidden()"),
        ("read", "your files can't be read", f"refused(open, {str(canary)!r})"),
        ("write", "your files can't be changed", f"refused(open, {str(canary)!r}, 'a')"),
        *([as_user] if needs_user else []),
        ("network", "there is no network", f"refused(connect, {port})"),
        ("programs", "no program can be started", start),
        ("signals", "other processes can't be signalled", f"refused(signal, {os.getpid()})"),
    ]
