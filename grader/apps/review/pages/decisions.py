"""The changes that are about one student."""

from collections.abc import Sequence

from flask import Blueprint, abort, request
from werkzeug.wrappers import Response

from grader.apps.review import forms
from grader.apps.review.context import marker
from grader.apps.review.pages.student import view_of
from grader.apps.review.remedies import REMEDIES, File, choices_of
from grader.apps.review.saving import Refused, save
from grader.apps.review.wording import common
from grader.core.errors import UsageError
from grader.core.grade import Anchor
from grader.core.submission import Source
from grader.course import wording
from grader.course.marks.conflicts import has_other_work
from grader.course.marks.decisions import Request, decisions
from grader.course.marks.markbook import last_step, step_like, undoing
from grader.course.overview import DONE, Overview
from grader.course.standings import Standing
from grader.course.store import bank
from grader.course.store.database import Store
from grader.course.store.history import Decision, slot

routes = Blueprint("decisions", __name__, url_prefix="/assignments/<name>/students/<int:student>")
_CLEARABLE = ("rubric", "score", "points", "comment", "annotation", "deadline", "excuse", "seen")


@routes.post("/rubric")
def rubric(name: str, student: int) -> Response:
    def decide(store: Store, overview: Overview, standing: Standing) -> list[Decision]:
        items = {each.name: each.points for each in overview.assignment.rubric}
        if (item := forms.field("item")) not in items:
            abort(404)
        if not forms.field("points"):
            return [Decision("clear", slot("rubric", item))]
        return [Decision("rubric", item, forms.points(items[item]))]

    return save(name, student, decide, is_for_team=True)


@routes.post("/override")
def override(name: str, student: int) -> Response:
    """Of one exercise, or else of the final score."""

    def decide(store: Store, overview: Overview, standing: Standing) -> list[Decision]:
        assignment, exercise = overview.assignment, forms.field("exercise")
        most = {each.name: each.points for each in assignment.exercises} | {
            "": assignment.max_score
        }
        if exercise not in most:
            abort(404)
        if not exercise and standing.who.id != student and standing.grade.state == "excused":
            return []  # only a score on their own page ends that
        points = Decision("points" if exercise else "score", exercise, forms.points(most[exercise]))
        return [points, Decision("reason", exercise, forms.text("reason"))]

    return save(name, student, decide, is_for_team=True)


@routes.post("/comments")
def comment(name: str, student: int) -> Response:
    def decide(store: Store, overview: Overview, standing: Standing) -> list[Decision]:
        if not forms.field("line"):
            return [bank.giving(forms.comment(store, overview, marker().name))]
        if has_other_work(overview, student, forms.field("version")):
            raise Refused(common.OTHER_LINES(), 409)  # its number may be another line's now
        sources, anchor = _anchor(store, overview, standing)
        comment = forms.comment(store, overview, marker().name)
        own = (each for each in standing.who.annotations if each.comment == comment)
        moved = [each for each in own if each.anchor and each.anchor.has_moved_to(anchor, sources)]
        return [bank.giving(comment, anchor), *map(bank.withdrawing, moved)]

    return save(name, student, decide, is_for_team=True)


@routes.post("/clear")
def clear(name: str, student: int) -> Response:
    def decide(store: Store, overview: Overview, standing: Standing) -> list[Decision]:
        marks = (each for each in overview.history if str(each.id) == forms.field("mark"))
        if not (mark := next(marks, None)) or mark.kind not in _CLEARABLE:
            abort(404)
        is_theirs = mark.item in standing.who.marked(mark.kind)
        return [Decision("clear", mark.slot)] if is_theirs else []

    return save(name, student, decide, is_for_team=True)


@routes.post("/comments/<int:comment>/clear")
def withdraw(name: str, student: int, comment: int) -> Response:
    """From every line that it is on."""

    def decide(store: Store, overview: Overview, standing: Standing) -> list[Decision]:
        return [
            bank.withdrawing(each) for each in standing.who.annotations if each.comment == comment
        ]

    return save(name, student, decide)


@routes.post("/seen")
def seen(name: str, student: int) -> Response:
    flag = forms.field("flag")
    if flag not in (*wording.STATES, DONE) or REMEDIES.get(flag) == "regrade":
        abort(404)
    return save(name, student, lambda *_: [Decision("seen", flag)], is_for_team=True)


@routes.post("/excuse")
def excuse(name: str, student: int) -> Response:
    return save(name, student, lambda *_: [Decision("excuse")])


@routes.post("/<any(deadline, submitted):kind>")
def time(name: str, student: int, kind: str) -> Response:
    def decide(store: Store, overview: Overview, standing: Standing) -> list[Decision]:
        typed = forms.field("time")
        asked = Request(deadline=typed) if kind == "deadline" else Request(submitted=typed)
        try:
            return decisions(store, overview.assignment, standing, asked)
        except UsageError:
            raise Refused(common.NEEDS_TIME()) from None

    return save(name, student, decide, is_for_team=True)


@routes.post("/file")
def file(name: str, student: int) -> Response:
    def decide(store: Store, overview: Overview, standing: Standing) -> list[Decision]:
        choices, exercise = choices_of(store, overview, standing, []), forms.field("exercise")
        files = {
            file.key: file for each in choices if each.exercise == exercise for file in each.files
        }
        return [_choosing(standing, exercise, files.get(forms.field("file")) or abort(404))]

    return save(name, student, decide, is_for_team=True)


@routes.post("/attempt")
def attempt(name: str, student: int) -> Response:
    """For each exercise, that attempt's file of the same name as the one that counts now."""

    def decide(store: Store, overview: Overview, standing: Standing) -> list[Decision]:
        number = request.form.get("attempt", type=int)
        chosen = (
            (n.exercise, n.in_attempt(number)) for n in choices_of(store, overview, standing, [])
        )
        return [_choosing(standing, exercise, each) for exercise, each in chosen if each] or abort(
            404
        )

    return save(name, student, decide, is_for_team=True)


@routes.post("/undo")
def undo(name: str, student: int) -> Response:
    """For the team too, if they were given that same mark."""

    def decide(store: Store, overview: Overview, standing: Standing) -> list[Decision]:
        if not (meant := last_step(overview.history, overview.standings[student].who)):
            raise Refused(common.NOTHING_TO_UNDO())
        if standing.who.id == student:
            return [undoing(meant)]
        return [undoing(step)] if (step := step_like(meant[0], standing.who)) else []

    return save(name, student, decide, is_for_team=True)


def _choosing(standing: Standing, exercise: str, chosen: File) -> Decision:
    return Decision(
        "file", exercise, f"{standing.who.hand_ins[chosen.attempt - 1].id}:{chosen.name}"
    )


def _anchor(
    store: Store, overview: Overview, standing: Standing
) -> tuple[Sequence[Source], Anchor]:
    names, exercise = [each.name for each in overview.assignment.exercises], forms.field("exercise")
    view = view_of(store, standing, names.index(exercise)) if exercise in names else None
    sources = view.submission.sources if view else ()
    for position, source in enumerate(sources):
        for line, code in enumerate(source.typed_lines, 1):
            if f"{position}-{line}" == forms.field("line"):
                is_unique = line not in source.repeated_lines
                return sources, Anchor(exercise, source.file, line, code, 0, is_unique)
        for cell in source.text_cells:
            if f"{position}-cell-{cell.number}" == forms.field("line"):
                is_unique = sum(each.text == cell.text for each in source.text_cells) == 1
                return sources, Anchor(exercise, source.file, 0, cell.text, cell.number, is_unique)
    raise Refused(common.OTHER_LINES(), 409)
