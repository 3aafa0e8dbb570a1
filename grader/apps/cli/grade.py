"""`grader grade`: a whole class."""

import os
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from pathlib import Path

from grader.apps.cli import console
from grader.apps.cli import options as shared
from grader.apps.cli.commands import GRADER_FAULT, WRONG_CALL
from grader.core.errors import SpecError
from grader.core.exercise import Exercise
from grader.core.files import write_text
from grader.core.observation import Isolation
from grader.course import wording
from grader.course.grade_class import Settings, error_of, grade_class
from grader.course.outputs import sheets
from grader.course.outputs.summary import summary
from grader.course.store.location import movable, store_path
from grader.course.store.runs import Call
from grader.course.tables import read_number
from grader.sandbox.sandbox import Sandbox

EXAMPLES = (
    "grader grade scrabble klas.zip",
    "grader grade week1 inzendingen/ --roster klaslijst.xlsx --out resultaten",
    "grader grade week1",
)


def describe(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("name", metavar="NAME", help="an assignment or an exercise")
    about = "a download, folder or file; without one, what is stored"
    add("sources", nargs="*", type=Path, metavar="SOURCE", help=about)
    add("--out", type=Path, metavar="DIR", help="where results go (default: feedback/NAME)")
    add("--roster", type=Path, metavar="FILE", help="the class list, as CSV or xlsx")
    shared.add_store(parser)
    add("--afresh", action="store_true", help="also run again what has not changed")
    add("--no-html", action="store_true", help="write no report for each student")
    shared.add_csv(parser)
    add("--out-of", type=_maximum, metavar="POINTS", help="the maximum grade on the platform")
    add("--replace-grades", action="store_true", help="upload over grades that were given by hand")
    shared.add_junit(parser)
    shared.add_jobs(parser)
    shared.add_grading(parser)


def run(options: Namespace, sandbox: Sandbox) -> int:
    with shared.junit_or_error(options, options.name):
        work = shared.work(options, options.name)
        shared.require_isolation(options, sandbox)
        out = options.out or Path("feedback", work.assignment.name)
        store = store_path(options.store, options.name, out, is_anew=bool(options.sources))
        settings = Settings(
            call=Call(
                name=movable(options.name) if os.path.isabs(options.name) else options.name,
                out=movable(out),
                folder=movable(Path.cwd(), store.resolve().parent),
                reference=movable(options.reference) if options.reference else "",
                for_excel=options.csv == "semicolons",
                requires_isolation=options.require_isolation,
            ),
            out=out,
            store=store,
            jobs=shared.jobs(options),
            isolation=warn_of_weak_isolation(sandbox, *work.exercises),
            roster=options.roster,
            html=not options.no_html,
            afresh=options.afresh,
            out_of=options.out_of,
            replaces_grades=options.replace_grades,
        )
        with console.progress_bar() as progress:
            done = grade_class(work, options.sources, settings, progress)
    console.write(summary(done, settings))
    usual = store_path(None, "", Path())
    is_found = store == usual
    if not (options.store or is_found) and usual.exists():
        apart = wording.KEPT_APART(name=work.assignment.name)
        console.write(f"{console.harmless(apart.text(work.assignment.language))}\n")
    command = ["grader", "review", work.assignment.name]
    if not is_found:
        command += ["--store", str(store)]
    advice = wording.TO_MARK(command=console.command_line(*command)).text(work.assignment.language)
    console.write(f"{console.harmless(advice)}\n")
    if options.junit:
        from grader.report.junit import render_junit

        write_text(options.junit, render_junit(sheets.as_test_cases(done.cohort)))
    if faults := [row for row in done.cohort.rows if "fault" in row.attention]:
        console.complain(f"there is no grade for {len(faults)} of the submissions; see why above")
        is_the_specs = all(isinstance(error_of(n.reasons["fault"]), SpecError) for n in faults)
        return WRONG_CALL if is_the_specs else GRADER_FAULT
    return 0


def warn_of_weak_isolation(sandbox: Sandbox, *exercises: Exercise) -> Isolation:
    guards = sandbox.weakest_isolation(each.packages for each in exercises)
    if guards.missing:
        warning = wording.PARTIAL_ISOLATION(missing=", ".join(guards.missing))
        console.complain(warning.text(exercises[0].language))
    return guards


def _maximum(text: str) -> float:
    if not (points := read_number(text)) or points < 0:
        raise ArgumentTypeError(f"{text!r} is not a number above 0")
    return points
