"""What is about the whole course: its assignments, the gradebook, and a marker's preferences."""

from io import BytesIO

from flask import Blueprint, redirect, request, send_file, url_for
from werkzeug.wrappers import Response

from grader.apps.review import anonymity
from grader.apps.review.context import app_state, hides_names, language, overview_in
from grader.apps.review.paging import page_of
from grader.apps.review.rendering import render
from grader.apps.review.saving import answer
from grader.apps.review.selection import fits
from grader.apps.review.wording import common
from grader.course import gradebook_wording, wording
from grader.course.gradebook import Term
from grader.course.overview import Overview
from grader.course.participants import Participant
from grader.course.store import assignments
from grader.course.store.database import Store
from grader.course.tables import as_csv, as_xlsx
from grader.course.term_columns import Column, in_order, in_the_term

routes = Blueprint("term", __name__)
_YEAR = 365 * 86400


@routes.get("/")
def home() -> Response:
    first = app_state().first
    return redirect(url_for("students.listed", name=first) if first else url_for(".course"))


@routes.get("/assignments")
def course() -> str:
    with app_state().store() as store:
        return render("course", overviews=_overviews(store))


@routes.get("/gradebook")
def gradebook() -> str:
    with app_state().store() as store:
        term, columns = _term(store)
    is_blind = hides_names()

    def name_of(who: Participant) -> str:
        return anonymity.alias("", who.id) if is_blind else who.label

    students = sorted(term.students, key=name_of) if is_blind else term.students
    if query := request.args.get("q", ""):
        students = [n for n in students if fits(query, name_of(n), "" if is_blind else n.number)]
    page = page_of(students, 50)
    lines = list(map(term.line, page.items))
    return render(
        "gradebook",
        places=[url_for("students.listed", name=each.assignment.name) for each in columns],
        columns=columns,
        notes=term.notes,
        words=gradebook_wording,
        page=page,
        lines=lines,
        label_of=name_of,
        query=query,
    )


@routes.get("/gradebook.<any(csv, xlsx):kind>")
def sheet(kind: str) -> Response:
    with app_state().store() as store:
        rows = _term(store)[0].as_sheet(language()).rows
    title = wording.GRADES().text(language())
    data = as_xlsx(rows, title) if kind == "xlsx" else as_csv(rows, for_excel=True)
    return send_file(BytesIO(data), as_attachment=True, download_name=f"gradebook.{kind}")


@routes.post("/preferences")
def preferences() -> Response:
    response = answer(common.SAVED())
    for name in {"language", "names"} & request.form.keys():
        value, path = request.form[name][:10], f"{request.script_root}/"
        response.set_cookie(name, value, _YEAR, path=path, httponly=True, samesite="Lax")
    return response


def _by_name(store: Store) -> dict[str, Overview]:
    return {name: overview_in(store, name) for name in assignments.stored(store)}


def _overviews(store: Store) -> list[Overview]:
    """In the gradebook's order, with the exercises that were graded alone last."""
    found = _by_name(store)
    ordered = in_order(each.assignment for each in found.values() if not each.assignment.is_bare)
    alone = in_order(each.assignment for each in found.values() if each.assignment.is_bare)
    return [found[each.name] for each in (*ordered, *alone)]


def _term(store: Store) -> tuple[Term, list[Overview]]:
    found = _by_name(store)
    stored = [Column(each.assignment, each.standings, each.last_run) for each in found.values()]
    columns, left_out = in_the_term(stored)
    return Term(store, columns, left_out), [found[each.assignment.name] for each in columns]
