"""One failing case in a terminal: its code, what was expected, and what came."""

import re
import textwrap
from collections.abc import Iterator

from grader.core.phrase import Sentence
from grader.core.result import TestCode, View
from grader.report import wording
from grader.report.display import hint_label, one_line
from grader.report.example import Example
from grader.report.screens import Screens, Stretch, first_marked
from grader.report.terminal_text import DIM, MARK, Pen
from grader.values import abridge
from grader.values.contrast import TextPiece

MOST_CODE_LINES, MOST_OUTPUT_LINES = 4, 6
_MOST_DIFFERENCES = 3
_GOES_ON = re.compile(r"[\s)\]}]|(elif|else|except|finally)\b")


class ExampleWriter:
    def __init__(self, result: View, pen: Pen) -> None:
        self._result = result
        self._pen = pen

    def lines(self, shown: Example, *, is_stop: bool = False) -> Iterator[str]:
        if shown.test:
            yield from self._test(shown.name, shown.test)
        for about, content in shown.files:
            said = self._pen.say(about) + (f" {content!r}" if content else "")
            yield self._labelled(wording.FILE_TO_READ(), (TextPiece(said),))
        if shown.stdin is not None:
            yield self._labelled(wording.INPUT(), (TextPiece(_as_typed(shown.stdin)),))
        if shown.arguments:
            yield self._labelled(wording.ARGUMENTS(), (TextPiece(f" {shown.arguments}"),))
        code = shown.code.splitlines()
        starts = [at for at, line in enumerate(code) if not _GOES_ON.match(line)]
        last = min(len(code) - max(starts, default=0), 2 * MOST_CODE_LINES)  # a whole statement
        if len(code) > (kept := max(last, MOST_CODE_LINES - 2)) + 2:
            code = _shortened(code, kept)
        for line in code:
            text = abridge(one_line(line), 4 * self._pen.width - 8)
            yield f"  {self._pen.paint('>>>', DIM)} {text}"
        if shown.screens:
            yield from self._screens(shown.screens)
        if shown.expected:
            yield from self._block(wording.EXPECTED(), shown.expected)
        if shown.actual:
            is_error = is_stop or (shown.screens and shown.traceback)
            yield from self._block((wording.ERROR if is_error else wording.GOT)(), shown.actual)
        for label, grid in zip((wording.EXPECTED, wording.GOT), shown.grids, strict=False):
            yield self._labelled(label(), (TextPiece(grid.caption),)).rstrip()
            yield from self._table(grid.rows)
        most = 1 if shown.actual else _MOST_DIFFERENCES
        for sentence in filter(None, (shown.remark, *shown.differences[:most])):
            yield from self._pen.wrap(self._pen.say(sentence))
        for sentence in shown.test.remarks if shown.test else ():
            yield from self._pen.wrap(self._pen.quote(sentence))
        if shown.hint:
            yield from self.hint(shown.hint)

    def hint(self, text: str) -> Iterator[str]:
        yield from self._pen.wrap(
            f"{self._pen.say(hint_label(text, self._result))}: {one_line(text)}"
        )

    def _test(self, name: str, code: TestCode) -> Iterator[str]:
        yield self._labelled(wording.TEST(), (TextPiece(name),))
        place = wording.IN_TEST_FILE(file=code.place.file, line=code.place.line)
        lines = textwrap.dedent(code.statement).splitlines()
        if lines:
            yield f"  {self._pen.paint(self._pen.say(place) + ':', DIM)}"
        for line in lines[:MOST_CODE_LINES] + (["…"] if lines[MOST_CODE_LINES:] else []):
            yield f"    {abridge(one_line(line), 2 * self._pen.width)}"

    def _table(self, rows: list[list[TextPiece]]) -> Iterator[str]:
        """A `*` marks what differs, also where there is no colour."""
        texts = [[one_line(each.text) for each in row] for row in rows]
        widths = [max(map(len, column)) for column in zip(*texts, strict=True)]
        for row, line in zip(rows, texts, strict=True):
            cells = (
                " " * (width - len(text))
                + (self._pen.paint(text, MARK) + "*" if n.differs else text + " ")
                for n, text, width in zip(row, line, widths, strict=True)
            )
            if any(line):
                yield f"    {' '.join(cells)}".rstrip()

    def _screens(self, both: Screens) -> Iterator[str]:
        """The last lines that were right, and the first that was not."""
        at = first_marked(both.actual)
        is_wrong = any(each.style == "differs" for line in both.actual[at:][:1] for each in line)
        right = list(map(_plain, both.actual[: at + (not is_wrong)]))
        for text in (["…"] if len(right) > MOST_CODE_LINES else []) + right[-MOST_CODE_LINES:]:
            yield f"  {self._pen.paint('│', DIM)} {abridge(one_line(text), self._pen.width - 4)}"
        for label, lines in ((wording.EXPECTED, both.expected), (wording.GOT, both.actual)):
            for line in lines[first_marked(lines) :][:is_wrong]:
                pieces = tuple(TextPiece(_plain((each,)), each.style == "differs") for each in line)
                nothing = (TextPiece(self._pen.say(wording.NOTHING())),)
                yield self._labelled(label(), pieces if _plain(line) else nothing)

    def _block(self, label: Sentence, pieces: tuple[TextPiece, ...]) -> Iterator[str]:
        """A line break that is a piece by itself starts a new line."""
        lines: list[tuple[TextPiece, ...]] = [()]
        for piece in pieces:
            lines[-1:] = [lines[-1], ()] if piece == TextPiece("\n") else [(*lines[-1], piece)]
        yield self._labelled(label, lines[0])
        yield from (self._labelled(None, each).rstrip(" ") for each in lines[1:])

    def _labelled(self, label: Sentence | None, pieces: tuple[TextPiece, ...]) -> str:
        head = f"{self._pen.say(label)}:" if label else ""
        line, width_left = f"  {head:10}", 2 * self._pen.width - 14
        for piece in pieces:
            text = one_line(piece.text.replace("↵\n", "↵").replace("\n", "↵"))
            text = abridge(text, width_left) if width_left > 0 else ""
            line += self._pen.paint(text, MARK) if piece.differs else text
            width_left -= len(text)
        return line


def _as_typed(stdin: str) -> str:
    """Between quotes only where spaces would not show."""
    return repr(stdin) if not stdin or re.search(r"(?m)^ | $|\t", stdin) else stdin


def _shortened(code: list[str], kept: int) -> list[str]:
    """The first line and the last few. Of those between, the last that gives a name its value."""
    first, *middle = code[:-kept]
    naming = [at for at, line in enumerate(middle) if re.match(r"\w+ = .*[^,([{]$", line)]
    if not naming or kept > MOST_CODE_LINES - 2:
        return [first, "# …", *code[-kept:]]
    before, after = middle[: naming[-1]], middle[naming[-1] + 1 :]
    gaps = [each if len(each) < 2 else ["# …"] for each in (before, after)]
    return [first, *gaps[0], middle[naming[-1]], *gaps[1], *code[-kept:]]


def _plain(line: tuple[Stretch, ...]) -> str:
    return "".join(f"<<{each.text}>>" if each.style == "typed" else each.text for each in line)
