"""What to grade for each exercise, out of all that a student handed in."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import PurePosixPath
from typing import NamedTuple

from grader.core.assignment import Part
from grader.core.errors import SubmissionError
from grader.core.exercise import Exercise
from grader.core.grade import State
from grader.core.phrase import Sentence
from grader.core.spelling import longest_named_in
from grader.core.submission import Submission
from grader.course import wording
from grader.course.records import Attention
from grader.course.running.other_exercises import Course
from grader.formats.submission.blank import emptied_starter, has_no_code
from grader.formats.submission.candidate import defined_functions
from grader.formats.submission.choice import NO_FILES, NO_PYTHON, choose
from grader.formats.submission.elimination import Fit
from grader.formats.submission.items import FileItem, Refusal
from grader.formats.submission.sorting import Option, Sorting

_DOCUMENTS = (".doc", ".docx", ".jpeg", ".jpg", ".odt", ".pages", ".pdf", ".png", ".rtf")


class Offer(NamedTuple):
    """What one hand-in has for one exercise."""

    options: tuple[Option, ...] = ()
    state: State = "graded"  # unless it earns points after all
    attention: tuple[Attention, ...] = ()
    notes: tuple[Sentence, ...] = ()
    file: str = ""  # to name it by, if there is no option

    @property
    def is_guess(self) -> bool:
        return any(each.fit != Fit.SURE for each in self.options)

    @property
    def is_without_code(self) -> bool:
        return any(note.phrase in (NO_PYTHON, NO_FILES) for note in self.notes)

    def meant_for(self, exercise: str) -> "Offer":
        """Another exercise's work counts as an empty file does."""
        return Offer(self.options, "empty", ("foreign",), (wording.FOREIGN(name=exercise),))


class Attempt(NamedTuple):
    id: int
    files: Callable[[], list[FileItem]]


