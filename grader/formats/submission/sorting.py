"""Which of a student's files are for which exercise of an assignment, or of a whole course."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import PurePosixPath
from typing import NamedTuple

from grader.code.imports import imported_names
from grader.core.assignment import Part
from grader.core.exercise import Exercise
from grader.core.submission import Submission
from grader.formats.starters import STARTERS
from grader.formats.submission import passed_over
from grader.formats.submission.blank import is_blank
from grader.formats.submission.candidate import (
    is_draft,
    is_named_after,
    is_side_file,
)
from grader.formats.submission.choice import CHOSEN, RIVALS, choose, is_solution
from grader.formats.submission.clues import CodeFile, code_files
from grader.formats.submission.elimination import Fit, by_elimination, by_number
from grader.formats.submission.handed_in import is_called
from grader.formats.submission.handed_out import handed_out, without_unused
from grader.formats.submission.items import FileItem, Refusal
from grader.formats.submission.whole_week import among_others

_MOST_TRIED = 8


class Option(NamedTuple):
    submission: Submission
    fit: Fit = Fit.SURE
    is_draft: bool = False  # by its name
    since: int = 0  # the first of the student's attempts that has this very work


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
        own = (each for each in items if each not in given)
        self._files = [] if is_for_one else code_files(own, self._exercises)
        self._has_nothing_to_sort = not (self._files or given or is_course)

    def find(self, part: Part) -> list[Option]:
        """One that is sure and its other versions, or else those that only running can tell apart.

        Raises Refusal if what may be its solution can't be read.
        """
        if self._has_nothing_to_sort:
            return self._only(part)
        exercise = part.exercise
        named = [each for each in self._files if exercise.name in each.named]
        begun = [each for each in named if not is_blank(each.text, part.starter)]
        solving = self._solving(self._files, part)
        own_files = (each for each in solving if set(each.named) <= {exercise.name})
        if any(not is_side_file(each.item, exercise) for each in own_files):
            begun = [each for each in begun if not is_draft(each.item, exercise)]
        if solving[1:] and not named and all(each.fits_two for each in solving):
            fits = [(by_number(each.item, self._number(exercise)), each) for each in solving]
            return self._options(sorted(fits, key=lambda each: -each[0]), exercise)
        # A name that is wrong counts for less than functions that are right.
        fitting = [each for each in begun if not each.is_anothers(exercise, self._files)]
        if own := (begun if any(each in solving for each in begun) else solving or fitting):
            chosen = self._choose([*own, *self._main_files(own, exercise)], exercise)
            if self._may_be_any_program(own, chosen, exercise):
                return [Option(chosen, Fit.POSSIBLE)]
            others = (n for n in begun if n.item.path[-1] in STARTERS or not exercise.functions)
            return self._with_versions(chosen, [*solving, *others], part)
        if refusal := next(filter(None, (each.refusal for each in named)), None):
            raise refusal
        guesses = [] if begun else self._guesses(part)
        if named and all(each.fit == Fit.ANOTHERS for each in guesses):
            fit = Fit.ANOTHERS if begun and exercise.functions else Fit.SURE
            # Beside its untouched starter, a program may stand at the end of an earlier file.
            further = [] if exercise.functions else guesses
            return [Option(self._choose(named, exercise), fit), *further]
        return guesses

    @property
    def has_work(self) -> bool:
        """For any of the exercises, as far as names and functions tell."""
        files = (each for each in self._files if each.item.path[-1] not in STARTERS)
        return any(each.named or each.defines for each in files)

    def _only(self, part: Part) -> list[Option]:
        """All the files are for this exercise."""
        exercise = part.exercise
        chosen = choose(self._items, exercise)
        if not self._items[1:]:
            return [Option(chosen)]
        given = handed_out(self._items, [exercise])
        files = code_files((each for each in self._items if each not in given), [exercise])
        is_starter = chosen.main.text.strip() and is_blank(chosen.main.text, part.starter)
        # A program's starter has the right name, also where the work is in a file beside it.
        if is_starter and not (exercise.submit or chosen.helpers):
            own = (each for each in files if not is_side_file(each.item, exercise))
            begun = (each for each in own if not is_blank(each.text, part.starter))
            if others := [each.item for each in begun if is_solution(each.text, exercise)]:
                other = choose(self._items, exercise, among=others)
                notes = CHOSEN(name=other.location, others=chosen.location), RIVALS()
                chosen = replace(other, notes=notes)
        return self._with_versions(chosen, self._solving(files, part), part)

    def _solving(self, files: list[CodeFile], part: Part) -> list[CodeFile]:
        found = (each for each in self._open_to(files, part.exercise) if each.solves(part.exercise))
        return [each for each in found if not is_blank(each.text, part.starter)]

    def _open_to(self, files: list[CodeFile], exercise: Exercise) -> list[CodeFile]:
        """In a course most exercises lie ahead, so one function of the same name starts none."""
        return [n for n in files if not (self._is_course and n.only_shares_a_name_with(exercise))]

    def _may_be_any_program(
        self, own: list[CodeFile], chosen: Submission, exercise: Exercise
    ) -> bool:
        """A `main.py` that has nothing else of the project."""
        if not exercise.submit[1:] or any(exercise.name in each.defines for each in own):
            return False
        modules = {PurePosixPath(each).stem for each in exercise.submit[1:]}
        is_alone = all(is_called(each.item, exercise.submit[0]) for each in own)
        is_named = any(is_named_after(each.item, exercise) for each in own)
        return is_alone and not is_named and modules.isdisjoint(imported_names(chosen.main.text))

    def _main_files(self, own: list[CodeFile], exercise: Exercise) -> list[CodeFile]:
        """Where a project's first file has another name, it still imports the rest."""
        if not exercise.submit[1:] or any(is_called(n.item, exercise.submit[0]) for n in own):
            return []
        modules = {each.item.stem for each in own}
        unnamed = (n for n in self._files if not (n.named or is_side_file(n.item, exercise)))
        return [n for n in unnamed if n not in own and modules & imported_names(n.text)]

    def _with_versions(
        self, chosen: Submission, others: list[CodeFile], part: Part
    ) -> list[Option]:
        exercise = part.exercise
        versions = passed_over.other_versions(chosen, others, exercise)
        later = passed_over.may_be_later(versions, chosen, self._items, exercise)
        further = [self._choose([each], exercise) for each in later[:_MOST_TRIED]]
        if not (exercise.functions or exercise.submit[1:]):
            # A program may have been finished under any name, and only running it tells.
            with suppress(Refusal):
                further += (n.submission for n in self._guesses(part) if n.fit != Fit.ANOTHERS)
        first = passed_over.with_other_version(chosen, versions[0].item) if versions else chosen
        return [Option(first), *(Option(passed_over.in_place_of(n, chosen)) for n in further)]

    def _guesses(self, part: Part) -> list[Option]:
        files = self._open_to(self._files, part.exercise)
        return self._options(
            by_elimination(files, part, self._number(part.exercise)), part.exercise
        )

    def _number(self, exercise: Exercise) -> int | None:
        """A course's exercises are in no order."""
        return None if self._is_course else self._exercises.index(exercise) + 1

    def _options(self, fits: list[tuple[Fit, CodeFile]], exercise: Exercise) -> list[Option]:
        return [
            Option(self._choose([file], exercise), fit, is_draft(file.item, exercise))
            for fit, file in fits[:_MOST_TRIED]
        ]

    def _choose(self, files: list[CodeFile], exercise: Exercise) -> Submission:
        """Without the other exercises' files, so that a change to those changes nothing here."""
        chosen = choose(self._items, exercise, among=[each.item for each in files])
        code = "".join(each.text for each in chosen.sources)
        others = {
            f.item.path[-1]
            for f in self._files
            if (f.named or f.defines) and f not in files and f.item.stem not in code
        }
        kept = (each for each in chosen.files if each.name.rpartition("/")[2] not in others)
        return among_others(replace(chosen, files=tuple(kept)), exercise, self._exercises)
