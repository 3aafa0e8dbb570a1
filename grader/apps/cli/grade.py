"""`grader grade`: a whole class."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from grader.apps.cli import console
from grader.apps.cli import options as shared
from grader.core.errors import SandboxError
from grader.core.exercise import Exercise
from grader.core.files import write_text
from grader.core.observation import Isolation
from grader.course import dashboard, gradebook, wording
from grader.course.grade_class import Settings, grade_class
from grader.report.junit import render_junit
from grader.sandbox.sandbox import Sandbox

EXAMPLES = (
    "grader grade scrabble klas.zip",
    "grader grade scrabble inzendingen/ --roster klaslijst.xlsx --out resultaten",
)


def describe(parser: ArgumentParser) -> None:
    shared.add_class(parser)
    add = parser.add_argument
    add("--out", type=Path, metavar="DIR", help="where results go (default: feedback/EXERCISE)")
    add("--roster", type=Path, metavar="FILE", help="the class list, as CSV or xlsx")
    add("--no-html", action="store_true", help="write no report for each student")
    shared.add_junit(parser)
    shared.add_jobs(parser)
    shared.add_grading(parser)


def run(options: Namespace, sandbox: Sandbox) -> int:
    exercise = shared.exercise(options, options.exercise)
    shared.require_isolation(options, sandbox)
    guards = warn_of_weak_isolation(sandbox, exercise)
    out = options.out or Path("feedback", exercise.name)
    settings = Settings(out, shared.jobs(options), guards, options.roster, not options.no_html)
    with console.progress_bar() as progress:
        cohort = grade_class(exercise, options.sources, settings, progress)
    console.write(dashboard.summary(cohort, out))
    if options.junit:
        write_text(options.junit, render_junit(gradebook.as_test_cases(cohort)))
    if faults := [row for row in cohort.rows if row.state == "fault"]:
        raise SandboxError(f"this concerns {len(faults)} of the submissions; the others are graded")
    return 0


def warn_of_weak_isolation(sandbox: Sandbox, exercise: Exercise) -> Isolation:
    guards = sandbox.isolation(exercise.packages)
    if guards.missing:
        warning = wording.PARTIAL_ISOLATION(missing=", ".join(guards.missing))
        console.complain(warning.text(exercise.language))
    return guards
