"""A teacher's texts in both languages. Records hold a text in one, and this finds the other."""

from collections.abc import Iterable

from grader.core.phrase import LANGUAGES, Language
from grader.core.record import Record


class Translation(Record):
    en: str
    nl: str


def dictionary(translations: Iterable[Translation], into: Language) -> dict[str, str]:
    """From each text in the other language. Of two translations of one text, the first counts."""
    (other,) = set(LANGUAGES) - {into}
    return {getattr(each, other): getattr(each, into) for each in reversed(list(translations))}


def translated(text: str, translations: Iterable[Translation], into: Language) -> str:
    return dictionary(translations, into).get(text, text)
