"""The student's code as highlighted lines of HTML, within a budget."""

import builtins
import keyword
import re
from collections.abc import Collection, Iterator
from typing import NamedTuple

from markupsafe import Markup, escape

from grader.report.display import as_html, printable
from grader.values.show import abridge

_LONGEST_LINE = 300
_MOST_TO_HIGHLIGHT = 60_000  # characters; more would keep the student waiting
_CONTEXT = 3
_LINE_OVERHEAD = 70  # bytes of markup around a line
# Pygments would do this too, but takes longer to start than a submission takes to grade. A string
# may be unfinished, since the code may be broken.
_TOKEN = re.compile(
    r"""(?P<c>\#.*)
    | (?P<s>[rRbBfFuU]{0,2}(?:
        (?P<long>'''|\"\"\")(?:\\[\s\S]|[\s\S])*?(?:(?P=long)|\Z)
        | (?P<short>['"])(?:\\[\s\S]|.)*?(?:(?P=short)|$)))
    | (?P<n>\d[\w.]*)
    | (?P<word>\w+)
    | [^\w\#'"]+""",
    re.VERBOSE | re.MULTILINE,
)


class Line(NamedTuple):
    number: int
    html: Markup
    left_out_before: int = 0


def highlight(text: str) -> list[Markup]:
    """One item for each line."""
    plain = [abridge(line, _LONGEST_LINE) for line in text.split("\n")]
    if len(text) > _MOST_TO_HIGHLIGHT:
        return [escape(printable(line)) for line in plain]
    lines = [""]
    for style, piece in _pieces(text):
        for index, part in enumerate(piece.split("\n")):
            if index:
                lines.append("")
            if part:
                html = as_html(part)
                lines[-1] += f'<span class="{style}">{html}</span>' if style else html
    return [
        escape(printable(short)) if len(short) == _LONGEST_LINE else Markup(html)
        for short, html in zip(plain, lines, strict=False)
    ]


def excerpt(lines: list[Markup], marked: Collection[int], budget: int) -> Iterator[Line]:
    """All the lines if they fit; else those around the marks, and then from the top."""
    count = len(lines) - (not lines[-1])
    near = [mark + step for step in range(-_CONTEXT, _CONTEXT + 1) for mark in marked]
    kept = set()
    for number in dict.fromkeys([*marked, *near, *range(1, min(count, budget) + 1)]):
        if 0 < number <= count:
            budget -= len(lines[number - 1]) + _LINE_OVERHEAD
            if budget < 0 and number not in marked:
                break
            kept.add(number)
    previous = 0
    for number in sorted(kept):
        yield Line(number, lines[number - 1], number - previous - 1)
        previous = number
    if previous < count:
        yield Line(0, Markup(), count - previous)


def _pieces(text: str) -> Iterator[tuple[str, str]]:
    """All of the text, each piece with its class in the style sheet."""
    previous = ""
    for token in _TOKEN.finditer(text):
        piece, style = token[0], token.lastgroup or ""
        yield _style_of_word(piece, previous) if style == "word" else style, piece
        previous = piece.strip() or previous


def _style_of_word(word: str, previous: str) -> str:
    if keyword.iskeyword(word):
        return "k"
    if previous in ("def", "class"):
        return "f"
    return "b" if hasattr(builtins, word) and not previous.endswith(".") else ""
