"""The child on Windows: a fresh interpreter that does one job."""

import _thread
import _winapi
import builtins
import ctypes
import io
import msvcrt
import os
import sys
import time
from typing import Any

from grader.sandbox.child import interpreter
from grader.sandbox.guards import audit

assert sys.platform == "win32"

_ONLY_ONCE = 0x8  # WT_EXECUTEONLYONCE
_NO_ERROR_DIALOGS = 0x0001 | 0x0002 | 0x8000
_ABORT_MESSAGE_AND_REPORT = 0x1 | 0x2
_ONLY_OWN_TEXT = ("w", "wt", "w+", "w+t", "wt+", "x", "xt", "x+", "a", "at")


def main(folder: str, packages: str, event: str, asleep: str) -> None:
    descriptors = [os.dup(number) for number in range(3)]
    for descriptor in descriptors:
        msvcrt.setmode(descriptor, os.O_BINARY)
    with open(os.devnull, "wb") as nowhere:
        os.dup2(nowhere.fileno(), 1)  # keep what a package prints out of the results
    kernel32, runtime = ctypes.WinDLL("kernel32"), ctypes.CDLL("ucrtbase")
    kernel32.SetErrorMode(_NO_ERROR_DIALOGS)
    runtime._set_abort_behavior(0, _ABORT_MESSAGE_AND_REPORT)
    runtime._set_fmode(os.O_BINARY)  # for `os.open`
    _write_plain_line_ends()
    _announce_sleep(kernel32, ctypes.c_void_p(int(asleep)))
    vars(_winapi).pop("CopyFile2", None)  # `shutil.copy2` then opens files, which the hook sees
    readable = interpreter.prepare(folder, packages)

    def await_parent() -> None:
        _winapi.WaitForSingleObject(int(event), _winapi.INFINITE)  # it sets the memory limit
        # Windows has no signal to send. A system thread calls abort() when the event is set again,
        # which needs no interpreter lock, so it shows the line of a hang inside C code too.
        kernel32.RegisterWaitForSingleObject(
            ctypes.byref(ctypes.c_void_p()),
            ctypes.c_void_p(int(event)),
            runtime.abort,
            None,
            ctypes.c_ulong(_winapi.INFINITE),
            ctypes.c_ulong(_ONLY_ONCE),
        )

    interpreter.do_job(folder, descriptors, lambda _: audit.install(folder, readable), await_parent)


def _announce_sleep(kernel32: ctypes.CDLL, asleep: ctypes.c_void_p) -> None:
    """On a busy machine the parent can't tell sleeping from queueing for a processor."""
    real_sleep, set_event, reset_event = time.sleep, kernel32.SetEvent, kernel32.ResetEvent

    def sleep(seconds: float, /) -> None:
        if not _thread._count():  # or another thread may be at work
            set_event(asleep)
        try:
            real_sleep(seconds)
        finally:
            reset_event(asleep)

    vars(time)["sleep"] = staticmethod(sleep)


def _write_plain_line_ends() -> None:
    """Or a file's size, and the rows that `csv` reads back, would differ from other systems."""
    real_open = builtins.open

    def open(
        file: Any,
        mode: str = "r",
        buffering: int = -1,
        encoding: str | None = None,
        errors: str | None = None,
        newline: str | None = None,
        closefd: bool = True,
        opener: Any = None,
    ) -> Any:
        # Not where it may read an existing file, because this also changes how lines are read.
        if newline is None and mode in _ONLY_OWN_TEXT:
            newline = "\n"
        return real_open(file, mode, buffering, encoding, errors, newline, closefd, opener)

    # Like the real one, it must not turn into a method when a class holds it.
    vars(builtins)["open"] = vars(io)["open"] = staticmethod(open)
    vars(os)["linesep"] = "\n"
