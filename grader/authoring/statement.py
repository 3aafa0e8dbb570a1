"""The examples in a statement."""

import ast
import re
import shlex
import textwrap
from contextlib import suppress
from itertools import islice
from pathlib import Path

from grader.code import syntax
from grader.core.errors import SpecError
from grader.core.exercise import Case, Exercise, loosest_tolerance
from grader.core.files import MIB, read_text
from grader.formats.transcript import read_transcript
from grader.formats.yaml_nodes import Node
from grader.values.literal import is_literal

# From a prompt to a blank line, the end of its code block, or a line that is indented less.
_EXAMPLE = re.compile(r"(?m)^([ \t]*)>>>(?: .*)?$(?:\n\1(?![ \t]*(?:```|~~~|</|>>>(?: |$)|$)).*)*")
_MOST_RUNS = 6
_LITERAL = re.compile(r"""(?<![\w.])(-?\d+(\.\d+)?\b|True|False|None|[\[({"'])""")
_RULED_OUT = r"(?i)need not|not (be )?(tested|called|handle)|(n't|not) (have|need) to|hoeft? .*niet"
_MOST_LITERALS = 300
_MOST_CALLS, _LONGEST_CALL, _MOST_BRACKETS = 200, 2000, 40


def examples(path: Path, exercise: Exercise) -> Case:
    """Those after `>>>`. They share their variables, as for a reader who types them in order."""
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


def transcript_in(path: Path) -> str:
    """Its `examples`, as they are written."""
    found = _EXAMPLE.finditer(read_text(path, 2 * MIB, SpecError))
    return "".join(f"{textwrap.dedent(each[0])}\n" for each in found)


def example_calls(text: str) -> list[ast.Call]:
    """Each call on literals, wherever it stands: after a prompt, in a sentence or in a table."""
    found = {}
    for start in islice(re.finditer(r"(?<![\w.])\w+\((?=[\s\d'\"([{TFN.-])", text), _MOST_CALLS):
        before = re.split(r"[.\n]\s|\n", text[max(start.start() - 200, 0) : start.start()])[-1]
        if re.search(_RULED_OUT, before):
            continue
        rest = text[start.start() : start.start() + _LONGEST_CALL]
        rest = re.sub(r"\n\s*\.\.\. ", "\n", rest)
        parsed = (syntax.expression(rest[: end.end()]) for end in re.finditer(r"\)", rest))
        match next(filter(None, islice(parsed, _MOST_BRACKETS)), None):
            case ast.Call(keywords=[]) as call if all(map(is_literal, map(ast.unparse, call.args))):
                found[ast.unparse(call)] = call
    return list(found.values())


def literals_in(text: str) -> list[ast.expr]:
    """The values that it shows, in order: numbers, and what is between quotes or brackets."""
    found: list[ast.expr] = []
    done = 0
    for start in islice(_LITERAL.finditer(text), _MOST_LITERALS):
        if start.start() >= done:
            rest = text[start.start() : start.start() + _LONGEST_CALL]
            ends = (end.end() for end in re.finditer(r"""[])}"']""", rest))
            parts = [start[0]] if start[0][-1].isalnum() else (rest[:each] for each in ends)
            if whole := next(filter(is_literal, islice(parts, _MOST_BRACKETS)), ""):
                found += filter(None, [syntax.expression(whole)])
                done = start.start() + len(whole)
    return found


def command_lines_in(text: str) -> list[tuple[str, ...]]:
    """The arguments of each run that it shows, as in `python tail.py poem.txt 2`."""
    found = []
    for given in re.findall(r"\bpy(?:thon[\d.]*)? +\S+\.py +([^\n`<>|]+)", text):
        with suppress(ValueError):  # a quote that is not closed
            found.append(tuple(shlex.split(given)))
    return found[:_MOST_RUNS]
