"""A teacher's texts in both languages. Records hold a text in one, and this finds the other."""

from collections.abc import Iterable

from grader.core.phrase import Language, other_than
from grader.core.record import Record


class Translation(Record):
    """One of the two may be empty: the text is then only known to be in the other language."""

    en: str = ""
    nl: str = ""


def dictionary(translations: Iterable[Translation], into: Language) -> dict[str, str]:
    """From each text in the other language. Of two translations of one text, the first counts."""
    other = other_than(into)
    whole = [each for each in translations if each.en and each.nl]
    return {getattr(each, other): getattr(each, into) for each in reversed(whole)}


def translated(text: str, translations: Iterable[Translation], into: Language) -> str:
    return dictionary(translations, into).get(text, text)
