"""Give each family of rules its turn, and put what they say in order."""

import os
from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

from grader.core.model import Diagnosis, Exercise, Result
from grader.feedback import experiments
from grader.feedback.evidence import Evidence, RunTrials, Suspect
from grader.feedback.rules import (
    arguments,
    bounds,
    classes,
    definitions,
    dictionaries,
    endless,
    exceptions,
    helpers,
    lookups,
    loops,
    names,
    patterns,
    programs,
    results,
    returns_none,
    shared_state,
    syntax_errors,
    type_errors,
    typos,
)
from grader.feedback.shortlist import Sample

Found = TypeVar("Found")

# The first rule that speaks about a case has it.
RULES = (
    *classes.RULES,
    *definitions.RULES,
    *names.RULES,
    *endless.RULES,
    *exceptions.RULES,
    *returns_none.RULES,
    *loops.RULES,
    *lookups.RULES,
    *typos.RULES,
    *type_errors.RULES,
    *arguments.RULES,
    *results.RULES,
    *dictionaries.RULES,
    *programs.RULES,
)
# These are mistakes wherever they stand, so they are tried on every failing case.
SLIPS = (
    *shared_state.HUNCHES,
    *loops.HUNCHES,
    *typos.HUNCHES,
    *dictionaries.HUNCHES,
    *arguments.HUNCHES,
    *programs.HUNCHES,
)
# These are only guesses, for what nothing else explains.
GUESSES = (*loops.GUESSES, *bounds.GUESSES)
# These describe what no experiment could explain.
LAST_RULES = (*exceptions.LAST_RULES, *programs.LAST_RULES)
# These tell how a failure shows. Another diagnosis of the same group may tell why, and goes first.
SYMPTOMS = frozenset(
    {"missing-return", "unassigned-local", "wrong-type", "wrong-order", "empty-entry-left"}
)


def diagnose(exercise: Exercise, result: Result, run_trials: RunTrials) -> tuple[Diagnosis, ...]:
    """The causes found, the most important first."""
    if result.syntax_fault:
        return (syntax_errors.explain(result.syntax_fault, result.submission.main),)
    evidence = Evidence(exercise, result, run_trials)
    sample = Sample(evidence.failing)
    evidence.suspects = sample.suspects
    found = _causes(evidence)
    if sample.is_unanimous(found):
        found = list(map(sample.extended, found))
    else:
        found = _causes(evidence := Evidence(exercise, result, run_trials))

    causes = [each for each in found if each.id != helpers.BROKEN_HELPER.id]
    dragged = {key for each in found if each not in causes for key in each.cases}
    found += _contained(patterns.in_common, evidence, causes, dragged) or []
    dragged_groups = {group for group, _ in dragged}

    def rank(diagnosis: Diagnosis) -> tuple[object, ...]:
        first = min((group in dragged_groups, group) for group, _ in diagnosis.cases)
        return diagnosis.role == "consequence", first

    return tuple(sorted(found, key=rank))


def _causes(evidence: Evidence) -> list[Diagnosis]:
    dragged = _contained(helpers.dragged_down, evidence) or []
    doubtful = {key for each in dragged for key in each.cases}
    found = _merged(_by_rules(evidence.suspects, RULES))
    found = [each for each in found if not helpers.may_be_helpers_doing(each, doubtful)]
    mending, involved = _contained(experiments.confirm_slips, evidence, SLIPS, found) or ([], [])
    further = _merged(_by_rules(evidence.suspects, arguments.FURTHER_RULES))
    found = mending + found

    def unexplained(*, despite: str = "") -> list[Suspect]:
        known = (each.cases for each in found + involved + further if each.id != despite)
        explained = doubtful.union(*known)
        return [each for each in evidence.suspects if each.key not in explained]

    def guess(hunches: experiments.Hunches, suspects: list[Suspect]) -> list[Diagnosis]:
        return _contained(experiments.confirm_guesses, evidence, hunches, suspects) or []

    found += guess(bounds.TYPE_GUESSES, unexplained(despite="wrong-type"))
    found += guess(GUESSES, unexplained())
    found += _merged(_by_rules(unexplained(), LAST_RULES))
    return sorted(found, key=lambda each: each.id in SYMPTOMS) + involved + further + dragged


def _by_rules(
    suspects: Iterable[Suspect], rules: Iterable[Callable[[Suspect], Diagnosis | None]]
) -> Iterator[Diagnosis]:
    for suspect in suspects:
        if diagnosis := next(filter(None, (_contained(rule, suspect) for rule in rules)), None):
            yield diagnosis._replace(cases=(suspect.key,))


def _merged(diagnoses: Iterable[Diagnosis]) -> list[Diagnosis]:
    """One for each mistake and place, in the words that its first case got."""
    merged: dict[object, Diagnosis] = {}
    for each in diagnoses:
        same = each.id, each.places[:1] or each.cases[0][0]
        first = merged.get(same, each._replace(cases=()))
        merged[same] = first._replace(cases=first.cases + each.cases)
    return list(merged.values())


def _contained(rule: Callable[..., Found], *evidence: object) -> Found | None:
    """A rule that trips over odd code costs its hint, and never the grade."""
    try:
        return rule(*evidence)
    except Exception:
        if os.environ.get("GRADER_DEBUG"):
            raise
        return None
