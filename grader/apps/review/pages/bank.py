"""The bank of comments: who has each, and changing one for all of them."""

from collections import defaultdict
from typing import NamedTuple

from flask import Blueprint, abort
from werkzeug.wrappers import Response

from grader.apps.review import forms
from grader.apps.review.saving import Refused, saved_for
from grader.apps.review.visit import current, desk, language, marker, overview_in, page_of, render
from grader.apps.review.wording import common
from grader.course.overview import Overview
from grader.course.store import bank
from grader.course.store.bank import Wording
from grader.report.display import signed

routes = Blueprint("bank", __name__, url_prefix="/assignments/<name>/comments")


class Entry(NamedTuple):
    wording: Wording
    students: list[int]


def by_use(overview: Overview) -> list[Entry]:
    """The most used first, and of those the newest."""
    holders = defaultdict(list)
    for id, standing in overview.standings.items():
        for comment in {each.comment for each in standing.who.annotations}:
            holders[comment].append(id)
    entries = (Entry(each, holders[comment]) for comment, each in overview.bank.items())
    return sorted(entries, key=lambda each: (-len(each.students), -each.wording.comment))


@routes.get("")
def listed(name: str) -> str:
    overview = current(name)
    return render("bank", overview, page=page_of(by_use(overview), 100))


@routes.get("/<int:comment>")
def page(name: str, comment: int) -> str:
    with desk().store() as store:
        overview = overview_in(store, name)
        versions = [each for each in bank.wordings(store, name) if each.comment == comment]
    entry = next((n for n in by_use(overview) if n.wording.comment == comment), None) or abort(404)
    holders = page_of(entry.students, 100)
    return render("comment", overview, entry=entry, versions=versions[::-1], page=holders)


@routes.post("/<int:comment>")
def reword(name: str, comment: int) -> Response:
    with desk().store(writes=True) as store:
        overview = overview_in(store, name)
        now = overview.bank.get(comment) or abort(404)
        if forms.field("version") != str(now.id):
            theirs = f"{now.author} ({now.text[:200]}; {signed(now.points, language())})"
            raise Refused(common.CLASH(marks=theirs), 409, str(now.id))
        wanted = forms.text(), forms.comment_points(overview)
        if wanted != (now.text, now.points):
            bank.reword(store, name, comment, *wanted, marker().name)
        version = bank.current(store, name)[comment].id
    count = next(len(n.students) for n in by_use(overview) if n.wording.comment == comment)
    return saved_for(name, count, str(version))
