"""Put into words what the search has found, with the doubt that there is."""

import ast
from dataclasses import replace

from grader.code.tree import nodes_in
from grader.core.phrase import Sentence
from grader.core.result import Diagnosis
from grader.feedback.evidence import Evidence
from grader.feedback.failed_case import FailedCase
from grader.feedback.rules import small_changes as words
from grader.feedback.search.candidates import CandidateEdit
from grader.feedback.search.sifting import Repair

# For each rank: with less weight of cases, one of its many edits may well pass by chance.
_ENOUGH_WEIGHT = (6, 9, 12)


def diagnosis_of(repair: Repair, failures: list[FailedCase]) -> Diagnosis:
    evidence, (best, *others) = failures[0].evidence, repair.candidates
    rival = next((each for each in others if each.place != best.place), None)
    # A copy can be taken wherever the object passes, so those lines agree on the mistake.
    is_agreed = not rival or all(each.family.mistake is words.NO_COPY for each in repair.candidates)
    is_known = is_agreed and _is_only_kind(best, repair)
    mistake = best.family.mistake if is_known else words.SMALL_CHANGE
    places = [best.place, *([rival.place] if rival else [])]
    fields = {"where": _where(evidence, best), "tests": _tests(evidence, repair, failures[0].name)}
    diagnosis = mistake.at(
        *places, code=best.node if mistake.id != "small-change" else "", **fields
    )
    text = diagnosis.explanation
    if rival:
        text = words.ELSEWHERE(text=text, where=_where(evidence, rival))
    elif repair.weight < _ENOUGH_WEIGHT[best.family.rank]:
        text = words.FEW_TESTS(text=text)
    elif len(repair.cases) == 1 and _has_hidden_failures(evidence, failures[0]):
        text = words.ONE_VISIBLE_FAILURE(text=text)
    elif len(repair.cases) == 1 and mistake is words.SMALL_CHANGE:
        text = words.ONE_FAILURE(text=text)
    return replace(
        diagnosis,
        explanation=text,
        cases=tuple(n.id for n in evidence.failed if n.id in repair.cases),
    )


def _has_hidden_failures(evidence: Evidence, failed: FailedCase) -> bool:
    """In its group. No edit is tried on those, so nothing says that this one mends them."""
    cases = evidence.groups[failed.group].cases
    return any(each.status != "passed" and not evidence.is_visible(each.id) for each in cases)


def _where(evidence: Evidence, candidate: CandidateEdit) -> Sentence:
    place = candidate.place
    where = (words.AFTER_LINE if candidate.is_addition else words.ON_LINE)(line=place.line)
    return words.IN_FILE(where=where, file=place.file) if len(evidence.files) > 1 else where


def _tests(evidence: Evidence, repair: Repair, name: str) -> Sentence:
    if not evidence.has_all_tests:
        return words.THESE_TESTS()
    visible = [each for each in evidence.result.cases if evidence.is_visible(each.id)]
    has_hidden = len(visible) < len(evidence.result.cases)
    tests = (words.EVERY_VISIBLE_TEST if has_hidden else words.EVERY_TEST)()
    if all(each.status == "passed" or each.id in repair.cases for each in visible):
        return tests
    # The tests of a class or a method are not all those that have it as their subject.
    rest = (each.case for each in evidence.failed if each.id not in repair.cases)
    is_whole = name and all(name not in evidence.subjects_of(case) for case in rest)
    return words.EVERY_TEST_OF(tests=tests, name=name) if is_whole else words.THESE_TESTS()


def _is_only_kind(best: CandidateEdit, repair: Repair) -> bool:
    """Not if an edit to something else on that line does as well."""
    inside = set(nodes_in(best.node))
    beside = (each for each in repair.promising if each.place == best.place)
    if isinstance(best.node, ast.stmt):
        return all(each.family.mistake.id == best.family.mistake.id for each in beside)
    return all(each.node in inside for each in beside)
