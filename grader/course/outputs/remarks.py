"""What needs the teacher's eye, in the marks, and in the time of a hand-in."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import chain

from grader.core.assignment import Assignment
from grader.core.grade import Grade, Lateness
from grader.core.phrase import Language, Sentence
from grader.course import wording
from grader.course.lateness import has_earlier_deadline, lateness_of_attempt
from grader.course.participants import Participant
from grader.course.records import Attention, Outcome
from grader.course.scoring import basis_of, settled_flags
from grader.course.store.history import Mark
from grader.report.display import number
from grader.values import abridge

Remark = tuple[Attention, Sentence | None]


def about_marks(
    assignment: Assignment, who: Participant, grade: Grade, outcomes: Sequence[Outcome]
) -> Iterator[Remark]:
    override = who.mark("score")
    if who.marks and "changed" not in settled_flags(assignment, who, outcomes):
        yield from (("changed", each) for each in _changes(assignment, who, grade, outcomes))
    if grade.state == "excused":
        return
    if grade.unmarked:
        yield "unmarked", None
    if grade.lateness and grade.score is not None and not override:
        yield from _about_time(who, grade.lateness)
        if who.hand_ins[1:]:
            yield from _about_other_attempts(assignment, who, grade, grade.lateness)
    if has_earlier_deadline(assignment, who):
        yield "time", wording.EARLIER_DEADLINE()


def _changes(
    assignment: Assignment, who: Participant, grade: Grade, outcomes: Sequence[Outcome]
) -> Iterator[Sentence]:
    if grade.state == "excused":
        if not all(map(who.is_about_last, who.marked("excuse").values())):
            yield wording.AFTER_EXCUSE()
        return
    if override := who.mark("score"):
        judging = with_points = [override]
        tested = {"": outcomes}
    else:
        with_points = [*who.marked("rubric").values(), *who.marked("points").values()]
        judging = [*with_points, *who.marked("file").values()]
        tested = {e.name: [own] for e, own in zip(assignment.exercises, outcomes, strict=False)}
    overrides = [each for each in with_points if each.kind != "rubric" and each.item in tested]
    automatic = {each.worth.name: each.automatic for each in grade.parts} | {"": grade.automatic}
    retested = [n for n in overrides if n.basis.partition("/")[0] != basis_of(tested[n.item])]
    # If the tests have come round to the points that were set, there is nothing to look at.
    retested = [each for each in retested if float(each.value) != automatic[each.item]]
    for each in with_points:
        if change := _change_of_scale(assignment, each, who, grade):
            yield change
    if _is_hand_in_gone(who, judging):
        yield wording.HAND_IN_GONE()
    elif not all(map(who.is_about_last, judging)):
        yield wording.NEW_HAND_IN()
    elif retested:
        yield wording.NEW_RESULT()
    elif any(each.kind == "rubric" and _has_other_file(who, each) for each in with_points):
        yield wording.OTHER_FILE()
    for each in retested:
        if float(each.value) > _maximums(assignment, each)[each.item]:
            continue  # then it is the maximum that counts
        points, now = (
            number(n, assignment.language) for n in (float(each.value), automatic[each.item])
        )
        yield _about(each, wording.SET_BY_HAND(points=points, now=now))
    yield from _marked_twice(who, with_points, assignment.language)
    if who.annotations and not override:
        yield from _outdated_comments(who, tested)
        yield from _comments_on_gone_exercises(assignment, who)


def _is_hand_in_gone(who: Participant, judging: list[Mark]) -> bool:
    """A team's marks don't move with its hand-in."""
    if not who.hand_ins:
        return any(each.hand_in for each in (*judging, *who.marked("annotation").values()))
    own = {each.id for each in (*who.hand_ins, *who.superseded)}
    return any(each.hand_in and each.hand_in not in own for each in judging)


def _marked_twice(who: Participant, counting: list[Mark], language: Language) -> Iterator[Sentence]:
    """A hand-in brings its marks along, to a student who may have those already."""
    joined = max((each.id for each in who.marks if each.kind == "own"), default=0)
    for mark in (each for each in counting if each.id < joined):
        last = {each.student: each for each in who.marks if each.slot == mark.slot}
        rivals = (n for n in last.values() if n.kind == mark.kind and n.value != mark.value)
        if rival := next((n for n in rivals if not n.follows or n.hand_in != mark.hand_in), None):
            points, other = (number(float(each.value), language) for each in (mark, rival))
            yield _about(mark, wording.MARKED_TWICE(points=points, other=other))


def _about(mark: Mark, note: Sentence) -> Sentence:
    return wording.ABOUT(name=mark.item, note=note) if mark.item else note


def _has_other_file(who: Participant, mark: Mark, exercise: str = "") -> bool:
    """Whether one was chosen after this mark, by default for any exercise."""
    return any(n.id > mark.id and exercise in ("", n.item) for n in who.marked("file").values())


def _outdated_comments(
    who: Participant, tested: Mapping[str, Sequence[Outcome]]
) -> Iterator[Sentence]:
    """One without points is settled by any later marking."""
    marks = who.marked("annotation")
    is_marked_again = any(
        n.kind in ("rubric", "annotation") and who.is_about_last(n) for n in who.marks
    )
    texts = {}
    for each in sorted(who.annotations, key=lambda each: not each.points):
        mark, exercise = marks[each.item], each.anchor.exercise if each.anchor else ""
        is_old = not who.is_about_last(mark) or _has_other_file(who, mark, exercise)
        # Points, and a cluster's comment, may well be for how the tests went.
        if each.cluster or (each.points and mark.basis and exercise in ("", *tested)):
            outcomes = tested.get(exercise, ()) if exercise else [*chain(*tested.values())]
            is_old |= mark.basis != basis_of(outcomes)
        if is_old and (each.points or not is_marked_again):
            texts[each.comment] = abridge(each.text, 80)
    if texts:
        yield wording.OLD_COMMENTS(texts=" · ".join(texts.values()))


def _comments_on_gone_exercises(assignment: Assignment, who: Participant) -> Iterator[Sentence]:
    names = {each.name for each in assignment.exercises}
    for each in who.annotations:
        if each.points and each.anchor and each.anchor.exercise not in names:
            yield wording.ON_GONE_EXERCISE(name=each.anchor.exercise, text=abridge(each.text, 80))


def _maximums(assignment: Assignment, mark: Mark) -> dict[str, float]:
    """For each item that such a mark can be about."""
    items = assignment.exercises if mark.kind == "points" else assignment.rubric
    return {each.name: each.points for each in items} | {"": assignment.max_score}


def _change_of_scale(
    assignment: Assignment, mark: Mark, who: Participant, grade: Grade
) -> Sentence | None:
    most = _maximums(assignment, mark)
    if mark.item not in most and mark.kind == "points":
        is_given_again = any(
            n.id > mark.id and n.item in most for n in who.marked("points").values()
        )
        return None if is_given_again else wording.GONE_EXERCISE(name=mark.item, points=mark.value)
    if mark.item not in most:
        return wording.GONE_ITEM(name=mark.item) if grade.unmarked else None
    if float(mark.value) > most[mark.item]:
        return _about(mark, wording.ABOVE_MAXIMUM(points=mark.value))
    if (then := mark.basis.partition("/")[2]) != f"{most[mark.item]:g}":
        return _about(mark, wording.OTHER_MAXIMUM(points=mark.value, maximum=then))
    return None


def _about_time(who: Participant, late: Lateness) -> Iterator[Remark]:
    if late.is_in_doubt:
        yield "how-late", None
    elif late.days:
        yield "late", wording.DAYS_LATE(time=late.submitted, days=late.days)
    if not (late.is_in_doubt or who.stated_time) and _has_no_time_of_its_own(who):
        yield "time", wording.NO_OWN_TIME()
    elif later := _later_on_roster(who):
        yield "time", wording.LATER_ON_ROSTER(time=later.replace("T", " "))
    if late.days and who.entry and who.entry.has_extension and not late.is_extended:
        yield "extension", None


def _about_other_attempts(
    assignment: Assignment, who: Participant, grade: Grade, late: Lateness
) -> Iterator[Remark]:
    """Where one that does not count would give another penalty."""
    if late.share and (first := lateness_of_attempt(assignment, who, 0)) and not first.days:
        yield "late", wording.EARLIER_IN_TIME()
    by_hand = [each.worth.name for each in grade.parts if each.override and each.state != "graded"]
    if by_hand and (last := lateness_of_attempt(assignment, who, -1)) and last.share > late.share:
        yield "time", wording.POINTS_FOR_LATE(name=by_hand[0], time=last.submitted)


def _later_on_roster(who: Participant) -> str:
    """A time that no hand-in took. A group's members each have their own."""
    if not who.entry or who.entry.student.platform or who.stated_time:
        return ""
    own = (n for n in who.hand_ins if n.owners == (who.id,) or n.id in who.decided)
    is_alone = sum(not each.submitted for each in own) == len(who.hand_ins)
    listed = max((each.listed for each in who.hand_ins), default="")
    return who.entry.submitted if is_alone and who.entry.submitted > listed > "" else ""


def _has_no_time_of_its_own(who: Participant) -> bool:
    """Of a new attempt, which came without a worksheet or with an old one."""
    if not who.hand_ins:
        return False
    *earlier, last = who.hand_ins
    if any(each.time and each.digest == last.digest for each in earlier):
        return False
    if not last.time:
        return any(map(who.time_of, earlier))
    same = (each for each in earlier if each.sender == last.sender)
    return last.sender.platform == "moodle" and last.time in (each.time for each in same)
