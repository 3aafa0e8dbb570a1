"""Which of a student's files are for which exercise of an assignment, or of a whole course."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from enum import IntEnum
from typing import NamedTuple

from grader.code.imports import imported_names
from grader.core.assignment import Part
from grader.core.exercise import Exercise
from grader.core.spelling import named_in, squashed
from grader.core.submission import Submission
from grader.formats.starters import STARTERS
from grader.formats.submission.blank import is_blank
from grader.formats.submission.candidate import defined_functions, is_side_file, written_functions
from grader.formats.submission.choice import CHOSEN, RIVALS, choose, is_solution
from grader.formats.submission.code_text import code_in, text_of
from grader.formats.submission.handed_in import is_called
from grader.formats.submission.handed_out import handed_out, without_unused
from grader.formats.submission.items import FileItem, Refusal
from grader.formats.submission.passed_over import (
    in_place_of,
    may_be_later,
    other_versions,
    with_other_version,
)

_MOST_TRIED = 8
_NUMBERED_FOLDER = r"(?i)(?:ex|exercise|oef|oefening|opgave|part|deel|question|vraag)[\W_]?0?(\d)"


class Fit(IntEnum):
    """What a file's name and functions say of its being meant for an exercise."""

    ANOTHERS = 0
    POSSIBLE = 1
    NUMBERED = 2  # `ex2.py`, for the second
    SURE = 3


class Option(NamedTuple):
    submission: Submission
    fit: Fit = Fit.SURE


class _File(NamedTuple):
    item: FileItem
    text: str
    refusal: Refusal | None
    named: list[str]  # the exercises that its name, or else its folder, points to
    defines: dict[str, set[str]]  # for each exercise that it has functions of, those


