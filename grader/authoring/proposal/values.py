"""What is known of one value, and a strategy for a number that fits it.

A strategy gives ordinary input. What is unusual is only drawn if the code or an example has to do
with it, since a right solution may rely on all that the statement promises.
"""

from collections.abc import Collection, Iterator, Sequence
from math import ceil, floor
from typing import Any, NamedTuple

from grader.authoring.constants import Constants
from grader.authoring.promises import Promises

_HOLDERS = (list, tuple, set, frozenset, dict)
_MOST_LISTED = 24
_FAR = 150  # pixels


class Values(NamedTuple):
    """For one parameter, or for a part of it."""

    constants: Constants
    shown: Sequence[Any] = ()  # in the examples
    least: int | None = None  # below which the reference does not end
    may_be_negative: bool = False
    is_taken_apart: bool = True
    promises: Promises = Promises()
    may_be_a_key: bool = False  # of another parameter
    may_lack_a_key: bool = False  # as the code allows for that
    vocabularies: Sequence[set[str]] = ()  # of the examples for all the parameters

    @property
    def examples(self) -> list[Any]:
        """The numbers and texts in them, at any depth."""
        return list(_atoms(list(self.shown)))

    def items(self, position: int | None = None) -> "Values":
        """Of a collection: all, or one field of a tuple. A dictionary's items are pairs."""
        whole = (n.items() if type(n) is dict else n for n in self.shown if type(n) in _HOLDERS)
        parts = (list(n) if position is None else list(n)[position : position + 1] for n in whole)
        return self._replace(shown=[each for part in parts for each in part])

    def sizes(self) -> str:
        """The arguments that bound a collection."""
        longest = max([6, *(each + 2 for each in self.constants.lengths)])
        return f"{'min_size=1, ' if self.promises.is_never_empty else ''}max_size={longest}"

    def integers(self) -> str:
        """First a small range, so that equal values are likely: those expose most mistakes."""
        shown = [each for each in self.examples if type(each) is int]
        low, high = self._lowest(shown), min(max(*shown, 10), 20) if shown else 20
        numbers = [n for n in self.constants.compared if type(n) is not str and abs(n) > 8]
        edges = {int(each) + step for each in numbers for step in (-1, 0, 1)}
        least, most = self._bounds(shown)
        if least is not None and most is not None and ceil(least) <= most:
            return self._between(ceil(least), high, floor(most), {*edges, *shown})
        high = max(high, low + 10) if low >= high else high
        parts = [f"st.integers({low}, {high})"]
        widest = max([0, *(int(2 * n) for n in numbers), *shown])
        widest = max(widest, 130) if self.constants.looks_for_divisors else widest
        widest = max(widest, _FAR) if self.constants.is_a_distance else widest
        if widest > high:
            parts.append(f"st.integers({max(low, 0)}, {widest})")
        if self.constants.has_bits:
            parts.append("st.integers(0, 1023)")
        edges |= {2 * each for each in self.constants.divisors if each > 8}
        edges |= {each for each in shown if not low <= each <= high}
        is_open = self.least is None and least is None
        return " | ".join(parts + sampled(each for each in edges if is_open or each >= low))

    def _between(self, least: int, high: int, most: int, edges: set[int]) -> str:
        high = min(max(high, least + 10), most)
        ranges = dict.fromkeys(f"st.integers({least}, {each})" for each in (high, most))
        for divisor in (each for each in self.constants.divisors if each > 8):
            edges |= {*range(ceil(least / divisor) * divisor, most + 1, divisor)[:8]}
        return " | ".join([*ranges, *sampled(n for n in {*edges, most} if high < n <= most)])

    def _lowest(self, shown: list[int]) -> int:
        is_signed = self.may_be_negative or self.constants.minds_sign
        low = max(min(shown), -20) if shown and min(shown) < 0 else (-10 if is_signed else 0)
        low = max(low, -2) if shown and min(shown) >= 0 else low
        low = min([low, *(int(2 * n) for n in self.constants.compared if _is_negative(n))])
        return ceil(max(n for n in (low, self.least, self._bounds(shown)[0]) if n is not None))

    def _bounds(self, shown: Collection[float]) -> tuple[float | None, float | None]:
        """As promised, unless an example is outside them, or the code looks there."""
        least, most = self.promises.least, self.promises.most
        if least is None or min(shown, default=least) < least or (self.least or least) > least:
            return None, None
        if least >= 0 and self.constants.minds_sign:
            return None, None
        compared = (each for each in self.constants.compared if type(each) is not str)
        is_wider = most is not None and (max([most, *shown]) > most or most in compared)
        return (None, None) if is_wider else (least, most)

    def floats(self, top: int = 0) -> str:
        """`top` is how far to go, unless the code looks further."""
        shown = [each for each in self.examples if type(each) in (int, float)]
        if shown and all(0 < each < 1 for each in shown):  # a rate, or a share
            return "st.integers(0, 100).map(lambda n: n / 100)"
        is_signed = self.may_be_negative or self.constants.minds_sign or min(shown, default=0) < 0
        numbers = [n for n in self.constants.compared if type(n) is not str and n]
        edges = {float(each + step) for each in numbers for step in (-0.25, 0, 0.25)}
        least, most = self._bounds(shown)
        if least is not None and most is not None:
            steps = 4 if most - least > 5 else 100
            between = f"st.integers({round(steps * least)}, {round(steps * most)})"
            listed = (each for each in {*edges, *map(float, shown)} if least <= each <= most)
            return " | ".join([f"{between}.map(lambda n: n / {steps})", *sampled(listed)])
        low = (-40 if is_signed else 0) if least is None else ceil(4 * least)
        widest = int(8 * max([0, *numbers, *(() if top else shown)]))
        usual = 4 * max(top, _FAR) if self.constants.is_a_distance else 4 * top or 80
        highs = [n for n in ([usual, widest] if widest > 2 * usual else [usual]) if n > low]
        highs = highs or [4 * low]
        quarters = [f"st.integers({low}, {each}).map(lambda n: n / 4)" for each in highs]
        edges = {each for each in edges if least is None or each >= least}
        return " | ".join(quarters + sampled({*edges, *map(float, shown)}))


def _atoms(value: Any) -> Iterator[Any]:
    if type(value) in _HOLDERS:
        items = value.items() if type(value) is dict else value
        yield from (atom for each in items for atom in _atoms(each))
    else:
        yield value


def _is_negative(constant: Any) -> bool:
    """Not -1, which mostly stands for the last, for nothing, or for stop."""
    return type(constant) is not str and constant < -1


def sampled(values: Any) -> list[str]:
    listed = sorted(values)
    listed = listed[:: len(listed) // _MOST_LISTED + 1]
    return [f"st.sampled_from({listed})"] if listed else []
