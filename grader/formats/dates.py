"""Read a date and time as people and platforms write them, and never guess one.

The outcome is text in ISO 8601. It has a time of day and an offset only if the input had them.
"""

import re
import unicodedata
from collections.abc import Iterable
from contextlib import suppress
from datetime import date, datetime, timedelta, timezone, tzinfo
from functools import cache
from types import MappingProxyType
from typing import Literal, NamedTuple

Order = Literal["day first", "month first"]

# No word is a different month in two of these.
LANGUAGES = (
    *("en", "nl", "fr", "de", "de_AT", "es", "it", "pt", "ca", "sv", "da", "nb", "fi", "pl", "cs"),
    *("sk", "hu", "ro", "tr", "el", "ru", "uk", "bg", "id", "ar", "ja", "zh", "ko"),
)
_FILLERS = re.compile(
    r"[thuaàdroгвроч年月日時时分년월일]|at|of|om|op|uur|um|uhr|l[ea]s?"
    r"|del?|às|alle|ore|klo?|den|godz|st|nd|rd|th|er"
)
_ZONES = MappingProxyType({"z": 0, "utc": 0, "gmt": 0, "cet": 1, "cest": 2})
_ADVICE = "write it as 2027-02-14 23:59"


class _Vocabulary(NamedTuple):
    months: dict[str, int]
    halves: dict[str, bool]  # whether it is the afternoon
    weekdays: frozenset[str]


class _Words(NamedTuple):
    month: int | None = None
    is_afternoon: bool | None = None


def read_time(text: str, order: Order | None = None) -> str:
    """Raises ValueError, with the cause."""
    try:
        readings = _readings(text)
    except (ValueError, OverflowError):
        readings = {}
    if not readings:
        raise ValueError(f"`{text[:80]}` can't be read as a date and time; {_ADVICE}")
    if len(set(readings.values())) > 1 and order is None:
        one, other = (each[:10] for each in readings.values())
        raise ValueError(f"`{text}` is ambiguous: it may be {one} or {other}; {_ADVICE}")
    return readings.get(order or "day first") or next(iter(readings.values()))


def order_in(texts: Iterable[str]) -> Order | None:
    """In one column, `14/02/2027` settles what `03/02/2027` means."""
    orders: set[Order] = set()
    for text in texts:
        with suppress(ValueError, OverflowError):
            if len(readings := _readings(text)) == 1:
                orders |= readings.keys()
    return orders.pop() if len(orders) == 1 else None


def zone_named(name: str) -> tzinfo | None:
    """None stands for this machine's. Raises ValueError."""
    from zoneinfo import ZoneInfo

    try:
        return ZoneInfo(name) if name else None
    except (KeyError, OSError) as error:
        raise ValueError(name) from error


def moment(time: str, zone: tzinfo | None) -> datetime:
    """In this zone. A day stands for its start, and an hour that occurs twice for the first."""
    read = datetime.fromisoformat(time)
    return (read if read.tzinfo else read.replace(tzinfo=zone)).astimezone(zone)


def read_deadline(text: str, zone: tzinfo | None) -> str:
    """A day alone lasts to its end. Raises ValueError."""
    time = read_time(text)
    time = time if has_clock(time) else f"{time}T23:59:00"
    read = datetime.fromisoformat(time)
    if not read.tzinfo and len({read.replace(tzinfo=zone, fold=n).timestamp() for n in (0, 1)}) > 1:
        cause = "is ambiguous: the clocks change in that hour"
        raise ValueError(f"`{text}` {cause}; add an offset such as +01:00")
    return time


def has_clock(time: str) -> bool:
    return "T" in time


def has_zone(time: str) -> bool:
    return datetime.fromisoformat(time).tzinfo is not None


