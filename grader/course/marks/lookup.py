"""Find the student that a teacher means."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from grader.core.errors import UsageError
from grader.core.spelling import suggest
from grader.course.identity.groups import Groups
from grader.course.identity.matching import Directory, Known
from grader.course.identity.names import code, words
from grader.course.participants import Participant
from grader.course.records import Student


class StudentLookup:
    def __init__(
        self, participants: Sequence[Participant], others: Sequence[Participant] = ()
    ) -> None:
        """The others are students of the course who have nothing to do with this assignment yet."""
        self._students = {who.id: who for who in (*others, *participants)}
        self._own = [who.id for who in participants]
        known = [
            Known(who.id, each, distance, is_listed=bool(who.entry or distance))
            for distance, group in enumerate((participants, others))
            for who in group
            for each in _appearances(who)
        ]
        self._directory = Directory(known)
        self._groups = Groups({w.id: w.entry for w in participants if w.entry}, self._directory)
        self._by_unique_name = defaultdict(list)
        self._namesakes = Counter(who.name for who in self._students.values())
        for who in self._students.values():
            self._by_unique_name[self.unique_name(who).casefold()].append(who.id)
        self._by_id = defaultdict(list)
        for who in participants:
            for id in {each.platform_id for each in _appearances(who) if each.platform}:
                self._by_id[id].append(who.id)

    def unique_name(self, who: Participant) -> str:
        """What tells them from any namesake."""
        return f"{who.label} (1)" if self._namesakes[who.label] > 1 else who.label

    def find(self, text: str, *, is_whole: bool = False) -> list[Participant]:
        """One student, or the members of a group. A part of a name will do, unless `is_whole`."""
        who = Student(" ".join(text.split()))
        found = self._by_unique_name.get(who.name.casefold())
        if not found and (members := self._members(who.name)):
            return members
        match = self._directory.find(who)
        ids = found or sorted({*match.students, *self._by_id.get(who.name, ())})
        if not ids and not is_whole:
            ids = [id for id in self._own or self._students if _is_part(text, self._students[id])]
        if not ids and (likely := [e for e in self._students.values() if _is_part(text, e)]):
            example = f", such as `{self.unique_name(likely[0])}`"
            raise UsageError(
                f"there is no student `{text[:80]}`; give the whole name or a number{example}"
            )
        return self._only(ids, text)

    def of_row(self, who: Student) -> list[Participant]:
        """For a row of a sheet, whose number and name must agree."""
        label = who.name
        by_number = self._directory.find(
            who._replace(name="", variants=()), is_listed=True
        ).students
        if who.is_numbered_in_order or len(by_number) != 1:
            if who.number and not label:
                return self.find(who.number, is_whole=True)
            found = self.find(label, is_whole=True)
            if who.number and found[0].number and code(found[0].number) != code(who.number):
                raise UsageError(
                    f"{found[0].label} has number {found[0].number}, and not {who.number}"
                )
            return found
        named = (
            self._by_unique_name.get(label.casefold())
            or self._directory.find(Student(label)).students
        )
        owner = self._students[by_number[0]]
        if named and owner.id not in named:
            raise UsageError(f"{who.number or who.logins[0]} is {owner.label}, and not {label}")
        return [owner]

    def _members(self, text: str) -> list[Participant]:
        place, _, name = text.rpartition("/")
        teams = self._groups.named(Student(text)) or self._groups.named(Student(name, place=place))
        if teams[1:]:
            advice = "write CLASS/GROUP, or mark each member"
            raise UsageError(f"`{text}` is ambiguous: {len(teams)} groups are called so; {advice}")
        return [self._students[id] for team in teams for id in team.members]

    def _only(self, ids: Sequence[int], text: str) -> list[Participant]:
        calls = [self.unique_name(self._students[id]) for id in ids]
        if len(ids) > 1:
            listed = "; ".join(calls[:10]) + ("; …" if len(calls) > 10 else "")
            raise UsageError(
                f"`{text}` is ambiguous: it may be {listed}. Give one of those, or a number"
            )
        if not ids:
            advice = (
                suggest(text, map(self.unique_name, self._students.values()))
                or "give a name or a number as on the dashboard"
            )
            raise UsageError(f"there is no student `{text[:80]}`; {advice}")
        return [self._students[ids[0]]]


def is_in_full(text: str, who: Participant) -> bool:
    """Unlike `anna`, which finds Anna Peeters if her address starts so."""
    return not set(words(text)) < set(words(who.name))


def _is_part(text: str, who: Participant) -> bool:
    parts, own = words(text), words(who.label)
    if parts and set(parts) <= set(own):
        return True
    # Canvas runs the last and the first name together.
    is_joined = len(own) == 1 and any(each.sender.platform == "canvas" for each in who.hand_ins)
    part = "".join(parts)
    return is_joined and len(part) > 3 and (own[0].startswith(part) or own[0].endswith(part))


def _appearances(who: Participant) -> list[Student]:
    # What was handed in for a group, or under another's name, does not name this student.
    sent = (each.sender for each in who.hand_ins if each.owners == (who.id,))
    return [
        Student(who.name, number=who.number),
        *([who.entry.student] if who.entry else []),
        *sent,
    ]
