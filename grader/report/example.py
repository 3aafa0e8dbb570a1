"""Tell the story of one failing case: what ran, what was expected, and what happened."""

import re
from typing import TYPE_CHECKING, NamedTuple

from grader.checks.expectations import wrong_text
from grader.core.expected import Returns, Text
from grader.core.notebook_words import for_notebook
from grader.core.observation import (
    IN_A_BROWSER,
    Observation,
    Picture,
    Raised,
    Returned,
    Shape,
    Stopped,
)
from grader.core.phrase import Sentence
from grader.core.result import Failure, TestCode, Verdict, View
from grader.core.submission import Place
from grader.report import wording
from grader.report.difference_list import listed_differences
from grader.report.display import number, respelled
from grader.report.expected_and_got import MOST_OUTPUT, error_line, expected_and_got
from grader.report.pasted_code import as_pasted, steps_to_try
from grader.report.screens import Screens, screens
from grader.values import abridge, differences, show
from grader.values.contrast import TextPiece
from grader.values.table import Table
from grader.values.text import same_text

if TYPE_CHECKING:
    from grader.report.grids import Grid

_MOST_LINES = 20  # of a file


class Example(NamedTuple):
    name: str = ""  # empty where it would only repeat the code
    code: str = ""  # ready to paste
    files: tuple[tuple[Sentence, str], ...] = ()  # those of the case itself, each with its text
    stdin: str | None = None
    arguments: str = ""
    expected: tuple[TextPiece, ...] = ()
    actual: tuple[TextPiece, ...] = ()
    remark: Sentence | None = None
    differences: tuple[Sentence, ...] = ()
    traceback: tuple[Place, ...] = ()
    output: str = ""
    hint: str = ""
    hidden: bool = False
    screens: Screens | None = None  # of a dialogue
    drawing: tuple[Shape, ...] = ()
    grids: "tuple[Grid, ...]" = ()  # the expected table, and the actual one
    pictures: tuple[Picture, ...] = ()
    test: TestCode | None = None
    case: str = ""  # its id
    steps: int = 0  # of that case, up to the one that fails


def of_case(
    verdict: Verdict, result: View, width: int, *, height: int = 0, brief: bool = False
) -> Example:
    failure = verdict.failure
    assert failure
    steps = steps_to_try(failure, result)
    code = "\n".join(as_pasted(s, failure) for s in steps if s.kind != "program" and s.text)
    joined = (" ".join(map(str.strip, step.text.split("\n"))) for step in steps)
    is_default_name = any(verdict.name.removesuffix("...") in text for text in joined)
    text = wrong_text(failure.step, failure.seen) if failure.mismatch == "output" else None
    expected, actual = expected_and_got(failure, text, result, width, height)
    stop = of_stop(failure.seen, result)
    reading = next((each for each in reversed(steps) if each.stdin), None)
    shown = stop._replace(
        remark=_about_channel(failure, text) or stop.remark or _about_chance(failure),
        name="" if is_default_name or re.search("(stdin|reads): ", verdict.name) else verdict.name,
        files=tuple((_about_file(name, n), _first_lines(n or "")) for name, n in failure.reads),
        code=respelled(code, result),
        stdin=reading.stdin if reading else None,
        arguments=" ".join(word for each in steps for word in each.launch.arguments),
        drawing=() if brief else verdict.drawing,
        expected=expected,
        actual=actual,
        differences=() if brief else tuple(listed_differences(failure, text, result)),
        output="" if failure.mismatch == "output" else shorten_output(verdict.output),
        hint=verdict.hint,
        hidden=verdict.hidden,
        case=verdict.id,
        steps=len(failure.earlier) + 1,
    )
    shown = _with_data(shown._replace(pictures=() if brief else verdict.pictures), failure)
    if failure.test:
        return _of_test(shown._replace(name=verdict.name), failure, failure.test, result)
    if failure.is_own_assertion:
        said = getattr(failure.seen.outcome, "message", "").split("\n")
        lines = [wording.PLAIN(text=abridge(n.strip(), 200)) for n in said if n.strip()]
        return shown._replace(
            expected=(), actual=(), remark=wording.CHECK_FAILS(), differences=tuple(lines[:8])
        )
    return _with_screens(shown, failure, width) if failure.step.dialogue else shown


def _of_test(shown: Example, failure: Failure, test: TestCode, result: View) -> Example:
    """Its own code is shown. The step is only worth adding if a student can try that by itself."""
    shown = shown._replace(test=test, code=shown.code if test.stands_alone else "")
    if failure.mismatch == "test":
        return shown._replace(expected=(), actual=(), remark=None)
    # That is how the answers run out that a test gives in place of the keyboard.
    has_run_out = getattr(failure.seen.outcome, "type", "") == "StopIteration"
    if has_run_out and any("input(" in result.submission.line(n) for n in shown.traceback[-1:]):
        return shown._replace(remark=wording.NO_MORE_INPUT())
    return shown


