"""Which of a student's files are for which exercise of an assignment."""

from collections.abc import Sequence
from typing import NamedTuple

from grader.code.imports import imported_names
from grader.core.assignment import Part
from grader.core.exercise import Exercise
from grader.core.spelling import named_in, squashed
from grader.core.submission import Submission
from grader.formats.submission.blank import is_blank
from grader.formats.submission.candidate import defined_functions, written_functions
from grader.formats.submission.choice import choose, code_in
from grader.formats.submission.handed_in import is_called
from grader.formats.submission.items import Item, Refusal

_MOST_TRIED = 8


class Found(NamedTuple):
    """Where names don't tell, there may be several options. Only running them does."""

    options: tuple[Submission, ...] = ()
    is_sure: bool = False


class _File(NamedTuple):
    item: Item
    text: str
    refusal: Refusal | None
    named: list[str]  # the exercises that its name, or else its folder, points to
    defines: dict[str, set[str]]  # for each exercise that it has functions of, those


class Sorting:
    def __init__(self, items: list[Item], parts: Sequence[Part]) -> None:
        """No item is a zip that can still be unpacked."""
        self._items = items
        self._exercises = [part.exercise for part in parts]
        self._files = list(filter(None, map(self._read, items))) if parts[1:] else []

    def find(self, part: Part) -> Found:
        """Raises Refusal if what may be its solution can't be read."""
        exercise = part.exercise
        if not self._files:
            return Found((choose(self._items, exercise),), is_sure=True)
        named = [each for each in self._files if exercise.name in each.named]
        begun = [each for each in named if not is_blank(each.text, part.starter)]
        solving = [each for each in self._files if self._solves(each, exercise)]
        # A name that is wrong counts for less than functions that are right.
        fitting = [each for each in begun if exercise.name in each.defines or not each.defines]
        if own := (begun if any(each in solving for each in begun) else solving or fitting):
            return Found((self._choose(own, exercise),), is_sure=True)
        for each in named:
            if each.refusal:
                raise each.refusal
        if named:
            return Found(
                (self._choose(named, exercise),), is_sure=not begun or not exercise.functions
            )
        return self._by_elimination(exercise)

    def _by_elimination(self, exercise: Exercise) -> Found:
        unnamed = [each for each in self._files if not each.named]
        imported = set[str]().union(*(imported_names(each.text) for each in self._files))
        left = [each for each in unnamed if each.text.strip() and each.item.stem not in imported]
        left.sort(key=lambda each: bool(each.defines))
        if not left and (refusal := next(filter(None, (each.refusal for each in unnamed)), None)):
            raise refusal
        # A function can be there without a `def`, but hardly in a file that never names it.
        names = [name for function in exercise.functions for name in function.spellings]
        mentioning = [each for each in left if any(name in each.text for name in names)]
        tried = (mentioning or left[:1]) if names else left
        return Found(tuple(self._choose([each], exercise) for each in tried[:_MOST_TRIED]))

    def _choose(self, files: list[_File], exercise: Exercise) -> Submission:
        return choose(self._items, exercise, among=[each.item for each in files])

    def _solves(self, file: _File, exercise: Exercise) -> bool:
        """Two exercises may ask for a function of one name, such as `main`."""
        if exercise.name not in file.defines:
            return False
        others = (file.defines.get(name, set()) for name in file.named)
        taken = set[str]() if exercise.name in file.named else set[str]().union(*others)
        return bool(written_functions(file.text, exercise) - taken)

    def _read(self, item: Item) -> _File | None:
        try:
            text = code_in(item)
        except Refusal as refusal:
            return _File(item, "", refusal, self._named(item), {})
        if text is None:
            return None
        defined = ((each.name, defined_functions(text, each)) for each in self._exercises)
        return _File(item, text, None, self._named(item), {n: f for n, f in defined if f})

    def _named(self, item: Item) -> list[str]:
        names = {name: each.name for each in self._exercises for name in (each.title, each.name)}
        for part in (item.stem, *reversed(item.path[:-1])):
            exact = [name for name in names if squashed(name) == squashed(part)]
            if found := exact or named_in(part, names):
                return [names[name] for name in found]
        return [e.name for e in self._exercises if any(is_called(item, f) for f in e.submit)]
