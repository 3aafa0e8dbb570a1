"""For `printed_prompts: ignore`: take a prompt that is printed out of a step's output."""

from collections.abc import Sequence
from dataclasses import replace

from grader.code.prompts import Prompt, fits, printed_prompts
from grader.code.tree import Code
from grader.core.exercise import Case, Step
from grader.core.observation import Observation, Run, Skipped
from grader.core.submission import Submission
from grader.values.text import line_differences, same_text

_MOST_PROMPTS = 20


def without_prompts(code: Submission, cases: Sequence[Case], runs: list[Run]) -> list[Run]:
    prompts = [each for source in code.sources for each in printed_prompts(Code(source).tree)]
    return [
        run
        if isinstance(run, Skipped)
        else tuple(
            _judged(step, seen, prompts[:_MOST_PROMPTS]) if step.ignores_prompts else seen
            for step, seen in zip(case.steps, run, strict=False)
        )
        for case, run in zip(cases, runs, strict=True)
    ]


def _judged(step: Step, seen: Observation, prompts: list[Prompt]) -> Observation:
    """The same `print` may be an answer, as "Too low" before the next guess is.

    So it counts as a prompt only if the output is closer without it, and then lacks nothing more.
    """
    *before_reads, last = seen.on_screen[::2]
    for prompt in prompts:
        output = "".join((*before_reads, last))
        if same_text(step.prints or "", output, step.matching):
            break
        shorter = [_without(prompt, each) for each in before_reads]
        if shorter != before_reads:
            wrong, missing = _differences(step, output)
            now_wrong, now_missing = _differences(step, "".join((*shorter, last)))
            if now_wrong < wrong and now_missing <= missing:
                before_reads = shorter
    return replace(seen, output="".join((*before_reads, last)), echoes=())


def _without(prompt: Prompt, printed: str) -> str:
    lines = printed.rstrip().split("\n")
    own = 1 + sum(piece.count("\n") for piece in prompt)
    if not fits(prompt, "\n".join(lines[-own:])):
        return printed
    return "".join(f"{each}\n" for each in lines[:-own])


def _differences(step: Step, output: str) -> tuple[int, int]:
    """How many lines differ, and how many of those are missing."""
    if same_text(step.prints or "", output, step.matching):
        return 0, 0
    found = list(line_differences(step.prints or "", output, step.matching))
    return len(found), sum(each.actual is None for each in found)
