"""What may differ in a table that a task asks for: all that only the solution's way decides."""

import ast
import re
from collections.abc import Collection, Sequence
from dataclasses import replace

from grader.code.tree import callee, calls_in, find
from grader.core.expected import Tolerance
from grader.values.table import Array, Frame, Table
from grader.values.table_differences import sort_keys

_ORDER = (
    r"(?i)(?<!\bin )\border(ed)?\b|\bin order\b(?! to)|sort|[ae]scending|[ne]creasing|first|\brank"
    r"|alphabet|\btop\b|(est|most|least)\b[^.]* to |from (high|low|larg|small|big)"
    r"|volgorde|(op|af)lopend|eerst|rangschik|alfabet|(ste|van hoog|van laag)\b[^.]* naar "
)
_SORTING = frozenset({"sort_values", "nlargest", "nsmallest", "value_counts"})
_PLACING = frozenset({"sort_index", "reindex", "head", "tail", "sorted", "sample"})
_SUMMING_UP = frozenset({"groupby", "pivot", "pivot_table", "crosstab", "value_counts", "describe"})
_JOINING = frozenset({"merge", "join"})
_PICKING = frozenset({"drop", "filter", "select_dtypes", "pop", "DataFrame", "melt", "agg"})


def speaks_of_order(statement: str) -> bool:
    return re.search(_ORDER, statement) is not None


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
        any_tie_order=not any_row_order and _sorts_by_one_key(code) and has_ties(table),
        any_column_order=is_free and is_frame,
    )


def with_later_columns(
    frame: Frame, tolerance: Tolerance, code: Sequence[ast.stmt], later: Collection[str]
) -> tuple[Frame, Tolerance]:
    """For a frame that later tasks work with: students add columns to it, as the solution may."""
    kept = [at for at, name in enumerate(frame.names) if name not in later]
    if not kept or _picks_columns(code):
        return frame, tolerance
    columns, names = [frame.columns[at] for at in kept], [frame.names[at] for at in kept]
    narrowed = Frame((frame.shape[0], len(kept)), columns, names, frame.index, frame.index_names)
    return narrowed, replace(tolerance, any_extra_columns=True)


def has_ties(table: Table) -> bool:
    columns = dict(enumerate(table.columns))
    rows = list(zip(*(map(repr, columns[at]) for at in sort_keys(columns)), strict=True))
    return len(set(rows)) < len(rows)


def _sorts_by_one_key(code: Sequence[ast.stmt]) -> bool:
    """A second key, or a second sorting, is there to break the ties."""
    calls = [each for each in calls_in(code) if callee(each) in _SORTING | {"sort_index"}]
    sorting = [each for each in calls if callee(each) != "value_counts"] or calls
    given = (n for each in sorting for n in (*each.args, *(k.value for k in each.keywords)))
    has_list = any(isinstance(each, ast.List) and each.elts[1:] for each in given)
    return len(sorting) == 1 and callee(sorting[0]) in _SORTING and not has_list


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
