"""Which files a drawn case looks at after a call."""

import ast
import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import pairwise

from grader.code.openings import text_files_written
from grader.code.tree import callee, calls_in, parameters
from grader.core.exercise import Case, Step
from grader.core.expected import Text


class WrittenFiles:
    """Those that the teacher's cases look at. Without any case, those that the function writes."""

    def __init__(self, function: ast.FunctionDef | None, steps: Sequence[Step]) -> None:
        written = text_files_written(function) if function else []
        # Such text may be laid out in many ways, and all are right.
        if function and not steps and "dump" in map(callee, calls_in([function])):
            written = []
        checked = {n.channel: n for step in steps for n in step.texts if n.channel[:2] == "./"}
        self._fixed = tuple(checked.values()) if steps else files_named(n.name for n in written)
        variables = {each.variable for each in written if checked or not steps}
        names = parameters(function) if function else []
        self._positions = [at for at, name in enumerate(names) if name in variables]

    def __bool__(self) -> bool:
        return bool(self._fixed or self._positions)

    def after(self, arguments: Sequence[object]) -> tuple[Text, ...]:
        given = files_named(str(arguments[at]) for at in self._positions if at < len(arguments))
        return tuple({each.channel: each for each in (*given, *self._fixed)}.values())


def files_named(names: Iterable[str]) -> tuple[Text, ...]:
    """Without their text yet. A case has no folders to write in."""
    plain = (each for each in dict.fromkeys(names) if re.fullmatch(r"\w[\w.-]*", each))
    return tuple(Text(channel=f"./{each}", text="") for each in plain)


def called_twice(case: Case) -> Case:
    """Only a second call tells whether a file is added to or replaced."""
    at = next(at for at, each in enumerate(case.steps) if each.kind == "call")
    steps = (*case.steps[:at], Step(kind="run", text=case.steps[at].text), *case.steps[at:])
    return replace(case, name=f"{case.steps[at].text}; {case.name}", steps=steps)


def writes_twice(case: Case) -> bool:
    pairs = pairwise(case.steps)
    return any(
        one.text == two.text and any(n.text.strip() for n in two.texts) for one, two in pairs
    )
