"""The check for cases: run their steps, and hold what they did against what is expected."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import takewhile
from typing import TYPE_CHECKING

from grader.checks.expectations import passing, verdict_on
from grader.checks.lookup import Lookups
from grader.checks.protocol import Judgement, ReadReference
from grader.checks.scripts import Conditions, script_of
from grader.core.exercise import Case, Exercise, Trial
from grader.core.expected import Returns
from grader.core.observation import (
    Observation,
    Observations,
    Outcome,
    Returned,
    Skipped,
    SyntaxProblem,
)
from grader.core.script import Action, DataFile, Limits, Loading, Probe, Script
from grader.core.submission import Submission
from grader.sandbox.job import seems_read_only
from grader.sandbox.messages import known_outcomes
from grader.sandbox.sandbox import Sandbox

if TYPE_CHECKING:
    from grader.checks.blame import Blame
    from grader.checks.suites.running import Suites


class CaseCheck:
    def __init__(self, exercise: Exercise, reference: ReadReference) -> None:
        self._exercise = exercise = exercise.behaviour
        self._reference = reference
        alike: dict[Action, Action] = {}
        own = (case for case in exercise.cases if case.id and not case.test)
        self._scripts = {case.id: script_of(case, alike) for case in own}
        self._suites: Suites | None = None
        if any(case.test for case in exercise.cases):
            from grader.checks.suites import running

            self._suites = running.Suites(exercise)
        self.lookups = Lookups(exercise)
        self._passing = list(map(passing, exercise.cases))
        steps = [step for case in exercise.cases for step in case.steps]
        self._ignores_prompts = any(step.matching.skips_prompts for step in steps)
        expected = (step.expects for step in steps)
        self._known = known_outcomes(each.value for each in expected if isinstance(each, Returns))

    def judge(self, submission: Submission, sandbox: Sandbox) -> Judgement:
        cases = self._exercise.cases
        scripts, loading = list(map(self._script, cases)), Loading(self._exercise.loads_once, True)
        seen = self._observe(
            sandbox, submission, cases, scripts, Conditions(self._exercise.limits, loading)
        )
        seen = self._checked(sandbox, submission, cases, seen)
        verdicts = tuple(map(verdict_on, cases, seen.runs, self._passing))
        if self._suites:
            verdicts = tuple(map(self._suites.explained, verdicts, cases))
        failures = [each.failure for each in verdicts if each.failure]
        mishaps: list[Outcome | SyntaxProblem] = [each.seen.outcome for each in failures]
        if seen.loading and not isinstance(seen.loading.outcome, Returned):
            mishaps.append(seen.loading.outcome)
        mishaps += filter(
            None, (each.stop for each in (seen.loading.cells if seen.loading else ()))
        )
        mishaps += filter(None, [seen.syntax_problem])
        if mishaps:
            sandbox.rule_out_shortage(self._exercise.limits, self._exercise.packages, mishaps)
        is_in_doubt = any(each.step.prepares or each.seen.objections for each in failures)
        flags = self._blame.flags(sandbox, submission, verdicts) if is_in_doubt else ()
        flags += self._suites.flags(submission, verdicts) if self._suites else ()
        # Not from a hidden case, whose input could decide what is imported.
        pairs = zip(cases, seen.runs, strict=True) if self._exercise.runs_a_program else ()
        runs = (run for case, run in pairs if type(run) is tuple and not case.hidden)
        steps = [each for run in runs for each in run]
        absent = {name for each in filter(None, (seen.loading, *steps)) for name in each.absent}
        # A notebook that only runs as a program is never just loaded.
        passed_over = (
            Observation(outcome=Returned(value=None), cells=n.cells) for n in steps if n.cells
        )
        loaded = seen.loading or next(passed_over, None)
        return Judgement(verdicts, (), loaded, seen.syntax_problem, flags, (*sorted(absent),))

    def loaded(
        self, sandbox: Sandbox, code: Submission, files: tuple[DataFile, ...] = ()
    ) -> Judgement:
        """Only how the file loads. If nothing is to be called, only whether it can be read."""
        loading = Loading(is_shown=True, stop_at=None if self._exercise.functions else 1)
        how = Conditions(self._exercise.limits, loading)
        seen = self._observe_steps(sandbox, code, [Case()], [Script(files=files)], how)
        return Judgement(loading=seen.loading, syntax_problem=seen.syntax_problem)

    def run(
        self, sandbox: Sandbox, code: Submission, cases: Sequence[Case], quick: Limits | None = None
    ) -> Observations:
        """With `quick`, for the teacher's own tools: within those limits, as one public group."""
        once, wanted = self._exercise.loads_once, cases
        if once and cases and all(each.id for each in cases):  # each needs those before it
            cases = self._exercise.cases
        scripts = list(map(self._as_public if quick else self._script, cases))
        limits = quick or self._exercise.limits
        seen = self._observe(sandbox, code, cases, scripts, Conditions(limits, Loading(once)))
        if cases is not wanted:
            by_id = {case.id: run for case, run in zip(cases, seen.runs, strict=True)}
            seen = seen._replace(runs=[by_id[each.id] for each in wanted])
        return self._checked(sandbox, code, wanted, seen)

    def trace(
        self,
        sandbox: Sandbox,
        code: Submission,
        trials: Sequence[Trial],
        limits: Limits,
        probes: Sequence[Probe],
        loading: Loading = Loading(),  # noqa: B008
        stopped: Collection[str] = (),
    ) -> Observations:
        """Each by itself. `stopped` has the ids of cases that are known not to come to an end."""
        scripts = []
        for index, (case, edited, steps) in enumerate(trials):
            # Edits are given up on once they keep running out of time.
            group, script = "edits" if edited else str(index), self._script(case)
            trial = Script(
                actions=script.actions,
                files=script.files,
                reads=script.reads,
                draws=script.draws,
                group=group,
                edited=edited,
                steps=steps,
                earlier=self._before(case, stopped),
            )
            scripts.append(trial)
        cases = [each.case for each in trials]
        if code.main.cells and not any(n.launch.figures for case in cases for n in case.steps):
            from grader.checks.idle_cells import drawing_cells

            idle = dict.fromkeys(drawing_cells(code.main, self._exercise.step_code), 0)
            loading = loading._replace(cut_short=tuple((dict(loading.cut_short) | idle).items()))
        seen = self._observe(
            sandbox, code, cases, scripts, Conditions(limits, loading, probes, stopped)
        )
        is_edited = any(each.edited for each in trials)  # or else the verdicts are known
        return self._checked(sandbox, code, cases, seen) if is_edited else seen

    def watch(
        self,
        sandbox: Sandbox,
        code: Submission,
        probe: Probe,
        cases: Sequence[Case] | None = None,
        seconds: float = 0,
    ) -> list[Observation]:
        """Every step of the cases, on code that was edited for this probe, which slows it down."""
        cases, limits = self._exercise.cases if cases is None else cases, self._exercise.limits
        limits = replace(limits, time=seconds or 5 * limits.time)
        how = Conditions(limits, Loading(self._exercise.loads_once), [probe])
        runs = self._observe(sandbox, code, cases, list(map(self._script, cases)), how).runs
        return [each for run in runs if not isinstance(run, Skipped) for each in run]

    @cached_property
    def _blame(self) -> "Blame":
        from grader.checks.blame import Blame

        return Blame(self._exercise, self.run, self._reference)

    def _checked(
        self, sandbox: Sandbox, code: Submission, cases: Sequence[Case], seen: Observations
    ) -> Observations:
        if not (checked := sum(case.has_checkers for case in cases)):
            return seen
        from grader.checks.checkers import ask_checkers

        runs = ask_checkers(sandbox, self._exercise, code, cases, seen.runs)
        return seen._replace(runs=runs, processes=seen.processes + checked)

    def _script(self, case: Case) -> Script:
        if self._suites and case.test:
            return self._suites.scripts[case.id]
        known = self._scripts.get(case.id)
        return known if known and len(known.actions) == len(case.steps) else script_of(case, {})

    def _as_public(self, case: Case) -> Script:
        """The case keeps it, since it runs on hundreds of mutants. It is freed with the case."""
        if "_as_public" not in vars(case):
            script = self._script(case)
            is_secret = script.is_secret and self._exercise.loads_once
            vars(case)["_as_public"] = replace(script, group="", is_secret=is_secret)
        kept: Script = vars(case)["_as_public"]
        return kept

    def _before(self, case: Case, stopped: Collection[str]) -> tuple[Script, ...]:
        """With `load: once`, the cases that ran before this one on the same module."""
        is_in_turn = self._exercise.loads_once and case.id and not case.test
        if not is_in_turn or self._script(case).is_program:
            return ()
        earlier = takewhile(lambda each: each[0] != case.id, self._scripts.items())
        alike = (
            each for id, each in earlier if each.is_secret == case.hidden and id not in stopped
        )
        return tuple(each for each in alike if not (each.is_program or seems_read_only(each)))

    def _observe(
        self,
        sandbox: Sandbox,
        code: Submission,
        cases: Sequence[Case],
        scripts: list[Script],
        how: Conditions,
    ) -> Observations:
        if not self._suites:
            return self._observe_steps(sandbox, code, cases, scripts, how)
        seen, order = Observations([], None, None, 0, 0), []
        for is_test, observe in (False, self._observe_steps), (True, self._suites.observe):
            if chosen := [n for n, case in enumerate(cases) if bool(case.test) is is_test]:
                part = [cases[n] for n in chosen], [scripts[n] for n in chosen]
                seen = seen.joined(observe(sandbox, code, *part, how.after(seen.seconds)))
                order += chosen
        runs = dict(zip(order, seen.runs, strict=True))
        return seen._replace(runs=[runs[index] for index in range(len(cases))])

    def _observe_steps(
        self,
        sandbox: Sandbox,
        code: Submission,
        cases: Sequence[Case],
        scripts: Sequence[Script],
        how: Conditions,
    ) -> Observations:
        prompts = None
        if self._ignores_prompts:
            from grader.checks.printed_prompts import PrintedPrompts

            prompts = PrintedPrompts(self._exercise, code)
        seen = sandbox.run(
            code,
            prompts.fitted(cases, scripts) if prompts else scripts,
            replace(how.limits, load=seconds)
            if (seconds := self._seconds_to_load(code))
            else how.limits,
            probes=how.probes,
            packages=self._exercise.packages,
            lookup=self.lookups.for_submission(code),
            loading=how.loading,
            known=self._known,
        )
        pairs = zip(cases, seen.runs, strict=True)
        runs = [run if isinstance(run, Skipped) else case.as_judged(run) for case, run in pairs]
        return seen._replace(runs=list(map(prompts.left_out_of, cases, runs)) if prompts else runs)

    def _seconds_to_load(self, code: Submission) -> float:
        exercise, limits = self._exercise, self._exercise.limits
        is_slow = code.main.cells or exercise.loads_once or exercise.packages
        return limits.slow_load if is_slow else limits.load
