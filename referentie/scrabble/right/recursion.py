"""Recursion instead of loops."""


def vullen(letters):
    letters = list(letters)
    if not letters:
        return {}
    zak = vullen(letters[1:])
    zak[letters[0]] = zak.get(letters[0], 0) + 1
    return zak


def omschrijving(zak):
    if not zak:
        return {}
    rest = dict(zak)
    letter, aantal = rest.popitem()
    groepen = omschrijving(rest)
    groepen[aantal] = groepen.get(aantal, set()) | {letter}
    return groepen


def zonder(letters, zak):
    if not letters:
        return dict(zak)
    rest = zonder(letters[1:], zak)
    assert letters[0] in rest, "niet alle letters zitten in het zakje"
    aantal = rest.pop(letters[0])
    if aantal > 1:
        rest[letters[0]] = aantal - 1
    return rest


def wegnemen(letters, zak):
    rest = zonder(list(letters), zak)
    zak.clear()
    zak.update(rest)
