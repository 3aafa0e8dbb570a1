"""Whose a hand-in is, if it is named after a group or after several students."""

import re
from collections import defaultdict
from collections.abc import Collection, Mapping
from itertools import chain
from typing import NamedTuple

from grader.course.identity.matching import Directory, Match
from grader.course.identity.names import class_key, numbers_in, words
from grader.course.records import Enrolment, Student

# A roster's "Group" is often a class, and one file must not become the grade of all in it.
MAX_MEMBERS = 10
_PREFIX = r"^(groep|group|team|duo|gruppe|groupe)"
_NO_GROUP = (
    r"0|x|nvt|na|nan|null|none|(no|geen|zonder)(group|groep|team)?|tbd|unknown|onbekend|unassigned"
    r"|alone|alleen|solo|individu(al|eel)|defaultgroup|standaardgroep"
)
_JOINERS = (r"[&+]|[ _](?:en|and)[ _]", r"[&+,;]| en | and ", "_")


class Team(NamedTuple):
    key: str
    members: tuple[int, ...]
    place: str = ""  # their class, if other classes have a group of this name too


def teams_in(enrolments: Mapping[int, Enrolment]) -> list[Team]:
    """Each roster may have its own Team 1, and so may each class on one roster."""
    groups: defaultdict[tuple[str, int], dict[str, list[int]]] = defaultdict(dict)
    for student, entry in sorted(enrolments.items()):
        if key := group_key(entry.group):
            groups[key, entry.group_run].setdefault(entry.student.place, []).append(student)
    mixed = [classes.values() for classes in groups.values() if len(classes) > 1]
    is_per_class = 2 * sum(all(each[1:] for each in parts) for parts in mixed) >= len(mixed)
    teams = []
    for (key, _), classes in groups.items():
        if is_per_class:
            teams += [Team(key, tuple(members), place) for place, members in classes.items()]
        else:
            teams.append(Team(key, tuple(sorted(chain(*classes.values())))))
    return [each for each in teams if len(each.members) <= MAX_MEMBERS]


def group_key(name: str) -> str:
    """Empty for what a roster has in the place of a group."""
    whole = "".join(words(name))
    return "" if re.fullmatch(_NO_GROUP, whole) else re.sub(_PREFIX, "", whole).lstrip("0") or whole


class Groups:
    def __init__(
        self,
        enrolments: Mapping[int, Enrolment],
        directory: Directory,
        at_hand: Collection[int] = (),
    ) -> None:
        """`at_hand` has the students on the roster that came with the download."""
        self._directory = directory
        self._at_hand = at_hand
        self._teams = defaultdict(list)
        for team in teams_in(enrolments):
            self._teams[team.key].append(team)

    def named(self, who: Student) -> list[Team]:
        """All that it may be. Its id may be the group's own, or that of any member."""
        for name in (who.name, *who.variants) if self._teams else ():
            if (key := group_key(name)) in self._teams and not name.strip().isdecimal():
                is_person = len(key) > 2 and self._students(name)
                is_group = re.match(_PREFIX, name.lower()) or not is_person
                return self._narrowed(self._teams[key], who) if is_group else []
        return []

    def owners(self, who: Student) -> Match:
        if teams := self.named(who):
            members = tuple(sorted(id for team in teams for id in team.members))
            return Match(members, is_doubtful=len(teams) > 1)
        return Match(() if who.platform else self._several(who))

    def _narrowed(self, teams: list[Team], who: Student) -> list[Team]:
        place = class_key(who.place)
        teams = [each for each in teams if place and class_key(each.place) == place] or teams
        return [e for e in teams if any(id in self._at_hand for id in e.members)] or teams

    def _several(self, who: Student) -> tuple[int, ...]:
        """As in `Anna Peeters & Bo Li`, where each is on the roster."""
        for name in (who.name, *who.variants):
            # One number beside another's name is a dispute, and no pair.
            if len(numbers := numbers_in(name)) == 1:
                continue
            for parts in (*(re.split(each, name) for each in _JOINERS), numbers):
                found = {self._students(part) for part in parts if parts[1:]}
                are_several = len(found) > 1 and all(len(each) == 1 for each in found)
                if are_several and (numbers or not self._students(name)):
                    return tuple(sorted(student for (student,) in found))
        return ()

    def _students(self, name: str) -> tuple[int, ...]:
        return self._directory.find(Student(name.strip())).students
