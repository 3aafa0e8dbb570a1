"""Write the specs for the tasks of a teacher's notebook."""

import ast
import json
import re
import textwrap
from collections.abc import Iterable, Iterator
from dataclasses import replace
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

from grader.authoring.new.function_cases import cases_for, drawn_for
from grader.authoring.new.markers import Lab, LabTask
from grader.authoring.new.notebook_cases import NotebookCaseMaker
from grader.authoring.new.notebook_figures import described
from grader.authoring.new.otter_tests import as_points, shared_points
from grader.authoring.new.packages import packages_of
from grader.authoring.proposal.proposer import Wanted, propose
from grader.authoring.reasons import stops_in
from grader.authoring.reference import read_reference
from grader.code import syntax
from grader.code.names import bound_by, needed_by
from grader.core.errors import UsageError
from grader.core.exercise import Case, Exercise, Group, Step
from grader.core.expected import Returns
from grader.core.files import write_text
from grader.core.result import Result
from grader.core.script import DataFile
from grader.core.submission import Submission
from grader.formats.spec.table_writer import as_csv
from grader.formats.spec.writer import case_as_yaml, group_as_yaml, scalar
from grader.grading import Grader
from grader.loading import load_exercise
from grader.sandbox.sandbox import Sandbox
from grader.values.literal import is_writable
from grader.values.table import Table

_NOTHING_PUBLIC = "  - {name: runs, points: 0, cases: [{run: pass}]}\n"


class _Written(NamedTuple):
    yaml: str
    is_hidden: bool = False
    weight: float = 1


class _Part(NamedTuple):
    name: str
    points: float
    cases: list[_Written]
    is_shared: bool = False


