"""The few lines that led to a failure, each with its values."""

import ast
from collections.abc import Iterator, Sequence
from itertools import islice, takewhile

from grader.code.tree import ORDERINGS, find
from grader.core.observation import Moment
from grader.core.phrase import Phrase, Sentence
from grader.core.replay import Clue
from grader.core.submission import Place
from grader.feedback.recording import Recording
from grader.feedback.replay.origins import changes_at, origin, sets_a_literal
from grader.feedback.replay.route import catcher, conditions_before, has_no_rounds
from grader.feedback.replay.values import indices_below_zero, joined, never_equal, values_at
from grader.values import abridge

BECOMES = Phrase("`{name}` becomes `{value}`", "`{name}` wordt `{value}`")
RETURNS = Phrase("this returns `{value}`", "dit geeft `{value}` terug")
YIELDS = Phrase("this yields `{value}`", "dit levert `{value}` op")
CAUGHT = Phrase(
    "this raises `{type}`, and line {line} catches that",
    "dit werpt een `{type}` op, en regel {line} vangt die op",
)
PRINTS = Phrase("this prints `{text}`", "dit drukt `{text}` af")
ENDS = Phrase(
    "after this the function ends, and gives `None`",
    "hierna eindigt de functie, en geeft ze `None`",
)
LAST = Phrase("this is the last line that runs", "dit is de laatste regel die uitgevoerd wordt")
NO_ROUNDS = Phrase("this loop has no rounds", "deze lus heeft geen enkele ronde")
IN_CALL = Phrase("in the call `{call}`: {text}", "in de aanroep `{call}`: {text}")
OF_CALL = Phrase("in the call `{call}`", "in de aanroep `{call}`")
FIRST_TIME = Phrase("the first time: {text}", "de eerste keer: {text}")
LATER = Phrase("in a later round: {text}", "in een latere ronde: {text}")
LAST_TIME = Phrase("the last time: {text}", "de laatste keer: {text}")


def trail(
    recording: Recording,
    end: int | None,
    turn: int | None,
    places: Sequence[Place],
    *,
    is_brief: bool,
) -> tuple[Clue, ...]:
    """The `places` are told of in any case. Beside a known cause, more would only distract.

    The failure shows at the moment `end`, and the result took its first wrong item at `turn`.
    """
    moments = recording.moments
    pointed_at = {
        each: place for place in reversed(places) for each in _visit(recording, place, turn or end)
    }
    visits = list(pointed_at)[::-1]
    if end is None:
        chosen = visits if is_brief else [*visits, *_last_round(recording, visits[:1])]
    elif is_brief:
        chosen = ([end] if moments[end].kind == "raise" else []) + visits
    elif turn is not None:
        chosen = [end, turn, *conditions_before(recording, turn)[:2], *visits]
    else:
        own_round = [at for each in visits[:1] if each < end for at in _chosen_by(recording, each)]
        chosen = [end, *own_round, *_leading_to(recording, end), *visits]
    by_line: dict[tuple[str, int], int] = {}
    for index in chosen:
        by_line.setdefault((moments[index].file, moments[index].line), index)
    by_start = {(moments[at].file, moments[at].line): place for at, place in pointed_at.items()}
    clues = []
    for start, index in sorted(by_line.items(), key=lambda each: each[1]):
        place = by_start.get(start) or recording.focus(moments[index])
        clues.append(
            Clue(place=place, text=_told(recording, index, end, place.line, start in by_start))
        )
    return tuple(clues)


def _chosen_by(recording: Recording, index: int) -> list[int]:
    """Each `if` that a line stands under, as it was in that round of a loop and not in the last."""
    moment = recording.moments[index]
    around = recording.files[moment.file].around(moment.line, ast.If)
    conditions = conditions_before(recording, index)
    return [at for at in conditions if recording.statement(recording.moments[at]) in around]


def _leading_to(recording: Recording, end: int) -> list[int]:
    conditions = conditions_before(recording, end)
    origins = (each for index in (end, *conditions[:1]) for each in origin(recording, index))
    caught = [index for index in range(end) if catcher(recording, index)]
    return [*conditions, *[*origins, *_caller(recording, end)][:1], *caught[-1:]]


def _last_round(recording: Recording, starts: list[int]) -> list[int]:
    """Of a loop that does not end: the lines of the round before this start of one."""
    moments = recording.moments
    if not starts or not isinstance(recording.statement(start := moments[starts[0]]), ast.While):
        return []
    return list(takewhile(lambda at: moments[at].line > start.line, recording.before(starts[0])))


