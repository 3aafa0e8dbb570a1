"""`grader check` for one exercise: once, or on each save."""

from argparse import Namespace
from functools import partial
from pathlib import Path
from typing import NoReturn

from grader.apps.cli import console
from grader.apps.cli import options as shared
from grader.apps.cli.check_files import further_files, open_in_browser, or_no_grade, report_path
from grader.apps.cli.report_process import RenderReport
from grader.apps.cli.watching import watch
from grader.core.errors import UsageError
from grader.core.exercise import Exercise
from grader.core.files import write_text
from grader.core.result import View, student_view
from grader.formats.submission.reader import all_code, read_submission
from grader.grading import Grader
from grader.report.formats import render
from grader.report.terminal import render_terminal
from grader.report.terminal_text import Screen
from grader.sandbox.sandbox import Sandbox


def check(sandbox: Sandbox, options: Namespace, render_report: RenderReport = render) -> View:
    report = report_path(options)
    with or_no_grade(options, report):
        exercise = _exercise(options)
    with or_no_grade(options, report, name=exercise.name):
        submission = read_submission(options.file, exercise)
        shared.require_isolation(options, sandbox)
        result = student_view(Grader(exercise, reveal=options.reveal).grade(sandbox, submission))
    written = None
    try:
        for format, path in further_files(options).items():
            write_text(path, render(result, format))
        if report:
            write_text(report, render_report(result))
            written = str(report)
    finally:
        # A file that can't be written must not cost the user the grade.
        if str(options.json) == "-":
            console.write(render(result, "json"))
        else:
            screen = Screen(console.width(), console.has_colour(), options.all)
            console.write(render_terminal(result, screen, written))
    tell_github(result, options)
    if report and options.open:
        open_in_browser(report)
    return result


def tell_github(result: View, options: Namespace) -> None:
    if console.is_github_actions():
        from grader.apps.cli.github_actions import publish
        from grader.report.github import result_annotations, result_summary

        is_json = str(options.json) == "-"
        publish(result_annotations(result), result_summary(result), keep_stdout_clean=is_json)


def keep_checking(sandbox: Sandbox, options: Namespace) -> NoReturn:
    with or_no_grade(options, report_path(options)):
        exercise = _exercise(options)
        _code_in(options.file)  # to complain now if there is no such file
    contents = partial(read_submission, options.file, exercise)
    watch(options, contents, partial(check, sandbox), exercise.language)


def _exercise(options: Namespace) -> Exercise:
    name = options.exercise
    if name is None:
        from grader.formats.guess import guess_exercise

        if not options.file.exists() and not options.file.suffix:
            raise UsageError(f"which file? Write: grader check {options.file} FILE")
        name = guess_exercise(options.file, _code_in(options.file))
    return shared.exercise(options, name)


def _code_in(file: Path) -> str:
    if not file.exists():
        raise UsageError("there is no such file", file)
    return all_code(file)
