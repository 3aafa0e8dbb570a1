"""The child on Windows: a fresh interpreter that does one job."""

import ctypes
import msvcrt
import os
import sys

from grader.sandbox.child import interpreter
from grader.sandbox.guards import audit

assert sys.platform == "win32"

_INFINITE = 0xFFFFFFFF
_ONLY_ONCE = 0x8  # WT_EXECUTEONLYONCE
_NO_ERROR_DIALOGS = 0x0001 | 0x0002 | 0x8000


def main(folder: str, packages: str, abort_event: str) -> None:
    descriptors = [os.dup(number) for number in range(3)]
    for descriptor in descriptors:
        msvcrt.setmode(descriptor, os.O_BINARY)
    readable = interpreter.prepare(folder, packages)
    kernel32 = ctypes.WinDLL("kernel32")
    kernel32.SetErrorMode(_NO_ERROR_DIALOGS)
    # Windows has no signal to send. A system thread calls abort() when the parent sets the event,
    # which needs no interpreter lock, so it shows the line of a hang inside C code too.
    kernel32.RegisterWaitForSingleObject(
        ctypes.byref(ctypes.c_void_p()),
        ctypes.c_void_p(int(abort_event)),
        ctypes.CDLL("ucrtbase").abort,
        None,
        ctypes.c_ulong(_INFINITE),
        ctypes.c_ulong(_ONLY_ONCE),
    )
    interpreter.do_job(folder, descriptors, lambda job: audit.install(folder, readable))
