def vullen(letters):
    zak = {}
    for letter in letters:
        zak[letter] = zak.get(letter, 0) + 1
    return zak


def omschrijving(zak):
    groepen = {}
    for letter, aantal in zak.items():
        if aantal not in groepen:
            groepen[aantal] = []
        groepen[aantal].append(letter)
    return groepen


def wegnemen(letters, zak):
    for letter in letters:
        if list(letters).count(letter) > zak.get(letter, 0):
            raise AssertionError("niet alle letters zitten in het zakje")
    for letter in letters:
        zak[letter] -= 1
        if zak[letter] == 0:
            del zak[letter]
