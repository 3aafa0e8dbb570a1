"""`grader generate`: cases from `inputs.py` and the reference."""

from argparse import ArgumentParser, Namespace

from grader.apps.cli import console
from grader.apps.cli import options as shared
from grader.authoring.generate import generate
from grader.authoring.search import Effort
from grader.report.verification import nearby
from grader.sandbox.sandbox import Sandbox

EXAMPLES = ("grader generate scrabble",)


def describe(parser: ArgumentParser) -> None:
    parser.add_argument("exercise", metavar="EXERCISE", help="a name or folder")
    shared.add_reference(parser)
    shared.add_effort(parser)


def run(options: Namespace, sandbox: Sandbox) -> int:
    effort = Effort(shared.jobs(options), options.examples)
    done = generate(sandbox, options.exercise, effort, options.reference)
    before = done.mutants - done.killed - done.untold
    console.write(
        f"Of {done.mutants} mutants, your cases kill {before}; {done.untold} can't be told apart.\n"
    )
    if done.drawn_cases:
        count, path = len(done.drawn_cases), nearby(done.path)
        console.write(f"Cases that kill the other {done.killed}: {count}, in {path}\n")
    elif not done.tried:
        console.write("Nothing could be tried: inputs.py gives no call with a literal result.\n")
        return 1
    else:
        console.write("No further case is needed.\n")
    return 0
