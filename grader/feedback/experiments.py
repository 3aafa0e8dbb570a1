"""Put a hunch to the test: make its edit, run the cases again, and see whether it helps.

The edit is never shown. It only decides whether the hint is given.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise, takewhile
from typing import NamedTuple

from grader.checks.expectations import find_mismatch, passes
from grader.core.exercise import Case, Trial
from grader.core.observation import Observation, Raised, Stopped
from grader.core.phrase import Phrase
from grader.core.result import Diagnosis
from grader.core.script import Probe
from grader.feedback.evidence import Evidence
from grader.feedback.failed_case import FailedCase
from grader.feedback.in_tests import ends_as_graded
from grader.feedback.rule import Hunch

_TWICE = Phrase(
    "{text} Line {line} has the same mistake.", "{text} Op regel {line} staat dezelfde fout."
)
_MOST_HUNCHES = 40  # for a function
_MOST_FINALISTS = 4
_MOST_FUNCTIONS = 4
_MOST_PAIRS = 4
_NEAR = 4  # lines


class _Effect(NamedTuple):
    hunch: Hunch
    mended: tuple[str, ...]
    changed: tuple[str, ...]
    broke: bool


def confirm_slips(
    evidence: Evidence, hunches: list[Hunch], known: list[Diagnosis]
) -> tuple[list[Diagnosis], list[Diagnosis]]:
    """Those whose edit mends a case, and those that are only shown to play a part."""
    said = {(each.id, each.places[:1]) for each in known}
    hunches = [h for h in hunches if (h.diagnosis.id, h.diagnosis.places[:1]) not in said]
    mending: dict[object, Diagnosis] = {}
    involved: dict[object, Diagnosis] = {}
    for failures in _by_subject(evidence.examined) if hunches else ():
        effects = list(_try(evidence, hunches, failures))
        if not any(each.mended for each in effects):
            effects += _try(evidence, list(_pairs(hunches))[:_MOST_PAIRS], failures)
        for hunch, mended, changed, broke in effects:
            enough = len(failures) if hunch.must_mend_all else 1
            if len(mended) >= enough and (hunch.is_certain or not broke):
                _add(mending, hunch, mended)
            elif hunch.is_certain and changed:
                _add(involved, hunch, changed)
    certain = {each.diagnosis.id for each in hunches if each.is_certain}
    # An edit that mends only a part of what another mends has made up for that mistake.
    needed = [
        each
        for each in mending.values()
        if each.id in certain or not any({*each.cases} < {*n.cases} for n in mending.values())
    ]
    return needed, [involved[same] for same in involved if same not in mending]


def _pairs(hunches: list[Hunch]) -> Iterator[Hunch]:
    """The same slip twice, as for the left and the right: to mend only one may not help."""
    for one, other in pairwise(hunches):
        is_apart = {node for node, _ in one.edit}.isdisjoint(node for node, _ in other.edit)
        is_near = abs(one.line - other.line) <= _NEAR
        if is_apart and is_near and one.diagnosis.id == other.diagnosis.id:
            places = tuple(dict.fromkeys(one.diagnosis.places + other.diagnosis.places))
            text = one.diagnosis.explanation
            if (second := other.diagnosis.places[0]) != places[0]:
                text = _TWICE(text=text, line=second.line)
            both = replace(one.diagnosis, places=places, explanation=text)
            yield Hunch(both, one.line, one.edit + other.edit, must_mend_all=one.must_mend_all)


def confirm_guesses(
    evidence: Evidence, hunches: list[Hunch], unexplained: list[FailedCase]
) -> list[Diagnosis]:
    """For each function, the first guess that mends all that was unexplained and breaks nothing."""
    found: dict[object, Diagnosis] = {}
    for failures in _by_subject(unexplained):
        # One edit can only mend them all from a line that they all ran.
        shared = frozenset.intersection(*(each.lines for each in failures))
        fitting = [each._replace(must_mend_all=True) for each in hunches if each.line in shared]
        for effect in _try(evidence, fitting, failures):
            if len(effect.mended) == len(failures) and not effect.broke:
                _add(found, effect.hunch, effect.mended)
                break
    return list(found.values())


def _add(found: dict[object, Diagnosis], hunch: Hunch, cases: tuple[str, ...]) -> None:
    """One mistake is one diagnosis, in however many functions it shows."""
    first = found.get(same := (hunch.diagnosis.id, hunch.diagnosis.places), hunch.diagnosis)
    found[same] = replace(first, cases=(*first.cases, *cases))


def _by_subject(failures: list[FailedCase]) -> list[list[FailedCase]]:
    chosen = set(failures)
    ordered = failures[0].evidence.by_subject.values() if failures else ()
    subjects = ([each for each in cases if each in chosen] for cases in ordered)
    return list(filter(None, subjects))[:_MOST_FUNCTIONS]


def _try(evidence: Evidence, hunches: list[Hunch], failures: list[FailedCase]) -> Iterator[_Effect]:
    """A few failing cases sift the hunches, so that only the promising ones run all the cases."""
    if not evidence.has_time:
        return
    hunches = [h for h in hunches if any(h.line in each.lines for each in failures)][:_MOST_HUNCHES]
    texts = [evidence.code.edited(hunch.edit) for hunch in hunches]
    samples = [_spread([each for each in failures if h.line in each.lines]) for h in hunches]
    sifted = _run(evidence, texts, [[each.case for each in sample] for sample in samples], "count")
    tried = takewhile(
        lambda _: evidence.has_time, zip(hunches, texts, samples, sifted, strict=True)
    )
    finalists = [(h, text) for h, text, sample, runs in tried if _is_promising(h, sample, runs)]
    del finalists[_MOST_FINALISTS:]
    passing = evidence.peers(failures, "passed", through=[each.line for each, _ in finalists])
    cases = [each.case for each in failures] + passing
    texts = [text for _, text in finalists]
    finals = _run(evidence, texts, [cases] * len(finalists))
    for (hunch, _), runs in zip(finalists, finals, strict=True):
        reruns = list(zip(failures, runs, strict=False))
        yield _Effect(
            hunch,
            mended=tuple(each.id for each, seen in reruns if passes(each.case, seen)),
            changed=tuple(each.id for each, seen in reruns if _differs(each, seen)),
            broke=not all(map(passes, passing, runs[len(failures) :])),
        )


def _spread(failures: list[FailedCase]) -> list[FailedCase]:
    """The smallest, the largest, and one between."""
    return list(dict.fromkeys(failures[i] for i in (0, len(failures) // 2, -1)))


def _is_promising(
    hunch: Hunch, sample: list[FailedCase], runs: Sequence[tuple[Observation, ...]]
) -> bool:
    passed = map(passes, (each.case for each in sample), runs)
    if hunch.must_mend_all:
        return all(passed)
    return any(passed) or (hunch.is_certain and any(map(_differs, sample, runs)))


def _run(
    evidence: Evidence, texts: list[str], cases: list[list[Case]], *probes: Probe
) -> list[list[tuple[Observation, ...]]]:
    pairs = zip(texts, cases, strict=True)
    file = evidence.code.source.file
    trials = [Trial(case, (file, text)) for text, each in pairs for case in each]
    seen = iter(evidence.run_trials(trials, *probes))
    return [[next(seen) for _ in each] for each in cases]


def _differs(failed: FailedCase, seen: tuple[Observation, ...]) -> bool:
    """Whether the failing step now ends in another way, and not merely in a new crash."""
    for now in seen[len(failed.failure.earlier) :][:1]:
        if failed.failure.test and now.ending and not getattr(now.outcome, "traceback", ()):
            return bool(now.ending.operands) and not ends_as_graded(failed.failure, now)
        has_crashed = isinstance(now.outcome, Raised | Stopped)
        if not has_crashed or not find_mismatch(failed.failure.step, now):
            before = failed.failure.seen
            is_printed = failed.mismatch == "output" and now.output != before.output
            return is_printed or now.outcome != before.outcome
    return False
