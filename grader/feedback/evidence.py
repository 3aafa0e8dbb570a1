"""All that is known about a submission's failures. What takes a trial is fetched when asked for."""

import ast
import builtins
import time
from collections.abc import Iterable, Iterator
from functools import cached_property

from grader.code import syntax
from grader.code.tree import Code, callee, calls_in, defined_in, names_in
from grader.core.exercise import Case, Exercise, Step, Trial
from grader.core.ids import group_of
from grader.core.observation import Observation
from grader.core.result import View
from grader.feedback.failed_case import PROGRAM, FailedCase
from grader.feedback.recording import Recording, RunTrials, replay_trial, with_their_ends
from grader.feedback.showing import methods_that_show_it
from grader.feedback.top_level import TopLevelStatement, top_level_statements

_MOST_FAILED = 500
_SECONDS = 5  # of the grader's own CPU time, as a last resort: trials are limited by a count
_RERUN = ("", "time", "memory")  # a case that slept or crashed would only do so again

# `json.load` is not the student's `load`.
_MODULES = frozenset({"csv", "itertools", "json", "math", "np", "os", "pd", "pickle", "re"})

_Parsed = tuple[list[ast.stmt], list[tuple[str, ast.Call]]]  # and the calls in those, by name


class VisibleTests:
    """The part of an exercise that hints may look at. Like a check, it is made once for a class."""

    def __init__(self, exercise: Exercise, *, with_hidden: bool) -> None:
        # Rules, style and speed are not tried on an edit.
        self.are_all = exercise.behaviour is exercise
        exercise = exercise.behaviour
        self.functions = exercise.functions
        self.has_packages = bool(exercise.packages)
        self.cases = {case.id: case for case in exercise.cases if with_hidden or not case.hidden}
        steps = (step for case in self.cases.values() for step in case.steps)
        texts = {step.text for step in steps if step.kind != "program"}
        self.group_names = {
            step.text: group.name
            for group in exercise.groups
            for case in group.cases
            for step in case.steps
            if case.id in self.cases and step.kind == "call"
        }
        self.parsed = {text: _parse(text) for text in texts}

    @cached_property
    def called_in_files(self) -> set[str]:
        """The plain names that test files call."""
        files = {
            n.content for each in self.cases.values() if each.test for n in each.test.suite.code
        }
        calls = (n for each in files for n in calls_in(syntax.statements(each.decode())))
        return {each.func.id for each in calls if isinstance(each.func, ast.Name)}


def _parse(text: str) -> _Parsed:
    statements = syntax.statements(text)
    return statements, [(callee(n), n) for n in calls_in(statements) if not _is_of_a_module(n)]


def _is_of_a_module(call: ast.Call) -> bool:
    return isinstance(call.func, ast.Attribute) and getattr(call.func.value, "id", "") in _MODULES


