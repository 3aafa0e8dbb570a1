"""The frozen records that pass from stage to stage.

They are named tuples, not dataclasses, because defining this many dataclasses takes longer than
grading a submission.
"""

import re
from collections.abc import Iterator, Mapping
from typing import Literal, NamedTuple

from grader.core.phrase import Language, Sentence

# What a spec asks.


class Tolerance(NamedTuple):
    relative: float = 1e-9
    absolute: float = 0.0


class Returns(NamedTuple):
    value: object
    tolerance: Tolerance = Tolerance()


class Raises(NamedTuple):
    type: str
    message: str | None = None
    is_exact_type: bool = False  # no subclass will do
    is_exact_message: bool = False  # even the quotes around a KeyError's count


class Displays(NamedTuple):
    """What a prompt shows, where that is no literal: printed text, an object's repr, or both."""

    text: str


class Matching(NamedTuple):
    """How text is compared."""

    # `exact`; `last-newline`, which may be absent; or what may differ: the whitespace at the `end`,
    # what is `trailing` on each line, the length of each run (`collapse`), or all (`ignore`).
    whitespace: str = "last-newline"
    any_case: bool = False
    any_line_order: bool = False
    skips_blank_lines: bool = False
    numbers: Tolerance | None = None
    as_one_number: bool = False  # if both texts are one, they are compared by value
    digits: int | None = None  # to round that number to
    line_by_line: bool = False  # each line is compared as a text of its own
    field_separator: str | None = None  # if fields may come in any order; '' for whitespace


class Text(NamedTuple):
    channel: str  # stdout, stderr, or ./ and the name of a file
    text: str
    matching: Matching = Matching()


class DataFile(NamedTuple):
    name: str
    content: bytes


class Checker(NamedTuple):
    files: tuple[DataFile, ...]  # the first holds the function
    function: str
    channel: str  # as of a Text, or `value`
    arguments: tuple[object, ...] = ()
    expected: object = None  # one right answer
    style: Literal["own", "tested", "pythia"] = "own"


class Launch(NamedTuple):
    """How a step is run, where that is not the usual way."""

    arguments: tuple[str, ...] = ()
    as_main: bool = True
    shows_prompts: bool = False
    passes_output_on: bool = False  # to the next step
    folder_alias: str = ""  # what the output should call the working folder
    take: int | None = None  # items from the iterator that a call must give


class Step(NamedTuple):
    kind: Literal["setup", "run", "call", "program"]
    text: str  # Python, or the standard input of a program
    expects: Returns | Raises | Displays | None = None
    prints: str | None = None
    origin: tuple[str, int] = ("", 0)  # the spec's file and line
    room: int = 0  # for its value, where no expectation tells how much that may take
    matching: Matching = Matching()  # of what it prints
    texts: tuple[Text, ...] = ()  # on other channels
    exit_code: int | None = None
    checkers: tuple[Checker, ...] = ()
    launch: Launch = Launch()

    @property
    def all_texts(self) -> tuple[Text, ...]:
        printed = () if self.prints is None else (Text("stdout", self.prints, self.matching),)
        return (*printed, *self.texts)


class Case(NamedTuple):
    name: str
    steps: tuple[Step, ...]
    hint: str = ""
    hidden: bool = False
    files: tuple[DataFile, ...] = ()

    @property
    def all_files(self) -> tuple[DataFile, ...]:
        """Those of its checkers too."""
        checkers = (each for step in self.steps for each in step.checkers)
        return (*self.files, *(file for each in checkers for file in each.files))


class Group(NamedTuple):
    name: str
    cases: tuple[Case, ...]
    points: float = 1
    scoring: str = "all"
    hint: str = ""


class Function(NamedTuple):
    name: str
    aliases: tuple[str, ...] = ()

    @property
    def spellings(self) -> tuple[str, ...]:
        return (self.name, *self.aliases)


class Limits(NamedTuple):
    time: float = 1  # CPU seconds a case
    memory: float = 256  # MiB
    total: float = 60  # seconds a submission


class Variant(NamedTuple):
    """The same tests for a solution in another human language."""

    signs: tuple[str, ...]  # patterns by which such a solution is known
    groups: tuple[Group, ...]


class Exercise(NamedTuple):
    name: str
    title: str
    language: Language
    groups: tuple[Group, ...]
    functions: tuple[Function, ...] = ()
    limits: Limits = Limits()
    forbid: tuple[str, ...] = ()
    packages: tuple[str, ...] = ()
    reference: str | None = None  # the teacher's folder, from which no helper module may come
    variants: tuple[Variant, ...] = ()

    def for_solution(self, text: str) -> "Exercise":
        if not self.variants:
            return self
        code = re.sub(r"""('[^'\n]*'|"[^"\n]*")|#.*""", r"\1", text)  # comments don't count
        counts = [sum(bool(re.search(sign, code)) for sign in each.signs) for each in self.variants]
        groups = self.variants[counts.index(max(counts))].groups if any(counts) else self.groups
        return self._replace(groups=groups, variants=())

    @property
    def max_score(self) -> float:
        return round(sum(group.points for group in self.groups), 10)

    def numbered_cases(self) -> Iterator[tuple["CaseKey", Case]]:
        for group_index, group in enumerate(self.groups):
            for case_index, case in enumerate(group.cases):
                yield (group_index, case_index), case


CaseKey = tuple[int, int]

# What a student hands in.


class Source(NamedTuple):
    file: str
    text: str
    module: str = "submission"

    def line(self, number: int) -> str:
        lines = self.text.split("\n")
        return lines[number - 1] if 0 < number <= len(lines) else ""


