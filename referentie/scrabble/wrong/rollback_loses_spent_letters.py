"""wegnemen does not put back letters that had run out."""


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
    genomen = []
    for letter in letters:
        if letter not in zak:
            for terug in genomen:
                if terug in zak:
                    zak[terug] += 1
            raise AssertionError("niet alle letters zitten in het zakje")
        genomen.append(letter)
        zak[letter] -= 1
        if zak[letter] == 0:
            del zak[letter]
