"""Cut a long list into pages."""

from collections.abc import Sequence
from typing import Any, NamedTuple
from urllib.parse import quote, urlencode

from flask import request


class Page(NamedTuple):
    """A part of a long list."""

    items: Sequence[Any]
    start: int
    total: int
    previous: str
    next: str


def page_of(items: Sequence[Any], size: int) -> Page:
    last = max(len(items) - 1, 0) // size + 1
    number = min(max(request.args.get("page", 1, type=int), 1), last)
    start = (number - 1) * size
    before, after = (here(page=n) if 1 <= n <= last else "" for n in (number - 1, number + 1))
    return Page(items[start : start + size], start, len(items), before, after)


def here(**changes: object) -> str:
    """This page's address, with other parameters."""
    given = {key: each for key, each in (request.args.to_dict() | changes).items() if each}
    path = request.script_root + quote(request.path)
    return f"{path}?{urlencode(given)}" if given else path
