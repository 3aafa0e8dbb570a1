"""A new roster can show that a row of the last one was a student who is known from elsewhere.

So it is when a mistyped number or address is mended, and when blind marking ends.
"""

from collections import Counter, defaultdict
from collections.abc import Container, Mapping, Sequence
from difflib import SequenceMatcher
from itertools import groupby, zip_longest

from grader.course.identity.names import code, sorted_words, words
from grader.course.identity.ownership import heirs_of, marks_by_student, owners_of
from grader.course.identity.roster_changes import replaced_by
from grader.course.records import Student
from grader.course.store import hand_ins, history, people, results
from grader.course.store.database import Store
from grader.course.store.history import Decision

_MOST_PAIRS = 10_000  # with more, it is another class and no mended list


def known_elsewhere(
    rows: Sequence[Student], found: Sequence[int | None], enrolled: Sequence[people.Enrolled]
) -> list[int | None]:
    """A row that fits a second student too, by name and by number or address, goes to that one."""
    alike, places, taken = defaultdict(set), _assignments_of(enrolled), set(found)
    for each in enrolled:
        for key in _keys(each.entry.student):
            alike[key].add(each.student)

    def meant(row: Student, id: int) -> int:
        others = {other for key in _keys(row) for other in alike[key] if other not in taken}
        apart = [other for other in others if places[id].isdisjoint(places[other])]
        return apart[0] if len(apart) == 1 else id

    return [id and meant(row, id) for row, id in zip(rows, found, strict=True)]


def successors(
    store: Store, assignment: str, now: Mapping[int, Student], enrolled: Sequence[people.Enrolled]
) -> dict[int, int]:
    """For those who are not on an assignment's new roster: who has taken their row."""
    here = [each for each in enrolled if each.assignment == assignment]
    before = {each.student: each.entry.student for each in here}
    gone = {id: who for id, who in before.items() if id not in now}
    new = {id: who for id, who in now.items() if id not in before}
    if not (gone and new):
        return {}
    by_id = {(who.platform, who.platform_id): id for id, who in new.items() if who.platform}
    found = {id: n for id, who in gone.items() if (n := by_id.get((who.platform, who.platform_id)))}
    # On the list of another class, one name in common is a namesake.
    own_list = replaced_by(now.keys(), len(now), here) if now.keys() & before else before.keys()
    rows = {id: who for id, who in gone.items() if id in own_list and not who.platform}
    if len(rows) * len(new) > _MOST_PAIRS:
        return found
    named = _by_name(rows, new, _assignments_of(enrolled), _owners(store, assignment))
    is_same_list = now.keys() & before or 2 * len(named) > len(before)
    return found | named if is_same_list else found


def _by_name(
    gone: Mapping[int, Student],
    new: Mapping[int, Student],
    places: Mapping[int, set[str]],
    owners: Container[int],
) -> dict[int, int]:
    """A name may have been misspelt, unless work came in under it."""
    pairs = [
        (id, heir)
        for id, old in gone.items()
        for heir, who in new.items()
        if (sorted_words(old.name) == sorted_words(who.name) and places[heir])
        or (id not in owners and _is_misspelt(old, who))
    ]
    times = Counter(each for pair in pairs for each in pair)
    lone = ((id, heir) for id, heir in pairs if times[id] == times[heir] == 1)
    return {id: heir for id, heir in lone if places[id].isdisjoint(places[heir])}


def _is_misspelt(old: Student, new: Student) -> bool:
    """Of rows that have only a name."""
    if any(each.own_number or each.logins for each in (old, new)):
        return False
    pairs = zip_longest(words(old.name), words(new.name), fillvalue="")
    others = [(one, other) for one, other in pairs if one != other]
    return len(others) == 1 and SequenceMatcher(None, *others[0]).ratio() >= 0.75


def _owners(store: Store, assignment: str) -> set[int]:
    return {id for each in hand_ins.all_of(store, assignment) for id in each.owners}


def hand_over(store: Store, assignment: str, heirs: Mapping[int, int]) -> None:
    """Their hand-ins and all their marks for this assignment, an extension too."""
    stored, marks = hand_ins.all_of(store, assignment), history.marks(store, assignment)
    owners = owners_of(stored, marks)
    by_student = marks_by_student(history.standing(marks), heirs_of(stored, owners))
    for old, heir in heirs.items():
        for step, same in groupby(by_student.get(old, ()), lambda each: each.step):
            made = list(same)
            if (first := made[0]).kind != "own" or old in owners[first.hand_in or 0]:
                copies = (
                    Decision(n.kind, n.item, n.value, n.hand_in, n.basis, n.follows) for n in made
                )
                history.add(store, assignment, heir, copies, first.author, first.made_at)
            undo = Decision("undo", "", str(step), first.hand_in)
            history.add(store, assignment, first.student, [undo], first.author)
        results.pass_on(store, assignment, old, heir)
    for each in (each for each in stored if not heirs.keys().isdisjoint(each.owners)):
        now = dict.fromkeys(heirs.get(id, id) for id in each.owners)
        hand_ins.set_owners(store, each.id, now, is_doubtful=each.is_doubtful)
    people.unenrol(store, assignment, heirs)


def _keys(who: Student) -> list[tuple[str, str]]:
    codes = filter(None, (code(who.own_number), *who.logins))
    return [(sorted_words(who.name), each) for each in codes]


def _assignments_of(enrolled: Sequence[people.Enrolled]) -> defaultdict[int, set[str]]:
    """Two who are on one roster together are two students."""
    found = defaultdict(set)
    for each in enrolled:
        found[each.student].add(each.assignment)
    return found
