"""Give each stage of rules its turn, search where they know no cause, and replay the failures."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cache, partial
from typing import Any

from grader.core.exercise import Exercise
from grader.core.result import Diagnosis, Result, View
from grader.feedback.evidence import Evidence, VisibleTests
from grader.feedback.experiments import confirm_guesses, confirm_slips
from grader.feedback.failed_case import FailedCase
from grader.feedback.in_cells import diagnosis_in_cells, replay_in_cells
from grader.feedback.ranking import ranked
from grader.feedback.recording import RunTrials
from grader.feedback.replay.plan import replays
from grader.feedback.rule import HintRule, Stage, answers
from grader.feedback.rules import all_rules
from grader.feedback.shortlist import Shortlist

RULES = all_rules()


class Engine:
    def __init__(
        self, exercise: Exercise, rules: Sequence[HintRule] = RULES, *, with_hidden: bool = False
    ) -> None:
        self._tests = VisibleTests(exercise, with_hidden=with_hidden)
        self._rules = {stage: [each for each in rules if each.stage is stage] for stage in Stage}

    def explained(self, whole: Result, view: View, run_trials: RunTrials) -> Result:
        """The result with its feedback, which rests on the student's view alone."""
        if view.syntax_problem:
            return replace(whole, diagnoses=(*self._ask(Stage.SYNTAX, view), *whole.diagnoses))
        evidence = Evidence(view, self._tests, run_trials)
        found = self._diagnoses(evidence)
        shown = answers(replays, evidence, found)
        # One that knows no line of its own points at where the failure shows.
        ends = {each.cases[0]: each.places for each in shown}
        for index, each in enumerate(found):
            if not each.places and each.role != "consequence" and each.id != "missing-function":
                places = next((ends[id] for id in each.cases if id in ends), ())
                found[index] = replace(each, places=places)
        tested = {each.id: each for each in evidence.failed}
        found = [replace(n, function=tested[n.cases[0]].name) if n.cases else n for n in found]
        diagnoses = (*self._ask(Stage.FILE, evidence), *found)
        if (main := view.submission.main).is_notebook:
            diagnoses = tuple(diagnosis_in_cells(each, main) for each in diagnoses)
            shown = [replay_in_cells(each, main) for each in shown]
        diagnoses += whole.diagnoses
        return replace(whole, diagnoses=diagnoses, replays=(*shown,), spellings=evidence.respelled)

    def _diagnoses(self, evidence: Evidence) -> list[Diagnosis]:
        """The most important first."""
        shortlist = Shortlist(evidence.failed)
        evidence.examined = shortlist.cases
        found = self._by_rules(evidence)
        if shortlist.is_unanimous(found):
            found = list(map(shortlist.extended, found))
        else:
            evidence.examined = evidence.failed
            found = self._by_rules(evidence)
        found = answers(self._search, evidence, found) + found
        for each in self._rules[Stage.BLAME]:
            found = answers(each.look, evidence, found) or found
        found += self._ask(Stage.PATTERN, evidence, found)
        return ranked(evidence, found)

    def _by_rules(self, evidence: Evidence) -> list[Diagnosis]:
        found = self._by_case(Stage.CASE, evidence.examined)
        slips = self._ask(Stage.SLIP, evidence.code)
        mending, involved = answers(confirm_slips, evidence, slips, found) or ([], [])
        found = mending + [_beside(mending, each) for each in found]
        further = involved + self._by_case(Stage.SECOND, evidence.examined)
        if cases := _without(evidence.examined, found + further, "cause"):
            guesses = self._ask(Stage.GUESS, evidence.code)
            found += answers(confirm_guesses, evidence, guesses, cases)
        found += self._by_case(Stage.LAST, _without(evidence.examined, found + further))
        return found + further + self._ask(Stage.HELPERS, evidence, found)

    def _search(self, evidence: Evidence, known: list[Diagnosis]) -> list[Diagnosis]:
        """Not for a function with a failing helper: an edit might only make up for that."""
        unexplained = [
            failures
            for subject, failures in evidence.by_subject.items()
            if _without(failures, known, "cause", "consequence") == failures
            and not evidence.helpers_of(subject)
        ]
        if not unexplained:
            return []
        from grader.feedback.search.repairs import repairs  # most solutions need not wait for this

        late = cache(partial(self._ask, Stage.LATE_GUESS, evidence.code))
        return repairs(evidence, unexplained, late)

    def _ask(self, stage: Stage, *given: object) -> list[Any]:
        return [answer for each in self._rules[stage] for answer in answers(each.look, *given)]

    def _by_case(self, stage: Stage, cases: Iterable[FailedCase]) -> list[Diagnosis]:
        """One diagnosis for each mistake and place. Each case keeps the words that it got."""
        merged: dict[object, Diagnosis] = {}
        for failed in cases:
            said = (one for each in self._rules[stage] for one in answers(each.look, failed))
            if diagnosis := next(said, None):
                failed.said[diagnosis.id] = diagnosis
                same = diagnosis.id, diagnosis.role, diagnosis.places[:1] or failed.subject
                first = merged.get(same, diagnosis)
                merged[same] = replace(first, cases=(*first.cases, failed.id))
        return list(merged.values())


def _beside(mending: list[Diagnosis], known: Diagnosis) -> Diagnosis:
    """If to mend another line makes its cases pass, it is no second mistake."""
    elsewhere = (each for each in mending if set(known.places[:1]).isdisjoint(each.places))
    is_mended = any({*known.cases} <= {*each.cases} for each in elsewhere)
    return replace(known, role="symptom") if is_mended else known


def _without(cases: list[FailedCase], found: list[Diagnosis], *roles: str) -> list[FailedCase]:
    """Those that have no diagnosis in one of these roles, or else none at all."""
    explained = {id for each in found if each.role in roles or not roles for id in each.cases}
    return [each for each in cases if each.id not in explained]
