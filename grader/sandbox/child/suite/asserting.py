"""What a test's comparisons and assertions go through, so that a failure has its values."""

import operator
import sys
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager, suppress
from enum import Enum
from functools import wraps
from itertools import pairwise
from traceback import walk_stack
from types import FrameType, MappingProxyType
from typing import Any, NamedTuple
from unittest import TestCase

from grader.sandbox.child.snapshot import is_data, snapshot
from grader.sandbox.child.suite.impostors import PLAIN, Impostors, exactly, is_approximate
from grader.sandbox.protocol import MAX_VARIABLES, OPERAND_SIZE_LIMIT
from grader.values import KINDS
from grader.values.codec import Encoder
from grader.values.original_builtins import ORIGINAL_BUILTINS

__builtins__ = ORIGINAL_BUILTINS

_OPERATORS: MappingProxyType[str, Callable[[Any, Any], Any]] = MappingProxyType(
    {
        "==": operator.eq,
        "!=": operator.ne,
        "is": operator.is_,
        "is not": operator.is_not,
        "<": operator.lt,
        "<=": operator.le,
        ">": operator.gt,
        ">=": operator.ge,
        "in": lambda item, items: item in items,
        "not in": lambda item, items: item not in items,
    }
)
_OF_ONE = "True False IsNone IsNotNone"
_OF_TWO = (
    "NotEqual Is IsNot In NotIn CountEqual Less LessEqual Greater GreaterEqual IsInstance Regex"
)
_EQUALITIES = tuple(
    f"assert{kind}Equal"
    for kind in ("", "Almost", "List", "Tuple", "Sequence", "Dict", "Set", "MultiLine")
)
_FORMER_NAMES = (  # up to Python 3.11
    *(("assertEquals", "assertEqual"), ("failUnlessEqual", "assertEqual")),
    ("assertAlmostEquals", "assertAlmostEqual"),
)
_MEANS_OF_TESTS = ("_pytest", "pytest", "unittest", "_io", "pathlib")
_LookedAt = tuple[str, tuple[object, ...]]  # a check and its operands
_NOTHING: _LookedAt = "", ()


class CheckDetails(NamedTuple):
    """Of a check that failed, as they were at that moment."""

    check: str = ""
    operands: tuple[object, ...] = ()  # encoded
    margins: tuple[float, ...] = ()
    message: str = ""
    variables: tuple[tuple[FrameType, dict[str, str]], ...] = ()


class Assertions:
    def __init__(self, test_files: Collection[str], impostors: Impostors | None) -> None:
        self.refusals: list[AssertionError] = []  # of impostors, in the test that is under way
        self._test_files = test_files
        self._impostors = impostors
        self._last = _NOTHING  # only of a check that failed: a test may wait for an object to go
        self._passed_on: _LookedAt | None = None

    def serve_unittest(self) -> None:
        counts = {f"assert{each}": 1 for each in _OF_ONE.split()} | dict.fromkeys(_EQUALITIES, 2)
        for name, count in (counts | {f"assert{each}": 2 for each in _OF_TWO.split()}).items():
            setattr(TestCase, name, self._watching(getattr(TestCase, name), count))
        for old, new in _FORMER_NAMES:
            if hasattr(TestCase, old):
                setattr(TestCase, old, getattr(TestCase, new))

    def compare(self, one: Any, sign: str, other: Any) -> Any:
        try:
            result = _OPERATORS[sign](one, other)
        except Exception as error:
            self._noted(error, sign, (one, other))
            raise
        if result is not False:
            self._require_honest(sign, one, other)
        self._last = (sign, (one, other)) if result is not True else _NOTHING
        return result

    def all_equal(self, *values: Any) -> Any:
        return all(self.compare(one, "==", other) for one, other in pairwise(values))

    def is_as(self, value: object, truth: bool) -> bool:
        holds = bool(value) is truth
        self._last = _NOTHING if holds else ("assert", (value,))
        return holds

    def passed_on(self, result: object) -> object:
        """Of the comparison in `assertTrue(a == b)`, whose sides tell more than `False` does."""
        self._passed_on = self._last
        return result

    def last(self) -> _LookedAt:
        return self._last

    def failure(self, looked_at: _LookedAt, *message: object) -> BaseException:
        """What an `assert` raises."""
        return self._noted(AssertionError(*message), *looked_at, message=next(iter(message), None))

    def _watching(self, method: Callable[..., None], count: int) -> Callable[..., None]:
        name = method.__name__

        @wraps(method)
        def watched(test: TestCase, *arguments: Any, **options: Any) -> None:
            operands = (*arguments, *(v for k, v in options.items() if k != "msg"))[:count]
            (check, sides), self._passed_on = self._passed_on or (name, operands), None
            try:
                method(test, *arguments, **options)
            except Exception as error:  # as for `None`, where a number is expected
                given = dict(zip(_further(name), arguments[count:], strict=False)) | options
                margins = _margins(given) if name == "assertAlmostEqual" else ()
                self._noted(error, check, sides, margins, given.get("msg"))
                raise
            self._require_honest(name, *operands)

        return watched

    def _require_honest(self, check: str, one: Any, other: Any = None) -> None:
        if not self._impostors or (type(one) in PLAIN and type(other) in PLAIN):
            return
        with _unwatched():
            if check == "==" or check in _EQUALITIES:
                found = self._impostors.between(one, other)
            elif check in ("in", "assertIn"):
                found = self._impostors.among(one, other)
            elif check == "assertCountEqual":
                found = self._impostors.in_any_order(one, other)
            else:
                return
        if found:
            self.refusals.append(AssertionError(found))
            raise self._noted(self.refusals[-1], "", (), message=found)

    def _noted(
        self,
        error: Exception,
        check: str,
        operands: tuple[object, ...],
        margins: tuple[float, ...] = (),
        message: object = None,
    ) -> Exception:
        """On the exception itself, as unittest may hold that back until the test is over."""
        with _unwatched(), suppress(Exception):
            for each in filter(is_approximate, operands):
                margins = _approximately(each)
            if check in ("==", "assertEqual") and _lack_equality(*operands):
                check = "identity"
            frames = (
                n
                for n, _ in walk_stack(sys._getframe())
                if n.f_code.co_filename in self._test_files
            )
            vars(error)["details"] = CheckDetails(
                check,
                _encoded(
                    _settled(*operands) if check == "==" or check in _EQUALITIES else operands
                ),
                margins,
                "" if message is None else str(message),
                tuple((each, variables_of(each)) for each in frames),
            )
        return error


