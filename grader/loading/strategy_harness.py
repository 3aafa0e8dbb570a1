"""Draws values from the strategies in `inputs.py`. This file is run in the sandbox.

A key leads to one strategy: ("CALLS", function), ("CLASSES", class, method) or ("STDIN",).
Each value comes with the texts that are drawn from FILES.
"""

import gc
from collections.abc import Callable
from contextlib import suppress
from enum import Enum
from functools import reduce, wraps
from importlib import import_module
from operator import getitem
from types import FunctionType
from typing import Any

from hypothesis import HealthCheck, Phase, currently_in_test_context, given, reject, seed, settings
from hypothesis import strategies as st

Key = tuple[str, ...]

_SOURCE = "\0source"  # starts a tuple that stands for a name, or for a call of it
_MOST_NEAR = 400


class _Accepted(Exception):
    pass


class _Enough(BaseException):
    """Hypothesis would take an `Exception` for one more failure, and shrink on."""


class Harness:
    def __init__(self, modules: list[str]) -> None:
        """`modules` are the teacher's own that `inputs.py` imports, such as the solution."""
        self._modules = modules
        self._made: dict[int, tuple[object, object]] = {}
        found = (each for name in modules for each in list(vars(import_module(name)).values()))
        for cls in {each for each in found if self._is_own(each)}:
            if isinstance(vars(cls).get("__init__"), FunctionType):
                cls.__init__ = self._remembering(cls.__init__)
        self._inputs = vars(import_module("inputs"))

    def contents(self) -> dict[str, object]:
        """Each function with the first that has the same strategy, and each class's methods."""
        calls, classes = self._inputs.get("CALLS", {}), self._inputs.get("CLASSES", {})
        if self._inputs.keys().isdisjoint(("CALLS", "CLASSES", "STDIN", "FILES")):
            return {}
        if not (type(calls) is type(classes) is dict and {*map(type, classes.values())} <= {dict}):
            return {}
        if type(files := self._inputs.get("FILES", {})) is not dict:
            return {}
        first = {id(each): name for name, each in reversed(calls.items())}
        return {
            "functions": {name: first[id(each)] for name, each in calls.items()},
            "classes": {c: {n: s is not None for n, s in m.items()} for c, m in classes.items()},
            "has_stdin": self._inputs.get("STDIN") is not None,
            "files": list(files),
            "samples": self._inputs.get("SAMPLES", 0),
        }

    def draw(self, key: Key, count: int) -> list[tuple[object, str]]:
        """Each value with a text by which `near` knows it."""
        found: list[object] = []
        self._run(key, count, [Phase.generate], found.append)
        return [(each, repr(each)) for each in found]

    def near(self, key: Key, count: int, path: list[str]) -> list[tuple[object, str]]:
        """What Hypothesis would try next, to shrink the last of these values.

        Its shrinker can't wait for code that runs in another process. So it runs anew each time:
        it is told that the values so far fail, and that no other does.
        """
        found: list[tuple[object, str]] = []
        is_reached = False

        def judge(value: object) -> None:
            nonlocal is_reached
            if (text := repr(value)) in path:
                is_reached |= text == path[-1]
                raise _Accepted
            if is_reached:
                found.append((value, text))
            if len(found) == _MOST_NEAR:
                raise _Enough

        with suppress(_Accepted, _Enough):
            self._run(key, count, [Phase.generate, Phase.shrink], judge)
        return found

    def _run(
        self, key: Key, count: int, phases: list[Phase], use: Callable[[object], None]
    ) -> None:
        strategy: Any = reduce(getitem, key, {**self._inputs, "STDIN": self._stdin()})
        files = self._inputs.get("FILES", {}) if key[0] != "CLASSES" else {}

        @seed(0)
        @settings(
            max_examples=count,
            database=None,
            deadline=None,
            phases=phases,
            suppress_health_check=list(HealthCheck),
            report_multiple_bugs=False,
        )
        @given(st.tuples(strategy, st.fixed_dictionaries(files)) if files else strategy)
        def test(value: object) -> None:
            use(self._portable(value if files else (value, {})))

        gc.set_threshold(100_000)  # collecting as often as usual takes a sixth of the time
        test()

    def _stdin(self) -> object:
        return st.none() if self._inputs.get("STDIN") is None else self._inputs["STDIN"]

    def _portable(self, value: Any) -> object:
        """An object of the teacher's own class is sent as the call that made it."""
        kind = type(value)
        if kind in (list, tuple, set, frozenset):
            return kind(map(self._portable, value))
        if kind is dict:
            return {self._portable(key): self._portable(each) for key, each in value.items()}
        if callable(value) and getattr(value, "__module__", "") == "builtins":
            return _SOURCE, value.__name__
        if isinstance(value, type) and value.__name__ == "Turtle":
            return _SOURCE, "turtle.Turtle", (), ()
        if not self._is_own(kind):
            return value
        if isinstance(value, Enum):
            return _SOURCE, f"{kind.__name__}.{value.name}"
        if id(value) in self._made:
            return self._made[id(value)][1]
        return (
            _SOURCE,
            kind.__name__,
            self._portable((*value,) if isinstance(value, tuple) else ()),
            (),
        )

    def _is_own(self, value: object) -> bool:
        return isinstance(value, type) and value.__module__ in self._modules

    def _remembering(self, init: Callable[..., None]) -> Callable[..., None]:
        @wraps(init)
        def remember(made: object, /, *given: object, **named: object) -> None:
            arguments = self._portable(given), self._portable(tuple(named.items()))
            # Holding on to it keeps its id its own. A subclass's call comes before its base's.
            self._made.setdefault(id(made), (made, (_SOURCE, type(made).__name__, *arguments)))
            try:
                init(made, *given, **named)
            except Exception as error:
                # What the class refuses can't be an argument, so another one is drawn.
                is_refusal = isinstance(error, ValueError | AssertionError) or self._is_own(
                    type(error)
                )
                if is_refusal and currently_in_test_context():
                    reject()
                raise

        return remember
