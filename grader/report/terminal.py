"""The summary for a terminal: the parts, where to start, and the score, on one screen."""

import textwrap
from collections.abc import Iterable, Iterator, Sequence

from grader.core.phrase import Language, Sentence
from grader.core.result import GroupResult, View
from grader.core.submission import Place
from grader.report import example, wording
from grader.report.display import around_problem, one_line, out_of, verdict_of, where
from grader.report.findings import Finding, findings
from grader.report.terminal_example import MOST_CODE_LINES, MOST_OUTPUT_LINES, ExampleWriter
from grader.report.terminal_text import BOLD, DIM, GREEN, RED, Pen, Screen
from grader.values import abridge

_MOST_GROUP_ROWS = 5
_MOST_CLUES = 3
_MOST_STOPS = 5


def render_terminal(result: View, screen: Screen | None = None, report: str | None = None) -> str:
    return "".join(f"{line}\n" for line in Summary(result, screen or Screen()).lines(report))


def render_overview(
    results: list[View],
    waiting: list[str],
    language: Language,
    screen: Screen,
    reports: str,
    notes: Iterable[Sentence] = (),
    ungraded: Sequence[str] = (),
) -> str:
    """For several exercises: a line for each, and where to start on the first that needs work."""
    summaries = [Summary(result, screen) for result in results]
    lines = [line for each in summaries for line in each.in_brief()]
    lines += [f"  ? {one_line(name)}: {wording.NO_GRADE().text(language)}" for name in ungraded]
    lines += [f"  - {one_line(name)}: {wording.NOT_STARTED().text(language)}" for name in waiting]
    for note in notes:
        lines += ["", *textwrap.wrap(one_line(note.text(language)), max(screen.width, 40) - 1)]
    for each in [n for n in summaries if not n.result.correct][: None if screen.shows_all else 1]:
        lines += ["", f"{one_line(each.result.exercise)}:"]
        lines += each.notes_not_in_brief()
        lines += each.findings(findings(each.result))
    correct = sum(result.correct for result in results)
    total = len(results) + len(ungraded) + len(waiting)
    lines += ["", wording.EXERCISES_CORRECT(correct=correct, total=total).text(language)]
    if reports and results:
        lines.append(f"{wording.REPORT().text(language)}: {one_line(reports)}")
    if any(result.isolation.missing for result in results):
        lines.append(wording.WEAK_ISOLATION().text(language))
    return "".join(f"{line}\n" for line in lines)


