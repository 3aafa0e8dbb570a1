"""All that a student handed in, and what changed from one attempt to another."""

import difflib
from collections.abc import Iterator
from typing import NamedTuple

from flask import Blueprint, abort, request
from markupsafe import Markup

from grader.apps.review import remedies
from grader.apps.review.visit import desk, overview_in, render, standing_in
from grader.course.store import hand_ins
from grader.course.store.database import Store
from grader.course.store.hand_ins import Stored
from grader.formats.submission.choice import text_of
from grader.report import listing

routes = Blueprint("attempts", __name__, url_prefix="/work/<name>/students/<int:student>")
_MOST_LINES = 1500  # of an attempt; comparing more takes too long
_MOST_FILES = 40


class Change(NamedTuple):
    """A line of a diff. It lacks the number of the attempt that does not have it."""

    old: int
    new: int
    html: Markup


@routes.get("/attempts")
def page(name: str, student: int) -> str:
    with desk().store() as store:
        overview = overview_in(store, name)
        standing = standing_in(overview, student)
        attempts = [*standing.who.superseded, *standing.who.hand_ins] or abort(404)
        new = min(max(request.args.get("new", len(attempts), type=int), 1), len(attempts))
        old = min(max(request.args.get("old", new - 1, type=int), 0), len(attempts))
        before, after = (_files(store, attempts[n - 1]) if n else {} for n in (old, new))
        choices = list(remedies.choices_of(store, overview, standing, []))
    return render(
        "attempts",
        overview,
        [standing.who],
        standing=standing,
        attempts=attempts,
        old=old,
        new=new,
        diffs=list(_diffs(before if old else after, after)),
        others=[file for file, text in after.items() if not text],
        choices=choices,
    )


def _files(store: Store, attempt: Stored) -> dict[str, str]:
    """Each with its code, if it holds any."""
    files = hand_ins.files_of(store, attempt.id)[:_MOST_FILES]
    return {each.name: text_of(each) for each in files if each.path[-1]}


def _diffs(
    before: dict[str, str], after: dict[str, str]
) -> Iterator[tuple[str, list[Change], bool]]:
    """For each file its lines, and whether it was cut short. One that was renamed is still one."""
    old, new = ({name: text for name, text in each.items() if text} for each in (before, after))
    gone, added = old.keys() - new.keys(), new.keys() - old.keys()
    if len(gone) == len(added) == 1:
        old[added.pop()] = old.pop(gone.pop())
    left = _MOST_LINES
    for name in dict.fromkeys((*new, *old)):
        first, second = (
            each[name].rstrip("\n").split("\n") if name in each else [] for each in (old, new)
        )
        size = max(len(first), len(second))
        yield name, list(_changes(first[:left], second[:left])), size > left
        left = max(left - size, 0)


def _changes(old: list[str], new: list[str]) -> Iterator[Change]:
    before, after = (listing.highlight("\n".join(each)) for each in (old, new))
    for kind, start, end, new_start, new_end in difflib.SequenceMatcher(
        None, old, new
    ).get_opcodes():
        is_same = kind == "equal"
        yield from (Change(n + 1, 0, before[n]) for n in range(start, end) if not is_same)
        for n in range(new_start, new_end):
            yield Change((start + n - new_start + 1) * is_same, n + 1, after[n])
