"""Strategies for the numbers and texts that matter, by a function's constants and examples.

They give ordinary input. What is unusual is only drawn if the code or an example has to do with
it, since a right solution may rely on all that the statement promises.
"""

from collections.abc import Collection, Iterator, Sequence
from typing import Any, NamedTuple

from grader.authoring.proposal.constants import Constants
from grader.authoring.proposal.promises import Promises

_NAMES = ("Ada", "Bo", "Cy", "Dee")
_WORDS = ("a", "be", "sea", "sun", "tree", "apple")
_CHANGING_CASE = frozenset({"lower", "upper", "casefold"})
_MINDING_CASE = _CHANGING_CASE | {"isupper", "islower", "capitalize", "title", "swapcase"}
_MINDING_SIGNS = frozenset(
    "isalpha isalnum isdigit isdecimal isnumeric isupper islower findall sub match fullmatch "  # noqa: SIM905
    "search translate".split()
)
_HOLDERS = (list, tuple, set, frozenset, dict)
_MOST_LISTED, _MOST_WORDS = 24, 8


class Values(NamedTuple):
    """For one parameter, or for a part of it."""

    constants: Constants
    shown: Sequence[Any] = ()  # in the examples
    least: int | None = None  # below which the reference does not end
    may_be_negative: bool = False
    is_taken_apart: bool = True
    promises: Promises = Promises()
    may_be_a_key: bool = False  # of another parameter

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
        shown = [each for each in self.examples if type(each) is int]
        low, high = self._lowest(shown), min(max(*shown, 10), 20) if shown else 20
        numbers = [n for n in self.constants.compared if type(n) is not str and abs(n) > 8]
        widest = max([0, *(int(2 * n) for n in numbers), *shown])
        widest = max(widest, 130) if self.constants.looks_for_divisors else widest
        edges = {int(each) + step for each in numbers for step in (-1, 0, 1)}
        edges |= {2 * each for each in self.constants.divisors if each > 8}
        if (bounds := self._bounds(shown))[1] is not None:
            low, widest = bounds[0] or 0, bounds[1]
            high = min(max(high, low + 10), widest)
            edges = {each for each in (*edges, widest) if high < each <= widest}
        edges |= {each for each in shown if not low <= each <= high}
        # Small ranges, so that equal values are likely: those expose most mistakes.
        parts = [f"st.integers({low}, {high})"]
        if widest > (high if bounds[1] else 2 * high):
            parts.append(f"st.integers({max(low, 0)}, {widest})")
        if self.constants.has_bits and not bounds[1]:
            parts.append("st.integers(0, 1023)")
        return " | ".join(parts + _sampled(n for n in edges if self.least is None or n >= low))

    def _lowest(self, shown: list[int]) -> int:
        is_signed = self.may_be_negative or self.constants.minds_sign
        low = max(min(shown), -20) if shown and min(shown) < 0 else (-10 if is_signed else 0)
        low = max(low, -2) if shown and min(shown) >= 0 else low
        return max(n for n in (low, self.least, self._bounds(shown)[0]) if n is not None)

    def _bounds(self, shown: Collection[float]) -> tuple[int | None, int | None]:
        """As promised, unless an example is outside them, or the code looks there."""
        least, most = self.promises.least, self.promises.most
        if least is None or min(shown, default=least) < least or (self.least or least) > least:
            return None, None
        if least >= 0 and self.constants.minds_sign:
            return None, None
        compared = (each for each in self.constants.compared if type(each) is not str)
        is_wider = most is not None and (max([most, *shown]) > most or most in compared)
        return (None, None) if is_wider else (least, most)

    def floats(self) -> str:
        shown = [each for each in self.examples if type(each) in (int, float)]
        if shown and all(0 < each < 1 for each in shown):  # a rate, or a share
            return "st.integers(0, 100).map(lambda n: n / 100)"
        is_signed = self.may_be_negative or self.constants.minds_sign or min(shown, default=0) < 0
        numbers = [n for n in self.constants.compared if type(n) is not str and n]
        edges = {float(each + step) for each in numbers for step in (-0.25, 0, 0.25)}
        least, most = self._bounds(shown)
        low = (-40 if is_signed else 0) if least is None else 4 * least
        widest = int(8 * max([0, *shown, *numbers]))
        highs = [4 * most] if most is not None else [80, widest] if widest > 160 else [80]
        quarters = [f"st.integers({low}, {each}).map(lambda n: n / 4)" for each in highs]
        return " | ".join(quarters + _sampled({*edges, *map(float, shown)}))

    def texts(self) -> str:
        shown = [each for each in self.examples if type(each) is str]
        known = [each for each in self.constants.compared if type(each) is str]
        for choices in self.promises.choices:
            is_meant = shown and {*shown} <= {*choices}
            if is_meant and not self.constants.names & _CHANGING_CASE:
                return _sampled({*choices})[0]
        if self.constants.names & _CHANGING_CASE:  # so a solution may mind only some capitals
            known += map(str.swapcase, known[:])
        if not self.is_taken_apart:
            return _sampled({*known, *shown, *self._few_texts()[len({*shown}) :]})[0]
        listed = {*shown, *(each for each in known if each[1:])}
        words = [each for each in known if each != self.constants.separator]
        if self.constants.separator and all(each[1:] and each.isalnum() for each in words):
            return " | ".join([self._sentences(shown, words), *_sampled(set(shown))])
        listed |= {*self._few_texts()} if self.may_be_a_key and not shown else set()
        parts = [*self._free_texts(shown, known), *_sampled(listed)]
        if self.constants.names & _MINDING_SIGNS:  # it checks a form, which chance seldom meets
            parts += _sampled({near for each in shown[:2] for near in _near(each)})
        return " | ".join(parts)

    def _few_texts(self) -> Sequence[str]:
        """The same for each parameter, so that a key of one is found in another."""
        return self._words() if self.constants.separator else _NAMES

    def _words(self) -> list[str]:
        further = ["Sea", "BE"] if self.constants.names & _MINDING_CASE else []
        further += ["tree.", "12"] if self.constants.names & {*_MINDING_SIGNS, "strip"} else []
        return [*_WORDS, *further]

    def _sentences(self, shown: list[str], known: Sequence[str] = ()) -> str:
        separator = self.constants.separator
        rows = [each.split(separator.strip() or None) for each in shown]
        own = sorted({word.strip() for row in rows for word in row})[:_MOST_WORDS]
        words = list(dict.fromkeys((*own, *known[:_MOST_WORDS], *self._words())))
        if self.constants.names & {"int", "float"}:
            words = own or ["0", "1", "7", "12"]
        fields = self.constants.fields
        sizes = f"min_size={fields}, max_size={fields}" if fields else self.sizes()
        return f"st.lists(st.sampled_from({words}), {sizes}).map({separator!r}.join)"

    def _free_texts(self, shown: list[str], known: list[str]) -> Iterator[str]:
        letters, names = self._letters(shown, known), self.constants.names
        least = "min_size=1, " if self.promises.is_never_empty else ""
        yield f"st.text({letters!r}, {least}max_size={min(max([6, *map(len, shown)]), 20)})"
        for length in self.constants.lengths[:2]:
            yield f"st.text({letters!r}, min_size={length - 1}, max_size={length + 1})"
        if special := "".join(sorted({*"".join(known)}))[:64].strip():
            yield f"st.text({special!r}, {least}max_size=6)"
        if not names.isdisjoint(("isdigit", "isdecimal", "isnumeric", "int")):
            yield "st.text('0123456789', min_size=1, max_size=10)"
        if "splitlines" in names:
            line = f"st.text({special + '.' if special else letters!r}, min_size=n, max_size=n)"
            lines = f"st.lists({line}, min_size=1, max_size=4)"
            yield f"st.integers(1, 4).flatmap(lambda n: {lines}).map('\\n'.join)"
        if self.constants.separator:
            yield self._sentences(shown)

    def _letters(self, shown: list[str], known: list[str]) -> str:
        names, letters = self.constants.names, {*"".join(shown)}
        if not shown:
            letters = {*"abe "} if "ord" in names else {*"abeAE "}
        if "ord" in names and any(map(str.islower, letters)):
            letters |= {"z"}
        if names & _MINDING_CASE:
            letters |= {*"".join(sorted(letters)[-2:]).swapcase()}
        if names & _MINDING_SIGNS or (not shown and any(each[1:] for each in known)):
            letters |= {*"1."}
        return "".join(sorted(letters))[:40] or "abe"

    def characters(self) -> str:
        found = (n for n in (*self.examples, *self.constants.compared) if type(n) is str)
        return f"st.sampled_from({''.join(sorted({*''.join(found), *'abE'}))[:40]!r})"


def _atoms(value: Any) -> Iterator[Any]:
    if type(value) in _HOLDERS:
        items = value.items() if type(value) is dict else value
        yield from (atom for each in items for atom in _atoms(each))
    else:
        yield value


def _near(text: str) -> Iterator[str]:
    """With one character left out, doubled, in the other case, or like its neighbour."""
    for at, letter in enumerate(text[:20]):
        others = ("", 2 * letter, letter.swapcase(), text[at - 1])
        yield from (text[:at] + each + text[at + 1 :] for each in others)


def _sampled(values: Any) -> list[str]:
    listed = sorted(values)
    listed = listed[:: len(listed) // _MOST_LISTED + 1]
    return [f"st.sampled_from({listed})"] if listed else []
