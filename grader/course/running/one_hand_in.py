"""Grade one student's files for a whole assignment, as `grader grade` would."""

from pathlib import Path
from typing import NamedTuple

from grader.core.assignment import Part, Work
from grader.core.errors import SubmissionError, UsageError
from grader.core.grade import Grade
from grader.course.running.marking import AutoMarker, Marked
from grader.course.running.offers import Attempt, Offers
from grader.course.scoring import part_scores
from grader.formats.starters import STARTERS
from grader.formats.submission import archives
from grader.formats.submission.blank import seems_a_written_program
from grader.formats.submission.candidate import written_functions
from grader.formats.submission.folders import list_folder, on_disk
from grader.formats.submission.items import FileItem
from grader.formats.submission.reader import read_submission
from grader.sandbox.sandbox import Sandbox


class Checked(NamedTuple):
    grade: Grade  # of the tests alone
    marked: list[Marked]


def check_hand_in(sandbox: Sandbox, work: Work, path: Path, *, reveal: bool = False) -> Checked:
    """Raises SubmissionError if none of it can be read."""
    files = files_at(path, work)
    parts = tuple(
        each._replace(starter="") if _is_worked_in(each, files) else each for each in work.parts
    )
    offered = Offers(work._replace(parts=parts)).of_attempts([Attempt(0, lambda: files)])
    marker = AutoMarker(work, reveal=reveal)
    marked = [marker.mark(sandbox, n, [offer for _, offer in own]) for n, own in enumerate(offered)]
    if all(each.outcome.state == "unreadable" for each in marked):
        raise SubmissionError(marked[0].outcome.notes[-1].text(work.assignment.language), path)
    scores = part_scores(work.assignment, [each.outcome for each in marked])
    most = sum(each.worth.points for each in scores)
    return Checked(Grade(state="graded", max_score=most, parts=scores), marked)


def _is_worked_in(part: Part, files: list[FileItem]) -> bool:
    """In their own repository, a student may write in the starter itself."""
    starters = [(part.exercise.name, name) for name in STARTERS]
    is_there = any(each.path[-2:] in starters for each in files)
    if not part.exercise.functions:
        return is_there and seems_a_written_program(part.starter)
    return is_there and bool(written_functions(part.starter, part.exercise))


def files_at(path: Path, work: Work) -> list[FileItem]:
    if not path.exists():
        raise UsageError("there is no such file", path)
    if path.is_dir():
        skip = [Path(each.reference) for each in work.exercises if each.reference]
        return archives.unpacked(list_folder(path, skip))
    if path.suffix.lower() == ".zip":
        return archives.unpacked([on_disk(path)])
    # What a single file imports comes along.
    read = read_submission(path, work.exercises[0])
    beside = (each.file for each in read.helpers if not each.file.startswith("../"))
    helpers = (name for name in beside if (path.parent / name).exists())
    return [on_disk(path), *(on_disk(path.parent / f, *f.split("/")) for f in helpers)]
