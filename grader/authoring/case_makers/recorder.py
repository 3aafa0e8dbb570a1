"""Run cases on the reference, and write down what it did."""

import ast
import re
from collections.abc import Iterable, Sequence
from copy import copy
from dataclasses import replace
from functools import cached_property
from itertools import cycle, islice
from random import Random
from types import MappingProxyType
from typing import Any, NamedTuple, TypeVar

from grader.authoring.left_open import is_left_open
from grader.authoring.reference import Reference, Steps
from grader.code.names import is_main_guard, needed_by
from grader.code.prompts import text_lines
from grader.code.syntax import defined_names
from grader.code.tree import Code, is_definition
from grader.core.exercise import Case, Step, loosest_tolerance
from grader.core.expected import Matching, Raises, Tolerance
from grader.core.observation import Raised, Returned
from grader.loading.inputs import Strategies
from grader.sandbox.sandbox import Sandbox
from grader.values.table import Table

Item = TypeVar("Item")

# For the names with which `show` writes an argument.
_IMPORTS = MappingProxyType(
    {
        "np": "import numpy as np",
        "pd": "import pandas as pd",
        "datetime": "import datetime",
        "turtle": "import turtle",
        "Decimal": "from decimal import Decimal",
        "Fraction": "from fractions import Fraction",
    }
)
_MARGIN = 5  # a student's solution may be this much slower than the reference
_MOST_RESTARTS = 5  # after two time-outs each
_MOST_DRAWS = 40
_NEXT_DRAW = Step(kind="call", text="__import__('random').random()")


class Conventions(NamedTuple):
    """How the teacher's own cases test something."""

    tolerance: Tolerance = Tolerance()
    checks_output: bool = False
    checks_output_of_errors: bool = True
    matching: Matching = Matching()
    raises: tuple[Raises, ...] = ()

    @classmethod
    def of(cls, steps: Sequence[Step]) -> "Conventions":
        printing = [each for each in steps if each.prints is not None]
        raising = [each for each in steps if isinstance(each.expects, Raises)]
        return cls(
            checks_output_of_errors=all(each.prints is not None for each in raising),
            tolerance=loosest_tolerance(steps),
            checks_output=any(not each.text.startswith("print") for each in printing),
            matching=next((each.matching for each in printing), Matching()),
            raises=tuple(each.expects for each in steps if isinstance(each.expects, Raises)),
        )


