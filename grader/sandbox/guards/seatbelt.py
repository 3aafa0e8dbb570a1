"""Confinement on macOS: a Seatbelt profile, used only if it passes its own test."""

import _signal  # type: ignore[import-not-found]
import _socket
import _thread
import ctypes
import os
import sys

from grader.sandbox.guards import audit, limits, readable
from grader.sandbox.protocol import Job

assert sys.platform != "win32"

_SYSTEM = (
    "/System/Cryptexes",
    "/System/Library",
    "/System/Volumes/Preboot/Cryptexes",
    "/usr/lib",
    "/usr/share/locale",
    "/private/var/db/timezone",
)
# Where Homebrew and MacPorts keep the libraries behind modules such as sqlite3.
_LIBRARIES = r'(regex #"^/(opt/homebrew|opt/local|usr/local)/.*\.dylib$")'
# `os.uname` fails without all of these, and `platform`, `sysconfig` and `uuid` call it.
_SYSCTLS = (
    '(sysctl-name-prefix "hw.") (sysctl-name-prefix "kern.os") (sysctl-name "kern.hostname")'
    ' (sysctl-name "kern.version") (sysctl-name "kern.usrstack64")'
)
_SELF_TEST_SECONDS = 30


class Guards:
    def __init__(self, scratch: str, packages: list[str]) -> None:
        self._scratch = scratch
        self._packages = packages
        self._profile = profile(scratch, packages)
        self._works = sys.platform == "darwin" and self._passes_self_test()
        self.names = ["read", "write", "network", "programs", "signals"] if self._works else []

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
                _signal.alarm(_SELF_TEST_SECONDS)
                self._enter()
                self._do_ordinary_things()
                os._exit(0 if self._is_shut_in() else 1)
            finally:
                os._exit(1)
        return os.waitpid(child, 0)[1] == 0

    def _do_ordinary_things(self) -> None:
        """If the profile refused one of these, right solutions would fail."""
        for name in ("colorsys", "math", "zlib", "_decimal", "_hashlib", "_sqlite3"):
            if any(_holds(folder, name) for folder in readable.library_folders()):
                __import__(name)
        os.listdir()
        os.uname()
        os.urandom(1)
        _socket.socketpair()
        (started := _thread.allocate_lock()).acquire()
        _thread.start_new_thread(started.release, ())
        started.acquire()
        with open(own := os.path.join(os.getcwd(), "own"), "w"):
            os.unlink(own)

    def _is_shut_in(self) -> bool:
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


def _holds(folder: str, module: str) -> bool:
    """Not `ModuleNotFoundError`, which is also what comes of a folder that can't be listed."""
    return os.path.isdir(folder) and any(n.startswith(f"{module}.") for n in os.listdir(folder))


def profile(scratch: str, packages: list[str]) -> bytes:
    places = (*_SYSTEM, *readable.standard_library(), *readable.system_files(), *packages)
    read = " ".join(f"(subpath {_quoted(place)})" for place in places)
    listed = " ".join(f"(literal {_quoted(folder)})" for folder in readable.library_folders())
    return os.fsencode(
        "(version 1) (deny default)"
        "(allow file-read-metadata) (allow signal (target self))"
        # The default leaves this open, and it shows the environment of other processes.
        "(deny process-info*) (allow process-info* (target self))"
        f"(allow sysctl-read {_SYSCTLS})"
        f"(allow file-read* file-map-executable {read} {listed} {_LIBRARIES})"
        f'(allow file-read* file-write* (subpath {_quoted(scratch)}) (literal "/dev/null"))'
        # The server must be able to empty the folder, and the next submission to use it.
        f"(deny file-write* (literal {_quoted(scratch)})) (deny file-write-flags file-write-acl)"
    )


def _quoted(path: str) -> str:
    # Seatbelt matches the path after links are followed: /tmp is /private/tmp.
    return '"' + os.path.realpath(path).replace("\\", "\\\\").replace('"', '\\"') + '"'
