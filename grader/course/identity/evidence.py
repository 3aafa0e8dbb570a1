"""What the store knows of who is who, as it bears on one assignment."""

from collections.abc import Collection, Iterator, Sequence

from grader.course.identity.groups import Groups
from grader.course.identity.matching import ELSEWHERE, ON_THIS_ROSTER, Directory, Known, Match
from grader.course.identity.names import class_in
from grader.course.identity.ownership import decided_owners
from grader.course.records import Student
from grader.course.store import hand_ins, history, people
from grader.course.store.database import Store


class IdentityEvidence:
    """The rosters, and what the teacher decided for other assignments."""

    def __init__(
        self,
        store: Store,
        assignment: str,
        roster: Collection[int] = (),
        *,
        with_guesses: bool = False,
    ) -> None:
        """`roster` has the students on the one at hand. Guesses are whose earlier hand-ins were."""
        self._assignment = assignment
        enrolled = people.enrolled(store)
        known = (*self._listed(enrolled, roster), *self._senders(store, with_guesses))
        self.directory = Directory(known)
        own = {each.student: each.entry for each in enrolled if each.assignment == assignment}
        self._groups = Groups(own, self.directory, roster)

    def owners(self, senders: Sequence[Student]) -> dict[Student, Match | None]:
        """For all those of one download."""
        distinct = dict.fromkeys(senders)
        shared = {who: m for who in distinct if (m := self._groups.owners(who)).students}
        alone = [who for who in distinct if who not in shared]
        return dict(zip(alone, self.directory.match(alone), strict=True)) | shared

    def learn(self, sender: Student, owners: Sequence[int]) -> None:
        """A name alone does not join two downloads of one run: they may be two classes."""
        if len(owners) == 1:
            known = _sender(sender, owners[0], is_here=True)
            self.directory.add(known, is_findable=bool(sender.platform))

    def _listed(self, enrolled: list[people.Enrolled], roster: Collection[int]) -> Iterator[Known]:
        for each in enrolled:
            if each.assignment != self._assignment:
                yield Known(each.student, _seen_from_elsewhere(each.entry.student), ELSEWHERE)
            elif each.student in roster:
                yield Known(each.student, each.entry.student, ON_THIS_ROSTER)
            else:
                yield Known(each.student, each.entry.student)

    def _senders(self, store: Store, with_guesses: bool) -> Iterator[Known]:
        # Here a decision applies by itself, and must leave nothing behind when it is undone.
        marks = [each for each in history.marks(store) if each.assignment != self._assignment]
        is_needed = with_guesses or any(each.kind == "own" for each in marks)
        stored = hand_ins.all_of(store) if is_needed else []
        decided = decided_owners(stored, marks) if stored else {}
        for each in stored:
            owners = decided.get(each.id, each.owners if with_guesses else ())
            if len(owners) == 1:
                known = _sender(each.sender, owners[0], is_here=each.assignment == self._assignment)
                yield known._replace(is_doubtful=each.id in decided)


def _sender(who: Student, owner: int, *, is_here: bool) -> Known:
    if is_here:
        return Known(owner, who, ELSEWHERE, is_listed=False, folder=class_in(who.place))
    return Known(owner, _seen_from_elsewhere(who), ELSEWHERE, is_listed=False)


def _seen_from_elsewhere(who: Student) -> Student:
    """Moodle gives a student another id for each assignment, and so does anonymous Canvas."""
    return who._replace(platform="") if who.platform == "moodle" or who.is_anonymous else who
