def vullen(letters):
    zak = {}
    for letter in letters:
        zak[letter] = zak.get(letter, 0) + 1
    return zak


def omschrijving(zak):
    groepen = {}
    for aantal in range(1, max(zak.values(), default=0) + 1):
        letters = {letter for letter in zak if zak[letter] == aantal}
        if letters:
            groepen[aantal] = letters
    return groepen


def wegnemen(letters, zak):
    kopie = dict(zak)
    for letter in letters:
        assert letter in kopie, "niet alle letters zitten in het zakje"
        kopie[letter] -= 1
        if kopie[letter] == 0:
            del kopie[letter]
    zak.clear()
    zak.update(kopie)
