"""Find the moment at which a failure shows: the crash, the `return`, or the `print`."""

import ast
import re
from collections.abc import Collection
from itertools import accumulate

from grader.checks.expectations import wrong_text
from grader.code.changes import changed_by
from grader.code.tree import callee
from grader.core.expected import Returns
from grader.core.observation import Raised, Returned
from grader.core.result import Failure
from grader.feedback.recording import MAKING, Recording
from grader.values import show
from grader.values.contrast import shared_start
from grader.values.text import line_differences

_CLOSING = ("done", "mainloop", "exitonclick", "bye", "hideturtle")
_WRITING = ("write", "writelines", "writerow", "writerows", "write_text", "dump")


def ending(
    recording: Recording, failure: Failure, passing_functions: Collection[str], tested: str
) -> int | None:
    """Its index among the moments; None if the run was not followed to its end.

    A wrong result is that of the function that is `tested`, and is not followed into one of the
    `passing_functions`.
    """
    if not recording.is_finished:
        return None
    outcome, last = failure.seen.outcome, len(recording.moments) - 1
    if isinstance(outcome, Raised) and not outcome.traceback and not _gave_it(recording, failure):
        return None  # the test's own line stopped, and all that ran before it went well
    if failure.test and (offset := _wrong_in_captured(recording, failure)) is not None:
        return _print_at(recording, offset)
    if failure.mismatch == "test" and recording.moments[last].kind == "raise":
        return recording.crash_before(last)  # the test finds fault with that exception
    if not recording.is_failing_step:
        return _last_store(recording, failure.step.text) or _last_change(recording) or last
    if isinstance(outcome, Raised) and outcome.traceback and failure.mismatch != "dialogue":
        return recording.crash(outcome.traceback[-1])
    text = wrong_text(failure.step, failure.seen) if failure.mismatch == "output" else None
    if text and text.channel != "stdout":
        return _last_write(recording)
    if failure.mismatch in ("output", "dialogue"):
        offset = _first_wrong_character(failure)
        if failure.step.ignores_prompts:
            offset = _among_prompts(recording, failure.seen.output, offset)
        return _print_at(recording, offset)
    if failure.step.launch.take is not None:
        return _wrong_yield(recording, failure)
    if failure.step.kind == "program":
        return _last_of_all(recording)
    return _source_of_result(recording, passing_functions, tested)


def _gave_it(recording: Recording, failure: Failure) -> bool:
    """Whether what the student's code last gave back may be what the test's own line stopped on."""
    outermost = (each for each in reversed(recording.moments) if each.depth == 1)
    last = next(outermost, None)
    if not last or (name := recording.function_name(last)) in MAKING:
        return False
    is_kept = re.search(rf"=.*\b{name}\(", "\n".join(failure.earlier_code)) is not None
    is_refused = isinstance(error := failure.seen.outcome, Raised) and error.is_refused_call
    return not is_refused and (is_kept or name.startswith("__") or f"{name}(" in failure.step.text)


def _last_of_all(recording: Recording) -> int:
    """The last moment, but inside the function that a line such as `main()` only starts."""
    moments, index = recording.moments, len(recording.moments) - 1
    while index and _closes_a_window(recording.statement(moments[index])):
        index -= 1
    while index and moments[index - 1].depth > moments[index].depth and not moments[index].printed:
        if not isinstance(recording.statement(moments[index]), ast.Expr):
            break
        index -= 1
    return index


def _closes_a_window(statement: ast.stmt | None) -> bool:
    """The last lines of a turtle program, which draw nothing."""
    return callee(getattr(statement, "value", None)) in _CLOSING


def _wrong_yield(recording: Recording, failure: Failure) -> int:
    """Or the last moment, if all that was yielded is right as far as it goes."""
    moments = recording.moments
    yields = [at for at, each in enumerate(moments) if each.kind == "yield" and each.depth == 1]
    wanted = getattr(failure.step.expects, "value", ())
    is_whole = all(each.kind != "gap" for each in moments)
    pairs = zip(yields, wanted if is_whole else (), strict=False)
    return next((at for at, item in pairs if moments[at].result != show(item)), len(moments) - 1)


