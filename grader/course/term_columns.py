"""Which of the stored assignments make up the term, and why the others do not."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from grader.core.assignment import Assignment
from grader.core.phrase import Sentence
from grader.course import gradebook_wording as wording
from grader.course.identity.names import natural
from grader.course.standings import Standing, has_lost_its_file
from grader.course.store.runs import LastRun
from grader.formats import dates


class Column(NamedTuple):
    assignment: Assignment
    standings: Mapping[int, Standing]  # by student
    last_run: LastRun | None

    @property
    def has_begun(self) -> bool:
        """An assignment that only has an extension so far is not part of the term yet."""
        students = (each.who for each in self.standings.values())
        return any(who.hand_ins or who.mark("score") or who.marked("rubric") for who in students)

    @property
    def exercises(self) -> set[str]:
        return {each.name for each in self.assignment.exercises}

    @property
    def work(self) -> set[str]:
        """A digest of each hand-in."""
        return {n.digest for each in self.standings.values() for n in each.who.hand_ins}


def in_the_term(stored: Sequence[Column]) -> tuple[list[Column], list[Sentence]]:
    """Those that count, in order; and a word on each that was graded and is left out."""
    begun = {each.assignment.name: each for each in stored if each.has_begun}
    doubles = {name: _as_double(each, begun.values()) for name, each in begun.items()}
    kept = in_order(each.assignment for name, each in begun.items() if not doubles[name])
    return [begun[each.name] for each in kept], list(filter(None, doubles.values()))


def in_order(assignments: Iterable[Assignment]) -> list[Assignment]:
    ordered = sorted(assignments, key=lambda each: (bool(each.resit_of), natural(each.name)))
    if all(each.deadline for each in ordered):
        ordered.sort(key=lambda each: dates.moment(each.deadline, dates.zone_named(each.timezone)))
    return ordered


def _as_double(column: Column, everything: Iterable[Column]) -> Sentence | None:
    """Why its work would count twice, if it would."""
    own = column.assignment
    for other in everything:
        theirs = other.assignment
        if other is column or theirs.is_bare or theirs.resit_of or not theirs.weight:
            continue
        if own.is_bare and own.name in other.exercises:
            return wording.GRADED_ALONE(name=own.name, other=theirs.name)
        is_renamed = column.exercises == other.exercises and has_lost_its_file(own)
        if is_renamed and set() < column.work <= other.work and not has_lost_its_file(theirs):
            return wording.GRADED_AGAIN(name=own.name, other=theirs.name)
    return None
