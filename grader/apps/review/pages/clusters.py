"""Mark a mistake once: the clusters, who is in each, and a comment for all of them."""

from typing import NamedTuple

from flask import Blueprint, abort, request
from werkzeug.wrappers import Response

from grader.apps.review import forms, selection
from grader.apps.review.alike import analysis_of
from grader.apps.review.pages.bank import by_use
from grader.apps.review.saving import Refused, add, save, saved_for
from grader.apps.review.visit import desk, marker, overview_in, page_of, render
from grader.apps.review.wording import common
from grader.core.grade import Anchor, Annotation
from grader.course.alike.clusters import Cluster, Excerpt
from grader.course.marks.conflicts import version_of_all
from grader.course.overview import Overview
from grader.course.standings import Standing
from grader.course.store import bank, results
from grader.course.store.database import Store
from grader.course.store.history import Decision, slot
from grader.report import example, listing

routes = Blueprint("clusters", __name__, url_prefix="/work/<name>/clusters")
_MOST_EXAMPLES = 5


class Member(NamedTuple):
    standing: Standing
    excerpt: Excerpt
    is_apart: bool
    comments: list[Annotation]  # that they have through this cluster


@routes.get("")
def listed(name: str) -> str:
    with desk().store() as store:
        overview = overview_in(store, name)
    if not (analysis := analysis_of(overview)):
        return render("waiting", overview)
    is_about_code = request.args.get("kind") == "function"
    found = [
        each for each in analysis.clusters.values() if (each.kind == "function") == is_about_code
    ]
    page = page_of(found, 30)
    members = [[m for m in _members(overview, n) if not m.is_apart] for n in page.items]
    return render(
        "clusters",
        overview,
        [each[0].standing.who for each in members if each],
        is_about_code=is_about_code,
        others=len(analysis.clusters) - len(found),
        page=page,
        members=members,
        given=list(map(_given, members)),
        correct=_correct,
        highlight=listing.highlight,
    )


@routes.get("/<id>")
def page(name: str, id: str) -> str:
    with desk().store() as store:
        overview = overview_in(store, name)
    if not (cluster := _cluster(overview, id)):
        return render("waiting", overview)
    members = _members(overview, cluster)
    inside = [each for each in members if not each.is_apart]
    with desk().store() as store:
        view = results.view(store, min(cluster.members)) or abort(404)
    cases = [each for each in view.cases if each.id in cluster.cases]
    shown, model = page_of(members, 20), cluster.members[min(cluster.members)]
    owners = (each.standing.who for each in members if each.excerpt is model)
    return render(
        "cluster",
        overview,
        [*owners, *(each.standing.who for each in shown.items)],
        cluster=cluster,
        inside=inside,
        page=shown,
        model=model,
        given=_given(inside),
        former=_former(overview, cluster, members),
        version=_version(inside),
        examples=[example.of_case(n, view, 120, brief=True) for n in cases if n.failure][
            :_MOST_EXAMPLES
        ],
        failing=len(cases),
        hidden=sum(each.hidden for each in cases),
        bank=by_use(overview),
        correct=_correct,
        highlight=listing.highlight,
    )


@routes.post("/<id>")
def comment(name: str, id: str) -> Response:
    """Give a comment to all who are in it, or take one away from them."""
    cluster = _ready(name, id)
    with desk().store(writes=True) as store:
        overview = overview_in(store, name)
        members = _members(overview, cluster)
        inside = [each for each in members if not each.is_apart]
        if forms.field("version") != _version(inside):
            raise Refused(common.OTHER_MEMBERS(), 409, _version(inside))
        if withdrawn := forms.field("withdraw"):
            holders = _former(overview, cluster, members)
            holders += [] if withdrawn == "former" else [(n.standing, n.comments) for n in inside]
            made = [
                (
                    standing,
                    [_withdrawing(n) for n in own if withdrawn in ("former", str(n.comment))],
                )
                for standing, own in holders
            ]
        else:
            places = _asked_places(store, overview, inside)
            made = [
                (
                    member.standing,
                    [n for at in places for n in _giving(overview, cluster, member, *at)],
                )
                for member in inside
            ]
        for standing, own in made:
            add(store, overview, standing, own)
    return saved_for(name, sum(bool(own) for _, own in made), _version(inside))


