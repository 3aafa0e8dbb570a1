"""What a statement seems to promise about an input, going by its words in English or Dutch."""

import re
from collections.abc import Sequence
from typing import NamedTuple

_NEVER_EMPTY = (
    r"\b(non-?|never |not |not be |never be )empty|\b(niet|nooit)[ -]le(eg|ge)"
    r"|\b(at least|minstens|ten ?minste|minimaal) (one|two|een|één|twee)\b"
    r"|\b(one|two) or more\b|\b(een|één|twee) of meer"
)
_EMPTY = r"\b(empty|leeg|lege)\b"
_UNIQUE = (
    r"\b(are|is) (all )?(different|distinct|unique)|\bno (duplicates|two|ties)\b"
    r"|\b(zijn|is) (allemaal )?(verschillend|uniek)"
)
_DISTINCT = r"(?<!two )(?<!twee )\b(distinct|different|unique|verschillende|unieke)\b"
_TWO_DISTINCT = r"\b(two|twee) (distinct|different|verschillende)\b"
_OF_THE_RESULT = r"\b(return|gives?\b|count|\w*geef|tel\b|telt\b|number of|het aantal)"
_EQUALLY_LONG = (
    r"equally long|(equal|same) length|rectang|even lang|(dezelfde|gelijke) lengte|rechthoek"
)
_NO_CYCLES = r"acycli|\b(no|without|geen|zonder) (cycl|loops|lussen|kring)|\bno\b.*\bon itself"
_SORTED = (
    r"\b(already|is|are) (in |sorted in )?(sorted|ascending|increasing)"
    r"|\b(al|is|zijn) (oplopend )?gesorteerd"
)
_WITHIN_LENGTH = (
    r"(<=|≤|\bto|at most|(no|not|never) (more|larger|greater) than|hoogstens|maximaal|en met)"
    r" (and including )?`?(len\(|(its|the|de) (length|lengte))"
)
_QUOTED = r"""["']([^"'\n]{1,30})["']"""
_CHOICES = rf"(?:`?{_QUOTED}`?,\s+){{0,20}}`?{_QUOTED}`?,?\s+(?:or|of)\s+`?{_QUOTED}"
_CALL = r"\b(?!len\()\w+\((?:[^()\n]|\([^()\n]*\))*\)"
NUMBER = r"(-?\d{1,9}(?:\.\d{1,3})?)\b(?![.,]\d)"
BOUNDS = (
    rf"(?:between|tussen) {NUMBER} (?:and|en) {NUMBER}",
    rf"(?<![\d.,]){NUMBER} (?:to|tot en met|t/m) {NUMBER}",
    rf"\({NUMBER} ?[-–] ?{NUMBER}\)",
    rf"{NUMBER} ?(?:<=|≤) ?`?\w+`?(?: ?(?:<=?|≤) ?\w+)? ?(?:<=|≤) ?{NUMBER}",
)
NEVER_NEGATIVE = (
    r"\b(non-?|never |not )negative|\b(0|zero) or (more|greater)"
    r"|\b(niet|nooit)[ -]negatie|\b0 of meer"
    r"|\b0 ?(<=|≤)|\b(at least|minstens|from) 0\b|(\(|with |met )`?\w+`? ?(>=|≥) ?0\b"
)
POSITIVE = (
    r"\bpositi(ve|ef|eve)\b(?! (or|and|of|en) )|\b1 (or more|of meer)|\b1 ?(<=|≤)"
    r"|\b(at least|minstens|from) 1\b|\b(greater|larger|groter) (than|dan) (0|zero|nul)\b"
    r"|(\(|with |met )`?\w+`? ?((>=|≥) ?1|> ?0)\b"
)
WHOLE_NUMBER = r"\b(whole numbers?|integers?|gehe(el|le) getal)"


class Promises(NamedTuple):
    is_never_empty: bool = False
    is_unique: bool = False  # of the items in a list
    may_be_unique: bool = False  # it has such a word, though perhaps about something else
    has_two_distinct: bool = False  # in each pair
    are_equally_long: bool = False  # its items
    has_no_cycles: bool = False
    is_sorted: bool = False
    is_within_length: bool = False  # of another parameter
    is_whole: bool = False  # of a number
    least: float | None = None
    most: float | None = None
    choices: Sequence[Sequence[str]] = ()  # each list such as `"A", "B" or "O"` in the statement


def promises_about(name: str, parameters: Sequence[str], statement: str) -> Promises:
    """By the clauses that name this parameter, and then by those that name none."""
    prose = re.sub(r"(?ms)```.*?```|^\s*>>>.*?$|" + _CALL, "", statement.lower())
    clauses = re.split(
        r"[.;:](?:\s|$)| (?:and the|en de|en het) |\n\s*\n|\n\s*[-*|]"
        r"|(?<!`),? (?:and|en) (?=`\w+` (?:is|must|moet)\b)",
        prose.replace("*", ""),
    )
    clauses = [" ".join(each.split()) for each in clauses]
    own = [each for each in clauses if _names(name, each)]
    general = [each for each in clauses if not any(_names(n, each) for n in parameters)]
    in_order = [*own, *general]
    about_input = [each for each in in_order if not re.search(_OF_THE_RESULT, each)]
    about_size = next((n for n in in_order if re.search(f"{_NEVER_EMPTY}|{_EMPTY}", n)), "")
    size_clauses = [about_size] if about_size in own else general
    least, most = next(filter(None, map(_bounds, in_order)), (None, None))
    return Promises(
        is_never_empty=bool(about_size) and not any(map(_allows_empty, size_clauses)),
        is_unique=any(re.search(_UNIQUE, each) for each in in_order),
        may_be_unique=any(re.search(_DISTINCT, each) for each in about_input),
        has_two_distinct=any(re.search(_TWO_DISTINCT, each) for each in about_input),
        are_equally_long=any(re.search(_EQUALLY_LONG, each) for each in in_order),
        has_no_cycles=any(re.search(_NO_CYCLES, each) for each in in_order),
        is_sorted=any(re.search(_SORTED, each) and "return" not in each for each in in_order),
        is_within_length=any(re.search(_WITHIN_LENGTH, each) for each in own),
        is_whole=any(re.search(WHOLE_NUMBER, each) for each in own),
        least=least,
        most=most,
        choices=[re.findall(_QUOTED, each[0]) for each in re.finditer(_CHOICES, statement)],
    )


def _names(parameter: str, clause: str) -> bool:
    """A parameter such as `a` must stand between backticks."""
    name = re.escape(parameter.lower())
    return bool(name and re.search(rf"\b{name}\b" if parameter[2:] else f"`{name}`", clause))


def _allows_empty(clause: str) -> bool:
    return re.search(_EMPTY, re.sub(_NEVER_EMPTY, "", clause)) is not None


def _bounds(clause: str) -> tuple[float, float | None] | None:
    """Of several ranges, such as the bands of a tariff, the one around them all."""
    pairs = (pair for each in BOUNDS for pair in re.findall(each, clause))
    if numbers := [float(each) for pair in pairs for each in pair]:
        return min(numbers), max(numbers)
    if most := re.search(rf"\b(?:is|are|zijn) (?:at most|hoogstens|maximaal) {NUMBER}", clause):
        return int(bool(re.search(POSITIVE, clause))), float(most[1])
    if re.search(NEVER_NEGATIVE, clause):
        return 0, None
    return (1, None) if re.search(POSITIVE, clause) else None
