"""Turn inputs into cases, with what the reference does as the expectation.

A case asks no more than the teacher's own cases for that function do: an argument's state counts
if one of those looks at it after the call, and likewise for output and for messages.
"""

import ast
from collections.abc import Iterable, Sequence
from dataclasses import replace
from types import MappingProxyType
from typing import Any, NamedTuple

from grader.authoring.reference import Reference, Steps
from grader.code import syntax
from grader.code.names import needed_by
from grader.code.tree import Code, callee, calls_in, names_in, parameters
from grader.core.errors import SpecError
from grader.core.exercise import Case, Matching, Raises, Returns, Step, Tolerance
from grader.core.observation import Raised, Returned
from grader.core.spelling import suggest
from grader.loading.inputs import Input
from grader.sandbox.sandbox import Sandbox
from grader.values import show
from grader.values.literal import is_writable
from grader.values.table import Table, tables_in

_CHANGEABLE = (list, dict, set, Table)
# For the names with which `show` writes an argument.
_IMPORTS = MappingProxyType(
    {
        "np": "import numpy as np",
        "pd": "import pandas as pd",
        "datetime": "import datetime",
        "Decimal": "from decimal import Decimal",
        "Fraction": "from fractions import Fraction",
    }
)


class Conventions(NamedTuple):
    """How the spec tests one function."""

    group: str
    blank: Case  # with the set-up and the data files
    parameters: tuple[str, ...]
    watched: frozenset[int] = frozenset()
    tolerance: Tolerance = Tolerance()
    checks_output: bool = False
    matching: Matching = Matching()
    raises: tuple[Raises, ...] = ()
    counts_index: bool | None = None  # of a table; None if no case tells


class DrawnCase(NamedTuple):
    input: Input
    case: Case
    group: str

    @property
    def outcome(self) -> str:
        """The same for inputs on which the reference does the same."""
        return repr([(step.expects, step.prints) for step in self.case.steps])


