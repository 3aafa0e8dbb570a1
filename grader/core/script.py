"""What the sandbox is asked to run. None of it tells what is expected."""

import marshal
import warnings
from contextlib import suppress
from functools import cached_property, partial
from types import CodeType
from typing import Any, Literal, NamedTuple

from grader.core.record import Record

ActionKind = Literal["setup", "given", "run", "call", "program", "test"]
# What can be observed besides a step's outcome. A `trace` is the lines that ran, and `calls` is a
# trace with the arguments of each call. A `replay` is what each statement did. `count` only holds
# the code to its steps. `uses` are the values that the code passes to `__uses__`, and `marks`
# the sites that it passes to `__ran__`. `time` is a step's CPU time, and `profile` that by line.
# With `objects`, a replay also tells which names refer to one and the same object.
Probe = Literal["trace", "calls", "replay", "objects", "count", "uses", "marks", "time", "profile"]
# The path of the sandbox's working folder, where a submission prints it. On Windows it holds the
# user's name, with any spaces, and `repr` doubles its backslashes.
WORKING_FOLDER_PATTERN = r"(?:[A-Za-z]:\\[^\n\":]*?|[^\s'\"(]*)grader-[0-9a-f]{16}[/\\]+scratch"


class Limits(Record):
    time: float = 1  # CPU seconds a case
    memory: float = 256  # MiB
    total: float = 60  # seconds a submission
    load: float = 0  # CPU seconds to load the file, or to run one cell; 0 for as many as a case

    @property
    def slow_load(self) -> float:
        """More seconds than a case gets, where the work is meant to be done while loading."""
        return self.load or max(self.time, self.total / 12)


class DataFile(Record):
    name: str
    content: bytes

    @property
    def text(self) -> str:
        return self.content.decode("utf-8-sig", "replace")


# The files that one case gives a text of its own, by name. With None, the file is not there.
Reads = tuple[tuple[str, str | None], ...]


def replaced_by(reads: Reads, files: tuple[DataFile, ...]) -> tuple[DataFile, ...]:
    if not (own := dict(reads)):
        return files
    made = (DataFile(name=name, content=n.encode()) for name, n in reads if n is not None)
    return (*(each for each in files if each.name not in own), *made)


class Launch(Record):
    """How a step is run, where that is not the usual way."""

    arguments: tuple[str, ...] = ()
    as_main: bool = True
    shows_prompts: bool = False
    take: int | None = None  # items from the iterator that a call must give
    stdin: str | None = None  # for a step that is no program
    # What a terminal shows besides the output: the lines that are `typed`, or a prompt's `values`.
    echoes: Literal["", "typed", "values"] = ""
    # The variables of a `setup` that become the submission's. With None, it runs among those.
    shares: tuple[str, ...] | None = None
    lends: tuple[str, ...] = ()  # as `shares`, but only where the submission lacks the name
    # Describe the figures that were drawn while the file was `loading`, or so far in this `case`.
    figures: Literal["", "loading", "case"] = ""
    is_watched: bool = True  # by the job's probe


class Action(Record):
    kind: ActionKind
    text: str  # Python, the standard input of a program, or which test to run
    size_limit: int  # of its value, and of each text that it writes
    launch: Launch = Launch()
    files: tuple[str, ...] = ()  # to send back afterwards

    @cached_property
    def packed(self) -> bytes:
        """As a child gets it. Compiled here, so that it is done once for a whole class."""
        code = self.text if self.kind in ("program", "test") else self._compiled()
        # Only what is not the default, which is next to nothing for most steps.
        launch = {k: v for k, v in vars(self.launch).items() if v != getattr(Launch, k)}
        return marshal.dumps((self.kind, code, self.size_limit, self.files, launch))

    def _compiled(self) -> CodeType:
        compiled = partial(compile, self.text + "\n", "<test>", dont_inherit=True, optimize=0)
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            if self.kind == "run" and self.launch.echoes == "values":
                with suppress(SyntaxError):  # a prompt takes only one statement at a time
                    return compiled("single")
            return compiled("eval" if self.kind == "call" else "exec")


class Steps(NamedTuple):
    """How far a probe follows an action. Unlike seconds, a count ends it at one place each time.

    Only scripts with a gap are replayed. They come after any that a job only traces.
    """

    most: int = 60_000  # lines; in a replay, the parts of expressions count too
    gap_from: int = 0  # a replay leaves out the steps between these
    gap_to: int = 0


class Script(Record):
    """Actions that run one after another, on a freshly loaded submission."""

    actions: tuple[Action, ...] = ()
    files: tuple[DataFile, ...] = ()  # for its working folder
    reads: Reads = ()  # in place of those of the same name, and of the student's own
    draws: tuple[float, ...] = ()  # what `random` works from, before its seeded numbers
    group: str = ""  # after two time-outs in a group, its other scripts are skipped
    is_secret: bool = False  # it may share a process only with other secret ones
    edited: tuple[str, str] | None = None  # a file, and the text to load in its place
    steps: Steps = Steps()
    earlier: "tuple[Script, ...]" = ()  # run first, on the same module, only for what they change

    @cached_property
    def packed(self) -> tuple[Any, ...]:
        actions = tuple(action.packed for action in self.actions)
        earlier = tuple(each.packed for each in self.earlier)
        return actions, self.draws, self.edited, tuple(self.steps), earlier

    @cached_property
    def size_limit(self) -> int:
        return max(
            [0, *(n.size_limit for n in self.actions), *(n.size_limit for n in self.earlier)]
        )

    @cached_property
    def left_out(self) -> frozenset[str]:
        """The files of which the student's own copy is not used."""
        written = (name for each in self.actions for name in each.files)
        return frozenset((*dict(self.reads), *written))

    @cached_property
    def is_program(self) -> bool:
        return any(action.kind == "program" for action in self.actions)


class Loading(NamedTuple):
    """How the main file is loaded, if not whole and anew for each script."""

    once: bool = False  # for all scripts that may share a process; a program still starts afresh
    is_shown: bool = False  # also send what a report shows: the cells' results, and pictures
    stop_at: int | None = None  # only the statements that end before this line
    cut_short: tuple[tuple[int, int], ...] = ()  # a cell's position, and how many statements to run
    until_failure: bool = False  # skip the scripts after one that raises or is stopped


class Lookup(NamedTuple):
    """Where the steps find a name, if not simply in the main file or among the built-ins."""

    functions: tuple[tuple[str, ...], ...] = ()  # the spellings of each, in order of preference
    own_builtins: tuple[str, ...] = ()  # those that are the submission's, if it defines them
    elsewhere: tuple[tuple[str, str], ...] = ()  # a name, and the other file that defines it
    needs_main: bool = True
