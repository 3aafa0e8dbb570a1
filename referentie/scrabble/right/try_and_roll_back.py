"""Removes at once, and restores a backup when that fails."""


def vullen(letters):
    zak = {}
    for letter in letters:
        try:
            zak[letter] += 1
        except KeyError:
            zak[letter] = 1
    return zak


def omschrijving(zak):
    groepen = {}
    for letter, aantal in zak.items():
        if aantal not in groepen:
            groepen[aantal] = set()
        groepen[aantal].add(letter)
    return groepen


def wegnemen(letters, zak):
    reserve = zak.copy()
    try:
        for letter in letters:
            zak[letter] -= 1
            if zak[letter] < 1:
                del zak[letter]
    except KeyError:
        zak.update(reserve)
        raise AssertionError("niet alle letters zitten in het zakje") from None
