"""Grade one student's files for a whole assignment, as `grader grade` would."""

from pathlib import Path
from typing import NamedTuple

from grader.core.assignment import Work
from grader.core.errors import SubmissionError
from grader.core.grade import Grade
from grader.course.running.marking import AutoMarker, Marked
from grader.course.running.offers import Offers
from grader.course.running.own_files import as_handed_out, files_at, located
from grader.course.scoring import part_scores
from grader.sandbox.sandbox import Sandbox


class Checked(NamedTuple):
    grade: Grade  # of the tests alone
    marked: list[Marked]


def check_hand_in(sandbox: Sandbox, work: Work, path: Path, *, reveal: bool = False) -> Checked:
    """Raises SubmissionError if none of it can be read."""
    files = files_at(path, work.exercises)
    folders = (Path(work.assignment.file).with_name(each.name) for each in work.exercises)
    parts = [as_handed_out(*each, path) for each in zip(work.parts, folders, strict=True)]
    offered = Offers(parts).of_files(files)
    marker = AutoMarker(work, reveal=reveal)
    marked = [marker.mark(sandbox, n, [located(each, path)]) for n, each in enumerate(offered)]
    if all(each.outcome.state == "unreadable" for each in marked):
        raise SubmissionError(marked[0].outcome.notes[-1].text(work.assignment.language), path)
    scores = part_scores(work.assignment, [each.outcome for each in marked])
    most = sum(each.worth.points for each in scores)
    return Checked(Grade(state="graded", max_score=most, parts=scores), marked)
