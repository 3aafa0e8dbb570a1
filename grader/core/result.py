"""What the checks and the feedback made of a submission, and the part that a student may see."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property, lru_cache
from typing import Any, Literal, TypeVar

from grader.core.exercise import Step
from grader.core.observation import (
    CellRun,
    Isolation,
    Observation,
    Picture,
    Raised,
    Returned,
    Shape,
    Skipped,
    SyntaxProblem,
)
from grader.core.phrase import Language, Phrase, Sentence
from grader.core.record import Record, fields_of
from grader.core.replay import Replay
from grader.core.script import Limits, Reads
from grader.core.submission import ANOTHER_VERSION, PASSES_INSTEAD, Place, Submission
from grader.core.translation import Translation, dictionary

Status = Literal["passed", "failed", "error", "timeout", "memory", "crashed", "skipped"]
_InOutcome = Literal["value", "no-exception", "exception", "message", "raised", "stopped"]
_Beside = Literal["output", "dialogue", "exit-code", "checker", "too-long", "figure"]
Mismatch = _InOutcome | _Beside | Literal["test"]

FlagKind = Literal["checker", "setup", "doubt", "framework", "unsure", "newer"]
# A `cause` is the mistake itself, and a `symptom` only how it shows. A `pattern` narrows down where
# to look, and a `consequence` follows from a mistake in another function. `advice` costs nothing.
Role = Literal["cause", "symptom", "pattern", "consequence", "advice"]

DOUBT = Phrase(
    "For the teacher: line {line} of `{file}` may use `{rule}`. No test ran that part, so it "
    "costs nothing.",
    "Voor de docent: regel {line} van `{file}` gebruikt misschien `{rule}`. Geen test voerde dat "
    "stuk uit, dus het kost niets.",
)
TESTS_NOT_RUN = Phrase(
    "`{group}` is not checked here, and your tests were not run: only the teacher has the "
    "solutions to try them on. Run them on your own code with pytest.",
    "`{group}` wordt hier niet nagekeken, en je tests zijn niet uitgevoerd: alleen de docent heeft "
    "de oplossingen om ze op te proberen. Probeer ze met pytest op je eigen code.",
)
ABSENT = Phrase(
    "You import `{name}`, which is neither beside your file nor available here. Only code that "
    "uses it fails.",
    "Je importeert `{name}`, maar dat staat niet naast je bestand en is hier niet beschikbaar. "
    "Alleen code die het gebruikt, faalt.",
)


class TestCode(Record):
    """The part of a test file that a failure is about."""

    place: Place
    before: str = ""  # the function up to the statement that failed
    statement: str = ""
    earlier: tuple[str, ...] = ()  # the last few calls that stand above it
    remarks: tuple[Sentence, ...] = ()
    stands_alone: bool = False  # the step's text needs nothing that the test has made
    has_raised: bool = False  # the exception is not from the student's code


class Failure(Record):
    """The first step of a case that went wrong."""

    mismatch: Mismatch
    step: Step
    seen: Observation
    earlier: tuple[tuple[Step, Observation], ...] = ()
    later: tuple[tuple[Step, Observation], ...] = ()
    reads: Reads = ()  # of its case
    has_draws: bool = False  # its case says what `random` gives
    test: TestCode | None = None  # if so, `step` is what that test turned out to check

    @property
    def is_own_assertion(self) -> bool:
        """The test itself finds fault, while the student's code raised nothing."""
        if self.test:
            return self.test.has_raised
        error = self.seen.outcome
        is_assertion = isinstance(error, Raised) and error.type == "AssertionError"
        return is_assertion and self.mismatch == "raised" and not getattr(error, "traceback", ())

    @property
    def earlier_code(self) -> list[str]:
        return [*(step.text for step, _ in self.earlier), *(self.test.earlier if self.test else ())]

    @property
    def size(self) -> int:
        """How much there is to read; the smallest failure is the easiest to follow."""
        # Variables keep the spec's order, since a later one is often made from an earlier one.
        own = 1 if self.step.text.isidentifier() else len(self.step.text)
        return own + sum(len(step.text) for step, _ in self.earlier)