class Sorting:
    def __init__(
        self, items: list[FileItem], parts: Sequence[Part], *, is_course: bool = False
    ) -> None:
        """No item is a zip that can still be unpacked."""
        self._exercises = [part.exercise for part in parts]
        self._is_course = is_course
        is_for_one = len(parts) == 1 and not is_course
        given = set() if is_for_one else handed_out(items, self._exercises)
        self._items = without_unused(items, given)
        self._has_given = bool(given)
        own = (each for each in items if each not in given)
        self._files = [] if is_for_one else list(filter(None, map(self._read, own)))

    def find(self, part: Part) -> list[Option]:
        """One that is sure and its other versions, or else those that only running can tell apart.

        Raises Refusal if what may be its solution can't be read.
        """
        exercise = part.exercise
        if not (self._files or self._has_given or self._is_course):
            return self._with_versions(self._only(part), self._solutions_to(part), part)
        named = [each for each in self._files if exercise.name in each.named]
        begun = [each for each in named if not is_blank(each.text, part.starter)]
        solving = [each for each in self._files if self._solves(each, exercise)]
        solving = [each for each in solving if not is_blank(each.text, part.starter)]
        # A name that is wrong counts for less than functions that are right.
        fitting = [each for each in begun if not self._is_anothers(each, exercise)]
        if solving[1:] and not named and all(map(_fits_two, solving)):
            return self._as_options(solving, part)  # two exercises ask for the same function
        if own := (begun if any(each in solving for each in begun) else solving or fitting):
            starters = [each for each in begun if each.item.path[-1] in STARTERS]
            return self._with_versions(self._choose(own, exercise), [*solving, *starters], part)
        if refusal := next(filter(None, (each.refusal for each in named)), None):
            raise refusal
        guesses = self._by_elimination(part) if not begun else []
        if named and not any(each.fit != Fit.ANOTHERS for each in guesses):
            is_anothers = begun and exercise.functions
            fit = Fit.ANOTHERS if is_anothers else Fit.SURE
            # Beside its untouched starter, a program may stand at the end of an earlier file.
            further = [] if exercise.functions else guesses
            return [Option(self._choose(named, exercise), fit), *further]
        return guesses

    @property
    def has_work(self) -> bool:
        """For any of the exercises, as far as names and functions tell."""
        files = (each for each in self._files if each.item.path[-1] not in STARTERS)
        return any(each.named or each.defines for each in files)

    def _only(self, part: Part) -> Submission:
        """A program's starter has the right name, also where the work is in a file beside it."""
        exercise = part.exercise
        chosen = choose(self._items, exercise)
        if exercise.submit or chosen.helpers or not is_blank(chosen.main.text, part.starter):
            return chosen
        given = handed_out(self._items, [exercise])
        own = (each for each in self._items if not (each in given or is_side_file(each, exercise)))
        files = ((item, text_of(item)) for item in own)
        others = [
            i
            for i, text in files
            if is_solution(text, exercise) and not is_blank(text, part.starter)
        ]
        if not others or not chosen.main.text.strip():
            return chosen
        other = choose(self._items, exercise, among=others)
        return replace(other, notes=(CHOSEN(name=other.location, others=chosen.location), RIVALS()))

    def _solutions_to(self, part: Part) -> list[_File]:
        """Where it is the only exercise, and there is more than one file."""
        items = self._items if self._items[1:] else []
        given = handed_out(items, [part.exercise])
        files = filter(None, (self._read(each) for each in items if each not in given))
        solving = (each for each in files if self._solves(each, part.exercise))
        return [each for each in solving if not is_blank(each.text, part.starter)]

    def _with_versions(self, chosen: Submission, others: list[_File], part: Part) -> list[Option]:
        exercise, files = part.exercise, {each.item: each for each in others}
        versions = other_versions(chosen, ((n.item, n.text) for n in others), exercise)
        main = next((each for each in self._items if each.name == chosen.location), None)
        later = [files[each] for each in versions if main and may_be_later(each, main)]
        own = [each for each in later if set(each.named) <= {exercise.name}]
        further = [self._choose([each], exercise) for each in own[:_MOST_TRIED]]
        if chosen.main.file in STARTERS and not exercise.functions:
            # A program that was begun in its starter may have been finished under any name.
            with suppress(Refusal):
                further += (
                    n.submission for n in self._by_elimination(part) if n.fit != Fit.ANOTHERS
                )
        first = with_other_version(chosen, versions[0]) if versions else chosen
        return [Option(first), *(Option(in_place_of(each, chosen)) for each in further)]

    def _by_elimination(self, part: Part) -> list[Option]:
        exercise = part.exercise
        unnamed = [each for each in self._files if not each.named]
        imported = set[str]().union(*(imported_names(each.text) for each in self._files))
        left = [each for each in unnamed if each.text.strip() and each.item.stem not in imported]
        if not left and (refusal := next(filter(None, (each.refusal for each in unnamed)), None)):
            raise refusal
        if self._is_course:
            left = [n for n in left if exercise.name not in n.defines or self._solves(n, exercise)]
        fits = [(self._fit(each, part), each) for each in left]
        if not exercise.functions:
            talking = (n for n in self._files if n not in left and "print(" in n.text)
            fits += ((Fit.ANOTHERS, n) for n in talking if not is_blank(n.text, part.starter))
        said = _words_in_output(exercise) if fits[1:] else set()
        fits.sort(key=lambda each: (-each[0], -len(said & _words(each[1].text))))
        # A function can be there without a `def`, but hardly in a file that never names it.
        if names := [name for function in exercise.functions for name in function.spellings]:
            fits = [(fit, f) for fit, f in fits if any(name in f.text for name in names)] or fits[
                :1
            ]
        return [Option(self._choose([f], exercise), fit) for fit, f in fits[:_MOST_TRIED]]

    def _as_options(self, files: list[_File], part: Part) -> list[Option]:
        fits = sorted(((self._by_number(n, part), n) for n in files), key=lambda each: -each[0])
        return [Option(self._choose([f], part.exercise), fit) for fit, f in fits[:_MOST_TRIED]]

    def _is_anothers(self, file: _File, exercise: Exercise) -> bool:
        """Not for a function that it only borrows from an exercise with a file of its own."""
        solved = {name for each in self._files for name in each.named if name in each.defines}
        return exercise.name not in file.defines and not solved.issuperset(file.defines)

    def _fit(self, file: _File, part: Part) -> Fit:
        may_borrow = part.exercise.runs_a_program and "input(" in file.text
        if (
            (self._is_anothers(file, part.exercise) if may_borrow else file.defines)
            or is_side_file(file.item, part.exercise)
            or is_blank(file.text, part.starter)
        ):
            return Fit.ANOTHERS
        return self._by_number(file, part)

    def _by_number(self, file: _File, part: Part) -> Fit:
        numbered = re.fullmatch(r"(?i)(?!week|reeks)\D*0?(\d)(-\d+| ?\(\d+\))?", file.item.stem)
        folder = "".join(file.item.path[-2:-1])
        numbered = numbered or re.fullmatch(_NUMBERED_FOLDER, folder)
        if self._is_course or not numbered:
            return Fit.POSSIBLE
        is_its_place = int(numbered[1]) == self._exercises.index(part.exercise) + 1
        return Fit.NUMBERED if is_its_place else Fit.ANOTHERS

    def _choose(self, files: list[_File], exercise: Exercise) -> Submission:
        """Without the other exercises' files, so that a change to those changes nothing here."""
        chosen = choose(self._items, exercise, among=[each.item for each in files])
        code = "".join(each.text for each in chosen.sources)
        others = {
            f.item.path[-1]
            for f in self._files
            if (f.named or f.defines) and f not in files and f.item.stem not in code
        }
        kept = (each for each in chosen.files if each.name.rpartition("/")[2] not in others)
        return replace(chosen, files=tuple(kept))

    def _solves(self, file: _File, exercise: Exercise) -> bool:
        """Two exercises may ask for a function of one name, such as `main`."""
        if exercise.name not in file.defines or (
            self._is_course and _is_by_the_way(file, exercise)
        ):
            return False
        others = (file.defines.get(name, set()) for name in file.named)
        taken = set[str]() if exercise.name in file.named else set[str]().union(*others)
        return bool(written_functions(file.text, exercise) - taken)

    def _read(self, item: FileItem) -> _File | None:
        try:
            text = code_in(item)
        except Refusal as refusal:
            return _File(item, "", refusal, self._named(item), {})
        if text is None:
            return None
        defined = ((each.name, defined_functions(text, each)) for each in self._exercises)
        return _File(item, text, None, self._named(item), {n: f for n, f in defined if f})

    def _named(self, item: FileItem) -> list[str]:
        names = {name: each.name for each in self._exercises for name in each.names}
        for part in (item.stem, *reversed(item.path[:-1])):
            exact = [name for name in names if squashed(name) == squashed(part)]
            if found := exact or named_in(part, names):
                return [names[name] for name in found]
        return [e.name for e in self._exercises if any(is_called(item, f) for f in e.submit)]


def _is_by_the_way(file: _File, exercise: Exercise) -> bool:
    """A helper for one exercise may have the name of a function that a later one asks for."""
    own = file.defines[exercise.name]
    if exercise.name in file.named or len(own) >= len(exercise.functions):
        return False
    return bool(file.named) or any(own < each for each in file.defines.values())


def _fits_two(file: _File) -> bool:
    """By one and the same function."""
    names = [name for each in file.defines.values() for name in each]
    return len(set(names)) < len(names)


def _words_in_output(exercise: Exercise) -> set[str]:
    """Of two programs without points, the one that has more of these is the likelier."""
    steps = (step for case in exercise.cases for step in case.steps if step.kind == "program")
    return _words(" ".join(text for n in steps for text in (n.prints or "", *n.dialogue[::2])))


def _words(text: str) -> set[str]:
    return set(re.findall(r"[^\W\d]{2,}", text.lower()))
