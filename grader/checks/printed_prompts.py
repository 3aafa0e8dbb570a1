"""For `printed_prompts: ignore`: take the prompts that are printed out of a step's output."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from grader.code.prompts import TextLine, text_lines
from grader.code.tree import Code
from grader.core.exercise import Case, Exercise, Step
from grader.core.observation import Observation, Run, Skipped
from grader.core.submission import Submission
from grader.values.text import line_differences, same_text

_MOST_TEXTS = 200


class PrintedPrompts:
    """Of one submission. A text that is like an expected line is an answer, and never a prompt."""

    def __init__(self, exercise: Exercise, code: Submission) -> None:
        texts = [each for source in code.sources for each in text_lines(Code(source).tree)]
        self._texts = texts[:_MOST_TEXTS]
        # Hidden cases have no say here, so that a public one goes the same way without them.
        public = (step for case in exercise.cases if not case.hidden for step in case.steps)
        self._answers = self._like_expected(public)

    def left_out_of(self, case: Case, run: Run) -> Run:
        if isinstance(run, Skipped):
            return run
        pairs = zip(case.steps, run, strict=False)
        return tuple(self._judged(n, seen) if n.ignores_prompts else seen for n, seen in pairs)

    def _like_expected(self, steps: Iterable[Step]) -> list[TextLine]:
        lines = {line.strip() for step in steps for line in (step.prints or "").split("\n")}
        return [each for each in self._texts if any(map(each.fits, lines))]

    def _judged(self, step: Step, seen: Observation) -> Observation:
        output = seen.output
        if not same_text(step.prints or "", output, step.matching):
            answers = self._answers + self._like_expected([step])
            questions = [each for each in self._texts if each.asks]
            # "Lower" in the place of "Too low" is no prompt, and the feedback must show it.
            options = (_without(each, answers, seen) for each in (self._texts, questions))
            output = min(options, key=lambda each: _lines_missing(step, each))
        return replace(seen, output=output, echoes=())


def _without(prompts: Sequence[TextLine], answers: Sequence[TextLine], seen: Observation) -> str:
    def is_prompt(line: str) -> bool:
        return any(n.fits(line) for n in prompts) and not any(n.fits(line) for n in answers)

    def shortened(printed: str) -> str:
        lines = printed.split("\n")
        end = len(lines)
        for at in reversed(range(end)):
            if line := lines[at].strip():
                if not is_prompt(line):
                    break
                end = at
        return printed if end == len(lines) else "".join(f"{each}\n" for each in lines[:end])

    *before_reads, last = seen.on_screen[::2]
    return "".join(map(shortened, before_reads)) + last


def _lines_missing(step: Step, output: str) -> int:
    if same_text(step.prints or "", output, step.matching):
        return 0
    found = line_differences(step.prints or "", output, step.matching)
    return sum(each.actual is None for each in found)
