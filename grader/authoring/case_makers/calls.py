"""Cases for a function."""

import ast
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from grader.authoring.case_makers.protocol import DrawnCase, distinct, with_draws
from grader.authoring.case_makers.recorder import CaseRecorder, Conventions, as_expected, blank_like
from grader.authoring.promises import asks_to_keep_arguments
from grader.authoring.reference import Steps
from grader.code import syntax
from grader.code.constructs import is_generator
from grader.code.tree import Code, callee, calls_in, names_in, parameters
from grader.core.errors import SpecError
from grader.core.exercise import Case, Step
from grader.core.expected import Raises, Returns, Tolerance
from grader.core.observation import Raised, Returned
from grader.core.script import Launch
from grader.core.spelling import suggest
from grader.loading.inputs import Input, Key
from grader.sandbox.sandbox import Sandbox
from grader.values import matches, show
from grader.values.literal import is_writable
from grader.values.table import Table, tables_in

_CHANGEABLE = (list, dict, set, Table)
_SAMPLE = 40  # of the inputs, to find out what the reference affects
_ITEMS = 12  # of a generator
_NAN = r"^nan$|np\.array\(\[+np\.nan(\W+np\.nan)*\]+\)"


class FunctionCaseMaker:
    def __init__(
        self,
        recorder: CaseRecorder,
        function: str,
        key: Key,
        blank: Case = Case(),  # noqa: B008
    ) -> None:
        """`blank` has the set-up and the files for a function that no case calls yet."""
        self.subject, self.key, self.doubts = function, key, list[str]()
        self._recorder = recorder.for_function(function)
        exercise, code = recorder.reference.exercise, recorder.code
        spellings = exercise.spellings_of(function)
        uses = [
            (group, case, index, call)
            for group in sorted(exercise.behaviour.groups, key=lambda n: n.name not in spellings)
            for case in group.cases
            for index, step in enumerate(case.steps)
            if step.kind in ("call", "run", "test") and (call := _call_in(step, spellings))
        ]
        path = recorder.reference.folder / "inputs.py"
        if not uses and function not in (group.name for group in exercise.groups):
            advice = suggest(function, code.functions) or "give it a case first"
            raise SpecError(f"CALLS has `{function}`, but no case calls it; {advice}", path)
        steps = [case.steps[index] for _, case, index, _ in uses]
        if any(step.checkers or step.figure for step in steps):
            raise SpecError(f"`{function}` has a checker or a figure; take it out of CALLS", path)
        definition = next(filter(None, map(code.functions.get, spellings)), None)
        tables = [n for step in steps for n in tables_in(getattr(step.expects, "value", None))]
        self._is_new = not uses
        self._must_keep = not uses and asks_to_keep_arguments(recorder.reference.said_of(function))
        self._group = uses[0][0].name if uses else function
        self._blank = blank_like(uses[0][1] if uses else blank)
        self._parameters = parameters(definition) if definition else []
        self._conventions = Conventions.of(steps)
        self._counts_index = any(each.index for each in tables) if tables else None
        looks = [
            (group.name, index)
            for group, case, at, call in uses
            for index in _looked_at(call, case.steps[at + 1 :], code)
        ]
        # That an argument stays as it is must not cost points in a second group.
        self._watched = {index for group, index in looks if group == self._group}
        self._watched_anywhere = {index for _, index in looks}
        yields = any(each.launch.take is not None for each in steps)
        self._launch = Launch(take=_ITEMS if yields or is_generator(definition) else None)

    def draw(self, sandbox: Sandbox) -> list[DrawnCase]:
        strategies = self._recorder.strategies
        return self.cases_for(sandbox, strategies.draw(sandbox, self.key, self._recorder.count))

    def cases_for(self, sandbox: Sandbox, inputs: list[Input]) -> list[DrawnCase]:
        self._note_effects(sandbox, inputs[:: len(inputs) // _SAMPLE + 1])
        return self._recorded(sandbox, self._recorder.repeated(inputs))

    def simpler(self, sandbox: Sandbox, than: DrawnCase) -> Iterator[list[DrawnCase]]:
        strategies = self._recorder.strategies
        inputs = strategies.simpler(sandbox, self.key, self._recorder.count, than.recipe)
        yield self._recorded(sandbox, inputs, than.case.draws)

    def _note_effects(self, sandbox: Sandbox, inputs: list[Input]) -> None:
        """Decides whether cases check the arguments afterwards, and the output.

        They do for a function without a result, since changing or printing is what that is for.
        """
        watched, conventions = self._watched, self._conventions
        self._watched = every = set(range(max((len(each.value) for each in inputs), default=0)))
        self._conventions = conventions._replace(checks_output=True)
        everything = self._recorded(sandbox, inputs)
        calls = [n for each in everything for n in each.case.steps if n.prints is not None]
        has_result = any(getattr(each.expects, "value", None) is not None for each in calls)
        changed = {index for each in everything for index in self._changed(each)}
        watched = watched | (changed & self._watched_anywhere)
        if self._must_keep and not changed:
            watched = every
        if self._is_new or not has_result:
            watched = watched | changed
            prints = any(each.prints for each in calls) and (self._is_new or not changed)
            conventions = conventions._replace(checks_output=conventions.checks_output or prints)
        self._watched, self._conventions = watched, conventions
        self.doubts = [
            f"`{self.subject}` changes its argument `{self._name_of(index)}`, but no case looks at "
            "that afterwards; add one that does, or have your solution work on a copy"
            for index in sorted(changed - watched)
        ]

    def _changed(self, drawn: DrawnCase) -> Iterator[int]:
        after = {step.text: getattr(step.expects, "value", None) for step in drawn.case.steps}
        for index, before in enumerate(drawn.recipe.value):
            name = self._name_of(index)
            if name in after and not matches(after[name], before, Tolerance()):
                yield index

    def _name_of(self, index: int) -> str:
        return "".join(self._parameters[index : index + 1]) or f"argument{index + 1}"

    def _recorded(
        self, sandbox: Sandbox, inputs: Sequence[Input], draws: tuple[float, ...] = ()
    ) -> list[DrawnCase]:
        """Leaves out inputs on which the reference crashes, or gives no literal."""
        runs = self._recorder.seen(sandbox, [self._asking(each, draws) for each in inputs])
        cases = (self._expecting(case, seen) for case, seen in runs)
        return distinct(
            DrawnCase(self.subject, with_draws(case.name, case), case, self._group, given)
            for given, case in zip(inputs, cases, strict=True)
            if case
        )

    def _asking(self, given: Input, draws: tuple[float, ...]) -> Case:
        """A case that makes the call, and expects nothing yet."""
        values = dict(enumerate(given.value))
        watched = (n for n in sorted(self._watched) if isinstance(values.get(n), _CHANGEABLE))
        names = {index: self._name_of(index) for index in watched}
        passed = ", ".join(names.get(n) or show(values[n]) for n in values) if names else given.text
        steps = (
            *self._blank.steps,
            *self._recorder.imports_for([given.text]),
            *(Step(kind="run", text=f"{name} = {show(values[n])}") for n, name in names.items()),
            Step(kind="call", text=f"{self.subject}({passed})", launch=self._launch),
            *(Step(kind="call", text=name) for name in names.values()),
        )
        name, files = f"{self.subject}({given.text})", self._blank.files
        return Case(name=name, steps=steps, hidden=True, files=files, draws=draws)

    def _expecting(self, case: Case, seen: Steps | None) -> Case | None:
        """The case, expecting what the reference did. None if a spec can't hold that."""
        conventions, steps = self._conventions, []
        if seen is None or len(seen) != len(case.steps):
            return None
        for step, each in zip(case.steps, seen, strict=True):
            is_the_call = step.kind == "call" and not step.text.isidentifier()
            expects: Returns | Raises | None = None
            if isinstance(each.outcome, Returned) and self._is_fair(each.outcome.value, case):
                value = as_expected(each.outcome.value, self._counts_index)
                expects = Returns(value=value, tolerance=conventions.tolerance)
            elif isinstance(each.outcome, Raised) and is_the_call:
                expects = self._recorder.exception(each.outcome, conventions)
                if step.launch.take:  # a generator raises only once it is asked for items
                    step = replace(step, text=f"list({step.text})", launch=Launch())
            if expects is None or each.cut:
                return None
            prints = each.output if is_the_call and conventions.checks_output else None
            checked = replace(step, expects=expects, prints=prints, matching=conventions.matching)
            steps.append(checked if step.kind == "call" else step)
        return replace(case, steps=tuple(steps))

    def _is_fair(self, value: object, case: Case) -> bool:
        """NaN out of numbers is numpy's way to crash, so such input is hardly meant."""
        if not is_writable(value):
            return False
        is_meant = not self._is_new or "nan" in f"{case.name} {self._recorder.code.source.text}"
        return is_meant or not re.search(_NAN, show(value))


def _call_in(step: Step, spellings: tuple[str, ...]) -> ast.Call | None:
    calls = calls_in(syntax.statements(step.text)) if any(n in step.text for n in spellings) else ()
    return next((call for call in calls if callee(call) in spellings), None)


def _looked_at(call: ast.Call, later: tuple[Step, ...], code: Code) -> list[int]:
    """The positions of the arguments that the steps right after a call inspect."""
    seen: set[str] = set()
    for step in later:
        look = syntax.expression(step.text)
        if step.kind != "call" or look is None or not names_in(look).isdisjoint(code.functions):
            break
        seen |= names_in(look)
    return [index for index, each in enumerate(call.args) if getattr(each, "id", None) in seen]
