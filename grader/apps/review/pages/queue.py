"""All that needs an eye, each with its remedy."""

from flask import Blueprint, abort, request
from werkzeug.wrappers import Response

from grader.apps.review import errands, forms, remedies
from grader.apps.review.saving import Refused, answer, save
from grader.apps.review.visit import desk, overview_in, page_of, render
from grader.apps.review.wording import common
from grader.core.errors import UsageError
from grader.course.marks.decisions import ownership
from grader.course.marks.lookup import Lookup
from grader.course.outputs import figures
from grader.course.overview import Overview
from grader.course.standings import Standing
from grader.course.store import hand_ins
from grader.course.store.database import Store
from grader.course.store.history import Decision

routes = Blueprint("queue", __name__, url_prefix="/work/<name>")
_AT_A_TIME = 20


@routes.get("/queue")
def page(name: str) -> str:
    with desk().store() as store:
        overview = overview_in(store, name)
        kinds = figures.attention(list(overview.rows.values()))
        kinds.pop("unmarked", None)
        asked = request.args.get("kind", "")
        open_ones = [(row.id, n) for n, rows in kinds.items() for row in rows if asked in ("", n)]
        shown = page_of(open_ones, _AT_A_TIME)
        matters = [remedies.matter_of(store, overview, *each) for each in shown.items]
    nobodys = {each.origin: each for each in overview.nobodys}.values()
    return render(
        "queue",
        overview,
        [each.standing.who for each in matters if each.remedy != "owner"],
        kinds=kinds,
        asked=asked,
        page=shown,
        matters=matters,
        nobodys=[
            (each, remedies.likely_owners(overview, (each,))) for each in [*nobodys][:_AT_A_TIME]
        ],
    )


@routes.post("/hand-ins/<int:hand_in>")
def owner(name: str, hand_in: int) -> Response:
    """Say whose it is, or that it is not its holder's."""
    with desk().store() as store:
        overview = overview_in(store, name)
    holders, is_theirs = overview.holders_of(hand_in), not forms.field("disown")
    student = _named(overview) if is_theirs else next(iter(holders), 0)

    def decide(store: Store, overview: Overview, standing: Standing) -> list[Decision]:
        if forms.field("holders") != ",".join(map(str, overview.holders_of(hand_in))):
            raise Refused(common.OTHER_OWNER(), 409)
        if not (found := [each for each in hand_ins.all_of(store, name) if each.id == hand_in]):
            abort(404)
        return [ownership(found, f"#{hand_in}", is_theirs=is_theirs)]

    return save(name, student, decide, is_versioned=False)


@routes.post("/regrade")
def regrade(name: str) -> Response:
    with desk().store() as store:
        overview = overview_in(store, name)
    errands.run_apart(errands.catch_up, desk().setting(overview))
    return answer(common.GRADED_AGAIN())


def _named(overview: Overview) -> int:
    """By the button of a likely student, or by what was typed."""
    for id in overview.standings:
        if str(id) == forms.field("student"):
            return id
    try:
        (who,) = Lookup([each.who for each in overview.standings.values()]).find(
            forms.field("who") or "?"
        )
    except (UsageError, ValueError):
        raise Refused(common.NEEDS_STUDENT(name=forms.field("who")[:80])) from None
    return who.id
