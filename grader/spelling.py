"""Find the word that was probably meant."""

from collections.abc import Iterable


def nearest(word: str, known: Iterable[str], *, cutoff: float = 0.6) -> str | None:
    from difflib import get_close_matches

    by_folded = {each.lower(): each for each in sorted(known) if each != word}
    found = get_close_matches(word[:100].lower(), by_folded, n=1, cutoff=cutoff)
    return by_folded[found[0]] if found else None


def suggest(word: str, known: Iterable[str]) -> str:
    return f"did you mean `{meant}`?" if (meant := nearest(word, known)) else ""
