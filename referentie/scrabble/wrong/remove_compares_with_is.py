"""wegnemen compares counts with is, which leaves a zero above 256."""


def vullen(letters):
    zak = {}
    for letter in letters:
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
    for letter in letters:
        if list(letters).count(letter) > zak.get(letter, 0):
            raise AssertionError("niet alle letters zitten in het zakje")
    for letter, aantal in vullen(letters).items():
        if zak[letter] is aantal:
            del zak[letter]
        else:
            zak[letter] -= aantal
