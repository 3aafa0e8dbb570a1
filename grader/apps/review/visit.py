"""One request: who asks, in which language, and how its page is made."""

from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import quote, urlencode

import jinja2
from flask import abort, current_app, request, url_for

from grader.apps.review import veil
from grader.apps.review.desk import Desk
from grader.apps.review.gate import MARKER, Marker
from grader.apps.review.wording import common, lists, marking, remedies
from grader.core.assignment import Assignment
from grader.core.phrase import LANGUAGES, Language
from grader.core.spelling import plain_spaces
from grader.course import wording as course_wording
from grader.course.marks.conflicts import version_of
from grader.course.overview import Overview, UnknownAssignment
from grader.course.participants import Participant
from grader.course.standings import Standing
from grader.course.store.database import Store
from grader.formats import dates
from grader.report import grade_wording, pages


def desk() -> Desk:
    found: Desk = current_app.extensions["desk"]
    return found


def marker() -> Marker:
    found: Marker = request.environ[MARKER]
    return found


def language() -> Language:
    """The marker's own choice, or else that of --lang, or else that of the course."""
    chosen = (each for each in LANGUAGES if each == request.cookies.get("language"))
    return next(chosen, desk().language)


def hides_names() -> bool:
    return request.cookies.get("names") == "hidden"


def overview_in(store: Store, name: str) -> Overview:
    try:
        return desk().overview(store, name)
    except UnknownAssignment:
        abort(404)


def current(name: str) -> Overview:
    """For a page that needs nothing else of the store."""
    with desk().store() as store:
        return overview_in(store, name)


def standing_in(overview: Overview, student: int) -> Standing:
    return overview.standings.get(student) or abort(404)


def name_of(overview: Overview, student: int) -> str:
    if hides_names():
        return veil.alias(overview.assignment.name, student)
    return overview.standings[student].who.label


class Page(NamedTuple):
    """A part of a long list."""

    items: Sequence[Any]
    start: int
    total: int
    previous: str
    next: str


def page_of(items: Sequence[Any], size: int) -> Page:
    last = max(len(items) - 1, 0) // size + 1
    number = min(max(request.args.get("page", 1, type=int), 1), last)
    start = (number - 1) * size
    before, after = (here(page=n) if 1 <= n <= last else "" for n in (number - 1, number + 1))
    return Page(items[start : start + size], start, len(items), before, after)


def here(**changes: object) -> str:
    """This page's address, with other parameters."""
    given = {key: each for key, each in (request.args.to_dict() | changes).items() if each}
    return f"{request.script_root}{quote(request.path)}{'?' * bool(given)}{urlencode(given)}"


def render(
    template: str,
    overview: Overview | None = None,
    about: Iterable[Participant] = (),
    **values: Any,
) -> str:
    if overview:
        name = overview.assignment.name
        values |= {
            "assignment": overview.assignment,
            "progress": overview.progress,
            "name_of": lambda student: name_of(overview, student),
            "version_of": lambda student: version_of(overview, student),
            "local_time": lambda time: _local_time(time, overview.assignment),
            "link": lambda endpoint, **given: url_for(endpoint, name=name, **given),
        }
    page = _environment(language()).get_template(f"review/{template}.html")
    text = page.render(
        values, overview=overview, marker=marker(), is_blind=hides_names(), request=request
    )
    return veil_for(overview, about).over_page(text) if overview else text


def veil_for(overview: Overview, about: Iterable[Participant]) -> veil.Veil:
    """If names are hidden, it hides those of these students and their teams."""
    teams = ([who, *(each.who for each in overview.team_of(who.id))] for who in about)
    return veil.Veil([who for team in teams for who in team] if hides_names() else ())


def _local_time(time: str, assignment: Assignment) -> str:
    return f"{dates.moment(time, dates.zone_named(assignment.timezone)):%Y-%m-%d %H:%M}"


def warm_up() -> None:
    for each in LANGUAGES:
        for name in _environment(each).list_templates(["html"]):
            _environment(each).get_template(name)


@cache
def _environment(language: Language) -> jinja2.Environment:
    """That of the reports, so that their parts can be shown."""
    shared = pages.environment(language)
    assert shared.loader
    own = jinja2.PrefixLoader(
        {"review": jinja2.FileSystemLoader(Path(__file__).with_name("templates"))}
    )
    made = shared.overlay(loader=jinja2.ChoiceLoader([own, shared.loader]))
    made.globals = {
        **shared.globals,
        "app": common,
        "lists": lists,
        "marking": marking,
        "remedies": remedies,
        "say": course_wording,
        "grade_words": grade_wording,
        "url_for": url_for,
        "here": here,
        "plain_spaces": plain_spaces,
        "exact": lambda points: f"{points:.10g}".replace(".", "," if language == "nl" else "."),
    }
    return made
