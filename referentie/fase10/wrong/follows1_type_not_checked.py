"""volgt_structuur1 accepts a structure of type 2 as well."""

from collections import Counter

SPEL = [(getal, kleur) for getal in range(1, 13) for kleur in ("Rood", "Geel", "Groen", "Blauw")]
TYPE1 = {f"{n}A" for n in range(1, 10)}
TYPE2 = {f"{n}K" for n in range(1, 10)}
TYPE3 = {"ABCDEFGHIJKLMNOPQRSTUVWXYZ"[:n] for n in range(1, 27)}


def iskaart(kaart):
    return kaart in SPEL


def iskaarten(kaarten):
    return all(map(iskaart, kaarten))


def ishand(hand):
    return iskaarten(hand) and len(hand) == 10


def is_structuur1(code):
    return code in TYPE1


def is_structuur2(code):
    return code in TYPE2


def is_structuur3(code):
    return code in TYPE3


def is_structuur(code):
    return code in TYPE1 | TYPE2 | TYPE3


def meeste(kaarten, plaats):
    return max(Counter(kaart[plaats] for kaart in kaarten).values(), default=0)


def volgt_structuur1(kaarten, code):
    return code in TYPE1 | TYPE2 and meeste(kaarten, 0) >= int(code[0])


def volgt_structuur2(kaarten, code):
    return code in TYPE2 and meeste(kaarten, 1) >= int(code[0])


def sorteer_op_getalwaarde(kaarten):
    aantal = Counter(kaarten)
    return [kaart for kaart in sorted(aantal) for _ in range(aantal[kaart])]


def volgt_structuur3(kaarten, code):
    if code not in TYPE3:
        return False
    getallen = {getal for getal, kleur in kaarten}
    return any(set(range(begin, begin + len(code))) <= getallen for begin in getallen)


def volgt_structuur(kaarten, code):
    return (
        volgt_structuur1(kaarten, code)
        or volgt_structuur2(kaarten, code)
        or volgt_structuur3(kaarten, code)
    )


def structuur2aantal(code):
    return len(code) if code in TYPE3 else int(code[:-1])


def afleggen(hand, code):
    return ishand(hand) and volgt_structuur(hand, code)