class Submission(NamedTuple):
    main: Source
    helpers: tuple[Source, ...] = ()
    notes: tuple[Sentence, ...] = ()  # how it was found among what was handed in
    location: str = ""  # the path of the main file

    @property
    def sources(self) -> tuple[Source, ...]:
        return (self.main, *self.helpers)

    def line(self, place: "Place") -> str:
        return next((each.line(place.line) for each in self.sources if each.file == place.file), "")


class Place(NamedTuple):
    file: str
    line: int
    function: str = ""


# What the sandbox saw.


class Returned(NamedTuple):
    value: object


class Raised(NamedTuple):
    # The class and its bases. Only a real built-in has a name without a dot.
    classes: tuple[str, ...]
    message: str
    traceback: tuple[Place, ...] = ()  # the student's own frames, outermost first
    missing: str = ""  # the name that the test asked for, if the submission lacks it

    @property
    def type(self) -> str:
        return self.classes[0].rpartition(".")[2]


StopReason = Literal["time", "waiting", "budget", "memory", "exit", "signal", "garbage"]


class Stopped(NamedTuple):
    reason: StopReason
    traceback: tuple[Place, ...] = ()
    detail: str = ""  # the exit status, or the name of the signal


Outcome = Returned | Raised | Stopped


class Trace(NamedTuple):
    """How a step of a trial went through the submission's main file."""

    lines: frozenset[int] = frozenset()
    recent: frozenset[int] = frozenset()  # those it kept running, if it had to be stopped
    gave_none: tuple[int, ...] = ()  # the lines at which a function ended in None, in order
    variables: tuple[tuple[str, object], ...] = ()  # where the last exception arose


class Trial(NamedTuple):
    """A run that looks for the cause of a failure, and never counts for the score."""

    text: str  # of the main file
    case: Case


class Objection(NamedTuple):
    message: str
    expected: str  # each as it is to be shown; empty for nothing
    actual: str


class Observation(NamedTuple):
    """What one step did."""

    outcome: Outcome
    output: str = ""
    error_output: str = ""
    output_cut: bool = False
    trace: Trace = Trace()
    files: tuple[tuple[str, str], ...] = ()  # those of the expected ones that exist
    objections: tuple[Objection, ...] | None = None  # None until the checkers have been asked

    def text(self, channel: str) -> str | None:
        streams = {"stdout": self.output, "stderr": self.error_output}
        return streams.get(channel, dict(self.files).get(channel.removeprefix("./")))


class Skipped(NamedTuple):
    reason: Literal["syntax", "loading", "timeouts", "budget"]


class SyntaxFault(NamedTuple):
    place: Place
    type: str
    message: str
    column: int  # from 1; 0 if Python gave none
    end_column: int


class Isolation(NamedTuple):
    """Which guards were up, and which this system could not give."""

    guards: tuple[str, ...]
    missing: tuple[str, ...]


IN_A_BROWSER = Isolation(("browser",), ())  # where a student can only harm their own page


class Observations(NamedTuple):
    cases: Mapping[CaseKey, tuple[Observation, ...] | Skipped]
    loading: Observation | None
    syntax_fault: SyntaxFault | None
    isolation: Isolation


# What the judge made of it.

Status = Literal["passed", "failed", "error", "timeout", "memory", "crashed", "skipped"]
Fault = Literal[
    "value",
    "output",
    "exit-code",
    "checker",
    "no-exception",
    "exception",
    "message",
    "raised",
    "stopped",
]


class Failure(NamedTuple):
    """The first step of a case that went wrong."""

    fault: Fault
    step: Step
    seen: Observation
    earlier: tuple[tuple[Step, Observation], ...]
    later: tuple[tuple[Step, Observation], ...] = ()

    @property
    def size(self) -> int:
        """How much there is to read; the smallest failure is the easiest to follow."""
        return len(self.step.text) + sum(len(step.text) for step, _ in self.earlier)


class Verdict(NamedTuple):
    name: str
    status: Status
    hidden: bool
    failure: Failure | None = None
    skipped: Skipped | None = None
    hint: str = ""
    output: str = ""  # all that the case printed


class GroupResult(NamedTuple):
    name: str
    score: float
    max_score: float
    cases: tuple[Verdict, ...]
    hint: str = ""

    @property
    def passed(self) -> int:
        return sum(case.status == "passed" for case in self.cases)

    @property
    def correct(self) -> bool:
        return self.passed == len(self.cases)


class Violation(NamedTuple):
    """A use of something that the spec forbids."""

    rule: str
    place: Place


class Diagnosis(NamedTuple):
    id: str
    title: Sentence
    explanation: Sentence
    places: tuple[Place, ...] = ()
    cases: tuple[CaseKey, ...] = ()  # none if it is about the syntax, or about loading
    # A `cause` is the mistake itself, a `pattern` narrows down where to look for it, and a
    # `consequence` may well go away when something else is mended.
    role: Literal["cause", "pattern", "consequence"] = "cause"


class Result(NamedTuple):
    exercise: str
    title: str
    language: Language
    limits: Limits
    submission: Submission
    groups: tuple[GroupResult, ...]
    loading: Observation | None
    syntax_fault: SyntaxFault | None
    violations: tuple[Violation, ...]
    isolation: Isolation
    reveals_hidden: bool = False
    student: str = ""
    diagnoses: tuple[Diagnosis, ...] = ()

    @property
    def score(self) -> float:
        return round(sum(group.score for group in self.groups), 10)

    @property
    def max_score(self) -> float:
        return round(sum(group.max_score for group in self.groups), 10)

    @property
    def stopped_loading(self) -> bool:
        return self.loading is not None and not isinstance(self.loading.outcome, Returned)

    @property
    def correct(self) -> bool:
        flawed = self.syntax_fault or self.stopped_loading or self.violations
        return not flawed and all(group.correct for group in self.groups)
