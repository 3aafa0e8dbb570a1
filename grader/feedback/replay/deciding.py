"""Find the line that settled an answer, where the `return` only hands it over."""

import ast
from collections.abc import Collection, Iterator
from itertools import takewhile

from grader.code.tree import names_in, nodes_in
from grader.core.expected import Raises
from grader.feedback.recording import Recording
from grader.feedback.replay.origins import origin, sets_a_literal, where_changed
from grader.feedback.replay.route import catcher, conditions_before

_WORKING = (ast.BinOp, ast.BoolOp, ast.Compare, ast.IfExp, ast.JoinedStr, ast.Slice, ast.keyword)


def deciding_moment(recording: Recording, end: int, answers: Collection[str]) -> int:
    """Or else the `end` itself. The `answers` are those that other cases rightly get."""
    moment, statement = recording.moments[end], recording.statement(recording.moments[end])
    if moment.kind != "return" or not isinstance(statement, ast.Return):
        return end
    code, verdicts = recording.files[moment.file], ("True", "False", *answers)
    if code.around(moment.line, ast.ExceptHandler):
        return next((at for at in recording.before(end) if catcher(recording, at)), end)
    for index in _base_case(recording, end):
        return index
    if isinstance(statement.value, ast.Name):
        for index in origin(recording, end):
            if isinstance(recording.statement(recording.moments[index]), ast.For):
                break  # it is the round that was chosen, and not the value
            if not sets_a_literal(recording.statement(recording.moments[index])):
                return _past_renaming(recording, index)
            later = [each for each in conditions_before(recording, end)[:1] if each > index]
            return [*_flag_condition(recording, index), *later, index][0]
    is_verdict = isinstance(statement.value, ast.Constant) and moment.result in verdicts
    is_early = any(isinstance(n, ast.For | ast.While) for n in code.ancestors(statement))
    if is_verdict or (is_early and isinstance(statement.value, ast.Name)):
        settling = (n for n in conditions_before(recording, end) if _settles(recording, n, end))
        return next(settling, end)
    return next(_only_ingredient(recording, end), end)


def way_to_raise(recording: Recording, end: int) -> int:
    """The condition that a `raise` stands under. Or else the `end` itself."""
    statement = recording.statement(recording.moments[end])
    if not isinstance(statement, ast.Raise):
        return end
    parent = recording.files[recording.moments[end].file].parents[statement]
    if isinstance(parent, ast.ExceptHandler):
        return next((at for at in recording.before(end) if catcher(recording, at)), end)
    conditions = conditions_before(recording, end)
    return next((at for at in conditions if _settles(recording, at, end)), end)


def way_past_raise(recording: Recording, end: int, expected: Raises) -> int:
    """The last condition that kept the expected `raise` from running. Or else the `end` itself."""
    for index in reversed(range(end + 1)):
        choice = recording.statement(recording.moments[index])
        branches = (*choice.body, *choice.orelse) if isinstance(choice, ast.If) else ()
        if any(isinstance(each, ast.Raise) and _may_give(each, expected) for each in branches):
            return index
    return end


def _may_give(statement: ast.Raise, expected: Raises) -> bool:
    text = ast.unparse(statement)
    is_worked_out = any(map(names_in, getattr(statement.exc, "args", ())))
    return expected.type in text and (is_worked_out or (expected.message or "") in text)


def _only_ingredient(recording: Recording, end: int) -> Iterator[int]:
    """For `return round(total, 2)`: where `total` was worked out."""
    moment, statement = recording.moments[end], recording.statement(recording.moments[end])
    names = names_in(statement) & dict(moment.variables).keys() if statement else set()
    is_plain = statement and not any(isinstance(n, _WORKING) for n in nodes_in(statement))
    for index in where_changed(recording, end, names) if len(names) == 1 and is_plain else ():
        source = recording.statement(recording.moments[index])
        is_whole = isinstance(source, ast.Assign) and isinstance(source.targets[0], ast.Name)
        if is_whole and not sets_a_literal(source):
            yield index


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


def _past_renaming(recording: Recording, index: int) -> int:
    """For `best = gap`: where `gap` was worked out."""
    match recording.statement(recording.moments[index]):
        case ast.Assign([ast.Name()], ast.Name(id=source)):
            for earlier in where_changed(recording, index, [source]):
                match recording.statement(recording.moments[earlier]):
                    case ast.Assign([ast.Name()], ast.BinOp() | ast.Call()):
                        return earlier
    return index


def _flag_condition(recording: Recording, index: int) -> list[int]:
    """For `found = True` or `left = 0`: the `if` that it stands under."""
    statement = recording.statement(moment := recording.moments[index])
    if not (statement and ast.unparse(statement).endswith(("= True", "= False", "= 0", "= None"))):
        return []
    is_under_if = isinstance(recording.files[moment.file].parents[statement], ast.If)
    return conditions_before(recording, index)[:1] if is_under_if else []
