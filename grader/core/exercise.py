"""What a spec asks: an exercise, with its groups, cases and steps."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cached_property
from itertools import product
from typing import Literal, NamedTuple

from grader.core.demands import Demand
from grader.core.expected import (
    Checker,
    Displays,
    Doctest,
    Matching,
    Raises,
    Returns,
    Text,
    Tolerance,
    WantedPlot,
)
from grader.core.observation import Observation
from grader.core.phrase import LANGUAGES, Language
from grader.core.record import Record
from grader.core.script import ActionKind, DataFile, Launch, Limits, Reads, Steps, replaced_by
from grader.core.suite import Selection, Test, Version
from grader.core.translation import Translation, translated


class Step(Record):
    kind: ActionKind
    text: str  # Python, or the standard input of a program
    expects: Returns | Raises | Displays | None = None
    prints: str | None = None
    matching: Matching = Matching()  # of what it prints
    texts: tuple[Text, ...] = ()  # on other channels
    dialogue: tuple[str, ...] = ()  # what is printed and what is typed, by turns
    doctest: Doctest | None = None
    exit_code: int | Literal["nonzero"] | None = None
    checkers: tuple[Checker, ...] = ()
    figure: WantedPlot | None = None
    launch: Launch = Launch()
    origin: tuple[str, int] = ("", 0)  # the spec's file and line
    is_of_case: bool = False  # a `given` that is not from the spec or the group

    @property
    def all_texts(self) -> tuple[Text, ...]:
        if self.prints is None:
            return self.texts
        return (Text(channel="stdout", text=self.prints, matching=self.matching), *self.texts)

    @cached_property
    def checks_output(self) -> bool:
        asked = self.all_texts or self.checkers or self.dialogue or self.figure
        return bool(asked) or self.exit_code is not None

    @cached_property
    def ignores_prompts(self) -> bool:
        is_plain = self.prints is not None and not self.launch.echoes
        return self.matching.skips_prompts and is_plain and bool(self.stdin)

    @property
    def prepares(self) -> bool:
        return self.kind in ("setup", "given")

    @property
    def stdin(self) -> str:
        return self.text if self.kind == "program" else self.launch.stdin or ""


class Case(Record):
    id: str = ""  # see `ids`; empty for a case that is in no spec
    name: str = ""
    steps: tuple[Step, ...] = ()
    hint: str = ""
    hidden: bool = False
    files: tuple[DataFile, ...] = ()  # those beside the spec
    reads: Reads = ()
    draws: tuple[float, ...] = ()  # for `random`
    weight: float = 1
    test: Test | None = None  # if pytest runs it; its one step then tells what it is about
    demand: Demand | None = None  # if so, a check of that kind judges it

    @property
    def working_files(self) -> tuple[DataFile, ...]:
        """What its working folder holds at the start."""
        return replaced_by(self.reads, self.files)

    @property
    def all_files(self) -> tuple[DataFile, ...]:
        """Those of its checkers and its test too."""
        checkers = (each for step in self.steps for each in step.checkers)
        of_test = (*self.test.suite.code, *self.test.suite.data) if self.test else ()
        return (*self.files, *(file for each in checkers for file in each.files), *of_test)

    @property
    def is_spelled_out(self) -> bool:
        """Whether its steps tell all that it does and expects. Only the simplest tests do."""
        return not self.test or self.steps[0].expects is not None

    @cached_property
    def has_checkers(self) -> bool:
        return any(step.checkers for step in self.steps)

    def as_judged(self, seen: tuple[Observation, ...]) -> tuple[Observation, ...]:
        """A format whose own judge sees a run differently overrides this."""
        return seen


class Trial(NamedTuple):
    """A case that is run to look for the cause of a failure. It never counts for the score."""

    case: Case
    edited: tuple[str, str] | None = None  # a file, and the text to load in its place
    steps: Steps = Steps()


class Group(Record):
    id: str = ""
    name: str
    cases: tuple[Case, ...] = ()
    points: float = 1
    scoring: str = "all"
    hint: str = ""
    selections: tuple[Selection, ...] = ()  # until `loading` has made cases of them
    left_open: tuple[str, ...] = ()  # of `points` and `scoring`, those that the tests may settle
    student_tests: str = ""  # the student's file, if the points are for the bugs that it finds
    right: tuple[Version, ...] = ()  # for those tests; the first is the reference
    wrong: tuple[Version, ...] = ()  # one for each case but the first


class Function(Record):
    name: str
    aliases: tuple[str, ...] = ()

    @property
    def spellings(self) -> tuple[str, ...]:
        return (self.name, *self.aliases)


class Exercise(Record):
    name: str
    title: str = ""
    language: Language = "en"  # of the feedback
    written_in: Language | None = None  # that of its own texts, if the spec says so
    translations: tuple[Translation, ...] = ()  # of its title, names and hints
    groups: tuple[Group, ...] = ()
    functions: tuple[Function, ...] = ()
    own_builtins: tuple[str, ...] = ()  # in a step, these are the student's if they are defined
    submit: tuple[str, ...] = ()  # the files to hand in; the first is run
    tested: tuple[str, ...] = ()  # what tests import: the same, but for the student's tests
    given_modules: tuple[DataFile, ...] = ()  # every case has these, in place of a student's copy
    limits: Limits = Limits()
    forbid: tuple[str, ...] = ()
    packages: tuple[str, ...] = ()  # by import name; a dotted one has that part loaded beforehand
    loads_once: bool = False
    has_test_files: bool = False  # also if all their tests are hidden, and so left out
    skipped_tests: tuple[str, ...] = ()  # the node ids of those that the teacher does not count
    reference: str | None = None  # the teacher's folder, from which no helper module may come
    starter: str = ""  # its code, where a case asks how the student's own is written

    @property
    def max_score(self) -> float:
        return round(sum(group.points for group in self.groups), 10)

    @property
    def cases(self) -> list[Case]:
        return [case for group in self.groups for case in group.cases]

    def title_in(self, language: Language) -> str:
        return translated(self.title, self.translations, language)

    @cached_property
    def names(self) -> tuple[str, ...]:
        """All that students may call it."""
        return tuple(dict.fromkeys((self.title, *map(self.title_in, LANGUAGES), self.name)))

    def spellings_of(self, name: str) -> tuple[str, ...]:
        """All names of the function that has this one, or of a method as in `Account.close`."""
        owner, _, own = name.rpartition(".")
        if owner:
            return tuple(map(".".join, product(self.spellings_of(owner), self.spellings_of(own))))
        return next((each.spellings for each in self.functions if name in each.spellings), (name,))

    @cached_property
    def without_student_tests(self) -> "Exercise":
        """What there is to check of a solution."""
        groups = tuple(each for each in self.groups if not each.student_tests)
        is_all = len(groups) == len(self.groups)
        return self if is_all else replace(self, groups=groups, submit=self.tested)

    @cached_property
    def behaviour(self) -> "Exercise":
        """Only the cases that ask what a solution does."""
        whole = self.without_student_tests
        if not any(case.demand for case in whole.cases):
            return whole
        kept = (replace(n, cases=tuple(c for c in n.cases if not c.demand)) for n in whole.groups)
        return replace(whole, groups=tuple(each for each in kept if each.cases or each.selections))

    @property
    def uses_pytest(self) -> bool:
        return self.has_test_files or any(each.student_tests for each in self.groups)

    @property
    def top_packages(self) -> tuple[str, ...]:
        return tuple({name.partition(".")[0]: None for name in self.packages})

    @cached_property
    def runs_a_program(self) -> bool:
        programs = (step for case in self.cases for step in case.steps if step.kind == "program")
        return any(step.launch.as_main or step.checks_output for step in programs)

    @cached_property
    def test_code(self) -> tuple[str, ...]:
        """The text of each test file, and of what those import."""
        suites = {id(case.test.suite): case.test.suite for case in self.cases if case.test}
        return tuple(file.text for each in suites.values() for file in each.code)

    @cached_property
    def step_code(self) -> tuple[str, ...]:
        """Each distinct piece of Python in the cases."""
        steps = (step for case in self.cases for step in case.steps)
        return tuple({step.text: None for step in steps if step.kind != "program"})

    @cached_property
    def code_files(self) -> dict[str, str]:
        """The text of each module, checker and test file that students get, by its name."""
        files = {file.name: file for n in self.cases if not n.hidden for file in n.all_files}
        own = (each for name, each in files.items() if name.endswith(".py"))
        return {each.name: each.text for each in own if each.name not in self.submit}

    @cached_property
    def importable_files(self) -> dict[str, DataFile]:
        """What a case or a test file brings along, hidden ones too, by its name without folders."""
        files = (
            n for case in self.cases for n in (case.test.suite.code if case.test else case.files)
        )
        return {each.name.rpartition("/")[2]: each for each in files}

    @cached_property
    def written_files(self) -> frozenset[str]:
        texts = (text for case in self.cases for step in case.steps for text in step.texts)
        return frozenset(text.channel[2:] for text in texts if text.channel.startswith("./"))

    def for_solution(self, text: str) -> "Exercise":
        """A format whose tests depend on the solution overrides this."""
        return self


def loosest_tolerance(steps: Iterable[Step]) -> Tolerance:
    found = (step.expects.tolerance for step in steps if isinstance(step.expects, Returns))
    return max(found, key=lambda each: (each.relative, each.absolute), default=Tolerance())
