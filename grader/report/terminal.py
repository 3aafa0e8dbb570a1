"""The summary for a terminal: the parts, where to start, and the score, on one screen."""

import re
import textwrap
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from grader.core.phrase import Language, Sentence
from grader.core.result import GroupResult, TestCode, View
from grader.core.submission import Place
from grader.report import example, wording
from grader.report.display import around_problem, hint_label, one_line, out_of, verdict_of, where
from grader.report.findings import Finding, findings
from grader.report.screens import Screens, Stretch, first_marked
from grader.values import abridge
from grader.values.contrast import TextPiece

_BOLD, _DIM, _RED, _GREEN, _MARK = "1", "2", "31", "32", "1;4"
_MOST_GROUP_ROWS = 5
_MOST_CODE_LINES = 4
_MOST_CLUES = 3
_GOES_ON = re.compile(r"[\s)\]}]|(elif|else|except|finally)\b")
_MOST_STOPS = 5


class Screen(NamedTuple):
    width: int = 80
    colour: bool = False
    shows_all: bool = False  # of the findings, and not only the first


def render_terminal(result: View, screen: Screen | None = None, report: str | None = None) -> str:
    return "".join(f"{line}\n" for line in Summary(result, screen or Screen()).lines(report))


def render_overview(
    results: list[View],
    waiting: list[str],
    language: Language,
    screen: Screen,
    reports: str,
    notes: Iterable[Sentence] = (),
) -> str:
    """For several exercises: a line for each, and where to start on the first that needs work."""
    summaries = [Summary(result, screen) for result in results]
    lines = [line for each in summaries for line in each.in_brief()]
    lines += [f"  - {one_line(name)}: {wording.NOT_STARTED().text(language)}" for name in waiting]
    for note in notes:
        lines += ["", *textwrap.wrap(one_line(note.text(language)), max(screen.width, 40) - 1)]
    for each in [n for n in summaries if not n.result.correct][: None if screen.shows_all else 1]:
        lines += ["", f"{one_line(each.result.exercise)}:"]
        lines += each.notes_not_in_brief()
        lines += each.findings(findings(each.result))
    correct, total = sum(result.correct for result in results), len(results) + len(waiting)
    lines += ["", wording.EXERCISES_CORRECT(correct=correct, total=total).text(language)]
    if reports and results:
        lines.append(f"{wording.REPORT().text(language)}: {one_line(reports)}")
    if any(result.isolation.missing for result in results):
        lines.append(wording.WEAK_ISOLATION().text(language))
    return "".join(f"{line}\n" for line in lines)


