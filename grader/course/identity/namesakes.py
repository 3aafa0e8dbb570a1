"""Where only a name joins two hand-ins, or only an id keeps them apart."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import pairwise, permutations

from grader.core.phrase import Sentence
from grader.course import wording
from grader.course.identity.names import words
from grader.course.participants import Participant

_MOST_PAIRED = 10  # of one name, since the pairs grow with the square


def doubts_about_names(participants: Sequence[Participant]) -> dict[int, Sentence]:
    """By student. A roster settles these, and so does the teacher's word."""
    handed_in = [who for who in participants if who.hand_ins]
    unsettled = [who for who in handed_in if not (who.entry or who.decided)]
    students = defaultdict(set)
    for who in handed_in if unsettled else ():
        for each in who.hand_ins:
            students[each.source].add(who.id)
    return dict((*_may_be_two(unsettled, students), *_may_be_one(unsettled)))


def pairs_of_namesakes(
    participants: Iterable[Participant], key: Callable[[str], object]
) -> Iterator[tuple[Participant, ...]]:
    """Those whose names have the same key, each pair both ways round."""
    by_name = defaultdict(list)
    for who in participants:
        by_name[key(who.name)].append(who)
    for namesakes in by_name.values():
        yield from permutations(namesakes[:_MOST_PAIRED], 2)


def _may_be_two(
    participants: list[Participant], students: dict[str, set[int]]
) -> Iterator[tuple[int, Sentence]]:
    for who in participants:
        for one, other in pairwise(who.hand_ins):
            first, second = students[one.source], students[other.source]
            is_by_name = one.is_by_name_alone or other.is_by_name_alone
            if is_by_name and 2 * len(first & second) < min(len(first), len(second)):
                yield who.id, wording.NAMESAKES(one=one.full_name, other=other.full_name)


def _may_be_one(participants: list[Participant]) -> Iterator[tuple[int, Sentence]]:
    on_moodle = (who for who in participants if who.hand_ins[-1].sender.platform == "moodle")
    for one, other in pairs_of_namesakes(on_moodle, words):
        if {e.source for e in one.hand_ins}.isdisjoint(e.source for e in other.hand_ins):
            yield one.id, wording.OTHER_MOODLE_ID(name=other.label)
