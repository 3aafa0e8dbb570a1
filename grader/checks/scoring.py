"""From verdicts to points."""

from collections.abc import Iterable, Iterator

from grader.checks.protocol import Judgement
from grader.core.exercise import Group
from grader.core.result import GroupResult, Verdict


def scored(groups: Iterable[Group], judgement: Judgement) -> Iterator[GroupResult]:
    """A violation costs every point; the verdicts stay, for the feedback."""
    by_id = {verdict.id: verdict for verdict in judgement.verdicts}
    for group in groups:
        verdicts = tuple(by_id[case.id] for case in group.cases)
        yield GroupResult(
            id=group.id,
            name=group.name,
            score=0 if judgement.violations else _points(group, verdicts),
            max_score=group.points,
            cases=verdicts,
            hint=group.hint,
            is_shared=group.scoring == "share",
        )


def _points(group: Group, verdicts: tuple[Verdict, ...]) -> float:
    failed = {verdict.id: verdict.credit for verdict in verdicts if verdict.status != "passed"}
    if not failed or group.scoring != "share":
        return 0 if failed else group.points
    earned = sum(case.weight * failed.get(case.id, 1) for case in group.cases)
    return round(group.points * earned / (sum(case.weight for case in group.cases) or 1), 10)
