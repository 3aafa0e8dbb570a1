"""Which rows of a new roster are students who are known already."""

from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence, Set

from grader.course.identity.keys import BY_NUMBER
from grader.course.identity.matching import Directory, Match
from grader.course.identity.names import are_strangers, class_in, differ, sorted_words, words
from grader.course.records import Student
from grader.course.store.people import Enrolled, Person


def replaced_by(listed: Set[int | None], size: int, enrolled: Sequence[Enrolled]) -> set[int]:
    """The students of each earlier list of an assignment that a new one has most of.

    `listed` has those on the new one who are known, and `size` counts all of its rows.
    """
    lists = defaultdict(set)
    for each in enrolled:
        lists[each.run].add(each.student)

    def is_replaced(students: set[int]) -> bool:
        kept = len(students & listed)
        return 2 * kept > len(students) or (2 * kept == len(students) and size >= len(students))

    return set().union(*filter(is_replaced, lists.values()))


def same_students(
    rows: Sequence[Student], directory: Directory, enrolled: Sequence[Enrolled], disputed: Set[int]
) -> list[int | None]:
    """`enrolled` is what earlier rosters had for this assignment.

    A `disputed` student has another name elsewhere, so that a new number makes two of them.
    """
    before = {each.student: each.entry.student for each in enrolled}
    matches = _by_name_if_mistyped(rows, directory.match(rows, are_listed=True), directory)
    found = [each.students[0] if each else None for each in matches]
    shared, classes = sum(id in before for id in found), {class_in(n.place) for n in rows} - {""}
    own_list, others = replaced_by(set(found), len(rows), enrolled), set()
    for at, (row, match) in enumerate(zip(rows, matches, strict=True)):
        if not (match and (was := before.get(id := match.students[0]))):
            continue
        # On the list of another class, one name in common is a namesake, and one number a slip.
        is_other_list = id not in own_list and 2 * shared < min(len(rows), len(before))
        is_other_class = classes and class_in(was.place) not in {"", *classes}
        is_namesake = match.is_by_name and (
            is_other_list or (is_other_class and shared < len(rows))
        )
        if is_namesake or (is_other_list and may_be_two(row, was, differ)):
            others.add(id)
            found[at] = None
    rest = sorted(before.keys() - {*found, *others}, key=lambda id: (id not in own_list, id))
    left = {id: before[id] for id in rest}
    for at, row in enumerate(rows) if left else ():
        if found[at] is None:
            # Rows that nothing tells apart keep their order. In the same list, a number was mended.
            same = [id for id, who in left.items() if who == row]
            named = [id for id, who in left.items() if words(who.name) == words(row.name)]
            named = [id for id in named if id in own_list and id not in disputed]
            if same := same or (named if len(named) == 1 and not row.platform else []):
                found[at] = same[0]
                del left[same[0]]
    return found


def _by_name_if_mistyped(
    rows: Sequence[Student], matches: list[Match | None], directory: Directory
) -> list[Match | None]:
    """Where a row has one student's name, and the number of another who is not on this list."""
    taken = {each.students[0] for each in matches if each}

    def meant(row: Student, match: Match | None) -> Match | None:
        if not (match and match.is_doubtful and match.strength == BY_NUMBER):
            return match
        named = directory.find(Student(row.name), is_listed=True).students
        is_free = len(named) == 1 and named[0] not in taken
        return Match(named, BY_NUMBER) if is_free else match

    return list(map(meant, rows, matches))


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
