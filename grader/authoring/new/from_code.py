"""Start a new exercise from a solution."""

import re
from collections import Counter
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from grader.authoring.case_makers.protocol import DrawnCase
from grader.authoring.generate import Generated, generate, write_generated
from grader.authoring.new import handout
from grader.authoring.new.class_cases import groups_for, stated_example
from grader.authoring.new.drawings import CHECKER, checker_for, uses_turtle, with_drawings
from grader.authoring.new.folders import files_below, new_folders
from grader.authoring.new.function_cases import cases_for, drawn_for, in_a_row, stated_for
from grader.authoring.new.made import Made
from grader.authoring.new.outline import outline_of
from grader.authoring.new.packages import packages_of
from grader.authoring.new.program_cases import cases_of_program
from grader.authoring.new.spec_head import head_of
from grader.authoring.new.surroundings import data_beside, without_pauses
from grader.authoring.new.to_finish import to_finish
from grader.authoring.proposal.proposer import Wanted, propose
from grader.authoring.reference import Reference, read_reference
from grader.authoring.search import Effort, Pool
from grader.authoring.stated_runs import stated_runs
from grader.code import syntax
from grader.code.names import bound_by
from grader.core.errors import SpecError, UsageError
from grader.core.exercise import Case, Exercise, Group, Step
from grader.core.expected import Matching
from grader.core.files import write_bytes, write_text
from grader.core.phrase import Language, Phrase
from grader.core.submission import Submission
from grader.formats.spec.writer import case_as_yaml, group_as_yaml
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
_EXAMPLE = Phrase("example", "voorbeeld")
_MOST_ADDED, _MOST_STEPS = 6, 10  # public cases for a group, and the steps of one


class Choices(NamedTuple):
    language: Language
    statement: str = ""  # the teacher's own
    is_shared: bool = False  # each case earns a part of its group's points


def new_exercise(
    sandbox: Sandbox,
    course: Path,
    name: str,
    solution: Submission,
    choices: Choices,
    effort: Effort,
) -> tuple[list[Path], list[str]]:
    """The files that were written, and what is left for the teacher to do."""
    with new_folders(course, name) as (public, teachers):
        draft = _Draft(sandbox, public, teachers, solution, choices)
        draft.write()
        draft.show(generate(sandbox, public, effort))
    return files_below(public, teachers), draft.to_finish()


