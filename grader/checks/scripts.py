"""A case as the sandbox gets it, and under which conditions."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import NamedTuple

from grader.core.exercise import Case, Step
from grader.core.expected import Displays, Raises, Returns
from grader.core.ids import group_of
from grader.core.script import Action, Limits, Loading, Probe, Script
from grader.sandbox.protocol import ANY_FILE, LEAST_SIZE_LIMIT
from grader.values import size

_CHECKED_SIZE = 1_000_000  # where any of many answers may be right
_LOOSE_SIZE = 16_000  # where any amount of whitespace may be
_A_PROMPT = 200  # bytes


class Conditions(NamedTuple):
    limits: Limits
    loading: Loading
    probes: Sequence[Probe] = ()
    stopped: Collection[str] = ()  # the ids of cases that are known not to come to an end

    def after(self, seconds: float) -> "Conditions":
        """With what is left of the total time."""
        return self._replace(limits=replace(self.limits, total=self.limits.total - seconds))


def script_of(case: Case, alike: dict[Action, Action]) -> Script:
    """An action that is in `alike` is used again, so that it is compiled and sent only once."""
    return Script(
        actions=tuple(alike.setdefault(each, each) for each in map(_action, case.steps)),
        files=case.files,
        reads=case.reads,
        draws=case.draws,
        group=group_of(case.id),
        is_secret=case.hidden,
    )


def _action(step: Step) -> Action:
    """The step without all that is expected of it."""
    channels = [each.channel for each in step.texts] + [each.channel for each in step.checkers]
    files = tuple(each[2:] for each in channels if each.startswith("./"))
    if any(each.reads_any_file for each in step.checkers):
        files += (ANY_FILE,)
    limit, launch = _size_limit(step), step.launch
    if step.ignores_prompts:
        launch = replace(launch, echoes="typed")  # which tells where in the output it read
    return Action(kind=step.kind, text=step.text, size_limit=limit, launch=launch, files=files)


def _size_limit(step: Step) -> int:
    """More than a right answer needs, but in such coarse steps that it tells nothing of it."""
    needed = 4 * max((len(each.text) for each in step.all_texts), default=0)
    needed += 4 * sum(map(len, step.dialogue))
    if step.ignores_prompts:
        needed += 4 * len(step.stdin) + _A_PROMPT * step.stdin.count("\n")
    needed += sum(_CHECKED_SIZE + 4 * size(each.expected) for each in step.checkers)
    if (
        step.matching.whitespace in ("trailing", "collapse", "ignore")
        or step.matching.skips_blank_lines
    ):
        needed = max(needed, _LOOSE_SIZE)
    for curve in step.figure.curves if step.figure else ():
        free = _CHECKED_SIZE if curve.has_free_points else 0
        needed = max(needed, size(curve.x), size(curve.y), free)
    if step.doctest:
        longest = len(step.doctest.longer or step.doctest.text)
        needed = max(needed, _CHECKED_SIZE if step.doctest.options else longest)
    match step.expects:
        case Returns(value=value, tolerance=tolerance):
            needed = max(needed, size(value) * (4 if tolerance.any_extra_columns else 1))
        case Raises(message=str(text)) | Displays(text=text):
            needed = max(needed, 4 * len(text))
    limit = LEAST_SIZE_LIMIT
    while limit < 2 * needed:
        limit *= 8
    return limit
