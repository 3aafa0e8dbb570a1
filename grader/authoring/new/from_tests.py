"""Make an exercise of a solution and the test files that a teacher has for it."""

import posixpath
import re
from collections.abc import Collection, Iterator
from dataclasses import replace
from itertools import islice
from pathlib import Path

from grader.authoring.new.folders import files_below, new_folders, spec_heading
from grader.authoring.new.starter import starter_of
from grader.authoring.new.suite_copy import copy_files
from grader.authoring.new.suite_folder import TestFolder
from grader.core.course_folders import HIDDEN_SPECS
from grader.core.errors import InputError, UsageError
from grader.core.exercise import Exercise
from grader.core.files import MIB, read_text, write_text
from grader.core.phrase import Language, Phrase
from grader.core.result import Result
from grader.core.script import Limits
from grader.core.submission import Submission
from grader.core.suite import Item
from grader.formats.exercises import read_with
from grader.formats.spec.writer import scalar
from grader.formats.submission.reader import read_solution, read_source
from grader.grading import Grader
from grader.loading import load_exercise
from grader.loading.listing import by_suite
from grader.loading.saved_listings import listing_for
from grader.sandbox.sandbox import Sandbox

_SECONDS, _MARGIN = (1, 3, 10, 30, 100), 3
_TASK = Phrase(
    "Write `{file}`, so that the tests pass.", "Schrijf `{file}`, zodat de tests slagen."
)


def from_tests(
    sandbox: Sandbox, course: Path, name: str, found: TestFolder, language: Language
) -> tuple[list[Path], list[str]]:
    """The files that were written, and what the teacher should look at."""
    with new_folders(course, name) as (public, teachers):
        try:
            remarks = _Import(sandbox, found, public, teachers, language).run()
        except InputError as error:  # the copy that it names is about to go
            raise UsageError(
                error.cause, _original(error, found, public, teachers), error.line
            ) from None
    return files_below(public, teachers), remarks


def _original(error: InputError, found: TestFolder, *folders: Path) -> Path | None:
    path = Path(error.path or "").absolute()
    names = (
        path.relative_to(n).as_posix()
        for n in map(Path.absolute, folders)
        if path.is_relative_to(n)
    )
    return next((found.files.get(name) for name in names), Path(error.path) if error.path else None)


