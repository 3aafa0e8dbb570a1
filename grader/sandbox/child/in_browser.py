"""The child in a browser: a Pyodide of its own, whose memory is set back before each job."""

import _signal  # type: ignore[import-not-found]
import importlib
import os
import sys
import time
from functools import partial
from types import FrameType

from grader.sandbox.child import interpreter, scratch
from grader.sandbox.child.channel import Channel
from grader.sandbox.child.tracer import stack_of
from grader.sandbox.guards import audit
from grader.sandbox.protocol import Job

_FOLDER = "/tmp/private/scratch"
# The signals by which worker.js says that a limit is passed.
_REASONS = ((10, "memory"), (12, "time"))
# Pyodide's standard library is source code, which each job would have to compile again.
_OFTEN_USED = (
    "ast collections copy dataclasses datetime decimal enum fractions functools itertools math "
    "operator random re statistics string typing"
)


def prepare() -> None:
    # The pure-Python version does not use the browser's small stack, so recursion can go deep.
    del sys.modules["_functools"]._lru_cache_wrapper
    importlib.reload(sys.modules["functools"])
    for name in _OFTEN_USED.split():
        __import__(name)
    os.makedirs(_FOLDER)
    interpreter.prepare(_FOLDER, "")
    time.sleep = _interruptible_sleep  # type: ignore[assignment]
    # These give access to the page, and don't exist on the command line either.
    sys.meta_path[:] = [each for each in sys.meta_path if "pyodide" not in each.__module__]
    sys.path[:] = [each for each in sys.path if each and "site-packages" not in each]
    for name in [each for each in sys.modules if each == "js" or each.startswith("pyodide_js")]:
        del sys.modules[name]


def main() -> None:
    """Files are kept outside Python's memory, so the last job's are still there."""
    for _ in range(3):
        os.open(os.devnull, os.O_RDWR)  # worker.js has closed all, the standard streams too
    scratch.clear(_FOLDER)
    os.chdir(_FOLDER)
    job, results = os.open("/job", os.O_RDONLY), os.open("/dev/results", os.O_WRONLY)
    notes = os.open(os.devnull, os.O_WRONLY)
    interpreter.do_job(_FOLDER, [job, results, notes], partial(_confine, Channel(results)))


def _confine(channel: Channel, job: Job) -> None:
    files, leave = job.sources, os._exit

    def stop(reason: str, number: int, frame: FrameType | None) -> None:
        channel.send("stopped", reason, stack_of(frame, files))
        leave(0)

    for number, reason in _REASONS:
        _signal.signal(number, partial(stop, reason))
    audit.install(_FOLDER, [])


def _interruptible_sleep(seconds: float, /) -> None:
    if seconds < 0:
        raise ValueError("sleep length must be non-negative")
    end = time.monotonic() + seconds
    while time.monotonic() < end:
        pass
