"""Tell a teacher, in a line, why a solution does not pass."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from grader.checks.expectations import find_mismatch, wrong_text
from grader.core.exercise import Exercise, Step
from grader.core.expected import Returns
from grader.core.observation import Observation, Raised, Returned
from grader.core.result import Failure, Result
from grader.core.submission import Place, Submission
from grader.report.data_differences import DataDifference, of_figure, of_tables
from grader.report.expected_and_got import expectation
from grader.report.verification import Note
from grader.values import abridge, show
from grader.values.table import Table

UNSTEADY = "the reference gives different results from run to run"


def unsteady_for(call: str, exercise: Exercise) -> str:
    """With `load: once`, a drawn call runs after other calls each time."""
    keeps_state = ", or it keeps state from call to call; if it should, take it out of CALLS"
    also = keeps_state if exercise.loads_once else ""
    return f"{UNSTEADY}, for `{abridge(call, 120)}`{also}"


def why_not_correct(result: Result, path: Path, who: str) -> Iterator[Note]:
    for new in (each for each in result.too_new[:3] if not each.mistake_line):
        message = f"{who} uses {new.what.text('en')}, which needs Python {new.version} or later"
        yield note_at(message, path.parent / new.place.file, result.submission, new.place.line)
    if problem := result.syntax_problem:
        yield Note(f"{who} is not valid Python: {problem.message}", str(path), problem.place.line)
    for each in result.violations:
        message = f"{who} uses `{each.rule}`, which the spec forbids"
        yield note_at(message, path.parent / each.place.file, result.submission, each.place.line)
    if result.loading and not isinstance(stop := result.loading.outcome, Returned):
        line = stop.traceback[0].line if stop.traceback else 0
        yield Note(f"{who} stops while loading: {_came(result.loading)}", str(path), line)
    if not result.correct:
        yield from (Note(each, str(path)) for each in stops_in(result, who))
    for name, failure in ((each.name, each.failure) for each in result.cases if each.failure):
        said = _of_test(name, failure) if failure.test else happened(failure.step, failure.seen)
        yield Note(f"{who} fails {said}", *failure.step.origin)
    yield from _unmet(result, path, who)


def _unmet(result: Result, path: Path, who: str) -> Iterator[Note]:
    """Its rules, style and growth."""
    unmet = {each.id: each for each in result.cases if each.status != "passed" and not each.failure}
    for each in (n for n in result.diagnoses if n.cases and n.cases[0] in unmet):
        message = f"{who} fails `{unmet[each.cases[0]].name}`: {each.title.text('en')}"
        place = each.places[0] if each.places else Place(file=path.name, line=0)
        file = path if place.file == result.submission.main.file else path.parent / place.file
        yield note_at(message, file, result.submission, place.line)
    for case in unmet.values():
        if case.skipped and case.skipped.reason == "unwritten":
            yield Note(f"{who} has no code beyond the starter, for `{case.name}`", str(path))
        elif case.hidden and not case.skipped:
            yield Note(f"{who} fails `{case.name}`", str(path))


def _of_test(name: str, failure: Failure) -> str:
    assert failure.test
    if failure.mismatch == "test":
        return f"{name}: " + " ".join(each.text("en") for each in failure.test.remarks)
    expected = expectation(failure.step) or "no exception"
    return f"{name}: expected {abridge(expected, 200)}, got {_came(failure.seen)}"


def stops_in(result: Result, who: str) -> list[str]:
    stops = ((each.stop.traceback, each.seen) for each in result.stopped_cells if each.stop)
    places = ((result.submission.in_cell(n[0]), seen) for n, seen in stops if n)
    return [
        f"{who} stops in cell {at[0]}, line {at[1]}: {_came(seen)}" for at, seen in places if at
    ]


def note_at(message: str, path: Path, code: Submission, line: int, **more: Any) -> Note:
    """A line of a notebook's script is no line of its file."""
    if path.name == code.main.file and (at := code.main.in_cell(line)):
        return Note(f"cell {at[0]}, line {at[1]}: {message}", str(path), **more)
    return Note(message, str(path), line, **more)


def happened(step: Step, seen: Observation) -> str:
    expected, got = expectation(step) or "no exception", _came(seen)
    if (mismatch := find_mismatch(step, seen)) == "output" and (text := wrong_text(step, seen)):
        expected = f"on {text.channel} {text.text!r}"
        got = abridge(repr(seen.text(text.channel)), 200)
    elif mismatch == "exit-code":
        expected = f"the exit status {step.exit_code}"
    elif mismatch == "checker":
        said = " ".join(each.message for each in seen.objections or ()).strip()
        expected = "what the checker accepts" + (f" ({said})" if said else "")
        got = abridge(repr(seen.objections[0].actual), 200) if seen.objections else got
    elif mismatch == "figure" or (mismatch == "value" and (said := _of_tables(step, seen))):
        said = _joined(of_figure(step, seen)) if mismatch == "figure" else said
        return f"{short(step) if step.text else 'the figure'}: {said}"
    if mismatch == "value" and step.launch.take is not None and expected == got:
        expected = f"a generator of {expected}"
    gives_a_value = isinstance(seen.outcome, Returned) and seen.outcome.value is not None
    if step.prints and step.expects == Returns(value=None) and gives_a_value:
        expected, got = f"the output {step.prints!r}", f"the result {_came(seen)}"
    return f"{short(step)}: expected {abridge(expected, 200)}, got {got}"


def _of_tables(step: Step, seen: Observation) -> str:
    match step.expects, seen.outcome:
        case Returns(value=Table() as expected, tolerance=margin), Returned(
            value=Table() as actual
        ):
            return _joined(of_tables(expected, actual, margin))
    return ""


def _joined(difference: DataDifference) -> str:
    return " ".join(each.text("en") for each in difference.sentences)


def _came(seen: Observation) -> str:
    match seen.outcome:
        case Returned(value=value):
            return abridge(show(value), 200)
        case Raised() as raised:
            return abridge(f"{raised.type}: {raised.message}", 200)
        case stop:
            return f"a stop ({stop.reason})"


def short(step: Step) -> str:
    text, arguments = (
        abridge(" ".join(n), 120) for n in (step.text.split(), step.launch.arguments)
    )
    if text and arguments:
        return f"`{text}` with the arguments `{arguments}`"
    return f"`{text or arguments}`" if text or arguments else "without input"
