"""Which rows of a new roster are students who are known already."""

from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence, Set

from grader.course.identity.matching import Directory
from grader.course.identity.names import are_strangers, class_in, sorted_words, words
from grader.course.records import Student
from grader.course.store.people import Enrolled, Person


def same_students(
    rows: Sequence[Student], directory: Directory, enrolled: Sequence[Enrolled], disputed: Set[int]
) -> list[int | None]:
    """`enrolled` is what earlier rosters had for this assignment.

    A `disputed` student has another name elsewhere, so that a new number makes two of them.
    """
    before = {each.student: each.entry.student for each in enrolled}
    matches = directory.match(rows, are_listed=True)
    shared = sum(each.students[0] in before for each in matches if each)
    classes = {class_in(row.place) for row in rows} - {""}
    found: list[int | None] = []
    namesakes = set()
    for match in matches:
        student = match.students[0] if match else None
        if match and match.is_by_name and student in before:
            # On the list of another class, one name in common is a namesake.
            was_in = class_in(before[match.students[0]].place)
            is_other_class = bool(classes and was_in) and was_in not in classes
            is_other_list = 2 * shared < min(len(rows), len(before))
            if is_other_list or (is_other_class and shared < len(rows)):
                namesakes.add(student)
                student = None
        found.append(student)
    # Of two whom nothing tells apart, the one who came on a list with these others is meant.
    taken = set(found)
    runs = {each.run for each in enrolled if each.student in taken}
    rest = (each for each in enrolled if each.student not in taken)
    left = {n.student: n.entry.student for n in sorted(rest, key=lambda n: n.run not in runs)}
    is_corrected = shared and 2 * len(left) <= len(before)
    for index, row in enumerate(rows) if left else ():
        if found[index] is None:
            # Rows that nothing tells apart keep their order. In the same list, a number was mended.
            same = [id for id, who in left.items() if who == row and id not in namesakes]
            named = [id for id, who in left.items() if words(who.name) == words(row.name)]
            named = [id for id in named if id not in disputed]
            same = same or (named if is_corrected and len(named) == 1 and not row.platform else [])
            if same:
                found[index] = same[0]
                del left[same[0]]
    return found


def with_their_own_names(
    rows: Sequence[Student], found: Sequence[int | None], persons: Mapping[int, Person]
) -> list[int | None]:
    """If a student's number went to another name, and their own is still listed, they go by name.

    So it is when mixed-up numbers are mended. An extension or an excuse was given to the name.
    """
    displaced = {
        id: tuple(words(persons[id].name))
        for row, id in zip(rows, found, strict=True)
        if id and not row.platform and sorted_words(row.name) != sorted_words(persons[id].name)
    }
    free = defaultdict(list)
    for at, id in enumerate(found):
        if id is None or id in displaced:
            free[tuple(words(rows[at].name))].append(at)
    namesakes = Counter(displaced.values())
    moved = {free[n][0]: id for id, n in displaced.items() if namesakes[n] == len(free[n]) == 1}
    gone = set(moved.values())
    return [moved.get(at, None if id in gone else id) for at, id in enumerate(found)]


def may_be_two(
    one: Student, other: Student, are_unlike: Callable[[str, str], bool] = are_strangers
) -> bool:
    """Of two rows for one student: whether only a number joins them, which may be mistyped."""
    if one.name == other.name or one.is_anonymous or other.is_anonymous:
        return False
    ids = [(each.platform, each.platform_id) for each in (one, other)]
    is_joined = set(one.logins) & set(other.logins) or (one.platform and ids[0] == ids[1])
    return not is_joined and are_unlike(one.name, other.name)