def variables_of(frame: FrameType) -> dict[str, str]:
    """Those that the function has made last, which the failing statement is likeliest to use."""
    own = frame.f_locals.items() if frame.f_locals is not frame.f_globals else ()
    named = [(n, v) for n, v in own if n.isidentifier() and n != "self" and is_data(v)]
    named = [(n, v) for n, v in named if not str(type(v).__module__).startswith(_MEANS_OF_TESTS)]
    return {name: snapshot(value) for name, value in named[-2 * MAX_VARIABLES :]}


def _lack_equality(one: object, other: object = None) -> bool:
    """Of objects that could well have one, unlike the members of an enum."""
    is_alike = type(one) is type(other) and is_data(one) and not isinstance(one, Enum)
    return is_alike and type(one).__eq__ is object.__eq__


def _settled(one: Any, other: Any) -> tuple[Any, Any]:
    """An `approx` or `ANY` inside either becomes what it accepts, so that no hint blames it."""
    if type(one) is type(other) is dict:
        pairs = {key: _settled_part(one[key], other[key]) for key in one if key in other}
        ours, theirs = ({key: pair[at] for key, pair in pairs.items()} for at in (0, 1))
        return one | ours, other | theirs
    if type(one) is type(other) and type(one) in (list, tuple) and len(one) == len(other):
        parts = list(map(_settled_part, one, other))
        return type(one)(n for n, _ in parts), type(one)(n for _, n in parts)
    return one, other


def _settled_part(one: Any, other: Any) -> tuple[Any, Any]:
    for matcher, value in (one, other), (other, one):
        if (is_approximate(matcher) or type(matcher).__name__ == "_ANY") and matcher == value:
            return value, value
    return _settled(exactly(one), exactly(other))


def _encoded(operands: tuple[object, ...]) -> tuple[object, ...]:
    encoders = [Encoder(KINDS, OPERAND_SIZE_LIMIT) for _ in operands]
    encoded = tuple(each.encode(exactly(n)) for each, n in zip(encoders, operands, strict=True))
    return () if any(each.has_cut for each in encoders) else encoded


def _further(method: str) -> tuple[str, ...]:
    """The parameters after the operands."""
    return ("places", "msg", "delta") if method == "assertAlmostEqual" else ("msg",)


def _margins(given: dict[str, Any]) -> tuple[float, float]:
    places, delta = given.get("places"), given.get("delta")
    with suppress(TypeError):  # a `timedelta`
        return 0.0, 0.5 / 10 ** (7 if places is None else places) if delta is None else float(delta)
    return 0.0, 0.0


def _approximately(approx: Any) -> tuple[float, float]:
    relative = 0.0 if approx.abs is not None else 1e-6
    return float(relative if approx.rel is None else approx.rel), float(approx.abs or 1e-12)


@contextmanager
def _unwatched() -> Iterator[None]:
    """A `__repr__` or `__eq__` that only the grader calls is no part of what the test did."""
    probe = sys.gettrace()
    sys.settrace(None)
    try:
        yield
    finally:
        sys.settrace(probe)
