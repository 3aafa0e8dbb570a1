"""Find the line that settled a wrong line of output, where the `print` only shows it."""

import ast
import re
from collections.abc import Iterator
from itertools import zip_longest

from grader.checks.expectations import wrong_text
from grader.code.prompts import reads_input, text_lines
from grader.code.tree import callee, find, nodes_in
from grader.core.result import Failure
from grader.feedback.recording import Recording
from grader.feedback.replay.origins import changes_at, sets_a_literal
from grader.values.text import line_differences

_NUMBER = r"-?\d+(?:\.\d+)?"
_WORD = re.compile(rf"{_NUMBER}|\w+")


def source_of_output(recording: Recording, end: int, failure: Failure) -> int | None:
    """The condition that chose this `print`, or where the value that is wrong in it was made."""
    text = wrong_text(failure.step, failure.seen) if failure.mismatch == "output" else None
    statement = recording.statement(recording.moments[end])
    if not (text and text.channel == "stdout" and statement and recording.moments[end].printed):
        return None
    first = next(line_differences(text.text, failure.seen.output, text.matching), None)
    is_print = callee(getattr(statement, "value", None)) == "print"
    if not (is_print and first and first.expected and first.actual):
        return None
    wanted, got = first.expected.strip(), first.actual.strip()
    if not _may_print(statement, wanted) and (choice := _choice(recording, end, wanted)):
        test = vars(recording.statement(recording.moments[choice]))["test"]
        flag = getattr(getattr(test, "operand", test), "id", "")  # as in `if not found`
        return choice if (settled := _settled(recording, choice, flag)) is None else settled
    names = {*_showing(recording, end, wanted, got)}
    return _settled(recording, end, *names) if len(names) == 1 else None


def _may_print(node: ast.AST, line: str) -> bool:
    prints = (each for each in find(node, ast.Call) if callee(each) == "print")
    return any(text.fits(line) for each in prints for text in text_lines(each))


def _choice(recording: Recording, end: int, wanted: str) -> int | None:
    """The last `if` that has this `print` on one side, and that of the wanted line on the other."""
    statement = recording.statement(recording.moments[end])
    for index in recording.before(end):
        test = recording.statement(recording.moments[index])
        if isinstance(test, ast.If) and statement in nodes_in(test) and _may_print(test, wanted):
            return index
    return None


def _showing(recording: Recording, end: int, wanted: str, got: str) -> Iterator[str]:
    """The variables that have the first word or number that differs."""
    pairs = zip_longest(_WORD.findall(wanted), _WORD.findall(got), fillvalue="")
    right, wrong = next(((one, two) for one, two in pairs if one.lower() != two.lower()), ("", ""))
    moment = recording.moments[end]
    for node, (kind, value) in recording.parts(moment).items() if right and wrong else ():
        is_worked_on = isinstance(recording.files[moment.file].parents[node], ast.BinOp)
        if isinstance(node, ast.Name):
            if kind == "str" and wrong in _WORD.findall(value) and right not in value:
                yield node.id
            elif kind in ("int", "float") and _rounds_to(value, wrong) and not is_worked_on:
                is_only_written_wrongly = _rounds_to(value, right)
                yield from () if is_only_written_wrongly else [node.id]


def _rounds_to(value: str, shown: str) -> bool:
    if not (re.fullmatch(_NUMBER, value) and re.fullmatch(_NUMBER, shown)):
        return False
    return round(float(value), len(shown.partition(".")[2])) == float(shown)


def _settled(recording: Recording, index: int, name: str) -> int | None:
    """Where a variable last changed, or the `if` that chose that value. Not where it was read."""
    changing = (at for at in recording.before(index) if name in changes_at(recording, at))
    if (last := next(changing, None)) is None:
        return None
    statement = recording.statement(moment := recording.moments[last])
    if not isinstance(statement, ast.Assign | ast.AugAssign) or reads_input(statement):
        return None
    around = recording.files[moment.file].parents[statement]
    if sets_a_literal(statement) and isinstance(around, ast.If):
        tests = (n for n in recording.before(last) if recording.moments[n].line == around.lineno)
        return next(tests, last)
    return last
