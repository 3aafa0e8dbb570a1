"""Start a new exercise from a solution."""

import ast
import re
import textwrap
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from grader.authoring.generate import generate
from grader.authoring.new import handout
from grader.authoring.new.class_cases import groups_for
from grader.authoring.new.folders import files_below, new_folders, spec_heading
from grader.authoring.new.function_cases import cases_for, drawn_for
from grader.authoring.new.outline import outline_of
from grader.authoring.new.packages import packages_of
from grader.authoring.new.program_cases import cases_of_program
from grader.authoring.proposal.proposer import Wanted, propose
from grader.authoring.proposal.targets import doctests_of
from grader.authoring.reference import read_reference
from grader.authoring.search import Effort
from grader.code import syntax
from grader.code.names import bound_by, needed_by, read_from_outside
from grader.code.prompts import text_lines
from grader.code.tree import callee, find
from grader.core.errors import UsageError
from grader.core.exercise import Case, Exercise, Group, Step
from grader.core.files import MIB, read_bytes, write_bytes, write_text
from grader.core.phrase import Language
from grader.core.script import DataFile
from grader.core.submission import Submission
from grader.formats.spec.writer import case_as_yaml, group_as_yaml, scalar
from grader.sandbox.sandbox import Sandbox

SAMPLE = '''\
def count_above(numbers: list[int], limit: int) -> int:
    """Give how many of the numbers are larger than the limit.

    >>> count_above([1, 5, 9], 4)
    2
    >>> count_above([], 0)
    0
    """
    count = 0
    for number in numbers:
        if number > limit:
            count += 1
    return count
'''
_MOST_DATA = 16 * MIB


def new_exercise(
    sandbox: Sandbox,
    course: Path,
    name: str,
    solution: Submission,
    language: Language,
    effort: Effort,
) -> tuple[list[Path], list[str]]:
    """The files that were written, and what is left for the teacher to do."""
    with new_folders(course, name) as (public, teachers):
        draft = _Draft(sandbox, public, teachers, solution)
        draft.write(language)
        generate(sandbox, public, effort)
    return files_below(public, teachers), list(draft.to_finish())


