"""An autograder for Gradescope: the zip to upload, and what runs inside it."""

import json
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from types import MappingProxyType

from grader.apps.exports import wheel
from grader.apps.exports.archive import zipped
from grader.apps.exports.public import assignment_file, files_of_cases, public_files
from grader.apps.exports.student import TEMPLATES
from grader.core.assignment import Assignment, Work
from grader.core.errors import SubmissionError, UsageError
from grader.core.exercise import Exercise
from grader.core.files import write_bytes, write_text
from grader.core.points import rounded
from grader.core.result import Result, View, student_view
from grader.core.suite import Item
from grader.course.running.one_hand_in import check_hand_in
from grader.formats.assignments import course_assignments
from grader.formats.exercises import HIDDEN_SPECS, course_exercises
from grader.formats.spec.suite_files import files_in
from grader.formats.submission.reader import read_submission
from grader.grading import Grader
from grader.loading import load_exercise, load_work
from grader.report import wording
from grader.report.display import verdict_of
from grader.report.explanations import Explanations
from grader.sandbox.sandbox import Sandbox

_VISIBILITY = MappingProxyType({"visibility": "visible", "stdout_visibility": "hidden"})
_LATER = ("hidden", "after_due_date", "after_published")


def export_gradescope(
    folders: list[Path], reference: Path | None, out: Path, assignment: Assignment | None = None
) -> list[str]:
    """Returns what could not be exported."""
    exercises = [load_exercise(folder, reference=reference) for folder in folders]
    if out.suffix.lower() != ".zip":
        raise UsageError("--out must name a .zip file", out)
    files = {name: (TEMPLATES / name).read_bytes() for name in ("setup.sh", "run_autograder")}
    files[wheel.NAME] = wheel.build()
    packages = wheel.pinned(tuple(name for each in exercises for name in each.top_packages))
    files["requirements.txt"] = "\n".join([f"./{wheel.NAME}", *packages, ""]).encode()
    for exercise, folder in zip(exercises, folders, strict=True):
        files |= (*public_files(exercise, folder, is_handed_out=False), *_hidden_files(exercise))
    files |= [assignment_file(assignment)] if assignment else []
    write_bytes(out, zipped(files))
    losses = ["the deadline and any penalty are left out; set those on Gradescope"]
    losses *= bool(assignment and assignment.deadline)
    return losses + ["the rubric is left out"] * bool(assignment and assignment.rubric)


def _hidden_files(exercise: Exercise) -> Iterator[tuple[str, bytes]]:
    """Grading needs the hidden cases and their data. Only a student's tests need the solutions."""
    names = {*HIDDEN_SPECS, *(name.replace(".yaml", ".yml") for name in HIDDEN_SPECS)}
    names |= files_of_cases(exercise, hidden=True)
    if exercise.reference and any(group.student_tests for group in exercise.groups):
        names |= {name for name, _ in files_in(Path(exercise.reference))}
    for name in sorted(names) if exercise.reference else ():
        if (path := Path(exercise.reference or "", name)).is_file():
            yield f"referentie/{exercise.name}/{name}", path.read_bytes()


def run_autograder(root: Path) -> None:
    if assignments := course_assignments(root / "source"):
        results = _of_assignment(load_work(assignments[0].file), root / "submission")
    else:
        results = _of_exercise(
            load_exercise(course_exercises(root / "source")[0]), root / "submission"
        )
    write_text(root / "results" / "results.json", json.dumps(results, indent=2))


def _of_exercise(exercise: Exercise, submission: Path) -> dict[str, object]:
    try:
        with Sandbox() as sandbox:
            result = Grader(exercise).grade(sandbox, read_submission(submission, exercise))
    except SubmissionError as error:  # anyone else's fault is no zero
        return _nothing_to_grade(
            [(each.name, each.points) for each in exercise.groups], error.cause
        )
    print(f"Guards missing here: {', '.join(result.isolation.missing) or 'none'}")
    return _results(student_view(result)) | {"tests": list(_with_items(exercise, result))}


