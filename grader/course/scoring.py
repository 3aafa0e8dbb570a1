"""From results, marks and the deadline to a grade."""

from collections.abc import Sequence

from grader.core.assignment import Assignment
from grader.core.grade import Grade, PartScore, State
from grader.course.lateness import lateness_of
from grader.course.participants import Participant
from grader.course.records import Outcome
from grader.course.store.history import Mark

# The first that any exercise has is the state of the whole.
_STATES: tuple[State, ...] = ("fault", "graded", "unreadable", "empty")


def grade_of(
    assignment: Assignment,
    who: Participant,
    outcomes: Sequence[Outcome],
    hand_ins: Sequence[int],
) -> Grade:
    """For each exercise an outcome, and the hand-in that it is of; none without a hand-in."""
    parts = tuple(_overruled(each, who) for each in part_scores(assignment, outcomes))
    marks, override = who.marked("rubric"), who.mark("score")
    rubric = tuple(
        (item, min(float(marks[item.name].value), item.points) if item.name in marks else None)
        for item in assignment.rubric
    )
    states = {each.state for each in outcomes}
    state = next((each for each in _STATES if each in states), "empty" if states else "missing")
    given = (*(n for _, n in rubric), *(each.points > 0 for each in who.annotations))
    is_given = any(given) or any(each.override is not None for each in parts)
    if override or (state != "fault" and is_given):
        state = "graded"
    return Grade(
        state="excused" if is_excused(who) else state,
        max_score=assignment.max_score,
        parts=parts,
        rubric=rubric,
        lateness=lateness_of(assignment, who, outcomes, hand_ins),
        override=override and min(float(override.value), assignment.max_score),
        comments=tuple(each.value for each in who.marked("comment").values()),
        annotations=who.annotations,
        reason=_reason(who, override) if override else "",
    )


def _overruled(part: PartScore, who: Participant) -> PartScore:
    if not (mark := who.marked("points").get(part.worth.name)):
        return part
    points = min(float(mark.value), part.worth.points)
    return part._replace(override=points, reason=_reason(who, mark))


def _reason(who: Participant, override: Mark) -> str:
    reason = who.marked("reason").get(override.item)
    return reason.value if reason and reason.id > override.id else ""


def part_scores(assignment: Assignment, outcomes: Sequence[Outcome]) -> tuple[PartScore, ...]:
    padded = outcomes or [Outcome("missing")] * len(assignment.exercises)
    pairs = zip(assignment.exercises, padded, strict=True)
    return tuple(PartScore(worth, each.state, each.score, each.max_score) for worth, each in pairs)


def is_excused(who: Participant) -> bool:
    """Until a score is given after all."""
    excuse, score = who.mark("excuse"), who.mark("score")
    return excuse is not None and (score is None or score.id < excuse.id)


def basis_of(outcomes: Sequence[Outcome]) -> str:
    """What a mark remembers of the results, to notice later that they changed."""
    return " ".join(",".join(f"{score:g}" for score in each.group_scores) for each in outcomes)


def settled_flags(
    assignment: Assignment, who: Participant, outcomes: Sequence[Outcome]
) -> set[str]:
    """Those that a marker has looked at, as long as the hand-in and its results are the same."""
    seen = who.marked("seen").values()
    basis = f"{basis_of(outcomes)}/{assignment.max_score:g}" if seen else ""
    other_work = (*who.marked("file").values(), *who.marked("own").values()) if seen else ()
    chosen = max((each.id for each in other_work), default=0)
    still = (each for each in seen if who.is_about_last(each) and each.basis == basis)
    return {each.item for each in still if each.item != "changed" or each.id > chosen}
