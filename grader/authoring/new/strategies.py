"""Write a first `inputs.py` from a function's type hints, or else from its examples."""

import ast
from types import MappingProxyType
from typing import Any

from grader.code.syntax import expression, parse
from grader.code.tree import callee, find
from grader.values.literal import evaluate_literal
from grader.values.table import Table

# Small ranges, so that equal values are likely: those expose most mistakes.
_SCALARS = MappingProxyType(
    {
        "int": "st.integers(-10, 20)",
        "float": "st.integers(-40, 80).map(lambda n: n / 4)",
        "bool": "st.booleans()",
        "str": 'st.text("abeAE 1.", max_size=6)',
        "bytes": "st.binary(max_size=4)",
        "None": "st.none()",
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
        **dict.fromkeys(("dict", "mapping"), "st.dictionaries"),
    }
)


def for_function(function: ast.FunctionDef, examples: list[str]) -> str | None:
    """None if it can't be told what one of the parameters takes."""
    trees = filter(None, map(parse, examples))
    calls = [c for tree in trees for c in find(tree, ast.Call) if callee(c) == function.name]
    given = [*function.args.posonlyargs, *function.args.args]
    strategies = []
    for index, parameter in enumerate(given):
        shown = [each for call in calls for each in call.args[index : index + 1]]
        hint = parameter.annotation or max(map(_hint_of, shown), key=ast.dump, default=None)
        if strategy := next(filter(None, map(_like_table, shown)), hint and _for_hint(hint)):
            strategies.append(strategy)
        elif index < len(given) - len(function.args.defaults):
            return None
        else:
            break
    return _with_constants(f"st.tuples({', '.join(strategies)})", function)


def imports_for(strategies: str) -> str:
    used = {"datetime.": "datetime", "np.": "numpy as np", "pd.": "pandas as pd"}
    return "".join(f"import {module}\n" for name, module in used.items() if name in strategies)


def _like_table(example: ast.expr) -> str | None:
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
    strategy = _SCALARS.get(type(known[0]).__name__) if known else None
    return strategy and strategy + " | st.just(np.nan)" * (None in cells)


def _with_constants(strategy: str, function: ast.FunctionDef) -> str:
    """Also draw the constants that the function compares with, as in `score >= 55`."""
    comparisons = find(function, ast.Compare)
    compared = {node.value for each in comparisons for node in find(each, ast.Constant)}
    numbers = [each for each in compared if isinstance(each, int | float) and 8 < abs(each) < 1e15]
    wanted: dict[str, set[Any]] = {
        "int": {int(each) + step for each in numbers for step in (-1, 0, 1)},
        "float": {float(each + step) for each in numbers for step in (-0.25, 0, 0.25)},
        "str": {each for each in compared if isinstance(each, str)},
    }
    for kind, values in wanted.items():
        if values:
            plain = _SCALARS[kind]
            strategy = strategy.replace(plain, f"{plain} | st.sampled_from({sorted(values)})")
    return strategy


def _for_hint(hint: ast.expr) -> str | None:
    match hint:
        case ast.Constant(value=str(text)):
            return _for_hint(_expression(text))
        case ast.BinOp(left=left, op=ast.BitOr(), right=right):
            return _applied("st.one_of", [left, right])
        case ast.Subscript(value=outer, slice=inner):
            generic = ast.unparse(outer).rpartition(".")[2].lower()
            return _generic(generic, getattr(inner, "elts", [inner]))
    name = ast.unparse(hint).rpartition(".")[2]
    if name.lower() in ("dict", "mapping"):
        return _generic("dict", [_expression("str"), _expression("int")])
    return _SCALARS.get(name) or _generic(
        name.lower(), [_expression("int"), _expression("...")][: 1 + (name == "tuple")]
    )


def _generic(name: str, parts: list[ast.expr]) -> str | None:
    if name == "literal":
        return f"st.sampled_from([{', '.join(map(ast.unparse, parts))}])"
    if name in ("optional", "union"):
        return _applied("st.one_of", parts + [_expression("None")] * (name == "optional"))
    if name == "tuple" and ast.unparse(parts[-1]) == "...":
        items = _generic("list", parts[:1])
        return items and f"{items}.map(tuple)"
    if name == "tuple":
        return _applied("st.tuples", parts)
    return _applied(_COLLECTIONS[name], parts, "max_size=6") if name in _COLLECTIONS else None


def _applied(function: str, parts: list[ast.expr], *more: str) -> str | None:
    inner = list(map(_for_hint, parts))
    return None if None in inner else f"{function}({', '.join([*map(str, inner), *more])})"


def _hint_of(example: ast.expr) -> ast.expr:
    def written(value: Any) -> str:
        kind = type(value).__name__
        if type(value) is dict and value:
            return f"dict[{written(next(iter(value)))}, {written(next(iter(value.values())))}]"
        if type(value) in (list, set, frozenset, tuple) and value:
            return f"{kind}[{written(next(iter(value)))}{', ...' * (kind == 'tuple')}]"
        return "None" if value is None else kind

    try:
        return _expression(written(evaluate_literal(example)))
    except ValueError:
        return _expression("Unknown")


def _expression(text: str) -> ast.expr:
    return expression(text) or ast.Name("Unknown")
