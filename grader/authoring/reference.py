"""The teacher's half of an exercise, and quick ways to hold code against cases."""

import ast
import re
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple, TypeVar

from grader.authoring import statement
from grader.authoring.statement_text import as_plain_text, part_about
from grader.code import syntax
from grader.code.call_graph import CallGraph
from grader.code.prompts import text_lines
from grader.code.suite_file import TestFile
from grader.core.errors import SpecError
from grader.core.exercise import Case, Exercise, Trial
from grader.core.expected import Displays
from grader.core.files import MIB, read_text
from grader.core.observation import Observation, Returned, Skipped, Stopped
from grader.core.script import Limits
from grader.core.submission import Source, Submission
from grader.formats.course_layout import usual_reference
from grader.formats.starters import starter_in
from grader.formats.submission.reader import read_teachers, solution_path
from grader.grading import Grader
from grader.loading.inputs import Strategies, read_strategies
from grader.sandbox.sandbox import Sandbox

Steps = tuple[Observation, ...]
Coverage = list[frozenset[int] | None]  # the lines of each case; None if too long to follow

_Test = TypeVar("_Test")
_READS_DATE = r"\.(today|now|utcnow)\(|\b(localtime|gmtime|ctime)\(\)"
_IMPORTS_CHANCE = r"(?m)^\s*(import .*\brandom\b|from (numpy\.)?random )|\b(np|numpy)\.random\b"


class Reference(NamedTuple):
    grader: Grader
    folder: Path
    solution: Submission
    strategies: Strategies | None
    limits: Limits  # for `run`
    public: Path | None = None  # the folder that students get

    @property
    def exercise(self) -> Exercise:
        return self.grader.exercise

    @property
    def path(self) -> Path:
        return solution_path(self.exercise) or self.folder / "solution.py"

    @property
    def trees(self) -> dict[Source, ast.Module]:
        return {each: tree for each in self.solution.sources if (tree := syntax.parse(each.text))}

    @property
    def graph(self) -> CallGraph:
        return CallGraph(self.trees)

    @property
    def uses_chance(self) -> bool:
        return any(re.search(_IMPORTS_CHANCE, each.text) for each in self.solution.sources)

    @property
    def reads_the_date(self) -> bool:
        return any(re.search(_READS_DATE, each.text) for each in self.solution.sources)

    @property
    def shared_code(self) -> set[str]:
        """The `setup` and `given` of the spec and its groups."""
        steps = (step for case in self.exercise.cases for step in case.steps)
        return {each.text for each in steps if each.prepares and not each.is_of_case}

    @property
    def statement(self) -> str:
        if not (self.public and (path := self.public / "README.md").is_file()):
            return ""
        return as_plain_text(read_text(path, 2 * MIB, SpecError))

    def said_of(self, function: str) -> str:
        """The part of the statement that is about this function or class."""
        return part_about([f"{function}("], self.statement)

    @property
    def said_of_program(self) -> str:
        texts = (line.pieces[0] for each in self.trees.values() for line in text_lines(each))
        return part_about([each for each in texts if each[3:]], self.statement)

    @property
    def asking_code(self) -> list[str]:
        """All that shows what students must write: cases, tests, starter and statement."""
        behaviour = self.exercise.behaviour
        texts = list(behaviour.test_code)
        texts += (self.code_of(each) for each in behaviour.cases if not each.test)
        if self.public and (self.public / "README.md").is_file():
            with suppress(SpecError):  # `verify` says so
                texts.append(
                    self.code_of(statement.examples(self.public / "README.md", self.exercise))
                )
        return list(dict.fromkeys([*texts, starter_in(self.public) if self.public else ""]))

    def code_of(self, case: Case) -> str:
        if case.test and (file := case.test.item.file):
            function = TestFile(file, case.test.suite.text_of(file), ()).function_from(
                case.test.item.line
            )
            return ast.unparse(function) if function else ""
        steps = (each for each in case.steps if each.kind != "program")
        # A prompt shows an object by its `repr`.
        texts = (f"{n.text}\nrepr()" if isinstance(n.expects, Displays) else n.text for n in steps)
        return "\n".join(texts)

    def cases_about(self, functions: Collection[str], cases: Sequence[Case]) -> list[Case]:
        """Those that call one of the functions themselves are the likeliest to show a change."""
        named = re.compile(rf"\b({'|'.join(functions)})\(")
        return [n for n in cases if functions and any(named.search(s.text) for s in n.steps)]

    def in_batches(self, tests: Sequence[_Test], first: int) -> Iterator[Sequence[_Test]]:
        """To stop at a failure. With packages each case costs a process, so they start small."""
        exercise = self.exercise
        is_shared = exercise.loads_once or exercise.has_test_files or not exercise.packages
        size = first if is_shared else 1
        while tests:
            yield tests[:size]
            tests, size = tests[size:], 2 * size if size < first else len(tests)

    def other_sandbox(self) -> Sandbox:
        """With another order of sets. A solution that imports `random` may rely on its seed."""
        return Sandbox(seed=1, random_seed=int(not self.uses_chance))

    def run(
        self, sandbox: Sandbox, cases: Sequence[Case], code: Submission | None = None
    ) -> list[Steps | None]:
        """What each case did, by default on the reference. After two time-outs, None."""
        seen = self.grader.cases.run(sandbox, code or self.solution, cases, quick=self.limits)
        if seen.loading and not isinstance(seen.loading.outcome, Returned):
            return [(seen.loading,)] * len(cases)
        return [None if isinstance(each, Skipped) else each for each in seen.runs]

    def traced(
        self, sandbox: Sandbox, cases: Sequence[Case]
    ) -> list[tuple[Steps | None, frozenset[int] | None]]:
        """What each case did, and the reference's lines that it ran. None if it is too long."""
        trials, limits = list(map(Trial, cases)), self.exercise.limits
        runs = self.grader.cases.trace(sandbox, self.solution, trials, limits, ["trace"]).runs
        whole = (None if isinstance(run, Skipped) or is_stopped(run) else run for run in runs)
        return [(n, frozenset().union(*(s.trace.lines for s in n)) if n else None) for n in whole]


def read_reference(exercise: Exercise, public: Path | None = None) -> Reference:
    if exercise.reference is None:
        usual = usual_reference(public or Path(exercise.name))
        raise SpecError(f"there is no {usual}; add it, or name one with --reference")
    folder, exercise = Path(exercise.reference), exercise.without_student_tests
    strategies = read_strategies(folder, exercise)
    solution = read_teachers(solution_path(exercise) or folder / "solution.py", exercise)
    return Reference(Grader(exercise), folder, solution, strategies, exercise.limits, public)


def is_stopped(seen: Steps | None) -> bool:
    return seen is not None and isinstance(seen[-1].outcome, Stopped)