class NotebookSpecs:
    def __init__(
        self,
        sandbox: Sandbox,
        public: Path,
        teachers: Path,
        solution: Submission,
        files: tuple[DataFile, ...],
        lab: Lab,
    ) -> None:
        self.remarks = [f"{name} is marked by hand; give it a rubric item" for name in lab.essays]
        self._sandbox, self._public, self._teachers = sandbox, public, teachers
        self._files = files
        self._packages = packages_of(solution)
        self._draws = "matplotlib" in self._packages
        # Students plot their data to have a look, whether or not that is asked.
        if {"numpy", "pandas"} & {*self._packages} and not self._draws and find_spec("matplotlib"):
            self._packages += ("matplotlib",)
        self._given = _imports_for(lab.tasks, solution)
        statements = syntax.statements(solution.main.text)
        self._exercise = Exercise(
            name=public.name,
            groups=tuple(Group(name=n.name) for n in statements if isinstance(n, ast.FunctionDef)),
            packages=self._packages,
            loads_once=True,
            reference=str(teachers),
        )
        given = (Step(kind="given", text=self._given),) if self._given else ()
        self._blank = Case(steps=given, files=files)
        self._maker = NotebookCaseMaker(sandbox, read_reference(self._exercise), self._blank, lab)
        self._parts = self._all_parts(lab.tasks)

    def write(self, heading: str, source: Path) -> None:
        """Cases that the solution itself fails are left out."""
        for attempt in range(3):
            self._parts = [part for each in self._parts for part in _as_groups(each)]
            if not self._parts:
                nothing = "no solution defines a variable, a function or a figure"
                cause = "; ".join(self.remarks) or nothing
                raise UsageError(f"there is nothing to test: {cause}", source)
            self._write_specs(heading)
            exercise = load_exercise(self._public)
            result = Grader(exercise).judge(self._sandbox, read_reference(exercise).solution)
            self.remarks += [] if attempt else stops_in(result, "your notebook")
            if result.correct:
                break
            self._leave_out_failures(result)
        if self._packages:
            listed = ", ".join(self._packages)
            self.remarks.append(f"students can import {listed}; add any other to `packages`")

    def _leave_out_failures(self, result: Result) -> None:
        verdicts = {group.name: group.cases for group in result.groups}
        for part in self._parts:
            part.cases.sort(key=lambda each: each.is_hidden)
            for case, verdict in zip(list(part.cases), verdicts[part.name], strict=True):
                if verdict.status != "passed":
                    part.cases.remove(case)
                    self.remarks.append(
                        f"left out of {part.name}, as it fails once all of your cells have run: "
                        f"{verdict.name}"
                    )

    def _write_specs(self, heading: str) -> None:
        heading += "load: once\n"
        for key, names in ("packages", self._packages), ("files", [n.name for n in self._files]):
            if names:
                heading += f"{key}: [{', '.join(map(_in_a_list, names))}]\n"
        if self._given:
            heading += f"given: |\n{textwrap.indent(self._given, '  ')}\n"
        public, hidden = ("".join(_group(n, hidden=h) for n in self._parts) for h in (False, True))
        write_text(self._public / "tests.yaml", f"{heading}groups:\n{public or _NOTHING_PUBLIC}")
        (self._teachers / "hidden.yaml").unlink(missing_ok=True)
        if hidden:
            write_text(self._teachers / "hidden.yaml", f"groups:\n{hidden}")

    def _all_parts(self, tasks: list[LabTask]) -> list[_Part]:
        automatic = [each for each in tasks if not each.is_manual and not each.tests]
        statements = (n for task in automatic for n in self._maker.solved_in(task))
        functions = [each for each in statements if isinstance(each, ast.FunctionDef)]
        wanted = Wanted([each.name for each in functions], only_if_told=True)
        proposal = propose(self._sandbox, read_reference(self._exercise), wanted)
        if drawn := proposal.drawn:
            write_text(self._teachers / "inputs.py", proposal.text)
        parts: list[_Part] = []
        for task in tasks:
            label = task.name or f"cell {min(task.solution, default=1)}"
            found = list(self._from_tests(task, label))
            if task.is_manual:
                self.remarks.append(f"{label} is marked by hand; give it a rubric item")
            elif not task.tests and not (found := list(self._from_solution(task, tasks, drawn))):
                self.remarks.append(f"{label} has no case: call its function, or name its result")
            for part in found:
                taken = {each.name for each in parts}
                names = (part.name, *(f"{part.name} ({n})" for n in range(2, len(parts) + 3)))
                parts.append(part._replace(name=next(n for n in names if n not in taken)))
        return parts

    def _from_tests(self, task: LabTask, label: str) -> Iterator[_Part]:
        question, own = task.question or {}, list[_Written]()
        is_shared = task.question is not None and not question.get("all_or_nothing")
        unnamed = [each.points for each in task.tests if not each.name]
        shares = shared_points(question.get("points"), unnamed)
        weights = iter(shares)
        for test in task.tests:
            cases = self._written(self._maker.of_test(test, as_one=is_shared), test.hint)
            if test.name:
                yield _Part(test.name, 1 if test.points is None else test.points, cases)
            else:
                weight = next(weights)
                own += (each._replace(weight=weight if is_shared else 1) for each in cases)
        solved = (name for name, _ in bound_by(self._maker.solved_in(task)))
        if own:
            yield _Part(task.name or next(solved, label), sum(shares), own, is_shared)

    def _from_solution(
        self, task: LabTask, tasks: list[LabTask], drawn: list[str]
    ) -> Iterator[_Part]:
        statements, maker = self._maker.solved_in(task), self._maker
        cases = list(maker.of_variables(task))
        cases += maker.of_figures(task) if self._draws else ()
        written, calls = self._written(cases), list[Case]()
        functions = [each for each in statements if isinstance(each, ast.FunctionDef)]
        for function in functions:
            reference, pool = read_reference(self._exercise), None
            if function.name in drawn:
                pool = drawn_for(self._sandbox, reference, function.name, self._blank)
            own = cases_for(function, pool)[0]
            calls += (made := list(maker.of_calls(function.name, task)))
            written += (*map(_Written, own), *self._written(made))
        self.remarks += (
            f"cell {min(task.solution)} is checked on `{name}` as another task leaves it, so a "
            "mistake there costs both; give each result a name, and a function data, of its own"
            for name in maker.tied_to(task, tasks, cases + calls)
        )
        headings = re.findall(r"(?m)^#{2,} +(.+)", task.statement)
        asked = [each.name for each in functions] + [", ".join(n.name for n in cases[:3] if n.name)]
        names = (task.name, *asked, *headings[-1:], "figure")
        points = as_points((task.question or {}).get("points"))
        figures = (step.figure for case in cases for step in case.steps if step.figure)
        self.remarks += (
            f"the figure in cell {min(task.solution)} must have {described(each)}"
            for each in figures
        )
        if written:
            yield _Part(next(filter(None, names)).strip(), 1 if points is None else points, written)

    def _written(self, cases: Iterable[Case], hint: str = "") -> list[_Written]:
        ending = f"\n  hint: {scalar(hint)}" if hint else ""
        return [_Written(case_as_yaml(self._with_files(n)) + ending, n.hidden) for n in cases]

    def _with_files(self, case: Case) -> Case:
        """A large table goes to a file of its own."""
        folder, steps = self._teachers if case.hidden else self._public, []
        for step in case.steps:
            table = getattr(step.expects, "value", None)
            if (
                isinstance(step.expects, Returns)
                and isinstance(table, Table)
                and not is_writable(table)
            ):
                stem = re.sub(r"\W+", "_", step.text).strip("_")[:40]
                names = (f"expected/{stem}{n or ''}.csv" for n in range(1000))
                file = next(each for each in names if not (folder / each).exists())
                text, reference = as_csv(table, file)
                write_text(folder / file, text)
                step = replace(step, expects=replace(step.expects, value=reference))
            steps.append(step)
        return replace(case, steps=tuple(steps))


