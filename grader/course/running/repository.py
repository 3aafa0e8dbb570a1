"""Find the solution to each exercise of a course in a student's repository."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from grader.core.assignment import Part
from grader.core.phrase import Phrase, Sentence
from grader.core.spelling import named_in
from grader.core.submission import Submission
from grader.course.running.guessing import Guesser
from grader.course.running.offers import Offers
from grader.course.running.own_files import files_at, located
from grader.formats.submission.blank import is_blank
from grader.formats.submission.candidate import is_side_file
from grader.formats.submission.choice import names_of
from grader.formats.submission.code_text import text_of
from grader.formats.submission.handed_out import handed_out
from grader.formats.submission.items import FileItem
from grader.grading import Grader
from grader.sandbox.sandbox import Sandbox

NOT_RECOGNISED = Phrase(
    "No exercise was recognised in: {files}. If that is a solution, name it after its exercise.",
    "Geen oefening herkend in: {files}. Is dat een oplossing, noem die dan naar haar oefening.",
)


class Found(NamedTuple):
    solutions: dict[str, Submission]  # by exercise; one that is not started is left out
    notes: list[Sentence]  # about files that may be work on the others
    unreadable: dict[str, Sentence]  # those of the others whose own file can't be read


def find_solutions(sandbox: Sandbox, folder: Path, parts: Sequence[Part]) -> Found:
    """As for an assignment, except that a guess needs points: most exercises lie ahead."""
    exercises = [each.exercise for each in parts]
    files = files_at(folder, exercises)
    graders = list(map(Grader, exercises))
    guesser = Guesser(graders)
    solutions, notes, unreadable = {}, list[Sentence](), {}
    for grader, offered in zip(graders, Offers(parts).of_files(files, is_course=True), strict=True):
        offer, is_weak = guesser.likeliest(sandbox, grader, located(offered, folder))
        if offer.state == "graded" and not is_weak:
            solutions[grader.exercise.name] = offer.options[0].submission
        elif offer.state == "unreadable":
            notes += [each for each in offer.notes if each not in notes]
            if named_in(str(offer.notes[-1].fields.get("name", "")), [grader.exercise.name]):
                unreadable[grader.exercise.name] = offer.notes[-1]
    if len(solutions) < len(parts) and (unused := _unused(files, solutions.values(), parts)):
        notes.append(NOT_RECOGNISED(files=names_of(unused)))
    return Found(solutions, notes, unreadable)


def _unused(
    files: list[FileItem], solutions: Iterable[Submission], parts: Sequence[Part]
) -> list[FileItem]:
    """Those with code of the student's own, which is no test or draft by its name."""
    exercises = [each.exercise for each in parts]
    used = {source.text for each in solutions for source in each.sources}
    given = handed_out(files, exercises)
    names = [each.name for each in exercises]
    return [
        item
        for item in files
        if item not in given
        and not named_in(item.name, names)
        and not all(is_side_file(item, each) for each in exercises)
        and (text := text_of(item)) not in used
        and not any(is_blank(text, each.starter) for each in parts)
    ]