class CaseRecorder:
    def __init__(self, reference: Reference, count: int) -> None:
        """`count` is how many inputs to draw."""
        limits = reference.limits
        seconds = min(limits.time, reference.exercise.limits.time / _MARGIN)
        self.reference = reference._replace(limits=replace(limits, time=seconds))
        self.count = count
        self._files = {each.file: Code(each) for each in reference.solution.sources}
        self.code = self._files[reference.solution.main.file]
        self._own_names = defined_names(reference.solution.main.text)
        self.gives_draws = self._takes_draws(each.text for each in reference.solution.sources)

    @property
    def strategies(self) -> Strategies:
        """Those of `inputs.py`, which must be there."""
        assert self.reference.strategies
        return self.reference.strategies

    def for_function(self, name: str) -> "CaseRecorder":
        """A recorder that ignores any seed which is only set in other functions."""
        if not self.reference.uses_chance:
            return self
        narrowed, graph = copy(self), self.reference.graph
        if own := graph.named(name):
            tops = (n for each in graph.trees for n in each.body if not is_main_guard(n))
            running = graph.within([*own, *(each for each in tops if not is_definition(each))])
            calls = (ast.unparse(each) for each in running if isinstance(each, ast.Call))
            narrowed.gives_draws = self._takes_draws(calls)
        return narrowed

    def imports_for(self, texts: Iterable[str]) -> tuple[Step, ...]:
        """The imports that these arguments need. A name that the solution defines is left alone."""
        likely = [each for each in texts if re.search(rf"\b({'|'.join(_IMPORTS)})\b", each)]
        names = (needed_by(likely) & _IMPORTS.keys()) - self._own_names
        lines = [_IMPORTS[each] for each in sorted(names)]
        return (Step(kind="run", text="; ".join(lines)),) if lines else ()

    def repeated(self, inputs: list[Item]) -> list[Item]:
        """Where chance plays a part, one input is worth trying many times."""
        count = max(self.count, len(inputs)) if self.gives_draws else len(inputs)
        return list(islice(cycle(inputs), count))

    def seen(self, sandbox: Sandbox, cases: Sequence[Case]) -> list[tuple[Case, Steps | None]]:
        """Each case gets the draws that it needs, and those that it has come first."""
        cases = self._with_draws(sandbox, cases) if self.gives_draws else cases
        return list(zip(cases, self._runs(sandbox, cases), strict=True))

    def exception(self, raised: Raised, conventions: Conventions) -> Raises | None:
        """What a case may expect. None if the reference crashed, and did not raise on purpose."""
        alike = [each for each in conventions.raises if each.type in (*raised.classes, raised.type)]
        places = (each for each in raised.traceback[-1:] if each.file in self._files)
        sites = [(self._files[each.file], each.line) for each in places]
        if any(is_left_open(code, line) for code, line in sites):
            return None  # the statement rules this input out
        statements = [node for code, line in sites for node in code.around(line, ast.stmt)[:1]]
        if not any(isinstance(node, ast.Raise | ast.Assert) for node in statements):
            # Python raised it, not the reference, so its message can't be demanded.
            return Raises(type=alike[0].type) if alike and not raised.missing else None
        messages = [each.message for each in alike]
        is_exact = None not in messages or raised.message in messages
        is_exact &= bool(alike) or self._is_worded_in_statement(statements[0], raised.message)
        message = raised.message if is_exact and raised.message else None
        return Raises(type=alike[0].type if alike else raised.type, message=message)

    def _is_worded_in_statement(self, raising: ast.stmt, message: str) -> bool:
        """True also if there is no statement yet, which must then give the words."""
        if not (statement := self._statement):
            return True
        pieces = (n for line in text_lines(raising) for n in line.pieces if n in message)
        words = max(pieces, key=len, default=message if " " in message else "")
        # Not where the statement happens to use the same words in a sentence.
        given = re.escape(" ".join(words.split()))
        quoted = rf"""(["'`*]|: |message |boodschap |melding ){given}|{given}["'`*]"""
        return bool(words) and re.search(quoted, statement) is not None

    @cached_property
    def _statement(self) -> str:
        return " ".join(self.reference.statement.split())

    def _takes_draws(self, code: Iterable[str]) -> bool:
        """Given draws would overrule a seed that the solution or the spec chooses."""
        texts = (*code, *self.reference.shared_code)
        is_seeded = any(re.search(r"\b(seed|Random)\(\s*[^\s)]", each) for each in texts)
        return self.reference.uses_chance and not is_seeded

    def _runs(self, sandbox: Sandbox, cases: Sequence[Case]) -> list[Steps | None]:
        runs = self.reference.run(sandbox, cases) if cases else []
        for _ in range(_MOST_RESTARTS):
            if left := [index for index, each in enumerate(runs) if each is None]:
                again = self.reference.run(sandbox, [cases[index] for index in left])
                for index, each in zip(left, again, strict=True):
                    runs[index] = each
        return runs

    def _with_draws(self, sandbox: Sandbox, cases: Sequence[Case]) -> list[Case]:
        """Gives each case just the values for `random` that the reference takes.

        It is offered many. The first that is left over tells how many were taken. If none is left,
        the case gets none.
        """
        asking = []
        for number, case in enumerate(cases):
            # Just off the round numbers, on which `int` and `ceil` pick different outcomes.
            more = (n / 1000 for n in Random(number).sample(range(13, 1000, 10), _MOST_DRAWS))
            draws = tuple(dict.fromkeys((*case.draws, *more)))
            asking.append(replace(case, draws=draws, steps=(*case.steps, _NEXT_DRAW)))
        found = []
        for case, asked, seen in zip(cases, asking, self._runs(sandbox, asking), strict=True):
            last = seen[-1].outcome if seen and len(seen) == len(asked.steps) else None
            left = last.value if isinstance(last, Returned) and type(last.value) is float else None
            taken = asked.draws.index(left) if left in asked.draws else 0
            found.append(replace(case, draws=asked.draws[:taken]))
        return found


def blank_like(case: Case) -> Case:
    """A hidden case with only the `setup`, `given` and files of its spec and its group."""
    steps = tuple(each for each in case.steps if each.prepares and not each.is_of_case)
    return Case(steps=steps, hidden=True, files=case.files)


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
