"""All the steps of a recording, with the long loops folded."""

import ast
from collections.abc import Iterator

from grader.core.observation import Moment
from grader.core.replay import ReplayStep
from grader.feedback.recording import Moments, Recording, place_of
from grader.values import abridge

_FIRST_ROUNDS, _LAST_ROUNDS = 2, 2
_FIRST_STEPS, _LAST_STEPS = 80, 50
_OF_UNFINISHED = 30
_MOST_PRINTED = 200  # characters for one step


def steps_of(recording: Recording, end: int | None) -> tuple[ReplayStep, ...]:
    """The round with the moment `end`, at which the failure shows, is never folded."""
    moments = recording.moments
    if not recording.is_finished:
        return first_steps(recording, _OF_UNFINISHED)
    folds = {start: (stop, rounds) for start, stop, rounds in _folds(recording, end)}
    kept, index = [], 0
    while index < len(moments):
        if index in folds:
            index = folds[index][0]
        else:
            if moments[index].kind != "gap":
                kept.append(index)
            index += 1
    last = kept.index(end) + 1 if end in kept else len(kept)
    near_end = {*kept[max(last - _LAST_STEPS, 0) : last], *kept[-10:]}
    kept = [each for at, each in enumerate(kept) if at < _FIRST_STEPS or each in near_end]
    return tuple(_steps(recording, kept, folds))


def first_steps(recording: Moments, most: int) -> tuple[ReplayStep, ...]:
    """Nothing is folded. If there is more, a last step says so."""
    moments = recording.moments
    kept = [n for n, each in enumerate(moments[:most]) if each.kind != "gap"]
    rest = [ReplayStep(kind="unfinished", place=place_of(each)) for each in moments[-1:]]
    is_whole = recording.is_finished and len(moments) <= most
    return (*_steps(recording, kept, {}), *(() if is_whole else rest))


def _folds(recording: Recording, end: int | None) -> Iterator[tuple[int, int, int]]:
    """The first moment to leave out, the first to show again, and how many rounds that saves."""
    for starts in _loops(recording):
        at = next((n for n, start in enumerate(starts) if end is not None and start > end), 0)
        stretches = [(_FIRST_ROUNDS, at - 1), (max(at, _FIRST_ROUNDS), len(starts) - _LAST_ROUNDS)]
        for first, last in stretches:
            if last - first > 1 and last < len(starts):
                yield starts[first], starts[last], last - first


def _loops(recording: Recording) -> Iterator[list[int]]:
    """For each time that a loop is gone through, the moments at which its rounds begin."""
    under_way: dict[tuple[int, ast.For | ast.While], list[int]] = {}
    latest: dict[int, int] = {}  # the line of each call
    for index, moment in enumerate(recording.moments):
        for call, loop in list(under_way):
            is_inside = loop.lineno <= moment.line <= (loop.end_lineno or 0)
            if moment.kind == "gap" or (call == moment.call and not is_inside):
                yield under_way.pop((call, loop))
        statement = recording.statement(moment)
        if isinstance(statement, ast.For | ast.While) and statement.lineno == moment.line:
            is_resumed = index and recording.moments[index - 1].depth > moment.depth
            if moment.kind != "gap" and not (is_resumed and latest[moment.call] == moment.line):
                under_way.setdefault((moment.call, statement), []).append(index)
        latest[moment.call] = moment.line
    yield from under_way.values()


def _steps(
    recording: Moments, kept: list[int], folds: dict[int, tuple[int, int]]
) -> Iterator[ReplayStep]:
    moments, expected = recording.moments, 0
    shown: dict[int, set[tuple[str, str]]] = {}  # the variables of each call
    for index in kept:
        moment, skipped = moments[index], moments[expected:index]
        is_after_gap = bool(skipped) and skipped[-1].kind == "gap"
        unseen = (*skipped, moment) if is_after_gap else skipped
        if skipped:
            stop, rounds = folds.get(expected, (0, 0))
            yield ReplayStep(
                kind="rounds" if stop == index else "gap",
                place=place_of(skipped[0]),
                text=str(rounds) if stop == index else "",
                printed=_short("".join(each.printed for each in unseen)),
                on_screen=_short("".join(each.on_screen for each in unseen)),
            )
        kind, text = _what_happened(recording, moment)
        before = shown.get(moment.call, ())
        yield ReplayStep(
            kind=kind,
            place=place_of(moment),
            text=text,
            depth=moment.depth,
            calls=moment.calls,
            variables=moment.variables,
            changed=tuple(each[0] for each in moment.variables if each not in before),
            printed="" if is_after_gap else _short(moment.printed),
            on_screen="" if is_after_gap else _short(moment.on_screen),
            memory=moment.memory,
        )
        shown[moment.call], expected = set(moment.variables), index + 1


def _what_happened(recording: Moments, moment: Moment) -> tuple[str, str]:
    if moment.kind == "call":
        return "call", "".join(moment.calls[-1:])
    statement = recording.statement(moment)
    test = statement.test if isinstance(statement, ast.If | ast.While) else None
    if moment.kind == "line" and test and (outcome := recording.parts(moment).get(test)):
        return "condition", outcome[1]
    return moment.kind, moment.result


def _short(printed: str) -> str:
    text = abridge(printed, _MOST_PRINTED)
    return f"{text}\n" if text != printed and printed.endswith("\n") else text
