"""What the names and the files in a folder say of whether it is one student's.

A roster settles that. Without one it is a guess.
"""

import re
from collections import Counter
from collections.abc import Hashable, Iterable
from itertools import islice
from pathlib import Path

from grader.core.assignment import Work
from grader.core.course_folders import EXERCISE_FOLDERS, spec_names
from grader.core.spelling import squashed
from grader.course.identity.names import NUMBERED_WORK, Trimmer, class_in, words
from grader.course.identity.roster_index import RosterIndex
from grader.course.records import Student
from grader.formats.course_layout import known_exercises
from grader.formats.submission.candidate import defined_functions
from grader.formats.submission.choice import is_solution
from grader.formats.submission.code_text import text_of
from grader.formats.submission.items import FileItem

# This many solutions in one folder are taken for a class, not for one student's drafts.
_A_CLASS = 5
_MOST_FILES_READ = 50
_PAPERWORK = (".csv", ".xlsx", ".xls", ".md", ".html", ".json", ".yaml", ".yml", ".toml", ".log")
_WORK_WORDS = (
    r"main|mijn|mine|solution|oplossing|submission|opgave|oefening|exercise|source|src|code|starter"
    rf"|taak|opdracht|verslag|huiswerk|homework|(python)?[ _]?project\d*|python|{NUMBERED_WORK}"
)
_DRAFT_WORDS = (
    r"poging|attempt|try|versie|version|test|klad|draft|final|oud|old|nieuwe?|new|my"
    r"|part|deel|task|question|vraag|problem|assignment|lab|labo|week|chapter|hoofdstuk"
)
_CLASS_GROUP = r"(klas|class|groep|group|section)([\W_\d].*)?|[hv]?\d[ -]?[a-z]{1,4}\d?"
_COLLECTION = r"(submissions|inzendingen|student(s|en)|leerlingen|download|late?|(te )?laat)\b.*"

# By name, and by which of that name it is: a zip can hold one twice.
Children = dict[tuple[str, int], list[FileItem]]


def children_of(files: Iterable[FileItem]) -> Children:
    """By folder or by stem: `anna.py`, `anna.pdf` and `anna/` are one student's."""
    children: Children = {}
    seen: Counter[tuple[str, ...]] = Counter()
    for item in files:
        name = item.path[0] if len(item.path) > 1 or "/" in item.name else item.stem
        children.setdefault((name, seen[item.path]), []).append(item)
        seen[item.path] += 1
    return children


def inside(files: list[FileItem]) -> Children:
    return children_of(each.below(1) for each in files if len(each.path) > 1)


def is_class(folder: str) -> bool:
    return re.fullmatch(_CLASS_GROUP, folder, re.IGNORECASE) is not None


def is_paperwork(item: FileItem) -> bool:
    return item.suffix in _PAPERWORK or item.stem.lower() in ("readme", "leesmij", "requirements")


