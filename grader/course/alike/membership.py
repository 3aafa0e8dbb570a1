"""The students of a cluster, and the marks by which they get and lose its comments."""

from collections import defaultdict
from typing import NamedTuple

from grader.core.grade import Anchor, Annotation
from grader.course.alike.clusters import Cluster, Excerpt
from grader.course.overview import Overview
from grader.course.standings import Standing
from grader.course.store import bank
from grader.course.store.history import Decision, slot

ON_EXERCISE = -1  # in place of a statement's position


class ClusterMember(NamedTuple):
    standing: Standing
    comments: list[Annotation]  # that they have through this cluster
    excerpt: Excerpt = Excerpt("", 0, "")
    is_apart: bool = False

    def has(self, comment: int) -> bool:
        """Through this cluster, or otherwise."""
        return any(each.comment == comment for each in self.standing.who.annotations)

    def line_of(self, given: Annotation) -> int:
        """In the excerpt, which may be of a later attempt; 0 if it is not there."""
        if not given.anchor or given.anchor.file != self.excerpt.file:
            return 0
        return given.anchor.among(enumerate(self.excerpt.text.split("\n"), self.excerpt.start))


class Membership:
    def __init__(self, overview: Overview, cluster: Cluster) -> None:
        self.cluster, self._overview = cluster, overview
        self.members = {
            id: self._member(overview.standings[id], excerpt)
            for result, excerpt in cluster.members.items()
            for id in overview.by_result.get(result, ())
        }
        self.inside = [each for each in self.members.values() if not each.is_apart]

    @property
    def former(self) -> list[ClusterMember]:
        """Those who have its comments, and whose work has changed since."""
        others = (n for id, n in self._overview.standings.items() if id not in self.members)
        return [ClusterMember(each, own) for each in others if (own := self._comments_of(each))]

    @property
    def correct(self) -> int:
        return sum(each.standing.outcomes[self.cluster.exercise].correct for each in self.inside)

    @property
    def comments(self) -> list[tuple[Annotation, int]]:
        """Each with how many have it."""
        given = {each.comment: each for member in self.inside for each in member.comments}
        return [(each, sum(n.has(comment) for n in self.inside)) for comment, each in given.items()]

    @property
    def places(self) -> list[tuple[int, int]]:
        """Each comment, with the position of each statement that it is on."""
        found = defaultdict(set)
        for member in self.inside:
            positions = {line: at for at, line in reversed([*enumerate(member.excerpt.lines)])}
            for each in member.comments:
                found[each.comment].add(positions.get(member.line_of(each), ON_EXERCISE))
        return [(n, at) for n, own in found.items() for at in sorted(own - {ON_EXERCISE} or own)]

    @property
    def holdings(self) -> list[tuple[int, int]]:
        """Each student with each version of a comment that they have; also former members."""
        everyone, bank = (*self.inside, *self.former), self._overview.bank
        return [(n.standing.who.id, bank[c.comment].id) for n in everyone for c in n.comments]

    @property
    def wordings(self) -> set[int]:
        """Of the comments that a member gets who is put back."""
        return {self._overview.bank[n.comment].id for each in self.inside for n in each.comments}

    def giving(self, member: ClusterMember, places: list[tuple[int, int]]) -> list[Decision]:
        """Each on the member's own line, unless they have it there already."""
        present = {(each.comment, member.line_of(each)) for each in member.comments}
        wanted = ((comment, self._anchor(member, at)) for comment, at in places)
        made = (
            bank.giving(comment, anchor, self.cluster.id)
            for comment, anchor in wanted
            if (comment, anchor.line) not in present
        )
        # One that was given by hand must not go when the cluster's is taken away.
        by_hand = {each.item for each in member.standing.who.annotations if not each.cluster}
        return [each for each in made if each.item not in by_hand]

    def spreading(self, comment: int) -> list[tuple[ClusterMember, list[Decision]]]:
        """To those who do not have it yet, wherever the others have it."""
        places = [each for each in self.places if each[0] == comment]
        rest = (each for each in self.inside if not each.has(comment))
        return [(each, self.giving(each, places)) for each in rest]

    def withdrawing(self, member: ClusterMember, comment: int | None = None) -> list[Decision]:
        """By default all of the cluster's comments."""
        return [bank.withdrawing(n) for n in member.comments if comment in (None, n.comment)]

    def taking_out(self, member: ClusterMember) -> list[Decision]:
        return [Decision("apart", self.cluster.id), *self.withdrawing(member)]

    def putting_back(self, member: ClusterMember) -> list[Decision]:
        return [
            Decision("clear", slot("apart", self.cluster.id)),
            *self.giving(member, self.places),
        ]

    def _member(self, standing: Standing, excerpt: Excerpt) -> ClusterMember:
        is_apart = self.cluster.id in standing.who.marked("apart")
        return ClusterMember(standing, self._comments_of(standing), excerpt, is_apart)

    def _comments_of(self, standing: Standing) -> list[Annotation]:
        return [each for each in standing.who.annotations if each.cluster == self.cluster.id]

    def _anchor(self, member: ClusterMember, statement: int) -> Anchor:
        exercise = self._overview.assignment.exercises[self.cluster.exercise].name
        excerpt = member.excerpt
        line = excerpt.lines[statement] if 0 <= statement < len(excerpt.lines) else 0
        if not (code := excerpt.code_at(line) if line else ""):
            return Anchor(exercise, "", 0, "")
        return Anchor(exercise, excerpt.file, line, code, is_unique=line not in excerpt.repeated)
