"""Run the cases that are tests: in pytest's order, and each after those that come before it."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from pathlib import PurePosixPath

from grader.checks.scripts import Conditions
from grader.checks.suites.packing import PackedSuite, script_of, with_time_to_load
from grader.checks.suites.prying import NOTICED, reaching_flags
from grader.core.exercise import Case, Exercise
from grader.core.observation import Observation, Observations, Returned, Run, Skipped, Stopped
from grader.core.result import Flag, Verdict
from grader.core.script import Lookup, Script, Steps
from grader.core.submission import Submission
from grader.core.suite import Item, Test
from grader.sandbox.sandbox import Sandbox

_Key = tuple[bool, str]


class Suites:
    def __init__(self, exercise: Exercise) -> None:
        self._exercise = exercise
        self._packed: dict[_Key, PackedSuite] = {}
        self._cases: dict[_Key, list[Case]] = {}
        self.scripts: dict[str, Script] = {}
        for group in exercise.groups:
            for case in (each for each in group.cases if each.test):
                if _key(case) not in self._packed:
                    self._packed[_key(case)] = PackedSuite(_test(case).suite, exercise)
                self._cases.setdefault(_key(case), []).append(case)
                # Where each test earns its own points, no other's time-out may cost them.
                counted_with = case.id if group.scoring == "share" else group.id
                self.scripts[case.id] = script_of(_test(case).item, counted_with)

    def explained(self, verdict: Verdict, case: Case) -> Verdict:
        if not (case.test and verdict.failure):
            return verdict
        from grader.checks.suites.explaining import explained

        return explained(verdict, case, self._packed[_key(case)].files)

    def flags(self, code: Submission, verdicts: Sequence[Verdict]) -> tuple[Flag, ...]:
        """Nothing that a hidden test saw is told: a name could spell out its input."""
        suites = list(self._packed.values())
        stems = {PurePosixPath(name).stem for each in suites for name in each.suite.tests}
        flags = reaching_flags(suites[0].beside_tests(code).sources, stems)
        seen = ((each.hidden, each.failure.seen.ending) for each in verdicts if each.failure)
        for hidden, ending in seen:
            if ending and ending.kind in NOTICED:
                said = NOTICED[ending.kind](name="…" if hidden else ending.message)
                return (*flags, Flag(kind="framework", text=said))
        return flags

    def observe(
        self,
        sandbox: Sandbox,
        code: Submission,
        cases: Sequence[Case],
        scripts: Sequence[Script],
        conditions: Conditions,
    ) -> Observations:
        """A hidden case has another suite than any public one, and so never shares its process."""
        together: dict[object, list[int]] = {}
        for index, (case, script) in enumerate(zip(cases, scripts, strict=True)):
            # An edit that is said to pass the tests has done so in a process of its own.
            way = None if conditions.probes else script.edited
            together.setdefault((_key(case), way), []).append(index)
        runs: dict[int, Run] = {}
        whole = Observations([], None, None, 0, 0)
        for indices in sorted(together.values(), key=lambda each: cases[each[0]].hidden):
            first, wanted = cases[indices[0]], [(_test(cases[n]).item, scripts[n]) for n in indices]
            seen = self._run(sandbox, code, first, wanted, conditions.after(whole.seconds))
            runs.update(zip(indices, seen.runs, strict=True))
            whole = whole.joined(seen._replace(loading=None) if first.hidden else seen)
        return whole._replace(runs=[runs[index] for index in range(len(cases))])

    def _run(
        self,
        sandbox: Sandbox,
        code: Submission,
        first: Case,
        wanted: list[tuple[Item, Script]],
        conditions: Conditions,
    ) -> Observations:
        places, scripts = list(range(len(wanted))), [script for _, script in wanted]
        if "count" not in conditions.probes:
            places, scripts = self._in_order(first, wanted, conditions.stopped)
        packed = self._packed[_key(first)]
        allowed = _test(first).allowed
        if conditions.probes:
            allowed += ("tampered",)  # looking for that takes time
        code = packed.beside_tests(code)
        tests = packed.tests_for(code, allowed)
        seen = sandbox.run(
            code,
            scripts,
            with_time_to_load(conditions.limits, self._exercise),
            probes=conditions.probes,
            packages=self._exercise.packages,
            lookup=Lookup(tuple(n.spellings for n in self._exercise.functions if n.aliases)),
            loading=conditions.loading._replace(once=not conditions.probes),
            tests=tests,
        )
        pairs = zip(places, wanted, strict=True)
        return seen._replace(runs=[judged(seen.runs[n], tests.password, i) for n, (i, _) in pairs])

    def _in_order(
        self, first: Case, wanted: list[tuple[Item, Script]], stopped: Collection[str]
    ) -> tuple[list[int], list[Script]]:
        """The scripts, with those of earlier tests: a test may pass or fail by what they leave.

        Also where each that is wanted has gone. Those to replay come last, in a round of their own.
        """
        keys = [(bool(script.steps.gap_from), item.position) for item, script in wanted]
        found = dict(zip(keys, (script for _, script in wanted), strict=True))
        for is_replay, last in dict(sorted(keys)).items():
            unwatched, edited = Steps(most=0, gap_from=int(is_replay)), wanted[0][1].edited
            for case in self._cases[_key(first)]:
                key = is_replay, _test(case).item.position
                if key[1] < last and key not in found and case.id not in stopped:
                    script = self.scripts[case.id]
                    found[key] = replace(script, group="", edited=edited, steps=unwatched)
        order = {key: index for index, key in enumerate(sorted(found))}
        return [order[key] for key in keys], [found[key] for key in order]


def judged(run: Run, password: str, item: Item) -> Run:
    """A test that passes has returned None, and has no ending."""
    if isinstance(run, Skipped) or not isinstance((seen := run[-1]).outcome, Returned):
        return run
    if seen.outcome.value != password:
        return (Observation(outcome=Stopped(reason="garbage")),)
    score = seen.ending.score if seen.ending else None
    is_partial = score is not None and score < (item.weight or 0)
    return (
        replace(seen, outcome=Returned(value=None), ending=seen.ending if is_partial else None),
    )


def _test(case: Case) -> Test:
    assert case.test
    return case.test


def _key(case: Case) -> _Key:
    """The same for cases that run in one process."""
    return case.hidden, _test(case).suite.fingerprint
