"""Whether two tables of one kind match, and if not, the first thing to know about that."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Any, Literal, NamedTuple

from grader.values.comparison import Comparison, as_float, numbered
from grader.values.table import Frame, Table

INDEX = -1  # in the place of a column's position
MOST_COUNTED = 1000
_SIMPLE = frozenset({type(None), bool, int, float, str})


class WrongCell(NamedTuple):
    """Positions in the expected table, and in the actual one."""

    row: int
    column: int
    actual_row: int
    actual_column: int


class TableDifference(NamedTuple):
    kind: Literal[
        "missing-columns",
        "extra-columns",
        "shape",
        "column-order",
        "row-order",
        "labels",
        "types",
        "cells",
        "too-long",
    ]
    names: Sequence[object] = ()  # of the columns that are missing or extra
    cells: Sequence[WrongCell] = ()  # the first ones, row by row


def as_compared(expected: Table, actual: Table, how: Comparison) -> Table:
    """Without extra columns, if those are allowed and none is missing."""
    if not (how.tolerance.any_extra_columns and isinstance(actual, Frame) and actual.is_whole):
        return actual
    kept = sorted(_positions(expected.names, actual.names, how))
    if -1 in kept or len(actual.names) != len(actual.columns):
        return actual
    columns, names = [actual.columns[at] for at in kept], [actual.names[at] for at in kept]
    return Frame((actual.shape[0], len(kept)), columns, names, actual.index, actual.index_names)


def sort_keys(table: Table, names: Sequence[str]) -> list[int]:
    """The positions of these columns, or none if one is missing. A Series has only `values`."""
    own = list(map(str, table.names)) if isinstance(table, Frame) else ["values"]
    return [own.index(name) for name in names] if set(names) <= set(own) else []


def same_table(expected: Table, actual: Table, how: Comparison) -> bool:
    actual = as_compared(expected, actual, how)
    if _in_outline(expected, actual, how) or not _is_complete(expected, actual):
        return False
    pair = _Pair(expected, actual, how)
    if not pair.wrong_cells(1):
        return True
    return pair.is_order_allowed() and not pair.unpaired()[0]


def table_difference(expected: Table, actual: Table, how: Comparison) -> TableDifference:
    """For two that do not match, the second `as_compared`."""
    if difference := _in_outline(expected, actual, how):
        return difference
    if not _is_complete(expected, actual):
        return TableDifference("too-long")
    pair = _Pair(expected, actual, how)
    is_free = pair.is_order_allowed()
    cells = pair.wrong_cells(MOST_COUNTED, pair.unpaired() if is_free else None)
    if not is_free and pair.is_shuffled(cells[0].column):
        return TableDifference("row-order", cells=cells)
    if all(each.column == INDEX for each in cells):
        return TableDifference("labels", cells=cells)
    is_types = all(_looks_alike(*pair.values(each)) for each in cells)
    return TableDifference("types" if is_types else "cells", cells=cells)


def _in_outline(expected: Table, actual: Table, how: Comparison) -> TableDifference | None:
    if isinstance(expected, Frame) and len(actual.names) == actual.shape[1]:
        positions = _positions(expected.names, actual.names, how)
        if missing := [name for name, at in zip(expected.names, positions, strict=True) if at < 0]:
            return TableDifference("missing-columns", missing)
        if extra := sorted(set(range(len(actual.names))).difference(positions)):
            return TableDifference("extra-columns", [actual.names[at] for at in extra])
        is_shuffled = positions != sorted(positions) and not how.tolerance.any_column_order
        if is_shuffled and expected.shape == actual.shape:
            return TableDifference("column-order")
    return TableDifference("shape") if expected.shape != actual.shape else None


def _is_complete(expected: Table, actual: Table) -> bool:
    has_index = expected.index is None or len(actual.index or ()) == len(expected.index)
    has_names = len(actual.names) == len(expected.names)
    return (
        actual.is_whole and has_index and has_names and len(actual.columns) == len(expected.columns)
    )


def _positions(names: list[Any], among: list[Any], how: Comparison) -> list[int]:
    """Where each name stands among the others, or -1. A name may be there twice."""
    free: dict[str, list[int]] = {}
    for position, name in reversed(list(enumerate(among))):
        free.setdefault(how.show(name), []).append(position)
    return [(free.get(how.show(name)) or [-1]).pop() for name in names]


class _Pair:
    """Two whole tables of one shape, with their columns side by side. An index is one more."""

    def __init__(self, expected: Table, actual: Table, how: Comparison) -> None:
        self._how = how
        self._rows = expected.shape[0]
        self._sort_keys = sort_keys(expected, how.tolerance.sorted_by)
        ours, theirs = expected.by_column(), actual.by_column()
        positions = _positions(expected.names, actual.names, how) or range(len(ours))
        self._partners = dict(enumerate(positions))
        self._ours = dict(enumerate(ours))
        self._theirs = {own: theirs[other] for own, other in self._partners.items()}
        if expected.index is not None and actual.index is not None:
            self._partners = {INDEX: INDEX, **self._partners}
            self._ours[INDEX], self._theirs[INDEX] = expected.index, actual.index
        if how.tolerance.any_number_type:
            for columns in (self._ours, self._theirs):
                columns |= {at: list(map(as_float, cells)) for at, cells in columns.items()}

    def values(self, cell: WrongCell) -> tuple[object, object]:
        return self._ours[cell.column][cell.row], self._theirs[cell.column][cell.actual_row]

    def wrong_cells(
        self, most: int, rows: tuple[Sequence[int], Sequence[int]] | None = None
    ) -> list[WrongCell]:
        """`rows` are those to hold against each other, if not simply all."""
        found: list[WrongCell] = []
        own_rows, other_rows = rows or (range(self._rows), range(self._rows))
        for own, other in self._partners.items():
            ours, theirs = self._ours[own], self._theirs[own]
            if rows:
                ours, theirs = [ours[n] for n in own_rows], [theirs[n] for n in other_rows]
            wrong = islice(self._unlike(ours, theirs), most)
            found += (WrongCell(own_rows[at], own, other_rows[at], other) for at in wrong)
            if found and most == 1:
                break
        return sorted(found)[:most]

    def is_order_allowed(self) -> bool:
        """Whether it is enough now that they have the same rows."""
        tolerance, keys = self._how.tolerance, self._sort_keys
        unlike = (next(self._unlike(self._ours[at], self._theirs[at]), None) for at in keys)
        return tolerance.any_row_order or (bool(keys) and all(each is None for each in unlike))

    def is_shuffled(self, wrong_column: int) -> bool:
        """That column on its own mostly settles it, and much sooner."""
        cells = (sorted(each[wrong_column], key=_rank) for each in (self._ours, self._theirs))
        return next(self._unlike(*cells), None) is None and not self.unpaired()[0]

    def unpaired(self) -> tuple[list[int], list[int]]:
        """The rows of each that the other does not have in any order, the likeliest pairs alike."""
        ours, theirs = (self._keys(columns) for columns in (self._ours, self._theirs))
        rows = _lacking(ours, theirs), _lacking(theirs, ours)
        if rows[0]:
            rows = self._in_order(self._ours, rows[0]), self._in_order(self._theirs, rows[1])
            if not self.wrong_cells(1, rows):
                return [], []
            rows = self._after_search(*rows)
        return rows

    def _unlike(self, ours: Sequence[Any], theirs: Sequence[Any]) -> Iterator[int]:
        types = set(map(type, ours))
        is_plain = types <= _SIMPLE and list(map(type, ours)) == list(map(type, theirs))
        if is_plain and ours == theirs:
            return
        is_close = self._how.is_close
        for at, (one, other) in enumerate(zip(ours, theirs, strict=True)):
            if is_plain:
                is_same = one == other or (type(one) is float and is_close(one, other))
            else:
                is_same = self._how.matches(one, other)
            if not is_same:
                yield at

    def _keys(self, columns: dict[int, list[Any]]) -> list[tuple[object, ...]]:
        """For each row, something that is equal only for a row that matches exactly."""
        parts: list[Sequence[object]] = []
        for at in self._partners:
            types = {*map(type, self._ours[at]), *map(type, self._theirs[at])} - {type(None)}
            is_plain = len(types) < 2 and types <= _SIMPLE
            parts.append(columns[at] if is_plain else list(map(repr, columns[at])))
        return list(zip(*parts, strict=True))

    def _in_order(self, columns: dict[int, list[Any]], rows: list[int]) -> list[int]:
        """By what must be equal first, and only then by the floats."""
        exact = [at for at in self._partners if float not in map(type, self._ours[at])]
        cells = [columns[at] for at in dict.fromkeys((*exact, *self._partners))]
        keys = zip(*([_rank(column[row]) for row in rows] for column in cells), strict=True)
        return [row for _, row in sorted(zip(keys, rows, strict=True))]

    def _after_search(self, ours: list[int], theirs: list[int]) -> tuple[list[int], list[int]]:
        """Floats that are a little off may sort in another order, or deserve another partner."""
        from grader.values.pairing import pair_by_numbers

        if all(_SIMPLE.difference([float]).issuperset(map(type, n)) for n in self._ours.values()):
            return ours, theirs
        # With a wide tolerance, a row may have to leave the one that equals it to another.
        if self._how.tolerance.absolute or self._how.tolerance.relative > 1e-6:
            every = list(range(self._rows))
            ours, theirs = self._in_order(self._ours, every), self._in_order(self._theirs, every)
        own, other = (
            [tuple(columns[at][row] for at in self._partners) for row in rows]
            for columns, rows in ((self._ours, ours), (self._theirs, theirs))
        )
        partners = pair_by_numbers(
            [numbered(tuple(map(_hashable, row))) for row in own],
            [numbered(tuple(map(_hashable, row))) for row in other],
            self._how.tolerance,
            lambda one, two: self._how.matches(own[one], other[two]),
        )
        taken = set(partners.values())
        return (
            [row for at, row in enumerate(ours) if at not in taken],
            [row for at, row in enumerate(theirs) if at not in partners],
        )


def _lacking(rows: list[Any], among: list[Any]) -> list[int]:
    left, found = Counter(among), []
    for position, row in enumerate(rows):
        left[row] -= 1
        if left[row] < 0:
            found.append(position)
    return found


def _rank(cell: Any) -> tuple[int, Any]:
    if type(cell) in (int, float):
        return 0, cell
    return (1, cell) if type(cell) is str else (2, repr(cell))


def _hashable(cell: Any) -> object:
    if type(cell) in (list, tuple):
        return tuple(map(_hashable, cell))
    return type(cell) if type(cell) in (dict, set) or isinstance(cell, Table) else cell


def _looks_alike(expected: Any, actual: Any) -> bool:
    """As 1, 1.0, True and '1' do, or a date and its text."""
    texts = {str(each).removesuffix(" 00:00:00").removesuffix(".0") for each in (expected, actual)}
    return type(expected) is not type(actual) and (expected == actual or len(texts) == 1)
