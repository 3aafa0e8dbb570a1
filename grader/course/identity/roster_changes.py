"""Which rows of a new roster are students who are known already."""

from collections.abc import Mapping, Sequence

from grader.course.identity.matching import Directory
from grader.course.identity.names import class_in, words
from grader.course.records import Student


def same_students(
    rows: Sequence[Student], directory: Directory, before: Mapping[int, Student]
) -> list[int | None]:
    """`before` is what earlier rosters had for this assignment."""
    matches = directory.match(rows, are_listed=True)
    shared = sum(each.students[0] in before for each in matches if each)
    classes = {class_in(row.place) for row in rows} - {""}
    found: list[int | None] = []
    for match in matches:
        student = match.students[0] if match else None
        if match and match.is_by_name and student in before:
            # On the list of another class, one name in common is a namesake.
            was_in = class_in(before[match.students[0]].place)
            is_other_class = bool(classes and was_in) and was_in not in classes
            is_other_list = 2 * shared < min(len(rows), len(before))
            student = None if is_other_list or (is_other_class and shared < len(rows)) else student
        found.append(student)
    left = {id: who for id, who in before.items() if id not in found}
    is_corrected = shared and 2 * len(left) <= len(before)
    for index, row in enumerate(rows) if left else ():
        if found[index] is None:
            # Rows that nothing tells apart keep their order. In the same list, a number was mended.
            same = [id for id, who in left.items() if who == row]
            named = [id for id, who in left.items() if words(who.name) == words(row.name)]
            same = same or (named if is_corrected and len(named) == 1 and not row.platform else [])
            if same:
                found[index] = same[0]
                del left[same[0]]
    return found
