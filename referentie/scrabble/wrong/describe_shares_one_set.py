"""omschrijving gives every count the same set object."""


def vullen(letters):
    zak = {}
    for letter in letters:
        zak[letter] = zak.get(letter, 0) + 1
    return zak


def omschrijving(zak):
    groepen = dict.fromkeys(zak.values(), set())
    for letter, aantal in zak.items():
        groepen[aantal].add(letter)
    return groepen


def wegnemen(letters, zak):
    for letter in letters:
        if list(letters).count(letter) > zak.get(letter, 0):
            raise AssertionError("niet alle letters zitten in het zakje")
    for letter in letters:
        zak[letter] -= 1
        if zak[letter] == 0:
            del zak[letter]
