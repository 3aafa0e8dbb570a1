"""Tell the story of one failing case: what ran, what was expected, and what happened."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from grader.model import (
    Displays,
    Failure,
    Observation,
    Outcome,
    Place,
    Raised,
    Raises,
    Result,
    Returned,
    Returns,
    Step,
    Stopped,
    Verdict,
)
from grader.phrase import Sentence
from grader.report import wording
from grader.report.display import number
from grader.values.compare import Difference, differences
from grader.values.contrast import Piece, contrast, contrast_text
from grader.values.show import abridge, kind_of, show

_MOST_DIFFERENCES = 5
_MOST_OUTPUT = 1500


class Example(NamedTuple):
    name: str = ""  # empty where it would only repeat the code
    code: str = ""  # ready to paste
    stdin: str | None = None
    expected: tuple[Piece, ...] = ()
    actual: tuple[Piece, ...] = ()
    remark: Sentence | None = None
    differences: tuple[Sentence, ...] = ()
    traceback: tuple[Place, ...] = ()
    output: str = ""
    hint: str = ""
    hidden: bool = False


def of_case(verdict: Verdict, result: Result, width: int, *, brief: bool = False) -> Example:
    failure = verdict.failure
    assert failure
    steps = [*(step for step, _ in failure.earlier), failure.step]
    code = "\n".join(
        _as_pasted(step, step is failure.step) for step in steps if step.kind != "program"
    )
    is_default_name = any(
        verdict.name.removesuffix("...") in " ".join(map(str.strip, step.text.split("\n")))
        for step in steps
    )
    expected, actual = _sides(failure, result, width)
    return of_stop(failure.seen, result)._replace(
        name="" if is_default_name or verdict.name.startswith("stdin: ") else verdict.name,
        code=code,
        stdin=steps[0].text if steps[0].kind == "program" else None,
        expected=expected,
        actual=actual,
        differences=() if brief else tuple(_differences(failure)),
        output="" if failure.fault == "output" else shorten_output(verdict.output),
        hint=verdict.hint,
        hidden=verdict.hidden,
    )


def _as_pasted(step: Step, is_last: bool) -> str:
    raises = step.expects if isinstance(step.expects, Raises) and not is_last else None
    return f"{step.text}  # {raises.type}" if raises else step.text


def of_stop(seen: Observation, result: Result) -> Example:
    outcome = seen.outcome
    if isinstance(outcome, Returned):
        return Example()
    # Runaway recursion repeats one line; once is enough.
    return Example(
        actual=(Piece(abridge(_exception(outcome), 300)),) if isinstance(outcome, Raised) else (),
        remark=_remark(outcome, result),
        traceback=tuple(reversed(dict.fromkeys(reversed(outcome.traceback)))),
        output=shorten_output(seen.output + seen.error_output),
    )


def shorten_output(output: str) -> str:
    lines = abridge(output, _MOST_OUTPUT).rstrip("\n").split("\n")
    return "\n".join(lines if len(lines) <= 20 else [*lines[:19], "…"])


def _remark(outcome: Raised | Stopped, result: Result) -> Sentence | None:
    if isinstance(outcome, Stopped):
        limits = {name: number(n, result.language) for name, n in result.limits._asdict().items()}
        return wording.STOPS[outcome.reason](detail=outcome.detail, **limits)
    if outcome.missing:
        return wording.MISSING_NAME(name=outcome.missing)
    return wording.EXCEPTIONS[outcome.type]() if outcome.type in wording.EXCEPTIONS else None


def _sides(failure: Failure, result: Result, width: int) -> tuple[tuple[Piece, ...], ...]:
    """What was expected and what came, each with what differs marked."""
    step, seen = failure.step, failure.seen

    def texts(expected: str, actual: str, lead: str = "") -> tuple[tuple[Piece, ...], ...]:
        nothing = (Piece(wording.NOTHING().text(result.language)),)
        return tuple(
            (Piece(lead), *contrast_text(one, other, width)) if lead or one else nothing
            for one, other in ((expected, actual), (actual, expected))
        )

    match failure.fault, step.expects, seen.outcome:
        case "output", _, _:
            return texts((step.prints or "").removesuffix("\n"), seen.output.removesuffix("\n"))
        case "value", Returns(expected, tolerance), Returned(actual):
            return (
                tuple(contrast(expected, actual, tolerance, width)),
                tuple(contrast(actual, expected, tolerance, width)),
            )
        case "value", Displays(text), Returned(actual):
            return texts(text, (seen.output + ("" if actual is None else show(actual))).rstrip())
        case "message", Raises(kind, str(message)), Raised() as raised:
            return texts(message, raised.message, lead=f"{kind}: ")
    sides = (expectation(step), _what_came(seen.outcome, result))
    return tuple((Piece(abridge(side, width)),) if side else () for side in sides)


def expectation(step: Step) -> str:
    match step.expects:
        case Raises(kind, message):
            return f"{kind}: {message}" if message else kind
        case Returns(value) if value is not None or step.prints is None:
            return show(value)
        case Displays(text):
            return text
    return step.prints or ""


def _what_came(outcome: Outcome, result: Result) -> str:
    match outcome:
        case Returned(value):
            no_exception = wording.NO_EXCEPTION().text(result.language)
            return no_exception if value is None else f"{show(value)} ({no_exception})"
        case Raised():
            return _exception(outcome)
    return ""


def _exception(raised: Raised) -> str:
    return f"{raised.type}: {raised.message}" if raised.message else raised.type


def _differences(failure: Failure) -> Iterator[Sentence]:
    match failure.fault, failure.step.expects, failure.seen.outcome:
        case "value", Returns(expected, tolerance), Returned(actual):
            found = differences(expected, actual, tolerance)
            for difference in islice(found, _MOST_DIFFERENCES):
                # Two plain values side by side need no sentence.
                if difference.path or difference.kind in ("missing", "extra"):
                    yield _describe(difference)
            if rest := sum(1 for _ in found):
                yield wording.LEFT_OUT(count=rest)


def _describe(difference: Difference) -> Sentence:
    where: Sentence | str = ""
    for kind, key in difference.path:
        outer = where and wording.PREFIX(where=where, separator=", ")
        phrase = wording.AT_KEY if kind == "key" else wording.AT_INDEX
        where = phrase(outer=outer, key=abridge(show(key), 40), index=key)
    expected, actual = _around_difference(difference)
    fields = {
        "expected": expected,
        "actual": actual,
        "expected_kind": kind_of(difference.expected),
        "actual_kind": kind_of(difference.actual),
    }
    if where and not difference.kind.endswith("-key"):
        where = wording.PREFIX(where=where, separator=": ")
    return wording.DIFFERENCES[difference.kind](where=where, **fields)


def _around_difference(difference: Difference) -> tuple[str, str]:
    expected, actual = show(difference.expected), show(difference.actual)
    if difference.kind != "value" or max(len(expected), len(actual)) <= 60:
        return abridge(expected, 60), abridge(actual, 60)
    return (
        "".join(piece.text for piece in contrast_text(expected, actual, 60)),
        "".join(piece.text for piece in contrast_text(actual, expected, 60)),
    )