class Signs:
    def __init__(self, work: Work, roster: RosterIndex) -> None:
        self._work = work
        self._roster = roster
        self._trimmer = Trimmer([*work.names, *known_exercises(Path.cwd())])
        self._names = {squashed(name) for name in work.names}
        submit = [each.submit for each in work.exercises]
        self._files = {_top(file).lower() for files in submit for file in files}
        self._helpers = {_top(file) for files in submit for file in files[1:]}

    def student(self, name: str) -> Student:
        return Student(name, variants=self._trimmer.variants(name))

    def on_roster(self, name: str) -> Hashable:
        return self._roster.key(self.student(name)) if self._roster else None

    def own_name(self, name: str) -> str:
        """In an assignment, `anna_leap.py` and `anna_hamming.py` are both Anna's."""
        is_whole = self._work.assignment.is_bare or self.is_work(name)
        own = name if is_whole else self._trimmer.without_work(name)
        return name if self.is_work(own) else own

    def is_exercise(self, name: str) -> bool:
        return squashed(name) in self._names

    def is_one_exercise(self, name: str) -> bool:
        """Not an assignment of several."""
        own = (squashed(n) for each in self._work.exercises for n in each.names)
        return squashed(name) in own if self._work.parts[1:] else self.is_exercise(name)

    def is_work(self, name: str) -> bool:
        """Whether this is the name of a piece of work, and not of a student."""
        if self.is_exercise(name) or name.lower() in self._files:  # `threshold` is no old `thresh`
            return True
        name = re.sub(r"(?i)[\W_]*(\(\d+\)|v\d+|final|oud|old|copy|kopie)$", "", name)
        is_usual = re.fullmatch(_WORK_WORDS, name, re.IGNORECASE) is not None
        return is_usual or name.lower() in self._files or self.is_exercise(name)

    def are_people(self, children: Children) -> bool:
        return 2 * sum(self._is_full_name(name) for name, _ in children) > len(children)

    def solves(self, files: list[FileItem]) -> bool:
        def is_any_solution(text: str) -> bool:
            return any(is_solution(text, each) for each in self._work.exercises)

        return any(each.suffix == ".zip" or is_any_solution(text_of(each)) for each in files)

    def holds_students(self, folder: str, children: Children, beside: Children) -> bool:
        """Whether a folder holds the work of several students. `beside` is what is next to it."""
        own = self.on_roster(folder)
        listed = {self.on_roster(name) for name, _ in children} - {None, own}
        if own and not is_class(folder):
            return self._roster.is_group(self.student(folder)) and len(listed) > 1
        if len(listed) == 1:
            # A student may have a file of someone else's, who then has their own as well.
            return listed.isdisjoint(self.on_roster(name) for name, _ in beside)
        return bool(listed) or self._seems_to_hold_students(folder, children)

    def is_exercise_folder(self, folder: str, children: Children) -> bool:
        """Whether it is named after the exercise, and holds more than the teacher's own file."""
        if self.on_roster(folder) or not self.is_exercise(folder):
            return False
        return not all(self.is_work(name) for name, _ in children)

    def is_a_students_folder(self, folder: str, children: Children) -> bool:
        """Whether the only folder is a student's, and not one that holds the class."""
        if _is_handed_out_copy(children) and not self.are_people(children):
            return True
        if self.holds_students(folder, children, {}):
            return False
        if self.on_roster(folder):
            return True
        if (
            is_class(folder)
            or _is_collection(folder)
            or self.is_work(folder)
            or self.are_people(children)
        ):
            return False
        others = [files for (name, _), files in children.items() if not self.is_work(name)]
        if self._is_full_name(folder):
            enough = 2 if self._work.assignment.is_bare else _A_CLASS + len(self._work.parts) - 1
            return self._has_own_work(children) or not self._have_solutions(others, enough)
        if self._are_for_different_exercises(others):
            return True
        return all(len(files[0].path) == 1 for files in others) and not self._have_solutions(
            others, 2
        )

    def is_one_students(self, children: Children) -> bool:
        """Solutions called `scrabble.py` or `main.py`, with nothing beside them but helpers."""
        own = {key: files for key, files in children.items() if self.is_work(key[0])}
        contents = ((name, inside(files)) for (name, _), files in own.items())
        folders = [inner for n, inner in contents if inner and not self._is_as_asked(n, inner)]
        has_parts = len(self._work.parts) > 1
        if not own or (folders and not (has_parts and all(map(self.is_one_students, folders)))):
            return False
        helpers = _imported_in(children) | self._helpers
        mains = [name for name, _ in own if name not in helpers]
        unnumbered = [
            name for name in mains if not re.fullmatch(NUMBERED_WORK, name, re.IGNORECASE)
        ]
        # `ex.py` and `ex (1).py` are what a browser makes of two students' files.
        is_copied = len({re.sub(r" ?\(\d+\)$", "", name) for name in mains}) < len(mains)
        if is_copied or (unnumbered[1:] and not has_parts):
            return False
        rest = (
            files for key, files in children.items() if key not in own and key[0] not in helpers
        )
        return all(is_paperwork(item) for files in rest for item in files)

    def _is_as_asked(self, name: str, inner: Children) -> bool:
        """A folder for one exercise of an assignment, with no more than its `submit`."""
        exercises = () if self._work.assignment.is_bare else self._work.exercises
        names = {each for each, _ in inner}
        return any(each.name == name and names <= set(map(_top, each.submit)) for each in exercises)

    def _seems_to_hold_students(self, folder: str, children: Children) -> bool:
        is_group, are_people = is_class(folder), self.are_people(children)
        if not (is_group or are_people) and self._has_own_work(children):
            return False
        # A numbered file is a student in a class group's folder, and an attempt elsewhere.
        named = ((name, files) for (name, _), files in children.items())
        owners = [f for n, f in named if (is_group or not n.isdigit()) and not self.is_work(n)]
        if is_person := self._is_full_name(folder):  # `Anna Peeters/Versie Anna.py`
            owners = [f for f in owners if set(words(folder)).isdisjoint(words(f[0].path[0]))]
        enough = 2 if is_group or are_people else _A_CLASS
        if are_people and (class_in(folder) or _is_collection(folder)):
            enough = 1
        if len(owners) >= enough:
            helpers = _imported_in(children)  # of one project, or a module that all of them use
            owners = [f for f in owners if f[0].path[0].removesuffix(".py") not in helpers]
        solutions = 1 if are_people and not is_person else enough
        if len(owners) >= enough and self._have_solutions(owners, solutions):
            return True
        folders = ((name, inside(files)) for (name, _), files in children.items())
        return any(self.holds_students(name, inner, children) for name, inner in folders if inner)

    def _have_solutions(self, owners: list[list[FileItem]], count: int) -> bool:
        return len(list(islice(filter(self.solves, owners), count))) == count

    def _are_for_different_exercises(self, owners: list[list[FileItem]]) -> bool:
        exercises = self._work.exercises
        if len(owners) > len(exercises):
            return False
        texts = ("\n".join(map(text_of, files)) for files in owners)
        solved = [[e.name for e in exercises if defined_functions(text, e)] for text in texts]
        names = [name for own in solved for name in own]
        return len(solved) > 1 and all(solved) and len(set(names)) == len(names)

    def _has_own_work(self, children: Children) -> bool:
        named = (files for (name, _), files in children.items() if self.is_work(name))
        return any(len(files[0].path) == 1 and self.solves(files) for files in named)

    def _is_full_name(self, name: str) -> bool:
        if len(parts := name.split()) < 2 or not (parts[0][0].isupper() and parts[-1][0].isupper()):
            return False
        is_work = any(self.is_work(w) or re.fullmatch(_DRAFT_WORDS, w.lower()) for w in parts)
        return not (is_work or self.is_work(name) or is_class(name))


def _is_collection(folder: str) -> bool:
    return re.fullmatch(_COLLECTION, folder, re.IGNORECASE) is not None


def _top(file: str) -> str:
    return file.partition("/")[0].rsplit(".", 1)[0]


def _imported_in(children: Children) -> set[str]:
    """The modules that the files right in a folder import. A few of them are enough to tell."""
    files = (each for files in children.values() for each in files if len(each.path) == 1)
    texts = map(text_of, islice(files, _MOST_FILES_READ))
    lines = (
        found for text in texts for found in re.findall(r"(?m)^\s*(?:from|import) +([\w, ]+)", text)
    )
    return {name for line in lines for name in re.findall(r"\w+", line.partition(" import")[0])}


def _is_handed_out_copy(children: Children) -> bool:
    """Students work in the folder that `export student` wrote, and may hand in all of it."""
    exercises = (files for (name, _), files in children.items() if name in EXERCISE_FOLDERS)
    return any(len(n.path) == 3 and n.path[2] in spec_names() for files in exercises for n in files)
