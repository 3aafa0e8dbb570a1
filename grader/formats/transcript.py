"""Read steps pasted from a Python prompt."""

import re
import textwrap
from dataclasses import replace

from grader.code import syntax
from grader.core.exercise import Displays, Raises, Returns, Step, Tolerance
from grader.formats.prompts import prompts
from grader.formats.spec.keys import exception_class
from grader.formats.yaml_nodes import Node
from grader.values.literal import parse_literal


def read_transcript(node: Node, tolerance: Tolerance) -> list[Step]:
    text = textwrap.dedent(node.text)
    if text.strip() and not re.match(r"(\s*\n)?>>>", text):
        raise node.error("a transcript starts with >>>")
    if node.style != "|" and re.match(r".*[^\S\n]>>> ", text):
        raise node.error("write `transcript: |`, so that YAML keeps the lines apart")
    steps = []
    for line, source, below in prompts(text):
        at = node._replace(line=node.line + line + (node.style == "|"))
        step = _step(at, source, below.rstrip().replace("<BLANKLINE>", ""), tolerance)
        steps.append(replace(step, origin=at.origin))
    return steps


def _step(place: Node, source: str, shown: str, tolerance: Tolerance) -> Step:
    is_expression = not syntax.compile_error(source, "eval")
    if not is_expression and (error := syntax.compile_error(source)):
        cause = syntax.cause_of(error)
        raise place.error(f"this is not valid Python ({cause}); mend the line after >>>")
    printed, header, traceback = shown.partition("Traceback (most recent call last):")
    if header:
        raises = _exception(place, traceback)
        return Step(
            kind="call" if is_expression else "run",
            text=source,
            expects=raises,
            prints=printed or None,
        )
    if not is_expression:
        return Step(kind="run", text=source, prints=shown + "\n" if shown else None)
    if re.match(r"print\s*\(", source):
        return Step(
            kind="call",
            text=source,
            expects=Returns(value=None),
            prints=shown + "\n" if shown else None,
        )
    try:
        return Step(
            kind="call",
            text=source,
            expects=Returns(value=parse_literal(shown or "None"), tolerance=tolerance),
        )
    except ValueError:
        return Step(kind="call", text=source, expects=Displays(text=shown))


def _exception(place: Node, traceback: str) -> Raises:
    last = re.search(r"(?ms)^(\w[\w.]*)(?:: ?(.*)|\Z)", traceback)
    if last is None:
        raise place.error("end the traceback with its last line, such as `ValueError: the message`")
    return Raises(
        type=exception_class(place._replace(content=last[1]), "transcript"), message=last[2]
    )
