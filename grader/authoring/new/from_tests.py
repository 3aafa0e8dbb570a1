"""Make an exercise of a solution and the test files that a teacher has for it."""

import ast
import posixpath
import re
from collections.abc import Collection, Iterator
from dataclasses import replace
from importlib.util import find_spec
from pathlib import Path

from grader.authoring.new.folders import files_below, new_folders, spec_heading
from grader.authoring.new.packages import packages_of
from grader.authoring.new.test_folder import TestFolder
from grader.checks.suites.packing import FRAMEWORK
from grader.code import syntax
from grader.code.tree import is_docstring
from grader.core.errors import InputError, UsageError
from grader.core.exercise import Exercise
from grader.core.files import MIB, read_bytes, read_text, write_bytes, write_text
from grader.core.phrase import Language, Phrase
from grader.core.result import Result
from grader.core.script import Limits
from grader.core.submission import Source, Submission
from grader.core.suite import Item
from grader.formats.exercises import HIDDEN_SPECS, read_with
from grader.formats.spec.suite_files import SuiteFiles
from grader.formats.spec.writer import scalar
from grader.formats.submission.reader import read_solution, read_source, with_files_beside
from grader.grading import Grader
from grader.loading import load_exercise
from grader.loading.kept import listing_for
from grader.loading.listing import by_suite
from grader.sandbox.sandbox import Sandbox

_HIDDEN = re.compile(r"(?i)hidden|private|secret|verborgen|geheim")
# They run the tests elsewhere, or hold a copy of everything.
_NOT_NEEDED = re.compile(
    r"run_autograder|.*\.(sh|zip)|requirements.*\.txt|Pipfile.*|Makefile|(?i:readme).*"
)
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
        self._remarks = list(found.remarks)
        self._hidden = [name for name in found.tests if _HIDDEN.search(name)]
        self._hidden *= len(self._hidden) < len(found.tests)
        self._packages: tuple[str, ...] = ()
        self._seconds = _SECONDS[0]

    def run(self) -> list[str]:
        self._copy_tests()
        self._copy_solution()
        self._write_specs({name: ([name], 1) for name in self._found.tests})
        self._write_specs(groups := self._groups())
        self._remove_unused(groups)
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

    def _copy_tests(self) -> None:
        found, folder = self._found, self._found.files[self._found.tests[0]]
        folder = folder.parents[found.tests[0].count("/")]
        solutions = {*found.solution.values(), found.starter, *found.others}
        shown = [name for name in found.tests if name not in self._hidden]
        copied = set[str]()
        for target, tests in (self._public, shown), (self._teachers, self._hidden):
            files = SuiteFiles([folder], tests, self._submit)
            suite = files.suite(())
            self._packages += tuple(n for n in files.imported if self._is_package(n))
            data = (n.name for n in suite.data if not _NOT_NEEDED.fullmatch(n.name))
            data = (n for n in data if found.files[n] not in solutions)
            data = (
                n for n in data if not (self._hidden and _HIDDEN.search(n)) or tests is not shown
            )
            for name in {*(each.name for each in suite.code), *data} - copied if tests else ():
                if target is self._public and found.files[name] in found.solution.values():
                    cause = "public tests import this solution, which would hand it out"
                    raise UsageError(
                        f"{cause}; put `hidden` in their file's name", found.files[name]
                    )
                write_bytes(target / name, read_bytes(found.files[name], 64 * MIB, UsageError))
                copied.add(name)
        self._remarks += (f"{name} is taken to be hidden" for name in self._hidden)

    def _is_package(self, name: str) -> bool:
        is_own = f"{name}.py" in map(posixpath.basename, self._submit)
        spec = None if is_own or name in FRAMEWORK else find_spec(name)
        return bool(spec and "-packages" in str(spec.origin))

    def _copy_solution(self) -> None:
        for name, path in self._found.solution.items():
            if path:
                bare = Exercise(name=self._public.name)
                solution = with_files_beside(path, read_source(path, UsageError), bare)
                self._packages += tuple(n for n in packages_of(solution) if n not in FRAMEWORK)
                write_text(
                    self._teachers
                    / ("solution.py" if self._submit == (posixpath.basename(name),) else name),
                    solution.main.text,
                )
                for helper in (each for each in solution.helpers if "../" not in each.file):
                    write_text(self._teachers / posixpath.dirname(name) / helper.file, helper.text)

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
        head += f"packages: [{', '.join(dict.fromkeys(self._packages))}]\n" * bool(self._packages)
        head += f"limits: {{time: {self._seconds}}}\n" * (self._seconds > _SECONDS[0])
        shown = "".join(listed([name for name in groups if name not in self._hidden]))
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
            self._remarks.append(f"the solution does not pass {len(failing)}, such as {failing[0]}")

    def _sort_others(self, exercise: Exercise) -> None:
        """One that earns less than the solution is kept as a wrong one."""
        reference = read_solution(exercise)
        assert reference
        grader = Grader(exercise)
        most = grader.judge(self._sandbox, reference).score
        for path in self._found.others:
            source = replace(read_source(path, UsageError), module=reference.main.module)
            if grader.judge(self._sandbox, replace(reference, main=source)).score < most:
                write_text(self._teachers / "wrong" / f"{path.parent.name}.py", source.text)

    def _write_statement(self, exercise: Exercise, reference: Submission | None) -> None:
        parts = [read_text(path, 2 * MIB, UsageError) for path in self._found.statement]
        task = _TASK(file=self._submit[0]).text(self._language)
        write_text(self._public / "README.md", "\n".join(parts) or f"# {exercise.name}\n\n{task}\n")
        if self._found.starter:
            write_text(
                self._public / "starter.py", read_source(self._found.starter, UsageError).text
            )
        elif reference and (starter := _starter(reference.main, exercise)):
            write_text(self._public / "starter.py", starter)


def _group_name(file: str, all_files: list[str]) -> str:
    def short(name: str) -> str:
        return (
            re.sub(r"^tests?_?|_test$", "", posixpath.basename(name).removesuffix(".py")) or "tests"
        )

    is_unique = list(map(short, all_files)).count(short(file)) == 1
    return short(file) if is_unique else file.removesuffix(".py")


def _starter(solution: Source, exercise: Exercise) -> str:
    """The functions and classes that the public tests name, each with nothing in it."""
    tests = (
        case.test.suite.text_of(case.test.item.file)
        for case in exercise.cases
        if case.test and not case.hidden
    )
    named = {"__init__", *re.findall(r"\w+", "\n".join(set(tests)))}

    def emptied(statements: list[ast.stmt]) -> Iterator[ast.stmt]:
        for node in statements:
            if isinstance(node, ast.ClassDef) and node.name in named:
                bases = [n for n in node.bases if ast.unparse(n).endswith(("Error", "Exception"))]
                node.body = list(emptied(node.body)) or [ast.Pass()]
                node.bases, node.keywords, node.decorator_list = bases, [], []
                yield node
            elif isinstance(node, ast.FunctionDef) and node.name in named:
                node.body = [
                    *filter(is_docstring, node.body[:1]),
                    *ast.parse("raise NotImplementedError").body,
                ]
                node.decorator_list, node.returns = [], None
                for argument in (n for n in ast.walk(node.args) if isinstance(n, ast.arg)):
                    argument.annotation = None
                node.args.defaults = [
                    n if isinstance(n, ast.Constant) else ast.Constant(None)
                    for n in node.args.defaults
                ]
                yield node

    own = ast.parse(solution.text).body if syntax.parse(solution.text) else []
    return "\n\n".join(f"{ast.unparse(each)}\n" for each in emptied(own))