class Timings(Record):
    """How the time of a call grew."""

    points: tuple[tuple[int, float], ...]  # a size and its seconds, the smallest first
    at_most: str
    exponent: int  # that this allows
    is_cut: bool = False  # the last call was stopped after that time


class Verdict(Record):
    id: str  # of the case
    name: str
    status: Status
    hidden: bool = False
    failure: Failure | None = None
    skipped: Skipped | None = None
    hint: str = ""
    output: str = ""  # all that the case printed, and what was typed in a dialogue
    drawing: tuple[Shape, ...] = ()
    pictures: tuple[Picture, ...] = ()
    credit: float = 0  # the share of its weight that it earns, though it did not pass
    timings: Timings | None = None

    @property
    def is_unchecked(self) -> bool:
        return self.skipped is not None and self.skipped.reason == "browser"


class GroupResult(Record):
    id: str
    name: str
    score: float
    max_score: float
    cases: tuple[Verdict, ...]
    hint: str = ""
    is_shared: bool = False  # among its cases, and not all or nothing

    @cached_property
    def passed(self) -> int:
        return sum(case.status == "passed" for case in self.cases)

    @cached_property
    def unchecked(self) -> int:
        return sum(case.is_unchecked for case in self.cases if case.skipped)

    @property
    def correct(self) -> bool:
        return self.passed == len(self.cases)

    @property
    def is_undecided(self) -> bool:
        """Nothing in it fails, but not all of it could be checked."""
        return not self.correct and self.passed + self.unchecked == len(self.cases)


_Named = TypeVar("_Named", Verdict, GroupResult)


class Violation(Record):
    """A use of something that the spec forbids."""

    rule: str
    place: Place


class Flag(Record):
    """Something for the teacher to look at. The student may read it too."""

    kind: FlagKind
    text: Sentence


class TooNew(Record):
    """Something in the code that only a newer Python has."""

    place: Place
    what: Sentence
    minor: int  # of the first version that has it: 12 for Python 3.12
    stop: Place  # of the error that it gave
    mistake_line: int = 0  # where no Python can read on

    @property
    def version(self) -> str:
        return f"3.{self.minor}"


class Diagnosis(Record):
    id: str
    title: Sentence
    explanation: Sentence
    places: tuple[Place, ...] = ()
    cases: tuple[str, ...] = ()  # their ids; none if it is about the syntax, or about loading
    role: Role = "cause"
    function: str = ""  # that its first case tests


