"""Say how a table or a figure differs from the expected one, and show that in small tables."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from grader.core.exercise import Step
from grader.core.expected import Tolerance
from grader.core.observation import Observation
from grader.core.phrase import Sentence
from grader.report import table_wording as words
from grader.report import wording
from grader.report.grids import Grid, cell_text, grids, position_in
from grader.values import abridge, comparison, kind_of, show
from grader.values.plots import closest_plot
from grader.values.table import Array, Frame, Table
from grader.values.table_differences import (
    INDEX,
    MOST_COUNTED,
    TableDifference,
    WrongCell,
    as_compared,
    table_difference,
)

_MOST_CELLS = 3
_OF_THE_DATA = ("bins", "size", "data", "bent", "counted", "absent")


class DataDifference(NamedTuple):
    sentences: tuple[Sentence, ...]
    grids: tuple[Grid, ...] = ()  # the expected table, and the actual one


def of_tables(expected: Table, actual: Table, tolerance: Tolerance) -> DataDifference:
    if type(expected) is not type(actual):
        kinds = words.KIND(expected=expected.kind, actual=actual.kind)
        return DataDifference((kinds,), grids(expected, actual, None))
    actual = as_compared(expected, actual, comparison(tolerance))
    difference = table_difference(expected, actual, comparison(tolerance))
    sentences = list(_sentences(expected, actual, difference))
    if tolerance.any_row_order and difference.cells:
        sentences.append(words.ANY_ORDER())
    return DataDifference(tuple(sentences), grids(expected, actual, difference))


def of_figure(step: Step, seen: Observation) -> DataDifference:
    wanted = step.figure
    assert wanted
    found = closest_plot(wanted, seen.plots, step.matching)
    kinds = {curve.kind for plot in seen.plots for curve in plot.curves}
    absent = [each.kind for each in wanted.curves if each.kind and each.kind not in kinds]
    if absent and any(each.about in _OF_THE_DATA for each in found or ()):
        # Nothing says that the closest plot was meant for this test.
        return DataDifference((words.NO_SUCH_PLOT(kind=absent[0]),))
    sentences = [words.NOTHING_DRAWN()] if found is None else []
    shown: tuple[Grid, ...] = ()
    for about, expected, actual in found or ():
        if about in words.OF_A_PLOT:
            sentences.append(words.OF_A_PLOT[about](expected=expected, actual=actual))
            continue
        if about == "bars":
            sentences.append(words.BARS[expected]())
            continue
        if about == "data":
            is_pie = any(each.kind == "pie" for each in wanted.curves)
            sentences.append((words.AS_SHARES if is_pie else words.OTHER_DATA)())
            data = of_tables(expected[0], actual, expected[1])
            sentences += (each for each in data.sentences if each.phrase == words.ROW_ORDER)
            shown = shown or tuple(each._replace(caption="") for each in data.grids)
            continue
        phrase = words.PART_EMPTY if actual == "" else words.PART_DIFFERS
        phrase = words.PART_MISSING if expected is True else phrase
        texts = {"expected": abridge(str(expected), 200), "actual": abridge(str(actual), 200)}
        sentences.append(phrase(part=words.PARTS[about](), **texts))
    once_each = (each for at, each in enumerate(sentences) if each not in sentences[:at])
    return DataDifference(tuple(once_each), shown)


def _sentences(expected: Table, actual: Table, difference: TableDifference) -> Iterator[Sentence]:
    match difference.kind:
        case "missing-columns":
            for name in difference.names[:_MOST_CELLS]:
                is_index = name in actual.index_names
                yield (words.IN_THE_INDEX if is_index else words.MISSING_COLUMNS)(names=show(name))
            yield from _extra([name for name in actual.names if name not in expected.names])
        case "extra-columns":
            yield from _extra(difference.names)
        case "shape" if expected.shape[1:] == actual.shape[1:] and not isinstance(actual, Array):
            yield words.ROWS(expected=expected.shape[0], actual=actual.shape[0])
        case "shape":
            yield words.SHAPE(expected=expected.shape, actual=actual.shape)
        case "column-order":
            yield words.COLUMN_ORDER(names=abridge(show(expected.names), 200))
        case "row-order":
            yield words.ROW_ORDER() if expected.shape[1:] else words.ITEM_ORDER()
        case "too-long":
            yield wording.TOO_MUCH()
        case _:
            columns = expected.by_column(), actual.by_column()
            for cell in difference.cells[:_MOST_CELLS]:
                yield _of_cell(expected, actual, columns, cell)
            if (count := len(difference.cells)) > _MOST_CELLS:
                yield words.WRONG_CELLS(count=f"{count}+" if count == MOST_COUNTED else str(count))


def _extra(names: Sequence[object]) -> Iterator[Sentence]:
    return (words.EXTRA_COLUMNS(names=abridge(show(each), 60)) for each in names[:_MOST_CELLS])


def _of_cell(
    expected: Table, actual: Table, columns: tuple[list[list[object]], ...], cell: WrongCell
) -> Sentence:
    row = cell.actual_row
    label = abridge(cell_text(actual.index[row]), 40) if actual.index else str(row)
    if cell.column == INDEX:
        assert expected.index and actual.index
        where, one, other = words.IN_INDEX(row=row), expected.index[cell.row], actual.index[row]
    else:
        where = words.IN_ROW(row=label)
        one, other = columns[0][cell.column][cell.row], columns[1][cell.actual_column][row]
    if isinstance(actual, Array):
        where = wording.CODE(text=position_in(actual, row, cell.actual_column))
    elif isinstance(actual, Frame) and cell.column != INDEX:
        where = words.IN_CELL(row=label, column=abridge(show(expected.names[cell.column]), 40))
    is_type = type(one) is not type(other) and one is not None and other is not None
    return wording.DIFFERENCES["type" if is_type else "value"](
        where=wording.PREFIX(where=where, separator=": "),
        expected=abridge(cell_text(one), 60),
        actual=abridge(cell_text(other), 60),
        expected_kind=kind_of(one),
        actual_kind=kind_of(other),
    )
