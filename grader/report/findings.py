"""Sort all that is wrong into findings, one for each cause, the one to start with first."""

from collections.abc import Iterator
from typing import NamedTuple

from grader.core.model import (
    CaseKey,
    Diagnosis,
    GroupResult,
    Observation,
    Place,
    Raised,
    Result,
    Returned,
    SyntaxFault,
    Verdict,
)
from grader.core.phrase import Sentence
from grader.report import wording


class Finding(NamedTuple):
    title: Sentence
    paragraphs: tuple[Sentence, ...]
    places: tuple[Place, ...] = ()
    groups: tuple[int, ...] = ()
    cases: tuple[Verdict, ...] = ()  # the smallest first
    syntax_fault: SyntaxFault | None = None
    loading: Observation | None = None


def findings(result: Result) -> list[Finding]:
    about_file = [each for each in result.diagnoses if not each.cases]
    if fault := result.syntax_fault:
        title = about_file[0].title if about_file else wording.SYNTAX_TITLE()
        text = (*(each.explanation for each in about_file), wording.SYNTAX_TEXT())
        return [Finding(title, text, (fault.place,), syntax_fault=fault)]
    found = []
    if result.violations:
        rules = ", ".join(dict.fromkeys(each.rule for each in result.violations))
        title = wording.FORBIDDEN_TITLE(rules=wording.CODE(text=rules))
        places = tuple(dict.fromkeys(each.place for each in result.violations))
        found.append(Finding(title, (wording.FORBIDDEN_TEXT(),), places))
    if result.loading and not isinstance(result.loading.outcome, Returned):
        text = (wording.LOADING_TEXT(), *(each.explanation for each in about_file))
        places = result.loading.outcome.traceback[:1]
        found.append(Finding(wording.LOADING_TITLE(), text, places, loading=result.loading))
    return found + _about_cases(result)


def _about_cases(result: Result) -> list[Finding]:
    unclaimed = {
        (group_index, index): _without_idle_hint(verdict)
        for group_index, group in enumerate(result.groups)
        for index, verdict in enumerate(group.cases)
        if verdict.failure
    }
    patterns = [each for each in result.diagnoses if each.role == "pattern"]
    dragged = {
        key[0] for each in result.diagnoses if each.role == "consequence" for key in each.cases
    }
    claimed_by: dict[CaseKey, int] = {}
    first: list[Finding] = []
    last: list[Finding] = []
    for diagnosis in result.diagnoses:
        keys = [key for key in diagnosis.cases if key in unclaimed]
        if keys and diagnosis.role != "pattern":
            # A helper's own cases show its mistake better than those of its callers.
            keys.sort(key=lambda key: key[0] in dragged)
            bare = Finding(diagnosis.title, (diagnosis.explanation,), diagnosis.places)
            finding = _with_cases(bare, {key: unclaimed.pop(key) for key in keys}, patterns)
            if diagnosis.role == "cause":
                claimed_by |= dict.fromkeys(keys, len(first))
            (first if diagnosis.role == "cause" else last).append(finding)
        elif diagnosis.role == "cause" and diagnosis.cases and diagnosis.cases[0] in claimed_by:
            index = claimed_by[diagnosis.cases[0]]
            first[index] = _with_further_cause(first[index], diagnosis)
    for index, group in enumerate(result.groups):
        cases = {key: verdict for key, verdict in unclaimed.items() if key[0] == index}
        if cases:
            # Once the known mistake is mended, what else fails in its group often passes too.
            is_aftermath = any(key[0] == index for key in claimed_by)
            (last if is_aftermath else first).append(_unexplained(group, cases, patterns))
        elif not group.correct and not any(case.failure for case in group.cases):
            last += _out_of_sight(group, index, result)
    # Helpers come before their callers; otherwise the teacher's order is the order to work in.
    return sorted(first, key=lambda each: (each.groups[0] in dragged, each.groups[0])) + last


def _without_idle_hint(verdict: Verdict) -> Verdict:
    """A case that trips over a name or an import never got to what its hint is about."""
    assert verdict.failure
    outcome, expected = verdict.failure.seen.outcome, verdict.failure.step.expects
    classes = set(outcome.classes) if isinstance(outcome, Raised) else set()
    if classes & {"NameError", "ImportError"} and getattr(expected, "type", None) not in classes:
        return verdict._replace(hint="")
    return verdict


def _with_cases(
    finding: Finding, cases: dict[CaseKey, Verdict], patterns: list[Diagnosis]
) -> Finding:
    groups = tuple(dict.fromkeys(group for group, _ in cases))

    def rank(key: CaseKey) -> tuple[int, bool, int, int]:
        failure = cases[key].failure
        return groups.index(key[0]), cases[key].hidden, failure.size if failure else 0, key[1]

    notes = [each.explanation for each in patterns if set(each.cases) == set(cases)]
    return finding._replace(
        paragraphs=(*finding.paragraphs, *notes),
        groups=groups,
        cases=tuple(cases[key] for key in sorted(cases, key=rank)),
    )


def _with_further_cause(finding: Finding, diagnosis: Diagnosis) -> Finding:
    return finding._replace(
        paragraphs=(*finding.paragraphs, wording.ALSO(text=diagnosis.explanation)),
        places=tuple(dict.fromkeys(finding.places + diagnosis.places)),
    )


def _unexplained(
    group: GroupResult, cases: dict[CaseKey, Verdict], patterns: list[Diagnosis]
) -> Finding:
    finding = _with_cases(Finding(wording.PLAIN(text=""), ()), cases, patterns)
    smallest = finding.cases[0]
    titles = [each.title for each in patterns if set(each.cases) == set(cases)]
    return finding._replace(
        title=titles[0] if titles else wording.UNEXPLAINED[smallest.status](group=group.name),
        paragraphs=finding.paragraphs or (wording.UNEXPLAINED_TEXT(),),
        places=getattr(smallest.failure and smallest.failure.seen.outcome, "traceback", ())[-1:],
    )


def _out_of_sight(group: GroupResult, index: int, result: Result) -> Iterator[Finding]:
    """For a group that is not right, though no case can be shown."""
    skips = [case.skipped.reason for case in group.cases if case.skipped]
    if any(case.status not in ("passed", "skipped") for case in group.cases):
        title = wording.HIDDEN_TITLE(group=group.name)
        yield Finding(title, (wording.HIDDEN_TEXT(),), groups=(index,))
    elif not (skips[0] == "loading" and result.stopped_loading):
        text = wording.SKIPPED_TEXT(why=wording.SKIPS[skips[0]]())
        yield Finding(wording.SKIPPED_TITLE(group=group.name), (text,), groups=(index,))
