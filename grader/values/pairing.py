"""Pair up things whose numbers may be a little off, in near-linear time."""

import cmath
from collections.abc import Callable, Hashable, Iterator, Sequence
from itertools import pairwise
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from grader.core.exercise import Tolerance

# All that must be the same, and the numbers. Equal forms have as many numbers.
Numbered = tuple[Hashable, tuple[float, ...]]
Fits = Callable[[int, int], bool]

_TRIES_AN_ITEM = 20
_LEAST_TRIES = 100_000


def pair_by_numbers(
    ours: Sequence[Numbered], theirs: Sequence[Numbered], tolerance: "Tolerance", fits: Fits
) -> dict[int, int]:
    """For each of theirs that has a partner, the position of that among ours."""
    both = [*ours, *theirs]
    by_form: dict[Hashable, list[int]] = {}
    for index, (form, _) in enumerate(both):
        by_form.setdefault(form, []).append(index)
    pairing = _Pairing(fits, max(_TRIES_AN_ITEM * len(both), _LEAST_TRIES))
    for alike in by_form.values():
        groups = [alike]
        for position in range(len(both[alike[0]][1])):
            numbers = {index: both[index][1][position] for index in alike}
            groups = [part for group in groups for part in _near(group, numbers, tolerance)]
        for group in groups:
            group.sort(key=lambda index: both[index][1])
            ones = [index for index in group if index < len(ours)]
            others = [index - len(ours) for index in group if index >= len(ours)]
            pairing.in_order(ones, others, lambda i, j: ours[i][1] < theirs[j][1])
            if len(ones) == len(others) and len(both[alike[0]][1]) > 1:
                pairing.by_search(ones, others)
    return pairing.partners


def _near(
    group: list[int], numbers: dict[int, float], tolerance: "Tolerance"
) -> Iterator[list[int]]:
    """Cut where there is a gap: nothing on one side of it can match anything on the other."""
    margins = {"rel_tol": tolerance.relative, "abs_tol": tolerance.absolute}
    group, start = sorted(group, key=numbers.__getitem__), 0
    for end, (one, other) in enumerate(pairwise(group), 1):
        if not cmath.isclose(numbers[one], numbers[other], **margins):
            yield group[start:end]
            start = end
    yield group[start:]


class _Pairing:
    def __init__(self, fits: Fits, tries: int) -> None:
        self.partners: dict[int, int] = {}
        self._fits = fits
        self._tries = tries

    def in_order(self, ones: list[int], others: list[int], is_before: Fits) -> None:
        """For items with one number, this finds as many pairs as there can be."""
        i = j = 0
        while i < len(ones) and j < len(others):
            if self._fits(ones[i], others[j]):
                self.partners[others[j]] = ones[i]
                i, j = i + 1, j + 1
            elif is_before(ones[i], others[j]):
                i += 1
            else:
                j += 1

    def by_search(self, ones: list[int], others: list[int]) -> None:
        """With more numbers, an item may have to take another's partner, who then looks on."""
        paired = {self.partners[other] for other in others if other in self.partners}
        for one in ones:
            if one not in paired and not self._find_room(one, others):
                return  # they can't all be paired, which is all that a verdict needs

    def _find_room(self, first: int, others: list[int]) -> bool:
        wanted_by: dict[int, int] = {}
        gives_up: dict[int, int | None] = {first: None}
        seekers = [first]
        for seeker in seekers:
            if (tries := self._tries - len(others)) < 0:
                break
            self._tries = tries
            for other in others:
                if other in wanted_by or not self._fits(seeker, other):
                    continue
                wanted_by[other] = seeker
                if other in self.partners:
                    gives_up[self.partners[other]] = other
                    seekers.append(self.partners[other])
                    continue
                free: int | None = other
                while free is not None:
                    self.partners[free] = wanted_by[free]
                    free = gives_up[wanted_by[free]]
                return True
        return False
