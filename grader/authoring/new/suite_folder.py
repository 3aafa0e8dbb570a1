"""Find the tests and the solution in a folder: an Exercism exercise, an autograder, or other."""

import json
import posixpath
import re
import sys
from collections import Counter
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

from grader.code.imports import imports_of
from grader.core.errors import UsageError
from grader.core.files import MIB, read_text
from grader.formats.spec.suite_files import files_in, without_top_package

_MOST_FILES = 2000
_OF_TESTS = re.compile(r"(?i)(^|/)(tests?/|conftest|.*(util|helper|fixture|_data|common)[^/]*$)")
_NAMED_AS_TESTS = re.compile(r"(?i)(test.*|.*tests?)\.py")
_SOLUTION = re.compile(r"(?i)solution|oplossing|reference|model|answer")
_STARTER = re.compile(r"(?i)starter|template|skeleton|stub|framework")


class TestFolder(NamedTuple):
    folder: Path
    files: dict[str, Path]  # all of it, by name
    tests: list[str]
    solution: dict[str, Path | None]  # by the name under which students hand it in
    starter: Path | None = None
    statement: tuple[Path, ...] = ()
    others: tuple[Path, ...] = ()  # further versions of the main file, right or wrong
    remarks: tuple[str, ...] = ()


def read_test_folder(folder: Path) -> TestFolder | None:
    """None if it has no test files."""
    if (folder / ".meta/config.json").is_file():
        return _exercism(folder)
    for script in (*folder.glob("run_autograder"), *sorted(folder.glob("*/run_autograder")))[:1]:
        return _any(script.parent, _copied_by(script), is_autograder=True)
    return _any(folder, [], is_autograder=False)


def _listed(folder: Path) -> dict[str, Path]:
    files = {}
    for name, path in files_in(folder):
        files[name] = path
        if len(files) > _MOST_FILES:
            raise UsageError(f"it has over {_MOST_FILES} files; name one exercise's folder", folder)
    return files


def _exercism(folder: Path) -> TestFolder:
    path = folder / ".meta/config.json"
    try:
        named = json.loads(read_text(path, MIB, UsageError))["files"]
        stubs, tests = list(map(str, named["solution"])), list(map(str, named["test"]))
        examples = [folder / name for name in named.get("example") or named.get("exemplar") or ()]
    except (ValueError, LookupError, TypeError) as error:
        cause = "it must name the `solution` and the `test` under `files`"
        raise UsageError(cause, path, getattr(error, "lineno", None)) from None
    files = _listed(folder)
    for name in (each for each in (*stubs[:1], *tests) if each not in files):
        raise UsageError(f"it names {name}, which is not there", path)
    parts = ("introduction", "instructions", "instructions.append")
    found = dict(zip(stubs, filter(Path.is_file, examples), strict=False))
    return TestFolder(
        folder,
        files,
        tests,
        {name: found.get(name) for name in stubs},
        starter=folder / stubs[0],
        statement=tuple(filter(Path.is_file, (folder / f".docs/{each}.md" for each in parts))),
    )


def _copied_by(script: Path) -> list[str]:
    text = read_text(script, MIB, UsageError)
    return list(dict.fromkeys(re.findall(r"/autograder/submission/([\w./-]+\.py)\b", text)))


