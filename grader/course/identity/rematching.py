"""A new roster can say whose an earlier hand-in is, or put a guess right."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Set

from grader.course.identity.evidence import IdentityEvidence
from grader.course.identity.matching import Match
from grader.course.store import hand_ins, people
from grader.course.store.database import Store
from grader.course.store.hand_ins import Stored


def match_again(store: Store, assignment: str, roster: Collection[int], changed: Set[int]) -> None:
    listed = people.listed_students(store)

    def is_open(stored: Stored) -> bool:
        """A roster for one class takes nothing from a student of another."""
        is_about_it = stored.assignment == assignment and any(id in roster for id in stored.owners)
        is_nameless = listed.isdisjoint(stored.owners)
        return is_about_it or is_nameless or not changed.isdisjoint(stored.owners)

    def is_namesake(found: Match, stored: Stored) -> bool:
        """Nor does it give a listed student's work to one of another class, for a name alone."""
        first, *team = found.students
        is_another = not (team or first in roster or first in stored.owners)
        return is_another and found.is_by_name and listed.issuperset(stored.owners)

    everything = hand_ins.all_of(store)
    for name in dict.fromkeys(each.assignment for each in everything if is_open(each)):
        evidence = IdentityEvidence(store, name, roster if name == assignment else ())
        for download in _by_download(each for each in everything if each.assignment == name):
            matches = evidence.owners([each.sender for each in download])
            for each in download:
                was = Match(each.owners, is_doubtful=each.is_doubtful)
                found = matches[each.sender]
                if found and is_namesake(found, each):
                    found = was._replace(is_doubtful=True)
                match = (found or _unsure(each, evidence, changed) or was) if is_open(each) else was
                if (match.students, match.is_doubtful) != (was.students, was.is_doubtful):
                    hand_ins.set_owners(
                        store, each.id, match.students, is_doubtful=match.is_doubtful
                    )
                if listed.issuperset(match.students):
                    evidence.learn(each.sender, match.students)


def _by_download(stored: Iterable[Stored]) -> Iterable[list[Stored]]:
    """The oldest first."""
    downloads = defaultdict(list)
    for each in sorted(stored, key=lambda each: each.run):
        downloads[each.run, each.source].append(each)
    return downloads.values()


def _unsure(stored: Stored, evidence: IdentityEvidence, changed: Set[int]) -> Match | None:
    """For one that was matched when one student fitted, if now more do, or that one no longer."""
    fitting = evidence.directory.find(stored.sender).students
    is_among = len(fitting) > 1 and stored.owners[0] in fitting
    is_anothers = not fitting and set(stored.owners) <= changed
    return Match(stored.owners, is_doubtful=True) if is_among or is_anothers else None
