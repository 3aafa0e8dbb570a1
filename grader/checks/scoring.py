"""From verdicts to points."""

from collections.abc import Iterable, Iterator

from grader.checks.protocol import Judgement
from grader.core.exercise import Group
from grader.core.ids import group_of
from grader.core.result import GroupResult, Verdict


def scored(groups: Iterable[Group], judgement: Judgement) -> Iterator[GroupResult]:
    """A violation costs every point; the verdicts stay, for the feedback."""
    by_group: dict[str, list[Verdict]] = {}
    for verdict in judgement.verdicts:
        by_group.setdefault(group_of(verdict.id), []).append(verdict)
    for group in groups:
        verdicts = tuple(by_group.get(group.id, ()))
        yield GroupResult(
            id=group.id,
            name=group.name,
            score=0 if judgement.violations else _points(group, verdicts),
            max_score=group.points,
            cases=verdicts,
            hint=group.hint,
        )


def _points(group: Group, verdicts: tuple[Verdict, ...]) -> float:
    passed = sum(verdict.status == "passed" for verdict in verdicts)
    if passed == len(verdicts):
        return group.points
    return round(group.points * passed / len(verdicts), 10) if group.scoring == "share" else 0
