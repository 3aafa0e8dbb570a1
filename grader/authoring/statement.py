"""The `>>>` examples of a statement, as one case."""

import re
from pathlib import Path

from grader.core.files import MIB, read_text
from grader.core.model import Case, Exercise, Tolerance
from grader.formats.spec.transcript import read_transcript
from grader.formats.yaml_nodes import Node


def examples(path: Path, exercise: Exercise) -> Case:
    """They share their variables, as they would for a reader who types them in order."""
    lines, indent = [], None
    for line in read_text(path, 2 * MIB).split("\n"):
        if prompt := re.match(r"(\s*)>>>( |$)", line):
            indent = len(prompt[1])
        elif (
            not line.strip()
            or line.lstrip().startswith(("```", "~~~", "</"))
            or line[: indent or 0].strip()
        ):
            indent = None
        # A comment after a prompt is no step, and keeps every line at its own number.
        lines.append(">>> #" if indent is None else line[indent:])
    cases = [case for _, case in exercise.numbered_cases() if not case.hidden]
    shared = [
        step
        for case in cases[:1]
        for step in case.steps
        if step.kind == "setup" and all(step in each.steps for each in cases)
    ]
    tolerances = [
        getattr(step.expects, "tolerance", Tolerance()) for case in cases for step in case.steps
    ]
    node = Node("\n".join(lines), "scalar", path, 0, style="|")
    steps = (
        read_transcript(node, max(tolerances, default=Tolerance()))
        if set(lines) != {">>> #"}
        else []
    )
    return Case("", (*shared, *steps) if steps else (), files=cases[0].files if cases else ())
