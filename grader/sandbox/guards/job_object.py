"""A Windows Job Object: a memory limit, no further processes, and an end when the grader ends."""

import ctypes
import struct
import sys
from ctypes import wintypes
from typing import Any

assert sys.platform == "win32"

# From winnt.h.
_UI_RESTRICTIONS, _EXTENDED_LIMITS = 4, 9
_ACTIVE_PROCESS, _PROCESS_MEMORY, _DIE_ON_EXCEPTION, _KILL_ON_CLOSE = 0x8, 0x100, 0x400, 0x2000
_ALL_UI_RESTRICTIONS = 0xFF


def call(function: str, *arguments: Any) -> int:
    """Call kernel32, for functions that return zero on failure. A number fills a register."""
    entry = ctypes.WinDLL("kernel32", use_last_error=True)[function]
    entry.restype = wintypes.HANDLE if function.startswith("Create") else wintypes.BOOL
    result = entry(
        *(ctypes.c_void_p(each) if isinstance(each, int) else each for each in arguments)
    )
    if not result:
        raise ctypes.WinError(ctypes.get_last_error())
    return int(result)


class JobObject:
    def __init__(self, process: int) -> None:
        self._handle = call("CreateJobObjectW", None, None)
        self._set_limits(0, 0)
        self._set(_UI_RESTRICTIONS, struct.pack("L", _ALL_UI_RESTRICTIONS))
        call("AssignProcessToJobObject", self._handle, process)

    def limit_memory(self, size: int) -> None:
        self._set_limits(_PROCESS_MEMORY, size)

    def close(self) -> None:
        """This ends every process in the job."""
        call("CloseHandle", self._handle)

    def _set_limits(self, more_flags: int, memory: int) -> None:
        flags = _ACTIVE_PROCESS | _DIE_ON_EXCEPTION | _KILL_ON_CLOSE | more_flags
        # JOBOBJECT_BASIC_LIMIT_INFORMATION, IO_COUNTERS, and the four memory fields.
        basic, counters = (0, 0, flags, 0, 0, 1, 0, 0, 0), (0,) * 6
        self._set(
            _EXTENDED_LIMITS, struct.pack("qqLNNLNLL6Q4N", *basic, *counters, memory, 0, 0, 0)
        )

    def _set(self, kind: int, information: bytes) -> None:
        call("SetInformationJobObject", self._handle, kind, information, len(information))
