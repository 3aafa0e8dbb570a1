"""Write a strategy for a type hint, and a type hint for an example."""

import ast
from collections.abc import Callable, Collection
from types import MappingProxyType
from typing import Any

from grader.authoring.proposal.shapes import has_no_repeats, is_a_map, like_graphs
from grader.authoring.proposal.texts import Texts
from grader.authoring.proposal.values import Values
from grader.code.syntax import expression
from grader.code.tree import callee
from grader.values.literal import evaluate_literal
from grader.values.table import Table

_CELLS = MappingProxyType(
    {
        "int": "st.integers(-10, 20)",
        "float": "st.integers(-40, 80).map(lambda n: n / 4)",
        "bool": "st.booleans()",
    }
)
_OTHERS = MappingProxyType(
    {
        "bool": "st.booleans()",
        "bytes": "st.binary(max_size=4)",
        "None": "st.none()",
        "complex": "st.builds(complex, st.integers(-3, 3), st.integers(-3, 3))",
        "Callable": "st.sampled_from([abs, bool, str])",
        "Turtle": "st.just(turtle.Turtle)",
        "Fraction": "st.fractions(-3, 3, max_denominator=6)",
        "Decimal": "st.decimals(-10, 20, places=2)",
        "date": "st.dates(datetime.date(2020, 1, 1), datetime.date(2030, 1, 1))",
        "ndarray": "st.lists(st.integers(-10, 20), min_size=1, max_size=6).map(np.array)",
        "Series": "st.lists(st.integers(-10, 20), min_size=1, max_size=6).map(pd.Series)",
    }
)
_COLLECTIONS = MappingProxyType(
    {
        **dict.fromkeys(("list", "sequence", "iterable", "collection"), "st.lists"),
        "set": "st.sets",
        "frozenset": "st.frozensets",
    }
)


class ForHints:
    def __init__(self, values: Values, of_class: Callable[[str], str | None]) -> None:
        """`of_class` gives the strategy for one of the reference's own classes."""
        self._values, self._of_class = values, of_class

    def strategy(self, hint: ast.expr | str) -> str | None:
        """None if it can't be told."""
        match hint:
            case str(text) | ast.Constant(value=str(text)):
                return self.strategy(expression(text) or ast.Name("Unknown"))
            case ast.BinOp(left=left, op=ast.BitOr(), right=right):
                return self._one_of([left, right])
            case ast.Subscript(value=outer, slice=inner):
                generic = ast.unparse(outer).rpartition(".")[2]
                return self._generic(generic, getattr(inner, "elts", [inner]))
        assert isinstance(hint, ast.expr)
        name, values = ast.unparse(hint).rpartition(".")[2], self._values
        texts = Texts(values)
        plain = {"int": values.integers, "float": values.floats, "str": texts.strategy}
        plain |= {"char": texts.characters, "object": values.integers, "Any": values.integers}
        if name in plain:
            return plain[name]()
        usual = {"dict": "str, int", "mapping": "str, int", "tuple": "int, ..."}.get(
            name.lower(), "int"
        )
        is_bare = name.lower() in (*_COLLECTIONS, "dict", "mapping", "tuple")
        return (
            self.strategy(f"{name}[{usual}]")
            if is_bare
            else self._of_class(name) or _OTHERS.get(name)
        )

    def _generic(self, generic: str, parts: list[Any]) -> str | None:
        match generic.lower(), parts:
            case "literal", _:
                return f"st.sampled_from([{', '.join(map(ast.unparse, parts))}])"
            case "optional" | "union", _:
                options = [*parts, "None"] if generic == "Optional" else parts
                return self._one_of(options)
            case "tuple", [item, ast.Constant(value=value)] if value is Ellipsis:
                items = self._collection("st.lists", item)
                return items and f"{items}.map(tuple)"
            case "tuple", _:
                fields = [self._of(self._values.items(n)).strategy(p) for n, p in enumerate(parts)]
                is_pair = list(map(ast.unparse, parts)) == ["int", "int"]
                if is_pair and self._values.constants.has_intervals:
                    return f"{_call('st.tuples', fields)}.filter(lambda pair: pair[0] < pair[1])"
                is_apart = len(parts) == 2 and self._values.promises.has_two_distinct
                if is_apart and has_no_repeats(self._values.shown) and all(fields):
                    return f"{_call('st.tuples', fields)}.filter(lambda pair: pair[0] != pair[1])"
                return _call("st.tuples", fields)
            case "list", _ if is_a_map(
                self._values.shown, is_promised=self._values.promises.are_equally_long
            ):
                return Texts(self._values).rows()
            case "list", [ast.Subscript(value=ast.Name(id="list" | "List"), slice=cell)]:
                cells = self._of(self._values.items().items()).strategy(cell)
                row = _call("st.lists", [cells, "min_size=n", "max_size=n"])
                rows = f"st.lists({row}, min_size=1, max_size=4)"
                return row and f"st.integers(1, 3).flatmap(lambda n: {rows})"
            case "dict" | "mapping", [key, value]:
                return self._dictionary(key, value)
            case name, [item] if name in _COLLECTIONS:
                return self._collection(_COLLECTIONS[name], item)
        return _OTHERS.get(generic)

    def _of(self, values: Values) -> "ForHints":
        return ForHints(values, self._of_class)

    def _collection(self, function: str, item: ast.expr) -> str | None:
        arguments = [self._of(self._values.items()).strategy(item), self._values.sizes()]
        promises = self._values.promises
        is_unique = promises.may_be_unique and has_no_repeats(self._values.shown)
        if function == "st.lists" and (promises.is_unique or is_unique):
            is_record = promises.is_unique and ast.unparse(item).lower().startswith("tuple")
            arguments.append("unique_by=lambda each: each[0]" if is_record else "unique_by=repr")
        return _call(function, arguments)

    def _dictionary(self, key: ast.expr, value: ast.expr) -> str | None:
        """Its values are mostly amounts, and so only negative if something says so."""
        pairs = self._values.items()._replace(may_be_negative=False)
        keys = self._of(pairs.items(0)._replace(is_taken_apart=False)).strategy(key)
        values = self._of(pairs.items(1)).strategy(value)
        drawn = _call("st.dictionaries", [keys, values, self._values.sizes()])
        if not drawn or self._values.may_lack_a_key:
            return drawn
        has_no_cycles = self._values.promises.has_no_cycles
        return drawn + like_graphs(self._values.shown, has_no_cycles=has_no_cycles)

    def _one_of(self, hints: list[Any]) -> str | None:
        return _call("st.one_of", list(map(self.strategy, hints)))


