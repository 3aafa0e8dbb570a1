"""Empties a list or set of letters, which the statement does not forbid."""


def vullen(letters):
    if isinstance(letters, (str, tuple)):
        letters = list(letters)
    zak = {}
    while letters:
        letter = letters.pop()
        zak[letter] = zak.get(letter, 0) + 1
    return zak


def omschrijving(zak):
    groepen = {}
    for letter, aantal in zak.items():
        if aantal not in groepen:
            groepen[aantal] = set()
        groepen[aantal].add(letter)
    return groepen


def wegnemen(letters, zak):
    nodig = vullen(letters)
    for letter in nodig:
        assert nodig[letter] <= zak.get(letter, 0), "niet alle letters zitten in het zakje"
    for letter in nodig:
        zak[letter] -= nodig[letter]
        if zak[letter] <= 0:
            del zak[letter]
