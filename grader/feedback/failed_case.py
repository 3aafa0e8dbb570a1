"""One failing case, with what the rules ask about it."""

import ast
import builtins
from collections.abc import Collection
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from grader.code.tree import Code, N, callee, calls_in
from grader.core.exercise import Case, Step
from grader.core.expected import Returns
from grader.core.ids import group_of
from grader.core.observation import Moment, Observation, Raised, Returned, Trace
from grader.core.result import Diagnosis, Failure
from grader.core.spelling import nearest
from grader.core.submission import Place
from grader.feedback.recording import Recording

if TYPE_CHECKING:
    from grader.feedback.evidence import Evidence

PROGRAM = "/"  # as a subject


class Crash(NamedTuple):
    type: str
    message: str
    site: Place
    code: Code  # of the file that it is in

    def on_line(self, kind: "builtins.type[N]") -> list[N]:
        return self.code.on_line(self.site.line, kind)


class FailedCase:
    def __init__(self, evidence: "Evidence", case: Case, failure: Failure) -> None:
        self.evidence = evidence
        self.code = evidence.code
        self.id = case.id
        self.group = group_of(case.id)
        self.case = case
        self.failure = failure
        self.mismatch = failure.mismatch
        self.raised = failure.seen.outcome if isinstance(failure.seen.outcome, Raised) else None
        self.said: dict[str, Diagnosis] = {}  # by id: what the rules made of this very case

    @cached_property
    def call(self) -> ast.Call | None:
        """The call under test: in the failing step, or else the last one before it."""
        if self.failure.test and self.failure.step == self.case.steps[0]:  # it has no one statement
            return self._only_call()
        steps = [self.failure.step, *(step for step, _ in reversed(self.failure.earlier))]
        earlier = self.failure.test.earlier if self.failure.test else ()
        steps += (Step(kind="test", text=text) for text in reversed(earlier))
        return next(filter(None, map(self.evidence.main_call, steps)), None)

    def _only_call(self) -> ast.Call | None:
        is_alone = len(set(self.evidence.subjects_of(self.case))) == 1
        return self.evidence.main_call(self.failure.step) if is_alone else None

    @cached_property
    def name(self) -> str:
        return self.evidence.spelled(callee(self.call))

    @cached_property
    def subject(self) -> str:
        """What is under test: a function, the program, or else whatever its group is about."""
        return self.name or (PROGRAM if self.failure.step.kind == "program" else f"/{self.group}")

    @property
    def culprit(self) -> str:
        """The function to name in a title. Empty if another call may as well be at fault."""
        if len(self._called & self.code.functions.keys()) > 1:
            return ""
        is_of_class = self.name in self.code.classes or (
            self.function is not None and self.code.takes_self(self.function)
        )
        is_alone = not any(self.evidence.main_call(step) for step, _ in self.failure.earlier)
        is_alone &= not self.failure.test or self.failure.test.stands_alone
        return self.name if is_alone or not is_of_class else ""

    @property
    def calls_several(self) -> bool:
        """Of the student's functions and classes, in the failing step."""
        return len(self._called & {*self.code.functions, *self.code.classes}) > 1

    @property
    def _called(self) -> set[str]:
        return set(map(callee, calls_in(self.evidence.statements(self.failure.step))))

    def makes(self, cls: str) -> bool:
        """Whether the test itself makes an object of this class, by its failing step."""
        return any(f"{cls}(" in n for n in (*self.failure.earlier_code, self.failure.step.text))

    def unused_near(self, name: str, methods: Collection[str]) -> str | None:
        """One of these that is spelled much like the name, and that no test or line uses."""
        used = self.evidence.asked | {each.attr for each in self.code.find(ast.Attribute)}
        return nearest(name, set(methods) - used, cutoff=0.8)

    @property
    def function(self) -> ast.FunctionDef | None:
        return self.code.functions.get(self.name)

    @property
    def where(self) -> Place | None:
        defined = self.function or self.code.classes.get(self.name)
        return self.code.place(defined) if defined else None

    @cached_property
    def values(self) -> tuple[object, object] | None:
        """The expected and the actual value, if the call under test itself gave a wrong one."""
        match self.mismatch, self.failure.step.expects, self.failure.seen.outcome:
            case "value", Returns(value=expected), Returned(value=actual) if self.call:
                is_the_step = self.call is self.evidence.expression(self.failure.step)
                if is_the_step or self._looks_at_kept_result:
                    return expected, actual
        return None

    @cached_property
    def _looks_at_kept_result(self) -> bool:
        """As in `bag = fill("AB")`, followed at once by `bag`."""
        before = [self.evidence.statements(step) for step, _ in self.failure.earlier[-1:]]
        match before and before[0][-1:]:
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
            case Step(text=text, expects=Returns(value=expected)), Returned(value=actual) if (
                text.isidentifier() and not self.failure.test
            ):
                return (expected, actual) if self.call and self.mismatch == "value" else None
        return self.values

    @property
    def crash_site(self) -> Place | None:
        return self.raised.traceback[-1] if self.raised and self.raised.traceback else None

    @cached_property
    def crash_moment(self) -> Moment | None:
        index = self.recording.crash(self.crash_site) if self.crash_site else None
        return None if index is None else self.recording.moments[index]

    def crash(self, *types: str) -> Crash | None:
        """If the step raised in the student's own code: one of these types, or else any."""
        raised, site = self.raised, self.crash_site
        if raised and site and raised.type in (types or [raised.type]):
            return Crash(raised.type, raised.message, site, self.evidence.files[site.file])
        return None

    def message_of(self, error: str) -> str:
        """That of the exception, if the step ended in one of this type."""
        return self.raised.message[:300] if self.raised and self.raised.type == error else ""

    @property
    def rerun(self) -> Observation | None:
        index = len(self.failure.earlier) - self._looks_at_kept_result
        steps = self.evidence.rerun(self)[index:]
        return steps[0] if steps else None

    @property
    def recording(self) -> Recording:
        return self.evidence.record([self])[0]

    @property
    def trace(self) -> Trace:
        return self.rerun.trace if self.rerun else Trace()

    @cached_property
    def lines(self) -> frozenset[int]:
        """Those that ran, up to and including the failing step."""
        steps = self.evidence.rerun(self)[: len(self.failure.earlier) + 1]
        return frozenset(line for each in steps for line in each.trace.lines)

    @property
    def peers(self) -> list["FailedCase"]:
        """The failing cases of the same function, this one included."""
        return [each for each in self.evidence.examined if each.subject == self.subject]

    def has_run(self, place: Place) -> bool:
        """Outside the main file, that takes a recording."""
        if place.file == self.code.source.file:
            return place.line in self.lines
        return (place.file, place.line) in self.recording.lines
