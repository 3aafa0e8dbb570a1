"""Fase 10: kaarten, structuren en afleggen."""


def iskaart(kaart):
    """Geef terug of dit een geldige kaart is, zoals (5, 'Blauw')."""


def iskaarten(kaarten):
    """Geef terug of elk element van de lijst een geldige kaart is."""


def ishand(hand):
    """Geef terug of de lijst uit precies tien geldige kaarten bestaat."""


def is_structuur1(structuur):
    """Geef terug of de string een structuur van type 1 is, zoals '3A'."""


def is_structuur2(structuur):
    """Geef terug of de string een structuur van type 2 is, zoals '5K'."""


def is_structuur3(structuur):
    """Geef terug of de string een structuur van type 3 is, zoals 'ABCD'."""


def is_structuur(structuur):
    """Geef terug of de string een structuur van type 1, 2 of 3 is."""


def volgt_structuur1(kaarten, structuur):
    """Geef terug of de structuur van type 1 is en de kaarten ze vormen."""


def volgt_structuur2(kaarten, structuur):
    """Geef terug of de structuur van type 2 is en de kaarten ze vormen."""


def sorteer_op_getalwaarde(kaarten):
    """Geef een lijst met de kaarten terug, gesorteerd op getalwaarde en dan op kleur."""


def volgt_structuur3(kaarten, structuur):
    """Geef terug of de structuur van type 3 is en de kaarten ze vormen."""


def volgt_structuur(kaarten, structuur):
    """Geef terug of de structuur geldig is en de kaarten ze vormen."""


def structuur2aantal(structuur):
    """Geef terug hoeveel kaarten de structuur vraagt."""


def afleggen(hand, structuur):
    """Geef terug of de hand geldig is en kaarten bevat die samen de structuur vormen."""
