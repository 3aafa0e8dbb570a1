"""Strategies for the numbers and texts that matter, by a function's constants and examples."""

import ast
from collections.abc import Collection, Iterator
from typing import Any, NamedTuple

from grader.code.call_graph import CallGraph
from grader.code.tree import callee, find, is_docstring, names_in

_NAMES = ("Ada", "Bo", "Cy")
_WORDS = ("a", "be", "Sea", "a", "tree.", "12")
_CHANGING_CASE = frozenset({"lower", "upper", "casefold"})
_MOST_LISTED = 24


class Constants(NamedTuple):
    compared: list[Any]  # or looked up, or divided by
    divisors: list[int]
    names: set[str]  # of the functions and methods that are called
    minds_sign: bool
    has_bits: bool  # as flags

    def for_parameter(self, graph: CallGraph, function: ast.AST | None, name: str) -> "Constants":
        """The sign matters if this function tests for it, or any tests an attribute so named."""
        tests = filter(_asks_for_the_sign, graph.source_of)
        is_kept = any(each.attr == name for test in tests for each in find(test, ast.Attribute))
        own = Constants.of(graph, [function] if function else [])
        return self._replace(minds_sign=own.minds_sign or is_kept)

    @classmethod
    def of(cls, graph: CallGraph, roots: list[ast.AST]) -> "Constants":
        nodes = graph.within(roots)
        used = set().union(*map(names_in, roots), (n.id for n in nodes if type(n) is ast.Name))
        assignments = [n for n in graph.source_of if isinstance(n, ast.Assign | ast.AnnAssign)]
        outer = [n for n in assignments if not (graph.function_around(n) or _asks_for_input(n))]
        used = used.union(*(names_in(n) for n in outer if used & names_in(n, ast.Store)))
        tables = (n for n in outer if n in nodes or used & names_in(n, ast.Store))
        deciding = [n for n in nodes if _decides(n)] + [n.value for n in tables if n.value]
        dividing = [n for n in nodes if _divides(n)]
        values = [value for each in (*deciding, *dividing) for value in _constants_in(each)]
        called = {callee(each) for each in nodes}
        return cls(
            compared=sorted(set(values), key=lambda each: (type(each).__name__, each)),
            divisors=sorted(
                {n for each in dividing for n in _constants_in(each) if type(n) is int}
            ),
            names=called,
            minds_sign="abs" in called or any(map(_asks_for_the_sign, nodes)),
            has_bits=any(
                isinstance(getattr(n, "op", None), ast.LShift | ast.RShift) for n in nodes
            ),
        )


def _asks_for_input(node: ast.AST) -> bool:
    return any(callee(each) == "input" for each in find(node, ast.Call))


def _decides(node: ast.AST) -> bool:
    is_test = isinstance(node, ast.Compare | ast.Dict | ast.MatchValue)
    return is_test or callee(node) in ("min", "max", "count", "replace", "split", "startswith")


def _divides(node: ast.AST) -> bool:
    is_operator = isinstance(getattr(node, "op", None), ast.Mod | ast.FloorDiv)
    return is_operator or callee(node) == "divmod"


def _asks_for_the_sign(node: ast.AST) -> bool:
    match node:
        case ast.Compare(ops=[ast.Lt() | ast.LtE() | ast.Gt() | ast.GtE(), *_]):
            sides = map(ast.unparse, (node.left, *node.comparators))
            return any(each == "0" or each.startswith("-") for each in sides)
    return False


def _constants_in(node: ast.AST) -> Iterator[Any]:
    for each in find(node, ast.Constant):
        is_number = type(each.value) in (int, float) and abs(each.value) < 1e15  # type: ignore[arg-type]
        if is_number or (
            type(each.value) is str and len(each.value) <= 30 and not is_docstring(each)
        ):
            yield each.value


