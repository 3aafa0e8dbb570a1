"""Tell the students apart in a folder or zip that no platform has named.

Each file or folder at the top is one student's, unless it is itself a folder of students: a
class group, or one exercise of a Dodona export. A roster settles that. Without one it is a guess.
"""

import re
from collections import Counter
from collections.abc import Hashable, Iterator
from itertools import combinations, islice
from pathlib import Path
from typing import NamedTuple

from grader.core.assignment import Work
from grader.core.spelling import squashed
from grader.course import versions
from grader.course.listing import Listing
from grader.course.names import NUMBERED_WORK, Trimmer, class_in, words
from grader.course.records import HandIn, Student
from grader.formats.exercises import known_exercises
from grader.formats.submission.choice import is_solution, text_of
from grader.formats.submission.items import Item

# This many solutions in one folder are taken for a class, not for one student's drafts.
_A_CROWD = 5
_MOST_FILES_READ = 50
_PAPERWORK = (".csv", ".xlsx", ".xls", ".md", ".html", ".json", ".yaml", ".yml", ".toml", ".log")
_WORK_WORDS = (
    r"main|mijn|mine|solution|oplossing|submission|opgave|oefening|exercise|source|src|code|starter"
    rf"|taak|opdracht|verslag|huiswerk|homework|(python)?[ _]?project\d*|python|{NUMBERED_WORK}"
)
_DRAFT_WORDS = r"poging|attempt|try|versie|version|test|klad|draft|final|oud|old|nieuwe?|new|my"
_CLASS_GROUP = r"(klas|class|groep|group|section)([\W_\d].*)?|[hv]?\d[ -]?[a-z]{1,4}\d?"
_COLLECTION = (
    r"(submissions|inzendingen|students|studenten|leerlingen|download|late?|(te )?laat)\b.*"
)

Children = dict[tuple[str, int], list[Item]]


class _Share(NamedTuple):
    """A file or a folder that is one student's."""

    name: str
    files: list[Item]
    above: tuple[str, ...] = ()  # the folders of students that it is in
    twin: int = 0  # a zip can hold one name twice


