"""The class: a list of its students, its figures, and the way to the next one to mark."""

from flask import Blueprint, redirect, request, url_for
from werkzeug.wrappers import Response

from grader.apps.review import selection
from grader.apps.review.context import app_state, current_overview, marker
from grader.apps.review.paging import page_of
from grader.apps.review.rendering import render
from grader.course.identity.names import natural
from grader.course.outputs import figures
from grader.course.outputs.rows import columns_of
from grader.course.records import Cohort

routes = Blueprint("students", __name__, url_prefix="/assignments/<name>")


@routes.get("/")
def listed(name: str) -> str:
    overview = current_overview(name)
    app_state().analysis(overview)  # so that it is ready when it is asked for
    asked = selection.asked()
    within = asked._replace(show="").students(overview)
    shown = {
        key: [id for id in within if has(overview, id)] for key, has in selection.FILTERS.items()
    }
    mistakes = app_state().mistakes(overview) if asked.mistake else ()
    groups = {group for id in overview.rows for group in selection.groups_of(overview, id)}
    return render(
        "students",
        overview,
        asked=asked,
        counts={key: len(ids) for key, ids in shown.items()},
        page=page_of(shown[asked.show], 100),
        groups=sorted(groups, key=natural),
        mistake=next((n for n in mistakes if n[:2] == (asked.mistake, asked.function)), None),
        present=app_state().others_at(marker().name, overview),
    )


@routes.get("/figures")
def summary(name: str) -> str:
    overview = current_overview(name)
    rows, mistakes = list(overview.rows.values()), app_state().mistakes(overview)
    cohort = Cohort(overview.assignment, columns_of(overview.work), rows, mistakes)
    examples = [overview.standings[each.example.id].who for each in mistakes]
    return render("figures", overview, examples, cohort=cohort, scored=cohort.scored, find=figures)


@routes.get("/next")
def next_unmarked(name: str) -> Response:
    """After the student at hand, round the list, and past those that another marker has open."""
    overview = current_overview(name)
    asked, after = selection.asked(), request.args.get("after", 0, type=int)
    ids = asked.everyone(overview)
    start = ids.index(after) + 1 if after in overview.rows else 0
    is_open, taken = selection.FILTERS["unmarked"], app_state().others_at(marker().name, overview)
    left = [
        id for id in ids[start:] + ids[:start] if is_open(overview, id) and asked.has(overview, id)
    ]
    if student := min(left, key=lambda id: (id == after, id in taken), default=None):
        kept, exercise = asked.parameters, request.args.get("exercise")
        return redirect(
            url_for("student.page", name=name, student=student, exercise=exercise, **kept)
        )
    return redirect(url_for(".listed", name=name, **asked._replace(show="").parameters))
