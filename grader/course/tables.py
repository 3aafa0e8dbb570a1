"""Read and write tables, as CSV and as xlsx. No text ever becomes a formula.

A number that is written is points, and is rounded as everywhere.
"""

import csv
import io
import re
import sys
import warnings
import zipfile
from collections.abc import Iterable, Sequence
from datetime import datetime, time, timedelta
from itertools import islice
from pathlib import Path
from typing import Any, cast

from grader.core.errors import InputError, UsageError
from grader.core.files import MIB, decode_text, read_bytes, write_bytes
from grader.core.phrase import Language
from grader.core.points import rounded
from grader.core.spelling import plain_spaces
from grader.course import wording
from grader.report.display import one_line

MAX_BYTES = 16 * MIB
MAX_ROWS = 100_000
_LONGEST_CELL = 30_000
_END = "end of the table"

Cell = str | float | None
Table = list[list[str]]


class OpenQuote(ValueError):
    """It would swallow all rows after the one that it names."""


def read_tables(path: Path) -> dict[str, Table]:
    """By the name of their tab."""
    data = read_bytes(path, MAX_BYTES, UsageError)
    if data.startswith(b"PK"):
        return _read_xlsx(data, path)
    try:
        return {"": parse_csv(decode_text(data))}
    except OpenQuote as error:
        raise UsageError("a quote is opened here and never closed", path, error.args[0]) from None
    except ValueError:
        raise UsageError("this is no CSV or xlsx file; save it as one of those", path) from None


def parse_csv(text: str) -> Table:
    """Raises ValueError. The separator is the one that most lines hold, title rows aside."""
    if declared := re.match(r'"?sep=(.)"?\n', text):
        separator, text = declared[1], text[declared.end() :]
    else:
        lines = re.sub(r'"[^"]*"', "", text[:50_000]).split("\n")
        separator = max(";\t,|", key=lambda each: sum(each in line for line in lines))
    # Only a quote that is never closed can get the mark at the end into a cell that holds more.
    lines_read = io.StringIO(f"{text}\n{_END}")
    try:
        *rows, last = csv.reader(lines_read, delimiter=separator, skipinitialspace=True)
    except csv.Error as error:
        raise ValueError(str(error)) from None
    if last != [_END]:
        raise OpenQuote(len(rows) + 1)
    return rows


def _read_xlsx(data: bytes, path: Path) -> dict[str, Table]:
    openpyxl = _openpyxl()

    try:
        entries = zipfile.ZipFile(io.BytesIO(data)).infolist()
        if sum(each.file_size for each in entries) > 8 * MAX_BYTES:
            raise UsageError(f"unpacked, it is past the limit of {8 * MAX_BYTES // MIB} MiB", path)
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # about styles
            book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
            return {sheet.title: _read_sheet(sheet) for sheet in book.worksheets}
    except InputError:
        raise
    except Exception:  # openpyxl passes on whatever its zip and XML readers raise
        raise UsageError("this is no readable xlsx file; save it again, or as CSV", path) from None


def _read_sheet(sheet: Any) -> Table:
    def text(cell: Any) -> str:
        value = cell.value
        if isinstance(value, bool):
            return str(value).lower()
        if isinstance(value, int | float) and "%" in (cell.number_format or ""):
            return f"{100 * value:g}%"
        if isinstance(value, int | float) and value == int(value):
            # A student number is often a number, shown with zeros in front.
            return str(int(value)).zfill(len(re.split("[^0]", cell.number_format or "")[0]))
        if isinstance(value, datetime):
            has_clock = value.time() != time() or "h" in cell.number_format.lower()
            return str(value + timedelta(seconds=0.5))[: 19 if has_clock else 10]  # it is a float
        return "" if value is None else str(value)

    sheet.reset_dimensions()  # exporters get these wrong
    return [list(map(text, row[:200])) for row in islice(sheet.iter_rows(), MAX_ROWS)]


def read_number(text: str) -> float | None:
    """With a decimal point or comma. Grades are not written with thousands."""
    plain = text.strip().replace(",", ".")
    return float(plain) if re.fullmatch(r"-?(\d{1,9}(\.\d*)?|\.\d+)", plain) else None


def write_table(
    path: Path, rows: list[Sequence[Cell]], language: Language, *, for_excel: bool
) -> None:
    if (kind := path.suffix.lower()) not in (".csv", ".xlsx"):
        raise UsageError("this must be a .csv or an .xlsx file", path)
    title = wording.GRADES().text(language)
    write_bytes(path, as_csv(rows, for_excel=for_excel) if kind == ".csv" else as_xlsx(rows, title))


def as_csv(rows: Iterable[Sequence[Cell]], *, for_excel: bool) -> bytes:
    """For Excel as set up in Belgium and the Netherlands: a BOM, semicolons, decimal commas."""

    def written(cell: Cell) -> str:
        if isinstance(cell, str):
            return _defused(one_line(plain_spaces(cell))[:_LONGEST_CELL])
        number = "" if cell is None else f"{rounded(cell):.2f}".rstrip("0").rstrip(".")
        return number.replace(".", ",") if for_excel else number

    text = io.StringIO()
    writer = csv.writer(text, delimiter=";" if for_excel else ",")
    writer.writerows(map(written, row) for row in rows)
    return text.getvalue().encode("utf-8-sig" if for_excel else "utf-8")


def as_xlsx(rows: list[Sequence[Cell]], title: str) -> bytes:
    """The first row is the heading."""
    openpyxl = _openpyxl()
    from openpyxl.cell import WriteOnlyCell
    from openpyxl.styles import Font
    from openpyxl.utils import get_column_letter

    book = openpyxl.Workbook(write_only=True)
    sheet = book.create_sheet(title)
    sheet.freeze_panes = "B2"
    sheet.auto_filter.ref = f"A1:{get_column_letter(len(rows[0]))}{len(rows)}"
    for index, column in enumerate(zip(*rows, strict=True), 1):
        longest = max(len(cell) if isinstance(cell, str) else 5 for cell in column)
        sheet.column_dimensions[get_column_letter(index)].width = min(longest + 4, 50)

    def written(value: Cell, is_heading: bool) -> object:
        if value is None or value == "":
            return None
        if not isinstance(value, str):
            return rounded(value)
        cell = WriteOnlyCell(sheet, one_line(plain_spaces(value))[:_LONGEST_CELL])
        cell.data_type = "s"  # also if it starts with =
        if is_heading:
            cell.font = Font(bold=True)
        return cell

    for row in rows:
        sheet.append([written(value, row is rows[0]) for value in row])
    book.save(file := io.BytesIO())
    return file.getvalue()


def prepare_xlsx() -> None:
    """Load the library for `as_xlsx`, at a moment when nothing waits for it."""
    _openpyxl()


def _defused(text: str) -> str:
    # A lone dash is how Moodle writes "no date".
    return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) and text != "-" else text


def _openpyxl() -> Any:
    """Without the numpy that it would load: that is slow, and ends the process if memory is low."""
    is_blocked = sys.modules.setdefault("numpy", cast(Any, None)) is None
    try:
        import openpyxl
    finally:
        if is_blocked:
            del sys.modules["numpy"]
    return openpyxl
