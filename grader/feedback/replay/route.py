"""The way that a run went: the conditions that it met, and the exceptions that were caught."""

import ast

from grader.feedback.recording import Recording

_MOST_CONDITIONS = 3


def conditions_before(recording: Recording, end: int) -> list[int]:
    """The last time for each, the latest first."""
    found: dict[int, int] = {}
    for index in recording.before(end):
        statement = recording.statement(moment := recording.moments[index])
        if isinstance(statement, ast.If | ast.While) or has_no_rounds(recording, index):
            found.setdefault(moment.line, index)
    return list(found.values())[:_MOST_CONDITIONS]


def has_no_rounds(recording: Recording, index: int) -> bool:
    moments, loop = recording.moments, recording.statement(recording.moments[index])
    if not isinstance(loop, ast.For) or moments[index].kind == "raise":
        return False
    inside = range(loop.body[0].lineno, (loop.body[-1].end_lineno or 0) + 1)
    call = moments[index].call
    own = [each for each in moments if each.call == call]
    has_crashed = any(each.kind == "raise" and each.line == loop.lineno for each in own)
    has_gap = any(each.kind == "gap" for each in moments)
    return not (has_crashed or has_gap or any(each.line in inside for each in own))


def catcher(recording: Recording, index: int) -> int | None:
    """The line of the `except` that takes what was raised at this moment."""
    if recording.moments[index].kind != "raise":
        return None
    now, *later = recording.moments[index : index + 40]
    for moment in (each for each in later if each.call == now.call):
        statement = recording.statement(moment)
        if isinstance(statement, ast.With) and moment.line < now.line:
            continue  # it closes its file on the way out
        if not recording.files[moment.file].on_line(moment.line, ast.ExceptHandler):
            handler = recording.files[moment.file].parents.get(statement) if statement else None
            return handler.lineno if isinstance(handler, ast.ExceptHandler) else None
    return None
