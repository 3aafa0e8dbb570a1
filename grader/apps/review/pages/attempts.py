"""All that a student handed in, and what changed from one attempt to another."""

import difflib
from collections import Counter
from collections.abc import Iterator
from io import BytesIO
from textwrap import indent
from typing import NamedTuple

from flask import Blueprint, abort, request, send_file
from markupsafe import Markup
from werkzeug.utils import secure_filename
from werkzeug.wrappers import Response

from grader.apps.review import remedies
from grader.apps.review.context import app_state, hides_names, overview_in, standing_in
from grader.apps.review.rendering import render
from grader.apps.review.saving import Refused
from grader.course.store import hand_ins
from grader.course.store.database import Store
from grader.course.store.hand_ins import Stored
from grader.formats.submission.code_text import notebook_in, text_of
from grader.formats.submission.items import FileItem, Refusal
from grader.report import listing

routes = Blueprint("attempts", __name__, url_prefix="/assignments/<name>/students/<int:student>")
_MOST_LINES = 1500  # of an attempt; comparing more takes too long
_MOST_FILES = 40


class Change(NamedTuple):
    """A line of a diff. It lacks the number of the attempt that does not have it."""

    old: int
    new: int
    html: Markup


@routes.get("/attempts")
def page(name: str, student: int) -> str:
    with app_state().store() as store:
        overview = overview_in(store, name)
        standing = standing_in(overview, student)
        attempts = [*standing.who.superseded, *standing.who.hand_ins] or abort(404)
        new = min(max(request.args.get("new", len(attempts), type=int), 1), len(attempts))
        old = min(max(request.args.get("old", new - 1, type=int), 0), len(attempts))
        before, after = (_files(store, attempts[n - 1]) if n else {} for n in (old, new))
        files = [each.name for each in _items(store, attempts[new - 1])]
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
        files=files,
        choices=choices,
        claim=remedies.owner_question(overview, attempts[new - 1]),
    )


@routes.get("/attempts/<int:attempt>/<int:file>")
def download(name: str, student: int, attempt: int, file: int) -> Response:
    """As it was handed in. A browser saves it, and never shows it."""
    with app_state().store() as store:
        who = standing_in(overview_in(store, name), student).who
        stored = dict(enumerate((*who.superseded, *who.hand_ins), 1)).get(attempt) or abort(404)
        item = dict(enumerate(_items(store, stored))).get(file) or abort(404)
    try:
        data = item.content(hand_ins.MAX_BYTES)
    except Refusal as refusal:
        raise Refused(refusal.reason, 404) from None
    called = secure_filename(f"file{item.suffix}" if hides_names() else item.path[-1]) or "file"
    return send_file(BytesIO(data), "application/octet-stream", True, called)


def _items(store: Store, attempt: Stored) -> list[FileItem]:
    return [each for each in hand_ins.files_of(store, attempt.id) if each.path[-1]][:_MOST_FILES]


def _files(store: Store, attempt: Stored) -> dict[str, str]:
    """Each with its code, if it holds any."""
    items = _items(store, attempt)
    counts = Counter(each.path[-1] for each in items)  # its folder or zip may differ next time
    return {n.name if counts[n.path[-1]] > 1 else n.path[-1]: _as_typed(n) for n in items}


def _as_typed(item: FileItem) -> str:
    text = text_of(item)
    if text and item.suffix == ".ipynb":
        cells = notebook_in(item).cells  # those of text as comments, as in Jupyter's export
        return "\n\n".join(each.text if each.start else indent(each.text, "# ") for each in cells)
    return text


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
    matcher = difflib.SequenceMatcher(None, old, new)
    for kind, start, end, new_start, new_end in matcher.get_opcodes():
        is_same = kind == "equal"
        yield from (Change(n + 1, 0, before[n]) for n in range(start, end) if not is_same)
        for n in range(new_start, new_end):
            yield Change(start + n - new_start + 1 if is_same else 0, n + 1, after[n])
