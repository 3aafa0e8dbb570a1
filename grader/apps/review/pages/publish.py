"""One button that writes the feedback pages and the uploads, as `grader grade` does."""

from flask import Blueprint, abort, send_file
from werkzeug.wrappers import Response

from grader.apps.review.context import app_state, current_overview, overview_in
from grader.apps.review.rendering import render
from grader.apps.review.saving import answer
from grader.apps.review.wording import common
from grader.core.points import rounded
from grader.course.outputs import doubts
from grader.course.overview import Overview
from grader.course.store import results
from grader.course.uploads.wording import STEPS

routes = Blueprint("publish", __name__, url_prefix="/assignments/<name>/publish")


@routes.get("")
def page(name: str) -> str:
    if job := app_state().publishing.get(name):
        job.join(1)
    is_busy = bool(job and job.is_alive())
    with app_state().store() as store:
        overview, published = overview_in(store, name), results.published(store, name)
    run_options = app_state().run_options(overview)
    return render(
        "publish",
        overview,
        job=job,
        uploading=STEPS,
        is_busy=is_busy,
        folder=(
            run_options.store.parent / run_options.call.folder / run_options.call.out
        ).resolve(),
        is_outdated=_is_outdated(overview, published),
        held_back=sum(bool(row.grade.unmarked) for row in overview.rows.values()),
        warnings=list(doubts.about(overview.assignment, list(overview.standings.values()))),
    )


@routes.post("")
def start(name: str) -> Response:
    overview = current_overview(name)
    app_state().publish(overview)
    return answer(common.STARTED())


@routes.get("/<file>")
def download(name: str, file: str) -> Response:
    written = (job := app_state().publishing.get(name)) and job.answer
    if not (written and file in written.files and (written.folder / file).is_file()):
        abort(404)
    return send_file(written.folder / file, as_attachment=True)


def _is_outdated(overview: Overview, published: dict[int, float | None]) -> bool:
    marks, wordings = overview.last_run.changes if overview.last_run else (0, 0)
    scores = {id: row.score and rounded(row.score) for id, row in overview.rows.items()}
    has_moved = any(published.get(id) != score for id, score in scores.items())
    return has_moved or overview.last_mark > marks or overview.last_wording > wordings
