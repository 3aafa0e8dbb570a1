"""Read steps pasted from a Python prompt."""

import re
import textwrap
from collections.abc import Iterator

from grader.code import syntax
from grader.code.compiling import compile_step
from grader.core.model import Displays, Raises, Returns, Step, Tolerance
from grader.formats.spec.keys import exception_class
from grader.formats.yaml_nodes import Node
from grader.values.literal import parse_literal


def read_transcript(node: Node, tolerance: Tolerance) -> list[Step]:
    steps = [
        _step(at, code, shown, tolerance)._replace(origin=at.origin)
        for at, code, shown in _examples(node)
    ]
    if not steps:
        raise node.error("the transcript has no line that starts with >>>")
    return steps


def _examples(node: Node) -> Iterator[tuple[Node, str, str]]:
    """Each prompt's place, its code, and the text shown below it."""
    lines = textwrap.dedent(node.text).split("\n")
    starts = [index for index, line in enumerate(lines) if line.startswith(">>>")]
    if "".join(lines[: starts[0]] if starts else lines).strip():
        raise node.error("a transcript starts with >>>")
    if node.style != "|" and re.search(r"\s>>> ", lines[0]):
        raise node.error("write `transcript: |`, so that YAML keeps the lines apart")
    for start, end in zip(starts, [*starts[1:], len(lines)], strict=False):
        shown = start + 1
        while shown < end and re.match(r"\.\.\.( |$)", lines[shown]):
            shown += 1
        source = "\n".join(line[3:].removeprefix(" ") for line in lines[start:shown]).strip()
        if any(line.strip() and not line.lstrip().startswith("#") for line in source.split("\n")):
            text = "\n".join(lines[shown:end]).rstrip().replace("<BLANKLINE>", "")
            yield node._replace(line=node.line + start + (node.style == "|")), source, text


def _step(place: Node, source: str, shown: str, tolerance: Tolerance) -> Step:
    is_expression = _compile_error(source, "eval") is None
    if not is_expression and (cause := _compile_error(source, "exec")):
        raise place.error(f"this is not valid Python ({cause}); mend the line after >>>")
    printed, header, traceback = shown.partition("Traceback (most recent call last):")
    if header:
        raises = _exception(place, traceback)
        return Step("call" if is_expression else "run", source, raises, printed or None)
    if not is_expression:
        return Step("run", source, prints=shown + "\n" if shown else None)
    if re.match(r"print\s*\(", source):
        return Step("call", source, Returns(None), shown + "\n" if shown else None)
    try:
        return Step("call", source, Returns(parse_literal(shown or "None"), tolerance))
    except ValueError:
        return Step("call", source, Displays(shown))


def _exception(place: Node, traceback: str) -> Raises:
    last = re.search(r"(?ms)^(\w[\w.]*)(?:: ?(.*)|\Z)", traceback)
    if last is None:
        raise place.error("end the traceback with its last line, such as `ValueError: the message`")
    return Raises(exception_class(place._replace(content=last[1]), "transcript"), last[2])


def _compile_error(source: str, mode: str) -> str | None:
    try:
        compile_step(source, mode)
    except syntax.COMPILE_ERRORS as error:
        return getattr(error, "msg", None) or "it is nested too deeply"
    return None
