"""Everyone's grade for an assignment as it stands in the store, without running anything."""

import os
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from grader.core.assignment import Assignment
from grader.core.errors import SpecError
from grader.core.files import MIB, read_bytes
from grader.core.grade import Grade
from grader.course import wording
from grader.course.participants import Participant
from grader.course.records import Outcome
from grader.course.scoring import grade_of
from grader.course.store import assignments, results
from grader.course.store.database import Store
from grader.course.store.results import Counted
from grader.formats.assignments import read_assignment
from grader.formats.course_layout import find_assignment
from grader.loading import load_work

_NOT_GRADED = Outcome("fault", notes=(wording.NOT_GRADED_YET(),))


class Standing(NamedTuple):
    who: Participant
    grade: Grade
    outcomes: tuple[Outcome, ...] = ()
    counted: tuple[Counted, ...] = ()
    is_current: bool = True  # if not, only `grader grade` can tell what the tests give
    report: str = ""  # its path in the output folder

    @property
    def hand_ins(self) -> list[int]:
        """For each outcome, the one that it is of."""
        return [each.hand_in for each in self.counted] or [0] * len(self.outcomes)

    def with_marks_of(self, who: Participant, assignment: Assignment) -> "Standing":
        grade = grade_of(assignment, who, self.outcomes, self.hand_ins)
        return self._replace(who=who, grade=grade)


def as_it_is_now(stored: Assignment) -> Assignment:
    """With the deadline, rubric and weight that its file has now, if that is still there."""
    if not (file := _file_of(stored)):
        return stored
    return _as_written(stored, file, read_bytes(file, 2 * MIB, SpecError))


def earlier_names(store: Store, assignment: Assignment) -> list[str]:
    """For an assignment that is new to the store: what it may have been called before."""
    stored, exercises = assignments.stored(store), {each.name for each in assignment.exercises}
    if assignment.is_bare or assignment.name in stored:
        return []
    alike = (each for each in stored.values() if {n.name for n in each.exercises} == exercises)
    return [each.name for each in alike if has_lost_its_file(each)]


def has_lost_its_file(stored: Assignment) -> bool:
    return not (stored.is_bare or _file_of(stored))


def _file_of(stored: Assignment) -> Path | None:
    file = None if stored.is_bare else find_assignment(stored.name)
    return file or (Path(stored.file) if os.path.isfile(stored.file) else None)


@lru_cache(maxsize=256)  # the marking app asks for each page
def _as_written(stored: Assignment, file: Path, content: bytes) -> Assignment:
    now, graded = read_assignment(file), {e.name: e for e in stored.exercises if not e.is_scaled}
    if all(each.is_scaled or each.name in graded for each in now.exercises):
        exercises = tuple(each if each.is_scaled else graded[each.name] for each in now.exercises)
        return replace(
            now, exercises=exercises, language=stored.language, is_public=stored.is_public
        )
    return load_work(str(file), language=stored.language, public=stored.is_public).assignment


def standings(
    store: Store, assignment: Assignment, participants: list[Participant]
) -> list[Standing]:
    gradings = results.gradings(store, assignment.name)
    known = results.outcomes(store, gradings.values())
    found = []
    for who in participants:
        grading = gradings.get(who.inputs)
        parts = {e.exercise: e for e in grading.parts if e.result in known} if grading else {}
        counted = tuple(parts[each.name] for each in assignment.exercises if each.name in parts)
        is_current = not who.hand_ins or len(counted) == len(assignment.exercises)
        if is_current:
            outcomes, hand_ins = (
                tuple(known[each.result] for each in counted),
                [c.hand_in for c in counted],
            )
        else:
            counted, outcomes = (), (_NOT_GRADED,) * len(assignment.exercises)
            hand_ins = [0] * len(outcomes)
        found.append(
            Standing(
                who, grade_of(assignment, who, outcomes, hand_ins), outcomes, counted, is_current
            )
        )
    return found
