"""What the failing cases of a function have in common, and the passing ones do not."""

import ast
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from math import comb
from typing import Any, NamedTuple

from grader.code.tree import callee, parameters
from grader.core.exercise import Case
from grader.core.result import Diagnosis
from grader.feedback.evidence import Evidence
from grader.feedback.failed_case import FailedCase
from grader.feedback.rule import Mistake, Stage, rule
from grader.values import kind_of, show
from grader.values.literal import evaluate_literal
from grader.values.table import Table


def _only_fails(id: str, en: str, nl: str) -> Mistake:
    titles = f"`{{name}}` only fails {en}", f"`{{name}}` faalt alleen {nl}"
    return Mistake(f"only-fails-{id}", *titles, role="pattern").saying(
        f"Of these tests, {{failing}} fail and {{passing}} pass. It only goes wrong {en}.",
        f"Van deze tests falen er {{failing}} en slagen er {{passing}}. Het gaat alleen mis {nl}.",
    )


TYPE = _only_fails("for-type", "for a `{kind}`", "bij een `{kind}`")
VOWEL_TYPE = _only_fails("for-type", "for an `{kind}`", "bij een `{kind}`")
EMPTY = _only_fails("for-empty", "for empty input", "bij lege invoer")
ONE_ITEM = _only_fails("for-one-item", "for input of one item", "bij invoer van één element")
ZERO = _only_fails("for-zero", "for zero", "bij nul")
NEGATIVE = _only_fails("for-negative", "for a negative number", "bij een negatief getal")
REPEATS = _only_fails(
    "for-repeats", "when an item occurs more than once", "als een element meer dan eens voorkomt"
)
CHARACTER = _only_fails(
    "for-character", "when the input holds `{text}`", "als de invoer `{text}` bevat"
)
CAPITALS = _only_fails(
    "for-capitals", "when the text holds a capital", "als de tekst een hoofdletter bevat"
)
PRESENT = _only_fails(
    "when-present", "when `{one}` occurs in `{two}`", "als `{one}` in `{two}` voorkomt"
)
ABSENT = _only_fails(
    "when-absent", "when `{one}` does not occur in `{two}`", "als `{one}` niet in `{two}` voorkomt"
)
LARGEST = _only_fails(
    "when-largest",
    "when `{one}` is larger than all of `{two}`",
    "als `{one}` groter is dan alles in `{two}`",
)
ALWAYS_THE_SAME = (
    Mistake(
        "always-same-result",
        "`{name}` gives `{value}` in every test",
        "`{name}` geeft in elke test `{value}`",
    )
    .as_a("pattern")
    .saying(
        "In all {count} of these tests the result is `{value}`.",
        "In al deze {count} tests is het resultaat `{value}`.",
    )
)
_COLLECTIONS = (str, list, tuple, set, frozenset, dict)
_UNKNOWN = object()
# Of the failures all having a trait by coincidence. It is low, as a dozen traits are tried.
_MOST_CHANCE = 0.02
_LEAST_FOR_SAME = 4  # tests with one result
# Beside a known cause, any other pattern is more likely chance than help.
_WORTH_ADDING = (EMPTY.id, TYPE.id)


class _Trait(NamedTuple):
    mistake: Mistake
    holds: Callable[[list[Any]], bool]  # of a call's arguments
    words: Mapping[str, str] = {}


@rule(Stage.PATTERN, 10)
def in_common(evidence: Evidence, found: list[Diagnosis]) -> list[Diagnosis]:
    explained, dragged = (
        {id for each in found if each.role == role for id in each.cases}
        for role in ("cause", "consequence")
    )
    patterns = []
    for failures in evidence.by_subject.values():
        cases = [*(each.case for each in failures), *evidence.peers(failures, "passed")]
        is_known = failures[0].name and all(each.is_spelled_out for each in cases)
        if is_known and dragged.isdisjoint(each.id for each in failures):
            has_cause = any(each.id in explained for each in failures)
            pattern = _by_input(evidence, failures, has_cause)
            if not (pattern or has_cause):
                pattern = _same_result(evidence, failures)
            patterns += [replace(pattern, cases=(*(n.id for n in failures),))] if pattern else []
    return patterns


def _by_input(evidence: Evidence, failures: list[FailedCase], has_cause: bool) -> Diagnosis | None:
    name, cases = failures[0].name, evidence.peers(failures, "passed")
    if len(failures) < 2 or not cases:
        return None
    failing = []
    for each in failures:
        so_far = replace(each.case, steps=each.case.steps[: len(each.failure.earlier) + 1])
        failing.append(list(_calls(evidence, so_far, name))[-1])
    passing: list[list[Any]] = []
    for trait in _traits(failing[0], failures[0]):
        if has_cause and trait.mistake.id not in _WORTH_ADDING:
            continue
        if not all(map(trait.holds, failing)):
            continue
        passing = passing or [call for case in cases for call in _calls(evidence, case, name)]
        count, with_trait = len(failing), sum(map(trait.holds, passing))
        chance = comb(count + with_trait, count) / comb(count + len(passing), count)
        if chance <= _MOST_CHANCE and 2 * with_trait <= count:
            counts = {"failing": count, "passing": len(cases)}
            return trait.mistake.at(name=name, **counts, **trait.words)
    return None


