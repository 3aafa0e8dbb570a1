"""The child in a browser: a Pyodide of its own, whose memory is set back before each job."""

import _signal  # type: ignore[import-not-found]
import gc
import importlib
import os
import sys
import time
from functools import partial
from types import FrameType, MappingProxyType

from grader.sandbox.child import interpreter, scratch
from grader.sandbox.child.channel import Channel
from grader.sandbox.child.tracer import stack_of
from grader.sandbox.guards import audit
from grader.sandbox.protocol import Job

_FOLDER = "/tmp/private/scratch"
# By which python.js says that a limit is passed.
SIGNALS = MappingProxyType({"memory": 10, "time": 12})
_BUNDLE = "/bundle"
_READABLE = ("standard", "_pytest", "iniconfig", "pluggy", "pytest")  # in there
# Pyodide's standard library is source code, which each job would have to compile again.
OFTEN_USED = (
    *("ast", "collections", "copy", "dataclasses", "datetime", "decimal", "enum", "fractions"),
    *("functools", "itertools", "math", "operator", "random", "re", "statistics", "string"),
    "typing",
)


def preload() -> None:
    """Done once, for all the Pythons that start from a copy of this one."""
    for name in OFTEN_USED:
        __import__(name)


def prepare(*, with_pytest: bool = False) -> None:
    # The pure-Python version does not use the browser's small stack, so recursion can go deep.
    del sys.modules["_functools"]._lru_cache_wrapper
    importlib.reload(sys.modules["functools"])
    os.makedirs(_FOLDER, exist_ok=True)
    if with_pytest:
        from grader.sandbox.child.suite import runner

        os.chdir(_FOLDER)
        runner.prepare()
    sys.path.append(sys.path.pop(sys.path.index(_BUNDLE)))  # the next line takes it off the end
    interpreter.prepare(_FOLDER, "")
    sys.excepthook = sys.__excepthook__  # Pyodide's would be taken for the student's
    time.sleep = _interruptible_sleep  # type: ignore[assignment]
    # These give access to the page, and don't exist on the command line either.
    sys.meta_path[:] = [each for each in sys.meta_path if "pyodide" not in each.__module__]
    sys.path[:] = [each for each in sys.path if each and "site-packages" not in each]
    for name in [each for each in sys.modules if each == "js" or each.startswith("pyodide_js")]:
        del sys.modules[name]
    gc.freeze()
    gc.enable()


def main() -> None:
    """Files are kept outside Python's memory, so the last job's are still there."""
    for _ in range(3):
        os.open(os.devnull, os.O_RDWR)  # child.js has closed all, the standard streams too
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

    for reason, number in SIGNALS.items():
        _signal.signal(number, partial(stop, reason))
    audit.install(_FOLDER, [os.path.join(_BUNDLE, each) for each in _READABLE])


def _interruptible_sleep(seconds: float, /) -> None:
    if seconds < 0:
        raise ValueError("sleep length must be non-negative")
    end = time.monotonic() + seconds
    while time.monotonic() < end:
        pass
