"""sorteer_op_getalwaarde orders colours as its own list has them."""

import itertools

KLEUREN = ["Blauw", "Rood", "Groen", "Geel"]
ALFABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"


def iskaart(kaart):
    if type(kaart) != tuple or len(kaart) != 2:
        return False
    if not isinstance(kaart[0], int):
        return False
    return 1 <= kaart[0] <= 12 and kaart[1] in KLEUREN


def iskaarten(kaarten):
    for kaart in kaarten:
        if not iskaart(kaart):
            return False
    return True


def ishand(hand):
    return len(hand) == 10 and iskaarten(hand)


def is_structuur1(s):
    return len(s) == 2 and s[0] in "123456789" and s[1] == "A"


def is_structuur2(s):
    return len(s) == 2 and s[0] in "123456789" and s[1] == "K"


def is_structuur3(s):
    return len(s) > 0 and s == ALFABET[: len(s)]


def is_structuur(s):
    return is_structuur1(s) or is_structuur2(s) or is_structuur3(s)


def volgt_structuur1(kaarten, s):
    if not is_structuur1(s) or len(kaarten) != int(s[0]):
        return False
    for kaart in kaarten:
        if kaart[0] != kaarten[0][0]:
            return False
    return True


def volgt_structuur2(kaarten, s):
    if not is_structuur2(s) or len(kaarten) != int(s[0]):
        return False
    for kaart in kaarten:
        if kaart[1] != kaarten[0][1]:
            return False
    return True


def sorteer_op_getalwaarde(kaarten):
    return sorted(kaarten, key=lambda kaart: (kaart[0], KLEUREN.index(kaart[1])))


def volgt_structuur3(kaarten, s):
    if not is_structuur3(s) or len(kaarten) != len(s):
        return False
    rij = sorteer_op_getalwaarde(kaarten)
    for i in range(len(rij) - 1):
        if rij[i + 1][0] != rij[i][0] + 1:
            return False
    return True


def volgt_structuur(kaarten, s):
    if is_structuur1(s):
        return volgt_structuur1(kaarten, s)
    if is_structuur2(s):
        return volgt_structuur2(kaarten, s)
    return volgt_structuur3(kaarten, s)


def structuur2aantal(s):
    if is_structuur3(s):
        return len(s)
    return int(s[0])


def afleggen(hand, s):
    if not ishand(hand):
        return False
    for keuze in itertools.combinations(hand, structuur2aantal(s)):
        if volgt_structuur(list(keuze), s):
            return True
    return False
