"""Tell the students apart in a folder or zip that no platform has named.

Each file or folder at the top is one student's, unless it is itself a folder of students: a
class group, or one exercise of a Dodona export.
"""

from collections import defaultdict
from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

from grader.core.assignment import Work
from grader.course.identity.names import class_in
from grader.course.identity.roster_index import RosterIndex
from grader.course.intake import versions
from grader.course.intake.signs import Children, Signs, children_of, inside, is_class, is_paperwork
from grader.course.records import HandIn
from grader.formats.submission.items import FileItem

_MOST_FOLDERS_COMPARED = 50


class _Share(NamedTuple):
    """A file or a folder that is one student's."""

    name: str
    files: list[FileItem]
    above: tuple[str, ...] = ()  # the folders of students that it is in
    twin: int = 0  # a zip can hold one name twice


class Layout:
    def __init__(self, work: Work, roster: RosterIndex) -> None:
        self._signs = Signs(work, roster)
        self._has_parts = len(work.parts) > 1
        self.unused: list[str] = []

    def hand_ins(self, files: list[FileItem], name: str) -> list[HandIn]:
        """`name` is that of the folder or zip, which may turn out to be one student's."""
        shares = list(self._shares(files, name, (name,) if class_in(name) else ()))
        exercises = self._exercise_folders(shares)
        pooled = defaultdict(list)
        for share in shares:
            place = tuple(folder for folder in share.above if folder not in exercises)
            who = self._signs.on_roster(share.name) or ("name", self._signs.own_name(share.name))
            pooled[place, share.twin, who].append(share)
        return [self._pooled(own, place, exercises) for (place, *_), own in pooled.items()]

    def _pooled(self, shares: list[_Share], place: tuple[str, ...], exercises: set[str]) -> HandIn:
        signs, first = self._signs, min(shares, key=lambda each: len(each.name))
        files = []
        for share in shares:
            # Which exercise a file is for may stand only in the folders above it.
            is_needed = shares[1:] or self._has_parts
            above = tuple(each for each in share.above if each in exercises and is_needed)
            files += [item._replace(path=above + item.path) for item in share.files]
        name = first.name if signs.on_roster(first.name) else signs.own_name(first.name)
        student = signs.student(name)._replace(place="/".join((*place, *["2"] * first.twin)))

        def is_by_exercise(item: FileItem) -> bool:
            return any(map(signs.is_one_exercise, (*first.above, *item.path[:-1])))

        return versions.without_earlier_attempts(HandIn(student, files), is_by_exercise)

    def _shares(self, files: list[FileItem], name: str, above: tuple[str, ...]) -> Iterator[_Share]:
        signs, children = self._signs, children_of(files)
        has_listed = any(signs.on_roster(each) for each, _ in children)
        if not has_listed and (signs.on_roster(name) or signs.is_one_students(children)):
            yield _Share(name, files, above)
        elif len(children) == 1 and all(len(each.path) > 1 for each in files):
            folder, below = files[0].path[0], [each.below(1) for each in files]
            if signs.is_a_students_folder(folder, children_of(below)):
                yield _Share(folder, below, above)
            else:
                if signs.is_exercise(folder) or class_in(folder):
                    above += (folder,)
                yield from self._shares(below, name if signs.is_work(folder) else folder, above)
        else:
            found = self._students(children, ())
            yield from (each._replace(above=above + each.above) for each in found)

    def _students(self, children: Children, above: tuple[str, ...]) -> Iterator[_Share]:
        signs, folders_of_students = (
            self._signs,
            self._folders_of_students(children, is_top=not above),
        )
        is_by_exercise = any(signs.is_exercise(name) for name, _ in folders_of_students)
        for (name, twin), files in children.items():
            inner, holds_students = inside(files), (name, twin) in folders_of_students
            is_listed = not holds_students and signs.on_roster(name)
            may_be_exercise = inner and (
                is_by_exercise or (folders_of_students and signs.are_people(inner))
            )
            if holds_students and not (is_by_exercise and self._is_other_exercise(name, files)):
                self.unused += [each.name for each in files if len(each.path) == 1]
                yield from self._students(inner, (*above, name))
            elif not is_listed and may_be_exercise and (holds_students or not signs.solves(files)):
                self.unused.append("/".join((*above, name, "")))  # another exercise of the export
            elif (
                not is_listed
                and (not inner or name == "feedback")
                and all(map(is_paperwork, files))
            ):
                self.unused += ["/".join((*above, each.name)) for each in files]
            else:
                yield _Share(name, [each.below(len(each.path) > 1) for each in files], above, twin)

    def _folders_of_students(self, children: Children, *, is_top: bool) -> set[tuple[str, int]]:
        def holds_students(name: str, inner: Children) -> bool:
            return self._signs.holds_students(name, inner, children) or (
                is_top and self._signs.is_exercise_folder(name, inner)
            )

        return {
            key
            for key, files in children.items()
            if (inner := inside(files)) and holds_students(key[0], inner)
        }

    def _is_other_exercise(self, folder: str, files: list[FileItem]) -> bool:
        """Beside a folder for this exercise. Any file may be a solution to a program."""
        if self._signs.is_exercise(folder) or is_class(folder):
            return False
        return not (self._has_parts and self._signs.solves(files))

    def _exercise_folders(self, shares: list[_Share]) -> set[str]:
        """Also those by another name: two classes don't have most of their students in common."""
        names = defaultdict(set)
        for share in shares:
            for folder in share.above:
                names[folder].add(share.name)
        found = set(filter(self._signs.is_exercise, names))
        lowest = sorted({each.above[-1] for each in shares if each.above})
        others = [folder for folder in lowest if not is_class(folder)]
        for one, other in combinations(others[:_MOST_FOLDERS_COMPARED], 2):
            fewest = min(len(names[one]), len(names[other]))
            if len(names[one] & names[other]) > max(fewest / 2, 1):
                found |= {one, other}
        return found
