"""Start a new exercise from a teacher's notebook."""

import ast
import csv
import io
import json
import re
import textwrap
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from grader.authoring.new import markers, unmarked
from grader.authoring.new.folders import files_below, new_folders, spec_heading
from grader.authoring.new.from_code import cases_for, packages_of, write_inputs
from grader.authoring.new.lab_cases import Recorder
from grader.authoring.oracle import Oracle
from grader.authoring.reasons import stops_in
from grader.authoring.reference import read_reference
from grader.code import syntax
from grader.code.imports import imports_of
from grader.code.names import bound_by, needed_by
from grader.core.errors import UsageError
from grader.core.exercise import Case, Exercise, Group, Returns, Step
from grader.core.files import decode_text, read_bytes, write_bytes, write_text
from grader.core.phrase import Language, Phrase
from grader.core.script import DataFile
from grader.core.submission import Submission
from grader.formats.exercises import load_exercise
from grader.formats.spec.channels import MAX_DATA_BYTES
from grader.formats.spec.writer import case_as_yaml, group_as_yaml, scalar
from grader.formats.submission.notebook import MAX_NOTEBOOK, raw_cells
from grader.formats.submission.reader import read_submission
from grader.grading import Grader
from grader.sandbox.sandbox import Sandbox
from grader.values.literal import is_writable
from grader.values.table import Array, Series, Table

_CHECK = Phrase("# Check your work.", "# Controleer je werk.")
_UNMARKED = (
    "the notebook has no solution markers, so all that it works out was taken for a solution; "
    "read the starter before you hand it out"
)


class _Part(NamedTuple):
    name: str
    points: float
    cases: list[tuple[bool, str]]  # whether it is hidden, and its YAML


def from_notebook(
    sandbox: Sandbox, course: Path, name: str, path: Path, language: Language
) -> tuple[list[Path], list[str]]:
    """The files that were written, and what the teacher should know about them."""
    solution = read_submission(path, Exercise(name=name))
    cells = raw_cells(decode_text(content := read_bytes(path, MAX_NOTEBOOK, UsageError)))
    remarks = [] if markers.has_markers(cells) else [_UNMARKED]
    try:
        lab = markers.read_lab(unmarked.with_markers(cells) if remarks else cells, language)
    except markers.MarkerError as error:
        raise UsageError(str(error), path) from None
    with new_folders(course, name) as (public, teachers):
        write_bytes(teachers / "solution.ipynb", content)
        write_text(public / "starter.ipynb", _starter(lab.starter, name, language))
        prose = "\n\n".join(n["source"] for n in lab.starter if n["cell_type"] == "markdown")
        write_text(public / "README.md", f"{prose or f'# {name}'}\n")
        files = tuple(_files_beside(path, solution))
        for file in files:
            write_bytes(public / file.name, file.content)
        draft = _Draft(sandbox, public, teachers, solution, files, lab)
        title = re.match(r"\s*# +(.+)", prose)
        draft.write(spec_heading(title[1].strip() if title else name, language), path)
    return files_below(public, teachers), remarks + draft.remarks


