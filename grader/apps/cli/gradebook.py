"""`grader gradebook`: the whole term in one sheet."""

from argparse import ArgumentParser, Namespace
from contextlib import suppress
from pathlib import Path

from grader.apps.cli import console
from grader.apps.cli import options as shared
from grader.core.errors import UsageError
from grader.core.files import read_bytes
from grader.core.phrase import LANGUAGES
from grader.course.gradebook import gradebook
from grader.course.store import gradebooks
from grader.course.store.database import ERRORS, open_store, transaction
from grader.course.store.location import store_path
from grader.course.tables import MAX_BYTES, write_table
from grader.report.display import number
from grader.sandbox.sandbox import Sandbox

EXAMPLES = (
    "grader gradebook --out term.xlsx",
    "grader gradebook week1 --out term.csv --csv commas",
)


def describe(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("names", nargs="*", metavar="NAME", help="by default, all that was graded")
    add("--out", type=Path, required=True, metavar="FILE", help="a .csv or .xlsx file")
    add("--lang", choices=LANGUAGES, help="of the headings (default: the first assignment's)")
    shared.add_store(parser)
    shared.add_csv(parser)


def run(options: Namespace, sandbox: Sandbox) -> int:
    path = store_path(options.store, "", Path())
    with open_store(path) as store:
        with transaction(store, writes=False):
            if (present := _content(options.out)) and not gradebooks.is_written(store, present):
                cause = "this is no gradebook as the grader wrote it, so it is not overwritten"
                raise UsageError(f"{cause}; choose another --out", options.out)
            book = gradebook(store, options.names, options.lang)
        language = options.lang or book.assignments[0].language
        write_table(options.out, book.rows, language, for_excel=options.csv == "semicolons")
        with suppress(*ERRORS):  # a store that can only be read still gives a gradebook
            gradebooks.add(store, _content(options.out))
    lines = [f"Students: {len(book.rows) - 1}"]
    for each in book.assignments:
        lines.append(
            f"  {each.name}: out of {number(each.max_score, 'en')}, weight {each.weight:g}"
        )
    lines += book.notes
    lines += [f"{count:5} × {remark}" for remark, count in sorted(book.remarks.items())]
    lines.append(f"Written: {options.out}")
    console.write("".join(f"{console.harmless(line)}\n" for line in lines))
    return 0


def _content(path: Path) -> bytes:
    return read_bytes(path, MAX_BYTES, UsageError) if path.is_file() else b""
