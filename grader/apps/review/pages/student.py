"""One student: their code beside their results and the rubric, and the page that they get."""

from dataclasses import replace

from flask import Blueprint, Response, request

from grader.apps.review import remedies, selection
from grader.apps.review.context import (
    app_state,
    language,
    marker,
    name_of,
    overview_in,
    standing_in,
)
from grader.apps.review.listings import listings_of
from grader.apps.review.pages.bank import by_use
from grader.apps.review.rendering import mask_for, render
from grader.core.result import View
from grader.course.marks.mark_wording import in_words
from grader.course.marks.markbook import history_of, last_step
from grader.course.overview import Overview
from grader.course.running.marking import Marked
from grader.course.running.worker import page_of
from grader.course.standings import Standing
from grader.course.store import results
from grader.course.store.database import Store
from grader.report import annotations, grade_wording, replay
from grader.report.findings import findings
from grader.report.html import render_feedback

routes = Blueprint("student", __name__, url_prefix="/assignments/<name>/students/<int:student>")
_FEEDBACK_BYTES = 200_000


@routes.get("")
def page(name: str, student: int) -> str:
    with app_state().store() as store:
        overview = overview_in(store, name)
        standing = standing_in(overview, student)
        position = exercise_asked(overview)
        commented = {each.anchor.exercise for each in standing.grade.annotations if each.anchor}
        views = [
            view_of(store, standing, n) if n == position or each.name in commented else None
            for n, each in enumerate(overview.assignment.exercises)
        ]
        open_flags = [
            remedies.open_flag(store, overview, student, n) for n in overview.flags_of(student)
        ]
    app_state().note_presence(marker().name, name, student)
    view, who = views[position], standing.who
    comments = list(annotations.placed(standing.grade.annotations, overview.assignment, views))
    # One file may hold several exercises, and then has the comments of each.
    texts = {
        n: [(s.file, s.text) for s in each.submission.sources]
        for n, each in enumerate(views)
        if each
    }
    sharing = [n for n in texts if texts[n] == texts.get(position)]
    at_lines = annotations.at_lines(comments, *sharing)
    at_cells = annotations.at_cells(comments, *sharing)
    marks = {(n.file, n.line) for each in (findings(view) if view else ()) for n in each.places}
    titles = [each.name for each in overview.work.exercises]
    return render(
        "student",
        overview,
        [who],
        standing=standing,
        position=position,
        result=view,
        listings=listings_of(view, marks | at_lines.keys(), at_cells) if view else [],
        feedback=view and feedback_on(view),
        marks=marks,
        comments=comments,
        at_lines=at_lines,
        at_cells=at_cells,
        bank=by_use(overview),
        lines=list(grade_wording.lines(standing.grade, titles, language())),
        open_flags=open_flags,
        history=history_of(overview.history, who)[::-1],
        last_step=last_step(overview.history, who),
        in_words=lambda mark: in_words(mark, overview.bank),
        team=overview.team_of(student),
        picks=_picks,
        other=app_state().others_at(marker().name, overview).get(student),
        **_surroundings(overview, standing, position),
    )


@routes.get("/page")
def preview(name: str, student: int) -> Response:
    with app_state().store() as store:
        overview = overview_in(store, name)
        standing = standing_in(overview, student)
        views = [results.view(store, each.result) for each in standing.counted]
    marked = [Marked(*each) for each in zip(standing.outcomes, views, strict=False)]
    who = standing.who._replace(label=name_of(overview, student))
    if not marked:  # there is nothing to say of any attempt
        who = who._replace(hand_ins=())
    text = page_of(overview.work, who, standing.grade, marked, standing.hand_ins)
    # It is one file, with its styles in it. The sandbox keeps it away from the app.
    policy = (
        f"sandbox allow-scripts; default-src 'none'; style-src 'unsafe-inline'; img-src data:; "
        f"script-src 'sha256-{replay.script().digest}'; frame-ancestors 'none'"
    )
    shown = mask_for(overview, [standing.who]).over_page(text)
    return Response(shown, headers={"Content-Security-Policy": policy})


def exercise_asked(overview: Overview) -> int:
    """Its position; by default the first."""
    names = [each.name for each in overview.assignment.exercises]
    asked = request.args.get("exercise")
    return names.index(asked) if asked in names else 0


def view_of(store: Store, standing: Standing, position: int) -> View | None:
    return results.view(store, standing.counted[position].result) if standing.counted else None


def feedback_on(view: View) -> str:
    return render_feedback(replace(view, language=language()), "", _FEEDBACK_BYTES, with_code=False)


def _picks(maximum: float) -> list[float]:
    """The points that get a button: at most six, evenly spread."""
    steps = (step for step in (0.5, 1, 2, 5) if maximum % step == 0 and 0 < maximum / step <= 5)
    step = next(steps, maximum / 2)
    return [count * step for count in range(round(maximum / step) + 1)] if step else [0]


def _surroundings(overview: Overview, standing: Standing, position: int) -> dict[str, object]:
    """Where the keys lead, and what this student has in common with others."""
    asked, student = selection.asked(), standing.who.id
    ids = [id for id in asked.everyone(overview) if id == student or asked.has(overview, id)]
    at, analysis = ids.index(student), app_state().analysis(overview).answer
    result = standing.counted[position].result if standing.counted else 0
    clusters = analysis.clusters.values() if analysis else ()
    return {
        "kept": asked.parameters,
        "at": at + 1,
        "of": len(ids),
        "previous": ids[at - 1] if at else None,
        "following": ids[at + 1] if at + 1 < len(ids) else None,
        "clusters": [each for each in clusters if result in each.members],
    }