def _as_groups(part: _Part) -> list[_Part]:
    """Splits off public cases that weigh nothing: on their own they must be a valid group too."""
    public, hidden = ([n for n in part.cases if n.is_hidden == h] for h in (False, True))
    if public and hidden and not any(each.weight for each in public) and part.points:
        return [
            _Part(part.name, 0, public),
            part._replace(name=f"{part.name}, hidden", cases=hidden),
        ]
    is_shared = part.is_shared and len(part.cases) > 1 and any(n.weight for n in part.cases)
    return [part._replace(is_shared=is_shared)] if part.cases else []


def _group(part: _Part, *, hidden: bool) -> str:
    """The first file that has the group says what it is worth."""
    is_uneven = part.is_shared and len({each.weight for each in part.cases}) > 1
    own = [each for each in part.cases if each.is_hidden == hidden]
    cases = [each.yaml + (f"\n  weight: {each.weight:g}" if is_uneven else "") for each in own]
    if not cases:
        return ""
    keys = f"\n    points: {part.points:g}" if not hidden or own == part.cases else ""
    if keys and part.is_shared:
        keys += "\n    scoring: share"
    return group_as_yaml(part.name, cases).replace("\n", f"{keys}\n", 1)


def _imports_for(tasks: list[LabTask], solution: Submission) -> str:
    """Those that the tests use, and that a student's notebook may lack or spell otherwise."""
    texts = [text for task in tasks for test in task.tests for text in (test.public, test.hidden)]
    needed = set[str]().union(*(needed_by([text]) for text in texts))
    statements = syntax.statements(solution.main.text)
    imports = (n for n in statements if isinstance(n, ast.Import | ast.ImportFrom))
    used = (n for n in imports if not needed.isdisjoint(name for name, _ in bound_by([n])))
    return "\n".join(dict.fromkeys(map(ast.unparse, used)))


def _in_a_list(name: str) -> str:
    return name if re.fullmatch(r"[\w./-]+", name) else json.dumps(name, ensure_ascii=False)
