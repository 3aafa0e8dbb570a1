"""A statement as plain text, and the part of it that is about one exercise."""

import builtins
import html
import re
from collections.abc import Collection

_AN_EXERCISE = r"(?:exercise|question|task|problem|opgave|oefening|vraag|opdracht) \d"
_NUMBERED = re.compile(rf"(?im)^(?:#+ \d+[.)]|[#* ]*{_AN_EXERCISE})")
_NEXT_EXERCISE = re.compile(rf"(?im)^(?=#+ (?!example|voorbeeld)|\d+[.)] |[#* ]*{_AN_EXERCISE})")


def as_plain_text(statement: str) -> str:
    """Without HTML, and without the quotes and dashes of a word processor."""
    if re.search(r"(?i)</(p|pre|code|li)>", statement):
        statement = re.sub(r"(?i)<h\d[^<>]*>", "\n# ", statement)
        statement = re.sub(r"(?i)</(p|pre|li|h\d|tr)>|<(br|pre)[^<>]*>", "\n", statement)
        statement = html.unescape(re.sub(r"</?[a-zA-Z][^<>]*>", "", statement))
    statement = re.sub(r"(?<!\w)[–−](?=\d)", "-", statement)
    return statement.translate(str.maketrans("“”„‘’\xa0", '"""\'\' '))


def has_several_exercises(text: str) -> bool:
    return len(_NUMBERED.findall(text)) > 1


def part_about(signs: Collection[str], text: str) -> str:
    """Of a sheet with several exercises, what has one of these signs, such as a function's name."""

    def having(parts: list[str]) -> str:
        return "\n".join(each for each in parts if any(sign in each for sign in signs))

    if not (has_several_exercises(text) or len(_asked_in(text)) > 1):
        return text
    text = having(_NEXT_EXERCISE.split(text))
    return having(re.split(r"\n(?=\n|\s*[-*] )", text)) if len(_asked_in(text)) > 1 else text


def _asked_in(text: str) -> set[str]:
    """The functions that it gives with their parameters."""
    found = re.findall(r"(?<![\w.])(\w+)\((?!(?:s|en|n)\) )[^\W\d]\w*(?:, ?\w+)*\)", text)
    return set(found) - set(dir(builtins))
