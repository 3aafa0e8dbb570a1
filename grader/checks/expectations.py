"""Hold what the sandbox saw against what the spec expects, and give the score."""

import builtins

from grader.core.model import (
    Case,
    Displays,
    Exercise,
    Failure,
    Fault,
    Group,
    GroupResult,
    Observation,
    Observations,
    Outcome,
    Raised,
    Raises,
    Returned,
    Returns,
    Skipped,
    Status,
    Step,
    Stopped,
    Text,
    Verdict,
)
from grader.values.compare import matches
from grader.values.show import show
from grader.values.text import same_text


def judge(exercise: Exercise, seen: Observations, *, void: bool) -> tuple[GroupResult, ...]:
    """With `void`, the cases are judged as usual but earn nothing."""
    results = []
    for group_index, group in enumerate(exercise.groups):
        verdicts = tuple(
            _verdict(case, seen.cases[group_index, index]) for index, case in enumerate(group.cases)
        )
        score = 0 if void else _score(group, verdicts)
        results.append(GroupResult(group.name, score, group.points, verdicts, group.hint))
    return tuple(results)


def conceal(group: GroupResult) -> GroupResult:
    """Keep only the status of each hidden case. Even its name may hold its input."""
    public = [case for case in group.cases if not case.hidden]
    hidden = [
        Verdict(f"hidden {number}", case.status, hidden=True, skipped=case.skipped)
        for number, case in enumerate(group.cases[len(public) :], start=1)
    ]
    return group._replace(cases=(*public, *hidden))


def _score(group: Group, verdicts: tuple[Verdict, ...]) -> float:
    passed = sum(verdict.status == "passed" for verdict in verdicts)
    if passed == len(verdicts):
        return group.points
    return round(group.points * passed / len(verdicts), 10) if group.scoring == "share" else 0


def _verdict(case: Case, seen: tuple[Observation, ...] | Skipped) -> Verdict:
    if isinstance(seen, Skipped):
        return Verdict(case.name, "skipped", case.hidden, skipped=seen)
    output = "".join([each.output + each.error_output for each in seen])
    # Only a stop leaves steps unobserved, and a stop is always a fault.
    for index, observation in enumerate(seen):
        if fault := find_fault(step := case.steps[index], observation):
            steps = tuple(zip(case.steps, seen, strict=False))
            failure = Failure(fault, step, observation, steps[:index], steps[index + 1 :])
            status = _status(fault, observation.outcome)
            return Verdict(case.name, status, case.hidden, failure, hint=case.hint, output=output)
    return Verdict(case.name, "passed", case.hidden, output=output)


def find_fault(step: Step, seen: Observation) -> Fault | None:
    fault: Fault | None = None
    expects, outcome = step.expects, seen.outcome
    if type(expects) is Returns and type(outcome) is Returned:  # ahead of `match`, which is slow
        is_right = matches(expects.value, outcome.value, expects.tolerance)
        return _other_fault(step, seen) if is_right else "value"
    match expects, outcome:
        case _, Stopped():
            fault = "stopped"
        case Raises() as expected, Raised(missing="") as raised:
            fault = _exception_fault(expected, raised)
        case _, Raised():
            fault = "raised"
        case Raises(), _:
            fault = "no-exception"
        case Displays(text), Returned(actual):
            fault = None if _displays(text, actual, seen.output) else "value"
    return fault or _other_fault(step, seen)


def wrong_text(step: Step, seen: Observation) -> Text | None:
    for expected in step.all_texts:
        actual = seen.text(expected.channel)
        is_cut = expected.channel == "stdout" and seen.output_cut
        if actual is None or is_cut or not same_text(expected.text, actual, expected.matching):
            return expected
    return None


def _other_fault(step: Step, seen: Observation) -> Fault | None:
    if (step.prints is not None or step.texts) and wrong_text(step, seen):
        return "output"
    if not isinstance(seen.outcome, Returned):
        return None
    if step.exit_code is not None and step.exit_code != (seen.outcome.value or 0):
        return "exit-code"
    return "checker" if step.checkers and seen.objections != () else None


def _exception_fault(expected: Raises, raised: Raised) -> Fault | None:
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


def _status(fault: Fault, outcome: Outcome) -> Status:
    match outcome:
        case Stopped(reason="time" | "waiting" | "budget"):
            return "timeout"
        case Stopped(reason="memory"):
            return "memory"
        case Stopped():
            return "crashed"
    return "error" if fault == "raised" else "failed"
