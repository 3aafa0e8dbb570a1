"""Returns a Counter and lets it do the arithmetic."""

from collections import Counter


def vullen(letters):
    return Counter(letters)


def omschrijving(zak):
    return {n: {letter for letter in zak if zak[letter] == n} for n in set(zak.values())}


def wegnemen(letters, zak):
    assert not Counter(letters) - Counter(zak), "niet alle letters zitten in het zakje"
    rest = Counter(zak) - Counter(letters)
    zak.clear()
    zak.update(rest)
