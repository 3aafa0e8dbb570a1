"""`grader hunt`: wrong submissions that pass."""

import textwrap
from argparse import ArgumentParser, Namespace
from pathlib import Path

from grader.apps.cli import console
from grader.apps.cli import options as shared
from grader.apps.cli.grade import warn_of_weak_isolation
from grader.authoring import hunt
from grader.authoring.reference import read_reference
from grader.authoring.search import USUAL_EXAMPLES, Effort
from grader.core.files import write_text
from grader.formats.exercises import find_exercise
from grader.formats.spec.writer import case_as_yaml
from grader.loading import load_exercise
from grader.report.display import printable
from grader.report.verification import nearby
from grader.sandbox.sandbox import Sandbox

EXAMPLES = ("grader hunt scrabble klas.zip", "grader hunt scrabble klas.zip --add")


def describe(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("exercise", metavar="EXERCISE", help="a name or folder")
    add("sources", nargs="+", type=Path, metavar="SOURCE", help="a download, folder or file")
    add("--json", type=Path, metavar="PATH", help="also write the findings as JSON")
    add("--add", action="store_true", help="add the fewest hidden cases that expose them all")
    shared.add_reference(parser)
    shared.add_effort(parser, str(USUAL_EXAMPLES))


def run(options: Namespace, sandbox: Sandbox) -> int:
    exercise = load_exercise(options.exercise, reference=options.reference)
    reference = read_reference(exercise, find_exercise(options.exercise))
    effort = Effort(shared.jobs(options), options.examples or USUAL_EXAMPLES)
    with console.progress_bar() as progress:
        warn_of_weak_isolation(sandbox, exercise)
        found = hunt.hunt(sandbox, reference, options.sources, effort, progress)
    console.write(
        f"{found.passing} of {found.total} submissions pass. On {len(found.search.drawn_cases)} "
        f"further cases, {len(found.exposed)} of those differ from the reference.\n"
    )
    if not reference.strategies:
        console.write(
            "There is no inputs.py, so the inputs are a guess: one may be outside the statement.\n"
        )
    for group in found.by_counterexample():
        names = console.harmless(", ".join(each.student for each in group))
        case = textwrap.indent(printable(case_as_yaml(group[0].drawn.case)), "      ")
        heading = f"{len(group)} fail this case for `{group[0].drawn.group}`"
        fault = console.harmless(f"{group[0].student}: {group[0].fault}")
        console.write(f"\n{heading}: {names}\n{case}\n  {fault}\n")
    if found.unreadable:
        console.write(console.harmless(f"Unreadable: {', '.join(found.unreadable)}") + "\n")
    if options.json:
        write_text(options.json, hunt.as_json(found))
    if options.add and found.exposed:
        path, count = hunt.add_cases(sandbox, found, reference, effort.jobs)
        console.write(f"\nCases added to {nearby(path)}: {count}\n")
    return 1 if found.exposed else 0
