"""Returns defaultdicts, and drops the zeros afterwards."""

from collections import defaultdict


def vullen(letters):
    zak = defaultdict(int)
    for letter in letters:
        zak[letter] += 1
    return zak


def omschrijving(zak):
    groepen = defaultdict(set)
    for letter in zak:
        groepen[zak[letter]].add(letter)
    return groepen


def wegnemen(letters, zak):
    nodig = vullen(letters)
    assert all(letter in zak and zak[letter] >= nodig[letter] for letter in nodig), (
        "niet alle letters zitten in het zakje"
    )
    for letter in letters:
        zak[letter] -= 1
    for letter in list(zak):
        if not zak[letter]:
            zak.pop(letter)