class Offers:
    def __init__(self, parts: Sequence[Part], *, is_bare: bool = False) -> None:
        """It `is_bare` for an exercise that is graded on its own, without an assignment."""
        self._parts = parts
        self._is_bare = is_bare
        self._course = Course()

    def of_files(self, files: list[FileItem], *, is_course: bool = False) -> list[Offer]:
        """For each exercise. Those of a whole course are in no order."""
        sorting = Sorting(files, self._parts, is_course=is_course)
        return [self._offer(sorting, part, files) for part in self._parts]

    def of_attempts(self, attempts: Sequence[Attempt]) -> list[list[tuple[int, Offer]]]:
        """For each exercise, back from the last attempt to one that surely has work for it."""
        found: list[list[tuple[int, Offer]]] = [[] for _ in self._parts]
        for attempt in reversed(attempts):
            if self._is_bare and self._is_settled(found[0], self._parts[0]):
                break  # it has no deadline, for which an earlier attempt could matter
            offers = self.of_files(attempt.files())
            for part, own, offer in zip(self._parts, found, offers, strict=True):
                if not self._is_settled(own, part):
                    own.append((attempt.id, offer))
                if not self._is_bare:
                    own[:] = [(id, _dated(n, offer, attempt.id, part.exercise)) for id, n in own]
        return found

    def are_rivals(self, attempts: Sequence[Attempt]) -> bool:
        """Whether two may have work for one exercise, so that their order matters."""

        def has_work(offer: Offer) -> bool:
            if offer.state == "unreadable":
                return not offer.is_without_code
            return any(each.fit != Fit.ANOTHERS for each in offer.options)

        apart = (self.of_files(each.files()) for each in attempts)
        return any(sum(map(has_work, offered)) > 1 for offered in zip(*apart, strict=True))

    def of_chosen(self, files: list[FileItem], chosen: FileItem, part: Part) -> Offer:
        """The teacher's choice is graded as it is."""
        try:
            return Offer((Option(choose(files, part.exercise, among=[chosen])),))
        except SubmissionError as error:
            return _unreadable(error, [chosen])

    def _is_settled(self, offered: list[tuple[int, Offer]], part: Part) -> bool:
        if not offered:
            return False
        _, offer = offered[-1]
        if self._is_bare:  # the last counts, unless it is only a PDF or the like
            return not offer.is_without_code
        # Only running a program tells whether it is for this exercise.
        return offer.state == "graded" and bool(part.exercise.functions)

    def _offer(self, sorting: Sorting, part: Part, files: list[FileItem]) -> Offer:
        try:
            options = tuple(sorting.find(part))
        except SubmissionError as error:
            return _unreadable(error, files)
        has_options = any(each.fit != Fit.ANOTHERS for each in options)
        if not has_options and (document := _document_for(part.exercise, files)):
            note = wording.NOT_PYTHON(file=document)
            return Offer(options, state="missing", attention=("incomplete",), notes=(note,))
        if not options or options[0].fit != Fit.SURE:
            return self._as_guess(options, part, is_mistaken=not sorting.has_work)
        offer = self._as_work(options[0].submission, part)
        # For one exercise alone, `check` grades the file that names point to, so this does too.
        return offer if self._is_bare else offer._replace(options=(*offer.options, *options[1:]))

    def _as_guess(self, options: tuple[Option, ...], part: Part, *, is_mistaken: bool) -> Offer:
        """With nothing for this assignment, it `is_mistaken` if all is for other exercises."""
        ours = {each.exercise.name for each in self._parts}
        open_ones = (each for each in options if each.fit != Fit.ANOTHERS)
        meant = (
            (each, set(self._meant_for(each.submission, part.exercise)) - ours)
            for each in open_ones
        )
        foreign = {each.submission.location: min(names) for each, names in meant if names}
        left = tuple(each for each in options if each.submission.location not in foreign)
        is_all_foreign = options and not left
        if not part.exercise.functions:  # a program may have been added to an earlier file
            left += tuple(each._replace(fit=Fit.ANOTHERS) for each in options if each not in left)
        if is_all_foreign and is_mistaken:
            note = wording.FOREIGN(name=foreign[options[0].submission.location])
            return Offer(left, state="missing", attention=("foreign",), notes=(note,))
        return Offer(left, state="missing", notes=(wording.NOTHING_FOUND(),))

    def _as_work(self, submission: Submission, part: Part) -> Offer:
        texts = [each.text for each in submission.sources if each.text.strip()]
        if not texts:
            return Offer((Option(submission),), "empty")
        if all(map(has_no_code, texts)):
            return Offer((Option(submission),), "empty", ("comments",), (wording.ONLY_COMMENTS(),))
        if emptied := emptied_starter(submission, part.starter):
            return Offer((Option(emptied),), "empty", ("starter",))
        if other := next(self._meant_for(submission, part.exercise), None):
            return Offer((Option(submission),)).meant_for(other)
        return Offer((Option(submission),))

    def _meant_for(self, submission: Submission, exercise: Exercise) -> Iterator[str]:
        """The other exercises of the course that it seems to be a solution to."""
        text = "\n".join(each.text for each in submission.sources)
        if exercise.functions and defined_functions(text, exercise):
            return
        names = {*self._course.folders, exercise.name}
        named = longest_named_in(submission.main.file, names)
        # A program may have any function, so for one of those only the name tells.
        if exercise.functions:
            yield from (
                each.name for each in self._course.exercises if defined_functions(text, each)
            )
        yield from (name for name in named if name != exercise.name)


def _dated(later: Offer, earlier: Offer, attempt: int, exercise: Exercise) -> Offer:
    """Work that is handed in again keeps its time, whatever happens to the files around it."""
    known = [_work_in(each.submission, exercise) for each in earlier.options]
    options = (
        each._replace(since=attempt) if _work_in(each.submission, exercise) in known else each
        for each in later.options
    )
    return later._replace(options=tuple(options))


def _work_in(solution: Submission, exercise: Exercise) -> object:
    """Without the names and places of its code, and without data that it does not seem to use."""
    code = "\n".join((*(each.text for each in solution.sources), *exercise.submit))
    named = ((PurePosixPath(each.name), each.content) for each in solution.files)
    data = {(n.name, content) for n, content in named if n.stem in code and n.suffix != ".py"}
    texts = [each.text for each in solution.main.text_cells]
    return solution.main.text, texts, {each.text for each in solution.helpers}, data


def _document_for(exercise: Exercise, files: list[FileItem]) -> str:
    """The name of a file that may hold the solution, though not as code."""
    documents = (each for each in files if each.suffix in _DOCUMENTS)
    named = (each for each in documents if longest_named_in(each.path[-1], [exercise.name]))
    return next((each.name for each in named), "")


def _unreadable(error: SubmissionError, files: list[FileItem]) -> Offer:
    why = error.reason if isinstance(error, Refusal) else wording.AS_IT_IS(text=error)
    name = files[0].path[-1] if files else ""
    return Offer(state="unreadable", attention=("unreadable",), notes=(why,), file=name)