class Result(Record):
    exercise: str
    title: str
    language: Language
    limits: Limits
    submission: Submission
    isolation: Isolation
    groups: tuple[GroupResult, ...]
    loading: Observation | None = None
    syntax_problem: SyntaxProblem | None = None
    violations: tuple[Violation, ...] = ()
    flags: tuple[Flag, ...] = ()
    absent: tuple[str, ...] = ()  # modules that it imports, though they are not there
    diagnoses: tuple[Diagnosis, ...] = ()
    replays: tuple[Replay, ...] = ()  # in the order to work in
    spellings: tuple[tuple[str, str], ...] = ()  # a name in the tests, and the student's for it
    reveals_hidden: bool = False  # a teacher has asked to see the hidden cases
    student: str = ""
    written_in: Language | None = None  # as of the exercise
    translations: tuple[Translation, ...] = ()
    python: str = ""  # the version that graded, such as 3.12.1. An older stored result has none
    too_new: tuple[TooNew, ...] = ()

    def is_untranslated(self, text: str) -> bool:
        """Whether a text of the teacher's is known to be in the other language."""
        if known := [each for each in self.translations if text in (each.en, each.nl)]:
            return all(text != getattr(each, self.language) for each in known)
        return self.written_in not in (None, self.language)

    @property
    def score(self) -> float:
        return round(sum(group.score for group in self.groups), 10)

    @property
    def max_score(self) -> float:
        return round(sum(group.max_score for group in self.groups), 10)

    @property
    def cases(self) -> list[Verdict]:
        return [case for group in self.groups for case in group.cases]

    @property
    def notes(self) -> tuple[Sentence, ...]:
        absent = (ABSENT(name=name) for name in self.absent[:5])
        return (*self.submission.notes, *absent, *(flag.text for flag in self.flags))

    @property
    def urgent_notes(self) -> list[Sentence]:
        """The notes which even a brief report shows."""
        return [*self.about_versions, *self.about_unrun_tests]

    @property
    def about_unrun_tests(self) -> list[Sentence]:
        """The notes which say that the student's own tests could not be run here."""
        return [each for each in self.submission.notes if each.phrase == TESTS_NOT_RUN]

    @property
    def about_versions(self) -> list[Sentence]:
        """The notes which say that another of the student's files may be the one that is meant."""
        in_doubt = (PASSES_INSTEAD,) if self.correct else (PASSES_INSTEAD, ANOTHER_VERSION)
        return [each for each in self.submission.notes if each.phrase in in_doubt]

    @property
    def stopped_loading(self) -> bool:
        return self.loading is not None and not isinstance(self.loading.outcome, Returned)

    @property
    def stopped_cells(self) -> list[CellRun]:
        """They cost only what they would have defined, so a notebook with some may be correct."""
        return [each for each in self.loading.cells if each.stop] if self.loading else []

    @property
    def only_stops_loading(self) -> bool:
        """Every test passes, on what the file had defined before it stopped."""
        passes = all(group.correct for group in self.groups)
        return self.stopped_loading and passes and not self.violations

    @property
    def correct(self) -> bool:
        return not self._is_flawed and all(group.correct for group in self.groups)

    @property
    def is_undecided(self) -> bool:
        """Nothing is known to be wrong, but not all could be checked."""
        is_fine = all(group.correct or group.is_undecided for group in self.groups)
        return is_fine and not (self.correct or self._is_flawed)

    @property
    def _is_flawed(self) -> bool:
        return bool(self.syntax_problem or self.stopped_loading or self.violations)


class View(Result):
    """What `student_view` leaves of a result. Feedback and reports take nothing else."""


def student_view(result: Result) -> View:
    """Keep only the status of each hidden case: even its name or id could tell its input.

    The teacher's texts are in the result's language, as far as they are translated.
    """
    fields = fields_of(result)
    if not result.reveals_hidden:
        fields["groups"] = tuple(map(_concealed, result.groups))
    if result.translations:
        words = dictionary(result.translations, result.language)
        title = fields["title"] = words.get(result.title, result.title)
        groups = fields["groups"] = tuple(_translated(each, words) for each in fields["groups"])
        named = (*groups, *(case for group in groups for case in group.cases))
        shown = {title, *(each.name for each in named), *(each.hint for each in named)} - {""}
        fields["translations"] = tuple(n for n in result.translations if {n.en, n.nl} & shown)
    return View(**fields)


def _translated(part: _Named, words: Mapping[str, str]) -> _Named:
    changes: dict[str, Any] = {}
    if part.name in words or part.hint in words:
        changes = {"name": words.get(part.name, part.name), "hint": words.get(part.hint, part.hint)}
    if isinstance(part, GroupResult):
        changes["cases"] = tuple(_translated(each, words) for each in part.cases)
    return replace(part, **changes) if changes else part


@lru_cache(maxsize=4096)  # a class has the same ones over and over
def _bare(group: str, name: str, status: Status, skipped: Skipped | None) -> Verdict:
    return Verdict(id=f"{group}/{name}", name=name, status=status, hidden=True, skipped=skipped)


def _concealed(group: GroupResult) -> GroupResult:
    cases = [case for case in group.cases if not case.hidden]
    for number, case in enumerate((case for case in group.cases if case.hidden), start=1):
        cases.append(_bare(group.id, f"hidden {number}", case.status, case.skipped))
    return replace(group, cases=tuple(cases))
