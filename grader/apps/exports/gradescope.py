"""An autograder for Gradescope: the zip to upload, and what runs inside it."""

import json
from pathlib import Path

from grader.apps.exports import wheel
from grader.apps.exports.archive import zipped
from grader.apps.exports.public import files_of_cases, public_files
from grader.apps.exports.student import TEMPLATES
from grader.core.errors import SubmissionError, UsageError
from grader.core.exercise import Exercise
from grader.core.files import write_bytes, write_text
from grader.core.result import GroupResult, View, student_view
from grader.formats.exercises import HIDDEN_SPECS, course_exercises, load_exercise
from grader.grading import grade
from grader.report import wording
from grader.report.display import verdict_of
from grader.report.explanations import Explanations


def export_gradescope(folder: Path, reference: Path | None, out: Path) -> None:
    exercise = load_exercise(folder, reference=reference)
    if out.suffix.lower() != ".zip":
        raise UsageError("--out must name a .zip file", out)
    files = {name: (TEMPLATES / name).read_bytes() for name in ("setup.sh", "run_autograder")}
    files[wheel.NAME] = wheel.build()
    requirements = [f"./{wheel.NAME}", *wheel.pinned(exercise.packages), ""]
    files["requirements.txt"] = "\n".join(requirements).encode()
    files |= public_files(exercise, folder)
    # Grading needs the hidden cases and their data, and never the solution.
    names = {*HIDDEN_SPECS, *(name.replace(".yaml", ".yml") for name in HIDDEN_SPECS)}
    names |= files_of_cases(exercise, hidden=True)
    for name in sorted(names) if exercise.reference else ():
        if (path := Path(exercise.reference or "", name)).is_file():
            files[f"referentie/{exercise.name}/{name}"] = path.read_bytes()
    write_bytes(out, zipped(files))


def run_autograder(root: Path) -> None:
    exercise = load_exercise(course_exercises(root / "source")[0])
    try:
        result = student_view(grade(exercise, root / "submission"))
        results = _results(result)
        print(f"Guards missing here: {', '.join(result.isolation.missing) or 'none'}")
    except SubmissionError as error:  # anyone else's fault is no zero
        results = _nothing_to_grade(exercise, error.cause)
    write_text(root / "results" / "results.json", json.dumps(results, indent=2))


def _results(result: View) -> dict[str, object]:
    explain = Explanations(result)
    notes = [note.text(result.language) for note in result.notes]
    verdict = wording.ALL_PASS() if result.correct else verdict_of(result)
    start = [explain.finding(each) for each in explain.findings[:1]]
    return {
        "score": result.score,
        "output": "\n\n".join([verdict.text(result.language), *notes, *start]),
        "output_format": "text",
        "visibility": "visible",
        "stdout_visibility": "hidden",
        "tests": [_test(result, explain, group) for group in result.groups],
    }


def _test(result: View, explain: Explanations, group: GroupResult) -> dict[str, object]:
    count = wording.TESTS_PASS(passed=group.passed, total=len(group.cases)).text(result.language)
    findings = [explain.finding(each) for each in explain.findings if group in each.groups]
    return {
        "name": group.name,
        "score": group.score,
        "max_score": group.max_score,
        "status": "passed" if group.correct and not result.violations else "failed",
        "output": "\n\n".join([count, *findings[:5]]),
        "output_format": "text",
        "visibility": "visible",
    }


def _nothing_to_grade(exercise: Exercise, cause: str) -> dict[str, object]:
    zero = {"score": 0, "status": "failed"}
    tests = [{"name": group.name, "max_score": group.points, **zero} for group in exercise.groups]
    return {"score": 0, "output": cause, "output_format": "text", "tests": tests}
