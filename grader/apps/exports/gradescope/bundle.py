"""The zip that a teacher uploads."""

from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from grader.apps.exports import wheel
from grader.apps.exports.archive import zipped
from grader.apps.exports.gradescope import image
from grader.apps.exports.gradescope.autograder import bundled_work
from grader.apps.exports.public import assignment_file, files_of_cases, public_files
from grader.apps.exports.requirements import python_version, requirements
from grader.apps.exports.student import TEMPLATES
from grader.core.assignment import Assignment
from grader.core.course_folders import HIDDEN_SPECS
from grader.core.errors import InputError, SpecError, UsageError
from grader.core.exercise import Exercise
from grader.core.files import write_bytes
from grader.formats.spec.suite_files import files_in
from grader.formats.submission.reader import read_solution
from grader.grading import Grader
from grader.loading import load_exercise
from grader.sandbox.sandbox import Sandbox

# By default Gradescope gives 10 minutes on half a processor, and 768 MB. The grader needs some too.
_SECONDS, _MEBIBYTES = 240, 512
_DEFAULT_PYTHON = "3.10"


def export_gradescope(
    sandbox: Sandbox,
    folders: list[Path],
    reference: Path | None,
    out: Path,
    assignment: Assignment | None = None,
) -> list[str]:
    """Returns what the teacher should know."""
    exercises = [load_exercise(folder, reference=reference) for folder in folders]
    if out.suffix.lower() != ".zip":
        raise UsageError("--out must name a .zip file", out)
    course = dict([assignment_file(assignment)] if assignment else [])
    for exercise, folder in zip(exercises, folders, strict=True):
        course |= (*public_files(exercise, folder, is_handed_out=False), *_hidden_files(exercise))
    _require_same_cases(course, exercises)
    remarks = [*_try_solutions(sandbox, exercises), *_settings(exercises, assignment)]
    files = {name: (TEMPLATES / name).read_bytes() for name in ("setup.sh", "run_autograder")}
    files[wheel.NAME] = wheel.build()
    files["requirements.txt"] = requirements(f"./{wheel.NAME}", exercises)
    files[image.NEEDS] = image.needs_as_file(sandbox, exercises)
    write_bytes(out, zipped(files | course))
    return remarks


def _hidden_files(exercise: Exercise) -> Iterator[tuple[str, bytes]]:
    """Grading needs the hidden cases and their data. Only a student's tests need the solutions."""
    names = {*HIDDEN_SPECS, *(name.replace(".yaml", ".yml") for name in HIDDEN_SPECS)}
    names |= files_of_cases(exercise, hidden=True)
    if exercise.reference and any(group.student_tests for group in exercise.groups):
        names |= {name for name, _ in files_in(Path(exercise.reference))}
    for name in sorted(names) if exercise.reference else ():
        if (path := Path(exercise.reference or "", name)).is_file():
            yield f"referentie/{exercise.name}/{name}", path.read_bytes()


def _require_same_cases(course: dict[str, bytes], exercises: list[Exercise]) -> None:
    """Load the copy as Gradescope will, since a file that stays behind could change a score."""

    def outline(exercise: Exercise) -> object:
        return [(n.points, [(case.id, case.weight) for case in n.cases]) for n in exercise.groups]

    with TemporaryDirectory() as folder:
        for name, data in course.items():
            write_bytes(Path(folder, name), data)
        try:
            copies = bundled_work(Path(folder)).exercises
        except InputError as error:
            raise SpecError(f"on Gradescope this would not load: {error.cause}") from error
    for exercise, copy in zip(exercises, copies, strict=True):
        if outline(exercise) != outline(copy):
            raise SpecError(f"on Gradescope `{exercise.name}` would have other cases than here")


def _try_solutions(sandbox: Sandbox, exercises: list[Exercise]) -> Iterator[str]:
    """Raises for a fault in a spec. Without the solution, it could pass for a student's."""
    for exercise in (each.behaviour for each in exercises):
        solution = read_solution(exercise) if exercise.groups else None
        if solution and not Grader(exercise).judge(sandbox, solution).correct:
            yield f"{exercise.name}: your own solution does not pass; `grader verify` says why"


def _settings(exercises: list[Exercise], assignment: Assignment | None) -> Iterator[str]:
    if python_version() != _DEFAULT_PYTHON:
        yield (
            f"you have Python {python_version()} and Gradescope's default image has "
            f"{_DEFAULT_PYTHON}, where answers can differ; hand in your own solution there first"
        )
    if assignment and assignment.deadline:
        yield "the deadline and any penalty are left out; set those on Gradescope"
    if assignment and assignment.rubric:
        yield "the rubric is left out"
    if (seconds := sum(each.limits.total for each in exercises)) > _SECONDS:
        yield (
            f"a submission may compute for {seconds:g} seconds; raise the timeout on Gradescope, "
            "which gives 0 when it is reached"
        )
    if (memory := max(each.limits.memory for each in exercises)) > _MEBIBYTES:
        yield f"a submission may use {memory:g} MiB; give the autograder more memory on Gradescope"
