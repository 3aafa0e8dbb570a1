from __future__ import annotations

import functools
from contextlib import suppress
from dataclasses import dataclass, field
from enum import Enum

SCALE = 2


class Colour(Enum):
    RED = 1


@dataclass
class Base:
    size: int = SCALE
    parts: list[int] = field(default_factory=list)

    def grown(self):
        return self.size + 1


class Child(Base):
    __secret = 4

    def grown(self):
        return super().grown() * self.__secret

    @property
    def double(self):
        return 2 * self.size


@functools.lru_cache
def cached(n: int = SCALE, *rest, flag=False, **named) -> int:
    """A docstring."""
    return n


def counter():
    total = 0

    def add(step):
        nonlocal total
        total += step
        got = yield total
        yield from [got]

    return add


def f(n):
    global SCALE
    SCALE += 1
    first, *others = [i * j for i in range(n) for j in range(i) if (k := i + j) % 2]
    table = {**{"a": 1}, "é": n}
    del table["a"]
    with suppress(KeyError):
        table["absent"]
    match Child(n), Colour.RED:
        case Child(size=size), Colour.RED if size > 1:
            kind = f"{size!r:>{n}} {table['é'] + 1}"
        case _:
            kind = None
    adding = counter()(n)
    sent = next(adding), adding.send("x")
    assert 0 < n < 10, "too many"
    longest = max([*others, first][::-1], key=lambda each: -each)
    grown = Child().grown(), Child().double, cached(*[n], **{"flag": True}), cached.__doc__
    return str((first, k, kind, sent, longest, grown, sorted(locals()), eval("n + SCALE")))
