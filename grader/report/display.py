"""Make numbers and other people's text fit to be shown."""

from grader.core.observation import SyntaxProblem
from grader.core.phrase import Language, Sentence
from grader.core.points import rounded
from grader.core.result import GroupResult, Result, View
from grader.core.submission import Place
from grader.report import wording


def printable(text: str) -> str:
    """Spell out escape codes, direction marks and the like, so that they stay text."""
    if text.replace("\n", "").isprintable():
        return text
    return "".join(c if c.isprintable() or c in "\n\t" else ascii(c)[1:-1] for c in text)


def one_line(text: str) -> str:
    return printable(text).replace("\n", " ").replace("\t", " ")


def out_of(points: Result | GroupResult, language: Language) -> str:
    return f"{number(points.score, language)}/{number(points.max_score, language)}"


def number(value: float, language: Language) -> str:
    text = f"{rounded(value):.2f}".rstrip("0").rstrip(".")
    return text.replace(".", ",") if language == "nl" else text


def caret(problem: SyntaxProblem, line: str, width: int) -> tuple[str, str]:
    """The line, cut around the problem if need be, and the marks to put under it."""

    def shown(text: str) -> str:
        return printable(text.replace("\t", "    "))

    column = min(max(problem.column - 1, 0), len(line))
    before = shown(line[:column])
    marked = max(len(shown(line[column : max(problem.end_column - 1, column + 1)])), 1)
    start = max(len(before) - width // 2, 0) if len(shown(line)) > width else 0
    marks = " " * len(before) + "^" * marked
    return shown(line)[start : start + width], marks[start : start + width]


def where(place: Place, result: View) -> Sentence:
    phrase = wording.LINE_OF if result.submission.helpers else wording.LINE
    return phrase(file=place.file, line=place.line)


def verdict_of(result: View) -> Sentence:
    if not (result.loading and result.only_stops_loading):
        return wording.CORRECT() if result.correct else wording.NOT_CORRECT()
    places = getattr(result.loading.outcome, "traceback", ())
    return wording.STOPS_AT(where=where(places[0], result)) if places else wording.STOPS_SOMEWHERE()
