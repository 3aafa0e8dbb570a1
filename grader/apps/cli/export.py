"""`grader export`: what to hand out, upload or publish."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from grader.apps.cli import console
from grader.apps.cli import options as shared
from grader.apps.exports.dodona import export_dodona
from grader.apps.exports.gradescope.bundle import export_gradescope
from grader.apps.exports.student import export_student
from grader.core.assignment import Assignment
from grader.core.course_folders import PUBLIC_SPEC
from grader.core.errors import UsageError
from grader.core.files import decode_text
from grader.core.phrase import LANGUAGES
from grader.formats.assignments import assignments_and_exercises, course_assignments
from grader.formats.course_layout import course_exercises, folders_without_spec
from grader.formats.statements import statements_in
from grader.report.verification import nearby
from grader.sandbox.sandbox import Sandbox

EXAMPLES = (
    "grader export student --out ../for-students",
    "grader export gradescope scrabble --out scrabble.zip",
    "grader export dodona --out ../dodona",
    "grader export site --out ../site --self-host --serve",
)


def describe(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("kind", choices=("student", "gradescope", "dodona", "site"))
    add(
        "exercises",
        nargs="*",
        metavar="EXERCISE",
        help="or an assignment; by default, all of this course",
    )
    add("--out", type=Path, metavar="PATH", help="a new folder, or a zip file")
    shared.add_reference(parser)
    add = parser.add_argument_group("for a site").add_argument
    add("--self-host", action="store_true", help="copy Pyodide and the editor into it, from npm")
    add("--lang", choices=LANGUAGES, help="the language it opens in (default: the first spec's)")
    add("--serve", action="store_true", help="preview it on localhost; --out is then optional")
    add("--port", type=int, metavar="N", help="for --serve (default: 8000, or a free one)")


def run(options: Namespace, sandbox: Sandbox) -> int:
    if options.kind != "site" and (options.self_host or options.lang or options.serve):
        raise UsageError("--self-host, --lang and --serve are for `export site`")
    if not (options.out or options.serve):
        raise UsageError("say where it goes, with --out PATH")
    assignments, folders = assignments_and_exercises(options.exercises)
    left_out = [] if folders else folders_without_spec(Path.cwd())
    if not folders:
        folders = course_exercises(Path.cwd())
        assignments = course_assignments(Path.cwd()) if options.kind in ("student", "site") else []
    if options.reference and assignments and folders[1:] and options.exercises:
        raise UsageError("--reference is for one exercise; name it")
    with TemporaryDirectory() as temporary:
        out = options.out or Path(temporary)
        for line in (
            *_export(sandbox, options, assignments, folders, out),
            *(f"{nearby(each)} has no {PUBLIC_SPEC}, so it is left out." for each in left_out),
            *(_unfinished_statements(folders) if options.kind != "gradescope" else ()),
            *([f"Written: {out}"] if options.out else []),
        ):
            console.write(console.harmless(line) + "\n")
        if options.serve:
            _serve(out, options.port)
    return 0


def _export(
    sandbox: Sandbox,
    options: Namespace,
    assignments: list[Assignment],
    folders: list[Path],
    out: Path,
) -> list[str]:
    """Returns what the teacher should know."""
    match options.kind:
        case "site":
            from grader.apps.site.build import export_site

            return export_site(
                assignments, folders, out, language=options.lang, self_host=options.self_host
            )
        case "dodona":
            return export_dodona(sandbox, folders, options.reference, out)
        case "student":
            return export_student(assignments, folders, out)
        case _ if len(options.exercises) == len(assignments) == 1:
            return export_gradescope(sandbox, folders, options.reference, out, assignments[0])
        case _ if len(folders) == 1:
            return export_gradescope(sandbox, folders, options.reference, out)
        case _:
            raise UsageError("a Gradescope autograder is for one exercise or assignment; name it")


def _unfinished_statements(folders: list[Path]) -> Iterator[str]:
    from grader.authoring.new.handout import has_blanks

    for path in (each for folder in folders for each in statements_in(folder, "en").values()):
        if has_blanks(decode_text(path.read_bytes())):
            yield f"{nearby(path)} still has the `...` that `grader new` left for you to fill in."


def _serve(folder: Path, port: int | None) -> None:
    from grader.apps.site.preview import open_server

    with open_server(folder, port) as server:
        console.write(f"Open http://127.0.0.1:{server.server_port}/ and stop with Ctrl-C.\n")
        server.serve_forever()
