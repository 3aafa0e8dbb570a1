"""What a notebook finds in IPython: `get_ipython()`, `display`, and earlier results."""

import builtins
import os
import sys
from contextlib import suppress
from io import StringIO
from types import SimpleNamespace
from typing import Any

from grader.sandbox.child.notebook.stand_ins import StandIn, stand_ins
from grader.sandbox.child.project import Project
from grader.sandbox.child.streams import Streams
from grader.values.original_builtins import ORIGINAL_BUILTINS

__builtins__ = ORIGINAL_BUILTINS

_TIMING = ("time", "prun")
_UNDERSCORES = ("_", "__", "___")


class Shell:
    """Its methods that IPython has too go by IPython's names. Any other does nothing."""

    def __init__(self, project: Project, streams: Streams, sources: tuple[str, ...]) -> None:
        self.displays = False
        self.user_ns: dict[str, Any] = {}
        self._project = project
        self._streams = streams
        self._sources = sources
        self._results: dict[int, object] = {}  # by the position of the cell
        self._captured: tuple[SimpleNamespace, Any, Any] | None = None
        # Python's own `exit` closes standard input, which later cells and steps still need.
        given = {"get_ipython": self._itself, "display": self._display, "exit": sys.exit}
        vars(builtins).update(given, quit=sys.exit)
        project.provided = stand_ins(self._itself, self._display, project.working_folder)

    def __getattr__(self, name: str) -> object:
        return getattr(StandIn(), name)

    def start_afresh(self, namespace: dict[str, Any]) -> None:
        """IPython's own variables go among the built-ins, so that they are not the student's."""
        self.user_ns = namespace
        for position in self._results:
            vars(builtins).pop(f"_{position}", None)
        self._results = {}
        vars(builtins).update(dict.fromkeys(_UNDERSCORES, ""), In=[""], Out=self._results)

    def end_cell(self) -> None:
        if self._captured:
            result, output, errors = self._captured
            with suppress(Exception):
                result.stdout, result.stderr = (n.getvalue() for n in (sys.stdout, sys.stderr))  # type: ignore[union-attr]
            sys.stdout, sys.stderr, self._captured = output, errors, None

    def give_result(self, position: int, value: object) -> None:
        if value is not None:
            self._display(value)
            names, self._results[position] = vars(builtins), value
            names.update({"_": value, "__": names["_"], "___": names["__"], f"_{position}": value})

    def run_cell(self, text: str) -> None:
        """A cell that is not valid Python is passed to this, from its first line."""
        caller = sys._getframe(1)
        try:
            exec(compile(text, "<cell>", "exec", dont_inherit=True), self.user_ns)
        except SyntaxError as error:
            line = caller.f_lineno + (error.lineno or 1) - 1
            raise type(error)(error.msg, (caller.f_code.co_filename, line, 0, "")) from None

    def run_line_magic(self, name: str, line: str = "") -> object:
        if name in (*_TIMING, "aimport", "pylab"):
            return self._evaluated(f"%{name} {line}")
        if name in ("sx", "mkdir"):
            return self.getoutput(line if name == "sx" else f"mkdir {line}")
        if name == "run":
            self._run_file(line.split())
        elif name == "cd":
            self._change_folder(line.strip("'\" "))
        elif name in ("env", "set_env") and (parts := line.replace("=", " ", 1).split(None, 1))[1:]:
            os.environ[parts[0]] = parts[1]
        return os.getcwd() if name == "pwd" else StandIn()

    def run_cell_magic(self, name: str, line: str, body: str) -> None:
        if name == "capture":
            self._start_capture(line.rpartition(" ")[2])
        if name in (*_TIMING, "capture") and body:
            try:
                self._evaluated(body)
            finally:
                self.end_cell()
        elif name in ("writefile", "file"):
            option, _, rest = line.partition(" ")
            is_added = option in ("-a", "--append")
            file = (rest if is_added else line).strip("'\" ").removeprefix("./")
            if file not in self._sources:  # such a module was put in place beforehand
                with open(file, "a" if is_added else "w", encoding="utf-8") as written:
                    written.write(body.removesuffix("\n") + "\n")

    def magic(self, line: str) -> object:
        """As older exports have it."""
        return self.run_line_magic(*line.lstrip("%").split(" ", 1))

    def getoutput(self, command: str) -> list[str]:
        """There is no shell. These few commands are what later lines tend to rely on."""
        name, *words = command.split() or [""]
        if name == "mkdir":
            for folder in (each for each in words if not each.startswith("-")):
                with suppress(OSError):
                    os.makedirs(folder.strip("'\""))
        listing = sorted(os.listdir()) if name == "ls" and not words else []
        return _Lines([os.getcwd()] if name == "pwd" else listing)

    def system(self, command: str) -> None:
        self.getoutput(command)

    def _itself(self) -> "Shell":
        self._project.sharing.rule_out()
        return self

    def _display(self, *values: object, **options: object) -> None:
        for value in values if self.displays and not self._captured else ():
            with suppress(Exception):  # Jupyter would show the error, and go on
                if text := repr(value):
                    self._streams.echo(f"{text[:1000]}\n")

    def _evaluated(self, text: str) -> object:
        """For an export, which has the code in a string."""
        from grader.code.ipython import as_python

        frame = sys._getframe(1)
        while frame.f_back and frame.f_globals is not self.user_ns:
            frame = frame.f_back
        try:
            code = compile(python := as_python(text), "<magic>", "eval", dont_inherit=True)
        except SyntaxError:
            code = compile(python, "<magic>", "exec", dont_inherit=True)
        return eval(code, frame.f_globals, frame.f_locals)

    def _run_file(self, words: list[str]) -> None:
        """As a program, whose variables the notebook then gets."""
        names = [each.strip("'\"") for each in words if not each.startswith("-")] or [""]
        if not os.path.isfile(path := names[0].removesuffix(".py") + ".py"):
            return  # such as another notebook
        own = self.user_ns if "-i" in words else {"__name__": "__main__", "__file__": path}
        arguments, sys.argv[:] = list(sys.argv), (path, *names[1:])
        try:
            with suppress(SystemExit):
                exec(self._project.code_at(os.path.abspath(path)), own)
        finally:
            sys.argv[:] = arguments
            self.user_ns.update({k: v for k, v in own.items() if not k.startswith("__")})

    def _change_folder(self, path: str) -> None:
        """Not to a folder on the student's own computer: the data is here."""
        whole = os.path.realpath(path) + os.sep
        if os.path.isdir(whole) and whole.startswith(self._project.working_folder + os.sep):
            os.chdir(whole)

    def _start_capture(self, name: str) -> None:
        result = SimpleNamespace(stdout="", stderr="", outputs=[], show=StandIn())
        if name.isidentifier():
            self.user_ns[name] = result
        self.end_cell()
        self._captured = result, sys.stdout, sys.stderr
        sys.stdout, sys.stderr = StringIO(), StringIO()


class _Lines(list[str]):
    """What a shell command printed."""

    s = property(" ".join)
    n = property("\n".join)
