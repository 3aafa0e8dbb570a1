"""All that needs an eye, each with its remedy."""

from flask import Blueprint, abort, request
from werkzeug.wrappers import Response

from grader.apps.review import errands, forms, remedies
from grader.apps.review.saving import Refused, add, answer, save, saved_for
from grader.apps.review.selection import in_order
from grader.apps.review.visit import desk, marker, overview_in, page_of, render
from grader.apps.review.wording import common
from grader.core.errors import UsageError
from grader.core.phrase import Sentence
from grader.course.marks.conflicts import version_of_all
from grader.course.marks.decisions import ownership
from grader.course.marks.lookup import Lookup
from grader.course.marks.mark_wording import in_words
from grader.course.marks.markbook import last_step
from grader.course.outputs import figures
from grader.course.overview import Overview
from grader.course.standings import Standing
from grader.course.store import hand_ins
from grader.course.store.database import Store
from grader.course.store.history import Decision

routes = Blueprint("queue", __name__, url_prefix="/work/<name>")
_AT_A_TIME = 20
_OF_QUEUE = ("own", "disown", "file", "submitted", "deadline", "excuse", "points", "seen")
# These are facts, and no guesses of the grader's.
_ROUTINE = ("missing", "empty", "starter", "comments", "loading", "syntax", "forbidden", "late")


@routes.get("/queue")
def page(name: str) -> str:
    with desk().store() as store:
        overview = overview_in(store, name)
        kinds, asked = _by_kind(overview), request.args.get("kind", "")
        open_ones = [(id, kind) for kind, ids in kinds.items() for id in ids if asked in ("", kind)]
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
        decided=_last_decided(overview),
        version=version_of_all(kinds.get(asked, ())),
        may_leave_all=asked in _ROUTINE and len(open_ones) > 1,
        nobodys=[
            (each, remedies.likely_owners(overview, (each,))) for each in [*nobodys][:_AT_A_TIME]
        ],
    )


@routes.post("/queue")
def leave_all(name: str) -> Response:
    kind = forms.field("kind")
    with desk().store(writes=True) as store:
        overview = overview_in(store, name)
        students = _by_kind(overview).get(kind, []) if kind in _ROUTINE else abort(404)
        if forms.field("version") != version_of_all(students):
            raise Refused(common.OTHER_MEMBERS(), 409, version_of_all(students))
        for id in students:
            add(store, overview, overview.standings[id], [Decision("seen", kind)])
    return saved_for(name, len(students))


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


def _by_kind(overview: Overview) -> dict[str, list[int]]:
    """The gravest first. The marking itself is no part of the queue."""
    found = figures.attention([overview.rows[id] for id in in_order(overview, overview.rows)])
    kinds = sorted((each for each in found if each != "unmarked"), key=_ROUTINE.__contains__)
    return {kind: [row.id for row in found[kind]] for kind in kinds}


def _last_decided(overview: Overview) -> list[tuple[int, Sentence]]:
    """This marker's last few, each with its student, as far as an undo would take them back."""
    recent = (
        n for n in overview.history[:-200:-1] if n.author == marker().name and n.kind in _OF_QUEUE
    )
    students = [id for id in dict.fromkeys(n.student for n in recent) if id in overview.standings][
        :5
    ]
    steps = ((id, last_step(overview.history, overview.standings[id].who)) for id in students)
    return [
        (id, in_words(step[0], overview.bank))
        for id, step in steps
        if step and step[0].kind in _OF_QUEUE
    ]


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
