"""wegnemen puts a repeated letter back only once."""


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
    genomen = set()
    for letter in letters:
        if letter not in zak:
            for terug in genomen:
                zak[terug] = zak.get(terug, 0) + 1
            raise AssertionError("niet alle letters zitten in het zakje")
        genomen.add(letter)
        zak[letter] -= 1
        if zak[letter] == 0:
            del zak[letter]
