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
    if done.proposed:
        console.write(
            f"Wrote {nearby(done.proposed)}. It is a guess: make it fit the statement, "
            "and generate again.\n"
        )
    before = done.mutants - done.killed - done.untold
    console.write(
        f"Of {done.mutants} mutants, your cases kill {before}; {done.untold} can't be told apart.\n"
    )
    if not done.tried:
        cause = "on every input, the reference crashes or gives no literal"
        cause = "inputs.py has no strategy" if done.tried is None else cause
        console.write(f"Nothing could be tried: {cause}.\n")
        return 1
    count, path = len(done.drawn_cases), nearby(done.path)
    if count:
        console.write(f"Cases that kill the other {done.killed}: {count}, in {path}\n")
    if samples := len(done.samples):
        console.write(f"Cases for other mistakes, as SAMPLES asks: {samples}, in {path}\n")
    if not (count or done.samples):
        console.write("No further case is needed. `grader verify` says what that proves.\n")
    if done.unasked:
        console.write(
            f"They use {', '.join(done.unasked)}, which your own cases don't. If the statement "
            "does not ask for one, give it None in CLASSES.\n"
        )
    for each in done.unfair:
        console.write(f"{each}. If it is right, narrow inputs.py and generate again.\n")
    return 0