class Evidence:
    def __init__(self, result: View, tests: VisibleTests, run_trials: RunTrials) -> None:
        self.result = result
        self.functions = tests.functions
        self.has_all_tests = tests.are_all
        self.run_trials = run_trials
        self._deadline = time.process_time() + min(_SECONDS, result.limits.total)
        self.files = {source.file: Code(source) for source in result.submission.sources}
        self.code = self.files[result.submission.main.file]
        self.groups = {group.id: group for group in result.groups}
        self._tests = tests
        self._of_failures: dict[str, _Parsed] = {}
        self._reruns: dict[str, tuple[Observation, ...]] = {}
        self._recordings: dict[str, Recording] = {}
        self.failed: list[FailedCase] = []
        for group in result.groups:
            failures = ((tests.cases[v.id], v.failure) for v in group.cases if v.failure)
            failed = [FailedCase(self, case, failure) for case, failure in failures]
            self.failed += sorted(failed, key=lambda each: (each.case.hidden, each.failure.size))
        del self.failed[_MOST_FAILED:]
        self.examined = self.failed  # the engine may leave some out

    @property
    def has_time(self) -> bool:
        """For another experiment. Comparing very large answers uses it up."""
        return time.process_time() < self._deadline

    @cached_property
    def asked(self) -> set[str]:
        """The names that the exercise declares, or that its tests call."""
        called = {name for _, calls in self._tests.parsed.values() for name, _ in calls}
        return called.union(self._tests.called_in_files, *(n.spellings for n in self.functions))

    @cached_property
    def looked_at(self) -> set[str]:
        """Every plain name in the steps."""
        statements = (each for parsed, _ in self._tests.parsed.values() for each in parsed)
        return set[str]().union(*map(names_in, statements))

    @cached_property
    def by_subject(self) -> dict[str, list[FailedCase]]:
        """In the order to work in: the teacher's, but a helper before those that call it."""
        found: dict[str, list[FailedCase]] = {}
        for failed in self.failed:
            found.setdefault(failed.subject, []).append(failed)
        order = (name for each in found for name in (*self.helpers_of(each), each))
        return {
            subject: sorted(found[subject], key=lambda each: (each.case.hidden, each.failure.size))
            for subject in order
        }

    def helpers_of(self, name: str) -> list[str]:
        """The failing functions that one may call, the deepest first."""
        reach = self._reach
        # Of two functions that call each other, neither is the helper.
        helpers = (
            each for each in reach if each in reach.get(name, ()) and name not in reach[each]
        )
        return sorted(helpers, key=lambda each: len(reach[each] & reach.keys()))

    @cached_property
    def _reach(self) -> dict[str, set[str]]:
        names = dict.fromkeys(each.name for each in self.failed if each.name)
        return {name: self.code.reachable_from(name) for name in names} if len(names) > 1 else {}

    @cached_property
    def passing_functions(self) -> set[str]:
        """The functions that have visible cases of their own, and pass them all."""
        passed = (case for case in self.visible_cases("passed") if case.is_spelled_out)
        tested = {name for case in passed for name in self._subjects[case.id]}
        return tested - self.by_subject.keys()

    @cached_property
    def top_level(self) -> list[TopLevelStatement]:
        return list(top_level_statements(self.code, self.result.stopped_cells))

    def class_called(self, name: str) -> tuple[Code, ast.ClassDef] | None:
        """With its file, if the student has exactly one of that name."""
        homes = [each for each in self.files.values() if name in each.classes]
        return (homes[0], homes[0].classes[name]) if len(homes) == 1 else None

    def is_visible(self, case_id: str) -> bool:
        return case_id in self._tests.cases

    def visible_cases(self, *statuses: str) -> list[Case]:
        return [case for case, status in self._visible if status in statuses]

    @cached_property
    def _visible(self) -> list[tuple[Case, str]]:
        cases = self._tests.cases
        return [(cases[each.id], each.status) for each in self.result.cases if each.id in cases]

    def peers(
        self, failures: Iterable[FailedCase], *statuses: str, through: Iterable[int] = ()
    ) -> list[Case]:
        """The visible cases with one of these statuses that test the same as these failures.

        Also those that test a function with one of the lines in `through`.
        """
        subjects, groups = {each.subject for each in failures}, {each.group for each in failures}
        subjects.update(each.name for each in map(self.code.function_at, through) if each)

        def is_peer(case: Case) -> bool:
            if tested := self._subjects[case.id]:
                return not tested.isdisjoint(subjects)
            return group_of(case.id) in groups

        return list(filter(is_peer, self.visible_cases(*statuses)))

    @cached_property
    def _subjects(self) -> dict[str, set[str]]:
        return {id: set(self.subjects_of(case)) for id, case in self._tests.cases.items()}

    def subjects_of(self, case: Case) -> Iterator[str]:
        for step in case.steps:
            if step.kind == "test":
                calls = self._parsed(step.text)[1]
                yield from (self._spellings[name] for name, _ in calls if name in self._spellings)
            elif step.kind == "program":
                yield PROGRAM
            elif call := self.main_call(step):
                yield self.spelled(callee(call))

    def tested_by(self, step: Step) -> str:
        """The function of the student's that a step calls, if any."""
        return self.spelled(callee(self.main_call(step)))

    def statements(self, step: Step) -> list[ast.stmt]:
        return [] if step.kind == "program" else self._parsed(step.text)[0]

    def _parsed(self, text: str) -> _Parsed:
        """A test's failure has a step that no case has."""
        if not (found := self._tests.parsed.get(text) or self._of_failures.get(text)):
            found = self._of_failures[text] = _parse(text)
        return found

    def expression(self, step: Step) -> ast.expr | None:
        match self.statements(step):
            case [ast.Expr(value=value)]:
                return value
        return None

    def main_call(self, step: Step) -> ast.Call | None:
        """The outermost call in a step to something that the student wrote, or should have.

        In `inorder(insert(tree, 4))`, the name of the group may say that it is the inner one.
        """
        calls = () if step.kind == "program" else self._parsed(step.text)[1]
        own = [
            (n, call) for n, call in calls if n in self._spellings and not self._is_pythons(call)
        ]
        named = (call for name, call in own if name == self._tests.group_names.get(step.text))
        return next(named, own[0][1] if own else None)

    def _is_pythons(self, call: ast.Call) -> bool:
        """As `len(box)` is, even if the box has a method that is called `len`."""
        if not (isinstance(call.func, ast.Name) and hasattr(builtins, name := call.func.id)):
            return False
        is_asked = any(name in each.spellings for each in self.functions)
        return not (is_asked or any(name in defined_in(n.tree) for n in self.files.values()))

    def spelled(self, name: str) -> str:
        """The spelling of a function that the student chose."""
        return self._spellings.get(name, name)

    @property
    def respelled(self) -> tuple[tuple[str, str], ...]:
        """Each name in the tests that the student has under another."""
        pairs = self._spellings.items()
        return tuple((n, own) for n, own in pairs if n != own and own in self.code.functions)

    @cached_property
    def _spellings(self) -> dict[str, str]:
        chosen = {name: name for code in self.files.values() for name in code.functions}
        for function in self.functions:
            defined = [name for name in function.spellings if name in self.code.functions]
            defined.sort(key=lambda name: syntax.is_empty(self.code.functions[name]))
            chosen |= dict.fromkeys(function.spellings, defined[0] if defined else function.name)
        return chosen

    def rerun(self, failed: FailedCase) -> tuple[Observation, ...]:
        """The case again, traced. All that are examined are run at once, which saves time."""
        if failed.id not in self._reruns:
            cases = [each for each in self.examined if each.id not in self._reruns]
            self._reruns |= {each.id: () for each in cases}
            cases = [c for c in cases if getattr(c.failure.seen.outcome, "reason", "") in _RERUN]
            cases = list(filter(self._runs_code, cases))
            has_helpers = any(map(self.helpers_of, self._reach))
            # The very first failure is nearly always replayed, and so needs no process of its own.
            first = next(iter(self.by_subject.values()))[:1]
            early = [each for each in first if each in cases and each.id not in self._recordings]
            trials = [Trial(each.case) for each in cases]
            trials += (replay_trial(each.case, each.failure) for each in early)
            seen = self.run_trials(trials, "calls" if has_helpers else "trace", "replay")
            self._reruns |= {each.id: steps for each, steps in zip(cases, seen, strict=False)}
            self._keep(early, trials[len(cases) :], seen[len(cases) :])
        return self._reruns.get(failed.id, ())

    def record(self, wanted: Iterable[FailedCase]) -> list[Recording]:
        """What each statement did. Several at once save time."""
        by_id = {each.id: each for each in wanted}
        new = [each for each in by_id.values() if each.id not in self._recordings]
        for idle in (each for each in new if not self._runs_code(each)):
            self._recordings[idle.id] = Recording(self.files, idle.failure, ())
        new = list(filter(self._runs_code, new))
        trials = [replay_trial(each.case, each.failure) for each in new]
        self._keep(new, trials, self.run_trials(trials, "replay"))
        return [self._recordings[id] for id in by_id]

    def _runs_code(self, failed: FailedCase) -> bool:
        """False if it only looks at data that a slow loading left: a trial would show nothing."""
        steps = failed.case.steps[: len(failed.failure.earlier) + 1]
        if failed.case.test:
            return True
        if not (self._tests.has_packages or self.code.source.cells) or failed.crash_site:
            return True
        if len(self.files) > 1 or self.code.classes or any(n.kind == "program" for n in steps):
            return True
        names = {
            name for step in steps for each in self.statements(step) for name in names_in(each)
        }
        called = {name for step in steps for name, _ in self._parsed(step.text)[1]}
        is_own = not called.isdisjoint(self.code.variables | {""})
        return is_own or any(self.spelled(each) in self.code.functions for each in names | called)

    def _keep(
        self, cases: list[FailedCase], trials: list[Trial], runs: list[tuple[Observation, ...]]
    ) -> None:
        for failed, run in zip(cases, with_their_ends(trials, runs, self.run_trials), strict=True):
            showing = methods_that_show_it(failed)
            self._recordings[failed.id] = Recording(self.files, failed.failure, run, showing)
