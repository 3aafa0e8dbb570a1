"""The bank of comments: who has each, and changing one for all of them."""

from collections import defaultdict
from typing import NamedTuple

from flask import Blueprint, abort
from werkzeug.wrappers import Response

from grader.apps.review import forms
from grader.apps.review.context import app_state, current_overview, marker, overview_in
from grader.apps.review.paging import page_of
from grader.apps.review.rendering import render
from grader.apps.review.saving import Refused, clash_with_wording, saved_for
from grader.apps.review.wording import common
from grader.course.marks.conflicts import Seen, seen_in, seen_now
from grader.course.overview import Overview
from grader.course.store import bank
from grader.course.store.bank import Wording

routes = Blueprint("bank", __name__, url_prefix="/assignments/<name>/comments")


class BankEntry(NamedTuple):
    wording: Wording
    students: list[int]


def by_use(overview: Overview) -> list[BankEntry]:
    """The most used first, and of those the newest."""
    holders = defaultdict(list)
    for id, standing in overview.standings.items():
        for comment in {each.comment for each in standing.who.annotations}:
            holders[comment].append(id)
    entries = (BankEntry(each, holders[comment]) for comment, each in overview.bank.items())
    return sorted(entries, key=lambda each: (-len(each.students), -each.wording.comment))


@routes.get("")
def listed(name: str) -> str:
    overview = current_overview(name)
    return render("bank", overview, page=page_of(by_use(overview), 100))


@routes.get("/<int:comment>")
def page(name: str, comment: int) -> str:
    with app_state().store() as store:
        overview = overview_in(store, name)
        versions = [each for each in bank.wordings(store, name) if each.comment == comment]
    entry = next((n for n in by_use(overview) if n.wording.comment == comment), None) or abort(404)
    holders = page_of(entry.students, 100)
    return render(
        "comment",
        overview,
        entry=entry,
        versions=versions[::-1],
        page=holders,
        version=seen_now(overview).version,
    )


@routes.post("/<int:comment>")
def reword(name: str, comment: int) -> Response:
    with app_state().store(writes=True) as store:
        overview = overview_in(store, name)
        now = overview.bank.get(comment) or abort(404)
        holders = next(n.students for n in by_use(overview) if n.wording.comment == comment)
        _require_seen(overview, now, holders)
        wanted = forms.text(), forms.comment_points(overview)
        if wanted != (now.text, now.points):
            _require_no_twin(overview, wanted)
            bank.reword(store, name, comment, *wanted, marker().name)
        after = Seen(overview.last_mark, bank.last_id(store))
    return saved_for(name, len(holders), after.version)


def _require_no_twin(overview: Overview, wanted: tuple[str, float]) -> None:
    """A student who has both would lose the points twice, for what reads as one comment."""
    in_use = (each.wording for each in by_use(overview) if each.students)
    if wanted[1] and wanted in ((each.text, each.points) for each in in_use):
        raise Refused(common.HAS_A_TWIN())


def _require_seen(overview: Overview, now: Wording, holders: list[int]) -> None:
    seen, version = seen_in(forms.field("version")), seen_now(overview).version
    if now.id > seen.wording:
        raise clash_with_wording(now, version)
    marks = (overview.standings[id].who.marked("annotation").values() for id in holders)
    given = (min(n for n in own if bank.comment_of(n) == now.comment) for own in marks)
    if new := [each for each in given if each.id > seen.mark]:
        names = ", ".join(dict.fromkeys(each.author for each in new))
        raise Refused(common.MORE_HOLDERS(names=names, count=len(new)), 409, version)
