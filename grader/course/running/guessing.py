"""Where names and functions don't tell which exercise a file is for, running it may."""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from grader.code.syntax import defined_names, statements
from grader.code.tree import DEFINITIONS
from grader.core.errors import SpecError
from grader.core.exercise import Exercise
from grader.core.result import View
from grader.core.spelling import longest_named_in
from grader.core.submission import Source, Submission
from grader.course import wording
from grader.course.running.offers import Offer
from grader.course.running.other_exercises import Course
from grader.formats.submission.candidate import defined_functions
from grader.formats.submission.elimination import Fit
from grader.formats.submission.sorting import Option
from grader.grading import Grader
from grader.sandbox.sandbox import Sandbox

_MOST_PROGRAMS_TRIED = 30


class Guess(NamedTuple):
    offer: Offer
    is_weak: bool = False  # neither its points nor its name speak for it


class Guesser:
    def __init__(self, graders: Sequence[Grader]) -> None:
        self._graders = graders
        self._course = Course()

    def likeliest(self, sandbox: Sandbox, grader: Grader, offer: Offer) -> Guess:
        """The offer with the option to grade as its first."""
        if not offer.is_guess:
            return Guess(self._finished_version(sandbox, grader, offer))
        shares = []
        for option in (each for each in offer.options if each.fit != Fit.SURE):
            if (share := _share(grader, sandbox, option.submission)) == 1 and not option.is_draft:
                return Guess(Offer((option,)))
            shares.append((share, option))
        for share, option in sorted(shares, key=_promise, reverse=True):
            if share == 1:
                return Guess(Offer((option,)))
            if not self._is_anothers(sandbox, grader, option, share):
                tried = Offer((option,), attention=("tried",), notes=(wording.TRIED(),))
                return Guess(tried, is_weak=not share and option.fit != Fit.NUMBERED)
        # For functions, the report says which are missing.
        is_reported = grader.exercise.functions or offer.options[0].fit == Fit.SURE
        return Guess(offer._replace(options=offer.options[: 1 if is_reported else 0]))

    def solved_instead(self, sandbox: Sandbox, grader: Grader, result: View, offer: Offer) -> str:
        """For a program without points, the exercise that it is a right solution to."""
        own = grader.exercise
        if own.functions or result.score or result.correct:
            return ""
        if result.syntax_problem or any(case.status == "timeout" for case in result.cases):
            return ""
        others = [each for each in self._programs if each.exercise.name != own.name]
        others = [each for each in others if _excludes(each.exercise, own, offer.options[0].fit)]
        tried = others[:_MOST_PROGRAMS_TRIED]
        right = (each for each in tried if _share(each, sandbox, result.submission) == 1)
        return next((each.exercise.name for each in right), "")

    def _finished_version(self, sandbox: Sandbox, grader: Grader, offer: Offer) -> Offer:
        """Only public cases decide, so that it does not pay to hand in several tries."""
        if offer.state != "graded" or not offer.options[1:]:
            return offer
        first, *others = offer.options
        if _passes_in_public(grader, sandbox, first.submission):
            return offer
        for other in others:
            is_pasted = self._serves_others(
                other.submission.main, first.submission.main, grader.exercise
            )
            if not is_pasted and _passes_in_public(grader, sandbox, other.submission):
                return Offer((other,))
        return offer

    def _serves_others(self, file: Source, chosen: Source, own: Exercise) -> bool:
        """A later exercise's file may hold a mended copy of an earlier one's function."""
        if set(longest_named_in(file.file, {*self._course.folders, own.name})) - {own.name}:
            return True
        more = _written_in(file) - defined_names(chosen.text) - defined_functions(file.text, own)
        return any(more & defined_functions(file.text, each) for each in self._course.exercises)

    def _is_anothers(self, sandbox: Sandbox, grader: Grader, option: Option, share: float) -> bool:
        """A program for another exercise may pass some cases by chance."""
        file = option.submission
        if option.fit == Fit.ANOTHERS and (
            not share or share <= _share(grader, sandbox, file.with_text(""))
        ):
            return True
        rivals = (e for e in self._graders if e is not grader and not e.exercise.functions)
        rivals = (e for e in rivals if _excludes(e.exercise, grader.exercise, option.fit))
        return any(_share(rival, sandbox, file) > share for rival in rivals)

    @cached_property
    def _programs(self) -> list[Grader]:
        """The assignment's own come first."""
        names = {each.exercise.name for each in self._graders}
        others = (
            Grader(e) for e in self._course.exercises if e.name not in names and not e.packages
        )
        return [
            e for e in (*self._graders, *others) if e.exercise.cases and not e.exercise.functions
        ]


def _excludes(solved: Exercise, own: Exercise, fit: Fit) -> bool:
    """A file is only one program, but beside that it may hold the variables of many exercises."""
    return fit != Fit.BEGUN or (solved.runs_a_program and own.runs_a_program)


def _written_in(file: Source) -> set[str]:
    """Its functions and classes, without those that it imports."""
    return {vars(each)["name"] for each in statements(file.text) if isinstance(each, DEFINITIONS)}


def _promise(tried: tuple[float, Option]) -> tuple[bool, float, Fit]:
    """A sort key. A draft only counts if nothing else earns points."""
    share, option = tried
    return bool(share) and not option.is_draft, share, option.fit


def _passes_in_public(grader: Grader, sandbox: Sandbox, submission: Submission) -> bool:
    result = grader.judge(sandbox, submission)
    public = (case.status for case in result.cases if not case.hidden)
    return not (result.syntax_problem or result.violations) and set(public) <= {"passed"}


def _share(grader: Grader, sandbox: Sandbox, submission: Submission) -> float:
    try:
        result = grader.judge(sandbox, submission)
    except SpecError:  # that is told when a solution to its own exercise meets it
        return 0
    return result.score / result.max_score if result.max_score else float(result.correct)
