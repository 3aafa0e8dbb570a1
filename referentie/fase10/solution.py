"""Fase 10: kaarten, structuren en afleggen."""

from itertools import combinations, pairwise
from string import ascii_uppercase

Kaart = tuple[int, str]

GETALWAARDEN = range(1, 13)
KLEUREN = ("Blauw", "Geel", "Groen", "Rood")
HANDGROOTTE = 10
AANTALLEN = "123456789"


def iskaart(kaart: object) -> bool:
    """Geef terug of dit een geldige kaart is, zoals (5, 'Blauw')."""
    if not isinstance(kaart, tuple) or len(kaart) != 2:
        return False
    waarde, kleur = kaart
    # Geen isinstance: voor Python is True ook een int.
    return type(waarde) is int and waarde in GETALWAARDEN and kleur in KLEUREN


def iskaarten(kaarten: object) -> bool:
    """Geef terug of dit een lijst is waarvan elk element een geldige kaart is."""
    return isinstance(kaarten, list) and all(iskaart(kaart) for kaart in kaarten)


def ishand(hand: object) -> bool:
    """Geef terug of dit een lijst van precies tien geldige kaarten is."""
    return isinstance(hand, list) and len(hand) == HANDGROOTTE and iskaarten(hand)


def _is_aantal_met_letter(structuur: str, letter: str) -> bool:
    """Geef terug of de string bestaat uit een cijfer van 1 tot en met 9 en deze letter."""
    return len(structuur) == 2 and structuur[0] in AANTALLEN and structuur[1] == letter


def is_structuur1(structuur: str) -> bool:
    """Geef terug of de string een structuur van type 1 is, zoals '3A'."""
    return _is_aantal_met_letter(structuur, "A")


def is_structuur2(structuur: str) -> bool:
    """Geef terug of de string een structuur van type 2 is, zoals '5K'."""
    return _is_aantal_met_letter(structuur, "K")


def is_structuur3(structuur: str) -> bool:
    """Geef terug of de string een structuur van type 3 is, zoals 'ABCD'."""
    return structuur != "" and ascii_uppercase.startswith(structuur)


def is_structuur(structuur: str) -> bool:
    """Geef terug of de string een structuur van type 1, 2 of 3 is."""
    return is_structuur1(structuur) or is_structuur2(structuur) or is_structuur3(structuur)


def structuur2aantal(structuur: str) -> int:
    """Geef terug hoeveel kaarten de structuur vraagt, of False als ze ongeldig is."""
    if not is_structuur(structuur):
        return False  # pragma: no cover
    return len(structuur) if is_structuur3(structuur) else int(structuur[0])


def _juist_aantal_kaarten(kaarten: list[Kaart], structuur: str) -> bool:
    """Geef terug of dit geldige kaarten zijn, en precies zoveel als de structuur vraagt."""
    return iskaarten(kaarten) and len(kaarten) == structuur2aantal(structuur)


def volgt_structuur1(kaarten: list[Kaart], structuur: str) -> bool:
    """Geef terug of de structuur van type 1 is en de kaarten ze vormen."""
    if not is_structuur1(structuur) or not _juist_aantal_kaarten(kaarten, structuur):
        return False
    return len({waarde for waarde, _ in kaarten}) == 1


def volgt_structuur2(kaarten: list[Kaart], structuur: str) -> bool:
    """Geef terug of de structuur van type 2 is en de kaarten ze vormen."""
    if not is_structuur2(structuur) or not _juist_aantal_kaarten(kaarten, structuur):
        return False
    return len({kleur for _, kleur in kaarten}) == 1


def sorteer_op_getalwaarde(kaarten: list[Kaart]) -> list[Kaart]:
    """Geef een nieuwe lijst met de kaarten terug, gesorteerd op getalwaarde en dan op kleur."""
    # Python vergelijkt tuples element per element: precies de gevraagde volgorde.
    return sorted(kaarten)


def volgt_structuur3(kaarten: list[Kaart], structuur: str) -> bool:
    """Geef terug of de structuur van type 3 is en de kaarten ze vormen."""
    if not is_structuur3(structuur) or not _juist_aantal_kaarten(kaarten, structuur):
        return False
    waarden = [waarde for waarde, _ in sorteer_op_getalwaarde(kaarten)]
    return all(volgende == vorige + 1 for vorige, volgende in pairwise(waarden))


def volgt_structuur(kaarten: list[Kaart], structuur: str) -> bool:
    """Geef terug of de structuur geldig is en de kaarten ze vormen."""
    return (
        volgt_structuur1(kaarten, structuur)
        or volgt_structuur2(kaarten, structuur)
        or volgt_structuur3(kaarten, structuur)
    )


def afleggen(hand: list[Kaart], structuur: str) -> bool:
    """Geef terug of de hand geldig is en kaarten bevat die samen de structuur vormen."""
    if not ishand(hand) or not is_structuur(structuur):
        return False
    keuzes = combinations(hand, structuur2aantal(structuur))
    return any(volgt_structuur(list(keuze), structuur) for keuze in keuzes)
