"""What a name says: its words, the numbers in it, and what is left without the work's name."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from difflib import SequenceMatcher
from functools import lru_cache
from types import MappingProxyType

_UNDECOMPOSED = MappingProxyType(str.maketrans("øłđı", "oldi"))
_SPELLED_OUT = MappingProxyType(
    str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "ø": "oe", "å": "aa"})
)
_TOKEN = re.compile(r"[^\W_]+")
_YEAR = r"(19|20)\d\d"
_DATE = rf"{_YEAR}[-_.]?(0\d|1[0-2])[-_.]?[0-3]\d|[0-3]?\d[-_.][01]?\d[-_.]{_YEAR}"
# Without a number, some of these are names too.
NUMBERED_WORK = (
    r"(oef|oefening|opdr|opdracht|opgave|taak|vraag|les|reeks|week|ex|exercise|task|assignment|hw"
    r"|lab|labo|problem|question|q|part|deel)[\W_]?\d{1,2}[a-z]?"
)
_WORK = (
    rf"{NUMBERED_WORK}|oefening(en)?|opdracht|opgave|taak|huiswerk|oplossing|verslag"
    r"|exercises?|assignment|homework|solution"
)
_DRAFT = (
    rf"(v|versie|version|poging|attempt)[\W_]?\d+|final|definitief|kopie|copy|\(\d+\)"
    rf"|{_YEAR}([-_]({_YEAR}|\d\d))?|{_DATE}"
)


@lru_cache(maxsize=65536)
def words(text: str) -> tuple[str, ...]:
    """Without accents, case or signs."""
    plain = text.casefold()
    if not plain.isascii():
        decomposed = unicodedata.normalize("NFKD", plain.translate(_UNDECOMPOSED))
        plain = "".join(each for each in decomposed if not unicodedata.combining(each))
    return tuple(_TOKEN.findall(plain))


def spellings(name: str) -> set[str]:
    """Its words run together, starting from each: a last name may come first."""
    parts = words(name)
    return {"".join(parts[turn:] + parts[:turn]) for turn in range(len(parts))}


def are_strangers(one: str, other: str) -> bool:
    """Whether two names have nothing in common."""
    return set(words(one)).isdisjoint(words(other)) and spellings(one).isdisjoint(spellings(other))


def differ(one: str, other: str) -> bool:
    """Whether each name has a word that is nothing like any in the other."""
    ours, theirs = set(words(one)) - set(words(other)), set(words(other)) - set(words(one))
    pairs = ((a, b) for a in ours for b in theirs)
    is_near = any(a in b or b in a or SequenceMatcher(None, a, b).ratio() > 0.7 for a, b in pairs)
    return are_strangers(one, other) or (bool(ours and theirs) and not is_near)


def sorted_words(name: str) -> str:
    """The same for a name's words in any order."""
    return " ".join(sorted(words(name)))


def code(text: str) -> str:
    """A student number or a user name, without signs and leading zeros, for comparing."""
    return "".join(words(text)).lstrip("0")


def numbers_in(name: str) -> list[str]:
    """Those that may be a student's: not a year or a date."""
    if not re.search(r"\d{4}", name):
        return []
    parts = words(re.sub(rf"(?<!\d)(?:{_DATE})(?!\d)", " ", name))
    return [
        code(p) for p in parts if re.search(r"\d{4}", p) and not re.fullmatch(rf"\D*{_YEAR}", p)
    ]


def class_in(place: str) -> str:
    """`5a` for `Klas 5A`. Empty for a name such as `klas2` or `2nd`, which may be anything."""
    named = r"(?:klas|class|groep|group|section)"
    plain = " ".join(words(place.split("/")[-1]))
    found = re.fullmatch(rf"(?:{named} ?)?([hv]?\d ?[a-z]{{1,4}}\d?)|{named} ([a-z])", plain)
    is_ordinal = re.search(r"\d(st|nd|rd|th|de|ste)$", plain)
    return (found[1] or found[2]).replace(" ", "") if found and not is_ordinal else ""


def class_key(place: str) -> str:
    """As a folder is compared with a roster's class."""
    return re.sub(r"^(klas|class|groep|group|section)", "", "".join(words(place.split("/")[-1])))


def without_accents(name: str) -> tuple[str, ...]:
    """As some write Jürgen, and as some systems leave him."""
    if name.isascii():
        return ()
    dropped = name.encode("ascii", "ignore").decode()
    spelled_out = name.casefold().translate(_SPELLED_OUT)
    return (spelled_out, dropped) if 2 * len(dropped) > len(name) else (spelled_out,)


def without_counter(name: str) -> str:
    """For `bo_li-1` and `5A_bo_li`."""
    counter = r"\d{1,2}[a-zA-Z]{0,3}"
    rest = re.sub(rf"^{counter}[\W_]+|(?<!\d){counter}\W*$", "", name)
    return rest if len(words(rest)) > 1 else name


def natural(name: str) -> str:
    """For sorting, with 9 before 10, and É with E."""
    return re.sub(r"\d+", lambda number: number[0].zfill(12), " ".join(words(name)))


class Trimmer:
    """Takes what is no part of a person's name off the ends of a file's name.

    Only a whole title goes, never one of its words: `van` is also part of many names.
    """

    def __init__(self, work_names: Iterable[str]) -> None:
        titles = sorted(
            filter(None, map(_TOKEN.findall, work_names)), key=lambda t: -len("".join(t))
        )
        work = "|".join([*(r"[\W_]*".join(map(re.escape, title)) for title in titles), _WORK])
        self._work, self._any = _at_the_ends(work), _at_the_ends(f"{work}|{_DRAFT}")

    def variants(self, name: str) -> tuple[str, ...]:
        """The longest first."""
        return tuple(_trimmed(name, self._any))

    def without_work(self, name: str) -> str:
        """Hamming is an exercise in `anna_hamming`, and a last name in `Anna Hamming`."""
        shortest = name
        for shorter in _trimmed(name, self._work):
            is_last_name = " " not in shorter and re.fullmatch(r"[^\W\d_]+ [A-Z][a-z]+", shortest)
            shortest = shortest if is_last_name else shorter
        return shortest


def _at_the_ends(noise: str) -> tuple[re.Pattern[str], ...]:
    patterns = rf"(.*?[^\W_])[\W_]+?(?:{noise})\W*", rf"\W*(?:{noise})[\W_]+(?P<rest>[^\W_].*)"
    return tuple(re.compile(each, re.IGNORECASE) for each in patterns)


def _trimmed(name: str, ends: tuple[re.Pattern[str], ...]) -> Iterator[str]:
    found = [name[:200]]
    for each in found:
        cuts = (cut for end in ends if (cut := end.fullmatch(each)))
        shorter = (cut.groupdict().get("rest") or cut[1] for cut in cuts)
        found += [rest for rest in shorter if rest not in found]
    return iter(sorted(found[1:], key=len, reverse=True))
