"""`grader erase`: take one student out of the store."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from grader.apps.cli import console
from grader.apps.cli import options as shared
from grader.core.errors import UsageError
from grader.course.marks.erasure import erase
from grader.course.marks.lookup import StudentLookup, is_in_full
from grader.course.marks.markbook import everyone
from grader.course.participants import labelled
from grader.course.store.database import open_store, other_stores, transaction
from grader.course.store.location import store_path
from grader.sandbox.sandbox import Sandbox

EXAMPLES = ('grader erase "Bo Li"',)


def describe(parser: ArgumentParser) -> None:
    parser.add_argument("student", metavar="STUDENT", help="a whole name or a number")
    shared.add_store(parser)


def run(options: Namespace, sandbox: Sandbox) -> int:
    path = store_path(options.store, "", Path())
    with open_store(path) as store:
        with transaction(store):
            (who,) = StudentLookup([], labelled(everyone(store, with_strays=True))).find(
                options.student, is_whole=True
            )
            if not is_in_full(options.student, who):
                raise UsageError(f"this can't be undone, so give the whole name: {who.label}")
            erased = erase(store, who.id)
        store.execute("VACUUM")  # pages that were reused may still hold a part
    lines = [f"Erased {who.label}. Hand-ins: {erased.hand_ins}; marks: {erased.marks}."]
    if erased.shared:
        lines.append(f"Hand-ins that stay, since they are a group's: {erased.shared}.")
    others = other_stores(path)
    lines += (f"There is another store, {each}. Erase there too, with --store." for each in others)
    lines.append("Downloads, rosters, gradebooks and backups are yours to clear.")
    lines.append("`grader grade NAME` writes an output folder again without them, if any are left.")
    console.write("".join(f"{console.harmless(line)}\n" for line in lines))
    return 0
