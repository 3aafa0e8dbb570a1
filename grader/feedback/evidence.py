"""All that is known about a submission's failures. What takes a trial is fetched when asked for."""

import ast
from collections.abc import Callable, Sequence
from functools import cached_property, lru_cache

from grader.code import syntax
from grader.code.tree import Code, callee
from grader.core.model import (
    Case,
    CaseKey,
    Exercise,
    Failure,
    Observation,
    Place,
    Raised,
    Result,
    Returned,
    Returns,
    Step,
    Trace,
    Trial,
)

RunTrials = Callable[[Sequence[Trial]], list[tuple[Observation, ...]]]

_MOST_SUSPECTS = 500


class Evidence:
    def __init__(self, exercise: Exercise, result: Result, run_trials: RunTrials) -> None:
        self.exercise = exercise
        self.result = result
        self.run_trials = run_trials
        self.files = {source.file: Code(source) for source in result.submission.sources}
        self.code = self.files[result.submission.main.file]
        failing = [
            Suspect(self, key, case, failure)
            for key, case in exercise.numbered_cases()
            if (failure := result.groups[key[0]].cases[key[1]].failure)
        ]
        # The smallest first, because a diagnosis is worded for the first case that shows it.
        failing.sort(key=lambda each: (each.key[0], each.case.hidden, each.failure.size))
        self.failing = failing[:_MOST_SUSPECTS]
        self.suspects = self.failing  # those that are examined; `sampling` may leave some out

    @cached_property
    def asked(self) -> set[str]:
        """The names that the exercise declares, or that its tests call."""
        steps = (step for _, case in self.exercise.numbered_cases() for step in case.steps)
        called = {callee(call) for step in steps for call in _calls(step)}
        return called.union(*(function.spellings for function in self.exercise.functions))

    def visible_cases(self, group: int) -> list[tuple[CaseKey, Case, bool]]:
        """Those that ran and may be spoken of, each with whether it passed."""
        pairs = zip(self.exercise.groups[group].cases, self.result.groups[group].cases, strict=True)
        return [
            ((group, index), case, verdict.status == "passed")
            for index, (case, verdict) in enumerate(pairs)
            if not verdict.skipped and (self.result.reveals_hidden or not case.hidden)
        ]

    def main_call(self, step: Step) -> ast.Call | None:
        """The outermost call in a step to something that the student wrote, or should have."""
        for call in _calls(step):
            if callee(call) in self._spellings:
                return call
        return None

    def spelled(self, name: str) -> str:
        """The spelling of a function that the student chose."""
        return self._spellings.get(name, name)

    @cached_property
    def _spellings(self) -> dict[str, str]:
        chosen = {name: name for name in self.code.functions}
        for function in self.exercise.functions:
            defined = [name for name in function.spellings if name in self.code.functions]
            defined.sort(key=lambda name: syntax.is_empty(self.code.functions[name]))
            chosen |= dict.fromkeys(function.spellings, defined[0] if defined else function.name)
        return chosen

    @cached_property
    def reruns(self) -> dict[CaseKey, tuple[Observation, ...]]:
        """The failing cases again, traced. One that slept or crashed would only do so again."""
        suspects = [
            each
            for each in self.suspects
            if getattr(each.failure.seen.outcome, "reason", "time") in ("time", "memory")
        ]
        seen = self.run_trials([Trial(self.code.source.text, each.case) for each in suspects])
        return {each.key: steps for each, steps in zip(suspects, seen, strict=True)}


class Suspect:
    """One failing case."""

    def __init__(self, evidence: Evidence, key: CaseKey, case: Case, failure: Failure) -> None:
        self.evidence = evidence
        self.code = evidence.code
        self.key = key
        self.case = case
        self.failure = failure
        self.fault = failure.fault
        self.raised = failure.seen.outcome if isinstance(failure.seen.outcome, Raised) else None

    @cached_property
    def call(self) -> ast.Call | None:
        """The call under test: in the failing step, or else the last one before it."""
        steps = [self.failure.step, *(step for step, _ in reversed(self.failure.earlier))]
        return next(filter(None, map(self.evidence.main_call, steps)), None)

    @cached_property
    def name(self) -> str:
        return self.evidence.spelled(callee(self.call))

    @property
    def function(self) -> ast.FunctionDef | None:
        return self.code.functions.get(self.name)

    @property
    def where(self) -> Place | None:
        return self.code.place(self.function) if self.function else None

    @cached_property
    def values(self) -> tuple[object, object] | None:
        """The expected and the actual value, if the call under test itself gave a wrong one."""
        match self.fault, self.failure.step.expects, self.failure.seen.outcome:
            case "value", Returns(expected), Returned(actual) if self.call:
                if self._looks_at_kept_result or self.call is expression(self.failure.step):
                    return expected, actual
        return None

    @cached_property
    def _looks_at_kept_result(self) -> bool:
        """As in `bag = fill("AB")`, followed at once by `bag`."""
        match [each for step, _ in self.failure.earlier[-1:] for each in statements(step)][-1:]:
            case [ast.Assign(targets=[ast.Name(id=name)], value=value)]:
                return name == self.failure.step.text and value is self.call
        return False

    @property
    def during_call(self) -> Observation:
        return self.failure.earlier[-1][1] if self._looks_at_kept_result else self.failure.seen

    @property
    def compared(self) -> tuple[object, object] | None:
        """As `values`, but also where the step looks at a variable that the call has changed."""
        match self.failure.step, self.failure.seen.outcome:
            case Step(text=text, expects=Returns(expected)), Returned(actual) if (
                text.isidentifier()
            ):
                return (expected, actual) if self.call and self.fault == "value" else None
        return self.values

    @property
    def crash_site(self) -> Place | None:
        return self.raised.traceback[-1] if self.raised and self.raised.traceback else None

    def message_of(self, error: str) -> str:
        """That of the exception, if the step ended in one of this type."""
        return self.raised.message[:300] if self.raised and self.raised.type == error else ""

    @property
    def rerun(self) -> Observation | None:
        index = len(self.failure.earlier) - self._looks_at_kept_result
        steps = self.evidence.reruns.get(self.key, ())[index:]
        return steps[0] if steps else None

    @property
    def trace(self) -> Trace:
        return self.rerun.trace if self.rerun else Trace()

    @cached_property
    def lines(self) -> frozenset[int]:
        """Those that ran, up to and including the failing step."""
        steps = self.evidence.reruns.get(self.key, ())[: len(self.failure.earlier) + 1]
        return frozenset(line for each in steps for line in each.trace.lines)

    @property
    def peers(self) -> list["Suspect"]:
        """The failing cases of the same group, this one included."""
        return [each for each in self.evidence.suspects if each.key[0] == self.key[0]]


def statements(step: Step) -> list[ast.stmt]:
    return [] if step.kind == "program" else _parsed(step.text)


def expression(step: Step) -> ast.expr | None:
    match statements(step):
        case [ast.Expr(value=value)]:
            return value
    return None


def _calls(step: Step) -> list[ast.Call]:
    return [] if step.kind == "program" else _calls_in(step.text)


@lru_cache(maxsize=20_000)
def _calls_in(text: str) -> list[ast.Call]:
    nodes = (node for statement in _parsed(text) for node in ast.walk(statement))
    return [node for node in nodes if isinstance(node, ast.Call)]


@lru_cache(maxsize=20_000)
def _parsed(text: str) -> list[ast.stmt]:
    tree = syntax.parse(text)
    return tree.body if tree else []
