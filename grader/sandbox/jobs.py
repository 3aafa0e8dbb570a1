"""Make a job of a submission and some cases, leaving out all that is expected of them."""

import ast
import math
from collections.abc import Iterable
from functools import lru_cache

from grader import syntax
from grader.model import (
    Case,
    Displays,
    Exercise,
    Function,
    Launch,
    Raises,
    Returns,
    Source,
    Step,
    Submission,
)
from grader.sandbox.child.job import ANY_FILE, LEAST_ROOM, Job, JobCase, JobStep
from grader.values.encode import size

_CHECKED_ROOM = 100_000  # where any of many answers may be right
_compile = lru_cache(maxsize=20_000)(syntax.compile_step)


def empty_job(exercise: Exercise, submission: Submission) -> Job:
    return Job(
        sources=tuple((each.file, each.text, each.module) for each in submission.sources),
        functions=tuple(_spellings(each, submission.main) for each in exercise.functions),
        cases=(),
        stop_at=None,
        memory=int(exercise.limits.memory * 1024 * 1024),
        seconds=math.ceil(exercise.limits.total) + 10,
    )


def job_case(case: Case, trial_text: str | None = None) -> JobCase:
    files = tuple((name, data) for name, data in case.files)
    return tuple(map(_job_step, case.steps)), files, trial_text


def is_program(case: JobCase) -> bool:
    return any(kind == "program" for kind, *_ in case[0])


def _job_step(step: Step) -> JobStep:
    options = {} if step.launch == Launch() else step.launch._asdict()
    channels = [each.channel for each in step.texts] + [each.channel for each in step.checkers]
    # TESTed's oracles may look at any file, but few do.
    if any(b"execution_directory" in each.files[0].content for each in step.checkers):
        channels.append(f"./{ANY_FILE}")
    if files := [each[2:] for each in channels if each.startswith("./")]:
        options["files"] = files
    if step.kind == "program":
        return step.kind, step.text, _room(step), options
    return (
        step.kind,
        _compile(step.text, "eval" if step.kind == "call" else "exec"),
        _room(step),
        options,
    )


def _room(step: Step) -> int:
    """More than a right answer needs, but in such coarse steps that it tells nothing of it."""
    needed = 4 * max((len(each.text) for each in step.all_texts), default=0)
    needed += sum(_CHECKED_ROOM + 4 * size(each.expected) for each in step.checkers)
    match step.expects:
        case Returns(value):
            needed = max(needed, size(value))
        case Raises(_, str(text)) | Displays(text):
            needed = max(needed, 4 * len(text))
    room = max(LEAST_ROOM, step.room)
    while room < 2 * needed:
        room *= 8
    return room


def _spellings(function: Function, main: Source) -> tuple[str, ...]:
    """A starter's empty function under one name must not hide the real one under another."""
    if sum(f"def {name}(" in main.text for name in function.spellings) < 2:
        return function.spellings
    tree = syntax.parse(main.text)
    statements: Iterable[ast.stmt] = tree.body if tree else ()
    empty = {
        node.name: syntax.is_empty(node) for node in statements if isinstance(node, ast.FunctionDef)
    }
    return tuple(sorted(function.spellings, key=lambda name: empty.get(name, False)))
