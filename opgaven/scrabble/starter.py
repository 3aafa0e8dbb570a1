def vullen(letters):
    """Geef een nieuw zakje terug waar precies de gegeven letters in zitten."""


def omschrijving(zak):
    """Geef voor elk aantal in het zakje de verzameling letters die er zo vaak in zitten."""


def wegnemen(letters, zak):
    """Haal de letters uit het zakje.

    Zitten ze er niet allemaal in, laat het zakje dan zoals het was en werp een AssertionError op.
    """
