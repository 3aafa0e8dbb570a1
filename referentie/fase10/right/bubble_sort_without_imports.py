"""No imports and no built-in sorting: flags, a bubble sort and a tally per value and colour."""

KLEUREN = ["Blauw", "Geel", "Groen", "Rood"]


def iskaart(kaart):
    if type(kaart) != tuple:
        return False
    if len(kaart) != 2:
        return False
    if type(kaart[0]) != int or type(kaart[1]) != str:
        return False
    if kaart[0] < 1 or kaart[0] > 12:
        return False
    return kaart[1] in KLEUREN


def iskaarten(kaarten):
    juist = True
    for i in range(len(kaarten)):
        if not iskaart(kaarten[i]):
            juist = False
    return juist


def ishand(hand):
    if type(hand) != list or len(hand) < 10 or len(hand) > 10:
        return False
    for i in range(10):
        if not iskaart(hand[i]):
            return False
    return True


def is_structuur1(s):
    return len(s) == 2 and "1" <= s[0] <= "9" and s[-1] == "A"


def is_structuur2(s):
    return len(s) == 2 and "1" <= s[0] <= "9" and s[-1] == "K"


def is_structuur3(s):
    if len(s) < 2 or s[0] != "A" or s[-1] > "Z":
        return False
    for i in range(1, len(s)):
        if ord(s[i]) - ord(s[i - 1]) != 1:
            return False
    return True


def is_structuur(s):
    if len(s) == 2 and s[0] in "123456789":
        return s[1] in "AK"
    return is_structuur3(s)


def tel(kaarten, plaats, gezocht):
    aantal = 0
    for kaart in kaarten:
        if kaart[plaats] == gezocht:
            aantal += 1
    return aantal


def volgt_structuur1(kaarten, s):
    if not is_structuur1(s) or kaarten == []:
        return False
    return tel(kaarten, 0, kaarten[0][0]) == int(s[0])


def volgt_structuur2(kaarten, s):
    if not is_structuur2(s) or kaarten == []:
        return False
    return tel(kaarten, 1, kaarten[0][1]) == int(s[0])


def sorteer_op_getalwaarde(kaarten):
    rij = kaarten[:]
    for ronde in range(len(rij) - 1):
        for i in range(len(rij) - 1 - ronde):
            a, b = rij[i], rij[i + 1]
            if a[0] > b[0] or (a[0] == b[0] and KLEUREN.index(a[1]) > KLEUREN.index(b[1])):
                rij[i], rij[i + 1] = b, a
    return rij


def volgt_structuur3(kaarten, s):
    if not is_structuur3(s) or len(kaarten) != len(s):
        return False
    rij = sorteer_op_getalwaarde(kaarten)
    vorige = rij[0][0]
    for kaart in rij[1:]:
        if kaart[0] - vorige != 1:
            return False
        vorige = kaart[0]
    return True


def volgt_structuur(kaarten, s):
    if is_structuur1(s):
        return volgt_structuur1(kaarten, s)
    elif is_structuur2(s):
        return volgt_structuur2(kaarten, s)
    elif is_structuur3(s):
        return volgt_structuur3(kaarten, s)
    else:
        return False


def structuur2aantal(s):
    if is_structuur1(s) or is_structuur2(s):
        return ord(s[0]) - ord("0")
    return ord(s[-1]) - ord("A") + 1


def afleggen(hand, s):
    if not ishand(hand):
        return False
    nodig = structuur2aantal(s)
    if is_structuur2(s):
        for kleur in KLEUREN:
            if tel(hand, 1, kleur) >= nodig:
                return True
        return False
    reeks = 0
    for getal in range(1, 13):
        aantal = tel(hand, 0, getal)
        reeks = reeks + 1 if aantal > 0 else 0
        if is_structuur1(s) and aantal >= nodig:
            return True
        if is_structuur3(s) and reeks >= nodig:
            return True
    return False