class Summary:
    def __init__(self, result: View, screen: Screen) -> None:
        self.result = result
        self.width = max(min(screen.width, 110), 40) - 1
        self.colour = screen.colour
        self.shows_all = screen.shows_all

    def lines(self, report: str | None) -> Iterator[str]:
        result = self.result
        yield self.paint(one_line(f"{result.title}: {result.submission.main.file}"), _BOLD)
        for note in result.notes:
            yield from self.wrap(self.quote(note))
        yield from self.groups()
        yield ""
        if found := findings(result):
            yield from self.findings(found)
            yield ""
        yield from self.stopped_cells()
        verdict = self.say(verdict_of(result))
        if found[1:] and not self.shows_all:
            yield f"{self.say(wording.MORE_FINDINGS(count=len(found) - 1))}."
        line = f"{self.say(wording.SCORE())}: {out_of(result, result.language)}. {verdict}."
        yield self.paint(line, f"{_BOLD};{_GREEN if result.correct else _RED}")
        if report:
            yield f"{self.say(wording.REPORT())}: {one_line(report)}"
        if result.isolation.missing:
            yield self.paint(self.say(wording.WEAK_ISOLATION()), _DIM)

    def stopped_cells(self) -> Iterator[str]:
        if not (stops := example.of_stopped_cells(self.result)):
            return
        yield f"{self.say(wording.STOPPED_CELLS())}:"
        shown = stops if self.shows_all else stops[:_MOST_STOPS]
        for stop in shown:
            cause = one_line(stop.actual[0].text) if stop.actual else ""
            if stop.remark and (not cause or cause.startswith(("EOFError", "SystemExit"))):
                cause = self.say(stop.remark)
            yield from self.wrap(f"{self.say(where(stop.traceback[0], self.result))}: {cause}")
        if len(stops) > len(shown):
            yield f"  {self.say(wording.LEFT_OUT(count=len(stops) - len(shown)))}"
        yield ""

    def in_brief(self) -> Iterator[str]:
        result = self.result
        line = f"{result.exercise}: {out_of(result, result.language)}  {result.submission.location}"
        yield f"  {self.mark(result)} {one_line(line)}"
        for note in self._urgent_notes:
            yield from self.wrap(self.quote(note))

    def notes_not_in_brief(self) -> Iterator[str]:
        for note in (each for each in self.result.notes if each not in self._urgent_notes):
            yield from self.wrap(self.quote(note))

    @property
    def _urgent_notes(self) -> list[Sentence]:
        return [*self.result.about_versions, *self.result.about_unrun_tests]

    def groups(self) -> Iterator[str]:
        groups = self.result.groups
        names = [abridge(one_line(group.name), 32) for group in groups]
        points = [out_of(group, self.result.language) for group in groups]
        name_width, points_width = max(map(len, names)), max(map(len, points))
        if len(groups) <= _MOST_GROUP_ROWS:
            for group, name, score in zip(groups, names, points, strict=True):
                count = self.say(wording.TESTS_PASS(passed=group.passed, total=len(group.cases)))
                if skipped := sum(each.status == "skipped" for each in group.cases):
                    count += f", {self.say(wording.NOT_RUN(count=skipped))}"
                cell = f"{name:{name_width}}  {score:>{points_width}}"
                yield f"  {self.mark(group)} {cell}  {self.paint(count, _DIM)}"
            return
        cells = [f"{name} {score}" for name, score in zip(names, points, strict=True)]
        # As few rows as fit, with each column as wide as its own longest cell.
        for rows in range(min(_MOST_GROUP_ROWS, len(cells)), len(cells) + 1):
            widths = [max(map(len, cells[i : i + rows])) for i in range(0, len(cells), rows)]
            if sum(widths) + 4 * len(widths) <= self.width:
                break
        for row in range(rows):
            yield "".join(
                f"  {self.mark(groups[i])} {cells[i]:{widths[i // rows]}}"
                for i in range(row, len(cells), rows)
            ).rstrip()

    def mark(self, part: GroupResult | View) -> str:
        is_right = part.correct and not self.result.violations
        return self.paint("✓", _GREEN) if is_right else self.paint("✗", _RED)

    def findings(self, found: list[Finding]) -> Iterator[str]:
        for index, finding in enumerate(found if self.shows_all else found[:1]):
            label = wording.AFTER_THAT if index else wording.START_HERE
            label = wording.ADVICE if finding.role == "advice" else label
            heading = f"{self.say(label())}: {self.quote(finding.title)}"
            if index:
                yield ""
            yield from (self.paint(line, _BOLD) for line in textwrap.wrap(heading, self.width))
            yield from self.story(finding)

    def story(self, finding: Finding) -> Iterator[str]:
        yield from self.wrap(" ".join(map(self.quote, finding.paragraphs)))
        if problem := finding.syntax_problem:
            label = self.say(where(problem.place, self.result))
            line = self.result.submission.line(problem.place)
            parts = around_problem(problem, line, max(self.width - len(label) - 4, 20))
            yield f"  {label}: {''.join(parts)}".rstrip()
            yield f"  {' ' * len(label + parts[0])}  {self.paint('^' * len(parts[1]), _RED)}"
            yield from self.wrap(f"{problem.type}: {one_line(problem.message)}")
        else:
            for place in finding.places[: _MOST_CODE_LINES if finding.verdict else 1]:
                yield from self.line(place, finding.values_at(place))
        if finding.verdict and finding.hint:
            yield from self.hint(finding.hint)
        if finding.loading:
            yield from self.example(example.of_stop(finding.loading, self.result), is_stop=True)
        for case in finding.cases[:1]:
            shown = example.of_case(case, self.result, self.width - 16)
            hint = shown.hint or finding.groups[0].hint
            yield from self.example(shown._replace(hint=hint))
        if clues := finding.trail(shown=finding.places[:1])[-_MOST_CLUES:]:
            yield f"  {self.say(wording.TRAIL())}:"
            yield from (line for each in clues for line in self.line(each.place, each.text))

    def line(self, place: Place, values: Sentence | None) -> Iterator[str]:
        label, code = self.say(where(place, self.result)), self.result.submission.line(place)
        code = abridge(one_line(code.strip()), max(self.width - len(label) - 4, 20))
        yield f"  {self.paint(label + ':', _DIM)} {code}"
        if values:
            yield from self.wrap(self.quote(values), indent="    ")

    def example(self, shown: example.Example, *, is_stop: bool = False) -> Iterator[str]:
        if shown.test:
            yield from self.test(shown.name, shown.test)
        if shown.stdin is not None:
            yield self.labelled(wording.INPUT(), (TextPiece(repr(shown.stdin)),))
        if shown.arguments:
            yield self.labelled(wording.ARGUMENTS(), (TextPiece(f" {shown.arguments}"),))
        code = shown.code.splitlines()
        starts = [at for at, line in enumerate(code) if not _GOES_ON.match(line)]
        last = min(len(code) - max(starts, default=0), 2 * _MOST_CODE_LINES)  # a whole statement
        if len(code) > (kept := max(last, _MOST_CODE_LINES - 2)) + 2:
            code = _shortened(code, kept)
        for line in code:
            yield f"  {self.paint('>>>', _DIM)} {abridge(one_line(line), 4 * self.width - 8)}"
        if shown.screens:
            yield from self.screens(shown.screens)
        if shown.expected:
            yield self.labelled(wording.EXPECTED(), shown.expected)
        if shown.actual:
            is_error = is_stop or (shown.screens and shown.traceback)
            yield self.labelled((wording.ERROR if is_error else wording.GOT)(), shown.actual)
        for label, grid in zip((wording.EXPECTED, wording.GOT), shown.grids, strict=False):
            yield self.labelled(label(), (TextPiece(grid.caption),)).rstrip()
            yield from self.table(grid.rows)
        most = 1 if shown.actual else _MOST_CLUES
        for sentence in filter(None, (shown.remark, *shown.differences[:most])):
            yield from self.wrap(self.say(sentence))
        for sentence in shown.test.remarks if shown.test else ():
            yield from self.wrap(self.quote(sentence))
        if shown.hint:
            yield from self.hint(shown.hint)

    def hint(self, text: str) -> Iterator[str]:
        yield from self.wrap(f"{self.say(hint_label(text, self.result))}: {one_line(text)}")

    def test(self, name: str, code: TestCode) -> Iterator[str]:
        yield self.labelled(wording.TEST(), (TextPiece(name),))
        place = wording.IN_TEST_FILE(file=code.place.file, line=code.place.line)
        lines = textwrap.dedent(code.statement).splitlines()
        if lines:
            yield f"  {self.paint(self.say(place) + ':', _DIM)}"
        for line in lines[:_MOST_CODE_LINES] + (["…"] if lines[_MOST_CODE_LINES:] else []):
            yield f"    {abridge(one_line(line), 2 * self.width)}"

    def table(self, rows: list[list[TextPiece]]) -> Iterator[str]:
        """A `*` marks what differs, also where there is no colour."""
        texts = [[one_line(each.text) for each in row] for row in rows]
        widths = [max(map(len, column)) for column in zip(*texts, strict=True)]
        for row, line in zip(rows, texts, strict=True):
            cells = (
                " " * (width - len(text))
                + (self.paint(text, _MARK) + "*" if n.differs else text + " ")
                for n, text, width in zip(row, line, widths, strict=True)
            )
            if any(line):
                yield f"    {' '.join(cells)}".rstrip()

    def screens(self, both: Screens) -> Iterator[str]:
        """The last lines that were right, and the first that was not."""
        at = first_marked(both.actual)
        is_wrong = any(each.style == "differs" for line in both.actual[at:][:1] for each in line)
        right = list(map(_plain, both.actual[: at + (not is_wrong)]))
        for text in (["…"] if len(right) > _MOST_CODE_LINES else []) + right[-_MOST_CODE_LINES:]:
            yield f"  {self.paint('│', _DIM)} {abridge(one_line(text), self.width - 4)}"
        for label, lines in ((wording.EXPECTED, both.expected), (wording.GOT, both.actual)):
            for line in lines[first_marked(lines) :][:is_wrong]:
                pieces = tuple(TextPiece(_plain((each,)), each.style == "differs") for each in line)
                nothing = (TextPiece(self.say(wording.NOTHING())),)
                yield self.labelled(label(), pieces if _plain(line) else nothing)

    def labelled(self, label: Sentence, pieces: tuple[TextPiece, ...]) -> str:
        line, width_left = f"  {self.say(label) + ':':10}", 2 * self.width - 14
        for piece in pieces:
            text = one_line(piece.text.replace("↵\n", "↵").replace("\n", "↵"))
            text = abridge(text, width_left) if width_left > 0 else ""
            line += self.paint(text, _MARK) if piece.differs else text
            width_left -= len(text)
        return line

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
        return one_line(sentence.text(self.result.language))

    def quote(self, sentence: Sentence) -> str:
        """With backticks around code, or a variable would read as a word of the sentence."""
        runs = sentence.runs(self.result.language)
        return one_line("".join(f"`{text}`" if is_code else text for text, is_code in runs))

    def paint(self, text: str, style: str) -> str:
        return f"\x1b[{style}m{text}\x1b[0m" if self.colour and text else text


def _shortened(code: list[str], kept: int) -> list[str]:
    """The first line and the last few. Of those between, the last that gives a name its value."""
    first, *middle = code[:-kept]
    naming = [at for at, line in enumerate(middle) if re.match(r"\w+ = .*[^,([{]$", line)]
    if not naming or kept > _MOST_CODE_LINES - 2:
        return [first, "# …", *code[-kept:]]
    before, after = middle[: naming[-1]], middle[naming[-1] + 1 :]
    gaps = [each if len(each) < 2 else ["# …"] for each in (before, after)]
    return [first, *gaps[0], middle[naming[-1]], *gaps[1], *code[-kept:]]


def _plain(line: tuple[Stretch, ...]) -> str:
    return "".join(f"<<{each.text}>>" if each.style == "typed" else each.text for each in line)
