"""A few rows and columns of two tables, around the cells in which they differ."""

from collections.abc import Collection, Sequence
from itertools import product
from typing import NamedTuple

from grader.values import abridge, show
from grader.values.contrast import TextPiece
from grader.values.table import Array, Frame, Table
from grader.values.table_differences import INDEX, TableDifference

_MOST_ROWS, _MOST_COLUMNS = 6, 5
_WIDEST_CELL = 24
_GAP = TextPiece("…")


class Grid(NamedTuple):
    caption: str  # its type and shape
    rows: list[list[TextPiece]]  # the first has the headings, and so has the first piece of each


def grids(expected: Table, actual: Table, difference: TableDifference | None) -> tuple[Grid, Grid]:
    cells, names = (difference.cells, difference.names) if difference else ((), ())
    if difference and difference.kind == "column-order":
        names = [n for n, other in zip(expected.names, actual.names, strict=False) if n != other]
    ours = [(each.row, each.column) for each in cells]
    theirs = [(each.actual_row, each.actual_column) for each in cells]
    return _grid(expected, ours, names), _grid(actual, theirs, names)


def cell_text(value: object) -> str:
    return "NaN" if value is None else _date(value) or show(value)


def position_in(array: Table, row: int, column: int) -> list[int]:
    """From the position among the columns, which are all dimensions but the first."""
    rest = []
    for length in reversed(array.shape[1:]):
        column, within = divmod(column, length or 1)
        rest.append(within)
    return [row, *reversed(rest)]


def _grid(table: Table, wrong: Sequence[tuple[int, int]], names: Collection[object]) -> Grid:
    columns = table.by_column() if table.is_whole or not isinstance(table, Array) else []
    width = table.shape[1] if isinstance(table, Frame) else len(columns)
    named = [at for at, name in enumerate(table.names) if name in names and at < len(columns)]
    known = min(map(len, columns), default=0)
    rows = _around([row for row, _ in wrong], known, table.shape[0], _MOST_ROWS)
    wanted = [*named, *(column for _, column in wrong if column != INDEX)]
    shown = _around(wanted, len(columns), width, _MOST_COLUMNS)
    marked = {*wrong, *product(rows, named)}
    grid = [[TextPiece(", ".join(str(each) for each in table.index_names if each is not None))]]
    grid[0] += (_GAP if n is None else TextPiece(_heading(table, n), n in named) for n in shown)
    for row in rows:
        if row is None:
            grid.append([_GAP] * len(grid[0]))
            continue
        has_label = table.index is not None and row < len(table.index)
        label = cell_text(table.index[row]) if table.index and has_label else str(row)
        line = [
            (label, INDEX),
            *(("…" if n is None else cell_text(columns[n][row]), n) for n in shown),
        ]
        grid.append(
            [TextPiece(abridge(text, _WIDEST_CELL), (row, n) in marked) for text, n in line]
        )
    return Grid(f"{table.kind} {' × '.join(map(str, table.shape))}", grid if columns else [])


def _around(wanted: Sequence[int], known: int, total: int, most: int) -> list[int | None]:
    """The first of those that are wanted, filled up with their neighbours. None is a gap."""
    first = list(dict.fromkeys(wanted))[:most]
    near = (each + step for step in (-1, 1) for each in first)
    filling = (*first, *near, *range(most)) if known > most else range(known)
    kept = sorted([each for each in dict.fromkeys(filling) if 0 <= each < known][:most])
    spaced: list[int | None] = []
    for before, each in zip((-1, *kept), (*kept, total), strict=True):
        if each > before + 1:
            spaced.append(None)
        if each != total:
            spaced.append(each)
    return spaced


def _heading(table: Table, column: int) -> str:
    if isinstance(table, Frame):
        name = table.names[column] if column < len(table.names) else "…"
        return abridge(name if isinstance(name, str) else show(name), _WIDEST_CELL)
    return ", ".join(map(str, position_in(table, 0, column)[1:]))


def _date(value: object) -> str:
    return str(value).removesuffix(" 00:00:00") if type(value).__name__ == "datetime" else ""
