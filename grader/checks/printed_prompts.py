"""For `printed_prompts: ignore`: take the prompts that are printed out of a step's output."""

import re
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from functools import cached_property, partial

from grader.code.prompts import (
    TextLine,
    is_closing_pause,
    lines_only_in_prompts,
    possible_prompts,
    reads_without_words,
    text_lines,
)
from grader.code.tree import Code
from grader.core.exercise import Case, Exercise, Step
from grader.core.observation import Observation, Raised, Returned, Run, Skipped
from grader.core.script import Script
from grader.core.submission import Submission
from grader.values.text import line_differences, same_text

_MOST_TEXTS = 200
_MANY_LINES = r"\\n|\"\"\"|'''"


class PrintedPrompts:
    """Of one submission. A text that is like an expected line is an answer, and never a prompt."""

    def __init__(self, exercise: Exercise, code: Submission) -> None:
        """The code is only parsed if it has a text of several lines, or once a run differs."""
        self._exercise, self._code = exercise, code

    @cached_property
    def _files(self) -> list[Code]:
        return list(map(Code, self._code.sources))

    @cached_property
    def _texts(self) -> list[TextLine]:
        texts = [each for file in self._files for each in text_lines(file.tree)][:_MOST_TEXTS]
        return sorted(texts, key=lambda each: -each.size)

    @cached_property
    def _prompts(self) -> set[TextLine]:
        return {each for file in self._files for each in possible_prompts(file.tree)}

    @cached_property
    def _answers(self) -> set[TextLine]:
        """Hidden cases have no say here, so that a public one goes the same way without them."""
        public = (case for case in self._exercise.cases if not case.hidden)
        return self._like_expected(step for case in public for step in case.steps)

    @cached_property
    def _has_answers_in_prompts(self) -> bool:
        """As a menu that is given to `input`: on a screen, that looks as if it was printed."""
        if not any(re.search(_MANY_LINES, each.text) for each in self._code.sources):
            return False
        lines = (each for file in self._files for each in lines_only_in_prompts(file.tree))
        return any(each in self._answers for each in lines)

    def fitted(self, cases: Sequence[Case], scripts: Sequence[Script]) -> Sequence[Script]:
        """They show the prompts of `input` as well, if those hold something that is expected."""
        return list(map(_showing, cases, scripts)) if self._has_answers_in_prompts else scripts

    def left_out_of(self, case: Case, run: Run) -> Run:
        if isinstance(run, Skipped):
            return run
        pairs = zip(case.steps, run, strict=False)
        return tuple(self._judged(n, seen) if n.ignores_prompts else seen for n, seen in pairs)

    def without_questions(self, seen: Observation) -> str:
        """The output that a case may expect of the reference, so that a student's are free too."""
        if not any(reads_without_words(each.tree) for each in self._files):
            return seen.output  # what looks like a question is a heading
        *before_reads, last = seen.on_screen[::2]
        ending = {n for n in self._texts if any(n.fits(line.strip()) for line in last.split("\n"))}
        questions = {each for each in self._prompts - self._answers - ending if each.asks}
        output = ""
        for printed in before_reads:
            start = printed.rstrip().rfind("\n") + 1  # so is a line above the question
            output += printed[:start] + self._shortened(printed[start:], questions)
        return output + last

    def _like_expected(self, steps: Iterable[Step]) -> set[TextLine]:
        lines = {line.strip() for step in steps for line in (step.prints or "").split("\n")}
        return {each for each in self._texts if any(map(each.fits, lines))}

    def _judged(self, step: Step, seen: Observation) -> Observation:
        if step.kind == "program" and self._waits_at_its_end(seen):
            echoes = (*seen.echoes, (len(seen.output), ""))
            seen = replace(seen, outcome=Returned(value=None), echoes=echoes)
        *before_reads, last = seen.on_screen[::2]
        if self._has_answers_in_prompts:  # the question itself is on the line of the answer
            before_reads = [each[: each.rfind("\n") + 1] for each in before_reads]
        output = "".join(before_reads) + last
        if not same_text(step.prints or "", output, step.matching):
            answers = self._answers | self._like_expected([step])
            opening, prompts = {*self._texts} - answers, self._prompts - answers
            questions = {each for each in prompts if each.asks}
            parts = self._without(opening, prompts, before_reads)
            without_spacing = list(map(_without_empty_end, parts))
            # "Lower" in the place of "Too low" is no prompt, and the feedback must show it.
            options = parts, without_spacing, self._without(questions, questions, before_reads)
            output = min(("".join(n) + last for n in options), key=partial(_distance, step))
        return replace(seen, output=output, echoes=())

    def _waits_at_its_end(self, seen: Observation) -> bool:
        """As with `input("Press Enter to quit")`."""
        if not (isinstance(raised := seen.outcome, Raised) and raised.type == "EOFError"):
            return False
        is_in_main = all(each.file == self._code.main.file for each in raised.traceback)
        return is_in_main and is_closing_pause(self._files[0], [n.line for n in raised.traceback])

    def _without(
        self, opening: Collection[TextLine], later: Collection[TextLine], printed: list[str]
    ) -> list[str]:
        """`opening` may be left out before the first reading, and `later` before the others."""
        return [self._shortened(text, later if at else opening) for at, text in enumerate(printed)]

    def _shortened(self, printed: str, prompts: Collection[TextLine]) -> str:
        lines = printed.split("\n")
        end = len(lines)
        for at in reversed(range(end)):
            if line := lines[at].strip():
                # "Choice:" also fits f"{number}: {task}", so the text that says most of it counts.
                if next((each for each in self._texts if each.fits(line)), None) not in prompts:
                    break
                end = at
        return printed if end == len(lines) else "".join(f"{each}\n" for each in lines[:end])


def _showing(case: Case, script: Script) -> Script:
    actions = (
        replace(action, launch=replace(action.launch, shows_prompts=True))
        if step.ignores_prompts
        else action
        for step, action in zip(case.steps, script.actions, strict=False)
    )
    return replace(script, actions=tuple(actions))


def _without_empty_end(printed: str) -> str:
    text = printed.rstrip()
    return f"{text}\n" if text and printed.endswith("\n") else text and printed


def _distance(step: Step, output: str) -> int:
    """0 if it is as expected; else 1, and 1 more for each line that is missing."""
    if same_text(step.prints or "", output, step.matching):
        return 0
    found = line_differences(step.prints or "", output, step.matching)
    return 1 + sum(each.actual is None for each in found)
