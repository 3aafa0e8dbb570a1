"""Where the variables that a test looks at get their value, and which cell stopped before that."""

import ast
import re
from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from grader.code import flow
from grader.code.ipython import NOT_PYTHON
from grader.code.names import needed_by, read_from_outside
from grader.code.tree import Code
from grader.core.observation import CellRun, Raised
from grader.core.submission import Place

if TYPE_CHECKING:
    from grader.feedback.failed_case import FailedCase

FIGURE = "a figure"  # among the names, for what drawing gives


class TopLevelStatement(NamedTuple):
    line: int
    gives: set[str]
    replaces: set[str]
    reads: set[str]
    stopped: CellRun | None  # its cell, if that did not get past this statement


class Loss(NamedTuple):
    cell: CellRun
    name: str  # that the cell would have given a value, and that the test depends on


def top_level_statements(code: Code, stopped: list[CellRun]) -> Iterator[TopLevelStatement]:
    source, by_position = code.source, {each.position: each for each in stopped}
    positions = {cell.number: position for position, cell in enumerate(source.code_cells, 1)}
    for node in code.tree.body:
        cell = source.cell_at(node.lineno)
        run = by_position.get(positions[cell.number]) if cell else None
        gives = flow.given_a_value(node) | ({FIGURE} if flow.draws_a_plot(node) else set())
        if cell and run and code.text_of(node).startswith(NOT_PYTHON):
            gives = flow.seemingly_defined(cell.text) | ({FIGURE} if "plot" in cell.text else set())
        lost = run if run and node.lineno >= run.seen.statement[1] else None
        yield TopLevelStatement(
            node.lineno, gives, flow.replaced_by(node), read_from_outside(node), lost
        )


def first_loss(failed: "FailedCase") -> Loss | None:
    """Go back from what the test needs, to the earliest cell that failed to give a part of that."""
    unknown = unknown_name(failed.raised)
    needed = {unknown} if unknown else _with_functions(asked_by(failed), failed.code)
    top_level, loss = failed.evidence.top_level, None
    for statement in reversed(top_level):
        is_the_stop = loss and statement.stopped is loss.cell and _stops_at(statement)
        if names := statement.gives & needed:
            loss = Loss(statement.stopped, min(names)) if statement.stopped else loss
            needed -= set() if statement.stopped else statement.replaces
        if (names and (loss or not unknown)) or is_the_stop:
            needed |= statement.reads
    return loss


def last_change(failed: "FailedCase") -> Place | None:
    """Of the one variable that a step looks at, or of the one figure that the code draws."""
    ran = [each for each in failed.evidence.top_level if not each.stopped]
    asked = asked_by(failed).intersection(name for each in ran for name in each.gives)
    asked -= {n.asname or n.name for n in failed.code.find(ast.alias)}
    lines = [each.line for each in ran if each.gives & asked]
    # The one figure that is drawn may be the answer to another question.
    steps = (step for case in failed.evidence.visible_cases("passed") for step in case.steps)
    if len(asked) != 1 or (FIGURE in asked and (lines[1:] or any(n.figure for n in steps))):
        return None
    # A test of some columns has nothing to do with a line that sets another.
    named = re.findall(r"""\[["'](.+?)["']\]""", failed.failure.step.text)
    named = named or getattr(getattr(failed.failure.step.expects, "value", None), "names", [])
    for line in reversed(lines):
        columns = flow.columns_set(failed.code.statement_at(line), min(asked))
        if not (named and columns) or columns[0] in named:
            return Place(file=failed.code.source.file, line=line)
    return None


def unknown_name(error: object) -> str:
    is_unknown = isinstance(error, Raised) and error.type == "NameError"
    found = is_unknown and re.match(r"name '(\w+)' is not", getattr(error, "message", ""))
    return found[1] if found else ""


def asked_by(failed: "FailedCase") -> set[str]:
    steps = (*(step for step, _ in failed.failure.earlier), failed.failure.step)
    names = needed_by(step.text for step in steps if step.kind != "program")
    names = set(map(failed.evidence.spelled, names))
    return {FIGURE} if failed.failure.step.launch.figures == "loading" else names


def _with_functions(names: set[str], code: Code) -> set[str]:
    """A function reads its globals when it is called, and so may need a cell below its own."""
    used = names.union(*map(code.reachable_from, names)) & code.functions.keys()
    return names.union(*(read_from_outside(code.functions[each]) for each in used))


def _stops_at(statement: TopLevelStatement) -> bool:
    return statement.stopped is not None and statement.line == statement.stopped.seen.statement[1]
