"""Find the line or cell that each of a teacher's comments is on, in the work as it is now."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from grader.core.assignment import Assignment
from grader.core.grade import Annotation
from grader.core.phrase import Sentence
from grader.core.result import View
from grader.core.submission import Place
from grader.report import wording
from grader.report.display import where

AtLines = Mapping[tuple[str, int], Sequence[Annotation]]  # by file and line
AtCells = Mapping[int, Sequence[Annotation]]  # by the number of a cell of text


class Placed(NamedTuple):
    annotation: Annotation
    is_repeat: bool  # the student has this comment elsewhere too
    exercise: int | None = None  # its position in the assignment
    file: int = 0  # and among the sources
    place: Place | None = None
    cell: int = 0  # of text, in place of a line
    where: Sentence | None = None

    @property
    def fragment(self) -> str:
        """The id of its line or cell in a page."""
        return f"line-{self.file}-{self.place.line if self.place else f'cell-{self.cell}'}"


def placed(
    annotations: Iterable[Annotation], assignment: Assignment, results: Sequence[View | None]
) -> Iterator[Placed]:
    positions = {each.name: position for position, each in enumerate(assignment.exercises)}
    given: set[int] = set()
    for each in annotations:
        exercise = positions.get(each.anchor.exercise) if each.anchor else None
        found = Placed(each, each.comment in given, exercise)
        given.add(each.comment)
        if each.anchor and exercise is not None and (result := results[exercise]):
            anchor = each.anchor.within(result.submission.sources)
            for file, source in enumerate(result.submission.sources):
                if line := anchor.line_in(source):
                    place = Place(file=source.file, line=line)
                    found = found._replace(file=file, place=place, where=where(place, result))
            if cell := anchor.cell_in(result.submission.main):
                found = found._replace(cell=cell, where=wording.CELL(cell=cell))
        yield found


def at_lines(comments: Iterable[Placed], *exercises: int) -> AtLines:
    found = defaultdict(list)
    for each in comments:
        if each.place and each.exercise in exercises:
            found[each.place.file, each.place.line].append(each.annotation)
    return dict(found)


def at_cells(comments: Iterable[Placed], *exercises: int) -> AtCells:
    found = defaultdict(list)
    for each in comments:
        if each.cell and each.exercise in exercises:
            found[each.cell].append(each.annotation)
    return dict(found)
