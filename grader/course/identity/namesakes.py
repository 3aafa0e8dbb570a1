"""Students who may be two: without a roster, one name in two downloads is taken for one student."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise

from grader.course.identity.names import numbers_in
from grader.course.participants import Participant
from grader.course.records import Student


def possible_namesakes(participants: Sequence[Participant]) -> dict[int, tuple[str, str]]:
    """For each, two hand-ins from downloads that look like two classes."""
    students = defaultdict(set)
    for who in participants:
        for each in who.hand_ins:
            students[each.source].add(who.id)
    found = {}
    for who in participants:
        for one, other in pairwise(() if who.entry or who.decided else who.hand_ins):
            first, second = students[one.source], students[other.source]
            is_by_name = _is_only_a_name(one.sender) or _is_only_a_name(other.sender)
            if is_by_name and 2 * len(first & second) < min(len(first), len(second)):
                found[who.id] = one.full_name, other.full_name
    return found


def _is_only_a_name(sender: Student) -> bool:
    return not (sender.platform or numbers_in(sender.name))
