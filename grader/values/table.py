"""What is left of an array, a Series or a frame outside the sandbox. It needs neither library."""

from collections.abc import Iterator
from math import prod
from types import NoneType
from typing import Any

_CONTAINERS = (list, tuple, dict)


class Table:
    """A missing value is None, whether it was NaN, NA or NaT. Nothing changes a table."""

    kind: str  # the name of the class that it stands for

    def __init__(
        self,
        shape: tuple[int, ...],
        columns: list[list[Any]],
        names: list[Any] | None = None,
        index: list[Any] | None = None,
        index_names: list[Any] | None = None,
    ) -> None:
        """An array has all its cells in one column. If an answer was cut, these are short."""
        self.shape = shape
        self.columns = list(map(_as_stored, columns))
        self.names = names or []  # of a frame's columns
        self.index = index and _as_stored(index)  # None if it does not count
        self.index_names = index_names or []

    def __repr__(self) -> str:
        return f"{self.kind}{tuple(vars(self).values())}"

    def __eq__(self, other: object) -> bool:
        return type(self) is type(other) and vars(self) == vars(other)

    def __hash__(self) -> int:
        return hash(self.shape)

    @property
    def is_whole(self) -> bool:
        return sum(map(len, self.columns)) == prod(self.shape)

    def by_column(self) -> list[list[Any]]:
        return self.columns

    def without_index(self) -> "Table":
        return type(self)(self.shape, self.columns, self.names)


class Array(Table):
    kind = "ndarray"

    def by_column(self) -> list[list[Any]]:
        """All dimensions but the first count as columns."""
        (cells,), width = self.columns, prod(self.shape[1:])
        return [cells[start::width] for start in range(min(width, len(cells)))]

    def nested(self) -> list[Any]:
        """As `tolist` gives it."""
        items = self.columns[0]
        for axis in reversed(range(1, len(self.shape))):
            length = self.shape[axis]
            items = [items[n * length : (n + 1) * length] for n in range(prod(self.shape[:axis]))]
        return items


class Series(Table):
    kind = "Series"


class Frame(Table):
    kind = "DataFrame"


def array_of(items: Any) -> Array:
    """From nested lists. This and the next two raise ValueError, with the cause."""
    if not isinstance(items, list | tuple):
        raise ValueError("an array is a list, or a list of rows")
    shape, cells = [len(items)], list(items)
    while any(isinstance(each, list | tuple) for each in cells):
        lengths = {len(each) if isinstance(each, list | tuple) else -1 for each in cells}
        if len(lengths) > 1:
            raise ValueError("the rows of an array must be equally long")
        shape.append(lengths.pop())
        cells = [cell for row in cells for cell in row]
    return Array(tuple(shape), [cells])


def series_of(values: Any, index: Any = None) -> Series:
    """From a list, or from a mapping whose keys are the index."""
    if isinstance(values, dict) and index is None:
        values, index = list(values.values()), list(values)
    if not isinstance(values, list):
        raise ValueError("a Series is a list of values, or a mapping from labels to values")
    return Series((len(values),), [values], index=_fitting(index, len(values)))


def frame_of(data: Any, index: Any = None) -> Frame:
    """From columns by name, each a list or a mapping from labels; or from a list of rows."""
    if isinstance(data, list) and all(isinstance(row, dict) for row in data):
        data = {name: [row.get(name) for row in data] for name in _all_keys(data)}
    columns: list[Any] = list(data.values()) if isinstance(data, dict) else [None]
    if columns and index is None and all(isinstance(each, dict) for each in columns):
        index = _all_keys(columns)
        columns = [list(map(each.get, index)) for each in columns]
    if not all(isinstance(each, list) for each in columns):
        raise ValueError(
            "a frame gives a list for each column, as in {Team: [A, B], Goals: [1, 2]}"
        )
    rows = len(columns[0]) if columns else len(index or ())
    for name, column in zip(data, columns, strict=True):
        if len(column) != rows:
            raise ValueError(f"column {name!r} has {len(column)} values, and the first has {rows}")
    return Frame((rows, len(columns)), columns, list(data), _fitting(index, rows))


def tables_in(value: object) -> Iterator[Table]:
    if isinstance(value, Table):
        yield value
    elif isinstance(value, _CONTAINERS):
        for each in value.values() if isinstance(value, dict) else value:
            if isinstance(each, (Table, *_CONTAINERS)):
                yield from tables_in(each)


def _all_keys(mappings: list[dict[Any, Any]]) -> list[Any]:
    return list({key: None for each in mappings for key in each})


def _fitting(index: Any, rows: int) -> list[Any] | None:
    if index is not None and not (isinstance(index, list) and len(index) == rows):
        raise ValueError(f"the index must be a list with a label for each of the {rows} rows")
    return index and [tuple(each) if isinstance(each, list) else each for each in index]


def _as_stored(cells: list[Any]) -> list[Any]:
    """As numpy and pandas would have them: beside a float or a missing value, 1 is 1.0."""
    types = set(map(type, cells))
    if float in types and (total := sum(each for each in cells if type(each) is float)) != total:
        cells = [None if each != each else each for each in cells]
    if len(types) > 1 and types & {int, complex} and types <= {int, float, complex, NoneType}:
        widest = complex if complex in types else float
        return [each if each is None or _is_huge(each) else widest(each) for each in cells]
    if any(each.__name__ == "date" for each in types):
        from datetime import date, datetime, time

        return [datetime.combine(each, time()) if type(each) is date else each for each in cells]
    return cells


def _is_huge(number: complex) -> bool:
    return type(number) is int and number.bit_length() > 1000
