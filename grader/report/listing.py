"""The student's code as highlighted lines of HTML, within a budget."""

import builtins
import keyword
from collections.abc import Collection, Iterator
from functools import cache, lru_cache
from typing import Any, NamedTuple

from markupsafe import Markup, escape

from grader.report.display import printable
from grader.values.show import abridge

_LONGEST_LINE = 300
_MOST_TO_HIGHLIGHT = 60_000  # characters; more would keep the student waiting
_CONTEXT = 3
_LINE_OVERHEAD = 70  # bytes of markup around a line
_STYLES = (
    ("Token.Comment", "c"),
    ("Token.Literal.String", "s"),
    ("Token.Literal.Number", "n"),
    ("Token.Keyword", "k"),
    ("Token.Operator.Word", "k"),
    ("Token.Name.Builtin", "b"),
    ("Token.Name.Function", "f"),
    ("Token.Name.Class", "f"),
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
    for _, token, piece in _lexer().get_tokens_unprocessed(text + "\n"):
        style = _style(token, piece)
        for index, part in enumerate(piece.split("\n")):
            if index:
                lines.append("")
            if part:
                html = escape(printable(part))
                lines[-1] += f'<span class="{style}">{html}</span>' if style else str(html)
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


@lru_cache(maxsize=4096)
def _style(token: object, text: str) -> str:
    if keyword.iskeyword(text) and str(token) == "Token.Name":
        return "k"
    if str(token) == "Token.Name" and hasattr(builtins, text):
        return "b"
    return next((style for prefix, style in _STYLES if str(token).startswith(prefix)), "")


@cache
def _lexer() -> Any:
    """Pygments' lexer without what takes longer to compile than a submission takes to grade.

    That is its lists of words, which `_style` looks up instead, and its list of Unicode's letters.
    """
    from pygments.lexer import words
    from pygments.lexers.python import PythonLexer

    def quicker(rules: list[Any]) -> Iterator[Any]:
        for rule in rules:
            if type(rule) is not tuple:
                yield rule
            elif not isinstance(rule[0], words):
                yield (rule[0].replace(PythonLexer.uni_name, r"[^\W\d]\w*"), *rule[1:])

    states = {state: list(quicker(rules)) for state, rules in PythonLexer.tokens.items()}
    return type("QuickPythonLexer", (PythonLexer,), {"tokens": states})()
