"""numpy's scalars and arrays, and pandas' Series and frames. They cross as plain cells."""

import sys
from collections.abc import Iterable, Iterator
from math import prod
from types import NoneType
from typing import Any

from grader.values.codec import NODE_SIZE, Encoder
from grader.values.comparison import Comparison, Difference, InOrder, Location
from grader.values.kinds import Decode, Kind, Show
from grader.values.kinds.library import LibraryKind
from grader.values.kinds.opaque import class_name
from grader.values.original_builtins import ORIGINAL_BUILTINS
from grader.values.table import Array, Frame, Series, Table

__builtins__ = ORIGINAL_BUILTINS

_PLAIN = frozenset({NoneType, bool, int, float, str})
_HEAD = 8  # the rows that are sent of an answer which is too large to be right
_A_LABEL = 32  # an answer has an index, also where the expected table has none
_MOST_SHOWN = 300  # cells
_HERE = Table.__module__


class NumpyScalar(LibraryKind):
    classes = ("numpy.generic",)

    def parts(self, value: Any, encoder: Encoder) -> object:
        (plain,) = cells_of(sys.modules["numpy"].asarray(value))
        if value.dtype.kind == "V" or plain is None:  # a record, or NaT
            raise ValueError("Python has none like it")
        return encoder.encode(plain)


class Floats(Kind):
    """A column of floats, as their bytes: writing the digits would be charged to the student."""

    type, tag = (), "floats"

    def decode(self, parts: list[Any], decode: Decode) -> object:
        from array import array
        from binascii import a2b_base64

        return array("d", a2b_base64(*parts)).tolist()


class _TableKind(LibraryKind):
    inert: type[Table]

    def parts(self, value: Any, encoder: Encoder) -> object:
        shape = tuple(map(int, value.shape))
        is_inert = isinstance(value, Table)
        if prod(shape) * NODE_SIZE > encoder.size_left:
            encoder.has_cut = True
            value = value if is_inert else self.head(value)
        names = encoder.encode(value.names if is_inert else self.names(value))
        columns = []
        for cells in value.columns if is_inert else self.columns(value):
            columns.append(_column(cells, encoder))
            if encoder.size_left < 0:
                break
        index, index_names = (value.index, value.index_names) if is_inert else self.index(value)
        if is_inert and index is None and self.inert is not Array:
            encoder.size_left -= _A_LABEL * shape[0]
        labels = encoder.if_it_fits(lambda: [_column(index, encoder), encoder.encode(index_names)])
        return [self.tag, list(shape), names, *(labels or (None, None)), *columns]

    def head(self, value: Any) -> Any:
        return value.iloc[:_HEAD]

    def names(self, value: Any) -> list[object]:
        return []

    def columns(self, value: Any) -> Iterable[list[object]]:
        return [cells_of(value)]

    def index(self, value: Any) -> tuple[list[object] | None, list[object]]:
        return cells_of(value.index), list(value.index.names)

    def decode(self, parts: list[Any], decode: Decode) -> object:
        shape, (names, index, index_names, *columns) = tuple(parts[0]), decode(parts[1:])
        lists = (names, index or [], index_names or [], *columns)
        if not (all(type(n) is int and 0 <= n < 1 << 60 for n in shape) and 0 < len(shape) <= 64):
            raise ValueError("not a shape")
        if not all(type(each) is list for each in lists) or not self.fits(shape, names, columns):
            raise ValueError("not a table")
        return self.inert(shape, columns, names, index, index_names)

    def fits(self, shape: tuple[int, ...], names: list[object], columns: list[Any]) -> bool:
        return len(columns) == 1

    def differences(
        self, expected: Table, actual: Table, how: Comparison, path: Location
    ) -> Iterator[Difference]:
        """At most one. `table_differences` tells what it consists of."""
        from grader.values.table_differences import same_table

        if not same_table(expected, actual, how):
            yield Difference("value", path, expected, actual)

    def show(self, value: Table, show: Show, in_order: InOrder) -> str:
        if not value.is_whole or prod(n or 1 for n in value.shape) > _MOST_SHOWN:
            return f"<{value.kind} of shape {value.shape}>"

        def listed(cells: Any) -> str:
            if type(cells) is not list:
                return "np.nan" if cells is None else _with_np(show(cells))
            return f"[{', '.join(map(listed, cells))}]"

        if isinstance(value, Array):
            return f"np.array({listed(value.nested())})"
        pairs = zip(value.names, value.columns, strict=False)
        data = "{" + ", ".join(f"{show(name)}: {listed(cells)}" for name, cells in pairs) + "}"
        data = data if isinstance(value, Frame) else listed(value.columns[0])
        is_usual = value.index in (None, list(range(value.shape[0])))
        return f"pd.{value.kind}({data}{'' if is_usual else f', index={listed(value.index)}'})"

    def name(self, value: Table) -> str:
        return value.kind


