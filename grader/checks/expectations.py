"""Hold what the sandbox saw against what a step expects."""

import builtins
from functools import partial

from grader.core.exercise import Case, Displays, Raises, Returns, Step, Text
from grader.core.observation import TIME_OUTS, Observation, Raised, Returned, Run, Skipped, Stopped
from grader.core.result import Failure, Mismatch, Status, Verdict
from grader.values import matches, show
from grader.values.text import same_text


def verdict_on(case: Case, run: Run) -> Verdict:
    verdict = partial(Verdict, id=case.id, name=case.name, hidden=case.hidden)
    if isinstance(run, Skipped):
        return verdict(status="skipped", skipped=run)
    output = "".join([each.output + each.error_output for each in run])
    # Only a stop leaves steps unobserved, and a stop is always a mismatch.
    steps = tuple(zip(case.steps, run, strict=False))
    for index, (step, seen) in enumerate(steps):
        if mismatch := find_mismatch(step, seen):
            around = {"earlier": steps[:index], "later": steps[index + 1 :]}
            failure = Failure(mismatch=mismatch, step=step, seen=seen, **around)
            return verdict(status=_status(failure), failure=failure, hint=case.hint, output=output)
    return verdict(status="passed", output=output)


def find_mismatch(step: Step, seen: Observation) -> Mismatch | None:
    return _in_outcome(step, seen) or _beside_outcome(step, seen)


def _in_outcome(step: Step, seen: Observation) -> Mismatch | None:
    match step.expects, seen.outcome:
        case Returns() as expected, Returned() as actual:
            return None if matches(expected.value, actual.value, expected.tolerance) else "value"
        case _, Stopped():
            return "stopped"
        case Raises() as wanted, Raised(missing="") as raised:
            return _in_exception(wanted, raised)
        case _, Raised():
            return "raised"
        case Raises(), _:
            return "no-exception"
        case Displays(text=text), Returned(value=value):
            return None if _displays(text, value, seen.output) else "value"
    return None


def wrong_text(step: Step, seen: Observation) -> Text | None:
    for expected in step.all_texts:
        actual = seen.text(expected.channel)
        is_cut = expected.channel == "stdout" and seen.output_cut
        if actual is None or is_cut or not same_text(expected.text, actual, expected.matching):
            return expected
    return None


def _beside_outcome(step: Step, seen: Observation) -> Mismatch | None:
    if (step.prints is not None or step.texts) and wrong_text(step, seen):
        return "output"
    if not isinstance(seen.outcome, Returned):
        return None
    if step.exit_code is not None and step.exit_code != (seen.outcome.value or 0):
        return "exit-code"
    return "checker" if step.checkers and seen.objections != () else None


def _in_exception(expected: Raises, raised: Raised) -> Mismatch | None:
    if hasattr(builtins, expected.type):
        is_instance = expected.type in raised.classes
    else:
        name = expected.type.rpartition(".")[2]
        is_instance = any(each.endswith(f".{name}") for each in raised.classes)
    if expected.is_exact_type:
        is_instance = raised.type == expected.type
    if not is_instance:
        return "exception"
    # A KeyError shows its message in quotes.
    is_quoted = "KeyError" in raised.classes and repr(expected.message) == raised.message
    if is_quoted and not expected.is_exact_message:
        return None
    return None if expected.message in (None, raised.message) else "message"


def _displays(text: str, value: object, output: str) -> bool:
    shown = "" if value is None else show(value)
    return text in (shown, (output + shown).rstrip())


def _status(failure: Failure) -> Status:
    match failure.seen.outcome:
        case Stopped(reason=reason) if reason in TIME_OUTS:
            return "timeout"
        case Stopped(reason="memory"):
            return "memory"
        case Stopped():
            return "crashed"
    return "error" if failure.mismatch == "raised" else "failed"
