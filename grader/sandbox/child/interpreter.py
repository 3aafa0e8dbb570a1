"""Turn a bare interpreter into the Python that a student knows, and do one job in it."""

import _thread
import faulthandler
import os
import site
import sys
from collections.abc import Callable
from marshal import loads
from typing import NoReturn

from grader.sandbox.child.channel import Channel
from grader.sandbox.child.packages import PackageFinder
from grader.sandbox.child.project import Project
from grader.sandbox.child.runner import run_job
from grader.sandbox.child.streams import Streams
from grader.sandbox.child.turtle import TurtleFinder
from grader.sandbox.protocol import Job

# A thread's usual 8 MiB would use up the memory limit at thirty threads.
_THREAD_STACK = 2 * 1024 * 1024


class BreakpointReached(BaseException):
    """Nobody is there to answer a debugger."""


def prepare(folder: str, packages_json: str) -> list[str]:
    """Load what every job needs. Returns the places outside Python's own that may be read."""
    sys.path.pop()  # where this package was found, which may hold the whole course
    os.chdir(folder)
    os.environ.update(dict.fromkeys(("HOME", "TMPDIR", "TEMP", "TMP", "USERPROFILE"), folder))
    sys.dont_write_bytecode = True
    site.setquit()
    site.sethelper()

    sys.breakpointhook = _refuse_breakpoint
    compile("", "", "exec")  # the first call takes over a millisecond, which each child would pay
    if sys.platform != "emscripten":  # which has no threads
        _thread.stack_size(_THREAD_STACK)
    return _import_packages(packages_json, folder) if packages_json else []


def _import_packages(description: str, folder: str) -> list[str]:
    import json

    from grader.sandbox.child.preloading import preload

    packages = json.loads(description)
    sys.meta_path.append(PackageFinder(packages["locations"]))
    __import__("grader.sandbox.child.notebook.loading")  # or each child would
    preload(packages["listed"], os.path.dirname(folder))
    return list(packages["paths"])


def do_job(
    folder: str,
    descriptors: list[int],
    confine: Callable[[Job], None],
    await_parent: Callable[[], None] = lambda: None,
) -> NoReturn:
    """The descriptors are for the job, the results, and what Python writes if it crashes."""
    jobs, results, notes = descriptors
    try:
        with open(jobs, "rb", buffering=0) as file:
            job = Job(*loads(packed := file.read()))
        turtle = TurtleFinder(may_draw=b"turtle" in packed)
        del packed
        if job.needs_shell:  # once it is confined, it can't read this package
            __import__("grader.sandbox.child.notebook.loading")
            if "magic(" in job.text or job.sources[1:]:
                __import__("grader.code.ipython")
        if "marks" in job.probes:
            __import__("grader.sandbox.child.marks")
        if "objects" in job.probes:
            __import__("grader.sandbox.child.objects")
        if "time" in job.probes or "profile" in job.probes:
            __import__("grader.sandbox.child.timing")
        channel = Channel(results)
        streams = Streams(channel, os.path.dirname(folder))
        faulthandler.enable(notes)
        confine(job)
        project = Project(job, folder)
    except BaseException as error:
        os.write(notes, repr(error).encode())
        os._exit(1)
    leave = os._exit
    try:
        channel.send("ready")
        await_parent()
        run_job(job, channel, streams, project, turtle)
    finally:
        leave(0)  # at once: only a program waits for its threads and its exit handlers


def _refuse_breakpoint(*arguments: object, **options: object) -> NoReturn:
    raise BreakpointReached
