"""Sorts and groups with itertools, and raises a subclass of AssertionError."""

from itertools import groupby


class TeWeinigLetters(AssertionError):
    pass


def vullen(letters):
    return {letter: len(list(reeks)) for letter, reeks in groupby(sorted(letters))}


def omschrijving(zak):
    return {n: set(reeks) for n, reeks in groupby(sorted(zak, key=zak.get), key=zak.get)}


def wegnemen(letters, zak):
    over = {letter: zak.get(letter, 0) - n for letter, n in vullen(letters).items()}
    if min(over.values(), default=0) < 0:
        raise TeWeinigLetters("niet alle letters zitten in het zakje")
    for letter, aantal in over.items():
        if aantal:
            zak[letter] = aantal
        else:
            del zak[letter]
