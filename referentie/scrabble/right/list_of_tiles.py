"""Tips the bag out into a list of tiles and refills it: slow, but right."""


def vullen(letters):
    blokjes = sorted(letters)
    return {blokje: blokjes.count(blokje) for blokje in blokjes}


def omschrijving(zak):
    groepen = {}
    for letter, aantal in zak.items():
        if aantal not in groepen:
            groepen[aantal] = set()
        groepen[aantal].add(letter)
    return groepen


def wegnemen(letters, zak):
    blokjes = []
    for letter, aantal in zak.items():
        blokjes += [letter] * aantal
    for letter in letters:
        if letter not in blokjes:
            raise AssertionError("niet alle letters zitten in het zakje")
        blokjes.remove(letter)
    zak.clear()
    zak.update(vullen(blokjes))
