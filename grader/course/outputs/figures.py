"""What a teacher wants to know about a class."""

import statistics
from collections import Counter
from itertools import accumulate, compress
from typing import NamedTuple

from grader.core.phrase import Sentence
from grader.course import wording
from grader.course.records import FAILED, NOT_RUN, Cohort, Row

_MOST_BARS = 21
# The flags that say little without their reason.
EXPLAINED = ("fault", "unreadable", "whose", "changed", "kept", "time", "order")


class Bar(NamedTuple):
    score: float  # the lowest in it
    students: int


class FailureCluster(NamedTuple):
    rows: list[Row]
    failing: int
    groups: list[str]
    mistakes: list[str]  # those that most of them made


class CaseRate(NamedTuple):
    group: str
    name: str | Sentence
    failing: int  # all who do not pass it
    not_run: int  # of those
    otherwise_perfect: int  # 0 unless there are enough of them to flag the case


def distribution(cohort: Cohort) -> list[Bar]:
    """A bar for each whole point if that fits; full marks always have one of their own."""
    total = cohort.assignment.max_score
    steps = int(total) if total == int(total) and 0 < total < _MOST_BARS else 10
    counts = Counter(int((row.score or 0) * steps / (total or 1) + 1e-9) for row in cohort.scored)
    return [Bar(step * total / steps, counts[step]) for step in range(steps + 1)]


def under_no_mistake(cohort: Cohort) -> list[Row]:
    return [row for row in cohort.scored if not (row.correct or row.diagnosed)]


def clusters(cohort: Cohort) -> list[FailureCluster]:
    """Students who fail exactly the same cases, the largest cluster first."""
    alike: dict[bytes, list[Row]] = {}
    for row in cohort.scored:
        alike.setdefault(row.failed, []).append(row)
    groups = [group.name for group in cohort.columns for _ in group.cases]
    found = []
    for failed, rows in alike.items():
        if FAILED in failed and len(rows) > 1:
            made = Counter(id for row in rows for id in row.mistakes).most_common(3)
            shared = [id for id, count in made if 2 * count > len(rows)]
            affected = list(dict.fromkeys(compress(groups, (each == FAILED for each in failed))))
            found.append(FailureCluster(rows, failed.count(FAILED), affected, shared))
    return sorted(found, key=lambda each: -len(each.rows))


def case_rates(cohort: Cohort) -> list[CaseRate]:
    """The flagged first, then by how many fail them."""
    cases = []
    for group in cohort.columns:
        numbers = accumulate(int(case.hidden) for case in group.cases)
        for number, case in zip(numbers, group.cases, strict=True):
            shown = wording.HIDDEN_CASE(number=number) if case.hidden else case.name
            cases.append((group.name, shown))
    # Several cases often test one rule, so "otherwise perfect" allows a few failures.
    nearly_all = max(1, len(cases) // 25)
    failing, not_run, nearly_perfect = ([0] * len(cases) for _ in range(3))
    # A translation may have other cases.
    alike = Counter(row.failed for row in cohort.scored if len(row.failed) == len(cases))
    for failed, students in alike.items():
        is_nearly_perfect = failed.count(FAILED) <= nearly_all and NOT_RUN not in failed
        for index in compress(range(len(cases)), failed):
            failing[index] += students
            if failed[index] == NOT_RUN:
                not_run[index] += students
            if is_nearly_perfect:
                nearly_perfect[index] += students
    enough = 2 if len(cohort.scored) >= 10 else 1
    rates = [
        CaseRate(*case, count, skipped, odd if odd >= enough else 0)
        for case, count, skipped, odd in zip(cases, failing, not_run, nearly_perfect, strict=True)
    ]
    return sorted(rates, key=lambda each: (-each.otherwise_perfect, -each.failing))


def attention(rows: list[Row]) -> dict[str, list[Row]]:
    """The students whom the teacher should look at, by reason; the gravest first."""
    found: dict[str, list[Row]] = {kind: [] for kind in wording.STATES}
    for row in rows:
        for kind in row.open_flags:
            found[kind].append(row)
    return {kind: own for kind, own in found.items() if own}


def with_full_marks(cohort: Cohort, column: int) -> int:
    points = cohort.columns[column].points
    return sum(row.scores[column : column + 1] == (points,) for row in cohort.scored)


def mean(cohort: Cohort) -> float:
    return statistics.fmean([row.score or 0 for row in cohort.scored] or [0])


def median(cohort: Cohort) -> float:
    return statistics.median([row.score or 0 for row in cohort.scored] or [0])