def _call(function: str, arguments: list[str | None]) -> str | None:
    return None if None in arguments else f"{function}({', '.join(map(str, arguments))})"


def hint_of(example: ast.expr, classes: Collection[str]) -> str:
    """Empty if it does not tell, as an empty list does not."""
    if callee(example) in classes:
        return callee(example)
    if isinstance(example, ast.List) and example.elts and callee(example.elts[0]) in classes:
        return f"list[{callee(example.elts[0])}]"
    try:
        return _written(evaluate_literal(example, libraries=True))
    except ValueError:
        return ""


def hint_for_all(values: list[Any]) -> str:
    hints = list(filter(None, map(_written, values))) or ["Unknown"]
    return "float" if {"int", "float"} <= {*hints} else hints[0]


def nested(kind: str, leaf: str) -> str:
    """A hint for a `list` or a `dict` that holds plain values, and others of its kind."""
    start = "dict[str, " if kind == "dict" else "list["
    return f"{start}{leaf} | {start}{leaf} | {start}{leaf}]]]"


def _written(value: Any) -> str:
    kind = type(value).__name__
    if type(value) not in (dict, list, set, frozenset, tuple):
        return "" if value is None else kind
    items = list(map(_written, value))
    if not (first := next(filter(None, items), "")):
        return ""
    if (kind == "list" or (kind, first) == ("dict", "str")) and (leaf := _leaf_of_nested(value)):
        return nested(kind, leaf)
    if type(value) is dict:
        return f"dict[{first}, {next(filter(None, map(_written, value.values())), 'int')}]"
    if type(value) is tuple and (len(items) <= 2 or len(set(items)) > 1) and all(items):
        return f"tuple[{', '.join(items)}]"
    return f"tuple[{first}, ...]" if kind == "tuple" else f"{kind}[{first}]"


def _leaf_of_nested(value: Any) -> str:
    """The type of the plain values, if it holds those beside others of its own kind."""
    parts = list(value.values()) if type(value) is dict else value
    others = {type(each).__name__ for each in parts} - {type(value).__name__}
    is_mixed = len(others) == 1 and type(value) in map(type, parts)
    return min(others) if is_mixed and others <= {"int", "float", "str"} else ""


def imports_for(strategies: str) -> str:
    used = {
        "datetime.": "datetime",
        "json.dumps": "json",
        "turtle.": "turtle",
        "np.": "numpy as np",
        "pd.": "pandas as pd",
    }
    return "".join(f"import {module}\n" for name, module in used.items() if name in strategies)


def like_table(example: ast.expr) -> str | None:
    """A type hint does not tell a frame's columns, nor how many dimensions an array has."""
    try:
        table = evaluate_literal(example, libraries=True)
    except ValueError:
        return None
    if not isinstance(table, Table) or len(table.shape) > 2 or not all(table.shape):
        return None
    cells = [_like_cells(each) for each in table.by_column()]
    if None in cells:
        return None
    row = f"st.tuples({', '.join(map(str, cells))})" if table.shape[1:] else cells[0]
    make = {"ndarray": "np.array", "Series": "pd.Series"}.get(table.kind)
    make = make or f"lambda rows: pd.DataFrame(rows, columns={table.names!r})"
    return f"st.lists({row}, min_size=1, max_size=6).map({make})"


def _like_cells(cells: list[object]) -> str | None:
    known = [each for each in cells if each is not None]
    if known and all(type(each) is str for each in known):
        return f"st.sampled_from({list(dict.fromkeys(known))!r})"
    strategy = _CELLS.get(type(known[0]).__name__) if known else None
    return f"{strategy} | st.just(np.nan)" if strategy and None in cells else strategy
