"""What runs on Gradescope: once when its image is built, and then for each submission."""

import json
import os
import sys
from contextlib import suppress
from pathlib import Path

from grader.apps.cli.console import harmless
from grader.apps.exports.gradescope import image, results
from grader.apps.exports.requirements import python_version
from grader.core.assignment import Work
from grader.core.errors import GraderError, SandboxError, SubmissionError
from grader.core.files import write_text
from grader.core.phrase import Phrase
from grader.core.result import Result
from grader.course.running.one_hand_in import check_hand_in
from grader.formats.assignments import course_assignments
from grader.formats.course_layout import course_exercises
from grader.formats.submission.blank import emptied_starter
from grader.formats.submission.reader import read_submission
from grader.grading import Grader
from grader.loading import load_work
from grader.sandbox.sandbox import Sandbox

_FAULT = Phrase(
    "There is no grade, because the autograder failed. That is not your fault. Please tell your "
    "teacher.",
    "Er is geen cijfer, omdat de autograder faalde. Dat ligt niet aan jou. Meld het aan je docent.",
)
_TOO_NEW = Phrase(
    "There is no grade: your code needs a newer Python than Gradescope's {version}. Hand in code "
    "that works there, or tell your teacher.",
    "Er is geen cijfer: je code vraagt een nieuwere Python dan de {version} van Gradescope. Dien "
    "code in die daar werkt, of meld het aan je docent.",
)


def main(root: Path, *, is_setup: bool) -> int:
    """Only the teacher sees what this prints."""
    try:
        if is_setup:
            with Sandbox() as sandbox:
                _prepare(sandbox, root)
        else:
            run_autograder(root)
    except GraderError as error:
        print(
            f"grader: no grade on this image, with Python {python_version()}: {error}",
            file=sys.stderr,
        )
        return 1
    return 0


def run_autograder(root: Path) -> None:
    """Raises if there is no grade. The results then hold no score."""

    def write(record: results.Record) -> None:
        write_text(root / "results" / "results.json", json.dumps(record, indent=2))

    write(results.no_grade(_FAULT()))  # first, since this process may be killed
    with Sandbox() as sandbox:
        work, needs = _prepare(sandbox, root)
        _require_other_user(sandbox)
        print(f"Guards missing here: {', '.join(sandbox.isolation().missing) or 'none'}")
        record, graded = _grade(sandbox, work, root / "submission")
        _require_other_user(sandbox)  # test files get a fork server of their own
    for flag in (flag for each in graded for flag in each.flags):
        print(harmless(flag.text.text("en")))
    # On the teacher's own Python, such code might have earned more.
    short = (each for each in graded if each.score < each.max_score and needs.is_newer)
    if too_new := [flag.text for each in short for flag in each.flags if flag.kind == "newer"]:
        write(results.no_grade(_TOO_NEW(version=python_version()), *too_new))
        raise SandboxError(too_new[0].text("en"))
    write(record)


def bundled_work(source: Path) -> Work:
    files = [each.file for each in course_assignments(source)]
    return load_work(files[0] if files else str(course_exercises(source)[0]))


def _prepare(sandbox: Sandbox, root: Path) -> tuple[Work, image.Needs]:
    if sys.platform == "linux" and os.geteuid() == 0:
        _close_to_others(root)
    work, needs = bundled_work(root / "source"), image.read_needs(root / "source")
    for exercise in work.exercises:
        image.require_needs(sandbox, exercise, needs)
    return work, needs


def _close_to_others(root: Path) -> None:
    """Without Landlock, a submission runs as another user. That one needs only the packages."""
    source = root / "source"
    for folder in (root, source):
        folder.chmod(0o711)
    # The metadata holds earlier results, with the tests that are shown later.
    of_gradescope = [root / each for each in ("results", "submission", "submission_metadata.json")]
    for path in (*of_gradescope, *(each for each in source.iterdir() if each.name != ".venv")):
        with suppress(FileNotFoundError):  # while the image is built
            path.chmod(path.stat().st_mode & 0o700)


def _require_other_user(sandbox: Sandbox) -> None:
    if sandbox.reads_as_root():
        raise SandboxError(
            "a submission could read the hidden cases. This kernel has no Landlock, so root must "
            f"be allowed to change users, and any user to reach {sys.base_prefix}, {sys.prefix} "
            "and the temporary folder"
        )


def _grade(sandbox: Sandbox, work: Work, path: Path) -> tuple[results.Record, list[Result]]:
    try:
        if work.assignment.is_bare:
            ((exercise, starter),) = work.parts
            code = read_submission(path, exercise)
            result = Grader(exercise).grade(sandbox, emptied_starter(code, starter) or code)
            return results.of_exercise(exercise, result), [result]
        checked = check_hand_in(sandbox, work, path)
    except SubmissionError as error:  # anyone else's fault is no zero
        return results.nothing_to_grade(work, error.cause), []
    return results.of_assignment(work, checked), [n.whole for n in checked.marked if n.whole]