def _with_data(shown: Example, failure: Failure) -> Example:
    """A table or a figure is shown in its own way."""
    match failure.mismatch, failure.step.expects, failure.seen.outcome:
        case "figure", _, _:
            from grader.report.data_differences import of_figure

            sentences, grids = of_figure(failure.step, failure.seen)
            return shown._replace(expected=(), actual=(), differences=sentences, grids=grids)
        case "value", Returns(value=value, tolerance=tolerance), Returned(value=actual):
            first = next(differences(value, actual, tolerance))
            if isinstance(first.expected, Table) and isinstance(first.actual, Table):
                from grader.report.data_differences import of_tables

                sentences, grids = of_tables(first.expected, first.actual, tolerance)
                path = "".join(f"[{abridge(show(key), 40)}]" for _, key in first.path)
                grids = tuple(n._replace(caption=f"{path} {n.caption}".strip()) for n in grids)
                return shown._replace(expected=(), actual=(), differences=sentences, grids=grids)
    return shown


def _with_screens(shown: Example, failure: Failure, width: int) -> Example:
    both = screens(failure.step, failure.seen, width)
    shown = shown._replace(
        screens=both, stdin=None, output=shorten_output(failure.seen.error_output)
    )
    if failure.mismatch != "dialogue":
        return shown
    is_cut = "stdout" in failure.seen.cut
    return shown._replace(
        expected=(), actual=(), remark=wording.TOO_MUCH() if is_cut else both.remark
    )


def _about_channel(failure: Failure, text: Text | None) -> Sentence | None:
    """`text` is the one that is wrong, if any."""
    seen = failure.seen
    if failure.mismatch == "checker":
        said = "\n".join(each.message for each in seen.objections or ()).strip()
        crash = next((each.crash for each in seen.objections or () if each.crash), None)
        if crash and not said:
            return wording.NOT_JUDGED(
                error=abridge(f"{crash.type}: {crash.message}".strip(": "), 200)
            )
        return wording.PLAIN(text=said) if said else wording.REJECTED()
    if failure.mismatch == "too-long":
        return wording.TOO_MUCH()
    if failure.mismatch == "exit-code":
        return wording.EXIT_STATUS()
    if text and text.channel in seen.cut and not _differs_early(text, seen):
        return wording.TOO_MUCH()
    if text and text.channel != "stdout":
        phrase = wording.NO_FILE if seen.text(text.channel) is None else wording.IN_FILE
        return wording.ON_STDERR() if text.channel == "stderr" else phrase(name=text.channel[2:])
    return wording.STRAY_OUTPUT() if text and not text.text else None


def _about_chance(failure: Failure) -> Sentence | None:
    return wording.FIXED_DRAWS() if failure.has_draws and failure.mismatch == "output" else None


def _differs_early(expected: Text, seen: Observation) -> bool:
    """Whether the part that was kept of a text is wrong already."""
    return not same_text(expected.text, seen.text(expected.channel) or "", expected.matching)


def of_stop(seen: Observation, result: View) -> Example:
    outcome = seen.outcome
    if isinstance(outcome, Returned):
        return Example()
    # Runaway recursion repeats one line, and so does a generator; once is enough.
    lines = {(each.file, each.line): each for each in reversed(outcome.traceback)}
    remark, said = (
        _remark(outcome, result),
        error_line(outcome) if isinstance(outcome, Raised) else "",
    )
    if result.submission.main.cells:  # the line that Python names is that of the script
        said = re.sub(r"(?s)^((?:Syntax|Indentation|Tab)Error.*) \(.*, line \d+\)$", r"\1", said)
    return Example(
        actual=(TextPiece(abridge(said, 300)),) if said else (),
        remark=remark and for_notebook(remark, None)
        if result.submission.main.is_notebook
        else remark,
        traceback=tuple(reversed(lines.values())),
        output=shorten_output(seen.output + seen.error_output),
    )


def _about_file(name: str, text: str | None) -> Sentence:
    """Before its text, or in place of that."""
    phrase = wording.HOLDS if text else wording.IS_ABSENT if text is None else wording.IS_EMPTY
    return (wording.HOLDS_UNENDED if text and text[-1] != "\n" else phrase)(name=name)


def _first_lines(text: str) -> str:
    lines = text.splitlines(keepends=True)
    return "".join(lines[:_MOST_LINES]) + ("…" if lines[_MOST_LINES:] else "")


def of_stopped_cells(result: View) -> list[Example]:
    """Each has the line of its own cell first in its traceback."""
    stops = (of_stop(each.seen, result) for each in result.stopped_cells)
    return [each for each in stops if each.traceback]


def shorten_output(output: str) -> str:
    lines = abridge(output, MOST_OUTPUT).rstrip("\n").split("\n")
    return "\n".join(lines if len(lines) <= 20 else [*lines[:19], "…"])


def _remark(outcome: Raised | Stopped, result: View) -> Sentence | None:
    if isinstance(outcome, Stopped):
        if outcome.reason == "time" and result.isolation == IN_A_BROWSER:
            return wording.TOO_LONG_IN_A_BROWSER()
        limits = {name: number(n, result.language) for name, n in vars(result.limits).items()}
        if outcome.reason == "time" and outcome.detail:
            limits["time"] = number(float(outcome.detail), result.language)
        return wording.STOPS[outcome.reason](detail=outcome.detail, **limits)
    if outcome.missing:  # after a stop, the file may well define it further down
        return None if result.stopped_loading else wording.MISSING_NAME(name=outcome.missing)
    if outcome.type == "ModuleNotFoundError" and result.isolation == IN_A_BROWSER:
        return wording.NOT_IN_BROWSER()
    return wording.EXCEPTIONS[outcome.type]() if outcome.type in wording.EXCEPTIONS else None
