"""`grader check FOLDER`: every exercise in a student's repository."""

import json
from argparse import Namespace
from pathlib import Path

from grader.apps.cli import check_one, console
from grader.apps.cli import options as shared
from grader.core.errors import UsageError
from grader.core.files import write_text
from grader.core.result import View, student_view
from grader.formats.exercises import course_exercises, course_root, known_exercises
from grader.formats.starters import starter_in
from grader.formats.submission.repository import find_solutions
from grader.grading import Grader
from grader.report import github, junit, wording
from grader.report.formats import render
from grader.report.json_result import FORMAT, as_record
from grader.report.terminal import Screen, render_overview
from grader.sandbox.sandbox import Sandbox


def check_all(sandbox: Sandbox, options: Namespace) -> bool:
    if options.watch or options.open or options.reference:
        raise UsageError("--watch, --open and --reference are for one exercise; name it")
    shared.require_isolation(options, sandbox)
    check_one.protect_sources(options, None)
    course = course_root(options.file.resolve()) or course_root(Path.cwd())
    folders = course_exercises(course) if course else list(known_exercises().values())
    exercises = [shared.exercise(options, folder) for folder in folders]
    solutions = find_solutions(options.file, exercises, starters=_starters(folders))
    graders = {each.name: Grader(each, reveal=options.reveal) for each in exercises}
    started = (name for name in graders if name in solutions)
    results = [student_view(graders[name].grade(sandbox, solutions[name])) for name in started]
    waiting = [each.name for each in exercises if each.name not in solutions]
    reports = None if options.no_html else options.html or Path("feedback")
    heading = wording.NOT_STARTED().text(exercises[0].language)
    if str(options.json) != "-":
        screen = Screen(console.width(), console.has_colour(), options.all)
        language, folder = exercises[0].language, str(reports or "")
        console.write(render_overview(results, waiting, language, screen, folder))
    for result in results:
        if reports:
            write_text(reports / f"{result.exercise}.html", render(result, "html"))
        check_one.tell_github(result, options)
    if waiting and console.is_github_actions():
        from grader.apps.cli.github_actions import publish

        publish((), github.list_summary(heading, waiting))
    _write_records(results, waiting, options)
    return all(result.correct for result in results)


def _starters(folders: list[Path]) -> list[str]:
    return list(filter(None, map(starter_in, folders)))


def _write_records(results: list[View], waiting: list[str], options: Namespace) -> None:
    record = {
        "format": FORMAT,
        "correct": all(result.correct for result in results),
        "results": list(map(as_record, results)),
        "not_started": waiting,
    }
    if str(options.json) == "-":
        console.write(json.dumps(record, indent=2) + "\n")
    elif options.json:
        write_text(options.json, json.dumps(record, indent=2) + "\n")
    if options.junit:
        cases = [case for result in results for case in junit.of_result(result)]
        cases += [junit.TestCase(name, name, "skipped", "not started") for name in waiting]
        write_text(options.junit, junit.render_junit(cases))
