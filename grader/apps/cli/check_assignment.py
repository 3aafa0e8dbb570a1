"""`grader check ASSIGNMENT PATH`: one student's work for all its exercises."""

import json
from argparse import Namespace
from functools import partial
from pathlib import Path
from typing import NoReturn

from grader.apps.cli import check_one, console
from grader.apps.cli import options as shared
from grader.apps.cli.check_files import open_in_browser, or_no_grade, report_path
from grader.apps.cli.watching import watch
from grader.core.assignment import Work
from grader.core.files import write_text
from grader.core.points import rounded
from grader.course.running.one_hand_in import Checked, check_hand_in
from grader.course.running.own_files import files_at
from grader.course.running.worker import sections
from grader.formats.course_layout import find_assignment
from grader.formats.submission.code_text import text_of
from grader.report import junit, wording
from grader.report.display import number
from grader.report.grade_page import render_grade_page
from grader.report.json_result import FORMAT
from grader.report.terminal import render_overview
from grader.report.terminal_text import Screen
from grader.sandbox.sandbox import Sandbox


def check(sandbox: Sandbox, options: Namespace) -> bool:
    report = _report(options)
    with or_no_grade(options, report, kind="assignment"):
        work = shared.work(options, options.exercise)
        shared.require_isolation(options, sandbox)
        checked = grade, marked = check_hand_in(sandbox, work, options.file, reveal=options.reveal)
    assignment, language = work.assignment, work.assignment.language
    pairs = list(zip(work.exercises, marked, strict=True))
    results = [each.result for each in marked if each.result and each.outcome.state == "graded"]
    waiting = [e.name for e, each in pairs if each.outcome.state != "graded"]
    record = json.dumps(_record(work, checked, waiting), indent=2) + "\n"
    try:
        if options.json and str(options.json) != "-":
            write_text(options.json, record)
        if options.junit:
            cases = [case for result in results for case in junit.of_result(result)]
            cases += [junit.TestCase(name, name, "failure", "not started") for name in waiting]
            write_text(options.junit, junit.render_junit(cases))
        if report:
            write_text(report, render_grade_page(assignment, grade, sections(work, marked)))
    finally:  # a file that can't be written must not cost the user the grade
        screen = Screen(console.width(), console.has_colour(), options.all)
        score = f"{number(grade.automatic, language)}/{number(grade.max_score, language)}"
        overview = render_overview(results, waiting, language, screen, str(report or ""))
        overview += f"{wording.SCORE().text(language)}: {score}.\n"
        console.write(record if str(options.json) == "-" else overview)
    for result in results:
        check_one.tell_github(result, options)
    if report and options.open:
        open_in_browser(report)
    return all(each.outcome.correct for each in marked)


def keep_checking(sandbox: Sandbox, options: Namespace) -> NoReturn:
    def contents() -> object:
        return [
            (each.path, text)
            for each in files_at(options.file, work.exercises)
            if (text := text_of(each))
        ]

    with or_no_grade(options, _report(options), kind="assignment"):
        work = shared.work(options, options.exercise)
        contents()  # to complain now if there is no such file
    watch(options, contents, partial(check, sandbox), work.assignment.language)


def _report(options: Namespace) -> Path | None:
    file = find_assignment(options.exercise)
    return report_path(options, file.stem if file else "")


def _record(work: Work, checked: Checked, waiting: list[str]) -> dict[str, object]:
    pairs = zip(checked.marked, work.exercises, strict=True)
    return {
        "format": FORMAT,
        "assignment": work.assignment.name,
        "correct": all(each.outcome.correct for each in checked.marked),
        "score": rounded(checked.grade.automatic),
        "max_score": rounded(checked.grade.max_score),
        "results": [each.record(exercise) for each, exercise in pairs],
        "not_started": waiting,
    }
