"""The keys under which a student is filed, and those that a name in a download is looked up by."""

import re
from collections.abc import Iterator

from grader.course.identity.names import (
    code,
    numbers_in,
    sorted_words,
    spellings,
    without_accents,
    without_counter,
    words,
)
from grader.course.records import Student

# The strength of evidence, the strongest first.
BY_ID, BY_NUMBER, BY_NAME, BY_NEAR_NAME, BY_COUNTED_NAME, BY_DISPUTED_NUMBER = range(6)

Key = tuple[str, str]


def keys_of_claim(who: Student, is_listed: bool) -> Iterator[tuple[int, list[Key]]]:
    if who.platform:
        yield BY_ID, [(who.platform, who.platform_id)]
    if who.is_anonymous:
        return
    names = (who.name, *who.variants)
    alone = [code(name) for name in names if len(words(name)) == 1 and re.search(r"\d", name)]
    # Canvas makes a name of its own, and other platforms give the real one.
    in_name = [] if is_listed or who.platform == "canvas" else [*alone, *numbers_in(who.name)]
    digits = [code(run) for each in in_name for run in re.findall(r"\d{5,}", each)]
    yield BY_NUMBER, [("code", each) for each in (*_codes(who), *in_name, *digits)]
    whole = [("name", each) for each in spellings(who.name)]
    yield BY_NAME, whole if is_listed else [*whole, ("code", code(who.name))]
    for name in dict.fromkeys((*names, *map(without_numbers, names))):
        keys = [(kind, each) for each in spellings(name) for kind in ("name", "near")]
        yield BY_NEAR_NAME, keys if is_listed else [*keys, ("code", code(name))]
        yield BY_NEAR_NAME, [("words", sorted_words(name))]
    yield BY_NEAR_NAME, [("place in list", each) for each in alone if not is_listed]
    for name in () if is_listed or who.platform else names:
        yield BY_COUNTED_NAME, [("name", each) for each in spellings(without_counter(name))]


def keys_of_known(who: Student, *, is_elsewhere: bool) -> Iterator[Key]:
    if who.platform:
        yield who.platform, who.platform_id
    if who.is_anonymous:
        return
    yield from (("code", each) for each in _codes(who))
    yield from (("name", each) for each in spellings(who.name))
    near = (*who.variants, without_numbers(who.name), *without_accents(who.name))
    yield from (("near", each) for name in near for each in spellings(name))
    yield "words", sorted_words(who.name)
    if who.is_numbered_in_order and not is_elsewhere:
        yield "place in list", code(who.number)


def _codes(who: Student) -> list[str]:
    logins = (part for each in who.logins for part in (each, each.partition("@")[0]))
    return list(filter(None, map(code, (*logins, who.own_number))))


def without_numbers(name: str) -> str:
    """`Student 01` keeps its number, since what is left is no whole name."""
    rest = re.sub(r"(?<![^\W_])[a-zA-Z]?\d{3,}|\d{5,}", " ", name)
    return rest if len(words(rest)) > 1 else name