class _Import:
    def __init__(
        self, sandbox: Sandbox, found: TestFolder, public: Path, teachers: Path, language: Language
    ) -> None:
        self._sandbox, self._found, self._language = sandbox, found, language
        self._public, self._teachers = public, teachers
        self._submit = tuple(found.solution)
        self._hidden, self._packages, remarks = copy_files(found, public, teachers)
        self._remarks = [*found.remarks, *remarks]
        self._seconds = _SECONDS[0]

    def run(self) -> list[str]:
        self._write_specs({name: ([name], 1) for name in self._found.tests})
        self._write_specs(groups := self._groups())
        self._remove_unused(groups)
        if set(groups).issubset(self._hidden):
            self._remarks.append("no test is public, so students can't check their work; add some")
        exercise = load_exercise(self._public)
        if reference := read_solution(exercise):
            self._report(self._within_limits(exercise, reference))
            self._write_specs(groups)
            self._sort_others(load_exercise(self._public))
        else:
            self._remarks.append(
                f"no solution was found; put one in {self._teachers / 'solution.py'}"
            )
        self._write_statement(exercise, reference)
        return self._remarks

    def _groups(self) -> dict[str, tuple[list[str], float]]:
        """For each file that has tests which can run here: what to select, and its points."""
        read = read_with(HIDDEN_SPECS, self._public)
        items, programs, solution = list[Item](), set[str](), read_solution(read)
        for selections in by_suite(read).values():
            listing = listing_for(self._sandbox, read, solution, selections)
            items += (each for each in listing.items if each.node not in listing.left_out)
            programs |= {node for node, _, _ in listing.programs}
            self._remarks += (f"{n} is skipped, and does not count" for n in listing.left_out[:10])
        for node in sorted({each.partition("[")[0] for each in programs}):
            self._remarks.append(
                f"{node} is left out: it starts a program. Write it as a `dialogue`"
            )
        if hidden := sum(each.is_hidden for each in items):
            self._remarks.append(
                f"{hidden} tests are hidden by a decorator, in public files: give students "
                "`grader export student`, which takes them out, and not this folder"
            )
        is_weighed, groups = any(each.weight is not None for each in items), {}
        for name in self._found.tests:
            own = [each for each in items if each.node.startswith(f"{name}::")]
            if kept := [each for each in own if each.node not in programs]:
                nodes = list(dict.fromkeys(each.node.partition("[")[0] for each in kept))
                points = sum(each.weight or 0 for each in kept) if is_weighed else len(kept)
                groups[name] = [name] if kept == own else nodes, points
        if not groups:
            raise UsageError(
                "pytest finds no test here that can run", self._found.files[self._found.tests[0]]
            )
        return groups

    def _remove_unused(self, used: Collection[str]) -> None:
        read = read_with(HIDDEN_SPECS, self._public)
        needed = {n.name for each in by_suite(read).values() for n in each[0].suite.code}
        for name in set(self._found.tests).difference(used, needed):
            (self._teachers if name in self._hidden else self._public).joinpath(name).unlink()

    def _write_specs(self, groups: dict[str, tuple[list[str], float]]) -> None:
        def listed(names: list[str]) -> Iterator[str]:
            for name in names:
                selected, points = groups[name]
                nodes = "".join(f"\n      - {scalar(each)}" for each in selected)
                yield f"  - name: {scalar(_group_name(name, list(groups)))}\n"
                yield f"    points: {points:g}\n    scoring: share\n"
                yield f"    pytest:{nodes if selected[1:] else f' {scalar(selected[0])}'}\n"

        head = spec_heading(self._public.name, self._language)
        head += f"submit: [{', '.join(map(scalar, self._submit))}]\n"
        if self._packages:
            head += f"packages: [{', '.join(dict.fromkeys(self._packages))}]\n"
        if self._seconds > _SECONDS[0]:
            head += f"limits: {{time: {self._seconds}}}\n"
        shown = "".join(listed([name for name in groups if name not in self._hidden]))
        # A spec needs a group, and may leave all of its cases to hidden.yaml.
        shown = shown or "".join(islice(listed(list(groups)), 2))
        write_text(self._public / "tests.yaml", f"{head}groups:\n{shown}")
        (self._teachers / "hidden.yaml").unlink(missing_ok=True)
        if hidden := "".join(listed([name for name in groups if name in self._hidden])):
            write_text(self._teachers / "hidden.yaml", f"groups:\n{hidden}")

    def _within_limits(self, exercise: Exercise, reference: Submission) -> Result:
        """Finds a time limit that leaves room for a slower solution than the teacher's."""
        for self._seconds in _SECONDS:
            limits = Limits(time=self._seconds / _MARGIN, total=max(60, 30 * self._seconds))
            result = Grader(replace(exercise, limits=limits)).judge(self._sandbox, reference)
            if all(each.status != "timeout" for each in result.cases):
                break
        return result

    def _report(self, result: Result) -> None:
        if failing := [each.name for each in result.cases if each.status != "passed"]:
            self._remarks.append(
                f"your solution fails {len(failing)} of the tests, such as {failing[0]}"
            )

    def _sort_others(self, exercise: Exercise) -> None:
        """Copies each other version of the solution to wrong/, if it earns less."""
        reference = read_solution(exercise)
        assert reference
        grader = Grader(exercise)
        most = grader.judge(self._sandbox, reference).score
        for path in self._found.others:
            source = replace(read_source(path, UsageError), module=reference.main.module)
            if grader.judge(self._sandbox, replace(reference, main=source)).score < most:
                name = "_".join(path.relative_to(self._found.folder).parts)
                write_text(self._teachers / "wrong" / name, source.text)

    def _write_statement(self, exercise: Exercise, reference: Submission | None) -> None:
        parts = [read_text(path, 2 * MIB, UsageError) for path in self._found.statement]
        task = _TASK(file=self._submit[0]).text(self._language)
        write_text(self._public / "README.md", "\n".join(parts) or f"# {exercise.name}\n\n{task}\n")
        if self._found.starter:
            write_text(
                self._public / "starter.py", read_source(self._found.starter, UsageError).text
            )
        elif reference:
            suites = {n.test.suite.digest: n.test.suite for n in exercise.cases if n.test}.values()
            texts = (each.text for suite in suites for each in suite.code)
            if starter := starter_of(
                reference.main.text, set(re.findall(r"\w+", "\n".join(texts)))
            ):
                write_text(self._public / "starter.py", starter)


def _group_name(file: str, all_files: list[str]) -> str:
    def short(name: str) -> str:
        return (
            re.sub(r"^tests?_?|_test$", "", posixpath.basename(name).removesuffix(".py")) or "tests"
        )

    is_unique = list(map(short, all_files)).count(short(file)) == 1
    return short(file) if is_unique else file.removesuffix(".py")
