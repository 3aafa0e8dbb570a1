"""Confinement on macOS: a Seatbelt profile, used only if it passes its own test."""

import ctypes
import os
import sys

from grader.sandbox.child.job import Job
from grader.sandbox.guards import audit, limits, readable

assert sys.platform != "win32"

_SYSTEM = (
    "/System/Library",
    "/System/Volumes/Preboot/Cryptexes",
    "/usr/lib",
    "/private/var/db/timezone",
)
# Where Homebrew and MacPorts keep the libraries behind modules such as sqlite3.
_LIBRARIES = r'(regex #"^/(opt/homebrew|opt/local|usr/local)/.*\.dylib$")'


class Guards:
    def __init__(self, scratch: str, packages: list[str]) -> None:
        self._scratch = scratch
        self._packages = packages
        self._profile = profile(scratch, packages)
        self._works = sys.platform == "darwin" and self._passes_self_test()
        # Limits on address space have no effect here, so the parent watches the memory.
        self.names = ["memory"] if sys.platform == "darwin" else []
        if self._works:
            self.names += ["read", "write", "network", "programs", "signals"]

    def confine(self, job: Job) -> None:
        limits.apply(job)
        if self._works:
            self._enter()
        else:
            audit.install(self._scratch, self._packages)

    def _enter(self) -> None:
        error = ctypes.c_char_p()
        library = ctypes.CDLL("/usr/lib/libSystem.B.dylib")
        if library.sandbox_init(self._profile, ctypes.c_uint64(0), ctypes.byref(error)):
            raise OSError(f"sandbox_init: {error.value!r}")

    def _passes_self_test(self) -> bool:
        child = os.fork()
        if child == 0:
            try:
                self._enter()
                os._exit(0 if self._behaves() else 1)
            finally:
                os._exit(1)
        return os.waitpid(child, 0)[1] == 0

    def _behaves(self) -> bool:
        """Ordinary code must work, or right solutions would fail; and the outside must be shut."""
        __import__("zlib")
        __import__("decimal")
        with open(own := os.path.join(os.getcwd(), "own"), "w"):
            os.unlink(own)
        outside = os.path.dirname(self._scratch)
        for attempt in (
            lambda: os.listdir(outside),
            lambda: os.mkdir(os.path.join(outside, "canary")),
            lambda: os.kill(os.getppid(), 0),
            lambda: os.fork() or os._exit(1),
        ):
            try:
                attempt()
            except PermissionError:
                continue
            return False
        return True


def profile(scratch: str, packages: list[str]) -> bytes:
    places = (*_SYSTEM, *readable.standard_library(), *readable.system_files(), *packages)
    read = " ".join(f"(subpath {_quoted(place)})" for place in places)
    listed = " ".join(f"(literal {_quoted(folder)})" for folder in readable.library_folders())
    return os.fsencode(
        "(version 1) (deny default)"
        "(allow file-read-metadata) (allow signal (target self))"
        '(allow sysctl-read (sysctl-name-prefix "hw.") (sysctl-name-prefix "kern.os"))'
        f"(allow file-read* file-map-executable {read} {listed} {_LIBRARIES})"
        f'(allow file-read* file-write* (subpath {_quoted(scratch)}) (literal "/dev/null"))'
    )


def _quoted(path: str) -> str:
    # Seatbelt matches the path after links are followed: /tmp is /private/tmp.
    return '"' + os.path.realpath(path).replace("\\", "\\\\").replace('"', '\\"') + '"'
