"""sorteer_op_getalwaarde sorts in place and returns nothing."""

import itertools


def iskaart(kaart):
    if isinstance(kaart, tuple) and len(kaart) == 2:
        getal, kleur = kaart
        if getal in range(1, 13):
            if kleur == "Blauw" or kleur == "Rood" or kleur == "Groen" or kleur == "Geel":
                return True
    return False


def iskaarten(kaarten):
    goed = 0
    for kaart in kaarten:
        if iskaart(kaart):
            goed += 1
    return goed == len(kaarten)


def ishand(hand):
    if len(hand) != 10:
        return False
    return iskaarten(hand)


def isstructuur1(s):
    if s.endswith("A") and s[:-1].isdigit():
        return 0 < int(s[:-1]) < 10
    return False


def isstructuur2(s):
    if s.endswith("K") and s[:-1].isdigit():
        return 0 < int(s[:-1]) < 10
    return False


def isstructuur3(s):
    if s == "" or len(s) > 26:
        return False
    for i in range(len(s)):
        if ord(s[i]) != ord("A") + i:
            return False
    return True


def isstructuur(s):
    return True in [isstructuur1(s), isstructuur2(s), isstructuur3(s)]


def volgt_structuur1(kaarten, s):
    if not isstructuur1(s) or len(kaarten) < structuur2aantal(s):
        return False
    for i in range(1, structuur2aantal(s)):
        if kaarten[i][0] != kaarten[i - 1][0]:
            return False
    return True


def volgt_structuur2(kaarten, s):
    if not isstructuur2(s) or len(kaarten) < structuur2aantal(s):
        return False
    for i in range(1, structuur2aantal(s)):
        if kaarten[i][1] != kaarten[i - 1][1]:
            return False
    return True


def sorteer_op_getalwaarde(kaarten):
    return kaarten.sort()


def volgt_structuur3(kaarten, s):
    if not isstructuur3(s) or len(kaarten) < len(s):
        return False
    sorteer_op_getalwaarde(kaarten)
    for i in range(len(s)):
        if kaarten[i][0] != kaarten[0][0] + i:
            return False
    return True


def volgt_structuur(kaarten, s):
    if not isstructuur(s):
        return False
    if s[0] == "A":
        return volgt_structuur3(kaarten, s)
    elif s[-1] == "A":
        return volgt_structuur1(kaarten, s)
    else:
        return volgt_structuur2(kaarten, s)


def structuur2aantal(s):
    if isstructuur1(s) or isstructuur2(s):
        return int(s[:-1])
    elif isstructuur3(s):
        return len(s)


def afleggen(hand, s):
    if not ishand(hand):
        return False
    hand.sort()
    keuzes = [list(keuze) for keuze in itertools.combinations(hand, structuur2aantal(s))]
    return len([keuze for keuze in keuzes if volgt_structuur(keuze, s)]) > 0
