"""What a file's name and functions say about the exercises that it is for."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from grader.core.exercise import Exercise
from grader.core.spelling import named_in, squashed
from grader.formats.submission.candidate import defined_functions, written_functions
from grader.formats.submission.code_text import code_in
from grader.formats.submission.handed_in import is_called
from grader.formats.submission.items import FileItem, Refusal


class CodeFile(NamedTuple):
    item: FileItem
    text: str
    refusal: Refusal | None
    named: list[str]  # the exercises that its name, or else its folder, points to
    defines: dict[str, set[str]]  # for each exercise that it has functions of, those

    def solves(self, exercise: Exercise) -> bool:
        """Two exercises may ask for a function of one name, such as `main`."""
        if exercise.name not in self.defines:
            return False
        others = (self.defines.get(name, set()) for name in self.named)
        taken = set[str]() if exercise.name in self.named else set[str]().union(*others)
        return bool(written_functions(self.text, exercise) - taken)

    def only_shares_a_name_with(self, exercise: Exercise) -> bool:
        """A helper for one exercise may be called like a function that a later one asks for."""
        own = self.defines.get(exercise.name)
        if not own or exercise.name in self.named or len(own) >= len(exercise.functions):
            return False
        return bool(self.named) or any(own < each for each in self.defines.values())

    def is_anothers(self, exercise: Exercise, files: Iterable["CodeFile"]) -> bool:
        """Not for a function that it only borrows from an exercise with a file of its own."""
        solved = {name for each in files for name in each.named if name in each.defines}
        return exercise.name not in self.defines and not solved.issuperset(self.defines)

    @property
    def fits_two(self) -> bool:
        """Exercises, by one and the same function."""
        names = [name for each in self.defines.values() for name in each]
        return len(set(names)) < len(names)


def code_files(items: Iterable[FileItem], exercises: Sequence[Exercise]) -> list[CodeFile]:
    """Those that hold Python, or may hold it but can't be read."""
    found = []
    for item in items:
        try:
            text, refusal = code_in(item), None
        except Refusal as error:
            text, refusal = "", error
        if text is not None:
            defined = ((each.name, defined_functions(text, each)) for each in exercises)
            defines = {name: functions for name, functions in defined if functions}
            found.append(CodeFile(item, text, refusal, _named(item, exercises), defines))
    return found


def _named(item: FileItem, exercises: Sequence[Exercise]) -> list[str]:
    names = {name: each.name for each in exercises for name in each.names}
    for part in (item.stem, *reversed(item.path[:-1])):
        exact = [name for name in names if squashed(name) == squashed(part)]
        if found := exact or named_in(part, names):
            return [names[name] for name in found]
    return [e.name for e in exercises if any(is_called(item, f) for f in e.submit)]
