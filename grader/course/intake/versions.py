"""Where one hand-in holds several versions of a file, set the earlier ones aside."""

import re
from collections import defaultdict
from collections.abc import Callable, Hashable

from grader.core.assignment import Work
from grader.core.spelling import squashed
from grader.course import wording
from grader.course.records import HandIn
from grader.formats.submission.candidate import defined_functions
from grader.formats.submission.choice import is_solution
from grader.formats.submission.code_text import text_of
from grader.formats.submission.items import FileItem

_LEAST_ID = 100  # a lower number may as well be that of an exercise


def without_replaced_uploads(hand_in: HandIn, work: Work) -> HandIn:
    """Canvas calls a file that is handed in again `mine-1.py`, but so might a student."""
    if hand_in.student.platform != "canvas" or len(hand_in.files) < 2:
        return hand_in
    names = {item.name for item in hand_in.files}

    def version_of(item: FileItem) -> Hashable:
        text, original = text_of(item), re.sub(r"-\d+(\.\w+)$", r"\1", item.name)
        if not any(is_solution(text, each) for each in work.exercises):
            return None
        solved = tuple(each.name for each in work.exercises if defined_functions(text, each))
        # Without functions to go by, `oef-1.py` and `oef-2.py` may be two exercises.
        is_own = squashed(item.stem) in map(squashed, work.names) and original != item.name
        is_clear = solved or not work.parts[1:] or original in names
        return (original, solved) if is_clear and not is_own else None

    return _with_latest(hand_in, version_of, lambda item: item.order)


def without_earlier_attempts(hand_in: HandIn, is_by_exercise: Callable[[FileItem], bool]) -> HandIn:
    """Dodona calls attempts `1234.py`, in a folder for each student and exercise."""

    def version_of(item: FileItem) -> Hashable:
        is_numbered = item.stem.isdecimal() and item.suffix == ".py" and len(item.stem) < 19
        is_attempt = is_numbered and (is_by_exercise(item) or int(item.stem) >= _LEAST_ID)
        return item.path[:-1] if is_attempt else None

    return _with_latest(hand_in, version_of, lambda item: int(item.stem))


def _with_latest(
    hand_in: HandIn, version_of: Callable[[FileItem], Hashable], age: Callable[[FileItem], int]
) -> HandIn:
    versions = defaultdict(list)
    for item in hand_in.files if hand_in.files[1:] else ():
        if (key := version_of(item)) is not None:
            versions[key].append(item)
    if not (earlier := [f for each in versions.values() for f in sorted(each, key=age)[:-1]]):
        return hand_in
    return hand_in._replace(
        files=[item for item in hand_in.files if item not in earlier],
        replaced=tuple(earlier),
        notes=(*hand_in.notes, wording.LAST_ATTEMPT(count=max(map(len, versions.values())))),
    )
