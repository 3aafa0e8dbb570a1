"""What holds in all the examples of a graph, a map or a list of pairs, and so may be promised."""

from collections.abc import Iterator, Sequence
from typing import Any

_Place = tuple[object, ...]  # of a text in a value, such as: in the keys of the second parameter


def vocabularies(examples: Sequence[Sequence[Any]]) -> list[set[str]]:
    """Given each parameter's examples: the texts that are of one sort, as the stops of a route.

    Two places hold the same sort if a text occurs in both.
    """
    by_place: dict[_Place, set[str]] = {}
    for index, values in enumerate(examples):
        for place, text in _texts(list(values), (index,)):
            by_place.setdefault(place, set()).add(text)
    found: list[set[str]] = []
    for texts in by_place.values():
        joined = texts.union(*(each for each in found if each & texts))
        found = [*(each for each in found if not each & texts), joined]
    return found


def _texts(value: Any, place: _Place) -> Iterator[tuple[_Place, str]]:
    if type(value) is str:
        yield place, value
    elif type(value) is dict:
        yield from _texts(list(value.items()), place)
    elif type(value) in (list, tuple, set, frozenset):
        for index, each in enumerate(value):
            yield from _texts(each, (*place, index if type(value) is tuple else "item"))


def is_a_map(examples: Sequence[Any], *, is_promised: bool) -> bool:
    """Rows of text that are equally long. Words may be so by chance."""
    rows = [each for each in examples if type(each) is list and each[1:]]
    if not rows or any(type(row) is not str for each in rows for row in each):
        return False
    has_signs = not all("".join(each).isalnum() for each in rows)
    is_a_block = all(len({*map(len, each)}) == 1 and len(each[0]) > 1 for each in rows)
    return is_a_block and (is_promised or (has_signs and all(each[2:] for each in rows)))


def has_no_repeats(examples: Sequence[Any]) -> bool:
    lists = [each for each in examples if type(each) in (list, tuple) and each[1:]]
    return bool(lists) and all(len({*map(repr, each)}) == len(each) for each in lists)


def like_graphs(examples: Sequence[Any], *, has_no_cycles: bool) -> str:
    """What to put behind the strategy for a dictionary, if each neighbour is a key in these."""
    graphs = [each for each in examples if type(each) is dict and each]
    kinds = {type(near) for each in graphs for near in each.values()}
    if kinds not in ({list}, {set}):
        return ""
    links = [(each, one, other) for each in graphs for one in each for other in each[one]]
    is_closed = all(type(other) in (str, int) and other in graph for graph, _, other in links)
    if not (links and is_closed) or any(one == other for _, one, other in links):
        return ""
    is_mutual = all(one in graph[other] for graph, one, other in links)
    linked = "(n in g[k] or k in g[n])" if is_mutual else "n in g[k]"
    apart = "n < k" if has_no_cycles and not is_mutual else "n != k"
    near = f"n for n in g if {apart} and {linked}"
    neighbours = f"[{near}]" if list in kinds else f"{{{near}}}"
    return f".map(lambda g: {{k: {neighbours} for k in g}})"
