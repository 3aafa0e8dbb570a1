"""Work out which exercise a file is a solution to."""

from pathlib import Path

from grader.code.syntax import defined_names
from grader.core.errors import SpecError, UsageError
from grader.core.exercise import Function
from grader.core.spelling import longest_named_in
from grader.formats.course_layout import known_exercises
from grader.formats.exercises import read_with
from grader.formats.submission.reader import is_diff


def guess_exercise(file: Path, source: str, course: Path | None = None) -> Path:
    """The exercise's folder, going by the file's name or the functions it defines."""
    file = file.absolute()
    known = known_exercises(course or Path.cwd(), file.parent)
    if is_diff(file) and file.parent.parent.name in known:  # as in referentie/NAME/wrong/
        return known[file.parent.parent.name]
    defined = defined_names(source)
    named = longest_named_in(file.name, known) or longest_named_in(file.parent.name, known)
    if len(named) == 1:
        functions = _functions_of(known[named[0]])
        # A program may well have a copy of an earlier exercise's functions.
        if not functions or _overlap(functions, defined)[0]:
            return known[named[0]]
    overlaps = {name: _overlap(_functions_of(folder), defined) for name, folder in known.items()}
    most = max(overlaps.values(), default=(0, 0.0))
    best = [name for name, overlap in overlaps.items() if overlap == most] if most[0] else named
    if len(best) == 1:
        return known[best[0]]
    choices = ", ".join(best or known)
    remedy = f"name it: grader check EXERCISE {file.name}"
    raise UsageError(f"can't tell which exercise this is ({choices}); {remedy}", file.name)


def _overlap(functions: tuple[Function, ...], defined: set[str]) -> tuple[int, float]:
    """How many of the exercise's functions are defined, and what share of them that is."""
    count = sum(not defined.isdisjoint(function.spellings) for function in functions)
    return count, count / max(len(functions), 1)


def _functions_of(folder: Path) -> tuple[Function, ...]:
    try:
        return read_with((), folder).functions
    except SpecError:
        return ()  # another exercise's broken spec is not this student's problem
