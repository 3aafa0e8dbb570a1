"""Read the entries under `pytest:` in one spec, and the files that they need."""

import posixpath
from collections.abc import Sequence
from pathlib import Path

from grader.code.suite_file import TestFile
from grader.core.exercise import Function
from grader.core.script import DataFile
from grader.core.suite import Selection, Suite, modules_of
from grader.formats.spec.paths import file_beside, inner_path
from grader.formats.spec.suite_files import SuiteFiles, files_in, is_test_file
from grader.formats.yaml_nodes import Node


def implied_submit(nodes: Sequence[Node], folders: Sequence[Path]) -> tuple[str, ...]:
    """For a spec without `submit`: the one module that the tests import, and that is nowhere."""
    unknown = SuiteFiles(folders, _all_files(nodes), ()).unknown_modules
    if len(unknown) != 1:
        cause = "say under which name these tests import the student's file"
        raise nodes[0].error(f"{cause}: add `submit: {[*unknown, 'NAME'][0]}.py` to tests.yaml")
    return (f"{unknown[0]}.py",)


def selections(
    nodes: Sequence[Node], folders: Sequence[Path], submit: Sequence[str], files: Sequence[DataFile]
) -> dict[int, Selection]:
    """By the `id` of the node. The spec is in the first folder; a second is the public one."""
    for node in nodes:
        if taken := next((name for name in _files(node) if name in submit), None):
            raise node.error(f"{taken} is under `submit` too, but a test file is the teacher's")
    suite = SuiteFiles(folders, _all_files(nodes), submit).suite(files)
    others = [each.name for each in suite.code if each.name not in suite.tests]
    others = [name for name in others if not name.endswith(("conftest.py", "__init__.py"))]
    if others and not suite.may_use(submit):  # they would grade that file, for every student
        cause = f"these tests import {others[0]}, and never {submit[0]}"
        raise nodes[0].error(f"{cause}; mend them, or `submit`")
    return {
        id(node): Selection(
            suite=suite,
            files=_files(node),
            within=node.text.partition("::")[2].strip(),
            folders=tuple(str(each.absolute()) for each in folders),
            hidden=len(folders) > 1,
            origin=node.origin,
        )
        for node in nodes
    }


def called_by(suite: Suite, submit: Sequence[str]) -> tuple[Function, ...]:
    """What the tests call of the main file."""
    modules = modules_of(submit[:1], submit[0])
    files = (TestFile(each.name, each.text, modules) for each in suite.code)
    return tuple(Function(name=name) for name in {n: None for each in files for n in each.called})


def _all_files(nodes: Sequence[Node]) -> list[str]:
    return list(dict.fromkeys(name for node in nodes for name in _files(node)))


def _files(node: Node) -> tuple[str, ...]:
    path, _, within = node.text.partition("::")
    named, top = node._replace(content=path.strip()), node.path.parent
    if not named.text:
        raise node.error(
            "`pytest` needs a file, such as test_bank.py or test_bank.py::test_deposit"
        )
    name = "" if named.text.strip("./") == "" and ".." not in named.text else inner_path(named)
    if (top / name).is_dir() and not within:
        inside = (each for each, _ in files_in(top) if not name or each.startswith(f"{name}/"))
        if found := tuple(each for each in inside if is_test_file(posixpath.basename(each))):
            return found
        raise node.error(f"{named.text} holds no file such as test_bank.py or bank_test.py")
    if file_beside(named).suffix != ".py":
        raise node.error(f"{named.text} is no Python file; `pytest` needs a .py")
    return (name,)
