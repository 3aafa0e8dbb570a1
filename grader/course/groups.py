"""Whose a hand-in is, if it is named after a group or after several students."""

import re
from collections import defaultdict
from collections.abc import Mapping

from grader.course.matching import Directory
from grader.course.names import numbers_in, words
from grader.course.records import Enrolment, Student

# A roster's "Group" is often a class, and one file must not become the grade of all in it.
MAX_MEMBERS = 10
_PREFIX = r"^(groep|group|team|duo|gruppe|groupe)"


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
                is_person = len(key) > 2 and self._directory.find(Student(name)).students
                return self._members[key] if self._is_group(name) or not is_person else ()
        return ()

    def owners(self, who: Student) -> tuple[int, ...]:
        return self.named(who) or (() if who.platform else self._several(who))

    def _is_group(self, name: str) -> bool:
        return re.match(_PREFIX, name.lower()) is not None

    def _several(self, who: Student) -> tuple[int, ...]:
        """As in `Anna Peeters & Bo Li`, where each is on the roster."""
        for name in (who.name, *who.variants):
            joined = re.split(r"[&+]|[ _](?:en|and)[ _]", name)
            for parts in (
                joined,
                re.split(r"[&+,;]| en | and ", name),
                name.split("_"),
                numbers_in(name),
            ):
                found = [
                    self._directory.find(Student(p.strip())).students for p in parts if parts[1:]
                ]
                if all(len(each) == 1 for each in found) and len(set(found)) > 1:
                    is_one = (
                        self._directory.find(Student(name)).students and not numbers_in(name)[1:]
                    )
                    has_number = (
                        len(numbers_in(name)) == 1
                    )  # beside another's name, it is a dispute
                    return (
                        ()
                        if is_one or has_number
                        else tuple(sorted(each[0] for each in set(found)))
                    )
        return ()


def _key(name: str) -> str:
    whole = "".join(words(name))
    return re.sub(_PREFIX, "", whole).lstrip("0") or whole
