"""Whose a hand-in is, if it is named after a group or after several students."""

import re
from collections import defaultdict
from collections.abc import Mapping

from grader.course.identity.matching import Directory
from grader.course.identity.names import numbers_in, words
from grader.course.records import Enrolment, Student

# A roster's "Group" is often a class, and one file must not become the grade of all in it.
MAX_MEMBERS = 10
_PREFIX = r"^(groep|group|team|duo|gruppe|groupe)"
_JOINERS = (r"[&+]|[ _](?:en|and)[ _]", r"[&+,;]| en | and ", "_")


def teams_in(enrolments: Mapping[int, Enrolment]) -> dict[str, tuple[int, ...]]:
    members = defaultdict(list)
    for student, entry in enrolments.items():
        members[_key(entry.group)].append(student)
    return {k: tuple(sorted(v)) for k, v in members.items() if k and len(v) <= MAX_MEMBERS}


class Groups:
    def __init__(self, enrolments: Mapping[int, Enrolment], directory: Directory) -> None:
        self._directory = directory
        self._members = teams_in(enrolments)

    def named(self, who: Student) -> tuple[int, ...]:
        """Its id may be the group's own, or that of any member."""
        for name in (who.name, *who.variants) if self._members else ():
            if (key := _key(name)) in self._members and not name.strip().isdecimal():
                is_person = len(key) > 2 and self._students(name)
                return (
                    self._members[key] if re.match(_PREFIX, name.lower()) or not is_person else ()
                )
        return ()

    def owners(self, who: Student) -> tuple[int, ...]:
        return self.named(who) or (() if who.platform else self._several(who))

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


def _key(name: str) -> str:
    whole = "".join(words(name))
    return re.sub(_PREFIX, "", whole).lstrip("0") or whole