class ArrayKind(_TableKind):
    """What pandas gives for `unique()` or `columns` counts as an array too."""

    classes = (
        *(f"{_HERE}.Array", "numpy.ndarray"),
        *("pandas.Index", "pandas.api.extensions.ExtensionArray"),
    )
    inert, tag = Array, "array"

    def parts(self, value: Any, encoder: Encoder) -> object:
        return super().parts(value, encoder) if value.shape else encoder.encode(value[()])

    def head(self, value: Any) -> Any:
        return value.flat[: _HEAD**2] if hasattr(value, "flat") else value[:_HEAD]

    def index(self, value: Any) -> tuple[None, list[object]]:
        return None, []


class SeriesKind(_TableKind):
    classes, inert, tag = (f"{_HERE}.Series", "pandas.Series"), Series, "series"

    def fits(self, shape: tuple[int, ...], names: list[object], columns: list[Any]) -> bool:
        return len(shape) == len(columns) == 1


class FrameKind(_TableKind):
    classes, inert, tag = (f"{_HERE}.Frame", "pandas.DataFrame"), Frame, "frame"

    def names(self, value: Any) -> list[object]:
        return cells_of(value.columns)

    def columns(self, value: Any) -> Iterable[list[object]]:
        return (cells_of(column) for _, column in value.items())

    def fits(self, shape: tuple[int, ...], names: list[object], columns: list[Any]) -> bool:
        is_ragged = any(len(each) > shape[0] for each in columns)
        return len(shape) == 2 and len(columns) <= shape[1] and not is_ragged


def _with_np(text: str) -> str:
    return text.replace("inf", "np.inf") if text in ("inf", "-inf") else text


def cells_of(values: Any) -> list[Any]:
    """Of an array, a column or an index, as Python's own values."""
    numpy = sys.modules["numpy"]
    if isinstance(values.dtype, numpy.dtype):
        values = numpy.asanyarray(values) if numpy.ma.isMA(values) else numpy.asarray(values)
        values, kind = values.ravel(), values.dtype.kind
        if kind == "f" and values.itemsize != 8:  # 0.1 must not turn into 0.10000000149
            values = values.astype(str).astype(float)
        elif kind == "m" or (kind == "M" and numpy.datetime_data(values.dtype)[0] not in "YMWD"):
            values = values.astype(f"{kind}8[us]")  # a finer unit would come out as a number
    cells: list[Any] = values.tolist()
    return cells if _PLAIN.issuperset(map(type, cells)) else list(map(_cell, cells))


def _cell(value: object) -> object:
    name = class_name(type(value))
    if name in ("NAType", "NaTType"):
        return None
    if type(value) is tuple:  # a label of several levels
        return tuple(map(_cell, value))
    return str(value) if name in ("Period", "Interval") else value


def _column(cells: list[Any] | None, encoder: Encoder) -> object:
    """All at once where that is possible."""
    if cells is None:
        return None
    types, size = set(map(type, cells)), NODE_SIZE * (len(cells) + 1)
    if str in types:
        size += sum([len(each) for each in cells if type(each) is str])
    whole_numbers = [each for each in cells if type(each) is int] if int in types else [0]
    is_plain = types <= _PLAIN and max(map(abs, whole_numbers)).bit_length() < 64
    if not is_plain or size > encoder.size_left:
        return encoder.encode(cells)
    encoder.size_left -= size
    if types != {float}:
        return ["list", *cells]
    from array import array
    from binascii import b2a_base64

    return ["floats", b2a_base64(array("d", cells), newline=False).decode()]
