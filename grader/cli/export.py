"""`grader export`: what to hand out or upload."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from grader.cli import console
from grader.cli import options as shared
from grader.errors import InputError
from grader.export.dodona import export_dodona
from grader.export.gradescope import export_gradescope
from grader.export.student import export_student
from grader.spec.course import course_exercises, find_exercise

EXAMPLES = (
    "grader export student --out ../for-students",
    "grader export gradescope scrabble --out scrabble.zip",
    "grader export dodona --out ../dodona",
)


def describe(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("kind", choices=("student", "gradescope", "dodona"))
    add("exercises", nargs="*", metavar="EXERCISE", help="by default, all of this course")
    add("--out", type=Path, required=True, metavar="PATH", help="a new folder, or a zip file")
    shared.add_reference(parser)


def run(options: Namespace) -> int:
    folders = [find_exercise(each) for each in options.exercises] or course_exercises(Path.cwd())
    if options.kind == "student":
        export_student(folders, options.out)
    elif options.kind == "dodona":
        for loss in export_dodona(folders, options.reference, options.out):
            console.write(console.harmless(loss) + "\n")
    elif len(folders) == 1:
        export_gradescope(folders[0], options.reference, options.out)
    else:
        raise InputError("a Gradescope autograder is for one exercise; name it")
    console.write(console.harmless(f"Written: {options.out}") + "\n")
    return 0
