"""Hold what the sandbox saw against what a step expects."""

import builtins
from dataclasses import replace

from grader.core.exercise import Case, Step
from grader.core.expected import Displays, Raises, Returns, Text
from grader.core.observation import (
    TIME_OUTS,
    Observation,
    Raised,
    Returned,
    Run,
    Skipped,
    SkipReason,
    Stopped,
)
from grader.core.result import Failure, Mismatch, Status, Verdict
from grader.values import matches, show
from grader.values.dialogue import first_wrong_turn
from grader.values.text import same_text


def passing(case: Case) -> Verdict:
    return Verdict(id=case.id, name=case.name, status="passed", hidden=case.hidden)


def skipped(case: Case, reason: SkipReason) -> Verdict:
    return replace(passing(case), status="skipped", skipped=Skipped(reason=reason))


def verdict_on(case: Case, run: Run, verdict: Verdict) -> Verdict:
    """`verdict` is the case's `passing` one, which a whole class shares."""
    if isinstance(run, Skipped):
        return replace(verdict, status="skipped", skipped=run)
    for each in run:
        if each.output or each.error_output or each.echoes or each.drawing or each.pictures:
            output = "".join(map(_shown, case.steps, run))
            verdict = replace(
                verdict, output=output, drawing=run[-1].drawing, pictures=run[-1].pictures
            )
            break
    # Only a stop leaves steps unobserved, and a stop is always a mismatch.
    for index, mismatch in enumerate(map(find_mismatch, case.steps, run)):
        if mismatch:
            steps = tuple(zip(case.steps, run, strict=False))
            failure = Failure(
                mismatch=mismatch,
                step=case.steps[index],
                seen=run[index],
                earlier=steps[:index],
                later=steps[index + 1 :],
                reads=case.reads,
                has_draws=bool(case.draws),
            )
            return replace(verdict, status=status_of(failure), failure=failure, hint=case.hint)
    return verdict


def fails(case: Case, seen: tuple[Observation, ...] | None) -> bool:
    return seen is not None and any(map(find_mismatch, case.steps, seen))


def _shown(step: Step, seen: Observation) -> str:
    return ("".join(seen.on_screen) if step.dialogue else seen.output) + seen.error_output


def passes(case: Case, seen: tuple[Observation, ...]) -> bool:
    return len(seen) == len(case.steps) and not any(map(find_mismatch, case.steps, seen))


def find_mismatch(step: Step, seen: Observation) -> Mismatch | None:
    mismatch = _in_outcome(step, seen)
    if not mismatch and step.checks_output:
        mismatch = _beside_outcome(step, seen)
        if mismatch == "output" and _is_cut_short(step, seen):
            mismatch = "raised"
    if mismatch and step.doctest:
        from grader.checks.doctests import passes_doctest

        return None if passes_doctest(step, seen) else mismatch
    return mismatch


def _in_outcome(step: Step, seen: Observation) -> Mismatch | None:
    expected, actual = step.expects, seen.outcome
    if step.kind == "test" and not isinstance(actual, Stopped):  # pytest has judged it
        return "test" if seen.ending else "raised" if isinstance(actual, Raised) else None
    if type(expected) is Returns and type(actual) is Returned:
        return None if matches(expected.value, actual.value, expected.tolerance) else "value"
    if expected is None and type(actual) is Returned:
        return None
    match expected, actual:
        case _, Stopped():
            return "stopped"
        case Raises() as wanted, Raised(missing="") as raised:
            return _in_exception(wanted, raised)
        case Raises(type="NameError") as wanted, Raised() as raised if raised.missing == step.text:
            return _in_exception(wanted, raised)  # it asks that there is no such variable
        case _, Raised(type="EOFError") if step.dialogue:
            return "dialogue"  # it reads more than is typed
        case _, Raised() as raised:
            return None if _is_failing_exit(step, raised) else "raised"
        case Raises(), _:
            return "no-exception"
        case Displays(text=text), Returned(value=value):
            return None if _displays(text, value, seen.output) and not seen.cut else "value"
    return None


def _is_failing_exit(step: Step, raised: Raised) -> bool:
    """After an exception Python exits with 1, and with a traceback that no `stderr` expects."""
    asks_stderr = any(each.channel == "stderr" for each in step.texts)
    is_plain_python = step.launch.as_main and raised.type != "BreakpointReached"
    return (
        step.exit_code in (1, "nonzero") and is_plain_python and not (asks_stderr or step.checkers)
    )


def _is_cut_short(step: Step, seen: Observation) -> bool:
    """By a crash that gives the right exit status. Then that is what there is to show."""
    has_crashed = isinstance(seen.outcome, Raised) and not isinstance(step.expects, Raises)
    return has_crashed and (step.prints or "").startswith(seen.output)


def wrong_text(step: Step, seen: Observation) -> Text | None:
    for expected in step.all_texts:
        actual = seen.text(expected.channel)
        is_cut = expected.channel in seen.cut
        if actual is None or is_cut or not same_text(expected.text, actual, expected.matching):
            return expected
    return None


def _beside_outcome(step: Step, seen: Observation) -> Mismatch | None:
    if (step.prints is not None or step.texts) and wrong_text(step, seen):
        return "output"
    if step.dialogue:
        turns = seen.on_screen
        if (
            "stdout" in seen.cut
            or first_wrong_turn(step.dialogue, turns, step.matching) is not None
        ):
            return "dialogue"
    if not isinstance(seen.outcome, Returned):
        return None
    status = seen.outcome.value
    if step.exit_code is not None:  # noqa: SIM102
        if not (status if step.exit_code == "nonzero" else step.exit_code == (status or 0)):
            return "exit-code"
    if step.figure:
        from grader.values.plots import closest_plot

        if closest_plot(step.figure, seen.plots, step.matching) != []:
            return "figure"
    if step.checkers and is_too_long(step, seen):
        return "too-long"
    return "checker" if step.checkers and seen.objections != () else None


def is_too_long(step: Step, seen: Observation) -> bool:
    """A checker must not pass an answer of which it gets only the start."""
    return any(
        channel == checker.channel or channel.startswith("./")
        for channel in seen.cut
        for checker in step.checkers
    )


def _in_exception(expected: Raises, raised: Raised) -> Mismatch | None:
    is_instance = any(_is_instance(raised, each) for each in expected.spellings)
    if expected.is_exact_type:
        is_instance = raised.type in expected.spellings
    if not is_instance:
        return "exception"
    # A KeyError shows its message in quotes.
    is_quoted = "KeyError" in raised.classes and repr(expected.message) == raised.message
    if is_quoted and not expected.is_exact_message:
        return None
    return None if expected.message in (None, raised.message) else "message"


def _is_instance(raised: Raised, kind: str) -> bool:
    if hasattr(builtins, kind):
        return kind in raised.classes
    return any(each.endswith(f".{kind.rpartition('.')[2]}") for each in raised.classes)


def _displays(text: str, value: object, output: str) -> bool:
    shown = "" if value is None else show(value)
    return text in (shown, (output + shown).rstrip())


def status_of(failure: Failure) -> Status:
    match failure.seen.outcome:
        case Stopped(reason=reason) if reason in TIME_OUTS:
            return "timeout"
        case Stopped(reason="memory"):
            return "memory"
        case Stopped():
            return "crashed"
    return "error" if failure.mismatch == "raised" else "failed"