def _source_of_result(recording: Recording, passing_functions: Collection[str], tested: str) -> int:
    """The last `return`, or the one whose value that merely passes on."""
    moments = recording.moments
    returns = [at for at, each in enumerate(moments) if each.kind == "return" and each.depth == 1]
    own = [at for at in returns if recording.function_name(moments[at]) == tested]
    index = max(own or returns, default=len(moments) - 1)  # a generator may yet be closed after it
    while index and moments[index - 1].kind == moments[index].kind == "return":
        statement, inner = recording.statement(moments[index]), moments[index - 1]
        is_call = isinstance(statement, ast.Return) and isinstance(statement.value, ast.Call)
        if (
            not is_call
            or inner.result != moments[index].result
            or recording.function_name(inner) in passing_functions
        ):
            break
        index -= 1
    return index


def _last_store(recording: Recording, looked_at: str) -> int | None:
    """To or into the attribute that a test such as `account.balance` looks at."""
    _, dot, name = looked_at.rpartition(".")
    name = name.lstrip("_")
    for index, moment in reversed(list(enumerate(recording.moments))) if dot else ():
        nodes = recording.files[moment.file].on_line(moment.line, ast.expr)
        changed = [each for each in nodes if isinstance(getattr(each, "ctx", None), ast.Store)]
        changed += filter(None, map(changed_by, nodes))
        stored = (each.attr for each in changed if isinstance(each, ast.Attribute))
        if name in (each.lstrip("_") for each in stored):  # a property keeps it in `_balance`
            return index
    return None


def _last_change(recording: Recording) -> int | None:
    """To something that a function was given, for a test that looks at it afterwards."""
    given: dict[int, dict[str, str]] = {}
    last, only_makes = None, recording.function_name(recording.moments[-1]) in MAKING
    for index, moment in enumerate(recording.moments):
        now = dict(moment.variables)
        if moment.kind == "call":
            given[moment.call] = now
        before = given.get(moment.call, {})
        changed = {
            n: now[n]
            for n, text in before.items()
            if text[:1] in "[{<" and now.get(n, text) != text
        }
        is_after_call = index and recording.moments[index - 1].depth > moment.depth
        is_set_up = not only_makes and recording.function_name(moment) in MAKING
        last = index if changed and not (is_after_call or is_set_up) else last
        before.update(changed)
    return last


def _last_write(recording: Recording) -> int:
    """To a file, or else the last moment."""
    for index, moment in reversed(list(enumerate(recording.moments))):
        for call in recording.files[moment.file].on_line(moment.line, ast.Call):
            if callee(call) in _WRITING or "file" in (each.arg for each in call.keywords):
                return index
    return _last_of_all(recording)


def _wrong_in_captured(recording: Recording, failure: Failure) -> int | None:
    """Where in all that was printed it goes wrong, if that is what a test compares."""
    match failure.step.expects, failure.seen.outcome:
        case Returns(value=str(wanted)), Returned(value=str(got)) if got.strip():
            start = "".join(each.printed for each in recording.moments).rfind(got.strip())
            is_result = any(each.result == repr(got) for each in recording.moments)
            if start >= 0 and not is_result:
                return start + shared_start(wanted.strip(), got.strip())
    return None


def _print_at(recording: Recording, offset: int) -> int:
    """Or the last moment, if all that was printed is right as far as it goes."""
    moments = recording.moments
    ends = accumulate(len(each.printed) for each in moments)
    index = next((index for index, end in enumerate(ends) if end > offset), None)
    # What was printed in a gap is told with the moment after it.
    is_unknown = index and moments[index - 1].kind == "gap"
    return _last_of_all(recording) if index is None or is_unknown else index


def _among_prompts(recording: Recording, judged: str, offset: int) -> int:
    """The same place in all that was printed, of which prompts were left out to judge it."""
    printed, start = "".join(each.printed for each in recording.moments), 0
    if offset >= len(judged):
        return len(printed)
    *lines, before = judged[:offset].split("\n")
    for line in lines:
        start = max(printed.find(line + "\n", start), start) + len(line) + 1
    line = judged[offset - len(before) :].partition("\n")[0]
    return max(printed.find(line, start), start) + len(before)


def _first_wrong_character(failure: Failure) -> int:
    output = failure.seen.output
    if failure.mismatch == "dialogue":
        wanted = "".join("".join(failure.step.dialogue[::2]).split())
        letters = [index for index, each in enumerate(output) if not each.isspace()]
        same = shared_start(wanted, "".join(output.split()))
        return letters[same] if same < len(letters) else len(output)
    text = wrong_text(failure.step, failure.seen)
    if text and text.channel == "stdout":
        for line in line_differences(text.text, output, text.matching):
            if line.actual is not None:
                start = sum(len(each) + 1 for each in output.split("\n")[: line.number - 1])
                return start + shared_start(line.expected or "", line.actual)
    return len(output)
