"""A student's score for an assignment, and how it came about. Nothing here is rounded."""

from typing import Literal, NamedTuple

from grader.core.assignment import Worth

# Only `graded` and `empty` have a score. A `fault` is the grader's own.
State = Literal["graded", "empty", "unreadable", "fault", "missing", "excused"]


class PartScore(NamedTuple):
    """For one exercise, on its own scale."""

    worth: Worth
    state: State = "missing"
    score: float = 0
    max_score: float = 0

    @property
    def points(self) -> float:
        if not (self.worth.is_scaled and self.max_score):
            return self.score
        return round(self.score * self.worth.points / self.max_score, 10)


class Lateness(NamedTuple):
    deadline: str  # this and the next as they are shown
    submitted: str = ""
    is_extended: bool = False
    days: int = 0
    share: float = 0  # of what was earned
    per_day: float = 0
    is_in_doubt: bool = False  # it may be later than this, by an unknown time


class Grade(NamedTuple):
    state: State
    max_score: float
    parts: tuple[PartScore, ...]
    rubric: tuple[tuple[Worth, float | None], ...] = ()
    lateness: Lateness | None = None
    override: float | None = None
    comments: tuple[str, ...] = ()

    @property
    def automatic(self) -> float:
        return round(sum(part.points for part in self.parts), 10)

    @property
    def earned(self) -> float:
        return self.automatic + sum(points or 0 for _, points in self.rubric)

    @property
    def penalty(self) -> float:
        is_due = self.score is not None and self.override is None
        return self.earned * self.lateness.share if self.lateness and is_due else 0

    @property
    def score(self) -> float | None:
        if self.state not in ("graded", "empty"):
            return None
        if self.override is not None:
            return self.override
        return round(self.earned * (1 - (self.lateness.share if self.lateness else 0)), 10)

    @property
    def unmarked(self) -> list[str]:
        """The rubric items that the score still waits for."""
        is_open = self.score is not None and self.override is None
        return [item.name for item, points in self.rubric if points is None and is_open]