class _Draft:
    def __init__(
        self,
        sandbox: Sandbox,
        public: Path,
        teachers: Path,
        solution: Submission,
        files: tuple[DataFile, ...],
        lab: markers.Lab,
    ) -> None:
        self.remarks: list[str] = []
        self._sandbox, self._public, self._teachers = sandbox, public, teachers
        self._files = files
        self._packages = packages_of(solution)
        self._given = _imports_for(lab.tasks, solution)
        defined = [
            n for n in syntax.statements(solution.main.text) if isinstance(n, ast.FunctionDef)
        ]
        exercise = Exercise(
            name=public.name,
            groups=tuple(Group(name=each.name) for each in defined),
            packages=self._packages,
            loads_once=True,
            reference=str(teachers),
        )
        given = (Step(kind="given", text=self._given),) * bool(self._given)
        self._exercise, self._blank = exercise, Case(steps=given, files=files)
        self._recorder = Recorder(sandbox, read_reference(exercise), self._blank, lab.starter)
        self._parts = self._all_parts(lab.tasks)

    def write(self, heading: str, source: Path) -> None:
        """Cases that the solution itself fails are left out."""
        for attempt in range(3):
            self._parts = [each for each in self._parts if each.cases]
            if not self._parts:
                cause = (
                    "; ".join(self.remarks)
                    or "no solution defines a variable, a function or a figure"
                )
                raise UsageError(f"there is nothing to test: {cause}", source)
            self._write_specs(heading)
            exercise = load_exercise(self._public)
            result = Grader(exercise).judge(self._sandbox, read_reference(exercise).solution)
            self.remarks += [] if attempt else stops_in(result, "your notebook")
            if result.correct:
                return
            for group in result.groups:
                part = next(each for each in self._parts if each.name == group.name)
                part.cases.sort(key=lambda each: each[0])
                for case, verdict in zip(list(part.cases), group.cases, strict=True):
                    if verdict.status != "passed":
                        part.cases.remove(case)
                        self.remarks.append(
                            f"left out of {part.name}, as it fails here: {verdict.name}"
                        )

    def _write_specs(self, heading: str) -> None:
        heading += "load: once\n"
        for key, names in ("packages", self._packages), ("files", [n.name for n in self._files]):
            heading += f"{key}: [{', '.join(map(_in_a_list, names))}]\n" * bool(names)
        heading += f"given: |\n{textwrap.indent(self._given, '  ')}\n" * bool(self._given)
        for hidden, path in (
            (False, self._public / "tests.yaml"),
            (True, self._teachers / "hidden.yaml"),
        ):
            groups = ""
            for name, points, cases in self._parts:
                own = [text for is_hidden, text in cases if is_hidden == hidden]
                text = group_as_yaml(name, own) if own else f"  - name: {scalar(name)}\n"
                with_points = f"\n    points: {points:g}\n" if points != 1 and not hidden else "\n"
                groups += text.replace("\n", with_points, 1) * bool(own or not hidden)
            path.unlink(missing_ok=True)
            if groups:
                write_text(path, f"{'' if hidden else heading}groups:\n{groups}")

    def _all_parts(self, tasks: list[markers.Task]) -> list[_Part]:
        parts: list[_Part] = []
        automatic = [each for each in tasks if not each.is_manual and not each.tests]
        statements = (n for task in automatic for n in self._recorder.solved_in(task))
        functions = [each for each in statements if isinstance(each, ast.FunctionDef)]
        drawn = write_inputs(self._teachers, functions, only_if_any=True)
        for task in tasks:
            for part in self._parts_of(task, drawn):
                taken = {each.name for each in parts}
                names = (part.name, *(f"{part.name} ({n})" for n in range(2, len(parts) + 3)))
                parts.append(part._replace(name=next(n for n in names if n not in taken)))
        return parts

    def _parts_of(self, task: markers.Task, drawn: dict[str, str | None]) -> Iterator[_Part]:
        statements, recorder = self._recorder.solved_in(task), self._recorder
        cells = f"cell {min(task.solution)}" if task.solution else "a cell"
        if task.is_manual:
            self.remarks.append(f"{task.name or cells} is marked by hand; give it a rubric item")
        for test in (each for each in task.tests if each.name):
            yield _Part(test.name, test.points, self._written(recorder.of_test(test)))
        cases = [case for test in task.tests if not test.name for case in recorder.of_test(test)]
        if not (task.tests or task.is_manual):
            cases += recorder.of_variables(statements)
            cases += recorder.of_figures(task) if "matplotlib" in self._packages else ()
        written = self._written(iter(cases))
        functions = [each for each in statements if isinstance(each, ast.FunctionDef)]
        for function in () if task.tests or task.is_manual else functions:
            oracle = Oracle(read_reference(self._exercise), self._blank)
            own = cases_for(self._sandbox, oracle, function, can_draw=bool(drawn[function.name]))[0]
            written += [(False, each) for each in own] + self._written(
                recorder.of_calls(function.name)
            )
        names = (*(each.name for each in functions), *(n for n, _ in bound_by(statements)))
        first = next(
            (n.name or "figure" for n in cases if not task.tests), next(iter(names), cells)
        )
        if written:
            yield _Part(
                task.name or (functions[0].name if functions else first), task.points, written
            )
        elif not (task.tests or task.is_manual):
            self.remarks.append(
                f"{task.name or cells} has no case: call its function, or name its result"
            )

    def _written(self, cases: Iterator[Case]) -> list[tuple[bool, str]]:
        return [(each.hidden, self._as_yaml(each)) for each in cases]

    def _as_yaml(self, case: Case) -> str:
        """A large table goes to a file of its own."""
        step = case.steps[-1]
        table = getattr(step.expects, "value", None)
        if not isinstance(table, Table) or is_writable(table):
            return case_as_yaml(case)
        folder = self._teachers if case.hidden else self._public
        stem = re.sub(r"\W+", "_", step.text).strip("_")[:40]
        names = (f"expected/{stem}{n or ''}.csv" for n in range(1000))
        file = next(each for each in names if not (folder / each).exists())
        text, options = _as_csv(table)
        write_text(folder / file, text)
        tag = {"ndarray": "!array", "Series": "!series"}.get(table.kind, "!frame")
        source = json.dumps({"file": file, **options}, ensure_ascii=False) if options else file
        steps = (*case.steps[:-1], replace(step, expects=Returns(value="\0")))
        return case_as_yaml(replace(case, steps=steps)).replace(
            """!py "'\\\\x00'\"""", f"{tag} {source}"
        )


