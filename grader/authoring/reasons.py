"""Tell a teacher, in a line, why a solution does not pass."""

from collections.abc import Iterator
from pathlib import Path

from grader.checks.expectations import find_mismatch, wrong_text
from grader.core.exercise import Returns, Step
from grader.core.observation import Observation, Raised, Returned
from grader.core.result import Failure, Result
from grader.report.example import expectation
from grader.report.verification import Note
from grader.values import abridge, show


def why_not_correct(result: Result, path: Path, who: str) -> Iterator[Note]:
    if problem := result.syntax_problem:
        yield Note(f"{who} is not valid Python: {problem.message}", str(path), problem.place.line)
    for each in result.violations:
        message = f"{who} uses `{each.rule}`, which the spec forbids"
        yield Note(message, str(path.parent / each.place.file), each.place.line)
    if result.loading and not isinstance(stop := result.loading.outcome, Returned):
        line = stop.traceback[0].line if stop.traceback else 0
        yield Note(f"{who} stops while loading: {_came(result.loading)}", str(path), line)
    for failure in filter(None, failures(result)):
        yield Note(f"{who} fails {happened(failure.step, failure.seen)}", *failure.step.origin)


def happened(step: Step, seen: Observation) -> str:
    expected, got = expectation(step) or "no exception", _came(seen)
    if (mismatch := find_mismatch(step, seen)) == "output" and (text := wrong_text(step, seen)):
        expected = f"on {text.channel} {text.text!r}"
        got = abridge(repr(seen.text(text.channel)), 200)
    elif mismatch == "exit-code":
        expected = f"the exit status {step.exit_code}"
    elif mismatch == "checker":
        said = " ".join(each.message for each in seen.objections or ()).strip()
        expected = "what the checker accepts" + f" ({said})" * bool(said)
        got = abridge(repr(seen.objections[0].actual), 200) if seen.objections else got
    gives_a_value = isinstance(seen.outcome, Returned) and seen.outcome.value is not None
    if step.prints and step.expects == Returns(value=None) and gives_a_value:
        expected, got = f"the output {step.prints!r}", f"the result {_came(seen)}"
    return f"{short(step)}: expected {abridge(expected, 200)}, got {got}"


def _came(seen: Observation) -> str:
    match seen.outcome:
        case Returned(value=value):
            return abridge(show(value), 200)
        case Raised() as raised:
            return abridge(f"{raised.type}: {raised.message}", 200)
        case stop:
            return f"a stop ({stop.reason})"


def short(step: Step) -> str:
    text = " ".join((*step.text.split(), *step.launch.arguments))
    return f"`{abridge(text, 120)}`" if text else "without input"


def failures(result: Result) -> list[Failure | None]:
    return [case.failure for case in result.cases]
