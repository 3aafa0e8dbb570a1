"""The `>>>` examples of a statement, as one case."""

import re
import textwrap
from pathlib import Path

from grader.core.errors import SpecError
from grader.core.exercise import Case, Exercise, loosest_tolerance
from grader.core.files import MIB, read_text
from grader.formats.transcript import read_transcript
from grader.formats.yaml_nodes import Node

# From a prompt to a blank line, the end of its code block, or a line that is indented less.
_EXAMPLE = re.compile(r"(?m)^([ \t]*)>>>(?: .*)?$(?:\n\1(?![ \t]*(?:```|~~~|</|>>>(?: |$)|$)).*)*")


def examples(path: Path, exercise: Exercise) -> Case:
    """They share their variables, as they would for a reader who types them in order."""
    cases = [case for case in exercise.cases if not case.hidden] or [Case()]
    setup = [step for step in cases[0].steps if step.prepares]
    shared = [step for step in setup if all(step in each.steps for each in cases)]
    tolerance = loosest_tolerance(step for case in cases for step in case.steps)
    text, steps = read_text(path, 2 * MIB, SpecError), []
    for found in _EXAMPLE.finditer(text):
        line = text.count("\n", 0, found.start())
        node = Node(textwrap.dedent(found[0]), "scalar", path, line, style="|")
        steps += read_transcript(node, tolerance)
    return Case(steps=(*shared, *steps) if steps else (), files=cases[0].files)
