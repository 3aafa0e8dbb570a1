"""What the sandbox saw."""

from typing import Literal, NamedTuple

from grader.core.record import Record
from grader.core.submission import Place

StopReason = Literal["time", "waiting", "budget", "memory", "exit", "signal", "garbage"]
SkipReason = Literal[
    "syntax", "loading", "timeouts", "budget", "earlier", "unwritten", "wrong", "browser"
]
TIME_OUTS = ("time", "waiting", "budget")


class Returned(Record):
    value: object


class Raised(Record):
    classes: tuple[str, ...]  # the class and its bases; only a real built-in has no dot in its name
    message: str
    traceback: tuple[Place, ...] = ()  # the student's own frames, outermost first
    missing: str = ""  # the name that the test asked for, if the submission lacks it

    @property
    def type(self) -> str:
        return self.classes[0].rpartition(".")[2]

    @property
    def is_refused_call(self) -> bool:
        signs = "() takes ", "() missing ", "() got ", "is not callable"
        return any(each in self.message for each in signs)


class Stopped(Record):
    reason: StopReason
    traceback: tuple[Place, ...] = ()
    detail: str = (
        ""  # the exit status, the name of the signal, or the seconds that loading may take
    )


Outcome = Returned | Raised | Stopped


class Trace(Record):
    """How a step went through the submission's main file."""

    lines: frozenset[int] = frozenset()
    recent: frozenset[int] = frozenset()  # those it kept running, if it had to be stopped
    gave_none: tuple[int, ...] = ()  # the lines at which a function returned None, oldest first
    variables: tuple[tuple[str, object], ...] = ()  # where the last exception arose
    steps: int = 0
    calls: tuple[str, ...] = ()  # the first ones, each with its arguments


class ExpressionPart(NamedTuple):
    """What a part of an expression came to."""

    number: int  # of its node, in `ast.walk`
    type: str  # empty for a function, a class or a module
    text: str


# A name, an index or a key; and its value as a text, or else the number of an object.
Reference = tuple[str, int | str]


class CallScope(NamedTuple):
    call: int  # as of a Moment; 0 for the file's own variables, and -1 for those of the test
    variables: tuple[Reference, ...]


class Object(NamedTuple):
    """Something that can change, so that it matters which names refer to it."""

    number: int  # the same throughout a run
    type: str
    items: tuple[Reference, ...]  # the first ones
    size: int


class Memory(NamedTuple):
    scopes: tuple[CallScope, ...]  # outermost first
    objects: tuple[Object, ...]


class Moment(NamedTuple):
    """A statement has run, or has come as far as a call. Values are as they were then, as text."""

    kind: str  # call, line, return, yield, raise; or gap, where moments are left out
    file: str
    line: int
    call: int  # a number, to tell the calls apart
    depth: int
    calls: tuple[str, ...]  # the innermost of those under way; '' is the program itself
    variables: tuple[tuple[str, str], ...]
    parts: tuple[ExpressionPart, ...]  # oldest first
    result: str  # what is returned or yielded, or the type of the exception
    printed: str = ""  # since the moment before
    on_screen: str = ""  # the same, with what was typed in a dialogue
    memory: Memory | None = None  # with the probe `objects`


class CheckerCrash(Record):
    checker: str
    file: str
    type: str  # of the exception, or why it was stopped
    message: str


class Objection(Record):
    """Why a checker rejects an answer."""

    message: str
    expected: str  # each as it is to be shown; empty for nothing
    actual: str
    crash: CheckerCrash | None = None  # if it could not judge this answer


class Shape(Record):
    """A part of what a turtle drew."""

    kind: str  # line, fill, dot, text or background
    color: str
    size: float
    points: tuple[tuple[float, float], ...]
    text: str


class Curve(Record):
    """One series of data in a plot."""

    kind: str  # line, bar, barh, scatter, histogram, pie, box, area or image
    label: str = ""
    x: tuple[object, ...] = ()
    y: tuple[object, ...] = ()
    ticks: tuple[str | None, ...] = ()  # the words on the axis at each x, if it has any
    size: int = 0  # how many points it has, also if they are too many to be sent
    values: tuple[object, ...] = ()  # those that `hist` was given


class Plot(Record):
    """One pair of axes in a figure."""

    title: str = ""
    xlabel: str = ""
    ylabel: str = ""
    legend: tuple[str, ...] = ()
    bars: str = ""  # if there are several series of them: grouped, stacked or overlapping
    curves: tuple[Curve, ...] = ()


