"""Syntax that the browser's Python reads, and the teacher's older one does not."""

import ast
import io
import tokenize
from collections.abc import Iterator

from grader.core.phrase import Phrase, Sentence
from grader.core.submission import Submission

Version = tuple[int, int]
_FREE_F_STRINGS = (3, 12)
_TOO_NEW = Phrase(
    "Line {line} of `{file}` works here, but this site was made with Python {version}, which can't "
    "read it. If your teacher grades with that version, no test will pass.",
    "Regel {line} van `{file}` werkt hier, maar deze site is gemaakt met Python {version}, en dat "
    "kan die regel niet lezen. Als je docent met die versie verbetert, slaagt geen enkele test.",
)
_IN_F_STRING = Phrase(
    "{warning} Between the braces of an f-string, use the other kind of quotes, and no backslash.",
    "{warning} Gebruik tussen de accolades van een f-string de andere aanhalingstekens, en geen "
    "backslash.",
)


def warnings_for(submission: Submission, version: Version) -> Iterator[Sentence]:
    named = ".".join(map(str, version))
    for source in submission.sources:
        try:
            ast.parse(source.text)
        except (SyntaxError, ValueError, RecursionError):
            continue  # the feedback says so
        try:
            ast.parse(source.text, feature_version=version)
        except SyntaxError as error:
            yield _TOO_NEW(line=error.lineno, file=source.file, version=named)
        if version < _FREE_F_STRINGS and (line := _first_free_f_string(source.text)):
            yield _IN_F_STRING(warning=_TOO_NEW(line=line, file=source.file, version=named))


def _first_free_f_string(text: str) -> int | None:
    """`feature_version` does not see these. An f-string used to be read as any string first."""
    if "{" not in text:
        return None
    quotes: list[str] = []  # of the f-strings around a token
    for token in tokenize.generate_tokens(io.StringIO(text).readline):
        kind = tokenize.tok_name[token.type]
        around = quotes[:-1] if kind in ("FSTRING_MIDDLE", "FSTRING_END") else quotes
        ends_a_string = any(n in token.string or (kind == "NL" and len(n) == 1) for n in around)
        if ends_a_string or (around and ("\\" in token.string or kind == "COMMENT")):
            return token.start[0]
        if kind == "FSTRING_START":
            quotes.append(token.string.lstrip("fFrR"))
        elif kind == "FSTRING_END":
            quotes.pop()
    return None
