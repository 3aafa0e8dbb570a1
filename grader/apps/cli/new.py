"""`grader new`: a working exercise to start from."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from grader.apps.cli import console
from grader.apps.cli import options as shared
from grader.authoring.new.from_code import SAMPLE, Choices, new_exercise
from grader.authoring.new.from_dodona import convert
from grader.authoring.new.from_notebook import from_notebook
from grader.authoring.new.from_tests import from_tests
from grader.authoring.new.suite_folder import read_test_folder
from grader.authoring.search import Effort
from grader.core.errors import UsageError
from grader.core.exercise import Exercise
from grader.core.files import MIB, read_text
from grader.core.phrase import LANGUAGES
from grader.core.submission import single_file
from grader.formats.course_layout import course_root, is_dodona
from grader.formats.submission.reader import is_notebook, read_submission
from grader.report.verification import nearby
from grader.sandbox.sandbox import Sandbox

EXAMPLES = (
    "grader new tellen",
    "grader new priemen --from oplossing.py --lang nl",
    "grader new dubbel --from oplossing.py --statement opgave.md --part-marks",
    "grader new lab --from lab.ipynb",
    "grader new bank --from old/bank",
)


def describe(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("name", metavar="NAME")
    about = "your solution or notebook, a folder with test files, or a Dodona exercise"
    add("--from", dest="solution", type=Path, metavar="PATH", help=about)
    about = "your own statement, as text or Markdown; its examples become cases"
    add("--statement", type=Path, metavar="PATH", help=about)
    add("--part-marks", action="store_true", help="let each case earn a share of the points")
    add("--lang", choices=LANGUAGES, default="en", help="the language of the feedback")
    shared.add_effort(parser)


def run(options: Namespace, sandbox: Sandbox) -> int:
    course = course_root(Path.cwd()) or Path.cwd()
    if options.statement and not options.solution:
        raise UsageError("--statement needs your solution too; add --from PATH")
    if options.solution and is_dodona(options.solution):
        _refuse_choices(options, "a Dodona exercise")
        return _convert(sandbox, options, course)
    if options.solution and is_notebook(options.solution):
        _refuse_choices(options, "a notebook")
        return _from_notebook(sandbox, options, course)
    if (
        options.solution
        and options.solution.is_dir()
        and (found := read_test_folder(options.solution))
    ):
        _refuse_choices(options, "a folder with tests")
        written, remarks = from_tests(sandbox, course, options.name, found, options.lang)
        _tell(written, "To look at", remarks)
        console.write(f"\nTo see what these tests miss, run: grader verify {options.name}\n")
        return 0
    solution = single_file("solution.py", SAMPLE)
    if options.solution:
        solution = read_submission(options.solution, Exercise(name=options.name))
    effort = Effort(shared.jobs(options), options.examples)
    statement = _statement(options.statement) if options.statement else ""
    choices = Choices(options.lang, statement, options.part_marks)
    written, remarks = new_exercise(sandbox, course, options.name, solution, choices, effort)
    _tell(written, "To finish", remarks)
    console.write(f"\nThen run: grader verify {options.name}\n")
    return 0


def _refuse_choices(options: Namespace, source: str) -> None:
    if options.statement or options.part_marks:
        raise UsageError(f"--statement and --part-marks are for a plain solution, not for {source}")


def _statement(path: Path) -> str:
    if not (text := read_text(path, 2 * MIB, UsageError)).strip():
        raise UsageError("this statement is empty", path)
    return text


def _convert(sandbox: Sandbox, options: Namespace, course: Path) -> int:
    written, differences = convert(sandbox, options.solution, course, options.name)
    _tell(written, "What differs from the original", differences)
    console.write(f"\nNow run: grader verify {options.name}\n")
    return 0


def _from_notebook(sandbox: Sandbox, options: Namespace, course: Path) -> int:
    written, remarks = from_notebook(sandbox, course, options.name, options.solution, options.lang)
    _tell(written, "To look at", remarks)
    console.write(f"\nRead the starter and the tests, then run: grader verify {options.name}\n")
    return 0


def _tell(written: list[Path], heading: str, remarks: list[str]) -> None:
    console.write("".join(console.harmless(str(nearby(path))) + "\n" for path in written))
    console.write(f"\n{heading}:\n" if remarks else "")
    console.write("".join(f"- {console.harmless(each)}\n" for each in remarks))
