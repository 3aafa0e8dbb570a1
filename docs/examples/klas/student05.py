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
    for letter, aantal in sorted(vullen(letters).items()):
        assert zak.get(letter, 0) >= aantal, "niet alle letters zitten in het zakje"
        zak[letter] -= aantal
        if zak[letter] == 0:
            del zak[letter]
