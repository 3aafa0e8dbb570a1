"""wegnemen tries the letters on the bag itself, thinking it is a copy."""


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
    kopie = zak
    for letter in letters:
        assert letter in kopie, "niet alle letters zitten in het zakje"
        kopie[letter] -= 1
        if kopie[letter] == 0:
            del kopie[letter]
    zak = kopie
