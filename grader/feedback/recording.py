"""A failing case, run again to see what each statement did."""

import ast
import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Protocol

from grader.code.changes import changed_by
from grader.code.tree import (
    Code,
    callee,
    calls_in,
    find,
    is_docstring,
    line_span,
    names_in,
    nodes_in,
    parameters,
)
from grader.core.exercise import Case, Step, Trial
from grader.core.observation import Moment, Observation, Raised, Returned, Stopped
from grader.core.result import Failure
from grader.core.script import Probe, Steps
from grader.core.submission import Place
from grader.feedback.in_tests import ends_as_graded, of_failing_statement
from grader.values import show

_NEVER = 1 << 60
_WHOLE = Steps(most=150_000, gap_from=1300, gap_to=_NEVER)
_ENDLESS = Steps(most=20_000, gap_from=300, gap_to=_NEVER)
MAKING = ("__init__", "__new__", "__post_init__")
_START, _END = 500, 700  # the steps that are kept of a long run


class RunTrials(Protocol):
    processes: int  # that it has started so far

    def __call__(
        self, trials: Sequence[Trial], *probes: Probe
    ) -> list[tuple[Observation, ...]]: ...


class Moments:
    """What each statement of one step did."""

    def __init__(self, files: Mapping[str, Code], seen: Observation) -> None:
        self.files = files
        self.moments = seen.moments
        self.is_finished = bool(self.moments) and self.moments[-1].kind != "gap"
        self.is_finished &= not isinstance(seen.outcome, Stopped)

    def statement(self, moment: Moment) -> ast.stmt | None:
        return self.files[moment.file].statement_at(moment.line)

    def function_name(self, moment: Moment) -> str:
        return getattr(self.files[moment.file].function_at(moment.line), "name", "")

    def parts(self, moment: Moment) -> dict[ast.AST, tuple[str, str]]:
        """The type and the text of each part that was worked out, oldest first."""
        nodes = self.files[moment.file].nodes
        known = (each for each in moment.parts if 0 <= each.number < len(nodes))
        return {nodes[each.number]: (each.type, each.text) for each in known}


class Recording(Moments):
    """Of the failing step, or of the last one before it that ran any of the student's code."""

    def __init__(
        self,
        files: Mapping[str, Code],
        failure: Failure,
        run: Sequence[Observation],
        showing: Collection[str] = (),
        steps_shown: int = 0,
    ) -> None:
        """Past methods that are only `showing` an object, it matters what changed it."""
        self.files, self.run = files, run if _ends_alike(failure, run) else ()
        self._failure = failure
        shown = self._up_to_last_change(showing) if showing else self.run
        shown = self.run[:steps_shown] or shown
        steps = [*(step for step, _ in failure.earlier), failure.step]
        ran = [index for index, seen in enumerate(shown) if seen.moments]
        if shown and not shown[-1].moments:  # the test looks at what an earlier step has left
            ran = [n for n in ran if not self._only_tells(steps[n], shown[n])] or ran
        last = max(ran, default=-1)
        self.step: Step = steps[last]
        self.is_failing_step = self.step is failure.step
        self.seen = shown[last] if shown else failure.seen
        if failure.test and self.run:
            self.seen, self.is_failing_step = of_failing_statement(failure, self.seen)
        self.is_failing_step &= shown is self.run
        self.lacks_a_result = failure.mismatch == "value" and self.is_failing_step
        self.lacks_a_result &= self.seen.outcome == Returned(value=None)
        super().__init__(files, self.seen)

    def of_step_through(self, place: Place) -> "Recording":
        """Of the last step that ran this line, if this one did not."""
        statement = self.files[place.file].statement_at(place.line)
        wanted = place.file, statement and statement.lineno

        def has_run(seen: Observation) -> bool:
            return any((each.file, each.line) == wanted for each in seen.moments)

        steps = [count for count, seen in enumerate(self.run[:-1], 1) if has_run(seen)]
        if has_run(self.seen) or not steps:
            return self
        return Recording(self.files, self._failure, self.run, steps_shown=steps[-1])

    def _up_to_last_change(self, showing: Collection[str]) -> Sequence[Observation]:
        """Without the calls at the end that only show an object, if another method ran on it."""
        run = self.run
        outermost = [
            (step, at, self.function_name(moment))
            for step, seen in enumerate(run)
            for at, moment in enumerate(seen.moments)
            if moment.depth == 1
        ]
        others = [each for each in outermost if each[2] not in showing]
        if not others or others[-1] is outermost[-1] or others[-1][2] in MAKING:
            return run
        step, at, _ = others[-1]
        if step < len(run) - 1 and not self._may_change(run[step], at):
            return run  # an earlier look at the object went well
        return [*run[:step], replace(run[step], moments=run[step].moments[: at + 1])]

    def _only_tells(self, step: Step, seen: Observation) -> bool:
        """As `abs(vector)` does: it is given nothing, stores nothing, and its result was right."""
        last = seen.moments[-1]
        function = self.files[last.file].function_at(last.line)
        is_right = getattr(step.expects, "value", None) is not None
        takes_nothing = function is not None and parameters(function) == ["self"]
        return is_right and takes_nothing and not self._may_change(seen, -1)

    def _may_change(self, seen: Observation, at: int) -> bool:
        """Not a function that only works out its result, in variables of its own."""
        code = self.files[seen.moments[at].file]
        function = code.function_at(seen.moments[at].line)
        if not function:
            return False
        made = (n for n in find(function, ast.Assign) if isinstance(n.value, ast.List | ast.Dict))
        own = {ast.unparse(each.targets[0]) for each in made} & names_in(function, ast.Store)
        changed = filter(None, map(changed_by, nodes_in(function)))
        is_plain = all(isinstance(n, ast.Return) or is_docstring(n) for n in function.body)
        has_helpers = any(callee(each) in code.functions for each in calls_in(function.body))
        return any(ast.unparse(n) not in own for n in changed) or (has_helpers and not is_plain)

    def crash_before(self, index: int) -> int:
        """Where the exception arose that is passed on at this moment."""
        moments = self.moments
        while index and moments[index - 1].kind == "raise":
            if moments[index - 1].depth <= moments[index].depth:
                break
            index -= 1
        return index

    def focus(self, moment: Moment) -> Place:
        """For a statement that starts with a line like `return (`: where it last got to."""
        statement, parts = self.statement(moment), self.parts(moment)
        ends = range(moment.line + 1, (statement.end_lineno or 0) + 1) if statement else ()
        lines = [getattr(n, "lineno", 0) for n in parts if not isinstance(n, ast.BoolOp)]
        is_below = bool(lines) and all(line in ends for line in lines)
        return Place(file=moment.file, line=max(lines) if is_below else moment.line)

    def crash(self, site: Place) -> int | None:
        """The moment at which the last exception on this line arose."""
        found = None
        for index, moment in enumerate(self.moments if self.is_finished else ()):
            statement = self.statement(moment) if moment.kind == "raise" else None
            lines = line_span(statement) if statement else ()
            # Each caller on the way out has a moment too, and in a recursion on the same line.
            before = self.moments[index - 1]
            is_passed_on = before.kind == "raise" and before.depth > moment.depth
            if moment.file == site.file and site.line in lines and not is_passed_on:
                found = index
        return found

    def failed_operation(self, crash: Moment) -> ast.AST | None:
        """The last part to get a value is an operand of it, or stands beside it."""
        parents = self.files[crash.file].parents
        return next((parents[last] for last in reversed(self.parts(crash))), None)

    @cached_property
    def lines(self) -> set[tuple[str, int]]:
        """On which a statement starts that ran, in any of the steps."""
        moments = (each for seen in self.run for each in seen.moments if each.kind != "call")
        return {(each.file, each.line) for each in moments}

    @cached_property
    def types(self) -> dict[ast.AST, set[str]]:
        """Those that each part has had."""
        found: dict[ast.AST, set[str]] = {}
        for moment in (each for seen in self.run for each in seen.moments):
            for node, (kind, _) in self.parts(moment).items():
                found.setdefault(node, set()).add(kind)
        return found

    def before(self, index: int) -> list[int]:
        """The earlier moments of the same call, the latest first, back to any gap."""
        found, call = [], self.moments[index].call
        for earlier in reversed(range(index)):
            if self.moments[earlier].kind == "gap":
                break
            if self.moments[earlier].call == call:
                found.append(earlier)
        return found


