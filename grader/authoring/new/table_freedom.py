"""What may differ in a table that a task asks for: all that only the solution's way decides."""

import ast
import re
from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from grader.code.tree import callee, calls_in, find
from grader.core.expected import Tolerance
from grader.values.table import Array, Frame, Table
from grader.values.table_differences import sort_keys

_ORDER = (
    r"(?i)(?<!\bin )(?<!per )(?<!\ban )(?<!each )\border(ed)?\b|"
    r"\bin order\b(?! to)|sort|[ae]scending|[ne]creasing|first|\brank"
    r"|alphabet|\btop\b|(est|most|least)\b[^.]* to |from (high|low|larg|small|big)"
    r"|volgorde|(op|af)lopend|eerst|rangschik|alfabet|(ste|van hoog|van laag)\b[^.]* naar "
)
_SORTING = frozenset({"sort_values", "nlargest", "nsmallest", "value_counts"})
_PLACING = frozenset({"sort_index", "reindex", "head", "tail", "sorted", "sample"})
_SUMMING_UP = frozenset({"groupby", "pivot", "pivot_table", "crosstab", "value_counts", "describe"})
_JOINING = frozenset({"merge", "join"})
_PICKING = frozenset({"drop", "filter", "select_dtypes", "pop", "DataFrame", "melt", "agg"})


def speaks_of_order(statement: str) -> bool:
    return re.search(_ORDER, re.sub(r"`\w+`", "", statement)) is not None


def freedom_for(table: Table, code: Sequence[ast.stmt], statement: str) -> Tolerance:
    """`code` is the task's solution."""
    if isinstance(table, Array):
        return Tolerance()
    called = set(map(callee, calls_in(code)))
    is_frame = isinstance(table, Frame) and len(table.names) > 1
    is_ordered = speaks_of_order(statement) or called & (_SORTING | _PLACING) - {"value_counts"}
    is_free = not is_ordered and not called.isdisjoint(_SUMMING_UP | _JOINING)
    any_row_order = is_free and (is_frame or table.index is not None)
    return Tolerance(
        any_row_order=any_row_order,
        sorted_by=() if any_row_order else _with_ties(table, _sorted_by(table, code)),
        any_column_order=is_free and is_frame,
    )


def with_later_columns(
    frame: Frame, tolerance: Tolerance, code: Sequence[ast.stmt], later: Collection[str]
) -> tuple[Frame, Tolerance]:
    """Students add columns to a frame, or to the one that it is made from, as `later` tasks do."""
    kept = [at for at, name in enumerate(frame.names) if name not in later]
    if not kept or _picks_columns(code):
        return frame, tolerance
    columns, names = [frame.columns[at] for at in kept], [frame.names[at] for at in kept]
    narrowed = Frame((frame.shape[0], len(kept)), columns, names, frame.index, frame.index_names)
    return narrowed, replace(tolerance, any_extra_columns=True)


def is_sorted(cells: Sequence[Any]) -> bool:
    """Up or down. pandas puts missing values last."""
    known = list(cells[: len(cells) - cells.count(None)])
    with suppress(TypeError):
        return sorted(known) in (known, known[::-1])
    return False


def _with_ties(table: Table, names: tuple[str, ...]) -> tuple[str, ...]:
    rows = list(zip(*(map(repr, table.columns[at]) for at in sort_keys(table, names)), strict=True))
    return names if len(set(rows)) < len(rows) else ()


def _sorted_by(table: Table, code: Sequence[ast.stmt]) -> tuple[str, ...]:
    """Nothing after two sortings, since one of them is there to break the ties."""
    calls = [each for each in calls_in(code) if callee(each) in _SORTING | {"sort_index"}]
    sorting = [each for each in calls if callee(each) != "value_counts"] or calls
    if len(sorting) != 1 or callee(sorting[0]) not in _SORTING:
        return ()
    if not isinstance(table, Frame):
        return ("values",) if is_sorted(table.columns[0]) else ()
    given = (
        *sorting[0].args,
        *(n.value for n in sorting[0].keywords if n.arg in ("by", "columns")),
    )
    texts = [
        n.value for each in given for n in find(each, ast.Constant) if isinstance(n.value, str)
    ]
    # A Series that was sorted, and then made a frame, has its values last.
    names = tuple(texts or [str(table.names[-1])])
    keys = sort_keys(table, names)
    return names if keys and is_sorted(table.columns[keys[0]]) else ()


def _picks_columns(code: Sequence[ast.stmt]) -> bool:
    """Then the columns are what the task is about."""
    calls, subscripts = (
        list(calls_in(code)),
        (n for each in code for n in find(each, ast.Subscript)),
    )
    return (
        not (_PICKING | _SUMMING_UP).isdisjoint(map(callee, calls))
        or any(each.arg == "usecols" for call in calls for each in call.keywords)
        or any(isinstance(each.slice, ast.List | ast.Tuple | ast.Name) for each in subscripts)
        or any(find(each, ast.Delete) for each in code)
    )
