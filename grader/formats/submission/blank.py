"""Whether a file holds any work of the student's."""

import ast
import re
from dataclasses import replace
from functools import lru_cache

from grader.code import syntax
from grader.core.submission import ONLY_STARTER, Submission

_GAP = re.compile(r"(?im)\.\.\. *(#.*)?$|NotImplementedError|^ *#.*\b(here|hier|todo)\b")


def is_blank(text: str, starter: str) -> bool:
    return has_no_code(text) or is_copy_of(text, starter)


def emptied_starter(submission: Submission, starter: str) -> Submission | None:
    """None if it is more than the starter. That may happen to pass a test, which is no work."""
    is_alone = not any(each.text.strip() for each in submission.helpers)
    if not (is_alone and is_copy_of(submission.main.text, starter)):
        return None
    return replace(submission.with_text(""), notes=(*submission.notes, ONLY_STARTER()))


def has_no_code(text: str) -> bool:
    """Nothing but comments, also those between triple quotes."""
    lines = (line.strip() for line in text.split("\n"))
    first = next((line for line in lines if line and not line.startswith("#")), "")
    return not first or (first.startswith(("'", '"', "pass", "...")) and not _outline(text))


def has_gaps(text: str) -> bool:
    """As a starter has, for the student to fill in."""
    return _GAP.search(text) is not None


def seems_a_written_program(text: str) -> bool:
    """For a starter whose original is not at hand. Students often leave its comments in."""
    return "print(" in text and not has_gaps(text.rstrip().rpartition("\n")[2])


def is_copy_of(text: str, original: str) -> bool:
    """Whatever was done to its comments, docstrings and layout."""
    if not original.strip():
        return False
    # Parsing is slow, and a solution nearly always has words of its own.
    is_near = _words(text) <= _words(original) | {"pass"}
    return is_near and _outline(text) == _outline(original)


def _words(text: str) -> set[str]:
    return set(re.findall(r"\w+", re.sub(r"(?s)'{3}.*?'{3}|\"{3}.*?\"{3}|#[^\n]*", "", text)))


@lru_cache(maxsize=32)
def _outline(text: str) -> tuple[str, ...]:
    tree = syntax.parse(text)
    return tuple(map(_shape, _without_fillers(tree.body)) if tree else text.split())


def _shape(statement: ast.stmt) -> str:
    for node in ast.walk(statement):
        if isinstance(node, ast.FunctionDef | ast.ClassDef):
            node.body = _without_fillers(node.body)
    try:
        return ast.dump(statement)
    except (RecursionError, ValueError):  # too deep, or a number that is too long
        return "?"


def _without_fillers(body: list[ast.stmt]) -> list[ast.stmt]:
    return [
        each
        for each in body
        if not isinstance(each, ast.Pass)
        and not (isinstance(each, ast.Expr) and isinstance(each.value, ast.Constant))
    ]
