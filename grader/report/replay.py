"""A replay as the page needs it: the rows of its table, and the code to step through."""

from base64 import b64encode
from collections.abc import Iterator, Mapping
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from markupsafe import Markup

from grader.core.phrase import Sentence
from grader.core.replay import Replay, ReplayStep
from grader.core.submission import Source
from grader.report import wording
from grader.report.display import printable

_CONTEXT = 3  # lines on each side of one that ran


class CodeLine(NamedTuple):
    file: int  # its position among the files
    number: int
    label: int  # its number in its cell, or else in the file
    html: Markup
    is_after_gap: bool
    heading: Sentence | str  # above the first line of a cell, or of one of several files


class InlineScript(NamedTuple):
    text: Markup
    digest: str  # by which a page's policy allows this script and no other


@cache
def script() -> InlineScript:
    text = (Path(__file__).with_name("templates") / "replay.js").read_text("utf-8")
    return InlineScript(Markup(text), b64encode(sha256(text.encode()).digest()).decode())


def shortened(replay: Replay, most: int) -> list[ReplayStep]:
    steps = list(replay.steps)
    if len(steps) > most:
        middle = slice(most // 2, len(steps) - most // 2)
        gap = ReplayStep(
            kind="gap",
            place=steps[middle][0].place,
            printed="".join(each.printed for each in steps[middle])[:200],
            on_screen="".join(each.on_screen for each in steps[middle])[:200],
        )
        steps[middle] = [gap]
    return steps


def code_of(
    steps: list[ReplayStep], files: Mapping[str, list[Markup]], main: Source
) -> Iterator[CodeLine]:
    for index, (file, lines) in enumerate(files.items()):
        ran = {each.place.line for each in steps if each.place.file == file}
        near = {line + offset for line in ran for offset in range(-_CONTEXT, _CONTEXT + 1)}
        shown = {each for each in near if 0 < each <= len(lines)}
        if file == main.file and main.is_notebook:
            yield from _in_cells(main, lines, ran, shown)
            continue
        heading = file if len(files) > 1 else ""
        for number in sorted(shown):
            if lines[number - 1] or {number - 1, number + 1} <= shown:
                is_after_gap = number > min(shown) and number - 1 not in shown
                yield CodeLine(index, number, number, lines[number - 1], is_after_gap, heading)
                heading = ""


def _in_cells(
    main: Source, lines: list[Markup], ran: set[int], shown: set[int]
) -> Iterator[CodeLine]:
    for cell in (each for each in main.code_cells if not ran.isdisjoint(each.lines)):
        numbers = sorted(shown.intersection(cell.lines))
        for number in numbers:
            heading = wording.CELL(cell=cell.number) if number == numbers[0] else ""
            is_after_gap = not heading and number - 1 not in shown
            label = number - cell.start + 1
            yield CodeLine(0, number, label, lines[number - 1], is_after_gap, heading)


def states(steps: list[ReplayStep], files: list[str]) -> list[dict[str, object]]:
    """For replay.js."""
    return [
        {
            "line": f"{files.index(step.place.file)}-{step.place.line}",
            "calls": (["…"] if step.depth > len(step.calls) > 0 else [])
            + [printable(each) for each in step.calls if each],
            "variables": [
                (printable(n), printable(v), n in step.changed) for n, v in step.variables
            ],
            "printed": printable(step.on_screen),
            **({"memory": step.memory} if step.memory else {}),
        }
        for step in steps
    ]
