"""A student's score for an assignment, and how it came about. Nothing here is rounded."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import Literal, NamedTuple

from grader.core.assignment import Worth
from grader.core.record import Record
from grader.core.submission import Source

# Only `graded` and `empty` have a score. A `fault` is the grader's own.
State = Literal["graded", "empty", "unreadable", "fault", "missing", "excused"]


class PartScore(NamedTuple):
    """For one exercise, on its own scale."""

    worth: Worth
    state: State = "missing"
    score: float = 0
    max_score: float = 0
    override: float | None = None  # on the assignment's scale
    reason: str = ""

    @property
    def automatic(self) -> float:
        if not (self.worth.is_scaled and self.max_score):
            return self.score
        return round(self.score * self.worth.points / self.max_score, 10)

    @property
    def points(self) -> float:
        return self.automatic if self.override is None else self.override


class Anchor(NamedTuple):
    """The line that a comment is on, or else a notebook's cell of text."""

    exercise: str
    file: str
    line: int
    code: str  # as it stood there, to find it again in a later attempt
    cell: int = 0
    is_unique: bool = True  # if not, its text alone does not tell which it is

    def within(self, sources: Sequence[Source]) -> "Anchor":
        """If its file is no longer among these, the first may be that one under another name."""
        is_there = not self.file or any(each.file == self.file for each in sources)
        return self if is_there else self._replace(file=sources[0].file)

    def line_in(self, source: Source) -> int:
        """0 if that is not known."""
        if source.file != self.file or self.cell:
            return 0
        return self.among(enumerate(source.typed_lines, 1))

    def cell_in(self, source: Source) -> int:
        """0 if that is not known."""
        if source.file != self.file or not self.cell:
            return 0
        return self.among((each.number, each.text) for each in source.text_cells)

    def has_moved_to(self, other: "Anchor", sources: Sequence[Source]) -> bool:
        here, source = self.within(sources), next(n for n in sources if n.file == other.file)
        now = here.line_in(source), here.cell_in(source)
        is_there = self.exercise == other.exercise and now == (other.line, other.cell)
        return is_there and (other.file, *now) != (self.file, self.line, self.cell)

    def among(self, numbered: Iterable[tuple[int, str]]) -> int:
        """The number that it has among these lines or cells; 0 if that is not known."""
        own, same = self.cell or self.line, [n for n, text in numbered if text == self.code]
        if own in same:
            return own
        return same[0] if self.is_unique and len(same) == 1 else 0


class Annotation(NamedTuple):
    """A comment from the bank, as one student has it."""

    comment: int
    text: str
    points: float = 0
    anchor: Anchor | None = None
    item: str = ""  # of its mark
    cluster: str = ""  # that it was given to


class Lateness(NamedTuple):
    deadline: str  # this and the next as they are shown
    submitted: str = ""
    is_extended: bool = False
    days: int = 0
    share: float = 0  # of what was earned
    per_day: float = 0
    is_in_doubt: bool = False  # it may be later than this, by an unknown time


class Grade(Record):
    state: State
    max_score: float
    parts: tuple[PartScore, ...]
    rubric: tuple[tuple[Worth, float | None], ...] = ()
    lateness: Lateness | None = None
    override: float | None = None
    comments: tuple[str, ...] = ()
    annotations: tuple[Annotation, ...] = ()
    reason: str = ""  # for the override

    @property
    def automatic(self) -> float:
        return round(sum(part.automatic for part in self.parts), 10)

    @property
    def of_comments(self) -> float:
        """Their points. One that stands on several lines counts once."""
        return round(sum({each.comment: each.points for each in self.annotations}.values()), 10)

    @cached_property
    def adjustment(self) -> float:
        """What comments really add or take, since a score stays between 0 and the maximum."""
        if not (points := self.of_comments):
            return 0
        return round(min(max(points, -self._marked), max(self.max_score - self._marked, 0)), 10)

    @property
    def earned(self) -> float:
        return self._marked + self.adjustment

    @cached_property
    def _marked(self) -> float:
        exercises = round(sum(part.points for part in self.parts), 10)
        return exercises + sum(points or 0 for _, points in self.rubric)

    def is_overruled(self, exercise: int) -> bool:
        return self.override is not None or self.parts[exercise].override is not None

    @property
    def is_changed_by_hand(self) -> bool:
        overrides = (self.override, *(part.override for part in self.parts))
        is_set = any(each is not None for each in overrides)
        return is_set or bool(self.adjustment) or self.state == "excused"

    @property
    def penalty(self) -> float:
        is_due = self.score is not None and self.override is None
        return self.earned * self.lateness.share if self.lateness and is_due else 0

    @cached_property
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
