"""One file for a whole assignment has code, and reads data, that is for the other exercises."""

import posixpath
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache

from grader.code.names import defined_at_top, needed_by
from grader.core.exercise import Exercise
from grader.core.script import DataFile
from grader.core.submission import Submission
from grader.formats.submission.candidate import defined_functions


def among_others(
    chosen: Submission, exercise: Exercise, exercises: Sequence[Exercise]
) -> Submission:
    """With what is for the others marked, and with their data, so that it loads to its end."""
    text = chosen.main.text
    others = [each for each in exercises if each is not exercise]
    answers = [(each, answers_in(text, each)) for each in others]
    if not any(names for _, names in answers):
        return chosen
    for_others = set[str]().union(*(n for _, n in answers)) - answers_in(text, exercise)
    data = {n.name: n for each, names in answers if names for n in _data_for(text, each)}
    own = {each.name for each in chosen.files} | exercise.written_files
    up = posixpath.relpath(chosen.working_folder or ".", chosen.folder or ".")
    placed = (replace(n, name=posixpath.normpath(f"{up}/{n.name}")) for n in data.values())
    files = (*chosen.files, *(each for each in placed if each.name not in own))
    return replace(chosen, files=files, for_others=tuple(sorted(for_others)))


def answers_in(text: str, exercise: Exercise) -> set[str]:
    """The functions, classes and variables that the exercise asks for."""
    functions = defined_functions(text, exercise)
    others = {name for name in names_needed(exercise.step_code) - functions if name in text}
    return functions | others.intersection(defined_at_top(text) if others else ())


@lru_cache(maxsize=100)  # it is asked for each file of each student
def names_needed(step_code: tuple[str, ...]) -> frozenset[str]:
    return frozenset(needed_by(step_code))


def _data_for(text: str, exercise: Exercise) -> Iterator[DataFile]:
    """Of its public cases, as far as the code names it."""
    for file in (n for case in exercise.cases if not case.hidden for n in case.files):
        if posixpath.basename(file.name) in text and not file.name.endswith(".py"):
            yield file