def _as_csv(table: Table) -> tuple[str, dict[str, list[str]]]:
    """With the options that make it read back the same."""
    names = ["value"] if isinstance(table, Series) else list(map(str, table.names))
    columns, options = table.by_column(), dict[str, list[str]]()
    if table.index is not None:
        names, columns = ["index_", *names], [table.index, *columns]
        options = {} if isinstance(table, Series) else {"index": ["index_"]}
    for name, cells in zip(names, columns, strict=False):
        kinds = {type(each).__name__ for each in cells} - {"NoneType"}
        if key := {"datetime": "dates", "str": "text"}.get(" ".join(kinds)):
            options.setdefault(key, []).append(name)
    writer = csv.writer(text := io.StringIO(), lineterminator="\n")
    writer.writerows([] if isinstance(table, Array) else [names])
    writer.writerows(zip(*columns, strict=True))
    return text.getvalue(), options


def _starter(cells: list[dict[str, Any]], name: str, language: Language) -> str:
    """Nothing is carried over that could hold an answer: no output, and no metadata."""
    check = f"{_CHECK().text(language)}\nimport grader; grader.check({json.dumps(name)})"
    written: list[dict[str, Any]] = []
    for cell in (*cells, {"cell_type": "code", "source": check}):
        kind = cell["cell_type"] if cell["cell_type"] in ("code", "raw") else "markdown"
        images = {n: v for n, v in cell.get("attachments", {}).items() if n in cell["source"]}
        written.append(
            {"cell_type": kind, "metadata": {}, "source": cell["source"].splitlines(keepends=True)}
            | ({"execution_count": None, "outputs": []} if kind == "code" else {})
            | ({"attachments": images} if images else {})
        )
    kernel = {"display_name": "Python 3", "language": "python", "name": "python3"}
    whole = {
        "cells": written,
        "metadata": {"kernelspec": kernel},
        "nbformat": 4,
        "nbformat_minor": 4,
    }
    return json.dumps(whole, indent=1, ensure_ascii=False) + "\n"


def _files_beside(path: Path, solution: Submission) -> Iterator[DataFile]:
    """The data that the code names, also by a path on Colab, and the modules that it imports."""
    texts = (text for each in solution.sources for text in imports_of(each.text).texts)
    names = [
        n.rpartition("/")[2] if n.startswith("/content/") else n.removeprefix("./") for n in texts
    ]
    folder = path.parent.resolve()
    for name in dict.fromkeys((*names, *(each.file for each in solution.helpers))):
        is_inside = re.fullmatch(r"\w[\w ./()-]{0,150}", name) and ".." not in name
        if is_inside and not name.endswith(".ipynb") and (file := folder / name).is_file():
            yield DataFile(name=name, content=read_bytes(file, MAX_DATA_BYTES, UsageError))


def _imports_for(tasks: list[markers.Task], solution: Submission) -> str:
    """Those that the tests use, and that a student's notebook may lack or spell otherwise."""
    texts = [text for task in tasks for test in task.tests for text in (test.public, test.hidden)]
    needed = set[str]().union(*(needed_by([text]) for text in texts))
    imports = (
        n
        for n in syntax.statements(solution.main.text)
        if isinstance(n, ast.Import | ast.ImportFrom)
    )
    used = (n for n in imports if not needed.isdisjoint(name for name, _ in bound_by([n])))
    return "\n".join(dict.fromkeys(map(ast.unparse, used)))


def _in_a_list(name: str) -> str:
    return name if re.fullmatch(r"[\w./-]+", name) else json.dumps(name, ensure_ascii=False)
