"""Put a roster and a download in the store, each row and each hand-in with the right student."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property

from grader.core.assignment import Assignment
from grader.course.groups import Groups
from grader.course.intake import Download
from grader.course.matching import Directory, Known, Match
from grader.course.names import class_in, words
from grader.course.ownership import decided_owners
from grader.course.records import Enrolment, HandIn, Student
from grader.course.roster import Roster
from grader.course.roster_changes import same_students
from grader.course.store import assignments, hand_ins, history, people
from grader.course.store.database import Store
from grader.course.store.hand_ins import Stored
from grader.course.store.people import Enrolled, Person


class Admission:
    """For one run, within one transaction."""

    def __init__(self, store: Store, assignment: Assignment) -> None:
        self._store = store
        self._assignment = assignment
        self._name = assignment.name
        self.run = assignments.next_run(store, assignment.name)
        self._roster: dict[int, Enrolment] = {}
        self._is_platforms = False
        self._read: set[int] = set()
        self.stale: list[int] = []  # came again, from elsewhere, after a later one

    def enrol(self, roster: Roster) -> None:
        own = {each.student: each.entry for each in people.enrolled(self._store, self._name)}
        if roster.worksheet:
            self._is_platforms = roster.worksheet.platform == "moodle"
            assignments.save_worksheet(self._store, self._name, roster.worksheet)
        if list(own.values()) == roster.entries:
            self._roster = own
            people.renew(self._store, self._name, self.run)
        else:
            self._enrol_anew(roster, own)

    def _enrol_anew(self, roster: Roster, own: Mapping[int, Enrolment]) -> None:
        store, before = self._store, people.enrolled(self._store)
        claims = [each.student for each in roster.entries]
        is_named = not any(each.is_anonymous for each in claims)
        known = [k for k in self._known(self._name) if not (is_named and k.who.is_anonymous)]
        found = same_students(claims, Directory(known), {id: e.student for id, e in own.items()})
        for entry, same in zip(roster.entries, found, strict=True):
            student = same or people.add_person(store, entry.student)
            self._roster[student] = _completed(entry, own.get(student))
        people.enrol(
            store, (Enrolled(self._name, *each, self.run) for each in self._roster.items())
        )
        renamed = self._rename(before)
        self._drop_leavers(own, is_named)
        self._match_again(renamed)

    def receive(self, downloads: Sequence[Download]) -> None:
        earlier = defaultdict(list)
        for each in hand_ins.all_of(self._store, self._name):
            earlier[each.sender].append(each)
        for download in downloads:
            matches: Mapping[Student, Match] = {}
            for hand_in in download.hand_ins:
                if self._recognise(hand_in, download.source, earlier[hand_in.student]):
                    continue
                matches = matches or self._match(download, earlier)
                match = matches[hand_in.student]
                id = hand_ins.add(self._store, self._name, download.source, self.run, hand_in)
                hand_ins.set_owners(self._store, id, match.students, is_doubtful=match.is_doubtful)
                self._read.add(id)

    def note_times(self) -> None:
        """The roster's time is that of the hand-in that came with it, or else of the next."""
        if self._assignment.is_bare:
            return
        entries = self._roster or {
            e.student: e.entry for e in people.enrolled(self._store, self._name)
        }
        stored = hand_ins.all_of(self._store, self._name)
        decided = decided_owners(stored, history.marks(self._store, self._name))
        own = defaultdict(list)
        for each in sorted(stored, key=lambda each: (each.id in self._read, each.run)):
            for student in decided.get(each.id, each.owners):
                own[student].append(each)
        times = defaultdict(set)
        for student, (*earlier, last) in own.items():
            if student in entries and (time := entries[student].submitted):
                # A teacher may correct a time. If Moodle has another, it is of a later hand-in.
                is_correction = self._roster and not self._is_platforms
                is_correction = is_correction and (last.id in self._read or not self._read)
                is_taken = time in (each.listed for each in earlier) and not self._roster
                if (is_correction or not last.listed) and not is_taken:
                    times[last.id, last.listed].add(time)
        for (id, before), listed in times.items():
            if before != min(listed):  # for a group, the first of its members' times
                hand_ins.update(self._store, id, listed=min(listed))

    def _recognise(self, hand_in: HandIn, source: str, earlier: list[Stored]) -> bool:
        """Whether the store has it already."""
        alike = [each for each in earlier if each.label == hand_in.label]
        digest = hand_ins.digest_of(hand_in) if alike else ""
        same = [each for each in alike if each.digest == digest]
        # From another source it may be a namesake's, whose solution is the same.
        is_unique = len({each.owners for each in earlier}) == 1 and not (
            self._roster and not hand_in.student.platform and self._is_elsewhere(earlier[0])
        )
        same = [each for each in same if each.source == source] or [
            each
            for each in same
            if is_unique and (hand_in.student.platform or each.id not in self._read)
        ]
        if not same:
            return False
        known = same[-1]
        last = max((e for e in alike if e.owners == known.owners), key=lambda each: each.run)
        if self._assignment.is_bare or (last.digest != digest and last.source == source):
            hand_ins.update(self._store, known.id, run=self.run)
        elif last.digest != digest and known.source != source and not known.upload:
            self.stale.append(known.id)
        if (known.is_late, known.submitted) != (hand_in.is_late, hand_in.submitted):
            hand_ins.update(
                self._store, known.id, is_late=hand_in.is_late, submitted=hand_in.submitted
            )
        self._read.add(known.id)
        return True

    def _is_elsewhere(self, stored: Stored) -> bool:
        """Whether it is a student's who is on another roster than this."""
        return all(each in self._listed and each not in self._roster for each in stored.owners)

    @cached_property
    def _listed(self) -> set[int]:
        return people.listed_students(self._store)

    @cached_property
    def _directory(self) -> tuple[Directory, Groups]:
        stored = hand_ins.all_of(self._store)
        decided = decided_owners(stored, history.marks(self._store))
        alone = (each for each in stored if len(each.owners) == 1)
        sent = (
            _sender(each, each.owners[0], self._name)
            for each in alone
            if each.id not in decided or each.assignment == self._name
        )
        directory = Directory([*self._known(self._name), *sent])
        return directory, self._groups(self._name, directory)

    def _match(
        self, download: Download, earlier: Mapping[Student, list[Stored]]
    ) -> dict[Student, Match]:
        directory, groups = self._directory
        claims = list(dict.fromkeys(each.student for each in download.hand_ins))
        matches = {}
        for who, match in _owners(claims, directory, groups).items():
            before = earlier.get(who, [])
            before = [each for each in before if each.source == download.source] or before
            if not match and len(owners := {each.owners for each in before}) == 1:
                is_nameless = self._listed.isdisjoint(before[0].owners)
                match = Match(owners.pop()) if is_nameless else None
            matches[who] = match or Match((people.add_person(self._store, who),))
        for who, match in matches.items():
            if len(match.students) == 1:
                known = Known(match.students[0], who, 2, False, folder=class_in(who.place))
                (directory.add if who.platform else directory.note)(known)
        return matches

    def _match_again(self, renamed: set[int]) -> None:
        """A roster can say whose an earlier hand-in is, or put a guess right."""
        unsettled = self._roster.keys()
        batches: dict[str, dict[object, list[Stored]]] = defaultdict(lambda: defaultdict(list))
        open_ones = set()
        for each in sorted(hand_ins.all_of(self._store), key=lambda each: each.run):
            batches[each.assignment][each.run, each.source].append(each)
            is_here = each.assignment == self._name and not unsettled.isdisjoint(each.owners)
            if is_here or self._listed.isdisjoint(each.owners) or renamed.intersection(each.owners):
                open_ones.add(each.id)
        for name, own in batches.items():
            if not any(each.id in open_ones for batch in own.values() for each in batch):
                continue
            directory = Directory(self._known(name))
            groups = self._groups(name, directory)
            for batch in own.values():
                claims = list(dict.fromkeys(each.sender for each in batch))
                matches = _owners(claims, directory, groups)
                for each in batch:
                    match = matches[each.sender] if each.id in open_ones else None
                    if each.id in open_ones and not match and self._has_namesake(each, directory):
                        match = Match(each.owners, is_doubtful=True)
                    self._move(each, match, directory)

    def _has_namesake(self, stored: Stored, directory: Directory) -> bool:
        """Whether it was matched when only one student fitted, and now more do."""
        fitting = directory.find(stored.sender).students
        return len(fitting) > 1 and stored.owners[0] in fitting

    def _move(self, stored: Stored, match: Match | None, directory: Directory) -> None:
        owners = match.students if match else stored.owners
        if match and (owners, match.is_doubtful) != (stored.owners, stored.is_doubtful):
            hand_ins.set_owners(self._store, stored.id, owners, is_doubtful=match.is_doubtful)
        if len(owners) == 1 and owners[0] in self._listed:
            (directory.add if stored.sender.platform else directory.note)(
                _sender(stored, owners[0], stored.assignment)
            )

    def _known(self, name: str) -> Iterator[Known]:
        """The rosters, and what the teacher decided for other assignments."""
        for each in people.enrolled(self._store):
            is_here = each.assignment == name
            distance = (
                2 - is_here - (is_here and name == self._name and each.student in self._roster)
            )
            yield Known(each.student, _as_seen(each.entry.student, is_here), distance)
        marks = [each for each in history.marks(self._store) if each.assignment != name]
        stored = hand_ins.all_of(self._store) if any(each.kind == "own" for each in marks) else []
        decided = decided_owners(stored, marks)
        for sent in stored:
            if len(owners := decided.get(sent.id, ())) == 1:
                yield _sender(sent, owners[0], name)._replace(is_doubtful=True)

    def _groups(self, name: str, directory: Directory) -> Groups:
        return Groups(
            {each.student: each.entry for each in people.enrolled(self._store, name)}, directory
        )

    def _rename(self, before: list[Enrolled]) -> set[int]:
        """Gives those whose number now goes with quite another name."""
        persons, renamed = people.persons(self._store), set()
        for student, entry in self._roster.items():
            who, old = entry.student, persons[student]
            is_number = who.number and not (who.is_numbered_in_order and old.number)
            if (new := Person(who.name, who.number if is_number else old.number)) != old:
                people.rename(self._store, student, new)
            if set(words(who.name)).isdisjoint(words(old.name)):
                renamed.add(student)
        for each in before:
            if each.student in renamed and each.assignment != self._name:
                now = self._roster[each.student].student
                who = each.entry.student._replace(name=now.name, variants=now.variants)
                people.enrol(self._store, [each._replace(entry=each.entry._replace(student=who))])
        return renamed

    def _drop_leavers(self, before: Mapping[int, Enrolment], is_named: bool) -> None:
        """A roster with most of the same students replaces the last. Any other adds to it."""
        gone = before.keys() - self._roster.keys()
        hidden = {each for each in gone if is_named and before[each].student.is_anonymous}
        if gone and 2 * len(gone) <= len(before):
            active = {
                owner for each in hand_ins.all_of(self._store, self._name) for owner in each.owners
            }
            active |= {each.student for each in history.marks(self._store, self._name)}
            hidden |= gone - active
        people.unenrol(self._store, self._name, hidden)


