"""Valid arguments for each function, drawn in the sandbox by `strategy_harness`."""

import re
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from grader.core.errors import SpecError
from grader.core.exercise import Exercise
from grader.core.observation import Returned, Skipped
from grader.core.script import Action, Limits, Script
from grader.core.submission import Source, Submission
from grader.formats.submission.reader import read_teachers
from grader.sandbox.sandbox import Sandbox
from grader.values import show
from grader.values.kinds.opaque import Opaque
from grader.values.literal import is_writable
from grader.values.table import Table

_LIMITS = Limits(time=120, memory=1024, total=120)
_SIZE_LIMIT = 16 * 1024 * 1024


class Input(NamedTuple):
    function: str
    arguments: tuple[object, ...]
    choices: tuple[object, ...] = ()

    @property
    def call(self) -> str:
        return f"{self.function}({', '.join(map(show, self.arguments))})"

    @property
    def size(self) -> tuple[int, str]:
        return len(self.call), self.call


class Strategies(NamedTuple):
    path: Path
    code: Submission  # the harness, with `inputs.py` and what that imports
    packages: tuple[str, ...]

    def functions(self, sandbox: Sandbox) -> list[str]:
        names = self._ask(sandbox, "list(CALLS) if type(CALLS) is dict else [None]")
        if not all(type(name) is str for name in names):
            raise SpecError('it must define CALLS = {"function": st.tuples(...)}', self.path, 1)
        return list(names)

    def draw(self, sandbox: Sandbox, function: str, count: int) -> list[Input]:
        """Distinct inputs, the smallest first. They are the same on every run."""
        drawn = self._ask(sandbox, f"draw({function!r}, {count})")
        for arguments, _ in drawn:
            if type(arguments) is not tuple or _holds(arguments, lambda each: type(each) is Opaque):
                raise SpecError(
                    f"the strategy for `{function}` must give a tuple of arguments that can be "
                    f"written as literals, as st.tuples(...) does; it gave {show(arguments)[:100]}",
                    self.path,
                )
        return _distinct(function, drawn)

    def simpler(self, sandbox: Sandbox, than: Input) -> list[Input]:
        if _holds(than.choices, _is_unwritable):
            return []
        try:
            near = self._ask(sandbox, f"simpler({than.function!r}, {than.choices!r})")
        except SpecError:
            return []  # this leans on Hypothesis's internals; the input at hand is right anyway
        return [each for each in _distinct(than.function, near) if each.size < than.size]

    def _ask(self, sandbox: Sandbox, call: str) -> Any:
        script = Script(actions=(Action(kind="call", text=call, size_limit=_SIZE_LIMIT),))
        seen = sandbox.run(self.code, [script], _LIMITS, packages=self.packages)
        (run,) = seen.runs
        for each in filter(None, (seen.loading, None if isinstance(run, Skipped) else run[0])):
            if not isinstance(outcome := each.outcome, Returned):
                lines = [place.line for place in outcome.traceback if place.file == self.path.name]
                cause = getattr(outcome, "reason", "") or f"{outcome.type}: {outcome.message}"  # type: ignore[union-attr]
                cause = re.sub(r".*no attribute 'CALLS'", "it defines no CALLS", cause)
                raise SpecError(f"can't draw inputs: {cause[:300]}", self.path, (lines or [0])[-1])
        assert isinstance(outcome, Returned)
        return outcome.value


def read_strategies(folder: Path, exercise: Exercise) -> Strategies | None:
    path = folder / "inputs.py"
    if not path.is_file():
        return None
    packages = (*exercise.packages, "hypothesis")
    inputs = read_teachers(path, replace(exercise, packages=packages, submit=()))
    text = Path(__file__).with_name("strategy_harness.py").read_text("utf-8")
    code = Submission(main=Source(file="<harness>", text=text), helpers=inputs.sources)
    return Strategies(path, code, packages)


def _distinct(function: str, drawn: list[Any]) -> list[Input]:
    inputs = [Input(function, *each) for each in drawn if not _holds(each[0], _is_unwritable)]
    by_call = {each.call: each for each in reversed(inputs)}
    return sorted(by_call.values(), key=lambda each: each.size)


def _is_unwritable(value: Any) -> bool:
    """`nan`, `inf` and a very long number can't be written as literals, nor a large table."""
    if isinstance(value, Table):
        return not is_writable(value)
    return type(value) is Opaque or (
        type(value) in (int, float, complex) and bool(re.search("[n<]", show(value)))
    )


def _holds(value: Any, test: Any) -> bool:
    if type(value) is dict:
        value = list(value.items())
    if type(value) in (list, tuple, set, frozenset):
        return any(_holds(each, test) for each in value)
    return bool(test(value))
