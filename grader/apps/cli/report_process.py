"""Render the report in a process of its own, whose libraries load while the submission is graded.

Loading them takes a quarter of a check. A thread would only take turns with the grading.
"""

import os
import pickle
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from typing import NoReturn

from grader.core.result import View
from grader.report.formats import render

RenderReport = Callable[[View], str]


@contextmanager
def report_renderer(*, is_worth_it: bool) -> Iterator[RenderReport]:
    """Gives a function that may be called once. If the process fails, the work is done here."""
    if sys.platform != "linux" or not (is_worth_it and _can_fork()):
        yield render
        return
    try:
        (results, to_child), (from_child, pages) = os.pipe(), os.pipe()
        child = os.fork()
    except OSError:
        yield render
        return
    if child == 0:
        os.close(to_child)
        _serve(results, pages)
    os.close(results)
    os.close(pages)
    try:
        yield partial(_ask, to_child, from_child)
    finally:
        os.close(to_child)
        os.close(from_child)
        with suppress(OSError):  # the caller's program may reap its own children
            os.kill(child, signal.SIGKILL)
            os.waitpid(child, 0)


def _can_fork() -> bool:
    if sys.platform != "linux" or "jinja2" in sys.modules:
        return False
    threading = sys.modules.get("threading")
    return len(os.sched_getaffinity(0)) > 1 and not (threading and threading.active_count() > 1)


def _serve(results: int, pages: int) -> NoReturn:
    try:
        from grader.report.html import render_html, warm_up

        warm_up()
        with open(results, "rb") as incoming, open(pages, "wb") as outgoing:
            pickle.dump(render_html(pickle.load(incoming)), outgoing)
    finally:
        os._exit(0)


def _ask(to_child: int, from_child: int, result: View) -> str:
    with suppress(OSError, EOFError, RecursionError, pickle.PickleError):
        with open(to_child, "wb", closefd=False) as outgoing:
            pickle.dump(result, outgoing)
        with open(from_child, "rb", closefd=False) as incoming:
            return str(pickle.load(incoming))
    return render(result)