class Summary:
    def __init__(self, result: View, screen: Screen) -> None:
        self.result = result
        self.pen = Pen(screen, result.language)
        self.examples = ExampleWriter(result, self.pen)
        self.shows_all = screen.shows_all

    def lines(self, report: str | None) -> Iterator[str]:
        result = self.result
        yield self.pen.paint(one_line(f"{result.title}: {result.submission.main.file}"), BOLD)
        for note in result.notes:
            yield from self.pen.wrap(self.pen.quote(note))
        yield from self.groups()
        yield ""
        if found := findings(result):
            yield from self.findings(found)
            yield ""
        yield from self.stopped_cells()
        verdict = self.pen.say(verdict_of(result))
        if found[1:] and not self.shows_all:
            yield f"{self.pen.say(wording.MORE_FINDINGS(count=len(found) - 1))}."
        line = f"{self.pen.say(wording.SCORE())}: {out_of(result, result.language)}. {verdict}."
        yield self.pen.paint(line, f"{BOLD};{GREEN if result.correct else RED}")
        if report:
            yield f"{self.pen.say(wording.REPORT())}: {one_line(report)}"
        if result.isolation.missing:
            yield self.pen.paint(self.pen.say(wording.WEAK_ISOLATION()), DIM)

    def stopped_cells(self) -> Iterator[str]:
        if not (stops := example.of_stopped_cells(self.result)):
            return
        yield f"{self.pen.say(wording.STOPPED_CELLS())}:"
        shown = stops if self.shows_all else stops[:_MOST_STOPS]
        for stop in shown:
            cause = one_line(stop.actual[0].text) if stop.actual else ""
            if stop.remark and (not cause or cause.startswith(("EOFError", "SystemExit"))):
                cause = self.pen.say(stop.remark)
            yield from self.pen.wrap(
                f"{self.pen.say(where(stop.traceback[0], self.result))}: {cause}"
            )
        if len(stops) > len(shown):
            yield f"  {self.pen.say(wording.LEFT_OUT(count=len(stops) - len(shown)))}"
        yield ""

    def in_brief(self) -> Iterator[str]:
        result = self.result
        line = f"{result.exercise}: {out_of(result, result.language)}  {result.submission.location}"
        yield f"  {self.mark(result)} {one_line(line)}"
        for note in self.result.urgent_notes:
            yield from self.pen.wrap(self.pen.quote(note))

    def notes_not_in_brief(self) -> Iterator[str]:
        for note in (each for each in self.result.notes if each not in self.result.urgent_notes):
            yield from self.pen.wrap(self.pen.quote(note))

    def groups(self) -> Iterator[str]:
        groups = self.result.groups
        names = [abridge(one_line(group.name), 32) for group in groups]
        points = [out_of(group, self.result.language) for group in groups]
        name_width, points_width = max(map(len, names)), max(map(len, points))
        if len(groups) <= _MOST_GROUP_ROWS:
            for group, name, score in zip(groups, names, points, strict=True):
                count = self.pen.say(
                    wording.TESTS_PASS(passed=group.passed, total=len(group.cases))
                )
                if skipped := sum(each.status == "skipped" for each in group.cases):
                    count += f", {self.pen.say(wording.NOT_RUN(count=skipped))}"
                cell = f"{name:{name_width}}  {score:>{points_width}}"
                yield f"  {self.mark(group)} {cell}  {self.pen.paint(count, DIM)}"
            return
        cells = [f"{name} {score}" for name, score in zip(names, points, strict=True)]
        # As few rows as fit, with each column as wide as its own longest cell.
        for rows in range(min(_MOST_GROUP_ROWS, len(cells)), len(cells) + 1):
            widths = [max(map(len, cells[i : i + rows])) for i in range(0, len(cells), rows)]
            if sum(widths) + 4 * len(widths) <= self.pen.width:
                break
        for row in range(rows):
            yield "".join(
                f"  {self.mark(groups[i])} {cells[i]:{widths[i // rows]}}"
                for i in range(row, len(cells), rows)
            ).rstrip()

    def mark(self, part: GroupResult | View) -> str:
        is_right = part.correct and not self.result.violations
        return self.pen.paint("✓", GREEN) if is_right else self.pen.paint("✗", RED)

    def findings(self, found: list[Finding]) -> Iterator[str]:
        for index, finding in enumerate(found if self.shows_all else found[:1]):
            label = wording.AFTER_THAT if index else wording.START_HERE
            label = wording.ADVICE if finding.role == "advice" else label
            heading = f"{self.pen.say(label())}: {self.pen.quote(finding.title)}"
            if index:
                yield ""
            yield from (
                self.pen.paint(line, BOLD) for line in textwrap.wrap(heading, self.pen.width)
            )
            yield from self.story(finding)

    def story(self, finding: Finding) -> Iterator[str]:
        yield from self.pen.wrap(" ".join(map(self.pen.quote, finding.paragraphs)))
        if problem := finding.syntax_problem:
            label = self.pen.say(where(problem.place, self.result))
            line = self.result.submission.line(problem.place)
            parts = around_problem(problem, line, max(self.pen.width - len(label) - 4, 20))
            yield f"  {label}: {''.join(parts)}".rstrip()
            yield f"  {' ' * len(label + parts[0])}  {self.pen.paint('^' * len(parts[1]), RED)}"
            yield from self.pen.wrap(f"{problem.type}: {one_line(problem.message)}")
        else:
            for place in finding.places[: MOST_CODE_LINES if finding.verdict else 1]:
                yield from self.line(place, finding.values_at(place))
        if finding.verdict and finding.hint:
            yield from self.examples.hint(finding.hint)
        if finding.loading:
            yield from self.examples.lines(
                example.of_stop(finding.loading, self.result), is_stop=True
            )
        for case in finding.cases[:1]:
            shown = example.of_case(
                case, self.result, self.pen.width - 16, height=MOST_OUTPUT_LINES
            )
            hint = shown.hint or finding.groups[0].hint
            yield from self.examples.lines(shown._replace(hint=hint))
        if clues := finding.trail(shown=finding.places[:1])[-_MOST_CLUES:]:
            yield f"  {self.pen.say(wording.TRAIL())}:"
            yield from (line for each in clues for line in self.line(each.place, each.text))

    def line(self, place: Place, values: Sentence | None) -> Iterator[str]:
        label, code = self.pen.say(where(place, self.result)), self.result.submission.line(place)
        code = abridge(one_line(code.strip()), max(self.pen.width - len(label) - 4, 20))
        yield f"  {self.pen.paint(label + ':', DIM)} {code}"
        if values:
            yield from self.pen.wrap(self.pen.quote(values), indent="    ")