class _Draft:
    def __init__(
        self, sandbox: Sandbox, public: Path, teachers: Path, solution: Submission
    ) -> None:
        self._sandbox, self._public, self._teachers = sandbox, public, teachers
        self._solution = solution
        if syntax.parse(solution.main.text) is None:
            raise UsageError("this is not valid Python; run it to see where", solution.main.file)
        for source in (replace(solution.main, file="solution.py"), *solution.helpers):
            write_text(teachers / source.file, source.text)
        self._blank = Case(files=tuple(_data_beside(solution)))
        self._exercise = Exercise(
            name=public.name, packages=packages_of(solution), reference=str(teachers)
        )
        self._outline = outline = outline_of(read_reference(self._exercise).graph)
        groups = tuple(Group(name=each.name) for each in outline.functions)
        self._exercise = replace(self._exercise, groups=groups)
        self._groups: dict[str, list[str]] = {}
        self._tested: list[str] = []  # the functions and classes that have cases
        self._untested: list[str] = []
        self._transcript = ""
        self._run: Step | None = None
        self._wanted = Wanted(
            functions=[each.name for each in outline.functions],
            classes=[(cls.name, members) for cls, members in outline.classes],
            has_program=outline.reads,
            blank=self._blank,
        )
        self._propose()

    def write(self, language: Language) -> None:
        self._add_functions()
        self._add_classes()
        self._add_program()
        self._propose()  # again, now that it is known what gives no cases
        if not self._groups:
            self._add_placeholder()
        head = spec_heading(self._public.name, language)
        files = [each.name for each in self._blank.files]
        for key, names in ("packages", self._exercise.packages), ("files", files):
            if names:
                head += f"{key}: [{', '.join(map(scalar, names))}]\n"
        if self._run and self._outline.reads:
            head += "compare: {printed_prompts: ignore}\n"
        if self._tested:
            head += "functions:\n" + "".join(f"  {n}:\n" for n in self._tested)
        given = textwrap.indent(_given(self._solution), "  ")
        if given:
            head += f"given: |\n{given}\n"
        groups = "".join(group_as_yaml(*each) for each in self._groups.items())
        write_text(self._public / "tests.yaml", f"{head}groups:\n{groups}")
        for each in self._blank.files:
            write_bytes(self._public / each.name, each.content)
        outline, text = self._outline, self._solution.main.text
        statement = handout.statement_for(
            self._public.name, outline, self._transcript, self._run, language
        )
        write_text(self._public / "README.md", statement)
        write_text(
            self._public / "starter.py", handout.starter_for(outline, text, self._tested, language)
        )

    def to_finish(self) -> Iterator[str]:
        yield "Write the statement in README.md. Every case in tests.yaml must follow from it."
        yield "A group counts all or nothing. For part marks, put `scoring: share` under its name."
        if self._proposal.drawn or self._wanted.has_program:
            yield "inputs.py is a guess. Fit it to the statement, and run `grader generate` again."
        if guessed := self._proposal.guessed:
            yield (
                f"These types are a guess: {_listed(guessed)}. If one is wrong, put type hints "
                "or a doctest in your solution, and make the exercise anew."
            )
        if self._run and (prompt := _printed_question(self._solution)):
            yield (
                f"Your solution prints {prompt!r}, so students must print just that. To leave its "
                "wording to them, give it to `input`, and make the exercise anew."
            )
        if self._untested:
            yield f"Write cases for {_listed(self._untested)}: made-up input gave none."
        if self._wanted.failed:
            yield "What is commented out in inputs.py is a guess that did not work; mend it."
        if self._outline.helpers:
            yield f"These seem to be helpers, and have no cases: {_listed(self._outline.helpers)}."
        raised = (each.exc for each in find(ast.parse(self._solution.main.text), ast.Raise))
        if self._tested and any(isinstance(each, ast.Call) and each.args for each in raised):
            yield (
                "The messages of your exceptions must match, so the statement must give them. To "
                "accept any, remove each `message` from tests.yaml, and run `grader generate`."
            )
        cases = "\n".join(case for group in self._groups.values() for case in group)
        if whole := re.search(r"(?m)returns: .*?\b(\d+)\.0\b", cases):
            yield (
                f"`{whole[1]}` is wrong where a case expects `{whole[1]}.0`. To accept it, add "
                "`compare: {dtype: ignore}` to tests.yaml."
            )
        asked = [
            f"{cls.name}.{name}"
            for cls, members in self._outline.classes
            for name in members
            if name in cls.attributes and name not in cls.methods and cls.name in self._tested
        ]
        if asked:
            yield f"The cases look at {_listed(asked)}, so the statement must name them."

    def _propose(self) -> None:
        self._proposal = propose(self._sandbox, read_reference(self._exercise), self._wanted)
        write_text(self._teachers / "inputs.py", self._proposal.text)

    def _add_functions(self) -> None:
        reference, drawable = read_reference(self._exercise), []
        for function in self._outline.functions:
            pool = None
            if function.name in self._proposal.drawn:
                pool = drawn_for(self._sandbox, reference, function.name, self._blank)
            if pool and pool.cases and not pool.unsteady:
                drawable.append(function.name)
            else:
                pool = None
            self._add(function.name, [(function.name, *cases_for(function, pool))])
        failed = [each for each in self._wanted.functions if each not in drawable]
        self._wanted = self._wanted._replace(failed=failed)

    def _add_classes(self) -> None:
        reference = read_reference(self._exercise)
        for cls, _ in self._outline.classes:
            found = groups_for(
                self._sandbox, reference, cls, can_draw=cls.name in self._proposal.drawn
            )
            start = (
                f"{cls.name}."
                if len(self._outline.classes) + len(self._outline.functions) > 1
                else ""
            )
            named = [(n if n == cls.name else start + n, cases, shown) for n, cases, shown in found]
            self._add(cls.name, named)
        failed = (name for name, _ in self._wanted.classes if name not in self._tested)
        self._wanted = self._wanted._replace(failed=[*self._wanted.failed, *failed])

    def _add(self, subject: str, groups: list[tuple[str, list[str], str]]) -> None:
        groups = [each for each in groups if each[1]]
        (self._tested if groups else self._untested).append(subject)
        self._groups |= {name: cases for name, cases, _ in groups}
        self._transcript += "".join(dict.fromkeys(example for _, _, example in groups))

    def _add_program(self) -> None:
        if not self._outline.is_program:
            return
        drawn = cases_of_program(
            self._sandbox, self._exercise, self._blank, reads=self._outline.reads
        )
        if drawn:
            self._groups["program"] = [case_as_yaml(each.case) for each in drawn]
            self._run = drawn[-1].case.steps[-1]
        else:
            self._untested.append("the program")
            self._wanted = self._wanted._replace(has_program=False)

    def _add_placeholder(self) -> None:
        """A spec needs a case. This one only asks that the names are there."""
        statements = syntax.statements(self._solution.main.text)
        names = [n for n in self._untested if n.isidentifier()] or [
            n for n, _ in bound_by(statements)
        ]
        if not names:
            raise UsageError("it defines nothing and prints nothing", self._solution.main.file)
        self._groups["to do"] = [
            f"- run: {name}  # replace this by real cases" for name in names[:1]
        ]


def _printed_question(solution: Submission) -> str:
    """Where an `input` has no prompt of its own."""
    calls = find(ast.parse(solution.main.text), ast.Call)
    if all(each.args for each in calls if callee(each) == "input"):
        return ""
    printed = (line for each in calls if callee(each) == "print" for line in text_lines(each))
    return next(("…".join(each.pieces) for each in printed if each.asks), "")


def _listed(names: list[str]) -> str:
    return ", ".join(each if " " in each and "(" not in each else f"`{each}`" for each in names)


def _data_beside(solution: Submission) -> Iterator[DataFile]:
    """The files that it names, and does not write."""
    tree, folder = ast.parse(solution.main.text), Path(solution.location).parent
    calls = [each for each in find(tree, ast.Call) if each.args[1:]]
    written = {ast.unparse(n.args[0]) for n in calls if ast.unparse(n.args[1]) in ("'w'", "'a'")}
    texts = (n.value for n in find(tree, ast.Constant) if ast.unparse(n) not in written)
    names = {n for n in texts if isinstance(n, str) and re.fullmatch(r"\w[\w-]{0,80}\.\w{1,8}", n)}
    for name in sorted(names) if solution.location else ():
        if (folder / name).is_file() and not name.endswith(".py"):
            yield DataFile(name=name, content=read_bytes(folder / name, _MOST_DATA, UsageError))


def _given(solution: Submission) -> str:
    """The solution's imports and constants that its examples use, and that a student's may lack."""
    tree = ast.parse(solution.main.text)
    needed, kept = needed_by(doctests_of(tree)) - syntax.defined_names(solution.main.text), []
    for statement in reversed(tree.body):
        is_data = isinstance(statement, ast.Import | ast.ImportFrom | ast.Assign | ast.AnnAssign)
        if is_data and not needed.isdisjoint(name for name, _ in bound_by([statement])):
            needed |= read_from_outside(statement)
            kept.append(ast.unparse(statement))
    return "\n".join(reversed(kept))
