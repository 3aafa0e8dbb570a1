"""Who a name in a download or a roster is, among the students who are known.

Evidence has an order: a platform's id, a number or user name, a whole name, and a name that is
whole but for a detail. The strongest that there is decides. If it fits two, neither is taken.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from grader.course.identity.keys import (
    BY_COUNTED_NAME,
    BY_DISPUTED_NUMBER,
    BY_ID,
    BY_NAME,
    BY_NEAR_NAME,
    BY_NUMBER,
    Key,
    keys_of_claim,
    keys_of_known,
    without_numbers,
)
from grader.course.identity.names import (
    are_strangers,
    class_in,
    class_key,
    code,
    numbers_in,
    spellings,
    words,
)
from grader.course.records import Student

# Where evidence is equal, the nearest wins.
ON_THIS_ROSTER, IN_THIS_ASSIGNMENT, ELSEWHERE = range(3)


class Known(NamedTuple):
    """A student, as one roster or download has named them."""

    student: int
    who: Student
    distance: int = IN_THIS_ASSIGNMENT
    is_listed: bool = True  # on a roster, and not only in a download
    is_doubtful: bool = False  # as evidence by name
    folder: str = ""  # the class in whose folder they handed this assignment in


class Match(NamedTuple):
    students: tuple[int, ...] = ()
    strength: int = BY_NEAR_NAME
    is_doubtful: bool = False

    @property
    def is_by_name(self) -> bool:
        return self.strength >= BY_NAME


class Directory:
    def __init__(self, known: Iterable[Known] = ()) -> None:
        self._index: defaultdict[Key, list[Known]] = defaultdict(list)
        self._known: defaultdict[int, list[Known]] = defaultdict(list)
        for each in dict.fromkeys(known):
            self.add(each)

    def add(self, known: Known, *, is_findable: bool = True) -> None:
        """One that is not findable matches no name, but can still rule out a wrong match."""
        self._known[known.student].append(known)
        keys = keys_of_known(known.who, is_elsewhere=known.distance == ELSEWHERE)
        for key in set(keys) if is_findable else ():
            self._index[key].append(known)

    def match(self, claims: Sequence[Student], *, are_listed: bool = False) -> list[Match | None]:
        """For those of one download or roster, of which no two are the same student."""
        found = [self.find(each, is_listed=are_listed) for each in claims]
        if not all(each.students for each in found):
            found = self._with_renumbered(claims, found, are_listed)
        rivals = defaultdict(list)
        for who, each in zip(claims, found, strict=True):
            for student in each.students:
                rivals[student].append((_rank(each), who))

        def wins(who: Student, match: Match) -> bool:
            student, own = match.students[0], _rank(match)
            equal = [other for rank, other in rivals[student] if rank <= own]
            if equal[1:] and all(rank >= own for rank, _ in rivals[student]):
                classes = {class_in(each.who.place) for each in self._known[student]} - {""}
                return [each for each in equal if class_in(each.place) in classes] == [who]
            return not equal[1:]

        pairs = zip(claims, found, strict=True)
        return [
            each if len(each.students) == 1 and wins(who, each) else None for who, each in pairs
        ]

    def find(self, who: Student, *, is_listed: bool = False) -> Match:
        """All whom the strongest evidence fits."""
        for strength, keys in keys_of_claim(who, is_listed):
            fitting = [each for key in keys for each in self._index.get(key, ())]
            if fitting := [k for k in fitting if not self._excludes(k, who, strength, is_listed)]:
                if is_listed:
                    fitting = _best_fitting(fitting, who)
                nearest = min(each.distance for each in fitting)
                students = {each.student for each in fitting if each.distance == nearest}
                students = (
                    self._narrowed(students, who, is_listed) if len(students) > 1 else students
                )
                if strength < BY_NAME and self._is_another(who, students):
                    weakened = (
                        BY_DISPUTED_NUMBER if strength == BY_NUMBER and not is_listed else strength
                    )
                    return Match(tuple(students), weakened, is_doubtful=True)
                is_doubtful = strength >= BY_NAME and all(each.is_doubtful for each in fitting)
                return Match(tuple(students), strength, is_doubtful)
        return Match()

    def _with_renumbered(
        self, claims: Sequence[Student], found: list[Match], are_listed: bool
    ) -> list[Match]:
        """Matches by name those who have another Moodle id than before.

        Moodle gives new ids for each of its assignments, and one of ours may span several. That is
        taken to be so if an address matches, or if most of the names do.
        """
        by_name = {
            who: self.find(who._replace(platform=""), is_listed=are_listed)
            for who in claims
            if who.platform == "moodle"
        }
        renumbered = {
            id
            for who, match in by_name.items()
            for id in match.students
            if len(match.students) == 1 and self._ids(id, "moodle") - {who.platform_id}
        }
        known = sum(bool(self._ids(id, "moodle")) for id in self._known) if renumbered else 0
        is_other_work = len(renumbered) > 1 and 2 * len(renumbered) >= min(len(by_name), known)
        usable = {
            w: m
            for w, m in by_name.items()
            if is_other_work or ((w.logins or w.number) and not m.is_by_name)
        }
        pairs = zip(claims, found, strict=True)
        return [each if each.students else usable.get(who, each) for who, each in pairs]

    def _ids(self, student: int, platform: str) -> set[str]:
        appearances = (each.who for each in self._known[student])
        return {each.platform_id for each in appearances if platform and each.platform == platform}

    def _excludes(self, known: Known, who: Student, strength: int, is_listed: bool) -> bool:
        """Whether stronger evidence says that this is someone else."""
        if strength == BY_ID:
            # No platform gives an id twice, but two sites may.
            is_named = not (who.is_anonymous or known.who.is_anonymous or known.is_listed)
            return is_named and who.platform == "moodle" and are_strangers(who.name, known.who.name)
        if strength == BY_COUNTED_NAME and not known.is_listed:
            return True  # only a roster tells that `Jan Smit 2` is no second Jan Smit
        others = [each.who for each in self._known[known.student]]
        # Blackboard's id is a user name, which can change.
        is_renamed = who.platform == "blackboard" and strength == BY_NUMBER and known.is_listed
        ids = set() if is_renamed else self._ids(known.student, who.platform)
        if ids and who.platform_id not in ids:
            return True
        if strength == BY_NUMBER:
            is_short = 0 < len(code(who.number)) < 4
            return is_listed and is_short and are_strangers(who.name, known.who.name)
        folders = {each.folder for each in self._known[known.student]} - {""}
        if folders and not is_listed and (own := class_in(who.place)) and own not in folders:
            return True
        ours, theirs = _numbers(who), {number for each in others for number in _numbers(each)}
        # Numbers of quite different lengths are of different kinds.
        if ours.isdisjoint(theirs) and any(abs(len(a) - len(b)) < 2 for a in ours for b in theirs):
            return True
        ours, theirs = _addresses(who), {address for each in others for address in _addresses(each)}
        return bool(ours and theirs) and ours.isdisjoint(theirs)

    def _narrowed(self, students: set[int], who: Student, is_listed: bool) -> set[int]:
        """Tells namesakes apart by details that would be too weak as evidence by themselves."""
        numbers = {code(each) for each in (who.number, *words(who.name))} - {""}
        signs: tuple[Callable[[Known], object], ...] = (
            lambda k: who.platform_id and k.who.platform_id == who.platform_id,
            lambda k: code(k.who.number) in numbers,
            lambda k: who.place and class_key(k.who.place) == class_key(who.place),
            lambda k: class_in(k.who.place) in words(who.name),
            lambda k: not spellings(who.name).isdisjoint(spellings(k.who.name)),
        )
        is_plain = is_listed or not any(k.is_listed for s in students for k in self._known[s])
        # A roster keeps its order of first and last name, and so does a student.
        if is_plain:
            signs += (lambda k: words(k.who.name) == words(who.name),)
        for fits in signs:
            students = {s for s in students if any(map(fits, self._known[s]))} or students
        return students

    def _is_another(self, who: Student, students: set[int]) -> bool:
        """Whether the name is not theirs, but someone else's."""
        names = (without_numbers(each) for each in (who.name, *who.variants))
        keys = (("name", spelled) for name in names for spelled in spellings(name))
        named = {each.student for key in keys for each in self._index.get(key, ())}
        return bool(named) and named.isdisjoint(students)


def _best_fitting(fitting: list[Known], row: Student) -> list[Known]:
    """Of several, a row of a roster is the one with its name, and then the one of its class."""
    if len({each.student for each in fitting}) > 1:
        named = [n for n in fitting if not spellings(row.name).isdisjoint(spellings(n.who.name))]
        fitting = named or fitting
        place = class_key(row.place)
        return [each for each in fitting if place and class_key(each.who.place) == place] or fitting
    return fitting


def _rank(match: Match) -> tuple[int, bool]:
    """Of two with one number, the one whose name is another student's comes second."""
    return match.strength, match.is_doubtful and not match.is_by_name


def _numbers(who: Student) -> set[str]:
    found = (code(re.sub(r"\D", "", each)) for each in (who.own_number, *numbers_in(who.name)))
    return set(found) - {""}


def _addresses(who: Student) -> set[str]:
    return {each for each in who.logins if "@" in each}
