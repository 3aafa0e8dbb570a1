"""A Windows Job Object: a memory limit, no further processes, and an end when the grader ends."""

import ctypes
import struct
import sys
from ctypes import wintypes
from typing import Any

assert sys.platform == "win32"

# From winnt.h.
_EXTENDED_LIMITS = 9
_ACTIVE_PROCESS, _PROCESS_MEMORY, _DIE_ON_EXCEPTION, _KILL_ON_CLOSE = 0x8, 0x100, 0x400, 0x2000
# JOBOBJECT_BASIC_LIMIT_INFORMATION, IO_COUNTERS, and the four memory fields.
_LIMITS = struct.Struct("qqLNNLNLL6Q4N")


def call(function: str, *arguments: Any) -> int:
    """Call kernel32, for functions that return zero on failure. A number fills a register."""
    entry = ctypes.WinDLL("kernel32", use_last_error=True)[function]
    entry.restype = wintypes.HANDLE if function.startswith("Create") else wintypes.BOOL
    values = (ctypes.c_void_p(each) if isinstance(each, int) else each for each in arguments)
    result = entry(*values)
    if not result:
        raise ctypes.WinError(ctypes.get_last_error())
    return int(result)


class JobObject:
    """It sets no limits on the user interface: a job with those may not go inside another, and
    terminals, editors and a virtual environment's python.exe all put the grader in one."""

    def __init__(self) -> None:
        self._handle = call("CreateJobObjectW", None, None)
        self._set_limits(0, 0)

    def add(self, process: int) -> None:
        call("AssignProcessToJobObject", self._handle, process)

    def limit_memory(self, size: int) -> None:
        self._set_limits(_PROCESS_MEMORY, size)

    def limits_processes(self) -> bool:
        """Wine accepts that limit and forgets it."""
        limits = ctypes.create_string_buffer(_LIMITS.size)
        call("QueryInformationJobObject", self._handle, _EXTENDED_LIMITS, limits, len(limits), None)
        _, _, flags, _, _, processes, *_ = _LIMITS.unpack(limits.raw)
        return bool(flags & _ACTIVE_PROCESS and processes == 1)

    def close(self) -> None:
        """This ends every process in the job."""
        call("CloseHandle", self._handle)

    def _set_limits(self, more_flags: int, memory: int) -> None:
        flags = _ACTIVE_PROCESS | _DIE_ON_EXCEPTION | _KILL_ON_CLOSE | more_flags
        basic, counters = (0, 0, flags, 0, 0, 1, 0, 0, 0), (0,) * 6
        limits = _LIMITS.pack(*basic, *counters, memory, 0, 0, 0)
        call("SetInformationJobObject", self._handle, _EXTENDED_LIMITS, limits, len(limits))