class Picture(Record):
    png: str  # in base 64
    title: str = ""
    cell: int | None = None  # if it was drawn while loading: the position of the cell, or 0


class CellRun(Record):
    """What a cell of a notebook did. Its output has among the echoes what Jupyter would display."""

    position: int  # among the cells that hold code, from 1
    seen: "Observation"

    @property
    def stop(self) -> "Raised | Stopped | None":
        return None if isinstance(self.seen.outcome, Returned) else self.seen.outcome


class TestFrame(Record):
    """A function of the test files that was under way."""

    place: Place
    variables: tuple[tuple[str, str], ...] = ()


class Ending(Record):
    """How a test went that did not simply pass."""

    # `failed`, `skipped`, `xfailed`, or `partial` if it only set a lower score. Or else what was
    # found to be amiss: `impostor`, `tampered`, `program`, `fixture` or `not-collected`.
    kind: str
    frames: tuple[TestFrame, ...] = ()  # outermost first
    check: str = ""  # such as `==` or `assertIn`; `identity` for objects that have no `__eq__`
    operands: tuple[object, ...] = ()  # of that check, if they could be sent whole
    margins: tuple[float, ...] = ()  # the relative and the absolute one, for an approximate check
    message: str = ""  # the test's own
    score: float | None = None  # that it set

    @property
    def is_skip(self) -> bool:
        return self.kind in ("skipped", "xfailed")


class Observation(Record):
    """What one step did."""

    outcome: Outcome
    output: str = ""
    error_output: str = ""
    echoes: tuple[tuple[int, str], ...] = ()  # see `Launch`; each with its position in the output
    cut: tuple[str, ...] = ()  # the channels that held more than the step may send
    trace: Trace = Trace()
    moments: tuple[Moment, ...] = ()
    uses: tuple[tuple[int, str], ...] = ()  # a site's number, and the dotted name of its value
    # A site that ran, with that of a function which was under way then, or with -1.
    marks: tuple[tuple[int, int], ...] = ()
    seconds: float = 0.0  # of CPU, if it was timed
    spent: tuple[tuple[Place, float], ...] = ()  # the seconds of the slowest lines
    absent: tuple[str, ...] = ()  # modules that it imported, though they are not there
    drawing: tuple[Shape, ...] = ()  # all of it so far
    files: tuple[tuple[str, str], ...] = ()  # those that were asked for, and exist
    objections: tuple[Objection, ...] | None = None  # None until the checkers have been asked
    plots: tuple[Plot, ...] = ()  # if they were asked for
    pictures: tuple[Picture, ...] = ()
    cells: tuple[CellRun, ...] = ()  # those that showed something, or stopped
    statement: tuple[int, int] = (0, 0)  # the last that a cell began: its position there, and line
    ending: Ending | None = None

    def text(self, channel: str) -> str | None:
        streams = {"stdout": self.output, "stderr": self.error_output}
        return streams.get(channel, dict(self.files).get(channel.removeprefix("./")))

    @property
    def on_screen(self) -> list[str]:
        """The output and the echoes by turns. It starts and ends with output, if only ''."""
        parts, start = list[str](), 0
        for position, text in self.echoes:
            parts += self.output[start:position], text
            start = position
        return [*parts, self.output[start:]]


class Skipped(Record):
    reason: SkipReason


Run = tuple[Observation, ...] | Skipped  # of one script


class SyntaxProblem(Record):
    place: Place
    type: str
    message: str
    column: int  # from 1; 0 if Python gave none
    end_column: int


class Isolation(Record):
    """Which guards were up, and which this system could not give."""

    guards: tuple[str, ...]
    missing: tuple[str, ...] = ()


IN_A_BROWSER = Isolation(guards=("browser",))  # no guards: a student can only harm their own page


class Observations(NamedTuple):
    runs: list[Run]  # in the order of the scripts
    loading: Observation | None
    syntax_problem: SyntaxProblem | None
    seconds: float  # that count against the total limit
    processes: int

    def joined(self, other: "Observations") -> "Observations":
        """A loading that went wrong says more than one that did not."""
        is_fine = not self.loading or isinstance(self.loading.outcome, Returned)
        has_stopped = other.loading and not isinstance(other.loading.outcome, Returned)
        return Observations(
            self.runs + other.runs,
            other.loading if (is_fine and has_stopped) or not self.loading else self.loading,
            self.syntax_problem or other.syntax_problem,
            self.seconds + other.seconds,
            self.processes + other.processes,
        )