class Layout:
    def __init__(self, work: Work, listing: Listing) -> None:
        self._work = work
        self._listing = listing
        self._trimmer = Trimmer([*work.names, *known_exercises(Path.cwd())])
        self._names = {squashed(name) for name in work.names}
        submit = [each.submit for each in work.exercises]
        self._files = [_top(file) for files in submit for file in files]
        self._helpers = {_top(file) for files in submit for file in files[1:]}
        self.unused: list[str] = []

    def hand_ins(self, files: list[Item], name: str) -> list[HandIn]:
        """`name` is that of the folder or zip, which may turn out to be one student's."""
        shares = list(self._shares(files, name))
        if class_in(name):
            shares = [each._replace(above=(name, *each.above)) for each in shares]
        exercises = self._exercise_folders(shares)
        pooled: dict[object, list[_Share]] = {}
        for share in shares:
            place = tuple(folder for folder in share.above if folder not in exercises)
            key = self._on_roster(share.name) or ("name", self._own_name(share.name))
            pooled.setdefault((place, share.twin, key), []).append(share)
        return [self._pooled(each, exercises) for each in pooled.values()]

    def _pooled(self, shares: list[_Share], exercises: set[str]) -> HandIn:
        first = min(shares, key=lambda each: len(each.name))
        files = []
        for share in shares:
            # Which exercise a file is for may stand only in the folders above it.
            is_needed = shares[1:] or self._work.parts[1:]
            above = tuple(each for each in share.above if each in exercises and is_needed)
            files += [item._replace(path=above + item.path) for item in share.files]
        name = first.name if self._on_roster(first.name) else self._own_name(first.name)
        place = [each for each in first.above if each not in exercises]
        student = self._student(name)._replace(place="/".join(place + ["2"] * first.twin))
        in_folders = (folder for item in files for folder in item.path[:-1])
        is_by_exercise = any(map(self._is_exercise, (*first.above, *in_folders)))
        hand_in = HandIn(student, files)
        return versions.without_earlier_attempts(hand_in, is_by_exercise=is_by_exercise)

    def _shares(self, files: list[Item], name: str) -> Iterator[_Share]:
        children = self._children(files)
        has_listed = any(self._on_roster(each) for each, _ in children)
        if (self._on_roster(name) and not has_listed) or self._is_one_students(children):
            yield _Share(name, files)
        elif len(children) == 1 and all(len(each.path) > 1 for each in files):
            folder, inside = files[0].path[0], [each.below(1) for each in files]
            if self._is_alone(folder, self._children(inside)):
                yield _Share(folder, inside)
            else:
                above = (folder,) * bool(self._is_exercise(folder) or class_in(folder))
                name = name if self._is_work(folder) else folder
                yield from (s._replace(above=above + s.above) for s in self._shares(inside, name))
        else:
            yield from self._students(children, ())

    def _students(self, children: Children, above: tuple[str, ...]) -> Iterator[_Share]:
        crowds = {
            key: inner
            for key, files in children.items()
            if (inner := self._inside(files))
            and (
                self._is_crowd(key[0], inner, children)
                or (not above and self._collects(key[0], inner))
            )
        }
        is_by_exercise = any(self._is_exercise(name) for name, _ in crowds)
        for key, files in children.items():
            name, inner = key[0], self._inside(files)
            if key in crowds and not (is_by_exercise and self._is_other_exercise(name, files)):
                self.unused += [each.name for each in files if len(each.path) == 1]
                yield from self._students(crowds[key], (*above, name))
            elif self._on_roster(name):
                yield _Share(
                    name, [each.below(len(each.path) > 1) for each in files], above, key[1]
                )
            elif (
                inner
                and (is_by_exercise or (crowds and self._are_people(inner)))
                and (key in crowds or not self._solves(files))
            ):
                self.unused.append("/".join((*above, name, "")))  # another exercise of the export
            elif (not inner or name == "feedback") and all(map(_is_paperwork, files)):
                self.unused += ["/".join((*above, each.name)) for each in files]
            else:
                yield _Share(
                    name, [each.below(len(each.path) > 1) for each in files], above, key[1]
                )

    def _exercise_folders(self, shares: list[_Share]) -> set[str]:
        """Also those by another name: two classes don't have most of their students in common."""
        inside: dict[str, set[str]] = {}
        for share in shares:
            for folder in share.above:
                inside.setdefault(folder, set()).add(share.name)
        found = {folder for folder in inside if self._is_exercise(folder)}
        lowest = {each.above[-1] for each in shares if each.above}
        others = [folder for folder in lowest if not _is_class(folder)]
        for one, other in combinations(others[:_MOST_FILES_READ], 2):
            shared, fewest = (
                inside[one] & inside[other],
                min(map(len, (inside[one], inside[other]))),
            )
            found |= {one, other} if len(shared) > max(fewest / 2, 1) else set()
        return found

    def _children(self, files: list[Item]) -> Children:
        """By folder or by stem: `anna.py`, `anna.pdf` and `anna/` are one student's."""
        children: Children = {}
        seen: Counter[tuple[str, ...]] = Counter()
        for item in files:
            name = item.path[0] if len(item.path) > 1 or "/" in item.name else item.stem
            children.setdefault((name, seen[item.path]), []).append(item)
            seen[item.path] += 1
        return children

    def _inside(self, files: list[Item]) -> Children:
        return self._children([each.below(1) for each in files if len(each.path) > 1])

    def _is_crowd(self, folder: str, children: Children, beside: Children) -> bool:
        own, listed = self._on_roster(folder), {self._on_roster(name) for name, _ in children}
        listed -= {None, own}
        if own and not _is_class(folder):
            return self._listing.is_group(self._student(folder)) and len(listed) > 1
        if listed:
            # A student may have a file of someone else's, who then has their own as well.
            others = {self._on_roster(name) for name, _ in beside} if len(listed) == 1 else set()
            return len(listed) > 1 or not listed <= others
        # A numbered file is a student in a class group's folder, and an attempt elsewhere.
        is_group, are_people = _is_class(folder), self._are_people(children)
        if not (is_group or are_people) and self._has_own_work(children):
            return False
        named = ((name, files) for (name, _), files in children.items())
        owners = [f for n, f in named if (is_group or not n.isdigit()) and not self._is_work(n)]
        if self._is_full_name(folder):  # `Anna Peeters/Versie Anna.py`
            owners = [f for f in owners if set(words(folder)).isdisjoint(words(f[0].path[0]))]
        enough = 2 if is_group or are_people else _A_CROWD
        if are_people and (class_in(folder) or re.fullmatch(_COLLECTION, folder, re.IGNORECASE)):
            enough = 1
        if len(owners) >= enough:
            parts = _imported_in(children)  # of one project, or a module that all of them use
            owners = [f for f in owners if f[0].path[0].removesuffix(".py") not in parts]
        least = 1 if are_people and not self._is_full_name(folder) else enough
        if (
            len(owners) >= enough
            and len(list(islice(filter(self._solves, owners), least))) == least
        ):
            return True
        insides = ((name, self._inside(files)) for (name, _), files in children.items())
        return any(self._is_crowd(name, inner, children) for name, inner in insides if inner)

    def _is_alone(self, folder: str, children: Children) -> bool:
        """Whether the only folder is a student's, and not one that holds the class."""
        is_collection = _is_class(folder) or re.fullmatch(_COLLECTION, folder, re.IGNORECASE)
        if self._on_roster(folder) and not self._is_crowd(folder, children, {}):
            return True
        if is_collection or self._is_work(folder) or any(self._on_roster(n) for n, _ in children):
            return False
        if self._are_people(children) or self._is_crowd(folder, children, {}):
            return False
        others = [files for (name, _), files in children.items() if not self._is_work(name)]
        if not self._is_full_name(folder) and any(len(files[0].path) > 1 for files in others):
            return False
        is_named = self._is_full_name(folder) and self._has_own_work(children)
        return is_named or len(list(islice(filter(self._solves, others), 2))) < 2

    def _is_other_exercise(self, folder: str, files: list[Item]) -> bool:
        """Beside a folder for this exercise. Any file may be a solution to a program."""
        if self._is_exercise(folder) or _is_class(folder):
            return False
        return not self._work.parts[1:] or not self._solves(files)

    def _collects(self, folder: str, children: Children) -> bool:
        """A folder for the exercise, and not just one with the teacher's own file in it."""
        if self._on_roster(folder) or not self._is_exercise(folder):
            return False
        return not all(self._is_work(name) for name, _ in children)

    def _has_own_work(self, children: Children) -> bool:
        named = (files for (name, _), files in children.items() if self._is_work(name))
        return any(len(files[0].path) == 1 and self._solves(files) for files in named)

    def _are_people(self, children: Children) -> bool:
        return 2 * sum(self._is_full_name(name) for name, _ in children) > len(children)

    def _is_full_name(self, name: str) -> bool:
        if len(parts := name.split()) < 2 or not (parts[0][0] + parts[-1][0]).isupper():
            return False
        is_work = any(self._is_work(w) or re.fullmatch(_DRAFT_WORDS, w.lower()) for w in parts)
        return parts[-1][0].isalpha() and not (is_work or self._is_work(name) or _is_class(name))

    def _is_one_students(self, children: Children) -> bool:
        """Solutions called `scrabble.py` or `main.py`, with nothing beside them but helpers."""
        own = {key: files for key, files in children.items() if self._is_work(key[0])}
        folders = [inner for files in own.values() if (inner := self._inside(files))]
        is_by_exercise = self._work.parts[1:] and all(map(self._is_one_students, folders))
        if not own or (folders and not is_by_exercise):
            return False
        parts = _imported_in(children) | self._helpers
        mains = [name for name, _ in own if name not in parts]
        is_several = sum(not re.fullmatch(NUMBERED_WORK, name, re.IGNORECASE) for name in mains) > 1
        # `ex.py` and `ex (1).py` are what a browser makes of two students' files.
        is_copied = len({re.sub(r" ?\(\d+\)$", "", name) for name in mains}) < len(mains)
        if is_copied or (is_several and not self._work.parts[1:]):
            return False
        return all(
            key in own or key[0] in parts or all(map(_is_paperwork, files))
            for key, files in children.items()
        )

    def _solves(self, files: list[Item]) -> bool:
        texts = (None if each.suffix == ".zip" else text_of(each) for each in files)
        exercises = self._work.exercises
        return any(text is None or any(is_solution(text, e) for e in exercises) for text in texts)

    def _student(self, name: str) -> Student:
        return Student(name, variants=self._trimmer.variants(name))

    def _on_roster(self, name: str) -> Hashable:
        return self._listing.key(self._student(name)) if self._listing else None

    def _own_name(self, name: str) -> str:
        """In an assignment, `anna_leap.py` and `anna_hamming.py` are both Anna's."""
        own = name if self._work.assignment.is_bare else self._trimmer.without_work(name)
        return name if self._is_work(own) else own

    def _is_exercise(self, name: str) -> bool:
        return squashed(name) in self._names

    def _is_work(self, name: str) -> bool:
        """Whether this is the name of a piece of work, and not of a student."""
        name = re.sub(r"(?i)[\W_]*(\(\d+\)|v\d+|final|oud|old|copy|kopie)$", "", name)
        if name.lower() in map(str.lower, self._files):
            return True
        return self._is_exercise(name) or re.fullmatch(rf"(?i)({_WORK_WORDS})", name) is not None


def _top(file: str) -> str:
    return file.partition("/")[0].rsplit(".", 1)[0]


def _is_class(folder: str) -> bool:
    return re.fullmatch(_CLASS_GROUP, folder, re.IGNORECASE) is not None


def _imported_in(children: Children) -> set[str]:
    """The modules that the files right in a folder import. A few of them are enough to tell."""
    files = (each for files in children.values() for each in files if len(each.path) == 1)
    texts = map(text_of, islice(files, _MOST_FILES_READ))
    lines = (
        found for text in texts for found in re.findall(r"(?m)^\s*(?:from|import) +([\w, ]+)", text)
    )
    return {name for line in lines for name in re.findall(r"\w+", line.partition(" import")[0])}


def _is_paperwork(item: Item) -> bool:
    return item.suffix in _PAPERWORK or item.stem.lower() in ("readme", "leesmij", "requirements")
