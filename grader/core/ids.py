"""Ids that stay the same when a teacher adds, removes or moves other groups and cases.

A group's id is its name. A case's id is its group's, a slash, and a digest of what it runs, so a
new name, hint, `setup` or expected value leaves it as it was.
"""

from collections.abc import Iterable
from dataclasses import replace
from hashlib import sha256

from grader.core.demands import Rule
from grader.core.exercise import Case, Group


def with_ids(groups: Iterable[Group]) -> tuple[Group, ...]:
    taken: set[str] = set()

    def unique(wanted: str) -> str:
        id, number = wanted, 1
        while id in taken:
            id = f"{wanted} ({(number := number + 1)})"
        taken.add(id)
        return id

    def identified(group: Group) -> Group:
        id = unique(group.name)
        cases = (replace(case, id=unique(f"{id}/{_digest(case)}")) for case in group.cases)
        return replace(group, id=id, cases=tuple(cases))

    return tuple(map(identified, groups))


def group_of(case_id: str) -> str:
    return case_id.rpartition("/")[0]


def _digest(case: Case) -> str:
    if case.test:
        return sha256(ascii(case.test.item.node).encode()).hexdigest()[:10]
    steps = [step for step in case.steps if not step.prepares]
    runs: list[object] = [(step.text, *step.launch.arguments) for step in steps]
    runs += (*filter(None, (step.launch.stdin for step in steps)), *case.draws, *case.reads)
    if isinstance(rule := case.demand, Rule):
        runs += rule.within, rule.require, rule.forbid
    return sha256(ascii(runs).encode()).hexdigest()[:10]
