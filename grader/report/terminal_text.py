"""Text for a terminal: in one language, no wider than the screen, and coloured if it may be."""

import re
import textwrap
from typing import NamedTuple

from grader.core.phrase import Language, Sentence
from grader.report.display import one_line

BOLD, DIM, RED, GREEN, MARK = "1", "2", "31", "32", "1;4"


class Screen(NamedTuple):
    width: int = 80
    colour: bool = False
    shows_all: bool = False  # of the findings, and not only the first


class Pen:
    def __init__(self, screen: Screen, language: Language) -> None:
        self.width = max(min(screen.width, 110), 40) - 1
        self._colour = screen.colour
        self._language = language

    def wrap(self, text: str, indent: str = "  ") -> list[str]:
        """A break takes the place of spaces, so it must not fall on those that a value has."""
        width = self.width - len(indent)

        def kept_together(code: re.Match[str]) -> str:
            spaces = " " if len(code[0]) <= width // 2 else " {2,}"
            return re.sub(spaces, lambda each: "\0" * len(each[0]), code[0])

        text = re.sub("`[^`]*`", kept_together, text)
        lines = textwrap.wrap(text, width, max_lines=8, placeholder=" …", break_on_hyphens=False)
        return [indent + line.replace("\0", " ") for line in lines]

    def say(self, sentence: Sentence) -> str:
        return one_line(sentence.text(self._language))

    def quote(self, sentence: Sentence) -> str:
        """With backticks around code, or a variable would read as a word of the sentence."""
        runs = sentence.runs(self._language)
        return one_line("".join(f"`{text}`" if is_code else text for text, is_code in runs))

    def paint(self, text: str, style: str) -> str:
        return f"\x1b[{style}m{text}\x1b[0m" if self._colour and text else text