def place_of(moment: Moment) -> Place:
    return Place(file=moment.file, line=moment.line)


def replay_trial(case: Case, failure: Failure) -> Trial:
    up_to_failure = replace(case, steps=case.steps[: len(failure.earlier) + 1])
    return Trial(up_to_failure, steps=_ENDLESS if is_endless(failure) else _WHOLE)


def with_their_ends(
    trials: Sequence[Trial], runs: Sequence[tuple[Observation, ...]], run_trials: RunTrials
) -> list[tuple[Observation, ...]]:
    """Records long runs again, to keep their last steps: only now is their length known."""
    long = {}
    for index, (trial, run) in enumerate(zip(trials, runs, strict=True)):
        steps = next((seen.trace.steps for seen in reversed(run) if seen.moments), 0)
        if trial.steps is _WHOLE and _WHOLE.gap_from <= steps < _WHOLE.most:
            long[index] = trial._replace(steps=Steps(_WHOLE.most, _START, steps - _END))
    again = dict(zip(long, run_trials(list(long.values()), "replay"), strict=True))
    return [again.get(index, run) for index, run in enumerate(runs)]


def is_endless(failure: Failure) -> bool:
    outcome = failure.seen.outcome
    return isinstance(outcome, Stopped) or "RecursionError" in getattr(outcome, "classes", ())


def _ends_alike(failure: Failure, run: Sequence[Observation]) -> bool:
    """Code that goes by the clock may do something else this time, and that must not be shown."""
    if len(run) != len(failure.earlier) + 1:
        return False
    graded, now = failure.seen, run[-1]
    if is_endless(failure) or isinstance(now.outcome, Stopped):
        return not isinstance(now.outcome, Returned)
    if failure.test:
        return ends_as_graded(failure, now)
    return _summary(graded) == _summary(now)


def _summary(seen: Observation) -> str:
    match seen.outcome:
        case Raised(classes=classes, traceback=traceback):
            ending = f"{classes} {traceback[-1:]}"
        case outcome:
            ending = show(getattr(outcome, "value", None))
    return re.sub(r" at 0x\w+", "", ending + seen.output)