def _readings(text: str) -> dict[Order, str]:
    """An order that plays no part gives the same time as the other."""
    plain = re.sub(r"(?<=\d)[年月日]", " ", _folded(text[:200])).strip()
    plain, zone = _without_zone(re.sub(r"\b([ap])\.? ?m\b\.?|(?<=\d)([ap])m\b", r" \1\2m ", plain))
    numbers = re.findall(r"\d+", re.sub(r"(:\d\d:\d\d)[.,]\d+", r"\1", plain))
    words = _understood(
        tuple(w for w in re.findall(r"[^\W\d_]+", plain) if not _FILLERS.fullmatch(w))
    )
    days: list[tuple[str, ...]]
    if words.month:
        first, second, *clock = numbers
        year, day = (first, second) if len(first) == 4 else (second, first)
        days = [(year, str(words.month), day)] * 2
    else:
        first, second, third, *clock = numbers
        if len(first) == 4:
            days = [(first, second, third)] * 2
        else:
            # With dashes, 27-02-14 may well start with the year.
            year = f"20{third}" if len(third) == 2 and "-" not in plain else third
            has_dots = re.search(rf"{first}\. ?{second}\.", plain)  # never with the month first
            days = [
                (year, second, first),
                (year, *((second, first) if has_dots else (first, second))),
            ]
    readings: dict[Order, str] = {}
    orders: tuple[Order, ...] = ("day first", "month first")
    for order, numbered in zip(orders, days, strict=True):
        with suppress(ValueError):
            if 1990 <= (day_read := date(*(int(each) for each in numbered))).year <= 2200:
                readings[order] = _with_clock(day_read, clock, words.is_afternoon, zone)
    return readings


def _folded(text: str) -> str:
    return unicodedata.normalize("NFKC", text.casefold())


def _without_zone(text: str) -> tuple[str, tzinfo | None]:
    names = "|".join(_ZONES)
    ending = rf" ?\(?({names})? ?(?:([+-])(\d\d?):?(\d\d)?)?\)?"
    found = re.fullmatch(rf"(.*?\d:\d\d(?::\d\d)?(?:[.,]\d+)?(?: +[ap]m )?){ending}", text)
    if not found or not (found[2] or found[3]):
        return text, None
    offset = timedelta(hours=int(found[4] or 0), minutes=int(found[5] or 0))
    named = timedelta(hours=_ZONES.get(found[2], 0))
    return found[1], timezone(named + (-offset if found[3] == "-" else offset))


def _with_clock(day: date, clock: list[str], is_afternoon: bool | None, zone: tzinfo | None) -> str:
    if not clock:
        return day.isoformat()
    if len(clock) == 1 and len(clock[0]) in (3, 4):  # a file's name can't hold the colon
        clock = [clock[0][:-2], clock[0][-2:]]
    if len(clock) > 3:
        raise ValueError(clock)
    hour, minute, second, *_ = map(int, (*clock, "0", "0"))
    if is_afternoon is not None and hour <= 12:
        hour = hour % 12 + (12 if is_afternoon else 0)
    if (hour, minute, second) == (24, 0, 0):
        day, hour = day + timedelta(days=1), 0
    return datetime(day.year, day.month, day.day, hour, minute, second, tzinfo=zone).isoformat()


@cache
def _understood(words: tuple[str, ...]) -> _Words:
    """In the first language that has them all: in `mar. 16 févr.`, `mar` is a Tuesday."""
    if set(words) <= {"am", "pm"}:
        return _Words(None, "pm" in words if words else None)
    for language in LANGUAGES:
        known = _vocabulary(language)
        months = [month for word in words if (month := _month(word, known))]
        rest = (word for word in words if not (_month(word, known) or word in known.halves))
        starts_with_weekday = words[0] in known.weekdays
        if known.weekdays.issuperset(rest) and len(months) <= 1 + starts_with_weekday:
            half = next((known.halves[word] for word in words if word in known.halves), None)
            return _Words(months[-1] if months else None, half)
    raise ValueError(words)


def _month(word: str, known: _Vocabulary) -> int | None:
    begun = {number for name, number in known.months.items() if name.startswith(word)}
    return known.months.get(word) or (begun.pop() if len(begun) == 1 and word[2:] else None)


@cache
def _vocabulary(language: str) -> _Vocabulary:
    from babel import Locale

    def words(name: str) -> list[str]:
        found = re.findall(r"[^\W\d_]+", _folded(name))
        return [word for word in found if not _FILLERS.fullmatch(word)]

    locale = Locale.parse(language)
    forms = [(use, width) for use in ("format", "stand-alone") for width in ("wide", "abbreviated")]
    months = (each for use, width in forms for each in locale.months[use][width].items())
    days = (name for use, width in forms for name in locale.days[use][width].values())
    periods = locale.day_periods["format"]["abbreviated"]
    halves = {"".join(words(periods[half])): half == "pm" for half in ("am", "pm")}
    return _Vocabulary(
        {word: number for number, name in months for word in words(name)},
        halves | {"am": False, "pm": True},
        frozenset(word for name in days for word in words(name)),
    )
