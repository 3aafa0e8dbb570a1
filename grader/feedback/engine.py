"""Give each stage of rules its turn, and put what they say in order."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

from grader.core.exercise import Exercise
from grader.core.ids import group_of
from grader.core.result import Diagnosis, View
from grader.feedback.evidence import Evidence, FailedCase, RunTrials, VisibleTests
from grader.feedback.experiments import confirm_guesses, confirm_slips
from grader.feedback.rule import Rule, Stage, answers
from grader.feedback.rules import all_rules
from grader.feedback.shortlist import Shortlist

RULES = all_rules()
# These tell how a failure shows. Another diagnosis of the same group may tell why, and goes first.
_SYMPTOMS = ("missing-return", "unassigned-local", "wrong-type", "wrong-order", "empty-entry-left")
# These are true even if a helper is broken.
_CERTAIN = (
    *("empty-function", "missing-function", "wrong-parameter-count", "wrong-argument-count"),
    *("misspelt-name", "undefined-name", "missing-import", "return-in-loop"),
    *("prints-instead-of-returning", "none-from-method"),
)


class Engine:
    def __init__(
        self, exercise: Exercise, rules: Sequence[Rule] = RULES, *, with_hidden: bool = False
    ) -> None:
        self._tests = VisibleTests(exercise, with_hidden=with_hidden)
        self._rules = {stage: [each for each in rules if each.stage is stage] for stage in Stage}

    def diagnose(self, result: View, run_trials: RunTrials) -> tuple[Diagnosis, ...]:
        """The causes found, the most important first."""
        if result.syntax_problem:
            return tuple(self._ask(Stage.SYNTAX, result))
        evidence = Evidence(result, self._tests, run_trials)
        shortlist = Shortlist(evidence.failed)
        evidence.examined = shortlist.cases
        causes, dragged = self._causes(evidence)
        if shortlist.is_unanimous(causes + dragged):
            causes, dragged = ([*map(shortlist.extended, each)] for each in (causes, dragged))
        else:
            evidence.examined = evidence.failed
            causes, dragged = self._causes(evidence)
        doubtful = _cases_of(dragged)
        patterns = self._ask(Stage.PATTERN, evidence, causes, doubtful)
        dragged_groups = set(map(group_of, doubtful))
        order = [group.id for group in result.groups]

        def rank(diagnosis: Diagnosis) -> tuple[object, ...]:
            groups = set(map(group_of, diagnosis.cases))
            first = min((group in dragged_groups, order.index(group)) for group in groups)
            return diagnosis.role == "consequence", first

        return tuple(sorted(causes + dragged + patterns, key=rank))

    def _causes(self, evidence: Evidence) -> tuple[list[Diagnosis], list[Diagnosis]]:
        """And apart from those, the diagnoses that blame a helper."""
        dragged = self._ask(Stage.HELPERS, evidence)
        doubtful = _cases_of(dragged)
        found = self._by_case(Stage.CASE, evidence.examined)
        found = [d for d in found if d.id in _CERTAIN or not doubtful.issuperset(d.cases)]
        slips = self._ask(Stage.SLIP, evidence.code)
        mending, involved = answers(confirm_slips, evidence, slips, found) or ([], [])
        found = mending + found
        further = involved + self._by_case(Stage.SECOND, evidence.examined)

        def unexplained(*, despite: str = "") -> list[FailedCase]:
            explained = doubtful | _cases_of(each for each in found + further if each.id != despite)
            return [each for each in evidence.examined if each.id not in explained]

        for stage, despite in ((Stage.TYPE_GUESS, "wrong-type"), (Stage.GUESS, "")):
            if cases := unexplained(despite=despite):
                found += answers(confirm_guesses, evidence, self._ask(stage, evidence.code), cases)
        found += self._by_case(Stage.LAST, unexplained())
        return sorted(found, key=lambda each: each.id in _SYMPTOMS) + further, dragged

    def _ask(self, stage: Stage, *given: object) -> list[Any]:
        return [answer for each in self._rules[stage] for answer in answers(each.look, *given)]

    def _by_case(self, stage: Stage, cases: Iterable[FailedCase]) -> list[Diagnosis]:
        """One diagnosis for each mistake and place, in the words that its first case got."""
        merged: dict[object, Diagnosis] = {}
        for failed in cases:
            said = (one for each in self._rules[stage] for one in answers(each.look, failed))
            if diagnosis := next(said, None):
                same = diagnosis.id, diagnosis.places[:1] or failed.group
                first = merged.get(same, diagnosis)
                merged[same] = replace(first, cases=(*first.cases, failed.id))
        return list(merged.values())


def _cases_of(diagnoses: Iterable[Diagnosis]) -> set[str]:
    return {case for each in diagnoses for case in each.cases}