def _any(folder: Path, submit: list[str], *, is_autograder: bool) -> TestFolder | None:
    files = _listed(folder)
    tests = [name for name in files if _NAMED_AS_TESTS.fullmatch(posixpath.basename(name))]
    tests = [name for name in tests if re.search(r"\b(def|class) \w*[Tt]est", _text(files[name]))]
    if is_autograder and any(name.startswith("tests/") for name in tests):
        tests = [name for name in tests if name.startswith("tests/")]
    if not tests:
        return None
    remarks = []
    if not submit:
        submit = _imported(tests, files)
        remark = f"students are taken to hand in {', '.join(submit)}; if not, mend `submit`"
        if len(submit) > 1:
            remark += ". Move a file that they are given beside tests.yaml"
        remarks.append(remark)
    if not submit:
        raise UsageError("its tests import no file that could be the student's", folder)
    versions = {name: _versions(name, files, is_main=name == submit[0]) for name in submit}
    solution = {name: next(iter(found), None) for name, found in versions.items()}
    main, *others = versions[submit[0]] or [""]
    starters = [n for n in files if n.endswith(".py") and _STARTER.search(n) and n not in tests]
    # Beside a solution of another name, the file that the tests import is where students start.
    starter = next(iter(starters or [name for name in others if name == submit[0]]), None)
    starter = None if starter == main else starter
    readme = [path for name, path in files.items() if name.lower() == "readme.md"]
    return TestFolder(
        folder,
        files,
        tests,
        {name: files[found] if found else None for name, found in solution.items()},
        starter=files[starter] if starter else None,
        statement=() if is_autograder else tuple(readme),
        others=tuple(files[name] for name in others if name != starter),
        remarks=tuple(remarks),
    )


def _imported(tests: list[str], files: dict[str, Path]) -> list[str]:
    """The files that the tests import and that are not their own; the likeliest main one first."""
    counts = Counter[str]()
    code = [name for name in files if name.endswith(".py")]
    for name in (*tests, *(each for each in code if posixpath.basename(each) == "conftest.py")):
        found = imports_of(without_top_package(_text(files[name]), name))
        named = (text.removesuffix(".py") for text in found.texts if found.loads_by_name)
        by_name = [each for each in named if each.isidentifier() and f"{each}.py" in code]
        for module in dict.fromkeys((*found.absolute, *by_name)):
            counts.update(_files_of(module, [each for each in code if each not in tests], tests))

    def rank(name: str) -> tuple[bool, bool, int]:
        stem = posixpath.basename(name).removesuffix(".py")
        is_tested = any(stem in posixpath.basename(each) for each in tests)
        return stem == "__init__", not is_tested, -counts[name]

    names = sorted(counts, key=rank)
    # Tests that compare with the teacher's solution import that too.
    return [name for name in names if not _SOLUTION.search(name)] or names


def _files_of(module: str, code: list[str], tests: list[str]) -> list[str]:
    """What a student has to write for this import. For a package, that is all of it."""
    path, top = module.replace(".", "/"), module.partition(".")[0]
    there = [each for each in code if f"/{each}".endswith(f"/{path}.py")]
    inside = [each[each.rindex(f"{path}/") :] for each in code if f"/{path}/" in f"/{each}"]
    is_installed = top in sys.stdlib_module_names or top == "gradescope_utils"
    is_installed = is_installed or (f"{path}.py" not in there and find_spec(top) is not None)
    is_a_test = any(
        f"/{each}".endswith(f"/{path}.py") or f"/{path}/" in f"/{each}" for each in tests
    )
    if is_installed or is_a_test or (there and all(map(_OF_TESTS.search, there))):
        return []
    if inside:
        return inside if f"{path}/__init__.py" in inside else []
    return [f"{path}.py"] if there or module == top else []


def _versions(name: str, files: dict[str, Path], *, is_main: bool) -> list[str]:
    """The files that may stand for this one, the likeliest solution first."""
    stem = posixpath.basename(name).removesuffix(".py")
    alike = [each for each in files if f"/{each}".endswith(f"/{name}")]
    if is_main:
        called = rf"(?i)({stem}[_-])?(solution|oplossing|reference|answers?)([_-]{stem})?\.py"
        alike += (
            n for n in files if re.fullmatch(called, posixpath.basename(n)) and n not in alike
        )
    return sorted(alike, key=lambda each: (not _SOLUTION.search(each), each.count("/")))


def _text(path: Path) -> str:
    return read_text(path, 2 * MIB, UsageError)
