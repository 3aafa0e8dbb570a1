"""What the sandbox is asked to run. None of it tells what is expected."""

import marshal
import warnings
from functools import cached_property
from types import CodeType
from typing import Literal

from grader.core.record import Record

ActionKind = Literal["setup", "run", "call", "program"]
# What can be observed besides a step's outcome. A `trace` is the lines that ran.
Probe = Literal["trace"]
# The path of the sandbox's working folder, where a submission prints it.
WORKING_FOLDER_PATTERN = r"[^\s'\"]*grader-[0-9a-f]{16}[/\\]scratch"


class Limits(Record):
    time: float = 1  # CPU seconds a case
    memory: float = 256  # MiB
    total: float = 60  # seconds a submission


class DataFile(Record):
    name: str
    content: bytes


class Launch(Record):
    """How a step is run, where that is not the usual way."""

    arguments: tuple[str, ...] = ()
    as_main: bool = True
    shows_prompts: bool = False
    take: int | None = None  # items from the iterator that a call must give


class Action(Record):
    kind: ActionKind
    text: str  # Python, or the standard input of a program
    size_limit: int  # of its value, and of each text that it writes
    launch: Launch = Launch()
    files: tuple[str, ...] = ()  # to send back afterwards

    @cached_property
    def packed(self) -> bytes:
        """As a child gets it. Compiled here, so that it is done once for a whole class."""
        code: CodeType | str = self.text
        if self.kind != "program":
            with warnings.catch_warnings():
                warnings.simplefilter("ignore")
                mode = "eval" if self.kind == "call" else "exec"
                code = compile(self.text, "<test>", mode, dont_inherit=True, optimize=0)
        return marshal.dumps((self.kind, code, self.size_limit, self.files, vars(self.launch)))


class Script(Record):
    """Actions that run one after another, on a freshly loaded submission."""

    actions: tuple[Action, ...] = ()
    files: tuple[DataFile, ...] = ()  # for its working folder
    group: str = ""  # after two time-outs in a group, its other scripts are skipped
    is_secret: bool = False  # it may share a process only with other secret ones
    edited_text: str | None = None  # to load in place of the main file

    @property
    def is_program(self) -> bool:
        return bool(self.actions) and self.actions[0].kind == "program"
