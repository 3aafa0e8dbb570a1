"""The launcher on Windows, which has no fork: a fresh process in a Job Object for each job."""

import _winapi
import ctypes
import msvcrt
import os
import struct
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from typing import Any

from grader.sandbox import launcher
from grader.sandbox.child import scratch
from grader.sandbox.guards import job_object
from grader.sandbox.launcher import Ending, Usage

assert sys.platform == "win32"

_PIPE_SIZE = 65536
_TICKS_A_SECOND = 10_000_000
# What a bare interpreter commits; the exact figure replaces it once the child is ready.
_STARTING_MEMORY = 32 * 1024 * 1024


class Spawner:
    def __init__(self, packages: str) -> None:
        self._packages = packages

    def guards(self) -> tuple[str, ...]:
        return ("memory", "programs")

    def start(self, job: bytes) -> "SpawnedChild":
        child = SpawnedChild(self._packages)
        try:
            child.send(job)
        except BaseException:
            child.finish()
            raise
        return child

    def close(self) -> None:
        """Each child cleans up after itself."""


class SpawnedChild:
    def __init__(self, packages: str) -> None:
        self._folder = scratch.create(launcher.temporary_folder())
        self._notes = tempfile.TemporaryFile()  # noqa: SIM115
        self._abort_event = job_object.call("CreateEventW", None, 1, 0, None)
        os.set_handle_inheritable(self._abort_event, True)
        folders = (sys.base_prefix, os.path.join(sys.base_prefix, "Library", "bin"))  # conda's DLLs
        process: Any = subprocess.Popen(
            launcher.python_command("spawned", self._folder, packages, str(self._abort_event)),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=self._notes,
            env={**launcher.clean_environment(), "PATH": os.pathsep.join(folders)},
            startupinfo=subprocess.STARTUPINFO(
                lpAttributeList={"handle_list": [self._abort_event]}
            ),
            # No console: Ctrl-C is for the grader, and the child can't write on the user's screen.
            creationflags=subprocess.DETACHED_PROCESS,
        )
        self._process = process
        # The child runs nothing of the student's before it has read its job, which comes later.
        self._handle = int(self._process._handle)
        self._job = job_object.JobObject(self._handle)
        self._results = msvcrt.get_osfhandle(self._process.stdout.fileno())
        self._memory_at_start = 0
        self._last = (0.0, _idle_time())

    def send(self, job: bytes) -> None:
        with suppress(OSError), self._process.stdin:  # if it died at once, its notes say why
            self._process.stdin.write(job)

    def read(self, timeout: float) -> bytes | None:
        # An anonymous pipe can't be waited on with a time limit.
        deadline = time.monotonic() + timeout
        try:
            while not _winapi.PeekNamedPipe(self._results, 0)[0]:
                if time.monotonic() >= deadline:
                    return None
                time.sleep(0.001)
        except BrokenPipeError:
            return b""
        return os.read(self._process.stdout.fileno(), _PIPE_SIZE)

    def begin(self, memory: int) -> None:
        self._memory_at_start = self._committed()
        self._job.limit_memory(max(self._memory_at_start, _STARTING_MEMORY) + memory)

    def usage(self) -> Usage:
        times = [ctypes.c_uint64() for _ in range(4)]  # creation, exit, kernel, user
        job_object.call("GetProcessTimes", self._handle, *map(ctypes.byref, times))
        cpu, idle = (times[2].value + times[3].value) / _TICKS_A_SECOND, _idle_time()
        # If a processor stood idle and the child did not take it, the child was not queueing.
        is_waiting = cpu == self._last[0] and idle > self._last[1]
        self._last = (cpu, idle)
        return Usage(cpu, is_waiting, self._committed() - self._memory_at_start)

    def abort(self) -> None:
        job_object.call("SetEvent", self._abort_event)

    def finish(self) -> Ending:
        self._process.kill()
        status = self._process.wait()
        self._job.close()
        job_object.call("CloseHandle", self._abort_event)
        self._process.stdout.close()
        with self._notes:
            self._notes.seek(0)
            notes = self._notes.read(_PIPE_SIZE)
        with suppress(OSError):  # a virus scanner may still hold a file; no other child gets here
            scratch.remove(self._folder)
        return Ending(status, notes)

    def _committed(self) -> int:
        layout = struct.Struct("LL8N")  # PROCESS_MEMORY_COUNTERS
        counters = ctypes.create_string_buffer(layout.size)
        with suppress(OSError):  # it has just ended
            job_object.call("K32GetProcessMemoryInfo", self._handle, counters, layout.size)
        fields = layout.unpack(counters.raw)
        return int(fields[8] or fields[3])  # PagefileUsage, or else WorkingSetSize


def _idle_time() -> int:
    idle = ctypes.c_uint64()
    job_object.call("GetSystemTimes", ctypes.byref(idle), None, None)
    return idle.value
