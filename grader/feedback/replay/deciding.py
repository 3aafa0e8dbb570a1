"""Find the line that settled an answer, where the `return` only hands it over."""

import ast
from collections.abc import Iterator
from itertools import takewhile

from grader.code.tree import names_in, nodes_in
from grader.feedback.recording import Recording
from grader.feedback.replay.origins import origin, sets_a_literal
from grader.feedback.replay.route import catcher, conditions_before


def deciding_moment(recording: Recording, end: int) -> int:
    """Or else the `end` itself."""
    moment, statement = recording.moments[end], recording.statement(recording.moments[end])
    if moment.kind != "return" or not isinstance(statement, ast.Return):
        return end
    if recording.files[moment.file].around(moment.line, ast.ExceptHandler):
        return next((at for at in recording.before(end) if catcher(recording, at)), end)
    for index in _base_case(recording, end):
        return index
    if isinstance(statement.value, ast.Name):
        for index in origin(recording, end):
            if not sets_a_literal(recording.statement(recording.moments[index])):
                return index
            later = [each for each in conditions_before(recording, end)[:1] if each > index]
            return [*_flag_condition(recording, index), *later, index][0]
    is_verdict = isinstance(statement.value, ast.Constant) and moment.result in ("True", "False")
    settling = (
        each for each in conditions_before(recording, end) if _settles(recording, each, end)
    )
    return next(settling, end) if is_verdict else end


def _settles(recording: Recording, condition: int, end: int) -> bool:
    """The `return` stands under it, or another one does. Or it is a loop without rounds."""
    statement = recording.statement(recording.moments[condition])
    if not isinstance(statement, ast.If):
        return isinstance(statement, ast.For)
    is_around = recording.statement(recording.moments[end]) in nodes_in(statement)
    return is_around or any(isinstance(n, ast.Return) for n in statement.body + statement.orelse)


def _base_case(recording: Recording, end: int) -> Iterator[int]:
    """The `return` of a constant, in a recursion that has only handed it up."""
    moments, last = recording.moments, recording.moments[end]
    function = recording.files[last.file].function_at(last.line)
    if not function or last.result in ("True", "False", "None"):  # the same by chance
        return
    returns = (at for at in reversed(range(end)) if moments[at].kind in ("return", "gap"))
    for index in takewhile(lambda at: moments[at].result == last.result, returns):
        statement = recording.statement(moments[index])
        is_own = moments[index].depth > last.depth and statement in nodes_in(function)
        if is_own and isinstance(statement, ast.Return) and not names_in(statement):
            yield index


def _flag_condition(recording: Recording, index: int) -> list[int]:
    """For `found = True`: the `if` that it stands under."""
    statement = recording.statement(moment := recording.moments[index])
    if not (statement and ast.unparse(statement).endswith(("= True", "= False"))):
        return []
    is_under_if = isinstance(recording.files[moment.file].parents[statement], ast.If)
    return conditions_before(recording, index)[:1] if is_under_if else []
