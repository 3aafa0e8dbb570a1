"""What the cases need from around a solution: its data files, imports and constants."""

import ast
import re
from collections.abc import Iterator
from pathlib import Path

from grader.authoring.proposal.targets import doctests_of
from grader.code import syntax
from grader.code.names import bound_by, needed_by, read_from_outside
from grader.code.openings import only_replaced, openings_in, opens_a_file
from grader.code.tree import find
from grader.core.errors import UsageError
from grader.core.exercise import Step
from grader.core.files import MIB, read_bytes
from grader.core.script import DataFile
from grader.core.submission import Submission

_MOST_DATA = 16 * MIB
_NO_PAUSES = "import time; time.sleep = lambda seconds: None"
_NAME = r"(?:\w[\w-]{0,80}/){0,4}\w[\w-]{0,80}\.\w{1,8}"
_NO_DATA = (".ipynb", ".md", ".html", ".pdf", ".docx", ".zip")  # these may give the answers away


def data_beside(solution: Submission, statement: str) -> Iterator[DataFile]:
    """The files that it names and does not just replace. If it opens any, also the statement's."""
    tree, folder = ast.parse(solution.main.text), Path(solution.location).parent
    texts = (each.value for each in find(tree, ast.Constant) if isinstance(each.value, str))
    names = {each for each in texts if re.fullmatch(_NAME, each)}
    names -= {each.name for each in openings_in(tree) if each.is_for_writing}  # left by a trial run
    if opens_a_file(tree):
        names |= {n for n in re.findall(rf"\b{_NAME}\b", statement) if not n.endswith(_NO_DATA)}
    for name in sorted(names - only_replaced([tree])) if solution.location else ():
        if (folder / name).is_file() and not name.endswith(".py"):
            yield DataFile(name=name, content=read_bytes(folder / name, _MOST_DATA, UsageError))


def given_for(solution: Submission) -> str:
    """The solution's imports and constants that its examples use, and that a student's may lack."""
    tree = ast.parse(solution.main.text)
    needed, kept = needed_by(doctests_of(tree)) - syntax.defined_names(solution.main.text), []
    for statement in reversed(tree.body):
        is_data = isinstance(statement, ast.Import | ast.ImportFrom | ast.Assign | ast.AnnAssign)
        if is_data and not needed.isdisjoint(name for name, _ in bound_by([statement])):
            needed |= read_from_outside(statement)
            kept.append(ast.unparse(statement))
    return "\n".join(reversed(kept))


def without_pauses(solution: Submission) -> tuple[Step, ...]:
    """Only if it pauses, since each case then needs a process of its own."""
    pauses = any("sleep(" in each.text for each in solution.sources)
    return (Step(kind="given", text=_NO_PAUSES),) if pauses else ()
