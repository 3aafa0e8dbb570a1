"""Find the line that each of a teacher's comments is on, in the code as it is now."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from grader.core.assignment import Assignment
from grader.core.grade import Annotation
from grader.core.phrase import Sentence
from grader.core.result import View
from grader.core.submission import Place
from grader.report.display import where

AtLines = Mapping[tuple[str, int], Sequence[Annotation]]  # by file and line


class Placed(NamedTuple):
    annotation: Annotation
    is_repeat: bool  # the student has this comment elsewhere too
    exercise: int | None = None  # its position in the assignment
    file: int = 0  # and among the sources
    place: Place | None = None
    where: Sentence | None = None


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
            for file, source in enumerate(result.submission.sources):
                if line := each.anchor.line_in(source):
                    place = Place(file=source.file, line=line)
                    found = found._replace(file=file, place=place, where=where(place, result))
        yield found


def at_lines(comments: Iterable[Placed], *exercises: int) -> AtLines:
    found = defaultdict(list)
    for each in comments:
        if each.place and each.exercise in exercises:
            found[each.place.file, each.place.line].append(each.annotation)
    return dict(found)
