"""The modules that a notebook makes with `%%writefile`. One may be the file that is asked for."""

import posixpath
import re
from collections.abc import Iterator

from grader.code import ipython
from grader.code.imports import imported_names
from grader.core.exercise import Exercise
from grader.core.phrase import Phrase, Sentence
from grader.core.submission import Source
from grader.formats.submission.whole_week import answers_in

WRITTEN = Phrase(
    "The `{name}` that your notebook writes was graded. Lines are counted in that file.",
    "Het bestand `{name}` dat je notebook schrijft, is beoordeeld. Regels zijn daarin geteld.",
)


def with_written(main: Source, exercise: Exercise) -> tuple[Source, list[Source], list[Sentence]]:
    """The file to grade, its written helpers, and a note if that file is not the notebook."""
    if not (written := list(_written_by(main))):
        return main, [], []
    listed = [posixpath.basename(each) for each in exercise.submit or exercise.tested]
    # One that the notebook imports is its helper, whatever it is called.
    unimported = set(exercise.names) - imported_names(main.text)
    asked = listed[:1] or [f"{name}.py" for name in unimported]
    for module in [each for each in written if each.file in asked][:1]:
        others = [each for each in written if each is not module]
        if answers_in(module.text, exercise) >= answers_in(main.text, exercise):
            return module, _needed_of(others, module, listed), [WRITTEN(name=module.file)]
        written = others if listed else written  # the notebook itself goes by that name
    return main, written, []


def _needed_of(modules: list[Source], main: Source, listed: list[str]) -> list[Source]:
    """The others are for another exercise."""
    found = [main, *(each for each in modules if each.file in listed)]
    for source in found:
        names = imported_names(source.text)
        found += [each for each in modules if each.module in names and each not in found]
    return found[1:]


def _written_by(source: Source) -> Iterator[Source]:
    """As they are in the end."""
    texts: dict[str, str] = {}
    for cell in source.cells:
        match cell.kind == "code" and ipython.written_file(cell.text):
            case name, text, is_added if re.fullmatch(r"[^\W\d]\w*\.py", name):
                texts[name] = texts.get(name, "") + text if is_added else text
    return (Source(file=name, text=text, module=name[:-3]) for name, text in texts.items())
