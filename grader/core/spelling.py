"""Find the word that was probably meant."""

import re
from collections.abc import Iterable


def nearest(word: str, known: Iterable[str], *, cutoff: float = 0.6) -> str | None:
    from difflib import get_close_matches

    by_folded = {each.lower(): each for each in sorted(known) if each != word}
    found = get_close_matches(word[:100].lower(), by_folded, n=1, cutoff=cutoff)
    return by_folded[found[0]] if found else None


def suggest(word: str, known: Iterable[str]) -> str:
    return f"did you mean `{meant}`?" if (meant := nearest(word, known)) else ""


def named_in(text: str, known: Iterable[str]) -> list[str]:
    """The names that stand in the text as whole words: `oef10.py` is not `oef1`.

    One that is only there as a part of another is left out.
    """
    words = _words(text)
    found = {name: own for name in known if (own := _words(name)).strip() and own in words}
    others = set(found.values())
    return [name for name, own in found.items() if not any(own in each for each in others - {own})]


def longest_named_in(text: str, known: Iterable[str]) -> list[str]:
    found = named_in(text, known)
    longest = max(map(len, found), default=0)
    return [name for name in found if len(name) == longest]


def squashed(name: str) -> str:
    return re.sub(r"[\W_]", "", name.casefold())


def _words(text: str) -> str:
    return " " + " ".join(re.findall(r"[^\W\d_]+|\d+", text.casefold())) + " "


def plain_spaces(text: str) -> str:
    """In a name or in prose, a no-break space and its like are just spaces."""
    return text if text.isascii() else re.sub("[\xa0\u2000-\u200a\u202f\u205f\u3000]", " ", text)
