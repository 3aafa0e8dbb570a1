"""Tell the students apart in a folder or zip that no platform has named.

Each file or folder at the top is one student's, unless it is itself a folder of students: a
class group, or one exercise of a Dodona export.
"""

import re
from collections.abc import Iterator
from itertools import islice

from grader.core.exercise import Exercise
from grader.core.spelling import squashed
from grader.course.records import HandIn, Student
from grader.formats.submission.choice import is_solution, text_of
from grader.formats.submission.items import Item

# This many solutions in one folder are taken for a class, not for one student's drafts.
_A_CROWD = 5
_MOST_FILES_READ = 50
_PAPERWORK = (".csv", ".xlsx", ".xls", ".md", ".html", ".json", ".yaml", ".yml", ".toml", ".log")
_WORK_WORDS = (
    r"main|mijn|mine|solution|oplossing|submission|opgave|oefening|exercise|source|src|code|starter"
)
_DRAFT_WORDS = r"poging|attempt|try|versie|version|test|klad|draft|final|oud|old|nieuwe?|new|my"
_CLASS_GROUP = r"(klas|class|groep|group|section)([\W_\d].*)?|[hv]?\d[ -]?[a-z]{1,4}\d?"

Children = dict[tuple[str, int], list[Item]]


class Layout:
    def __init__(self, exercise: Exercise) -> None:
        self._exercise = exercise
        self._listed = [file.partition("/")[0].rsplit(".", 1)[0] for file in exercise.submit]
        self.unused: list[str] = []

    def hand_ins(self, files: list[Item], name: str) -> Iterator[HandIn]:
        """`name` is that of the folder or zip, which may turn out to be one student's."""
        children = self._children(files)
        if self._is_one_students(children):
            yield HandIn(Student(name), files)
        elif len(children) == 1 and all(len(each.path) > 1 for each in files):
            yield from self.hand_ins([each.below(1) for each in files], files[0].path[0])
        else:
            yield from self._students(children, is_top=True)

    def _students(self, children: Children, *, is_top: bool) -> Iterator[HandIn]:
        crowds = {
            key: inner
            for key, files in children.items()
            if (inner := self._inside(files))
            and (self._is_crowd(key[0], inner) or (is_top and self._collects(key[0], inner)))
        }
        is_by_exercise = any(self._is_exercise(name) for name, _ in crowds)
        for key, files in children.items():
            inner = self._inside(files)
            if key in crowds:
                yield from self._students(crowds[key], is_top=False)
            elif (
                inner
                and (is_by_exercise or (crowds and self._are_people(inner)))
                and not self._solves(files)
            ):
                self.unused.append(f"{key[0]}/")  # another exercise of the same export
            elif (not inner or key[0] == "feedback") and all(_is_paperwork(each) for each in files):
                self.unused += [each.name for each in files]
            else:
                yield HandIn(Student(key[0]), [each.below(len(each.path) > 1) for each in files])

    def _children(self, files: list[Item]) -> Children:
        """By folder or by stem: `anna.py`, `anna.pdf` and `anna/` are one student's."""
        children: Children = {}
        seen: dict[tuple[str, ...], int] = {}
        for item in files:
            seen[item.path] = seen.get(item.path, -1) + 1  # a zip can hold one name twice
            name = item.path[0] if len(item.path) > 1 or "/" in item.name else item.stem
            children.setdefault((name, seen[item.path]), []).append(item)
        return children

    def _inside(self, files: list[Item]) -> Children:
        return self._children([each.below(1) for each in files if len(each.path) > 1])

    def _is_crowd(self, folder: str, children: Children) -> bool:
        is_group = re.fullmatch(_CLASS_GROUP, folder, re.IGNORECASE) is not None
        # A numbered file is a student in a class group's folder, and an attempt elsewhere.
        named = ((name, files) for (name, _), files in children.items())
        owners = [f for n, f in named if (is_group or not n.isdigit()) and not self._is_work(n)]
        enough = 1 if self._are_people(children) else 2 if is_group else _A_CROWD
        if len(owners) >= max(enough, 2):
            parts = _imported_in(children)  # of one project, or a module that all of them use
            owners = [f for f in owners if f[0].path[0].removesuffix(".py") not in parts]
        if len(owners) >= max(enough, 2):
            solvers = islice(filter(self._solves, owners), enough)
            if len(list(solvers)) == enough:
                return True
        insides = ((name, self._inside(files)) for (name, _), files in children.items())
        return any(self._is_crowd(name, inner) for name, inner in insides if inner)

    def _collects(self, folder: str, children: Children) -> bool:
        """A folder for the exercise, and not just one with the teacher's own file in it."""
        return self._is_exercise(folder) and not all(self._is_work(name) for name, _ in children)

    def _are_people(self, children: Children) -> bool:
        return 2 * sum(self._is_full_name(name.split()) for name, _ in children) > len(children)

    def _is_full_name(self, words: list[str]) -> bool:
        is_work = any(self._is_work(w) or re.fullmatch(_DRAFT_WORDS, w.lower()) for w in words)
        return len(words) > 1 and words[0][0].isupper() and words[-1][0].isupper() and not is_work

    def _is_one_students(self, children: Children) -> bool:
        """A solution called `scrabble.py` or `main.py`, with nothing beside it but its helpers."""
        own = [files for (name, _), files in children.items() if self._is_work(name)]
        if not own or any(len(files[0].path) > 1 for files in own):
            return False
        parts = _imported_in(children) | set(self._listed[1:])
        own = [files for files in own if files[0].stem not in parts] or own
        return len(own) == 1 and all(
            files is own[0] or name in parts or all(map(_is_paperwork, files))
            for (name, _), files in children.items()
        )

    def _solves(self, files: list[Item]) -> bool:
        return any(f.suffix == ".zip" or is_solution(text_of(f), self._exercise) for f in files)

    def _is_exercise(self, name: str) -> bool:
        return squashed(name) in (squashed(self._exercise.name), squashed(self._exercise.title))

    def _is_work(self, name: str) -> bool:
        """Whether this is the name of a piece of work, and not of a student."""
        name = re.sub(r"(?i)[\W_]*(\(\d+\)|v\d+|final|oud|old|copy|kopie)$", "", name)
        if name.lower() in map(str.lower, self._listed):
            return True
        return self._is_exercise(name) or re.fullmatch(rf"(?i)({_WORK_WORDS})", name) is not None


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
