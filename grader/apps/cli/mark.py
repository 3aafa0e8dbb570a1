"""`grader mark`: what a person decides."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator, Sequence
from pathlib import Path

from grader.apps.cli import console
from grader.apps.cli import options as shared
from grader.core.assignment import Assignment
from grader.core.errors import UsageError
from grader.course.marks.decisions import Request
from grader.course.marks.mark_sheet import blank_sheet
from grader.course.marks.markbook import Markbook
from grader.course.participants import Participant
from grader.course.scoring import is_excused
from grader.course.standings import as_it_is_now
from grader.course.store import assignments, history
from grader.course.store.database import Store, open_store, transaction
from grader.course.store.location import store_path
from grader.course.tables import write_table
from grader.formats.course_layout import find_assignment
from grader.loading import load_work
from grader.sandbox.sandbox import Sandbox

EXAMPLES = (
    'grader mark week1 "Anna Peeters" --rubric readability=1.5 --comment "Clear names."',
    'grader mark week1 "Bo Li" --points scrabble=1 --reason "Right, but for the name."',
    'grader mark week1 "Bo Li" --deadline "2027-02-16 23:59"',
    'grader mark week1 "Bo Li" --undo',
    "grader mark week1 --not-theirs inzendingen/",
    "grader mark week1 --sheet punten.xlsx",
    "grader mark week1 --from punten.xlsx",
)


def describe(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("name", metavar="NAME", help="an assignment or an exercise")
    add("student", nargs="?", metavar="STUDENT", help="a name, number or group; alone, shows all")
    add("--rubric", metavar="ITEM=POINTS", help="mark a rubric item", action="append")
    add("--points", metavar="EXERCISE=POINTS", help="overrule an exercise's tests", action="append")
    add("--score", metavar="POINTS", help="set the final score, whatever the rest gives")
    add("--reason", metavar="TEXT", help="tell the student why, with --points or --score")
    add("--comment", metavar="TEXT", help="add a comment to the student's page", action="append")
    add("--deadline", metavar="WHEN", help="give an extension")
    add("--excuse", action="store_true", help="leave this work out of the student's total")
    add("--undo", action="store_true", help="undo the last marking of this student")
    add = parser.add_argument_group("to overrule a guess").add_argument
    add("--hand-in", metavar="NAME", help="the hand-in of this name is this student's")
    add("--not-theirs", metavar="NAME", help="it is not; without a student, set a download aside")
    add("--file", metavar="[EXERCISE=]FILE", help="this is the file to grade", action="append")
    add("--submitted", metavar="WHEN", help="this is when it was handed in")
    add = parser.add_argument_group("for many students").add_argument
    add("--sheet", type=Path, metavar="FILE", help="write a sheet to fill in, as CSV or xlsx")
    add("--from", dest="filled", type=Path, metavar="FILE", help="read the marks in such a sheet")
    parser.add_argument("--by", metavar="WHO", help="for the history (default: your user name)")
    shared.add_store(parser)
    shared.add_csv(parser)


def run(options: Namespace, sandbox: Sandbox) -> int:
    asked = _request(options)
    sheets = [options.sheet, options.filled]
    if _actions(asked, options) + sum(map(bool, sheets)) > 1:
        raise UsageError("--undo, --hand-in, --not-theirs, --sheet and --from each go alone")
    is_for_all = any(sheets) or (options.student is None and _hand_in(options) is not None)
    if (options.student is None) != is_for_all:
        raise UsageError("name one student, or give --from FILE or --sheet FILE")
    name = shared.stored_name(options.name)
    path = store_path(options.store, options.name, Path("feedback", name))
    with open_store(path) as store, transaction(store):
        assignment = _assignment(store, name, options.name)
        before = history.last_id(store)
        assignments.save(store, assignment)
        lines = list(_act(store, assignment, asked, options))
        has_changed = history.last_id(store) != before
    if has_changed:
        typed = (
            options.name if assignment.is_bare and Path(options.name).is_dir() else assignment.name
        )
        elsewhere = ("--store", str(options.store)) if options.store else ()
        command = console.command_line("grader", "grade", typed, *elsewhere)
        lines.append(f"Saved. `{command}` writes the pages and uploads again.")
    console.write("".join(f"{console.harmless(line)}\n" for line in lines))
    return 0


def _request(options: Namespace) -> Request:
    return Request(
        rubric=_named_points(options.rubric or (), "--rubric ITEM=POINTS"),
        points=_named_points(options.points or (), "--points EXERCISE=POINTS"),
        score=options.score,
        reason=options.reason,
        comments=options.comment or (),
        deadline=options.deadline,
        submitted=options.submitted,
        excuse=options.excuse or None,
        files=options.file or (),
    )


def _named_points(typed: Sequence[str], form: str) -> tuple[tuple[str, str], ...]:
    for each in typed:
        if "=" not in each:
            raise UsageError(f"write {form}, and not `{each[:60]}`")
    return tuple(each.rpartition("=")[::2] for each in typed)


def _assignment(store: Store, name: str, typed: str) -> Assignment:
    """An extension may come before the first hand-in."""
    stored = assignments.stored(store)
    known = stored.get(name)
    if known and (not known.is_bare or not find_assignment(typed)):
        return as_it_is_now(known)
    loaded = load_work(typed).assignment
    if loaded.name in stored and not known:
        return as_it_is_now(stored[loaded.name])
    if loaded.is_bare:
        within = [n for n, each in stored.items() if name in (e.name for e in each.exercises)]
        advice = f"mark {' or '.join(within)}, which holds it" if within else "grade it first"
        raise UsageError(f"`{name}` has not been graded by itself; {advice}")
    return loaded


def _act(store: Store, assignment: Assignment, asked: Request, options: Namespace) -> Iterator[str]:
    author = console.harmless(options.by or shared.user())
    book = Markbook(store, assignment, author)
    if options.sheet:
        if options.sheet.exists():
            raise UsageError("this may hold marks, so it is not overwritten", options.sheet)
        rows = blank_sheet(assignment, book.standings, book.lookup)
        write_table(options.sheet, rows, assignment.language, for_excel=options.csv == "semicolons")
        yield f"Written: {options.sheet}"
    elif options.filled:
        yield from book.mark_from(options.filled)
    elif options.student is None:
        counts = options.hand_in is not None
        count = book.count_download(_hand_in(options) or "", counts=counts)
        outcome = "counts again" if counts else "is set aside"
        yield f"Students whose hand-in from it {outcome}: {count}."
    else:
        students = book.lookup.find(options.student)
        yield from _on_students(book, students, asked, options)
        after = Markbook(store, assignment, author)
        for who in students:
            yield from after.score_lines(who.id)
            yield from () if _actions(asked, options) else after.history_lines(who)


def _on_students(
    book: Markbook, students: list[Participant], asked: Request, options: Namespace
) -> Iterator[str]:
    hand_in = _hand_in(options)
    if hand_in is not None and students[1:]:
        raise UsageError("name one student; a group's hand-in is found through the roster")
    if options.undo:
        for who, step in book.undo(students):
            whose = f" for {who.label}" if students[1:] else ""
            yield f"Undone{whose}: {' '.join(map(book.described, step))}"
        return
    for who in students:
        if hand_in is not None:
            book.give(who, hand_in, is_theirs=options.hand_in is not None)
        elif students[1:] and asked.score is not None and is_excused(who):
            yield f"{who.label} stays excused; a --score under their own name ends that."
        else:
            book.mark(who, asked)


def _hand_in(options: Namespace) -> str | None:
    named: str | None = options.not_theirs if options.hand_in is None else options.hand_in
    return named


def _actions(asked: Request, options: Namespace) -> int:
    names = (options.hand_in, options.not_theirs)
    return sum((asked != Request(), options.undo, *(each is not None for each in names)))
