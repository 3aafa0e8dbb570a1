"""What a statement seems to say of the files that are read, going by its words."""

import re
from typing import NamedTuple

from grader.authoring.promises import Promises, promises_about

_DENIAL = r"\b(no|not|never|n't|geen|niet|nooit)\b(?! (count|mee))"
_BLANK_LINE = r"\b(blank|empty) lines?\b|\blines?\b.*\b(blank|empty)\b|\b(lege|blanco) (regel|lijn)"
_NONE_BLANK = r"\b(no|geen) (blank|empty|lege|blanco)"
_ONLY_SPACES = (
    r"\b(only|just|nothing but|alleen|enkel) (\w+ )?(spaces|whitespace|spaties|witruimte)"
)
_SPACES = (
    r"\b(indent\w*|leading|inspring\w*|spaces (stay|are kept|around|at the)|spaties (voor|blij))"
)
_EMPTY_FILE = (
    r"\bempty file|file (\w+ ){0,2}empty(?! (line|row|field|cell))"
    r"|\bleeg bestand|bestand (\w+ ){0,2}leeg"
)
_AT_LEAST = r"\b(?:at least|minstens|ten ?minste|minimaal) (two|twee|three|drie|[2-5])\b"
_TIE = (
    r"\b(ties?|tied|equal(ly)?|share|gelijk\w*|even ?(veel|vaak|hoog|lang|groot))\b"
    r"|\b(if|when|with|als|bij|met)\b.*\b(same|dezelfde|hetzelfde|several|meerdere|more than one)\b"
    r"|\bfirst (one|such|of them|in the file)\b|\bcomes? first|\bhet eerst\b"
)
_REPEAT = (
    r"more than once|(several|multiple) (times|lines|rows)|duplicate|repeat|twice|twee keer"
    r"|\b(meerdere|verschillende) (keren|keer|regels)|meer dan (eens|één|een)|dubbel|vaker"
)
_NEGATIVE = r"negati(ve|ef|eve)|below zero|onder nul"
_DECIMALS = r"\bdecima|\bfloat|kommagetal|real number"
_MISSING = (
    r"(not|n't) (yet )?(exist|there)|no such file|there is no (\S+\.\w+|file)|file is missing"
    r"|niet bestaat|bestaat (\S+ ){0,3}niet|bestand ontbreekt"
)


class FilePromises(NamedTuple):
    of_values: Promises
    fewest_lines: int
    blank_lines: tuple[str, ...]  # one of each kind that it speaks of
    minds_spaces: bool  # at the start of a line
    may_tie: bool
    may_repeat: bool
    may_be_negative: bool
    may_have_decimals: bool
    may_be_missing: bool

    @property
    def is_sorted(self) -> bool:
        return self.of_values.is_sorted

    def bounds_around(self, least: float, most: float) -> tuple[float, float | None] | None:
        low, high = self.of_values.least, self.of_values.most
        fits = low is not None and low <= least and (high is None or most <= high)
        return (low, high) if fits and low is not None else None


def promises_about_files(statement: str) -> FilePromises:
    clauses = _clauses(statement)
    prose = " ".join(clauses)

    def says(pattern: str, unless: str = _DENIAL) -> bool:
        return any(re.search(pattern, n) and not re.search(unless, n) for n in clauses)

    several = re.search(_AT_LEAST, prose)
    words = {"two": "2", "twee": "2", "three": "3", "drie": "3"}
    fewest = int(words.get(several[1], several[1])) if several else 1
    is_blank = {"": says(_BLANK_LINE, _NONE_BLANK), "  ": says(_ONLY_SPACES, _NONE_BLANK)}
    return FilePromises(
        of_values=promises_about("", (), statement),
        fewest_lines=0 if says(_EMPTY_FILE) else fewest,
        blank_lines=tuple(line for line, is_named in is_blank.items() if is_named),
        minds_spaces=says(_SPACES),
        may_tie=says(_TIE),
        may_repeat=says(_REPEAT),
        may_be_negative=says(_NEGATIVE),
        may_have_decimals=says(_DECIMALS, rf"{_DENIAL}|\b(one|two|three|één|twee|drie|\d) decima"),
        may_be_missing=bool(re.search(_MISSING, prose)),
    )


def speaks_of_ties(statement: str) -> bool:
    """True also if there is no statement yet, which must then say who wins."""
    return not statement or promises_about_files(statement).may_tie


def _clauses(statement: str) -> list[str]:
    prose = re.sub(r"(?s)```.*?```", "", statement.lower()).replace("*", "").replace("`", "")
    return [" ".join(each.split()) for each in re.split(r"[.;](?:\s|$)|\n\s*\n", prose)]
