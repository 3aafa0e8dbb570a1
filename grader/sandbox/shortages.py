"""Whether this machine can give a submission what it is promised."""

import errno
import os
import re
import sys
from collections.abc import Collection

from grader.core.files import MIB
from grader.core.observation import Outcome, Stopped, SyntaxProblem
from grader.core.script import Limits
from grader.sandbox.platforms.invocation import temporary_folder
from grader.sandbox.protocol import MAX_FILE_BYTES, MAX_OPEN_FILES

_PYTHON_ITSELF, _FOR_PACKAGES = 64 * MIB, 512 * MIB  # of address space, at most

# How a lack of memory shows, in Python and in the libraries under it.
_WITHOUT_MEMORY = re.compile(
    r"Errno 12\]|start new thread|failed to map|allocate|nested too deeply"
)


def shortage(
    limits: Limits, mishaps: Collection[Outcome | SyntaxProblem], *, has_packages: bool
) -> str | None:
    """The cause, if it can explain one of the ways in which a submission went wrong."""
    stops = {each.reason for each in mishaps if isinstance(each, Stopped)}
    said = "\n".join(getattr(each, "message", "") for each in mishaps)

    def saw(*numbers: int) -> bool:
        return any(f"[Errno {number}]" in said for number in numbers)

    # Code can catch the error, so any failure may be due to a folder that is quite full.
    ran_out = saw(errno.ENOSPC, errno.EDQUOT) or "disk is full" in said
    if cause := lack_of_space(MAX_FILE_BYTES if ran_out else MIB):
        return cause
    if sys.platform != "win32":
        import resource

        memory = int(limits.memory * MIB) + _PYTHON_ITSELF + (_FOR_PACKAGES if has_packages else 0)
        lacks_memory = bool(stops & {"memory", "signal", "exit"} or _WITHOUT_MEMORY.search(said))
        lacks_files = saw(errno.EMFILE) or "unable to open" in said or "waiting" in stops
        for is_seen, limit, flag, needed, unit in (
            (lacks_memory, resource.RLIMIT_AS, "-v", memory, 1024),
            (lacks_memory, resource.RLIMIT_DATA, "-d", memory, 1024),
            (lacks_files, resource.RLIMIT_NOFILE, "-n", MAX_OPEN_FILES, 1),
            (saw(errno.EFBIG), resource.RLIMIT_FSIZE, "-f", MAX_FILE_BYTES, 512),
            (bool(stops), resource.RLIMIT_CPU, "-t", int(limits.total), 1),
        ):
            if is_seen and 0 <= resource.getrlimit(limit)[1] < needed:
                return f"`ulimit {flag}` is too low for a submission; it needs {needed // unit}"
    return None


def lack_of_space(needed: int = MIB) -> str | None:
    if _has_space(folder := temporary_folder(), needed):
        return None
    return f"the temporary folder {folder} is full; free some space, or set TMPDIR to another"


def _has_space(folder: str, size: int) -> bool:
    if sys.platform == "win32":
        import shutil

        return shutil.disk_usage(folder).free >= size
    disk = os.statvfs(folder)
    # A file system that counts no blocks or no files says that it has none at all.
    has_blocks = not disk.f_blocks or disk.f_bavail * disk.f_frsize >= size
    return has_blocks and (not disk.f_files or disk.f_favail >= 50)
