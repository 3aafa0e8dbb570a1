"""volgt_structuur2 compares initials, so Geel equals Groen."""

import re
from itertools import combinations
from string import ascii_uppercase


def iskaart(k):
    return (
        isinstance(k, tuple)
        and len(k) == 2
        and type(k[0]) is int
        and k[0] in range(1, 13)
        and k[1] in ("Blauw", "Geel", "Groen", "Rood")
    )


def iskaarten(lijst):
    return len(lijst) > 0 and all(iskaart(k) for k in lijst)


def ishand(hand):
    return isinstance(hand, list) and iskaarten(hand) and len(hand) == 10


def is_structuur1(tekst):
    return bool(re.fullmatch(r"[1-9]A", tekst))


def is_structuur2(tekst):
    return bool(re.fullmatch(r"[1-9]K", tekst))


def is_structuur3(tekst):
    return len(tekst) >= 2 and ascii_uppercase.startswith(tekst)


def is_structuur(tekst):
    return bool(re.fullmatch(r"[1-9][AK]", tekst)) or is_structuur3(tekst)


def volgt_structuur1(lijst, tekst):
    return is_structuur1(tekst) and len(lijst) == int(tekst[0]) and len({k[0] for k in lijst}) == 1


def volgt_structuur2(lijst, tekst):
    return (
        is_structuur2(tekst) and len(lijst) == int(tekst[0]) and len({k[1][0] for k in lijst}) == 1
    )


def sorteer_op_getalwaarde(lijst):
    return sorted(lijst, key=lambda k: (k[0], k[1]))


def volgt_structuur3(lijst, tekst):
    if not is_structuur3(tekst) or len(lijst) != len(tekst):
        return False
    getallen = [k[0] for k in lijst]
    return len(set(getallen)) == len(tekst) and max(getallen) - min(getallen) == len(tekst) - 1


def volgt_structuur(lijst, tekst):
    return any(f(lijst, tekst) for f in (volgt_structuur1, volgt_structuur2, volgt_structuur3))


def structuur2aantal(tekst):
    return int(tekst[0]) if tekst[0].isdigit() else len(tekst)


def afleggen(hand, tekst):
    n = structuur2aantal(tekst)
    return ishand(hand) and any(volgt_structuur(list(c), tekst) for c in combinations(hand, n))
