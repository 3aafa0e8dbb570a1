"""Cases that hold a turtle drawing against that of the reference."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import islice, zip_longest
from pathlib import Path

from grader.authoring.case_makers.protocol import DrawnCase
from grader.authoring.reference import Reference
from grader.code.imports import imports_of
from grader.core.exercise import Case, Step
from grader.core.expected import Checker
from grader.core.observation import Shape
from grader.core.phrase import Language
from grader.core.script import DataFile
from grader.core.submission import Submission
from grader.sandbox.sandbox import Sandbox

Paths = list[list[list[float]]]  # the points of each stroke

CHECKER = "checks.py"
_MOST_CASES, _MOST_POINTS = 10, 1000
_SMALLEST = 20  # pixels across, below which the checker's margin would hide a mistake
_A_PLACE = (
    r"(?i)\b(start|begin|vertrek)[^.]{0,30}\b(middle|cent(er|re)|midden)\b"
    r"|\b(middle|cent(er|re)|midden) (of the|van het) (screen|window|canvas|scherm|venster)"
    r"|\b(origin|coordinates?|oorsprong|coördinat\w+)\b|\(-?\d+, ?-?\d+\)"
)
# What a student's own try-outs drew must not count, nor where they left the turtle.
_CLEAN_SHEET = Step(kind="run", text="import turtle; turtle.resetscreen()")


def uses_turtle(solution: Submission) -> bool:
    return any("turtle" in imports_of(each.text).absolute for each in solution.sources)


def checker_for(statement: str) -> str:
    """The text of the file. The place of a drawing only counts if the statement gives one."""
    text = Path(__file__).with_name("drawing_checker.py").read_text("utf-8")
    is_free = not re.search(_A_PLACE, statement)
    return text.replace("MAY_BE_MOVED = True", f"MAY_BE_MOVED = {is_free}")


def with_drawings(
    sandbox: Sandbox, reference: Reference, stated: Sequence[DrawnCase], drawn: Sequence[DrawnCase]
) -> list[DrawnCase]:
    """The statement's examples and a spread of the others, of those that draw something else."""
    cleaned = [each._replace(case=_on_a_clean_sheet(each.case)) for each in (*stated, *drawn)]
    runs = reference.run(sandbox, [each.case for each in cleaned])
    found: dict[str, tuple[DrawnCase, Paths]] = {}
    for each, seen in zip(cleaned, runs, strict=True):
        if paths := _paths(seen[-1].drawing if seen else ()):
            found.setdefault(repr(paths), (each, paths))
    shown = {each.call for each in stated}
    chosen = [pair for pair in found.values() if pair[0].call in shown]
    # A small mistake shows best in the largest drawing of each kind.
    kinds: dict[int, list[tuple[DrawnCase, Paths]]] = {}
    for pair in sorted(found.values(), key=lambda each: -_size(each[1])):
        kinds.setdefault(sum(map(len, pair[1])), []).append(pair)
    rows = zip_longest(*(kinds[each] for each in sorted(kinds)))
    chosen += islice((n for row in rows for n in row if n and n not in chosen), _MOST_CASES)
    language = reference.exercise.language
    return [each._replace(case=_checking(each.case, paths, language)) for each, paths in chosen]


def _on_a_clean_sheet(case: Case) -> Case:
    if case.steps[-1].kind == "program":
        return case
    setup = [each for each in case.steps if each.prepares]
    own = (each for each in case.steps[len(setup) :] if each.text != "import turtle")
    return replace(case, steps=(*setup, _CLEAN_SHEET, *own))


def _checking(case: Case, paths: Paths, language: Language) -> Case:
    file = DataFile(name=CHECKER, content=b"")
    checker = Checker(
        files=(file,), function="same_drawing", channel="drawing", arguments=(paths, language)
    )
    *first, last = case.steps
    last = replace(last, checkers=(checker,), prints=last.prints or None)
    if last.kind == "program":  # for a drawing that ends with `input("Press Enter")`
        last = replace(last, text=last.text + "\n")
    return replace(case, steps=(*first, last))


def _paths(shapes: Sequence[Shape]) -> Paths:
    """Lines that follow on each other are joined. Empty if it is too small or too large to use."""
    paths: Paths = []
    for shape in (each for each in shapes if each.kind in ("line", "dot")):
        points = [[_short(x), _short(y)] for x, y in shape.points]
        if points[1:] and paths and paths[-1][1:] and paths[-1][-1] == points[0]:
            paths[-1] += points[1:]
        else:
            paths.append(points)
    return paths if _size(paths) >= _SMALLEST and sum(map(len, paths)) <= _MOST_POINTS else []


def _size(paths: Paths) -> float:
    sides = zip(*(point for path in paths for point in path), strict=True)
    return max((max(each) - min(each) for each in sides), default=0)


def _short(number: float) -> float:
    return round(number) if round(number, 1).is_integer() else round(number, 1)
