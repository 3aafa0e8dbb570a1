"""Read steps pasted from a Python prompt."""

import re
import textwrap
from dataclasses import replace
from functools import partial

from grader.code import syntax
from grader.core.exercise import Displays, Raises, Returns, Step, Tolerance
from grader.formats.prompts import prompts
from grader.formats.spec.keys import exception_class
from grader.formats.yaml_nodes import Node
from grader.values.literal import is_literal, parse_literal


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
    step = partial(Step, kind="call" if is_expression else "run", text=source)
    printed, header, traceback = shown.partition("Traceback (most recent call last):")
    lines = shown + "\n" if shown else None
    if header:
        return step(expects=_exception(place, traceback), prints=printed or None)
    if not is_expression:
        return step(prints=lines)
    if re.match(r"print\s*\(", source):
        return step(expects=Returns(value=None), prints=lines)
    if shown and not is_literal(shown):
        return step(expects=Displays(text=shown))
    return step(expects=Returns(value=parse_literal(shown or "None"), tolerance=tolerance))


def _exception(place: Node, traceback: str) -> Raises:
    last = re.search(r"(?ms)^(\w[\w.]*)(?:: ?(.*)|\Z)", traceback)
    if last is None:
        raise place.error("end the traceback with its last line, such as `ValueError: the message`")
    kind = exception_class(place._replace(content=last[1]), "transcript")
    return Raises(type=kind, message=last[2])
