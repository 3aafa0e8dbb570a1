"""Copy tests and a solution to the two halves of an exercise. In doubt, a file stays out."""

import posixpath
import re
from collections.abc import Collection
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

from grader.authoring.new.packages import packages_of
from grader.authoring.new.suite_folder import TestFolder
from grader.checks.suites.packing import FRAMEWORK
from grader.core.errors import UsageError
from grader.core.exercise import Exercise
from grader.core.files import MIB, read_bytes, write_bytes, write_text
from grader.formats.spec.suite_files import SuiteFiles
from grader.formats.submission.reader import read_source, with_files_beside

_HIDDEN = re.compile(r"(?i)hidden|verborgen|(private|secret|geheim)(?![a-z])")
# They run the tests elsewhere, or hold a copy of everything.
_NOT_NEEDED = re.compile(
    r"run_autograder|.*\.(sh|zip)|requirements.*\.txt|Pipfile.*|Makefile|(?i:readme).*"
)
# A sign that tests need a plugin, which they don't import.
_PLUGINS = ((r"\bmocker\b", "pytest_mock"), (r"mark\.asyncio", "pytest_asyncio"))
_MOST_NAMED = 8


class Copied(NamedTuple):
    hidden: list[str]  # of the test files
    packages: list[str]
    remarks: list[str]


def copy_files(found: TestFolder, public: Path, teachers: Path) -> Copied:
    copied = Copied([], [], [])
    solutions, main = {*found.solution.values(), *found.others}, next(iter(found.solution))
    for name in found.tests:
        if _HIDDEN.search(name.replace(posixpath.basename(main).removesuffix(".py"), "")):
            copied.remarks.append(f"{name} is taken to be hidden, by its name")
        elif any(found.files[n.name] in solutions for n in _files(found, [name]).suite(()).code):
            copied.remarks.append(f"{name} is hidden, since it imports your solution")
        else:
            continue
        copied.hidden.append(name)
    written = _copy_tests(found, [n for n in found.tests if n not in copied.hidden], public, copied)
    if data := sorted(name for name in written if not name.endswith(".py")):
        copied.remarks.append(f"students get these files with the tests: {_listed(data)}")
    written |= _copy_tests(found, copied.hidden, teachers, copied, written)
    used = {*solutions, found.starter, *found.statement, *_copy_solution(found, teachers, copied)}
    rest = (name for name, path in found.files.items() if name not in written and path not in used)
    if left_out := [name for name in rest if not _NOT_NEEDED.fullmatch(name)]:
        copied.remarks.append(f"no test names these, so they are left out: {_listed(left_out)}")
    return copied


def _files(found: TestFolder, tests: list[str]) -> SuiteFiles:
    return SuiteFiles([found.folder], tests, tuple(found.solution))


def _copy_tests(
    found: TestFolder, tests: list[str], target: Path, copied: Copied, done: Collection[str] = ()
) -> set[str]:
    if not tests:
        return set()
    files, is_hidden = _files(found, tests), tests is copied.hidden
    suite, beside = files.suite(()), tuple(f"{posixpath.dirname(name)}/" for name in tests)
    secret = _files(found, copied.hidden) if copied.hidden and not is_hidden else None
    texts = "\n".join(each.text for each in suite.code)
    opened = "".join(read_source(path, UsageError).text for path in found.solution.values() if path)
    plugins = (name for sign, name in _PLUGINS if re.search(sign, texts))
    copied.packages.extend(n for n in (*files.imported, *plugins) if _is_package(n))
    names = {each.name for each in suite.code}
    for name in (each.name for each in suite.data if not _NOT_NEEDED.fullmatch(each.name)):
        is_needed = files.mentions(name) or name == suite.configuration
        is_needed |= name.startswith(beside) and not (secret and secret.mentions(name))
        is_needed |= posixpath.basename(name) in opened
        is_solution = found.files[name] in (*found.solution.values(), found.starter, *found.others)
        if (
            is_needed
            and not is_solution
            and (is_hidden or not _HIDDEN.search(name) or name in texts)
        ):
            names.add(name)
    for name in names.difference(done):
        write_bytes(target / name, read_bytes(found.files[name], 64 * MIB, UsageError))
    return names


def _copy_solution(found: TestFolder, teachers: Path, copied: Copied) -> set[Path]:
    """Gives the paths of the files that it imports."""
    helpers = set()
    for name, path in ((name, path) for name, path in found.solution.items() if path):
        solution = with_files_beside(path, read_source(path, UsageError), Exercise(name=name))
        copied.packages.extend(each for each in packages_of(solution) if _is_package(each))
        is_alone = list(found.solution) == [posixpath.basename(name)]
        write_text(teachers / ("solution.py" if is_alone else name), solution.main.text)
        for helper in (each for each in solution.helpers if "../" not in each.file):
            helpers.add(path.parent / helper.file)
            if (own := posixpath.join(posixpath.dirname(name), helper.file)) not in found.solution:
                write_text(teachers / own, helper.text)
                copied.remarks.append(
                    f"{own} is kept with your solution, which imports it. If students are given "
                    "it, move it beside tests.yaml and name it under `files`"
                )
    return helpers


def _is_package(name: str) -> bool:
    spec = None if name in FRAMEWORK else find_spec(name.partition(".")[0])
    return bool(spec and "-packages" in str(spec.origin))


def _listed(names: list[str]) -> str:
    named, others = ", ".join(names[:_MOST_NAMED]), len(names) - _MOST_NAMED
    return f"{named} and {others} more" if others > 0 else named
