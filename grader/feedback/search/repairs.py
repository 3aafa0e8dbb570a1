"""For each function that fails without a known cause: an edit that passes, or else a late guess."""

from collections.abc import Callable
from dataclasses import replace

from grader.core.phrase import Phrase
from grader.core.result import Diagnosis
from grader.feedback.evidence import Evidence
from grader.feedback.experiments import confirm_guesses
from grader.feedback.failed_case import FailedCase
from grader.feedback.rule import Hunch
from grader.feedback.search.outcome import diagnosis_of
from grader.feedback.search.sifting import EditSearch, weight_of

_FEW_TESTS = Phrase(
    "{text} The tests pass once that is changed, but with so few of them that may be chance.",
    "{text} De tests slagen als dat anders is, maar met zo weinig tests kan dat toeval zijn.",
)
_ENOUGH_WEIGHT = 16


def repairs(
    evidence: Evidence, unexplained: list[list[FailedCase]], late: Callable[[], list[Hunch]]
) -> list[Diagnosis]:
    """Each list has the failures of one function."""
    found: list[Diagnosis] = []
    search = EditSearch(evidence)
    for failures in unexplained:
        if any(n.id in each.cases for each in found for n in failures):
            continue
        repair = search.repair(failures)
        if repair and not _leaves_the_crash(evidence, failures, repair.cases):
            # An edit that mends only a part of these has made up for the same mistake.
            found = [each for each in found if not set(each.cases) < repair.cases]
            found.append(diagnosis_of(repair, failures))
        else:
            found += (_doubted(n, failures) for n in confirm_guesses(evidence, late(), failures))
    return found


def _leaves_the_crash(evidence: Evidence, failures: list[FailedCase], mended: set[str]) -> bool:
    """Then the edit has only found a way around a line that still crashes other cases."""
    crashes = {(each.crash_site, each.raised.message) for each in failures if each.raised}
    others = (each for each in evidence.failed if each.id not in mended and each.crash_site)
    return any((n.crash_site, n.raised.message) in crashes for n in others if n.raised)


def _doubted(guess: Diagnosis, failures: list[FailedCase]) -> Diagnosis:
    cases = [each.case for each in failures] + failures[0].evidence.peers(failures, "passed")
    if sum(map(weight_of, cases[:_ENOUGH_WEIGHT])) >= _ENOUGH_WEIGHT:
        return guess
    return replace(guess, explanation=_FEW_TESTS(text=guess.explanation))