def _traits(example: list[Any], failed: FailedCase) -> Iterator[_Trait]:
    """Those that one failing call has, the most telling first."""
    known = [(index, value) for index, value in enumerate(example) if value is not _UNKNOWN]
    for index, _ in known:
        yield _Trait(EMPTY, _of(index, _has_size, 0))
    for index, value in known:
        kind = kind_of(value)
        mistake = VOWEL_TYPE if kind.lower().startswith(tuple("aeio")) else TYPE
        yield _Trait(mistake, _of(index, _is_of_kind, kind), {"kind": kind})
    for index, value in known:
        yield _Trait(ZERO, _of(index, _is_zero))
        yield _Trait(NEGATIVE, _of(index, _has_negative))
        yield _Trait(ONE_ITEM, _of(index, _has_size, 1))
        yield _Trait(REPEATS, _of(index, _has_repeats))
        yield _Trait(CAPITALS, _of(index, _has_capitals))
        for sign in sorted(_signs(value)):
            yield _Trait(CHARACTER, _of(index, _has_sign, sign), {"text": repr(sign)})
    yield from _relations(example, failed)


def _of(index: int, test: Callable[..., bool], *details: object) -> Callable[[list[Any]], bool]:
    """A test of one argument, as a test of them all."""
    return lambda given: (
        index < len(given) and given[index] is not _UNKNOWN and test(given[index], *details)
    )


def _relations(example: list[Any], failed: FailedCase) -> Iterator[_Trait]:
    """For a function of one plain value and one collection."""
    names = parameters(failed.function) if failed.function else []
    if len(example) != 2 or len(names) != 2:
        return
    item, items = (1, 0) if type(example[0]) in (list, tuple, set) else (0, 1)
    words = {"one": names[item], "two": names[items]}

    def relation(test: Callable[[Any, list[Any]], bool]) -> Callable[[list[Any]], bool]:
        def holds(given: list[Any]) -> bool:
            fits = len(given) == 2 and type(given[item]) in (int, float, str)
            fits = fits and type(given[items]) in (list, tuple, set)
            return fits and test(given[item], _members(given[items]))

        return holds

    def is_largest(one: Any, others: list[Any]) -> bool:
        return all(type(each) is type(one) and one > each for each in others)

    yield _Trait(PRESENT, relation(lambda one, others: one in others), words)
    yield _Trait(LARGEST, relation(is_largest), words)
    yield _Trait(ABSENT, relation(lambda one, others: one not in others), words)


def _calls(evidence: Evidence, case: Case, name: str) -> Iterator[list[Any]]:
    """The arguments of each call to the function, as far as the spec spells them out."""
    variables: dict[str, ast.expr] = {}
    for step in case.steps:
        call = evidence.main_call(step)
        if call and evidence.spelled(callee(call)) == name:
            yield [_literal(variables.get(getattr(each, "id", ""), each)) for each in call.args]
        for statement in evidence.statements(step):
            match statement:
                case ast.Assign(targets=[ast.Name(id=variable)], value=value):
                    variables[variable] = value


def _literal(node: ast.expr) -> object:
    with suppress(ValueError):  # it is no literal
        return evaluate_literal(node)
    return _UNKNOWN


def _has_size(value: Any, size: int) -> bool:
    return type(value) in _COLLECTIONS and len(value) == size


def _is_of_kind(value: Any, kind: str) -> bool:
    return kind_of(value) == kind


def _is_zero(value: Any) -> bool:
    return type(value) in (int, float) and value == 0


def _has_capitals(value: Any) -> bool:
    return type(value) is str and value != value.lower()


def _members(value: Any) -> list[Any]:
    """What a collection holds, at any depth."""
    if type(value) in _COLLECTIONS and type(value) is not str:
        return [member for each in value for member in _members(each)]
    return [value]


def _signs(value: Any) -> set[str]:
    """The characters in a text or a collection that are neither letter nor digit."""
    leaves = value if type(value) is str else _members(value)
    return {each for each in leaves if type(each) is str and len(each) == 1 and not each.isalnum()}


def _has_sign(value: Any, sign: str) -> bool:
    return sign in _signs(value)


def _has_negative(value: Any) -> bool:
    return any(type(each) in (int, float) and each < 0 for each in _members(value))


def _has_repeats(value: Any) -> bool:
    return type(value) in (str, list, tuple) and len(set(map(show, value))) < len(value)


def _same_result(evidence: Evidence, failures: list[FailedCase]) -> Diagnosis | None:
    if not all(each.values for each in failures):
        return None
    if any(isinstance(each.values[1], Table) for each in failures if each.values):
        return None  # large ones are shown by their shape alone
    name = failures[0].name
    given = {show(each.values[1]) for each in failures if each.values}
    passed = evidence.peers(failures, "passed")
    steps = [step for case in passed for step in case.steps if evidence.tested_by(step) == name]
    given |= {show(getattr(step.expects, "value", step.expects)) for step in steps}
    if len(given) > 1 or (count := len(failures) + len(steps)) < _LEAST_FOR_SAME:
        return None
    return ALWAYS_THE_SAME.at(name=name, value=given.pop(), count=count)
