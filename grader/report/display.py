"""Make numbers and other people's text fit to be shown."""

import re

from grader.core.observation import SyntaxProblem
from grader.core.phrase import Language, Sentence
from grader.core.points import rounded
from grader.core.result import GroupResult, Result, View
from grader.core.spelling import plain_spaces
from grader.core.submission import Place, Submission
from grader.report import wording

_TEXT_OR_NAME = re.compile(
    r"""'(?:\\.|[^'\\])*'|"(?:\\.|[^"\\])*"|(?:(?P<owner>\w*)\.)?(?P<name>\w+)"""
)


def printable(text: str) -> str:
    """Spell out escape codes, direction marks and the like, so that they stay text."""
    if text.replace("\n", "").isprintable():
        return text
    return "".join(c if c.isprintable() or c in "\n\t" else ascii(c)[1:-1] for c in text)


def prose(text: str) -> str:
    """As `printable`, for a name or a comment: soft hyphens and joiners are left as they are."""
    parts = re.split("([\xad\u200c\u200d])", plain_spaces(text))
    return "".join(part if at % 2 else printable(part) for at, part in enumerate(parts))


def one_line(text: str) -> str:
    return printable(text).replace("\n", " ").replace("\t", " ")


def out_of(points: Result | GroupResult, language: Language) -> str:
    return f"{number(points.score, language)}/{number(points.max_score, language)}"


def number(value: float, language: Language) -> str:
    text = f"{rounded(value):.2f}".rstrip("0").rstrip(".")
    return text.replace(".", ",") if language == "nl" else text


def signed(value: float, language: Language) -> str:
    return ("+" if value > 0 else "−" if value else "") + number(abs(value), language)


def around_problem(problem: SyntaxProblem, line: str, width: int) -> tuple[str, str, str]:
    """The text before the problem, the problem and the rest, cut if the line is too wide."""
    start = min(max(problem.column - 1, 0), len(line))
    end = max(problem.end_column - 1, start + 1)
    parts = line[:start], line[start:end] or " ", line[end:]
    before, marked, after = (printable(each.replace("\t", "    ")) for each in parts)
    if len(before + marked + after) > width:
        before = before[-(width // 2) :]
    marked = marked[: width - len(before)]
    return before, marked, after[: width - len(before + marked)]


def where(place: Place, result: View) -> Sentence:
    return where_in(result.submission, place)


def where_in(submission: Submission, place: Place) -> Sentence:
    if in_cell := submission.in_cell(place):
        return wording.IN_CELL(cell=in_cell[0], line=in_cell[1])
    phrase = wording.LINE_OF if submission.helpers else wording.LINE
    return phrase(file=place.file, line=place.line)


def respelled(code: str, result: View) -> str:
    """A test's code with the student's own names for the functions, so that it can be pasted."""
    names, sources = dict(result.spellings), result.submission.sources
    modules = {"submission", *(each.module for each in sources)}

    def as_written(found: re.Match[str]) -> str:
        owner, name = found["owner"], found["name"]
        if name not in names:
            return found[0]
        is_method = any(f" def {names[name]}(" in each.text for each in sources)
        is_students = owner is None or owner in modules or is_method  # and not as in `stack.pop`
        return found[0].removesuffix(name) + names[name] if is_students else found[0]

    return _TEXT_OR_NAME.sub(as_written, code) if names else code


def hint_label(hint: str, result: View) -> Sentence:
    return wording.UNTRANSLATED_HINT() if result.is_untranslated(hint) else wording.HINT()


def verdict_of(result: View) -> Sentence:
    if result.is_undecided:
        is_begun = any(group.passed for group in result.groups)
        return wording.UNDECIDED() if is_begun else wording.NOT_CHECKED()
    if result.correct and result.about_unrun_tests:
        return wording.UNDECIDED()
    if not (result.loading and result.only_stops_loading):
        return wording.CORRECT() if result.correct else wording.NOT_CORRECT()
    places = getattr(result.loading.outcome, "traceback", ())
    return wording.STOPS_AT(where=where(places[0], result)) if places else wording.STOPS_SOMEWHERE()
