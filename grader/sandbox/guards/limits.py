"""Resource limits, as Linux and macOS share them."""

import resource
import sys

from grader.sandbox.protocol import MAX_FILE_BYTES, MAX_OPEN_FILES, Job

assert sys.platform != "win32"


def apply(job: Job) -> None:
    # On Linux, only a limit of exactly 1 also keeps a core dump from the system's crash reporter.
    lower(resource.RLIMIT_CORE, 1 if sys.platform == "linux" else 0)
    lower(resource.RLIMIT_FSIZE, MAX_FILE_BYTES)
    lower(resource.RLIMIT_NOFILE, MAX_OPEN_FILES)
    # The parent keeps the time. This ends a child that has lost both it and the server.
    lower(resource.RLIMIT_CPU, job.seconds)


def lower(limit: int, value: int) -> None:
    _, hard = resource.getrlimit(limit)
    value = value if hard == resource.RLIM_INFINITY else min(value, hard)
    resource.setrlimit(limit, (value, value))
