"""What a teacher wants to know about a class."""

import statistics
from collections import Counter
from collections.abc import Iterator
from itertools import accumulate, compress
from typing import NamedTuple

from grader.core.assignment import Work
from grader.core.phrase import Sentence
from grader.core.result import View, student_view
from grader.course import wording
from grader.course.records import Cohort, Occurrence, Row
from grader.course.store import results
from grader.course.store.database import Store
from grader.formats.stored_result import result_from_json
from grader.values import abridge

_MOST_BARS = 21
# The flags that say little without their reason.
EXPLAINED = ("fault", "unreadable", "whose", "changed", "kept", "time")


class Bar(NamedTuple):
    score: float  # the lowest in it
    students: int


class CommonMistake(NamedTuple):
    occurrence: Occurrence
    example: Row
    rows: list[Row]


class Cluster(NamedTuple):
    rows: list[Row]
    failing: int
    groups: list[str]
    mistakes: list[str]  # those that most of them made


class CaseRate(NamedTuple):
    group: str
    name: str | Sentence
    failing: int
    otherwise_perfect: int  # 0 unless there are enough of them to flag the case


def occurrences(result: View) -> Iterator[Occurrence]:
    for each in result.diagnoses:
        if each.role != "consequence":
            line = result.submission.line(each.places[0]).strip() if each.places else ""
            kind = wording.KINDS_OF_MISTAKE.get(each.id)
            yield Occurrence(
                each.id, kind() if kind else each.title, each.explanation, abridge(line, 160)
            )


def examples(store: Store, work: Work, rows: list[Row]) -> dict[str, tuple[int, Occurrence]]:
    """The best example of a mistake is a student who made few others."""
    found: dict[str, tuple[int, Occurrence]] = {}
    names = [each.name for each in work.exercises]
    for position in sorted(range(len(rows)), key=lambda each: len(rows[each].mistakes)):
        for mistake in (each for each in rows[position].mistakes if each not in found):
            exercise, _, id = mistake.rpartition("/")
            result = rows[position].results[names.index(exercise) if exercise else 0]
            view = result_from_json(results.unpacked(results.detail(store, result, "view")))
            occurrence = next(each for each in occurrences(student_view(view)) if each.id == id)
            found[mistake] = position, occurrence._replace(id=mistake)
    return found


def distribution(cohort: Cohort) -> list[Bar]:
    """A bar for each whole point if that fits; full marks always have one of their own."""
    total = cohort.assignment.max_score
    steps = int(total) if total == int(total) and 0 < total < _MOST_BARS else 10
    counts = Counter(int((row.score or 0) * steps / (total or 1) + 1e-9) for row in cohort.scored)
    return [Bar(step * total / steps, counts[step]) for step in range(steps + 1)]


def mistakes(cohort: Cohort) -> list[CommonMistake]:
    """The most common first, but those that have only their size in common last."""
    found = []
    for id, (position, occurrence) in sorted(cohort.occurrences.items()):
        rows = [row for row in cohort.rows if id in row.mistakes]
        found.append(CommonMistake(occurrence, cohort.rows[position], rows))
    return sorted(found, key=lambda n: (n.occurrence.id.endswith("small-change"), -len(n.rows)))


def clusters(cohort: Cohort) -> list[Cluster]:
    """Students who fail exactly the same cases, the largest cluster first."""
    alike: dict[bytes, list[Row]] = {}
    for row in cohort.scored:
        alike.setdefault(row.failed, []).append(row)
    groups = [group.name for group in cohort.columns for _ in group.cases]
    found = []
    for failed, rows in alike.items():
        if any(failed) and len(rows) > 1:
            made = Counter(id for row in rows for id in row.mistakes).most_common(3)
            shared = [id for id, count in made if 2 * count > len(rows)]
            affected = list(dict.fromkeys(compress(groups, failed)))
            found.append(Cluster(rows, sum(failed), affected, shared))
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
    failing, nearly_perfect = [0] * len(cases), [0] * len(cases)
    # A translation may have other cases.
    alike = Counter(row.failed for row in cohort.scored if len(row.failed) == len(cases))
    for failed, students in alike.items():
        for index in compress(range(len(cases)), failed):
            failing[index] += students
            nearly_perfect[index] += students * (failed.count(1) <= nearly_all)
    enough = 2 if len(cohort.scored) >= 10 else 1
    rates = [
        CaseRate(group, name, count, odd if odd >= enough else 0)
        for (group, name), count, odd in zip(cases, failing, nearly_perfect, strict=True)
    ]
    return sorted(rates, key=lambda each: (-each.otherwise_perfect, -each.failing))


def attention(cohort: Cohort) -> dict[str, list[Row]]:
    """The students whom the teacher should look at, by reason; the gravest first."""
    found: dict[str, list[Row]] = {kind: [] for kind in wording.STATES}
    for row in cohort.rows:
        for kind in row.flags if row.state != "excused" else ():
            found[kind].append(row)
    return {kind: rows for kind, rows in found.items() if rows}


def with_full_marks(cohort: Cohort, column: int) -> int:
    points = cohort.columns[column].points
    return sum(row.scores[column : column + 1] == (points,) for row in cohort.scored)


def mean(cohort: Cohort) -> float:
    return statistics.fmean([row.score or 0 for row in cohort.scored] or [0])


def median(cohort: Cohort) -> float:
    return statistics.median([row.score or 0 for row in cohort.scored] or [0])
