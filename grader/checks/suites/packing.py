"""Put a suite and a submission together for the sandbox, so that only the teacher's tests count."""

import os
import posixpath
import re
from collections.abc import Collection, Iterator
from dataclasses import replace
from functools import cached_property
from pathlib import PurePosixPath

from grader.checks.suites.rewriting import compiled
from grader.code.imports import imports_of
from grader.code.suite_file import TestFile
from grader.core.exercise import Exercise
from grader.core.script import Action, Limits, Script
from grader.core.submission import Submission
from grader.core.suite import Item, Suite, modules_of
from grader.sandbox.protocol import CHEATS, LIST_TESTS, Tests

FRAMEWORK = ("_pytest", "gradescope_utils", "mock", "pluggy", "pytest", "unittest")
LISTING = Script(actions=(Action(kind="test", text=LIST_TESTS, size_limit=8_000_000),))
_SIZE_LIMIT = 32_768
# What a submission may name, and what is then not taken on trust: its own classes, or a library's.
_MAY_EQUAL_ANYTHING = (
    ("__eq__", "__eq__"),
    ("ANY", "_ANY"),
    ("approx", "Approx"),
    ("Mock", "Mock"),
)


class PackedSuite:
    """It is made once for a class."""

    def __init__(self, suite: Suite, exercise: Exercise) -> None:
        self.suite = suite
        self._exercise = exercise
        self.module = posixpath.splitext(posixpath.basename(exercise.tested[0]))[0]
        modules = modules_of(exercise.tested, exercise.tested[0])
        self.files = {n.name: TestFile(n.name, n.text, modules) for n in suite.code}
        self._tops = {name.partition("/")[0].removesuffix(".py") for name in self.files}

    @cached_property
    def tests(self) -> Tests:
        return Tests(
            paths=self.suite.tests,
            compiled=tuple((n, compiled(each)) for n, each in self.files.items()),
            data=tuple((each.name, each.content) for each in self.suite.data),
            configuration=self.suite.configuration,
            plugins=tuple(plugins_of(self._exercise)),
            needs_own_start=any(needs_own_start(each.text) for each in self.files.values()),
            can_import_again=not any(n.holds_on_to_students_code for n in self.files.values()),
            is_package=self._is_imported_as_a_package(),
            password=os.urandom(12).hex(),
        )

    def _is_imported_as_a_package(self) -> bool:
        tested = self._exercise.tested
        folder, bare = posixpath.dirname(tested[0]), {PurePosixPath(each).stem for each in tested}
        imported = {n for each in self.suite.code for n in imports_of(each.text).absolute}
        is_by_name = any(each.partition(".")[0] == folder.partition("/")[0] for each in imported)
        return (
            f"{folder}/__init__.py" in tested
            and is_by_name
            and imported.isdisjoint(bare - {folder})
        )

    def tests_for(self, code: Submission, allowed: Collection[str]) -> Tests:
        texts = [each.text for each in code.sources]
        named = (name for word, name in _MAY_EQUAL_ANYTHING if any(word in n for n in texts))
        refused = tuple(each for each in CHEATS if each not in allowed)
        return self.tests._replace(refused=refused, mistrusted=tuple(named))

    def beside_tests(self, code: Submission) -> Submission:
        """Without the files that pytest would heed, or that would be imported in place of ours."""
        return replace(
            code,
            main=replace(code.main, module=self.module),
            helpers=tuple(each for each in code.helpers if self._may_stay(code, each.file)),
            files=tuple(
                each
                for each in code.files
                if not each.name.endswith(".py") or self._is_asked_for(code, each.name)
            ),
        )

    def _may_stay(self, code: Submission, name: str) -> bool:
        path = _from_working_folder(code, name)
        if path in self._exercise.submit:
            return path in self._exercise.tested
        tops = {each.partition("/")[0].removesuffix(".py") for each in (name, path)}
        is_for_pytest = posixpath.basename(name) == "conftest.py" or path == "__init__.py"
        is_shared = any(
            each.startswith(f"{top}/") for top in tops for each in self._exercise.tested
        )
        is_taken = path in self.files or not (is_shared or tops.isdisjoint(self._tops))
        return not (is_for_pytest or is_taken) and tops.isdisjoint(FRAMEWORK)

    def _is_asked_for(self, code: Submission, name: str) -> bool:
        """A file that the submission does not import could only hide a module that tests need."""
        stem = re.escape(posixpath.basename(name).removesuffix(".py"))
        is_named = any(re.search(rf"\b{stem}\.py\b", each.text) for each in self.files.values())
        return is_named and self._may_stay(code, name)


def script_of(item: Item, group: str = "") -> Script:
    action = Action(kind="test", text=f"{item.variant} {item.node}", size_limit=_SIZE_LIMIT)
    return Script(actions=(action,), group=group)


def with_time_to_load(limits: Limits, exercise: Exercise) -> Limits:
    """Collecting the tests is part of loading."""
    return replace(limits, load=exercise.limits.slow_load)


def needs_own_start(text: str) -> bool:
    return "pytest_" in text or "caplog" in text


def plugins_of(exercise: Exercise) -> Iterator[str]:
    """Those of the listed packages."""
    if exercise.packages:
        from importlib.metadata import entry_points

        for each in entry_points(group="pytest11"):
            if each.module.partition(".")[0] in exercise.top_packages:
                yield each.module


def _from_working_folder(code: Submission, name: str) -> str:
    return posixpath.relpath(posixpath.join("/", code.folder, name), f"/{code.working_folder}")
