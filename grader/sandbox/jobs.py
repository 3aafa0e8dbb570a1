"""Make a job of a submission and some cases, leaving out all that is expected of them."""

import marshal
import math
from contextlib import suppress
from functools import lru_cache
from typing import Any, NamedTuple

from grader.code.compiling import compile_step
from grader.core.model import (
    Case,
    Displays,
    Exercise,
    Function,
    Launch,
    Observation,
    Raises,
    Returns,
    Source,
    Step,
    Submission,
)
from grader.sandbox.protocol import ANY_FILE, LEAST_ROOM, Job, JobCase, JobStep
from grader.values.encode import NODE_COST, size

_CHECKED_ROOM = 100_000  # where any of many answers may be right
_MOST_KEPT = 5000  # cases
_compile = lru_cache(maxsize=20_000)(compile_step)


def empty_job(exercise: Exercise, submission: Submission) -> Job:
    return Job(
        sources=tuple((each.file, each.text, each.module) for each in submission.sources),
        functions=tuple(_spellings(each, submission.main) for each in exercise.functions),
        cases=(),
        stop_at=None,
        memory=int(exercise.limits.memory * 1024 * 1024),
        seconds=math.ceil(exercise.limits.total) + 10,
    )


class PackedStep(NamedTuple):
    room: int
    options: dict[str, Any]
    # Most of a class gives the same answer, which then needs decoding only once.
    known: dict[bytes, Observation]


class PackedCase(NamedTuple):
    """A case as a child gets it, with what the parent needs to follow it."""

    sent: JobCase
    steps: tuple[PackedStep, ...] = ()
    is_program: bool = False
    has_checkers: bool = False

    def as_trial(self, text: str) -> "PackedCase":
        return self._replace(sent=(*self.sent[:2], text))


ONLY_LOAD = PackedCase((marshal.dumps(()), (), None))


def pack(case: Case, packed: dict[int, tuple[Case, PackedCase]]) -> PackedCase:
    """Once for all submissions. A case can't be hashed, so it is kept and known by its id."""
    if id(case) not in packed:
        if len(packed) >= _MOST_KEPT:
            packed.clear()
        steps = tuple(map(_job_step, case.steps))
        packed[id(case)] = (
            case,
            PackedCase(
                sent=(marshal.dumps(steps), tuple((name, data) for name, data in case.files), None),
                steps=tuple(PackedStep(room, options, {}) for _, _, room, options in steps),
                is_program=any(step.kind == "program" for step in case.steps),
                has_checkers=any(step.checkers for step in case.steps),
            ),
        )
    return packed[id(case)][1]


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
    code = _compile(step.text, "eval" if step.kind == "call" else "exec")
    return step.kind, code, _room(step), options


def _room(step: Step) -> int:
    """More than a right answer needs, but in such coarse steps that it tells nothing of it."""
    needed = 4 * max((len(each.text) for each in step.all_texts), default=0)
    needed += sum(_CHECKED_ROOM + 4 * size(each.expected) for each in step.checkers)
    match step.expects:
        case Returns(value):
            needed = max(needed, 0 if _is_tiny(value) else size(value))
        case Raises(_, str(text)) | Displays(text):
            needed = max(needed, 4 * len(text))
    room = max(LEAST_ROOM, step.room)
    while room < 2 * needed:
        room *= 8
    return room


def _is_tiny(value: Any) -> bool:
    """Known without measuring it: no node is written in less than a character."""
    with suppress(ValueError):  # a huge number
        return 2 * NODE_COST * len(repr(value)) <= LEAST_ROOM
    return False


def _spellings(function: Function, main: Source) -> tuple[str, ...]:
    """A starter's empty function under one name must not hide the real one under another."""
    if sum(f"def {name}(" in main.text for name in function.spellings) < 2:
        return function.spellings
    from grader.code.syntax import empty_functions

    return tuple(sorted(function.spellings, key=empty_functions(main.text).__contains__))