class Values(NamedTuple):
    """For one parameter."""

    constants: Constants
    examples: Collection[Any] = ()  # the numbers and texts in them, at any depth
    least: int | None = None  # below which the reference does not end
    may_be_negative: bool = False
    is_taken_apart: bool = True

    def integers(self) -> str:
        shown = [each for each in self.examples if type(each) is int]
        is_signed = self.may_be_negative or self.constants.minds_sign
        low = max(min(shown), -20) if shown and min(shown) < 0 else (-10 if is_signed else 0)
        low = max(low, -2) if shown and min(shown) >= 0 else low
        low = low if self.least is None else max(low, self.least)
        high = min(max(*shown, 10), 20) if shown else 20
        # Small ranges, so that equal values are likely: those expose most mistakes.
        parts = [f"st.integers({low}, {high})"]
        numbers = [n for n in self.constants.compared if type(n) is not str and abs(n) > 8]
        if (widest := max([0, *(int(2 * n) for n in numbers), *shown])) > 2 * high:
            parts.append(f"st.integers({max(low, 0)}, {widest})")
        if self.constants.has_bits:
            parts.append("st.integers(0, 1023)")
        edges = {int(each) + step for each in numbers for step in (-1, 0, 1)}
        edges |= {2 * each for each in self.constants.divisors if each > 8}
        edges |= {each for each in shown if not low <= each <= high}
        return " | ".join(parts + _sampled(n for n in edges if self.least is None or n >= low))

    def floats(self) -> str:
        shown = [each for each in self.examples if type(each) in (int, float)]
        if shown and all(0 < each < 1 for each in shown):  # a rate, or a share
            return "st.integers(0, 100).map(lambda n: n / 100)"
        is_signed = self.may_be_negative or self.constants.minds_sign or min(shown, default=0) < 0
        numbers = [n for n in self.constants.compared if type(n) is not str and n]
        edges = {float(each + step) for each in numbers for step in (-0.25, 0, 0.25)}
        quarters = f"st.integers({-40 if is_signed else 0}, 80).map(lambda n: n / 4)"
        return " | ".join([quarters, *_sampled({*edges, *map(float, shown)})])

    def texts(self) -> str:
        shown = [each for each in self.examples if type(each) is str]
        known = [each for each in self.constants.compared if type(each) is str]
        if self.constants.names & _CHANGING_CASE:  # so a solution may mind only some capitals
            known += map(str.swapcase, known[:])
        if not self.is_taken_apart:
            return _sampled({*known, *shown, *_NAMES[len({*shown}) :]})[0]
        letters = "".join(sorted({*"".join(shown)}))[:40] or "abeAE 1."
        if "ord" in self.constants.names and not shown:
            letters += "zZ"
        longest = min(max([6, *map(len, shown)]), 20)
        parts = [f"st.text({letters!r}, max_size={longest})"]
        if special := "".join(sorted({*"".join(known)}))[:64].strip():
            parts.append(f"st.text({special!r}, max_size=6)")
        if not self.constants.names.isdisjoint(("isdigit", "isdecimal", "isnumeric", "int")):
            parts.append("st.text('0123456789', min_size=1, max_size=10)")
        if "splitlines" in self.constants.names:
            line = f"st.text({special + '.' if special else letters!r}, min_size=n, max_size=n)"
            lines = f"st.lists({line}, min_size=1, max_size=4)"
            parts.append(f"st.integers(1, 4).flatmap(lambda n: {lines}).map('\\n'.join)")
        if "split" in self.constants.names:
            words = sorted({word for each in shown for word in each.split()})[:8] or list(_WORDS)
            parts.append(f"st.lists(st.sampled_from({words}), max_size=6).map(' '.join)")
        return " | ".join(parts + _sampled({*shown, *(n for n in known if n[1:])}))

    def characters(self) -> str:
        found = (n for n in (*self.examples, *self.constants.compared) if type(n) is str)
        return f"st.sampled_from({''.join(sorted({*''.join(found), *'abE'}))[:40]!r})"


def _sampled(values: Any) -> list[str]:
    listed = sorted(values)
    listed = listed[:: len(listed) // _MOST_LISTED + 1]
    return [f"st.sampled_from({listed})"] if listed else []