class Oracle:
    def __init__(self, reference: Reference, blank: Case = Case()) -> None:  # noqa: B008
        """`blank` has the set-up and the files for a function that no case calls yet."""
        self._blank = blank
        self.reference = reference
        self.code = Code(reference.solution.main)
        self.conventions: dict[str, Conventions] = {}

    def drawn_cases(self, sandbox: Sandbox, inputs: Sequence[Input]) -> list[DrawnCase]:
        """Leaves out inputs on which the reference crashes, or gives no literal."""
        cases = [self._blank_case(each) for each in inputs]
        runs = self.reference.run(sandbox, cases)
        recorded = map(self._recorded, inputs, cases, runs)
        kept = ((each, case) for each, case in zip(inputs, recorded, strict=True) if case)
        return [DrawnCase(i, case, self.conventions_for(i.function).group) for i, case in kept]

    def conventions_for(self, function: str) -> Conventions:
        if function not in self.conventions:
            self.conventions[function] = self._read_conventions(function)
        return self.conventions[function]

    def _blank_case(self, given: Input) -> Case:
        conventions = self.conventions_for(given.function)
        texts = list(map(show, given.arguments))
        names = {
            index: "".join(conventions.parameters[index : index + 1]) or f"argument{index + 1}"
            for index in sorted(conventions.watched)
            if isinstance(given.arguments[index:][:1] and given.arguments[index], _CHANGEABLE)
        }
        passed = ", ".join(names.get(index, text) for index, text in enumerate(texts))
        imports = "; ".join(_IMPORTS[n] for n in sorted(needed_by(texts) & _IMPORTS.keys()))
        steps = (
            *[Step(kind="run", text=imports)] * bool(imports),
            *(Step(kind="run", text=f"{name} = {texts[index]}") for index, name in names.items()),
            Step(kind="call", text=f"{given.function}({passed})"),
            *(Step(kind="call", text=name) for name in names.values()),
        )
        return replace(conventions.blank, name=given.call, steps=conventions.blank.steps + steps)

    def _recorded(self, given: Input, case: Case, seen: Steps | None) -> Case | None:
        conventions, steps = self.conventions_for(given.function), []
        if seen is None or len(seen) != len(case.steps):
            return None
        for step, each in zip(case.steps, seen, strict=True):
            is_the_call = step.kind == "call" and not step.text.isidentifier()
            expects: Returns | Raises | None = None
            if isinstance(each.outcome, Returned) and is_writable(each.outcome.value):
                value = as_expected(each.outcome.value, conventions.counts_index)
                expects = Returns(value=value, tolerance=conventions.tolerance)
            elif isinstance(each.outcome, Raised) and is_the_call:
                expects = self._exception(each.outcome, conventions)
            if expects is None or each.cut:
                return None
            prints = each.output if is_the_call and conventions.checks_output else None
            checked = replace(step, expects=expects, prints=prints, matching=conventions.matching)
            steps.append(checked if step.kind == "call" else step)
        return replace(case, steps=tuple(steps))

    def _exception(self, raised: Raised, conventions: Conventions) -> Raises | None:
        alike = [each for each in conventions.raises if each.type in (*raised.classes, raised.type)]
        sites = [self.code.around(place.line, ast.stmt)[:1] for place in raised.traceback[-1:]]
        if not any(isinstance(node, ast.Raise | ast.Assert) for site in sites for node in site):
            # Python raised it, not the reference, so its message can't be demanded.
            return Raises(type=alike[0].type) if alike else None
        is_exact = not alike or any(each.message is not None for each in alike)
        message = raised.message if is_exact and raised.message else None
        return Raises(type=alike[0].type if alike else raised.type, message=message)

    def _read_conventions(self, function: str) -> Conventions:
        exercise = self.reference.exercise
        listed = (each.spellings for each in exercise.functions if function in each.spellings)
        spellings = next(listed, (function,))
        uses = [
            (group, case, index, call)
            for group in sorted(exercise.groups, key=lambda each: each.name not in spellings)
            for case in group.cases
            for index, step in enumerate(case.steps)
            if step.kind in ("call", "run", "test") and (call := _call_in(step, spellings))
        ]
        definition = next(filter(None, map(self.code.functions.get, spellings)), None)
        if not uses and function not in (group.name for group in exercise.groups):
            advice = suggest(function, self.code.functions) or "give it a case first"
            path = self.reference.folder / "inputs.py"
            raise SpecError(f"CALLS has `{function}`, but no case calls it; {advice}", path)
        steps = [case.steps[index] for _, case, index, _ in uses]
        if any(step.checkers or step.figure or step.launch.take is not None for step in steps):
            message = f"`{function}` has a checker, a figure or `yields`; take it out of CALLS"
            raise SpecError(message, self.reference.folder / "inputs.py")
        tables = [n for step in steps for n in tables_in(getattr(step.expects, "value", None))]
        first = uses[0][1] if uses else self._blank
        setup = tuple(step for step in first.steps if step.prepares)
        return Conventions(
            group=uses[0][0].name if uses else function,
            blank=Case(steps=setup, hidden=True, files=first.files),
            parameters=tuple(parameters(definition)) if definition else (),
            watched=frozenset(
                n
                for _, case, at, call in uses
                for n in _looked_at(call, case.steps[at + 1 :], self.code)
            ),
            tolerance=loosest_tolerance(steps),
            checks_output=any(
                step.prints is not None and not step.text.startswith("print") for step in steps
            ),
            matching=next((step.matching for step in steps if step.prints is not None), Matching()),
            raises=tuple(step.expects for step in steps if isinstance(step.expects, Raises)),
            counts_index=any(each.index for each in tables) if tables else None,
        )


def loosest_tolerance(steps: Iterable[Step]) -> Tolerance:
    found = (step.expects.tolerance for step in steps if isinstance(step.expects, Returns))
    return max(found, key=lambda each: (each.relative, each.absolute), default=Tolerance())


def _call_in(step: Step, spellings: tuple[str, ...]) -> ast.Call | None:
    calls = calls_in(syntax.statements(step.text))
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


def as_expected(value: Any, counts_index: bool | None = None) -> Any:
    """By default a table's index counts if it has labels, and not just the numbers of rows."""
    if isinstance(value, Table):
        has_labels = any(value.index_names) or any(type(n) is not int for n in value.index or ())
        return (
            value
            if (has_labels if counts_index is None else counts_index)
            else value.without_index()
        )
    if type(value) is dict:
        return {key: as_expected(each, counts_index) for key, each in value.items()}
    is_sequence = type(value) in (list, tuple)
    return type(value)(as_expected(each, counts_index) for each in value) if is_sequence else value
