"""What is graded as one: some exercises, a deadline and a rubric."""

from typing import NamedTuple

from grader.core.exercise import Exercise
from grader.core.phrase import LANGUAGES, Language
from grader.core.record import Record
from grader.core.translation import Translation, translated


class Worth(Record):
    """An exercise or a rubric item, and its points."""

    name: str
    points: float = 0
    is_scaled: bool = False  # the assignment sets these points, and not the exercise's spec


class LatePolicy(Record):
    per_day: float = 0  # a share of what was earned
    grace: float = 0  # seconds
    at_most: float = 1


class Assignment(Record):
    """A single exercise is graded as an assignment too, which then has no file."""

    name: str
    title: str
    exercises: tuple[Worth, ...]
    file: str = ""
    language: Language = "en"
    deadline: str = ""  # in ISO 8601, like every time
    timezone: str = ""
    late: LatePolicy = LatePolicy()
    rubric: tuple[Worth, ...] = ()
    weight: float = 1
    resit_of: str = ""  # the assignment or exercise that it is a second chance at
    teams: bool = False  # what one member of a group hands in counts for all
    is_public: bool = False  # it is graded without the hidden cases
    translations: tuple[Translation, ...] = ()  # of its title

    def title_in(self, language: Language) -> str:
        return translated(self.title, self.translations, language)

    @property
    def is_bare(self) -> bool:
        return not self.file

    @property
    def max_score(self) -> float:
        return round(sum(each.points for each in (*self.exercises, *self.rubric)), 10)


class Part(NamedTuple):
    exercise: Exercise
    starter: str


class Work(NamedTuple):
    """An assignment with its exercises loaded, in the same order."""

    assignment: Assignment
    parts: tuple[Part, ...]

    @property
    def exercises(self) -> list[Exercise]:
        return [part.exercise for part in self.parts]

    @property
    def names(self) -> list[str]:
        """All that students may call it, or a part of it."""
        own = self.assignment.name, *map(self.assignment.title_in, LANGUAGES)
        return list(dict.fromkeys((*own, *(n for each in self.exercises for n in each.names))))
