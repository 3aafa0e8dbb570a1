"""Choose the case to replay for each finding, and put the findings in the order to work in."""

import ast
import re
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from grader.code.tree import defined_in, find
from grader.core.expected import Raises, Returns
from grader.core.replay import Replay
from grader.core.result import Diagnosis
from grader.core.submission import Place
from grader.feedback.evidence import Evidence
from grader.feedback.failed_case import FailedCase
from grader.feedback.in_tests import is_one_call
from grader.feedback.recording import Recording
from grader.feedback.replay.deciding import deciding_moment, way_past_raise, way_to_raise
from grader.feedback.replay.ending import ending
from grader.feedback.replay.origins import origin_of_wrong_part
from grader.feedback.replay.steps import steps_of
from grader.feedback.replay.trail import trail
from grader.feedback.replay.wrong_output import source_of_output
from grader.feedback.top_level import last_change

_MOST_RECORDED = 40
_MOST_WITH_STEPS = 3
_ABOUT_A_VALUE = ("field-used-as-item",)  # causes for which it matters where that came from
_NOTHING_RAN = ("missing-function", "empty-function", "defined-twice", "wrong-parameter-count")


class _Finding(NamedTuple):
    cases: list[FailedCase]  # the smallest first
    diagnosis: Diagnosis | None = None


def replays(evidence: Evidence, diagnoses: Sequence[Diagnosis]) -> tuple[Replay, ...]:
    """The diagnoses are in their order already."""
    findings = _findings(evidence, diagnoses)
    wanted = [each for each in findings if getattr(each.diagnosis, "id", "") not in _NOTHING_RAN]
    del wanted[_MOST_RECORDED:]
    evidence.record(each.cases[0] for each in wanted)
    found: dict[object, Replay] = {}
    for finding in findings:
        with_steps = finding in wanted[:_MOST_WITH_STEPS]
        replay = _replay(finding, with_steps=with_steps) if finding in wanted else _bare(finding)
        # Functions whose answers go wrong at one line have one finding between them.
        same = replay.cases if finding.diagnosis else replay.places or replay.cases
        first = found.get(same)
        found[same] = replace(first, cases=first.cases + replay.cases) if first else replay
    return tuple(found.values())


def _findings(evidence: Evidence, diagnoses: Sequence[Diagnosis]) -> list[_Finding]:
    unclaimed = {each.id: each for cases in evidence.by_subject.values() for each in cases}
    found = []
    for diagnosis in (each for each in diagnoses if each.role != "pattern"):
        ids = set(diagnosis.cases)
        cases = [unclaimed.pop(id) for id in list(unclaimed) if id in ids]
        cases.sort(key=lambda each: each.id != diagnosis.cases[0])
        if cases and diagnosis.role != "consequence":
            found.append(_Finding(cases, diagnosis))
    alike: dict[object, list[FailedCase]] = {}
    for failed in unclaimed.values():
        alike.setdefault(failed.crash_site or failed.subject, []).append(failed)
    found += map(_Finding, alike.values())
    subjects = list(evidence.by_subject)
    with_cause = {each.cases[0].subject for each in found if _is_cause(each)}

    def rank(finding: _Finding) -> tuple[bool, int, bool, int]:
        # Once the known mistake is mended, what else fails in that function often passes too.
        subject, is_cause = finding.cases[0].subject, _is_cause(finding)
        is_aftermath = finding.diagnosis is None and subject in with_cause
        # Of several symptoms, the commonest is the likeliest to lead to the mistake.
        count = 0 if is_cause else len(finding.cases)
        return is_aftermath, subjects.index(subject), not is_cause, -count

    return sorted(found, key=rank)


def _is_cause(finding: _Finding) -> bool:
    return finding.diagnosis is not None and finding.diagnosis.role == "cause"


def _bare(finding: _Finding) -> Replay:
    failed, place = finding.cases[0], _fallback(finding.cases[0])
    return Replay(
        cases=tuple(each.id for each in finding.cases),
        function=failed.culprit,
        places=(Place(file=place.file, line=place.line),) if place else (),
    )


def _replay(finding: _Finding, *, with_steps: bool) -> Replay:
    failed, bare = finding.cases[0], _bare(finding)
    recording, id = failed.recording, getattr(finding.diagnosis, "id", "")
    if finding.diagnosis and finding.diagnosis.places and not failed.crash_site:
        recording = recording.of_step_through(finding.diagnosis.places[0])
    end = ending(recording, failed.failure, failed.evidence.passing_functions, failed.name)
    places = bare.places
    turn = None if end is None else origin_of_wrong_part(recording, end, failed.failure)
    if end is not None and id == "unexpected-exception":
        way = recording.focus(recording.moments[way_to_raise(recording, end)])
        places = tuple(dict.fromkeys((way, *places)))
    elif end is not None and not (failed.crash_site and recording.moments[end].kind == "raise"):
        is_of_return = _is_cause(finding) or id == "wrong-type"
        deciding = [] if is_of_return else [turn or _deciding(recording, end, failed)]
        places = tuple(
            dict.fromkeys(recording.focus(recording.moments[at]) for at in (*deciding, end))
        )
    is_brief = _is_cause(finding) and id not in _ABOUT_A_VALUE
    pointed_at = (finding.diagnosis and finding.diagnosis.places[:2]) or places
    return replace(
        bare,
        places=places,
        clues=trail(recording, end, turn, pointed_at, is_brief=is_brief),
        call=_replayed(failed, recording),
        steps=steps_of(recording, end) if with_steps else (),
    )


def _deciding(recording: Recording, end: int, failed: FailedCase) -> int:
    if isinstance(expected := failed.failure.step.expects, Raises):
        return way_past_raise(recording, end, expected)
    if (source := source_of_output(recording, end, failed.failure)) is not None:
        return source
    steps = (step for case in failed.evidence.peers([failed], "passed") for step in case.steps)
    values = (step.expects.value for step in steps if isinstance(step.expects, Returns))
    return deciding_moment(recording, end, {repr(each) for each in values if type(each) is str})


def _replayed(failed: FailedCase, recording: Recording) -> str:
    if failed.case.test and not is_one_call(failed.failure, recording.moments):
        return failed.case.test.item.node.partition("::")[2]
    return "" if recording.step.kind == "program" else recording.step.text


def _fallback(failed: FailedCase) -> Place | None:
    """For a run that was not followed to its end."""
    if traceback := getattr(failed.failure.seen.outcome, "traceback", ()):
        # Where a count of lines ran out is the same each time, unlike where the time did.
        rerun = None if failed.raised else failed.rerun
        counted = getattr(rerun and rerun.outcome, "traceback", ())
        place: Place = (counted or traceback)[-1]
        return place
    if failed.raised and not failed.raised.missing:  # in the test's own line
        if named := _named_in(failed.raised.message, failed.evidence):
            return named
        if failed.calls_several:
            return None
    returns = find(failed.function, ast.Return) if failed.function else []
    return (
        failed.code.place(returns[0]) if len(returns) == 1 else failed.where or last_change(failed)
    )


def _named_in(message: str, evidence: Evidence) -> Place | None:
    """The student's method or class that Python's message is about."""
    for owner, method in re.findall(r"(\w+)(?:'|\(\)|\.(\w+)\(\))", message[:300]):
        if found := evidence.class_called(owner):
            code, cls = found
            return code.place(defined_in(cls).get(method, cls))
    return None
