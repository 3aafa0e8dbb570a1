"""Spread work over processes that each have a sandbox of their own.

Not `multiprocessing`: its workers put the working folder, which may be full of students' files, on
their import path, and they outlive a parent that is killed.
"""

import _thread
import gc
import os
import pickle
import queue
import subprocess
import sys
import threading
from collections.abc import Callable, Generator, Iterable, Sequence
from contextlib import closing, suppress
from functools import partial
from typing import IO, Any, NamedTuple, TypeVar

from grader.core.errors import CheckerError, GraderError, InputError, SandboxError
from grader.sandbox.sandbox import Sandbox

Task = TypeVar("Task")
Answer = TypeVar("Answer")

_START = "import sys; sys.path[:] = sys.argv[1:];from grader.sandbox.workers import serve; serve()"


class WorkerFailure(NamedTuple):
    """The grader failed at a task, also on a second try in a new process."""

    cause: str


def usable_processors() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def in_parallel(
    work: Callable[[Sandbox, Task], Answer], tasks: Iterable[Task], jobs: int
) -> Generator[tuple[Task, Answer | WorkerFailure], None, None]:
    """Each task with its answer, as they finish. Tasks are drawn only as they are needed.

    `work` is pickled once for each process. An InputError that it raises ends the whole run. Even
    one job gets a process, so that a crash of the grader costs only the task at hand.
    """
    waiting: queue.SimpleQueue[Any] = queue.SimpleQueue()
    finished: queue.SimpleQueue[Any] = queue.SimpleQueue()
    workers: list[_Worker] = []
    under_way = 0

    def next_answer() -> tuple[Task, Answer | WorkerFailure]:
        while True:
            with suppress(queue.Empty):  # on Windows, Ctrl-C can't interrupt an endless wait
                task, answer = finished.get(timeout=0.2)
                if isinstance(answer, InputError):
                    raise answer
                return task, answer

    try:
        for task in tasks:
            if len(workers) < jobs:
                workers.append(_Worker(pickle.dumps(work), waiting, finished))
            waiting.put((task,))
            under_way += 1
            if under_way > 3 * jobs:
                under_way -= 1
                yield next_answer()
        for _ in range(under_way):
            yield next_answer()
    finally:
        for worker in workers:
            worker.dismiss()
            waiting.put(None)
        for worker in workers:
            worker.join()


def all_answers(
    sandbox: Sandbox, work: Callable[[Sandbox, Task], Answer], tasks: Sequence[Task], jobs: int
) -> list[Answer]:
    """In the order of the tasks, for work that is of no use unless all of it is done."""
    found: dict[int, Any] = {}
    answers: Generator[tuple[tuple[int, Task], Any], None, None]
    if min(jobs, len(tasks)) > 1:
        answers = in_parallel(partial(_unnumbered, work), enumerate(tasks), jobs)
    else:
        answers = ((each, _answer(work, sandbox, each[1])) for each in enumerate(tasks))
    with closing(answers):
        for (position, _), answer in answers:
            if isinstance(answer, WorkerFailure | InputError):
                raise answer if isinstance(answer, InputError) else SandboxError(answer.cause)
            found[position] = answer
    return [found[position] for position in sorted(found)]


def _unnumbered(
    work: Callable[[Sandbox, Task], Answer], sandbox: Sandbox, task: tuple[int, Task]
) -> Answer:
    return work(sandbox, task[1])


class _Worker(threading.Thread):
    """Feeds one process, and replaces it when it fails."""

    def __init__(
        self, work: bytes, waiting: queue.SimpleQueue[Any], finished: queue.SimpleQueue[Any]
    ) -> None:
        super().__init__(daemon=True)
        self._work, self._waiting, self._finished = work, waiting, finished
        self._process: Any = None
        self._is_dismissed = False
        self.start()

    def run(self) -> None:
        while (entry := self._waiting.get()) and not self._is_dismissed:
            answer = self._attempt(entry[0])
            if isinstance(answer, WorkerFailure) and not self._is_dismissed:
                answer = self._attempt(entry[0])
            self._finished.put((entry[0], answer))
        self._end_process()

    def dismiss(self) -> None:
        self._is_dismissed = True
        with suppress(AttributeError, OSError):
            self._process.stdin.close()

    def _attempt(self, task: object) -> object:
        try:
            if self._process is None:
                self._process = _launch()
                self._process.stdin.write(self._work)
            self._process.stdin.write(pickle.dumps(task))
            self._process.stdin.flush()
            answer = pickle.load(self._process.stdout)
        except (OSError, EOFError, ValueError, pickle.PickleError) as error:
            answer = WorkerFailure(f"a worker process was lost ({error})")
        if isinstance(answer, WorkerFailure):
            self._end_process()
        return answer

    def _end_process(self) -> None:
        if process := self._process:
            self._process = None
            with suppress(OSError):
                process.stdin.close()
            process.stdout.close()
            process.wait()


def _launch() -> subprocess.Popen[bytes]:
    # Out of reach of Ctrl-C: the parent ends a worker by closing its input.
    apart: dict[str, Any] = (
        {"creationflags": 0x200} if os.name == "nt" else {"start_new_session": True}
    )
    command = [sys.executable, "-I", "-c", _START, *filter(None, sys.path)]
    return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, **apart)


def serve() -> None:
    inbox: queue.SimpleQueue[Any] = queue.SimpleQueue()
    gc.set_threshold(100_000)
    with suppress(KeyboardInterrupt, BrokenPipeError), Sandbox() as sandbox:
        sandbox.warm_up()
        threading.Thread(target=_listen, args=(sys.stdin.buffer, inbox), daemon=True).start()
        work = inbox.get()
        while (task := inbox.get()) is not None:
            sys.stdout.buffer.write(pickle.dumps(_answer(work, sandbox, task)))
            sys.stdout.buffer.flush()
    os._exit(0)


def _listen(pipe: IO[bytes], inbox: queue.SimpleQueue[Any]) -> None:
    try:
        while True:
            inbox.put(pickle.load(pipe))
    except (EOFError, pickle.PickleError):
        pass
    finally:
        # The parent is done or gone: drop the work, and let the sandbox clean up.
        _thread.interrupt_main()
        inbox.put(None)


def _answer(work: Callable[[Sandbox, Any], object], sandbox: Sandbox, task: object) -> object:
    try:
        return work(sandbox, task)
    except CheckerError as error:
        return WorkerFailure(str(error))  # it concerns this task only
    except InputError as error:
        return error
    except Exception as error:
        return WorkerFailure(str(error) if isinstance(error, GraderError) else repr(error))
