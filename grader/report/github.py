"""Annotations and a job summary for GitHub Actions."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from grader.core.result import View
from grader.core.submission import DIFF_SUFFIXES, Place
from grader.report import wording
from grader.report.display import out_of, printable
from grader.report.explanations import Explanations
from grader.report.verification import Verification, note_text

_IN_MESSAGE, _IN_PROPERTY = "%\n", "%\n:,"  # what the runner wants escaped there
_MOST_FINDINGS = 10  # GitHub shows no more errors for one step


class GitHubAnnotation(NamedTuple):
    title: str
    message: str
    file: Path
    line: int
    level: str = "error"

    def command(self, workspace: Path) -> str:
        whole = self.file.resolve()
        file = whole.relative_to(workspace) if whole.is_relative_to(workspace) else self.file
        properties = {"file": file.as_posix(), "line": str(max(self.line, 1)), "title": self.title}
        pairs = (f"{key}={_escaped(text, _IN_PROPERTY)}" for key, text in properties.items())
        listed = ",".join(pairs)
        return f"::{self.level} {listed}::{_escaped(self.message, _IN_MESSAGE)}\n"


def defused(text: str) -> str:
    """The runner obeys a line that starts with `::`, and `##[` wherever it stands."""
    return re.sub(r"(?m)^(\s*)::", r"\1: :", text).replace("##[", "## [")


def result_annotations(result: View) -> Iterator[GitHubAnnotation]:
    explain, submission = Explanations(result), result.submission
    main = Path(submission.location or submission.main.file)
    for finding in explain.findings[:_MOST_FINDINGS]:
        place = next(iter(finding.places), Place(file=submission.main.file, line=1))
        # A line of the code in a notebook, a zip or a diff is no line of anything on GitHub.
        line = place.line if main.suffix.lower() not in (".ipynb", ".zip", *DIFF_SUFFIXES) else 1
        path = main if place.file == submission.main.file else main.parent / place.file
        level = "notice" if finding.role == "advice" else "error"
        yield GitHubAnnotation(explain.title(finding), explain.finding(finding), path, line, level)


def check_annotations(check: Verification) -> Iterator[GitHubAnnotation]:
    for note in [each for each in check.notes if each.is_failure or each.is_doubt][:_MOST_FINDINGS]:
        message, level = (
            f"{note.message}\n{note.detail}".strip(),
            "error" if note.is_failure else "warning",
        )
        yield GitHubAnnotation(check.name, message, Path(note.file), note.line, level)


def result_summary(result: View) -> str:
    language, explain = result.language, Explanations(result)
    parts, points = wording.PARTS().text(language), wording.SCORE().text(language)
    lines = [f"## {_mark(result.correct)} {_text(result.title)}: {out_of(result, language)}\n"]
    lines.append(f"| | {parts} | {points} |\n|---|---|---|")
    for group in result.groups:
        cells = _mark(group.correct), _text(group.name), out_of(group, language)
        lines.append(f"| {' | '.join(cells)} |")
    lines += (f"\n{_text(each.text(language))}" for each in result.urgent_notes)
    if explain.findings:
        heading = wording.ADVICE if result.correct else wording.START_HERE
        lines.append(f"\n### {heading().text(language)}\n")
    lines += (_block(explain.finding(each)) for each in explain.findings[:_MOST_FINDINGS])
    return "\n".join(lines) + "\n\n"


def checks_summary(exercise: str, checks: list[Verification]) -> str:
    def mark(*some: Verification) -> str:
        holds = all(each.holds for each in some)
        return "❔" if holds and not all(each.is_proven for each in some) else _mark(holds)

    notes = (note for check in checks for note in check.notes)
    failures = [note_text(each) for each in notes if each.is_failure or each.is_doubt]
    lines = [
        f"## {mark(*checks)} {_text(exercise)}\n",
        *(f"- {mark(check)} {check.name}: {_text(check.summary)}" for check in checks),
        "",
        *map(_block, failures[:_MOST_FINDINGS]),
    ]
    return "\n".join(lines) + "\n\n"


def list_summary(heading: str, names: list[str], notes: Iterable[str] = ()) -> str:
    paragraphs = f"**{heading}:** {_text(', '.join(names))}", *map(_text, notes)
    return "".join(f"{each}\n\n" for each in paragraphs)


def _escaped(text: str, special: str) -> str:
    return "".join(f"%{ord(c):02X}" if c in special else c for c in defused(printable(text)))


def _mark(is_good: bool) -> str:
    return "✅" if is_good else "❌"


def _text(text: str) -> str:
    return re.sub(r"[\\`*_\[\]<>|&~@#$!\n]", lambda found: f"&#{ord(found[0])};", printable(text))


def _block(text: str) -> str:
    fence = "`" * max(3, 1 + max(map(len, re.findall("`+", text)), default=0))
    return f"{fence}text\n{printable(text)}\n{fence}"
