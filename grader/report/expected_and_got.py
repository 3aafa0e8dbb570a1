"""The two sides of a failing step, as text."""

import re

from grader.core.exercise import Step
from grader.core.expected import Displays, Raises, Returns, Text
from grader.core.observation import (
    Outcome,
    Raised,
    Returned,
)
from grader.core.result import Failure, View
from grader.core.script import WORKING_FOLDER_PATTERN
from grader.report import wording
from grader.values import abridge, show
from grader.values.contrast import TextPiece, contrast, contrast_text
from grader.values.text import line_differences

MOST_OUTPUT = 1500


def expected_and_got(
    failure: Failure, text: Text | None, result: View, width: int, height: int = 0
) -> tuple[tuple[TextPiece, ...], ...]:
    """What was expected and what came, each with what differs marked.

    With a `height`, output of several lines is cut to that many, and not to `width` in all.
    """
    step, seen = failure.step, failure.seen

    def texts(
        expected: str, actual: str, leads: tuple[str, str] = ("", "")
    ) -> tuple[tuple[TextPiece, ...], ...]:
        nothing = (TextPiece(wording.NOTHING().text(result.language)),)
        return tuple(
            (TextPiece(lead), *contrast_text(one, other, width)) if lead or one else nothing
            for lead, one, other in ((leads[0], expected, actual), (leads[1], actual, expected))
        )

    match failure.mismatch, step.expects, seen.outcome:
        case "output", _, _ if text:
            ours, theirs = _from_first_difference(text, seen.text(text.channel) or "")
            has_lines = "\n" in ours + theirs and ours.rstrip("\n") != theirs.rstrip("\n")
            if height and has_lines and ours and theirs and not text.matching.any_line_order:
                at = next(line_differences(ours, theirs, text.matching), None)
                pairs = (ours, theirs), (theirs, ours)
                return tuple(_by_line(*n, at.number - 1 if at else 0, width, height) for n in pairs)
            return texts(ours, theirs)
        case "exit-code", _, Returned(value=status):
            wanted = wording.NONZERO().text(result.language) if step.exit_code == "nonzero" else ""
            return _whole(wanted or str(step.exit_code), str(status or 0), width)
        case "too-long", _, _:
            return (), ()
        case "checker", _, _ if seen.objections:
            return _whole(seen.objections[0].expected, seen.objections[0].actual, width)
        case "value", Returns(value=expected, tolerance=tolerance), Returned(value=actual):
            sides = (expected, actual), (actual, expected)
            right, got = (tuple(contrast(*pair, tolerance, width)) for pair in sides)
            is_no_generator = step.launch.take is not None and show(expected) == show(actual)
            return (TextPiece("generator: "), *right) if is_no_generator else right, got
        case "value", Displays(text=shown), Returned(value=actual):
            value = "" if actual is None or seen.echoes else show(actual)
            return texts(shown, ("".join(seen.on_screen) + value).rstrip())
        case "message", Raises(type=kind, message=str(message)), Raised() as raised:
            return texts(message, raised.message, (f"{kind}: ", f"{raised.type}: "))
    # The end of an error's message is often the part that tells.
    length = 2 * width if isinstance(seen.outcome, Raised) else width
    return _whole(expectation(step), _what_came(seen.outcome, result), length)


def expectation(step: Step) -> str:
    match step.expects:
        case Raises(type=kind, message=message):
            return f"{kind}: {message}" if message else kind
        case Returns(value=value) if value is not None or (
            not step.all_texts and step.kind != "program"
        ):
            return show(value)
        case Displays(text=text):
            return text
    return step.prints or ""


def error_line(raised: Raised) -> str:
    # The folder that it ran in is gone, and was never the student's.
    message = re.sub(rf"{WORKING_FOLDER_PATTERN}[/\\]*", "", raised.message[:MOST_OUTPUT])
    return f"{raised.type}: {message}" if message else raised.type


def _by_line(text: str, other: str, wrong: int, width: int, height: int) -> tuple[TextPiece, ...]:
    """Only the first line that is `wrong` is marked."""
    lines, partner = text.split("\n"), "".join(other.split("\n")[wrong : wrong + 1])
    pieces = list[TextPiece]()
    for at, line in enumerate(lines[:height] + (["…"] if lines[height:] else [])):
        pieces += [TextPiece("\n")] if at else []
        is_marked = at == wrong and at < height
        pieces += (
            contrast_text(line, partner, width) if is_marked else [TextPiece(abridge(line, width))]
        )
    return tuple(pieces)


def _whole(expected: str, actual: str, width: int) -> tuple[tuple[TextPiece, ...], ...]:
    sides = (expected.rstrip("\n"), actual.rstrip("\n"))
    return tuple((TextPiece(abridge(side, width)),) if side else () for side in sides)


def _what_came(outcome: Outcome, result: View) -> str:
    match outcome:
        case Returned(value=value):
            no_exception = wording.NO_EXCEPTION().text(result.language)
            return no_exception if value is None else f"{show(value)} ({no_exception})"
        case Raised():
            return error_line(outcome)
    return ""


def _from_first_difference(expected: Text, actual: str) -> tuple[str, str]:
    """Leaves out the lines before it, whose own differences may well be allowed."""
    first = next(line_differences(expected.text, actual, expected.matching), None)
    skip = max(first.number - 3, 0) if first and not expected.matching.any_line_order else 0
    ours, theirs = (
        ("…\n" if skip else "") + "\n".join(each.split("\n")[skip:])
        for each in (expected.text, actual)
    )
    ends_differ = ours.endswith("\n") != theirs.endswith("\n")
    if expected.matching.whitespace == "exact" and ends_differ and theirs:
        return ours, theirs
    return ours.removesuffix("\n"), theirs.removesuffix("\n")