class _Draft:
    def __init__(
        self, sandbox: Sandbox, public: Path, teachers: Path, solution: Submission, choices: Choices
    ) -> None:
        self._sandbox, self._public, self._teachers = sandbox, public, teachers
        self._choices = choices
        self._solution = solution
        if syntax.parse(solution.main.text) is None:
            raise UsageError("this is not valid Python; run it to see where", solution.main.file)
        for source in (replace(solution.main, file="solution.py"), *solution.helpers):
            write_text(teachers / source.file, source.text)
        if choices.statement:
            write_text(public / "README.md", choices.statement)
        self._blank = Case(files=tuple(data_beside(solution, choices.statement)))
        self._exercise = Exercise(
            name=public.name,
            language=choices.language,
            packages=packages_of(solution),
            reference=str(teachers),
        )
        reference = self._reference()
        self._outline = outline = outline_of(reference.graph, reference.statement)
        if outline.is_program and not (outline.functions or outline.classes):
            self._blank = replace(self._blank, steps=without_pauses(solution))
        groups = tuple(Group(name=each.name) for each in outline.functions)
        self._exercise = replace(self._exercise, groups=groups)
        self._groups: dict[str, list[str]] = {}
        self._tested: list[str] = []  # the functions and classes that have cases
        self._untested: list[str] = []
        self._stated: list[DrawnCase] = []
        self._runs: list[str] = []  # what is typed in the statement's examples
        self._transcript = ""
        self._run: Step | None = None
        self._wanted = Wanted(
            functions=[each.name for each in outline.functions],
            classes=[(cls.name, members) for cls, members in outline.classes],
            has_program=outline.reads,
            is_program=outline.is_program,
            failed=[],
            blank=self._blank,
        )
        self._proposed_for: Wanted | None = None
        self._propose()

    def write(self) -> None:
        self._add_functions()
        self._add_classes()
        self._add_program()
        self._propose()  # again, now that it is known what gives no cases
        if not self._groups:
            self._add_placeholder()
        self._write_spec()
        for each in self._blank.files:
            write_bytes(self._public / each.name, each.content)
        if self._made().checks_a_drawing:
            write_text(self._public / CHECKER, checker_for(self._reference().statement))
        outline, text, language = self._outline, self._solution.main.text, self._choices.language
        if not self._choices.statement:
            statement = handout.statement_for(
                self._public.name, outline, self._transcript, self._run, language
            )
            write_text(self._public / "README.md", statement)
        write_text(
            self._public / "starter.py", handout.starter_for(outline, text, self._tested, language)
        )

    def _write_spec(self) -> None:
        head = head_of(self._exercise, self._made(), self._reference().statement)
        groups = (
            group_as_yaml(*n, is_shared=self._choices.is_shared) for n in self._groups.items()
        )
        write_text(self._public / "tests.yaml", f"{head}groups:\n{''.join(groups)}")

    def show(self, generated: Generated) -> None:
        """Make the cases that catch a small mistake public, so that its feedback has an example."""
        hidden, added = [], Counter[str]()
        for each in generated.drawn_cases:
            added[each.group] += 1
            if added[each.group] <= _MOST_ADDED and len(each.case.steps) <= _MOST_STEPS:
                self._groups[each.group].append(case_as_yaml(_as_inherited(each.case)))
            else:
                hidden.append(each)
        # A program has one group, and its mistakes are often no single change.
        shown = [each for each in generated.samples if not each.subject][:_MOST_ADDED]
        for each in shown:
            self._groups[each.group].append(case_as_yaml(_as_inherited(each.case)))
        self._write_spec()
        groups = (Group(name=each) for each in self._groups)
        samples = [each for each in generated.samples if each not in shown]
        write_generated(generated.path, hidden, samples, groups)

    def to_finish(self) -> list[str]:
        choices = self._choices
        return list(to_finish(self._made(), choices.statement, is_shared=choices.is_shared))

    def _made(self) -> Made:
        return Made(
            self._solution,
            self._outline,
            self._proposal,
            self._wanted,
            self._tested,
            self._untested,
            "\n".join(case for group in self._groups.values() for case in group),
            self._stated,
            self._runs,
            runs_a_program=self._run is not None,
        )

    def _reference(self) -> Reference:
        return read_reference(self._exercise, self._public if self._choices.statement else None)

    def _propose(self) -> None:
        if self._wanted == self._proposed_for:
            return
        self._proposed_for = self._wanted
        self._proposal = propose(self._sandbox, self._reference(), self._wanted)
        write_text(self._teachers / "inputs.py", self._proposal.text)

    def _add_functions(self) -> None:
        reference, drawable, drawing = self._reference(), [], []
        for function in self._outline.functions:
            pool, stated = None, stated_for(self._sandbox, reference, function, self._blank)
            self._stated += stated
            if function.name in self._proposal.drawn:
                pool = drawn_for(self._sandbox, reference, function.name, self._blank)
            if drawings := self._drawings_of(stated, pool):
                drawing.append(function.name)
                cases = [case_as_yaml(each.case) for each in drawings]
                self._add(function.name, [(function.name, cases, "")])
                continue
            if pool and pool.cases and not pool.unsteady:
                drawable.append(function.name)
            else:
                pool = None
            cases, example = cases_for(function, pool, stated)
            cases += in_a_row(self._sandbox, reference, pool) if pool else []
            self._add(function.name, [(function.name, cases, example)])
        others = [each for each in self._wanted.functions if each not in drawing]
        failed = [each for each in others if each not in drawable]
        self._wanted = self._wanted._replace(functions=others, failed=failed)

    def _drawings_of(self, stated: list[DrawnCase], pool: Pool | None) -> list[DrawnCase]:
        if not uses_turtle(self._solution):
            return []
        return with_drawings(self._sandbox, self._reference(), stated, pool.cases if pool else [])

    def _add_classes(self) -> None:
        reference = self._reference()
        for cls, _ in self._outline.classes:
            can_draw = cls.name in self._proposal.drawn
            found = groups_for(
                self._sandbox, reference, cls, self._tested, self._blank, can_draw=can_draw
            )
            start = (
                f"{cls.name}."
                if len(self._outline.classes) + len(self._outline.functions) > 1
                else ""
            )
            named = [(n if n == cls.name else start + n, cases, shown) for n, cases, shown in found]
            self._add(cls.name, named)
        if self._outline.classes and (
            example := stated_example(self._sandbox, reference, self._blank)
        ):
            self._groups[_EXAMPLE().text(self._choices.language)] = example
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
        if self._outline.reads:
            self._runs = stated_runs(self._sandbox, self._reference(), self._blank)
        drawn = []
        with suppress(SpecError):  # the guess at its input may itself crash
            drawn = self._program_cases()
        if self._outline.reads and all(each.recipe.text in self._runs for each in drawn):
            drawn = self._with_loose_input(drawn)
        if drawn:
            self._groups["program"] = [case_as_yaml(_as_inherited(n.case)) for n in drawn]
            on_the_sample = [each for each in drawn if not each.case.reads]
            self._run = (on_the_sample or drawn)[-1].case.steps[-1]
        else:
            self._untested.append("the program")
        if not drawn or any(each.case.has_checkers for each in drawn):  # none more can be drawn
            self._wanted = self._wanted._replace(has_program=False, is_program=False)

    def _program_cases(self) -> list[DrawnCase]:
        files, reads = self._proposal.varied, self._outline.reads
        return cases_of_program(
            self._sandbox, self._reference(), self._blank, files, self._runs, reads=reads
        )

    def _with_loose_input(self, stated: list[DrawnCase]) -> list[DrawnCase]:
        """Where the input that follows the program's own order gave no further case."""
        self._wanted = self._wanted._replace(is_input_loose=True)
        self._propose()
        drawn = self._program_cases()
        self._wanted = self._wanted._replace(is_input_loose=len(drawn) > len(stated))
        return max(stated, drawn, key=len)

    def _add_placeholder(self) -> None:
        """A spec needs a case. This one only asks that the names are there."""
        has_input = self._outline.reads or re.search(r"argv|parse_args", self._solution.main.text)
        if has_input and not (self._outline.functions or self._outline.classes):
            cause = "it crashes on all the input that was made up for it"
            typed = (
                "your prompts and what is typed" if self._outline.reads else "`python NAME.py ...`"
            )
            remedy = f"give a --statement that shows a run, with {typed}"
            raise UsageError(f"{cause}; {remedy}", self._solution.main.file)
        statements = syntax.statements(self._solution.main.text)
        names = [n for n in self._untested if n.isidentifier()] or [
            n for n, _ in bound_by(statements)
        ]
        if not names:
            raise UsageError("it defines nothing and prints nothing", self._solution.main.file)
        self._groups["to do"] = [
            f"- run: {name}  # replace this by real cases" for name in names[:1]
        ]


def _as_inherited(case: Case) -> Case:
    """Without the `compare` that the top of the spec has."""
    return replace(case, steps=tuple(replace(each, matching=Matching()) for each in case.steps))
