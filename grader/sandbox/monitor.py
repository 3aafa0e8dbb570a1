"""Follow one child: read its messages in bounded memory, and stop it at its limits."""

import marshal
import re
import time
from collections import deque
from collections.abc import Collection
from typing import Any

from grader.core.errors import SandboxError
from grader.core.model import Observation, Returned, Stopped, StopReason, SyntaxFault, Trace
from grader.sandbox import messages
from grader.sandbox.clock import TICK, Clock
from grader.sandbox.jobs import PackedCase, PackedStep
from grader.sandbox.platforms.interface import Ending, Launcher
from grader.sandbox.protocol import ANY_FILE, LEAST_ROOM, Job, JobCase

_START_PATIENCE = 120  # seconds
_ABORT_PATIENCE = 2
_SIGKILL = 9
_MOST_FILES = 20
_MOST_KNOWN, _LONGEST_KNOWN = 6, 2000  # answers kept for each step, and their bytes


class _Interruption(Exception):
    def __init__(self, reason: StopReason) -> None:
        self.reason: StopReason = reason


class Watch:
    def __init__(self, launcher: Launcher, job: Job, cases: list[PackedCase], clock: Clock) -> None:
        self._job = job
        self._files = [file for file, _, _ in job.sources]
        self._lines: deque[bytes] = deque()
        self._partial = b""
        self._ending: Ending | None = None
        self.is_idle = False  # it has done all its cases, and lives on
        self._loading = PackedStep(LEAST_ROOM, {}, {})
        self._child = launcher.start(_framed(tuple(job._replace(cases=self._expect(cases, clock)))))

    def extend(self, job: Job, cases: list[PackedCase], clock: Clock) -> bool:
        """Give a child that is done further cases, which saves starting one. False if it can't."""
        self.is_idle = False
        if job != self._job or not self._child.extend(_framed(self._expect(cases, clock))):
            return False
        clock.follow_child(used=self._child.usage().cpu)
        return True

    def _expect(self, cases: list[PackedCase], clock: Clock) -> tuple[JobCase, ...]:
        self._clock = clock
        rooms = (step.room for case in cases for step in case.steps)
        self._longest_line = messages.longest_line(max(rooms, default=LEAST_ROOM))
        self._is_trial = cases[0].sent[2] is not None
        return tuple(case.sent for case in cases)

    def close(self) -> Ending:
        if self._ending is None:
            self._ending = self._child.finish()
            self._clock.charge(self._ending.unwatched)
        return self._ending

    def compilation(self) -> SyntaxFault | Stopped | None:
        self._await_ready()
        try:
            return messages.read_syntax_fault(self._next_message(), self._files[0])
        except _Interruption as interruption:
            return self._stop(interruption.reason)

    def loading(self) -> Observation:
        return self.observe(self._loading)

    def observe(self, step: PackedStep) -> Observation:
        """The next step. After one that was stopped, the child is gone."""
        line = self._lines[0] if self._lines else b""
        if seen := step.known.get(line):
            self._lines.popleft()
            return seen
        seen = self._decode(step.room, step.options.get("files", ()))
        # Such a line says all there is to say about its step, and names no student's file.
        is_whole = line.startswith(b'["returned"') and len(line) < _LONGEST_KNOWN
        if is_whole and len(step.known) < _MOST_KNOWN and isinstance(seen.outcome, Returned):
            step.known[line] = seen
        return seen

    def _decode(self, room: int, files: Collection[str]) -> Observation:
        printed: dict[int | str, str] = {1: "", 2: ""}
        trace = Trace()
        try:
            while True:
                match self._next_message():
                    case ["output", int(name) | str(name), str(text)] if name in (1, 2, *files):
                        printed[name] = (printed.get(name, "") + text)[:room]
                    case ["output", str(name), str(text)] if ANY_FILE in files:
                        is_kept = name in printed or len(printed) < _MOST_FILES
                        if is_kept and re.fullmatch(r"\w[\w .-]{0,99}", name):
                            printed[name] = (printed.get(name, "") + text)[:room]
                    case ["trace", *_] as message if self._is_trial:
                        trace = messages.read_trace(message)
                    case message:
                        outcome, cut = messages.read_outcome(message, room, self._files)
                        break
        except _Interruption as interruption:
            outcome, cut = self._stop(interruption.reason), len(printed[1]) >= room
        except ValueError:
            outcome, cut = self._stop("garbage"), False
        written = tuple(
            (name, _as_text(printed[name])) for name in printed if isinstance(name, str)
        )
        return Observation(outcome, _as_text(printed[1]), _as_text(printed[2]), cut, trace, written)

    def _await_ready(self) -> None:
        """Up to here nothing of the student's has run, so any trouble is the grader's."""
        for _ in range(int(_START_PATIENCE / TICK)):
            if self._lines or not self._receive():
                break
        if not self._lines or self._lines.popleft() != b'["ready"]':
            notes = self.close().notes.decode(errors="replace").strip().rpartition("\n")[2]
            raise SandboxError(f"the sandbox did not start: {notes or 'it gave no answer'}")
        self._child.begin(self._job.memory)
        self._clock.follow_child()

    def _next_message(self) -> object:
        while not self._lines:
            if not self._receive():
                raise _Interruption("exit")
            if len(self._partial) > self._longest_line:
                raise _Interruption("garbage")
            if reason := self._clock.check(self._child):
                raise _Interruption(reason)
        return messages.parse_line(self._lines.popleft())

    def _receive(self) -> bool:
        """False once the child has closed its end."""
        data = self._child.read(TICK)
        if data:
            *lines, self._partial = (self._partial + data).split(b"\n")
            self._lines += lines
        return data != b""

    def _stop(self, reason: StopReason) -> Stopped:
        if reason not in ("exit", "garbage"):
            self._child.abort()
            deadline = time.monotonic() + _ABORT_PATIENCE
            while time.monotonic() < deadline and self._child.read(TICK) != b"":
                pass
        ending = self.close()
        traceback = messages.read_dump(ending.notes, self._files)
        if reason != "exit":
            return Stopped(reason, traceback)
        # A child that closed the channel and lived on was killed just now, by `close`.
        if ending.status < 0 and ending.status != -_SIGKILL:
            import signal

            names = {each.value: each.name for each in signal.Signals}
            return Stopped("signal", traceback, names.get(-ending.status, str(-ending.status)))
        # Windows has no signals to die of, but Python leaves its dump there too.
        return Stopped("signal" if traceback else "exit", traceback, str(ending.status))


class Spare:
    """Holds a child from one batch of a submission's cases to the next, to save a fork."""

    def __init__(self) -> None:
        self.watch: Watch | None = None

    def take(self, job: Job, cases: list[PackedCase], clock: Clock) -> Watch | None:
        if self.watch and not self.watch.extend(job, cases, clock):
            self.close()
        watch, self.watch = self.watch, None
        return watch

    def close(self) -> None:
        if self.watch:
            self.watch.close()
            self.watch = None


def _framed(message: Any) -> bytes:
    data = marshal.dumps(message)
    return len(data).to_bytes(8, "little") + data


def _as_text(latin: str) -> str:
    return latin and latin.encode("latin-1", "replace").decode("utf-8", "replace").replace(
        "\r\n", "\n"
    )
