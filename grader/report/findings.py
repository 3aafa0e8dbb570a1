"""Sort all that is wrong into findings, one for each cause, the one to start with first."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from grader.core.ids import group_of
from grader.core.observation import Observation, Raised, Returned, SyntaxProblem
from grader.core.phrase import Sentence
from grader.core.result import Diagnosis, GroupResult, Verdict, View
from grader.core.submission import Place
from grader.report import wording


class Finding(NamedTuple):
    title: Sentence
    paragraphs: tuple[Sentence, ...]
    places: tuple[Place, ...] = ()
    groups: tuple[GroupResult, ...] = ()
    cases: tuple[Verdict, ...] = ()  # the smallest first
    syntax_problem: SyntaxProblem | None = None
    loading: Observation | None = None


def findings(result: View) -> list[Finding]:
    about_file = [each for each in result.diagnoses if not each.cases]
    if problem := result.syntax_problem:
        title = about_file[0].title if about_file else wording.SYNTAX_TITLE()
        text = (*(each.explanation for each in about_file), wording.SYNTAX_TEXT())
        return [Finding(title, text, (problem.place,), syntax_problem=problem)]
    found = []
    if result.violations:
        rules = ", ".join(dict.fromkeys(each.rule for each in result.violations))
        title = wording.FORBIDDEN_TITLE(rules=wording.CODE(text=rules))
        places = tuple(dict.fromkeys(each.place for each in result.violations))
        found.append(Finding(title, (wording.FORBIDDEN_TEXT(),), places))
    if result.loading and (place := unreadable_helper(result)):
        title = wording.UNREADABLE_HELPER(file=place.file)
        found.append(Finding(title, (wording.HELPER_TEXT(),), (place,), loading=result.loading))
    elif result.loading and not isinstance(result.loading.outcome, Returned):
        text = (wording.LOADING_TEXT(), *(each.explanation for each in about_file))
        places = result.loading.outcome.traceback[:1]
        found.append(Finding(wording.LOADING_TITLE(), text, places, loading=result.loading))
    return found + _about_cases(result)


def unreadable_helper(result: View) -> Place | None:
    """Where another file than the main one has a syntax error."""
    match result.loading and result.loading.outcome:
        case Raised(classes=classes, traceback=[*_, last]) if "SyntaxError" in classes:
            return last if last.file != result.submission.main.file else None
    return None


def _about_cases(result: View) -> list[Finding]:
    unclaimed = {case.id: _without_idle_hint(case) for case in result.cases if case.failure}
    consequences = (each for each in result.diagnoses if each.role == "consequence")
    dragged = {group_of(id) for each in consequences for id in each.cases}
    claimed_by: dict[str, int] = {}
    first: list[Finding] = []
    last: list[Finding] = []
    for diagnosis in result.diagnoses:
        ids = [id for id in diagnosis.cases if id in unclaimed]
        if ids and diagnosis.role != "pattern":
            # A helper's own cases show its mistake better than those of its callers.
            ids.sort(key=lambda id: group_of(id) in dragged)
            bare = Finding(diagnosis.title, (diagnosis.explanation,), diagnosis.places)
            finding = _with_cases(bare, [unclaimed.pop(id) for id in ids], result)
            if diagnosis.role == "cause":
                claimed_by |= dict.fromkeys(ids, len(first))
            (first if diagnosis.role == "cause" else last).append(finding)
        elif diagnosis.role == "cause" and diagnosis.cases and diagnosis.cases[0] in claimed_by:
            index = claimed_by[diagnosis.cases[0]]
            first[index] = _with_further_cause(first[index], diagnosis)
    for group in result.groups:
        if cases := [unclaimed[case.id] for case in group.cases if case.id in unclaimed]:
            # Once the known mistake is mended, what else fails in its group often passes too.
            is_aftermath = group.id in map(group_of, claimed_by)
            (last if is_aftermath else first).append(_unexplained(group, cases, result))
        elif not group.correct and not any(case.failure for case in group.cases):
            last += _out_of_sight(group, result)
    # Helpers come before their callers; otherwise the teacher's order is the order to work in.
    order = {group.id: (group.id in dragged, index) for index, group in enumerate(result.groups)}
    return sorted(first, key=lambda each: order[each.groups[0].id]) + last


def _without_idle_hint(verdict: Verdict) -> Verdict:
    """Drops the teacher's hint after a NameError or ImportError, which it is not about."""
    assert verdict.failure
    outcome, expected = verdict.failure.seen.outcome, verdict.failure.step.expects
    classes = set(outcome.classes) if isinstance(outcome, Raised) else set()
    if classes & {"NameError", "ImportError"} and getattr(expected, "type", None) not in classes:
        return replace(verdict, hint="")
    return verdict


def _with_cases(finding: Finding, cases: list[Verdict], result: View) -> Finding:
    groups = list(dict.fromkeys(group_of(case.id) for case in cases))
    by_id = {group.id: group for group in result.groups}
    position = {case.id: index for index, case in enumerate(result.cases)}

    def rank(case: Verdict) -> tuple[int, bool, int, int]:
        size = case.failure.size if case.failure else 0
        return groups.index(group_of(case.id)), case.hidden, size, position[case.id]

    return finding._replace(
        paragraphs=(*finding.paragraphs, *(each.explanation for each in _patterns(cases, result))),
        groups=tuple(by_id[id] for id in groups),
        cases=tuple(sorted(cases, key=rank)),
    )


def _patterns(cases: list[Verdict], result: View) -> list[Diagnosis]:
    ids = {case.id for case in cases}
    return [each for each in result.diagnoses if each.role == "pattern" and set(each.cases) == ids]


def _with_further_cause(finding: Finding, diagnosis: Diagnosis) -> Finding:
    return finding._replace(
        paragraphs=(*finding.paragraphs, wording.ALSO(text=diagnosis.explanation)),
        places=tuple(dict.fromkeys(finding.places + diagnosis.places)),
    )


def _unexplained(group: GroupResult, cases: list[Verdict], result: View) -> Finding:
    finding = _with_cases(Finding(wording.PLAIN(text=""), ()), cases, result)
    smallest = finding.cases[0]
    titles = [each.title for each in _patterns(cases, result)]
    return finding._replace(
        title=titles[0] if titles else wording.UNEXPLAINED[smallest.status](group=group.name),
        paragraphs=finding.paragraphs or (wording.UNEXPLAINED_TEXT(),),
        places=getattr(smallest.failure and smallest.failure.seen.outcome, "traceback", ())[-1:],
    )


def _out_of_sight(group: GroupResult, result: View) -> Iterator[Finding]:
    """For a group that is not right, though no case can be shown."""
    skips = [case.skipped.reason for case in group.cases if case.skipped]
    if any(case.status not in ("passed", "skipped") for case in group.cases):
        title = wording.HIDDEN_TITLE(group=group.name)
        yield Finding(title, (wording.HIDDEN_TEXT(),), groups=(group,))
    elif not (skips[0] == "loading" and result.stopped_loading):
        text = wording.SKIPPED_TEXT(why=wording.SKIPS[skips[0]]())
        yield Finding(wording.SKIPPED_TITLE(group=group.name), (text,), groups=(group,))
