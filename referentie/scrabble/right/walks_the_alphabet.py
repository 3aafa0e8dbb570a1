"""Joins the letters into a string and walks the alphabet; uses other parameter names."""

import string

TEKENS = string.ascii_uppercase + "_"


def vullen(collectie):
    woord = "".join(collectie)
    return {teken: woord.count(teken) for teken in TEKENS if teken in woord}


def omschrijving(zakje):
    resultaat = {}
    for teken in TEKENS:
        if teken in zakje:
            resultaat.setdefault(zakje[teken], set()).add(teken)
    return resultaat


def wegnemen(collectie, zakje):
    woord = "".join(collectie)
    for teken in TEKENS:
        assert woord.count(teken) <= zakje.get(teken, 0), "niet alle letters zitten in het zakje"
    for teken in TEKENS:
        if teken in woord:
            if zakje[teken] == woord.count(teken):
                del zakje[teken]
            else:
                zakje[teken] -= woord.count(teken)
    return None