def _owners(
    claims: Sequence[Student], directory: Directory, groups: Groups
) -> dict[Student, Match | None]:
    shared = {who: Match(members) for who in claims if (members := groups.owners(who))}
    alone = [who for who in claims if who not in shared]
    return dict(zip(alone, directory.match(alone), strict=True)) | shared


def _sender(stored: Stored, owner: int, name: str) -> Known:
    is_here = stored.assignment == name
    folder = class_in(stored.sender.place) if is_here else ""
    return Known(owner, _as_seen(stored.sender, is_here), 2, is_listed=False, folder=folder)


def _as_seen(who: Student, is_here: bool) -> Student:
    """Moodle gives a student another id for each assignment, and so does anonymous Canvas."""
    is_passing = who.platform == "moodle" or who.is_anonymous
    return who._replace(platform="") if is_passing and not is_here else who


def _completed(entry: Enrolment, earlier: Enrolment | None) -> Enrolment:
    """A plain list after a platform's worksheet takes nothing away that the upload needs."""
    if not earlier:
        return entry
    entry = entry._replace(group=entry.group or earlier.group)
    if entry.student.platform or not earlier.student.platform:
        return entry
    was = earlier.student
    who = entry.student._replace(platform=was.platform, platform_id=was.platform_id)
    return entry._replace(student=who, given=earlier.given)
