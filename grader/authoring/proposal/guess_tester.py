"""Try guesses at a parameter's type on the reference."""

import ast
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import islice, product
from types import MappingProxyType

from grader.authoring.case_makers.recorder import CaseRecorder, Conventions
from grader.code import syntax
from grader.core.exercise import Case, Step
from grader.core.observation import Observation, Raised, Returned
from grader.sandbox.sandbox import Sandbox

_SAMPLES = MappingProxyType(
    {
        "int": ("3", "2", "7"),
        "float": ("2.5", "4.0", "1.5"),
        "bool": ("True", "False", "True"),
        "str": ("'abc de'", "'a'", "'12'"),
        "char": ("'a'", "'e'", "'1'"),
        "Callable": ("abs", "bool", "str"),
        "Turtle": ("__import__('turtle').Turtle()",) * 3,
    }
)
_ROUNDS, _MOST_COMBINATIONS, _LIKELIEST = 3, 60, 5
_MOST_STRUCTURES = 150

Call = Callable[[list[str]], str]  # writes the call, given its arguments


class GuessTester:
    def __init__(
        self,
        sandbox: Sandbox,
        recorder: CaseRecorder,
        blank: Case,
        making: Callable[[str, int], str],
    ) -> None:
        """`making` gives a sample of one of the reference's own classes, or nothing."""
        self._sandbox, self._recorder, self._blank, self._making = sandbox, recorder, blank, making

    def best(self, call: Call, guesses: Sequence[Sequence[str]]) -> list[str]:
        """The likeliest types on which the call works."""
        options = _combinations([each[:_LIKELIEST] for each in guesses], _MOST_COMBINATIONS)
        for batch in (options[:1], options[1:]) if options[1:] else ():
            texts = [call(self.samples(each, n)) for each in batch for n in range(_ROUNDS)]
            works = list(map(self._works, self._run(texts)))
            for at, option in enumerate(batch):
                if any(works[at * _ROUNDS : (at + 1) * _ROUNDS]):
                    return option
        return options[0]

    def furthest(
        self, call: Call, so_far: list[str], others: Sequence[Sequence[str]], loops: set[int]
    ) -> list[str]:
        """The types with which most lines run, if those `so_far` crash or miss one of the `loops`.

        A key of the wrong type is simply not found, so that the call seems to work.
        """
        (reached,) = self._lines(call, [so_far])
        if reached and loops <= reached:
            return so_far
        options = [so_far, *_combinations(others, _MOST_STRUCTURES)]
        counts = [len(each) for each in (reached, *self._lines(call, options[1:]))]
        furthest = [
            each for each, count in zip(options, counts, strict=True) if count == max(counts)
        ]
        # Where either will do, texts beside numbers would never be found in each other.
        return so_far if so_far in furthest else min(furthest, key=lambda n: repr(n).count("int"))

    def _lines(self, call: Call, options: list[list[str]]) -> list[frozenset[int]]:
        """For each, those of the reference that its samples run without a crash."""
        texts = [call(self._with_less(each, n)) for each in options for n in range(_ROUNDS)]
        runs = self._recorder.reference.traced(self._sandbox, self._cases(texts))
        lines = [n if n and seen and self._works(seen[-1]) else frozenset() for seen, n in runs]
        starts = range(0, len(lines), _ROUNDS)
        return [frozenset().union(*lines[at : at + _ROUNDS]) for at in starts]

    def _with_less(self, hints: Sequence[str], round: int) -> list[str]:
        """In the last round a list has one text, so that others are missing from it."""
        pairs = zip(hints, self.samples(hints, round), strict=True)
        is_last = round == _ROUNDS - 1
        return [f"{text}[:1]" if is_last and hint == "list[str]" else text for hint, text in pairs]

    def least(self, call: Call, hints: Sequence[str], index: int) -> int | None:
        """The smallest number to draw: 1 or 0 if the call never ends below that, else None."""
        usual = self.samples(hints, 0)
        texts = [call([*usual[:index], each, *usual[index + 1 :]]) for each in ("0", "-3")]
        for least, seen in zip((1, 0), self._run(texts), strict=True):
            outcome = seen and seen.outcome
            if not isinstance(outcome, Returned | Raised) or _is(outcome, "RecursionError"):
                return least
        return None

    def samples(self, hints: Sequence[str], round: int) -> list[str]:
        nodes = (syntax.expression(each) or ast.Name("int") for each in hints)
        return [self._sample(each, round + at) for at, each in enumerate(nodes)]

    def _sample(self, hint: ast.expr, round: int) -> str:
        if isinstance(hint, ast.BinOp):
            return self._sample(hint.right if round % 2 else hint.left, round)
        name = ast.unparse(hint.value if isinstance(hint, ast.Subscript) else hint)
        if made := self._making(name, round):
            return made
        if not isinstance(hint, ast.Subscript):
            return _SAMPLES.get(name.removeprefix("turtle."), _SAMPLES["int"])[round % _ROUNDS]
        parts = getattr(hint.slice, "elts", [hint.slice])
        first, second, last = (self._sample(parts[-1], round + n) for n in range(3))
        if name.lower() == "dict":
            keys = (self._sample(parts[0], round + n) for n in range(3))  # all that are looked up
            return f"{{{', '.join(map('{}: {}'.format, keys, (first, second, last)))}}}"
        if name.lower() == "tuple":
            fields = (self._sample(each, round + at) for at, each in enumerate(parts))
            return f"({', '.join(fields)},)"
        return ("{%s}" if name.lower() == "set" else "[%s]") % f"{first}, {second}, {last}"

    def _run(self, texts: list[str]) -> list[Observation | None]:
        runs = self._recorder.seen(self._sandbox, self._cases(texts))
        return [seen[-1] if seen else None for _, seen in runs]

    def _cases(self, texts: list[str]) -> list[Case]:
        steps = ((*self._blank.steps, Step(kind="run", text=each)) for each in texts)
        return [replace(self._blank, steps=each) for each in steps]

    def _works(self, seen: Observation | None) -> bool:
        """An exception that the reference raises on purpose will do, unless it is a TypeError."""
        if seen and isinstance(outcome := seen.outcome, Raised):
            is_meant = self._recorder.exception(outcome, Conventions()) is not None
            return is_meant and not _is(outcome, "TypeError")
        return seen is not None and isinstance(seen.outcome, Returned)


def _combinations(guesses: Sequence[Sequence[str]], most: int) -> list[list[str]]:
    """One guess for each parameter, the likeliest first."""
    ranks = islice(product(*(range(len(each)) for each in guesses)), 10_000)
    return [
        [each[rank] for each, rank in zip(guesses, combination, strict=True)]
        for combination in sorted(ranks, key=sum)[:most]
    ]


def _is(outcome: Returned | Raised, exception: str) -> bool:
    return isinstance(outcome, Raised) and exception in outcome.classes
