"""A solution to scrabble that passes the statement's example, and still has a mistake."""


def vullen(letters):
    zak = {}
    for letter in letters:
        zak[letter] = zak.get(letter, 0) + 1
    return zak


def omschrijving(zak):
    overzicht = {}
    for letter, aantal in zak.items():
        if aantal not in overzicht:
            overzicht[aantal] = set()
        overzicht[aantal].add(letter)
    return overzicht


def wegnemen(letters, zak):
    for letter in letters:
        assert letter in zak, "niet alle letters zitten in het zakje"
        zak[letter] -= 1
        if zak[letter] == 0:
            del zak[letter]
