"""The steps that a student needs to try a failing case, and their code."""

import re
from functools import lru_cache
from typing import cast

from grader.core.exercise import Step
from grader.core.expected import Raises, Returns
from grader.core.result import Failure, View

_MOST_STEPS = 12
_NO_PAUSES = r"import time\W+time\.sleep = lambda .*: None\s*"
_WORD = re.compile(r"\w+")


def steps_to_try(failure: Failure, result: View) -> list[Step]:
    return _needed(_relevant(failure), result)


def as_pasted(step: Step, failure: Failure) -> str:
    is_last, take = step is failure.step, step.launch.take
    is_no_generator = is_last and type(getattr(failure.seen.outcome, "value", [])) is not list
    if take is not None and isinstance(step.expects, Returns) and not is_no_generator:
        if len(cast(list[object], step.expects.value)) < take:
            return f"list({step.text})"
        return f"[item for _, item in zip(range({take}), {step.text})]"  # it has no end
    raises = step.expects if isinstance(step.expects, Raises) and not is_last else None
    return f"{step.text}  # {raises.type}" if raises else step.text


def _relevant(failure: Failure) -> list[Step]:
    """Of a long case, only the steps that have a variable in common with the failing one."""
    steps = [step for step, _ in failure.earlier]
    if len(steps) > _MOST_STEPS:
        variables = set(re.findall(r"(?m)^(\w+) *=", "\n".join(step.text for step in steps)))
        used = variables & set(_WORD.findall(failure.step.text))
        related = [s for s in steps if s.kind == "program" or used & set(_WORD.findall(s.text))]
        steps = related[:2] + related[2:][2 - _MOST_STEPS :]
    return [*steps, failure.step]


def _needed(steps: list[Step], result: View) -> list[Step]:
    """Without preparations that only save time, or define names which nothing uses."""

    def is_idle(step: Step) -> bool:
        if step.prepares and step is not steps[-1] and re.fullmatch(_NO_PAUSES, step.text):
            return True
        if not (step.prepares and step is not steps[-1] and (names := _only_defines(step.text))):
            return False
        texts = [each.text for each in steps if each is not step]
        texts += (each.text for each in result.submission.sources)
        return not any(name in text for name in names for text in texts)

    return [each for each in steps if not is_idle(each)]


@lru_cache(maxsize=100)  # most cases have the same set-up
def _only_defines(text: str) -> frozenset[str]:
    """Empty if it may do anything else."""
    from grader.code.names import only_defined_by

    return frozenset(only_defined_by(text))
