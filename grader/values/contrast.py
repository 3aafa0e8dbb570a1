"""Write a value so that where it differs from another stands out, and is never what gets cut."""

from collections.abc import Iterator
from itertools import islice
from typing import Any, NamedTuple

from grader.core.expected import Tolerance
from grader.values import abridge, facing, in_order, matches, show

_ABSENT = object()
_MOST_DIFFERENCES = 6
_BRACKETS = (
    (list, "[", "]"),
    (tuple, "(", ")"),
    (dict, "{", "}"),
    (set, "{", "}"),
    (frozenset, "frozenset({", "})"),
)


class TextPiece(NamedTuple):
    text: str
    differs: bool = False


class _Item(NamedTuple):
    label: str  # a dictionary's key
    value: object
    other: object


def contrast(value: Any, other: Any, tolerance: Tolerance, width: int) -> Iterator[TextPiece]:
    """The pieces of `value`, about `width` characters in all."""
    value, other = facing(value, other), facing(other, value)
    if type(value) is type(other) is str:
        yield TextPiece("'")
        yield from contrast_text(_escaped(value), _escaped(other), width)
        yield TextPiece("'")
        return
    for kind, opening, closing in _BRACKETS:
        if type(value) is type(other) is kind and value:
            yield TextPiece(opening)
            yield from _contrast_items(_items(value, other, tolerance, width), tolerance, width)
            yield TextPiece("," + closing if kind is tuple and len(value) == 1 else closing)
            return
    yield TextPiece(abridge(show(value), width), not matches(value, other, tolerance))


def contrast_text(text: str, other: str, width: int) -> Iterator[TextPiece]:
    start = shared_start(text, other)
    # Don't mark half of an escape such as \n.
    start -= (start - len(text[:start].rstrip("\\"))) % 2
    end = len(text) - shared_start(text[start:][::-1], other[start:][::-1])
    before, middle, after = text[:start], text[start:end], text[end:]
    if len(text) > width:
        share = width // 3
        before = before if len(before) <= share else "…" + before[-share:]
        middle, after = abridge(middle, share), abridge(after, share)
    yield TextPiece(before)
    yield TextPiece(_with_visible_whitespace(middle), differs=True)
    yield TextPiece(after)


def shared_start(text: str, other: str) -> int:
    """How many characters both start with."""
    unequal = (i for i, (one, two) in enumerate(zip(text, other, strict=False)) if one != two)
    return next(unequal, min(len(text), len(other)))


def _with_visible_whitespace(text: str) -> str:
    # Make spaces visible, except between the words of a longer difference.
    words = text.strip(" ")
    if words and "  " not in words:
        indent = len(text) - len(text.lstrip(" "))
        text = "␣" * indent + words + "␣" * (len(text) - len(words) - indent)
    else:
        text = text.replace(" ", "␣")
    return text.replace(" \n", "␣\n").replace("\t", "⇥").replace("\n", "↵\n")


def _escaped(text: str) -> str:
    return repr(text + '"')[1:-2]  # the added quote keeps repr to single quotes


def _items(value: Any, other: Any, tolerance: Tolerance, width: int) -> list[_Item]:
    if type(value) is dict:
        same_keys = {key: key for key in other}
        return [
            _Item(
                f"{abridge(show(key), max(width // 2, 40))}: ",
                value[key],
                other[key] if found else _ABSENT,
            )
            for key in in_order(value)
            for found in [key in same_keys and matches(key, same_keys[key], tolerance)]
        ]
    if type(value) in (set, frozenset):
        members = {member: member for member in other}
        return [_Item("", each, members.get(each, _ABSENT)) for each in in_order(value)]
    # Line up both ends, or one missing item would mark every item after it.
    shared = min(len(value), len(other))
    head = next((i for i in range(shared) if not matches(value[i], other[i], tolerance)), shared)
    tail = 0
    while tail < shared - head and matches(value[-1 - tail], other[-1 - tail], tolerance):
        tail += 1
    padding = [_ABSENT] * (len(value) - shared)
    partners = [*other[: shared - tail], *padding, *other[len(other) - tail :]]
    return [_Item("", each, partner) for each, partner in zip(value, partners, strict=True)]


def _contrast_items(items: list[_Item], tolerance: Tolerance, width: int) -> Iterator[TextPiece]:
    same = (other is not _ABSENT and matches(value, other, tolerance) for _, value, other in items)
    # No more than fit on a line are ever shown.
    differing = list(islice((index for index, is_same in enumerate(same) if not is_same), width))
    texts = [show(item.value) for item in items]
    shown = list(range(len(items)))
    if sum(map(len, texts)) + sum(len(item.label) + 2 for item in items) > width:
        most = max(1, min(_MOST_DIFFERENCES, width // 30))
        focus = differing[:most] or [len(items) - 1]
        shown = sorted({i + step for i in focus for step in (-1, 0, 1)} & set(shown))
        width = max(width // len(focus) * 2 // 3, 20)
    plain = ""  # what stands between two differences is one piece
    for position, index in enumerate(shown):
        if position:
            plain += ", "
        if index != (shown[position - 1] + 1 if position else 0):
            plain += "…, "
        label, value, other = items[index]
        if index not in differing:
            plain += label + abridge(texts[index], width if len(shown) == len(items) else 30)
            continue
        if other is _ABSENT:
            yield from (TextPiece(plain), TextPiece(label + abridge(texts[index], width), True))
        elif type(value) is int:
            yield from (TextPiece(plain + label), TextPiece(abridge(texts[index], width), True))
        else:
            yield TextPiece(plain + label)
            yield from contrast(value, other, tolerance, width)
        plain = ""
    yield TextPiece(plain + (", …" if shown[-1] != len(items) - 1 else ""))
