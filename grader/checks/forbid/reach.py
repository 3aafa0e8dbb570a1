"""How much of a submission the teacher's test files can reach."""

import ast
import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from grader.code.suite_file import TestFile
from grader.code.tree import callee, find, is_test
from grader.core.suite import modules_of

# As an argument or a value, and not in a comparison.
_AS_MAIN = r"""(?:[(,:]|\w=)\s*'__main__'"""


class Reach(NamedTuple):
    names: frozenset[str]
    runs_as_main: bool
    reads_output: bool


@lru_cache(maxsize=20)  # it is asked for each student
def reach_of(texts: tuple[str, ...], tested: tuple[str, ...]) -> Reach:
    modules = modules_of(tested, tested[0]) if texts else ()
    files = [TestFile("", each, modules) for each in texts]
    whole = "\n".join(texts)
    return Reach(
        names=frozenset(name for each in files for name in _names_in(each)),
        runs_as_main=any(_runs_as_main(each, whole) for each in files),
        reads_output=re.search(r"capsys|capfd|stdout", whole) is not None,
    )


def _names_in(file: TestFile) -> Iterator[str]:
    yield from file.members.values()
    for each in file.code.find(ast.Attribute):
        if getattr(each.value, "id", "") not in ("pytest", "unittest"):
            yield each.attr
    if not {"getattr", "vars"}.isdisjoint(map(callee, file.code.find(ast.Call))):
        yield from (str(each.value) for each in file.code.find(ast.Constant))


def _runs_as_main(file: TestFile, whole: str) -> bool:
    """Not in a helper that nothing uses, as in a conftest.py that all exercises share."""
    for statement in file.code.tree.body:
        if find(statement, ast.Call) and re.search(_AS_MAIN, ast.unparse(statement)):
            name = getattr(statement, "name", "")
            is_used = len(re.findall(rf"\b{name}\b", whole)) > 1 or "autouse" in whole
            if is_used or is_test(statement) or isinstance(statement, ast.ClassDef):
                return True
    return False
