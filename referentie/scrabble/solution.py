"""Scrabble: bijhouden welke letters er nog in het zakje zitten."""

from collections.abc import Collection


def vullen(letters: Collection[str]) -> dict[str, int]:
    """Geef een nieuw zakje terug waar precies de gegeven letters in zitten."""
    zak: dict[str, int] = {}
    for letter in letters:
        zak[letter] = zak.get(letter, 0) + 1
    return zak


def omschrijving(zak: dict[str, int]) -> dict[int, set[str]]:
    """Geef voor elk aantal in het zakje de verzameling letters die er zo vaak in zitten."""
    groepen: dict[int, set[str]] = {}
    for letter, aantal in zak.items():
        groepen.setdefault(aantal, set()).add(letter)
    return groepen


def wegnemen(letters: Collection[str], zak: dict[str, int]) -> None:
    """Haal de letters uit het zakje.

    Zitten ze er niet allemaal in, dan blijft het zakje zoals het was en volgt een AssertionError.
    """
    nodig = vullen(letters)

    # Eerst alles nagaan, dan pas wegnemen: zo blijft het zakje bij een fout ongewijzigd.
    if any(zak.get(letter, 0) < aantal for letter, aantal in nodig.items()):
        raise AssertionError("niet alle letters zitten in het zakje")

    for letter, aantal in nodig.items():
        zak[letter] -= aantal
        if zak[letter] == 0:
            del zak[letter]
