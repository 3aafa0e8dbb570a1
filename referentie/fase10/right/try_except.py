"""Tries first and catches the exception; an invalid structure needs -1 cards."""

from itertools import combinations


def iskaart(kaart):
    try:
        getal, kleur = kaart
        return (
            kaart == (int(getal), kleur)
            and 0 < getal < 13
            and kleur in {"Blauw", "Rood", "Groen", "Geel"}
        )
    except (TypeError, ValueError, OverflowError):
        return False


def iskaarten(kaarten):
    try:
        return False not in [iskaart(kaart) for kaart in kaarten]
    except TypeError:
        return False


def ishand(hand):
    return iskaarten(hand) and len(hand) == 10


def cijfer_en_letter(structuur, gezocht):
    try:
        cijfer, letter = structuur
        return int(cijfer) >= 1 and letter == gezocht
    except ValueError:
        return False


def is_structuur1(structuur):
    return cijfer_en_letter(structuur, "A")


def is_structuur2(structuur):
    return cijfer_en_letter(structuur, "K")


def is_structuur3(structuur):
    try:
        return structuur[0] == "A" and "ABCDEFGHIJKLMNOPQRSTUVWXYZ".index(structuur) == 0
    except (IndexError, ValueError):
        return False


def is_structuur(structuur):
    return is_structuur3(structuur) or is_structuur2(structuur) or is_structuur1(structuur)


def volgt_structuur1(kaarten, structuur):
    try:
        return is_structuur1(structuur) and [k[0] for k in kaarten] == [kaarten[0][0]] * int(
            structuur[0]
        )
    except (IndexError, TypeError):
        return False


def volgt_structuur2(kaarten, structuur):
    try:
        return is_structuur2(structuur) and [k[1] for k in kaarten] == [kaarten[0][1]] * int(
            structuur[0]
        )
    except (IndexError, TypeError):
        return False


def sorteer_op_getalwaarde(kaarten):
    over = list(kaarten)
    resultaat = []
    for _ in kaarten:
        resultaat.append(min(over))
        over.remove(min(over))
    return resultaat


def volgt_structuur3(kaarten, structuur):
    try:
        getallen = [k[0] for k in sorteer_op_getalwaarde(kaarten)]
        reeks = list(range(getallen[0], getallen[0] + len(structuur)))
    except (IndexError, TypeError):
        return False
    return is_structuur3(structuur) and getallen == reeks


def volgt_structuur(kaarten, structuur):
    functies = {"A": volgt_structuur1, "K": volgt_structuur2, "B": volgt_structuur3}
    try:
        return functies[structuur[1]](kaarten, structuur)
    except (IndexError, KeyError):
        return False


def structuur2aantal(structuur):
    if not is_structuur(structuur):
        return -1
    try:
        return int(structuur[0])
    except ValueError:
        return len(structuur)


def afleggen(hand, structuur):
    try:
        keuzes = combinations(hand, structuur2aantal(structuur))
    except (TypeError, ValueError):
        return False
    return ishand(hand) and any(volgt_structuur(keuze, structuur) for keuze in keuzes)