@routes.post("/<cluster>/students/<int:student>")
def membership(name: str, cluster: str, student: int) -> Response:
    """Take a student out, with the cluster's comments; or put them back, and give them those."""
    found = _ready(name, cluster)

    def decide(store: Store, overview: Overview, standing: Standing) -> list[Decision]:
        members = _members(overview, found)
        member = next((each for each in members if each.standing is standing), None) or abort(404)
        if forms.field("action") == "out":
            return [Decision("apart", found.id), *map(_withdrawing, member.comments)]
        given = (n for place in _places(members) for n in _giving(overview, found, member, *place))
        return [Decision("clear", slot("apart", found.id)), *given]

    return save(name, student, decide)


def _cluster(overview: Overview, id: str) -> Cluster | None:
    analysis = analysis_of(overview)
    return analysis and (analysis.clusters.get(id) or abort(404))


def _ready(name: str, id: str) -> Cluster:
    with desk().store() as store:
        overview = overview_in(store, name)
    if not (cluster := _cluster(overview, id)):
        raise Refused(common.NOT_READY(), 503)
    return cluster


def _members(overview: Overview, cluster: Cluster) -> list[Member]:
    excerpts = {
        id: each
        for result, each in cluster.members.items()
        for id in overview.by_result.get(result, ())
    }
    ids = selection.in_order(overview, excerpts)
    return [
        Member(
            standing,
            excerpts[standing.who.id],
            cluster.id in standing.who.marked("apart"),
            [each for each in standing.who.annotations if each.cluster == cluster.id],
        )
        for standing in (overview.standings[id] for id in ids)
    ]


def _former(
    overview: Overview, cluster: Cluster, members: list[Member]
) -> list[tuple[Standing, list[Annotation]]]:
    """Those whose work has changed since they got the cluster's comments."""
    ids = overview.standings.keys() - {each.standing.who.id for each in members}
    others = (overview.standings[id] for id in selection.in_order(overview, ids))
    found = (
        (n, [each for each in n.who.annotations if each.cluster == cluster.id]) for n in others
    )
    return [each for each in found if each[1]]


def _asked_places(store: Store, overview: Overview, members: list[Member]) -> list[tuple[int, int]]:
    if spread := forms.field("spread"):
        return [each for each in _places(members) if str(each[0]) == spread]
    return [(forms.comment(store, overview, marker().name), request.form.get("at", -1, type=int))]


def _given(members: list[Member]) -> list[tuple[Annotation, int]]:
    """Each comment, with how many have it."""
    found: dict[int, tuple[Annotation, int]] = {}
    for member in members:
        for comment, each in {n.comment: n for n in member.comments}.items():
            found[comment] = each, found.get(comment, (each, 0))[1] + 1
    return list(found.values())


def _version(members: list[Member]) -> str:
    return version_of_all(each.standing.who.id for each in members)


def _giving(
    overview: Overview, cluster: Cluster, member: Member, comment: int, statement: int
) -> list[Decision]:
    """On the member's own line for that statement, or else on the exercise."""
    excerpt, anchor = (
        member.excerpt,
        Anchor(overview.assignment.exercises[cluster.exercise].name, "", 0, ""),
    )
    if 0 <= statement < len(excerpt.lines) and (
        code := excerpt.code_at(line := excerpt.lines[statement])
    ):
        anchor = Anchor(anchor.exercise, excerpt.file, line, code)
    made = bank.giving(comment, anchor, cluster.id)
    return [made] * all(each.item != made.item for each in member.comments)


def _withdrawing(given: Annotation) -> Decision:
    return Decision("clear", slot("annotation", given.item))


def _places(members: list[Member]) -> list[tuple[int, int]]:
    """Each comment of the cluster with the statement that it is on, or else -1."""
    found: dict[int, set[int]] = {}
    for member in members:
        lines = member.excerpt.lines
        for each in member.comments:
            line = each.anchor.line if each.anchor else 0
            found.setdefault(each.comment, set()).add(lines.index(line) if line in lines else -1)
    return [(comment, at) for comment, all in found.items() for at in sorted(all - {-1} or all)]


def _correct(cluster: Cluster, members: list[Member]) -> int:
    return sum(each.standing.outcomes[cluster.exercise].correct for each in members)