def _caller(recording: Recording, index: int) -> Iterator[int]:
    for start in recording.before(index)[-1:]:
        is_inner = recording.moments[start].kind == "call" and recording.moments[start].depth > 1
        if is_inner and recording.moments[start - 1].depth < recording.moments[start].depth:
            yield start - 1


def _visit(recording: Recording, place: Place, until: int | None) -> list[int]:
    """The last moment at a line, by `until` if it ran by then. Of endless recursion, the first."""
    statement = recording.files[place.file].statement_at(place.line)
    where = place.file, statement and statement.lineno
    visits = [
        index
        for index, each in enumerate(recording.moments)
        if (each.file, each.line) == where and each.kind not in ("call", "gap")
    ]
    visits = [each for each in visits if recording.moments[each].parts] or visits
    visits = [each for each in visits if until is None or each <= until] or visits
    visits = [at for at in visits if _is_telling(recording, recording.moments[at])] or visits
    return visits[-1:] if recording.is_finished or isinstance(statement, ast.While) else visits[:1]


def _is_telling(recording: Recording, moment: Moment) -> bool:
    """Of the rounds of a loop: one with a negative index, or with an `if` on its boundary."""
    parts, statement = recording.parts(moment), recording.statement(moment)
    for each in find(statement.test, ast.Compare) if isinstance(statement, ast.If) else ():
        sides = {
            parts[n][1] if n in parts else ast.unparse(n) for n in (each.left, *each.comparators)
        }
        if each in parts and len(sides) == 1 and isinstance(each.ops[0], ORDERINGS):
            return True
    return bool(indices_below_zero(recording, moment))


def _told(
    recording: Recording, index: int, end: int | None, line: int, is_pointed_at: bool
) -> Sentence | None:
    moment, changes = recording.moments[index], dict(list(changes_at(recording, index).items())[:3])
    if sets_a_literal(recording.statement(moment)):
        changes = {}  # the line itself says so
    values = values_at(recording, moment, 5 if index == end else 4 - min(len(changes), 2), line)
    # Of a collection that grows, how it was is plain from what it becomes.
    said = [text for code, text in values.items() if changes.get(code, " ")[0] not in "[{<"]
    said += islice(never_equal(recording, moment), 1)
    said += (BECOMES(name=name, value=value) for name, value in changes.items())
    if not (text := joined([*said, *_outcome(recording, index, end)])):
        is_inner = index == end and moment.depth > 1 and any(moment.calls[-1:])
        return OF_CALL(call=abridge(moment.calls[-1], 70)) if is_inner else None
    is_beside_end = end not in (None, index) and recording.moments[end or 0].call == moment.call
    if moment.depth > 1 and any(moment.calls[-1:]) and (is_pointed_at or not is_beside_end):
        return IN_CALL(call=abridge(moment.calls[-1], 70), text=text)
    return text if index == end else _with_time(recording, index, text)


def _outcome(recording: Recording, index: int, end: int | None) -> Iterator[Sentence]:
    moment = recording.moments[index]
    statement = recording.statement(moment)
    if index == end and moment.printed.strip() and recording.moments[index - 1].kind != "gap":
        yield PRINTS(text=abridge(repr(moment.printed.removesuffix("\n")), 60))
    if line := catcher(recording, index):
        yield CAUGHT(type=moment.result, line=line)
    elif has_no_rounds(recording, index):
        yield NO_ROUNDS()
    if moment.kind == "return":
        returns = recording.files[moment.file].on_line(moment.line, ast.Return)
        if returns and (moment.result != "None" or isinstance(statement, ast.Return)):
            if not isinstance(returns[0].value, ast.Name | ast.Constant):
                yield RETURNS(value=moment.result)
        elif index == end and recording.lacks_a_result:
            yield ENDS()
    elif moment.kind == "yield":
        yield YIELDS(value=moment.result)
    elif index == end and moment.calls == ("",) and not (moment.printed or moment.result):
        is_last = index == len(recording.moments) - 1
        if is_last:
            yield LAST()


def _with_time(recording: Recording, index: int, text: Sentence) -> Sentence:
    """Where a line ran in several rounds, say which of them this is."""
    moments, moment = recording.moments, recording.moments[index]
    around = recording.files[moment.file].around(moment.line, ast.stmt)
    alike = [
        at
        for at, each in enumerate(moments)
        if (each.file, each.line) == (moment.file, moment.line) or each.kind == "gap"
    ]
    if len(alike) < 2 or not any(isinstance(each, ast.For | ast.While) for each in around):
        return text
    if index in (alike[0], alike[-1]):
        return (FIRST_TIME if index == alike[0] else LAST_TIME)(text=text)
    is_later = any(at < index and moments[at].call == moment.call for at in alike)
    return LATER(text=text) if is_later else text
