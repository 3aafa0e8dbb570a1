"""`grader verify`: are the exercises sound?"""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from pathlib import Path

from grader.apps.cli import console, github_actions
from grader.apps.cli import options as shared
from grader.authoring.search import Effort
from grader.authoring.verify import verify
from grader.core.course_folders import PUBLIC_SPEC
from grader.core.errors import UsageError
from grader.core.files import write_text
from grader.formats.assignments import assignments_and_exercises, course_assignments
from grader.formats.course_layout import course_exercises, course_root, folders_without_spec
from grader.formats.exercises import exercises_in
from grader.report import github, junit
from grader.report.verification import Verification, check_lines, doubt
from grader.sandbox.sandbox import Sandbox

EXAMPLES = ("grader verify", "grader verify scrabble --public")


def describe(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "exercises",
        nargs="*",
        metavar="EXERCISE",
        help="or an assignment; by default, all of this course",
    )
    add("--public", action="store_true", help="see whether the public cases alone are enough")
    add("--strict", action="store_true", help="also exit with 1 if something is not proven")
    shared.add_junit(parser)
    shared.add_reference(parser)
    shared.add_effort(parser)


def run(options: Namespace, sandbox: Sandbox) -> int:
    with shared.junit_or_error(options):
        checks = _verify_all(options, sandbox)
    console.write(console.harmless(_conclusion(checks)) + "\n")
    checks = [(name, check.strictly() if options.strict else check) for name, check in checks]
    if options.junit:
        write_text(options.junit, junit.render_junit(junit.of_check(*each) for each in checks))
    if any(check.is_invalid for _, check in checks):
        return 2
    return 0 if all(check.holds for _, check in checks) else 1


def _verify_all(options: Namespace, sandbox: Sandbox) -> list[tuple[str, Verification]]:
    _, folders = assignments_and_exercises(options.exercises)
    left_out = [] if folders else folders_without_spec(Path.cwd())
    if not folders:
        course_assignments(Path.cwd())  # which must be valid too
        folders = course_exercises(Path.cwd()) if course_root(Path.cwd()) else exercises_in(".")
    if options.reference and len(folders) > 1:
        raise UsageError("--reference is for one exercise; name it")
    effort, checks = Effort(shared.jobs(options), options.examples), []
    for folder in folders:
        name = folder.resolve().name
        found = verify(sandbox, folder, effort, reference=options.reference, public=options.public)
        checks += [(name, check) for check in _shown(name, found, is_strict=options.strict)]
    for folder in left_out:
        note = doubt(f"this has no {PUBLIC_SPEC}, so it is no exercise; add or rename it", folder)
        found = iter([Verification("spec", "not found", (note,))])
        checks += [(folder.name, n) for n in _shown(folder.name, found, is_strict=options.strict)]
    return checks


def _conclusion(checks: list[tuple[str, Verification]]) -> str:
    unsound = dict.fromkeys(name for name, check in checks if not check.holds)
    unproven = dict.fromkeys(n for n, check in checks if not (check.is_proven or n in unsound))
    said = [f"Not sound: {', '.join(unsound)}."] if unsound else []
    if unproven:
        said.append(f"Not proven: {', '.join(unproven)}. See the lines with a ?.")
    return " ".join(said) or "Sound."


def _shown(exercise: str, found: Iterator[Verification], *, is_strict: bool) -> list[Verification]:
    """Prints each check as soon as it is done."""
    console.write(console.harmless(exercise) + "\n")
    checks = []
    for check in found:
        checks.append(check)
        console.write("".join(f"{line}\n" for line in check_lines(check)))
    if console.is_github_actions():
        judged = [each.strictly() if is_strict else each for each in checks]
        annotations = (each for check in judged for each in github.check_annotations(check))
        github_actions.publish(annotations, github.checks_summary(exercise, judged))
    return checks
