"""Judge the cases that have a demand. They come after the others, on which they may depend."""

from collections.abc import Iterator
from dataclasses import replace
from functools import reduce

from grader.checks.cases import CaseCheck
from grader.checks.demands.unwritten import is_unwritten
from grader.checks.expectations import skipped
from grader.checks.protocol import Judgement
from grader.core.demands import Growth, Rule, Style
from grader.core.exercise import Case, Exercise, Group
from grader.core.result import Result
from grader.core.submission import Submission
from grader.sandbox.sandbox import Sandbox


class Demands:
    def __init__(self, exercise: Exercise, cases: CaseCheck, *, reveal: bool) -> None:
        self._exercise = exercise
        self._check = cases
        self._reveals = reveal
        self._cases = [(g, case) for g in exercise.groups for case in g.cases if case.demand]

    def judge(self, submission: Submission, sandbox: Sandbox, earlier: Judgement) -> Judgement:
        if not earlier.verdicts:  # no case has tried to read the file
            given = (case.working_files for _, case in self._cases if not case.hidden)
            earlier = self._check.loaded(sandbox, submission, next(filter(None, given), ()))
            return earlier.joined(self._judged(submission, sandbox, earlier))
        return self._judged(submission, sandbox, earlier)

    def left_out_of(self, result: Result) -> Result:
        ids = {case.id for _, case in self._cases}
        kept = (
            replace(n, cases=tuple(c for c in n.cases if c.id not in ids)) for n in result.groups
        )
        return replace(result, groups=tuple(each for each in kept if each.cases), diagnoses=())

    def _judged(self, submission: Submission, sandbox: Sandbox, earlier: Judgement) -> Judgement:
        if earlier.syntax_problem:
            return Judgement(tuple(skipped(case, "syntax") for _, case in self._cases))
        if is_unwritten(submission, self._exercise):
            return Judgement(tuple(skipped(case, "unwritten") for _, case in self._cases))
        return reduce(Judgement.joined, self._by_kind(submission, sandbox, earlier))

    def _by_kind(
        self, submission: Submission, sandbox: Sandbox, earlier: Judgement
    ) -> Iterator[Judgement]:
        if rules := [case for _, case in self._cases if isinstance(case.demand, Rule)]:
            from grader.checks.demands.rules import judge_rules

            yield judge_rules(sandbox, submission, self._exercise, self._check, rules, earlier)
        for group, case in self._cases:
            if not (sandbox.is_native or isinstance(case.demand, Rule)):
                yield Judgement((skipped(case, "browser"),))
            elif isinstance(case.demand, Growth):
                yield self._growth(submission, sandbox, case, earlier)
            elif isinstance(case.demand, Style):
                yield self._style(submission, group, case.demand)

    def _growth(
        self, submission: Submission, sandbox: Sandbox, case: Case, earlier: Judgement
    ) -> Judgement:
        from grader.checks.demands.growth import judge_growth

        judged = judge_growth(sandbox, submission, self._exercise, self._check, case, earlier)
        return judged._replace(diagnoses=()) if case.hidden and not self._reveals else judged

    def _style(self, submission: Submission, group: Group, style: Style) -> Judgement:
        from grader.checks.demands.style import judge_style

        return judge_style(submission, self._exercise, group, style)
