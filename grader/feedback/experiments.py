"""Put a hunch to the test: make its edit, run the cases again, and see whether it helps.

The edit is never shown. It only decides whether the hunch may speak.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from grader.checks.expectations import find_fault
from grader.code.tree import Code, Edit
from grader.core.model import Case, CaseKey, Diagnosis, Observation, Raised, Stopped, Trial
from grader.feedback.evidence import Evidence, Suspect

_MOST_HUNCHES = 40  # for a group
_MOST_FINALISTS = 4
_MOST_GROUPS = 4


class Hunch(NamedTuple):
    diagnosis: Diagnosis
    line: int  # it can only matter to a case that ran this line
    edits: tuple[Edit, ...]
    # A mistake whatever else is wrong: it is enough that the edit changes the outcome.
    is_certain: bool = False
    must_mend_all: bool = False


Hunches = Iterable[Callable[[Code], Iterable[Hunch]]]


class _Effect(NamedTuple):
    hunch: Hunch
    mended: tuple[CaseKey, ...]
    changed: tuple[CaseKey, ...]
    broke: bool


def confirm_slips(
    evidence: Evidence, families: Hunches, known: list[Diagnosis]
) -> tuple[list[Diagnosis], list[Diagnosis]]:
    """Those whose edit mends a case, and those that are only shown to play a part."""
    said = {(each.id, each.places[:1]) for each in known}
    hunches = [hunch for family in families for hunch in family(evidence.code)]
    hunches = [
        each for each in hunches if (each.diagnosis.id, each.diagnosis.places[:1]) not in said
    ]
    mending: dict[object, Diagnosis] = {}
    involved: dict[object, Diagnosis] = {}
    for suspects in _by_group(evidence.suspects) if hunches else ():
        for hunch, mended, changed, broke in _try(evidence, hunches, suspects):
            same = hunch.diagnosis.id, hunch.diagnosis.places
            enough = len(suspects) if hunch.must_mend_all else 1
            if len(mended) >= enough and (hunch.is_certain or not broke):
                mending.setdefault(same, hunch.diagnosis._replace(cases=mended))
            elif hunch.is_certain and changed:
                involved.setdefault(same, hunch.diagnosis._replace(cases=changed))
    return list(mending.values()), [involved[same] for same in involved if same not in mending]


def confirm_guesses(
    evidence: Evidence, families: Hunches, unexplained: list[Suspect]
) -> list[Diagnosis]:
    """For each group, the first guess that mends all that was unexplained and breaks nothing."""
    hunches = (
        [hunch for family in families for hunch in family(evidence.code)] if unexplained else []
    )
    found = []
    for suspects in _by_group(unexplained):
        # One edit can only mend them all from a line that they all ran.
        shared = frozenset.intersection(*(each.lines for each in suspects))
        fitting = [each._replace(must_mend_all=True) for each in hunches if each.line in shared]
        for effect in _try(evidence, fitting, suspects):
            if len(effect.mended) == len(suspects) and not effect.broke:
                found.append(effect.hunch.diagnosis._replace(cases=effect.mended))
                break
    return found


def _by_group(suspects: list[Suspect]) -> list[list[Suspect]]:
    groups = [list(members) for _, members in groupby(suspects, lambda each: each.key[0])]
    return groups[:_MOST_GROUPS]


def _try(evidence: Evidence, hunches: list[Hunch], suspects: list[Suspect]) -> Iterator[_Effect]:
    """A few failing cases sift the hunches, so that only the promising ones run the whole group."""
    hunches = [h for h in hunches if any(h.line in each.lines for each in suspects)][:_MOST_HUNCHES]
    texts = [evidence.code.edited(*hunch.edits) for hunch in hunches]
    samples = [
        _sample([each for each in suspects if hunch.line in each.lines]) for hunch in hunches
    ]
    sifted = _run(evidence, texts, [[each.case for each in sample] for sample in samples])
    finalists = [
        (hunch, text)
        for hunch, text, sample, runs in zip(hunches, texts, samples, sifted, strict=True)
        if _is_promising(hunch, sample, runs)
    ][:_MOST_FINALISTS]
    passing = [case for _, case, passed in evidence.visible_cases(suspects[0].key[0]) if passed]
    cases = [each.case for each in suspects] + passing
    finals = _run(evidence, [text for _, text in finalists], [cases] * len(finalists))
    for (hunch, _), runs in zip(finalists, finals, strict=True):
        reruns = list(zip(suspects, runs, strict=False))
        yield _Effect(
            hunch,
            mended=tuple(each.key for each, seen in reruns if _passes(each.case, seen)),
            changed=tuple(each.key for each, seen in reruns if _differs(each, seen)),
            broke=any(map(_fails, passing, runs[len(suspects) :])),
        )


def _sample(suspects: list[Suspect]) -> list[Suspect]:
    """The smallest, the largest, and one between."""
    return list(dict.fromkeys(suspects[i] for i in (0, len(suspects) // 2, -1)))


def _is_promising(
    hunch: Hunch, sample: list[Suspect], runs: Sequence[tuple[Observation, ...]]
) -> bool:
    passes = map(_passes, (each.case for each in sample), runs)
    if hunch.must_mend_all:
        return all(passes)
    return any(passes) or (hunch.is_certain and any(map(_differs, sample, runs)))


def _run(
    evidence: Evidence, texts: list[str], cases: list[list[Case]]
) -> list[list[tuple[Observation, ...]]]:
    trials = [Trial(text, case) for text, each in zip(texts, cases, strict=True) for case in each]
    seen = iter(evidence.run_trials(trials))
    return [[next(seen) for _ in each] for each in cases]


def _passes(case: Case, seen: tuple[Observation, ...]) -> bool:
    return len(seen) == len(case.steps) and not any(map(find_fault, case.steps, seen))


def _fails(case: Case, seen: tuple[Observation, ...]) -> bool:
    return not _passes(case, seen)


def _differs(suspect: Suspect, seen: tuple[Observation, ...]) -> bool:
    """Whether the failing step now ends in another way, and not merely in a new crash."""
    for now in seen[len(suspect.failure.earlier) :][:1]:
        if not isinstance(now.outcome, Raised | Stopped) or not find_fault(
            suspect.failure.step, now
        ):
            return now.outcome != suspect.failure.seen.outcome
    return False