def _of_assignment(work: Work, submission: Path) -> dict[str, object]:
    """A test for each exercise."""
    try:
        with Sandbox() as sandbox:
            total, marked = check_hand_in(sandbox, work, submission)
            print(f"Guards missing here: {', '.join(sandbox.isolation().missing) or 'none'}")
    except SubmissionError as error:
        return _nothing_to_grade(
            [(each.name, each.points) for each in work.assignment.exercises], error.cause
        )
    tests = []
    for part, (outcome, result, _) in zip(total.parts, marked, strict=True):
        said = [note.text(work.assignment.language) for note in outcome.notes]
        if result:
            failing = (test for test in _tests(result) if test["status"] == "failed")
            said += [f"{test['name']}: {test['output']}" for test in failing]
        test = _test(part.worth.name, part.points, part.worth.points, outcome.correct, said)
        tests.append(test)
    return {"score": rounded(total.automatic), **_VISIBILITY, "tests": tests}


def _results(result: View) -> dict[str, object]:
    explain = Explanations(result)
    notes = [note.text(result.language) for note in result.notes]
    verdict = wording.ALL_PASS() if result.correct else verdict_of(result)
    start = [explain.finding(each) for each in explain.findings[:1]]
    return {
        "score": rounded(result.score),
        "output": "\n\n".join([verdict.text(result.language), *notes, *start]),
        "output_format": "text",
        **_VISIBILITY,
    }


def _with_items(exercise: Exercise, result: Result) -> Iterator[dict[str, object]]:
    """A group that pytest runs gets a test for each of its cases."""
    view = student_view(result)
    explain = Explanations(view)
    # The tests that Gradescope itself keeps from the student may say what went wrong.
    revealed = Explanations(student_view(replace(result, reveals_hidden=True)))
    for group, scored, as_one in zip(exercise.groups, result.groups, _tests(view), strict=False):
        if not any(case.test for case in group.cases):
            yield as_one
            continue
        is_shared = group.scoring == "share"
        yield from [as_one] * (not is_shared)
        for number, (case, verdict) in enumerate(zip(group.cases, scored.cases, strict=True), 1):
            most = (
                group.points * case.weight / (sum(n.weight for n in group.cases) or 1) * is_shared
            )
            passes = verdict.status == "passed" and not result.violations
            share = 0 if result.violations else 1 if passes else verdict.credit
            item = case.test.item if case.test else Item(node="")
            is_held_back = item.visibility in _LATER
            name = (
                f"{group.name}: hidden {number}" if case.hidden and not is_held_back else case.name
            )
            said = (revealed if is_held_back else explain).case(verdict)
            yield {
                **_test(name, 0, 0, passes, [said] * (not passes)),
                "score": round(most * share, 6),
                "max_score": round(most, 6),
                "visibility": item.visibility if is_held_back else "visible",
                **({"number": item.number} if item.number else {}),
            }


def _tests(result: View) -> Iterator[dict[str, object]]:
    explain = Explanations(result)
    for group in result.groups:
        count = wording.TESTS_PASS(passed=group.passed, total=len(group.cases))
        findings = [explain.finding(each) for each in explain.findings if group in each.groups]
        passes = group.correct and not result.violations
        said = [count.text(result.language), *findings[:5]]
        yield _test(group.name, group.score, group.max_score, passes, said)


def _test(name: str, score: float, most: float, passes: bool, said: list[str]) -> dict[str, object]:
    return {
        "name": name,
        "score": rounded(score),
        "max_score": rounded(most),
        "status": "passed" if passes else "failed",
        "output": "\n\n".join(said),
        "output_format": "text",
        "visibility": "visible",
    }


def _nothing_to_grade(parts: list[tuple[str, float]], cause: str) -> dict[str, object]:
    tests = [
        {"name": name, "max_score": points, "score": 0, "status": "failed"}
        for name, points in parts
    ]
    return {"score": 0, "output": cause, "output_format": "text", "tests": tests}
