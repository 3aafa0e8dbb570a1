"""Draws arguments from the strategies in `inputs.py`. This file is run in the sandbox.

An input is a pair: the arguments, and the choices from which Hypothesis made them.
"""

from collections.abc import Iterator
from importlib import import_module
from typing import Any

from hypothesis import HealthCheck, Phase, given, seed, settings
from hypothesis.control import current_build_context
from hypothesis.errors import HypothesisException, StopTest

CALLS = import_module("inputs").CALLS
Choices = tuple[Any, ...]


def draw(name: str, count: int) -> list[tuple[object, Choices]]:
    found = []

    @seed(0)
    @settings(
        max_examples=count,
        database=None,
        deadline=None,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )
    @given(CALLS[name])
    def collect(arguments: object) -> None:
        found.append((arguments, getattr(current_build_context().data, "choices", ())))

    collect()
    return found


def simpler(name: str, choices: Choices) -> list[tuple[object, Choices]]:
    """Inputs close to this one. They come from the strategy too, so they are as valid as it is.

    Hypothesis's own shrinker would have to run the code under test here, beside the reference.
    """
    from hypothesis.control import BuildContext
    from hypothesis.internal.conjecture.data import ConjectureData

    found = []
    for edited in list(dict.fromkeys(_edits(choices)))[:400]:
        data = ConjectureData.for_choices(edited)
        try:
            with BuildContext(data, wrapped_test=simpler):
                found.append((data.draw(CALLS[name]), data.choices))
        except (StopTest, HypothesisException):
            continue
    return found


def _edits(choices: Choices) -> Iterator[Choices]:
    for length in (8, 4, 3, 2, 1):
        for start in range(len(choices) - length + 1):
            yield choices[:start] + choices[start + length :]
    for index, choice in enumerate(choices):
        for other in _simpler_choices(choice):
            yield (*choices[:index], other, *choices[index + 1 :])
            # A failure often needs two values to stay equal.
            yield tuple(other if type(c) is type(choice) and c == choice else c for c in choices)


def _simpler_choices(choice: Any) -> list[object]:
    if type(choice) is bool:
        return [False] * choice
    if type(choice) in (int, float) and abs(choice) < 1e300:
        nearer = (0, 1, 2, abs(choice), int(choice / 2), int(choice) - (1 if choice > 0 else -1))
        return [type(choice)(n) for n in nearer if n != choice and abs(n) <= abs(choice)]
    if type(choice) in (str, bytes):
        shorter = [choice[:at] + choice[at + 1 :] for at in range(min(len(choice), 30))]
        halves = [choice[: len(choice) // 2], choice[len(choice) // 2 :]]
        return halves + shorter
    return []
