"""`grader check FOLDER`: every exercise in a student's repository."""

import json
from argparse import Namespace
from pathlib import Path

from grader.apps.cli import check_one, console
from grader.apps.cli import options as shared
from grader.apps.cli.check_files import or_no_grade
from grader.apps.cli.no_grade import replace_reports
from grader.core.assignment import Part
from grader.core.errors import GraderError, UsageError
from grader.core.exercise import Exercise
from grader.core.files import write_text
from grader.core.phrase import Language
from grader.core.result import View, student_view
from grader.core.submission import Submission
from grader.course.running.own_files import as_handed_out
from grader.course.running.repository import Found, find_solutions
from grader.formats.course_layout import course_exercises, course_root, known_exercises
from grader.formats.starters import starter_in
from grader.grading import Grader
from grader.report import github, junit, wording
from grader.report.formats import render
from grader.report.json_result import FORMAT, as_record
from grader.report.no_grade import NoGrade
from grader.report.terminal import render_overview
from grader.report.terminal_text import Screen
from grader.sandbox.sandbox import Sandbox


def check_all(sandbox: Sandbox, options: Namespace) -> bool:
    if options.watch or options.open or options.reference:
        raise UsageError("--watch, --open and --reference are for one exercise; name it")
    reports = None if options.no_html else options.html or Path("feedback")

    def pages(*names: str | None) -> list[Path]:
        return [reports / f"{name}.html" for name in names] if reports else []

    with or_no_grade(options, kind="course"):
        course = course_root(options.file.resolve()) or course_root(Path.cwd())
        folders = course_exercises(course) if course else list(known_exercises().values())
    with or_no_grade(options, *pages(*(each.name for each in folders)), kind="course"):
        shared.require_isolation(options, sandbox)
        exercises = [shared.exercise(options, folder) for folder in folders]
        pairs = zip(exercises, folders, strict=True)
        parts = [as_handed_out(Part(e, starter_in(at)), at, options.file) for e, at in pairs]
        found = solutions, notes, unreadable = find_solutions(sandbox, options.file, parts)
        started = [(each, solutions[each.name]) for each in exercises if each.name in solutions]
        outcomes = [_grade(sandbox, options, *each) for each in started]
    waiting = [each.name for each in exercises if each.name not in solutions]
    results = [each for each in outcomes if isinstance(each, View)]
    faults = [each for each in outcomes if isinstance(each, NoGrade)]
    language = exercises[0].language
    heading = wording.NOT_STARTED().text(language)
    if str(options.json) != "-":
        screen = Screen(console.width(), console.has_colour(), options.all)
        folder, ungraded = str(reports or ""), [str(each.name) for each in faults]
        console.write(render_overview(results, waiting, language, screen, folder, notes, ungraded))
    _write_records(outcomes, found, waiting, language, options)
    for fault in faults:
        replace_reports(fault, options, pages(fault.name))
    for result in results:
        if reports:
            write_text(reports / f"{result.exercise}.html", render(result, "html"))
        check_one.tell_github(result, options)
    if waiting and console.is_github_actions():
        from grader.apps.cli.github_actions import publish

        publish((), github.list_summary(heading, waiting, [n.text(language) for n in notes]))
    for fault in faults[1:]:
        console.complain(fault.cause)
    if faults:
        raise faults[0].error
    return not unreadable and all(result.correct for result in results)


def _grade(
    sandbox: Sandbox, options: Namespace, exercise: Exercise, solution: Submission
) -> View | NoGrade:
    """A fault in one exercise does not cost the grades of the others."""
    try:
        return student_view(Grader(exercise, reveal=options.reveal).grade(sandbox, solution))
    except GraderError as error:
        return NoGrade(error, exercise.name)


def _write_records(
    outcomes: list[View | NoGrade],
    found: Found,
    waiting: list[str],
    language: Language,
    options: Namespace,
) -> None:
    records, cases = [], list[junit.TestCase]()
    for each in outcomes:
        if isinstance(each, NoGrade):
            records.append(each.as_record(found.solutions[str(each.name)].main.file))
            cases.append(each.as_test_case())
        else:
            records.append(as_record(each))
            cases += junit.of_result(each) if options.junit else ()
    correct = not found.unreadable and all(each["correct"] for each in records)
    record = {"format": FORMAT, "correct": correct, "results": records, "not_started": waiting}
    if str(options.json) == "-":
        console.write(json.dumps(record, indent=2) + "\n")
    elif options.json:
        write_text(options.json, json.dumps(record, indent=2) + "\n")
    if options.junit:
        cases += (
            junit.TestCase(name, name, "failure", found.unreadable[name].text(language))
            if name in found.unreadable
            else junit.TestCase(name, name, "skipped", "not started")
            for name in waiting
        )
        write_text(options.junit, junit.render_junit(cases))
