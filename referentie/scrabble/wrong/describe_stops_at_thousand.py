"""omschrijving misses counts above 1000."""


def vullen(letters):
    zak = {}
    for letter in letters:
        zak[letter] = zak.get(letter, 0) + 1
    return zak


def omschrijving(zak):
    groepen = {}
    for aantal in range(1, 1001):
        letters = {letter for letter in zak if zak[letter] == aantal}
        if letters:
            groepen[aantal] = letters
    return groepen


def wegnemen(letters, zak):
    for letter in letters:
        if list(letters).count(letter) > zak.get(letter, 0):
            raise AssertionError("niet alle letters zitten in het zakje")
    for letter in letters:
        zak[letter] -= 1
        if zak[letter] == 0:
            del zak[letter]
