"""`grader gradebook`: the whole term in one sheet."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from grader.apps.cli import console
from grader.apps.cli import options as shared
from grader.core.errors import UsageError
from grader.core.phrase import LANGUAGES
from grader.course.gradebook import gradebook, is_gradebook
from grader.course.store.database import open_store, transaction
from grader.course.store.location import store_path
from grader.course.tables import write_table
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
    if options.out.is_file() and options.out.stat().st_size and not is_gradebook(options.out):
        raise UsageError(
            "this is no gradebook, so it is not overwritten; choose another --out", options.out
        )
    with open_store(path) as store, transaction(store, writes=False):
        book = gradebook(store, options.names, options.lang)
    language = options.lang or book.assignments[0].language
    write_table(options.out, book.rows, language, for_excel=options.csv == "semicolons")
    lines = [f"Students: {len(book.rows) - 1}"]
    for each in book.assignments:
        lines.append(
            f"  {each.name}: out of {number(each.max_score, 'en')}, weight {each.weight:g}"
        )
    lines += [f"{count:5} × {remark}" for remark, count in sorted(book.remarks.items())]
    lines.append(f"Written: {options.out}")
    console.write("".join(f"{console.harmless(line)}\n" for line in lines))
    return 0
