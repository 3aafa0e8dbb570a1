"""A dialogue as a terminal shows it: the expected one and the real one, up to where they part."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from grader.core.exercise import Step
from grader.core.observation import Observation, Raised, Returned
from grader.core.phrase import Sentence
from grader.report import wording
from grader.values import abridge
from grader.values.contrast import contrast_text
from grader.values.dialogue import first_wrong_turn
from grader.values.text import line_differences

_LINES_BEFORE, _LINES_AFTER = 14, 4


class Stretch(NamedTuple):
    text: str
    style: str = ""  # `typed`, or `differs`


Line = tuple[Stretch, ...]


class Screens(NamedTuple):
    expected: list[Line]
    actual: list[Line]
    remark: Sentence | None


def screens(step: Step, seen: Observation, width: int) -> Screens:
    ours, theirs = step.dialogue, seen.on_screen
    turn = first_wrong_turn(ours, theirs, step.matching)
    wants_more = isinstance(seen.outcome, Raised) and seen.outcome.type == "EOFError"
    remark = wording.READS_MORE() if wants_more else None
    marked: list[Line | None] = [None, None]
    if turn is not None and turn % 2:
        if turn < len(theirs):
            remark = wording.READS_MORE()
        elif isinstance(seen.outcome, Returned):
            remark = wording.READS_LESS(text=abridge(ours[turn].rstrip("\n"), 60))
    elif turn is not None:
        is_end = turn + 1 == len(ours) == len(theirs)
        one, other = (side[turn] if is_end else side[turn].rstrip() for side in (ours, theirs))
        first = next(line_differences(one, other, step.matching), None)
        number = first.number - 1 if first and not step.matching.any_line_order else 0
        if first and number == one.count("\n") and (first.actual or "").rstrip() == first.expected:
            number += not is_end  # the space after a prompt is fine, but more is printed below it
        marked = [
            _marked(ours[turn], other, number, width),
            _marked(theirs[turn], one, number, width),
        ]
        if turn + 1 < len(theirs) and one.startswith(other):
            remark = wording.READS_EARLY(text=abridge(theirs[turn + 1].rstrip("\n"), 60))
        elif first and not (first.expected or first.actual):  # which no mark could show
            remark = wording.NO_EMPTY_LINE() if first.actual is None else wording.EXTRA_EMPTY_LINE()
    expected, actual = (
        _window(_lines(_stretches(side, turn, mark)), width)
        for side, mark in zip((ours, theirs), marked, strict=True)
    )
    return Screens(expected, actual, remark)


def _marked(text: str, other: str, number: int, width: int) -> Line:
    """The text, with the difference marked on one of its lines."""
    lines, others = text.split("\n"), other.split("\n")
    if number >= len(lines):
        return Stretch(text), Stretch("", "differs")
    line, partner = lines[number], "".join(others[number : number + 1])
    end = line[len(line.rstrip()) :] if number + 1 == len(lines) and line.strip() else ""
    pieces = contrast_text(line.removesuffix(end), partner, width)
    return (
        Stretch("".join(f"{each}\n" for each in lines[:number])),
        *(Stretch(piece.text, "differs" if piece.differs else "") for piece in pieces),
        Stretch(end + "".join(f"\n{each}" for each in lines[number + 1 :])),
    )


def _stretches(turns: Sequence[str], wrong: int | None, marked: Line | None) -> Iterator[Stretch]:
    for index, text in enumerate(turns):
        if index == wrong and marked:
            yield from marked
        elif index % 2:
            yield from (
                Stretch(text.removesuffix("\n"), "typed"),
                Stretch("", "differs" if index == wrong else ""),
            )
            yield Stretch("\n")
        else:
            yield Stretch(text)
    if wrong == len(turns):
        yield Stretch("", "differs")


def _lines(stretches: Iterator[Stretch]) -> list[Line]:
    lines: list[Line] = [()]
    for text, style in stretches:
        first, *rest = text.split("\n")
        if first or style:
            lines[-1] += (Stretch(first, style),)
        lines += [(Stretch(each, style),) if each else () for each in rest]
    return lines if lines[-1] else lines[:-1]


def first_marked(lines: list[Line]) -> int:
    marked = (n for n, line in enumerate(lines) if any(each.style == "differs" for each in line))
    return next(marked, len(lines) - 1)


def _window(lines: list[Line], width: int) -> list[Line]:
    at, dots = first_marked(lines), [(Stretch("…"),)]
    start, end = max(at - _LINES_BEFORE, 0), at + 1 + _LINES_AFTER
    kept = [
        tuple(s._replace(text=abridge(s.text, width)) for s in line) for line in lines[start:end]
    ]
    return (dots if start > 0 else []) + kept + (dots if end < len(lines) else [])
