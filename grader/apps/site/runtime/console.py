"""A student's own runs: the file, and then commands at a prompt, as `python -i` has them.

It has a Python to itself, which console-worker.js drives. Nothing here reaches a check.
"""

import _signal  # type: ignore[import-not-found]
import ast
import io
import json
import os
import random
import re
import sys
import time
from collections.abc import Callable
from functools import partial
from itertools import groupby
from types import ModuleType, SimpleNamespace
from typing import Any

from grader.report.drawing import picture
from grader.sandbox.child import actions, errors, in_browser
from grader.sandbox.child.after_import import AfterImport
from grader.sandbox.child.turtle import TurtleFinder
from grader.sandbox.messages import read_shape

_OUT_OF_MEMORY, _TICK = in_browser.SIGNALS["memory"], in_browser.SIGNALS["time"]
_MOST_POINTS = 60_000
_LONGEST_WRITE = 100_000


class Console:
    def __init__(self) -> None:
        in_browser.prepare()
        self._device = os.open("/dev/console", os.O_RDWR)
        self._module = sys.modules["__main__"] = ModuleType("__main__")
        self._files: dict[str, str] = {}  # the name of each tab, by its path
        self._turtle = TurtleFinder(may_draw=True)
        self._next_drawing = 0.0
        sys.stdin = io.TextIOWrapper(io.BufferedReader(_Keyboard(self._ask)), "utf-8")
        sys.stdout, sys.stderr = (self._screen(each) for each in ("output", "errors"))
        AfterImport().adapt("getpass", _serve_passwords)
        _signal.signal(_OUT_OF_MEMORY, _run_out_of_memory)
        _signal.signal(_TICK, lambda *_: self._draw_now_and_then())
        sys.breakpointhook = sys.__breakpointhook__  # here someone can answer the debugger
        random.seed()  # every console starts from a copy of one Python

    def obey(self) -> None:
        """Do what the page has left in /command."""
        with open("/command", encoding="utf-8") as file:
            command = json.load(file)
        if "main" in command:
            self._attempt(partial(self._run_file, **command))
        else:
            self._attempt(partial(self._run_statements, command["code"]))
        actions.flush_open_files()
        if self._turtle.drawing:
            self._turtle.drawing.reopen()
        self._draw()

    def _run_file(self, main: str, files: list[str], as_main: bool, arguments: list[str]) -> None:
        self._files = {os.path.abspath(name): name for name in files}
        path = os.path.abspath(main)
        name = os.path.splitext(os.path.basename(main))[0]
        # A file that is called after its exercise must still be able to import that module.
        is_taken = name in sys.stdlib_module_names
        with open(path, encoding="utf-8") as file:
            text = file.read()
        if is_taken:
            os.remove(path)
        self._turtle.install(os.getcwd())
        sys.path[:0], sys.argv[:] = [os.path.dirname(path), os.getcwd()], [main, *arguments]
        self._module.__file__ = path
        if not as_main:
            self._module.__name__ = "submission" if is_taken else name
            sys.modules[self._module.__name__] = self._module
        code = compile(text, path, "exec", dont_inherit=True)
        if status := actions.run_program(partial(exec, code, vars(self._module))):
            self._tell("status", status)
        if as_main:
            actions.wind_down()

    def _run_statements(self, text: str) -> None:
        """Each by itself, as if they were pasted at Python's own prompt."""
        for statement in ast.parse(text, "<prompt>").body:
            code = compile(ast.Interactive([statement]), "<prompt>", "single", dont_inherit=True)
            self._attempt(partial(exec, code, vars(self._module)))

    def _attempt(self, work: Callable[[], object]) -> None:
        try:
            work()
        except BaseException as error:
            from traceback import TracebackException

            frames = errors.frames_of(error, self._files)
            told = TracebackException.from_exception(error, lookup_lines=False)
            lines = [n for n in told.format_exception_only() if not n.startswith('  File "')]
            places = [(self._files[path], line) for (path, line, _), _ in groupby(frames)]
            text = re.sub(r"(?m)^grader\.[\w.]+\.", "", "".join(lines))  # as of our own turtle
            self._tell("error", {"places": places, "text": text[:_LONGEST_WRITE]})

    def _ask(self, size: int) -> bytes:
        """The worker lets `fsync` last until the student has typed a line."""
        if not (data := os.read(self._device, size)):
            self._draw()
            os.fsync(self._device)
        return data or os.read(self._device, size)

    def _draw_now_and_then(self) -> None:
        """A large drawing takes long to send, and must leave time for drawing it."""
        if (began := time.monotonic()) > self._next_drawing:
            self._next_drawing = float("inf")
            self._draw()
            self._next_drawing = time.monotonic() + 4 * (time.monotonic() - began)

    def _draw(self) -> None:
        if not self._turtle.drawing:
            return
        sent: list[Any] = []
        channel: Any = SimpleNamespace(send=lambda *message: sent.append(message))
        self._turtle.drawing.send(channel)
        shapes = [read_shape(each) for _, batch, _ in sent for each in batch]
        self._tell("drawing", picture(shapes, "", _MOST_POINTS).svg if shapes else "")

    def _screen(self, kind: str) -> io.TextIOWrapper:
        raw = _Screen(partial(self._tell, kind))
        return io.TextIOWrapper(raw, "utf-8", "backslashreplace", write_through=True)

    def _tell(self, kind: str, content: object) -> None:
        os.write(self._device, json.dumps([kind, content]).encode())


class _Keyboard(io.RawIOBase):
    name = "<stdin>"

    def __init__(self, ask: Callable[[int], bytes]) -> None:
        self._ask = ask

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        data = self._ask(len(buffer))
        buffer[: len(data)] = data
        return len(data)


class _Screen(io.RawIOBase):
    name = "<stdout>"

    def __init__(self, show: Callable[[str], None]) -> None:
        self._show = show

    def writable(self) -> bool:
        return True

    def write(self, data: Any) -> int:
        self._show(bytes(data)[-_LONGEST_WRITE:].decode("utf-8", "replace"))
        return len(data)


def _serve_passwords(getpass: Any) -> None:
    getpass.getpass = lambda prompt="Password: ", stream=None: input(prompt)


def _run_out_of_memory(*arguments: object) -> None:
    raise MemoryError
