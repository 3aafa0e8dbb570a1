"""Write cases as YAML that a person can read, and that reads back as the same cases."""

import json
import re
import textwrap
from collections.abc import Iterable, Iterator
from types import MappingProxyType
from typing import Any, NamedTuple

from grader.core.exercise import Case, Group, Step
from grader.core.expected import (
    Checker,
    Matching,
    Raises,
    Returns,
    Text,
    Tolerance,
    WantedCurve,
    WantedPlot,
)
from grader.core.script import Reads
from grader.formats.spec.dialogue import as_written
from grader.values import show
from grader.values.table import Array, Frame, Table

_TAGS = MappingProxyType(
    {"Fraction": "!fraction", "Decimal": "!decimal", "date": "!date", "datetime": "!datetime"}
)


class Verbatim(NamedTuple):
    """A value that is YAML already."""

    yaml: str


def case_as_yaml(case: Case) -> str:
    """One item of a `cases:` list."""
    steps = ["\n".join(_step(step)) for step in case.steps if not step.prepares]
    head = f"random: {_data(list(case.draws))}\n" if case.draws else ""
    head += _reads(case.reads)
    if len(steps) == 1:
        return _item(head + (steps[0].removeprefix('stdin: ""\n') if case.reads else steps[0]))
    listed = textwrap.indent("\n".join(map(_item, steps)), "  ")
    return _item(f"name: {scalar(case.name)}\n{head}steps:\n{listed}")


def groups_as_yaml(cases: list[tuple[str, Case]], order: Iterable[Group]) -> str:
    """The items of a `groups:` list, from pairs of a group's name and a case."""
    listed = {g.name: [case_as_yaml(case) for name, case in cases if name == g.name] for g in order}
    return "".join(group_as_yaml(name, texts) for name, texts in listed.items() if texts)


def group_as_yaml(name: str, cases: list[str], *, is_shared: bool = False) -> str:
    listed = textwrap.indent("\n".join(cases), "      ")
    scoring = "    scoring: share\n" if is_shared else ""
    return f"  - name: {scalar(name)}\n{scoring}    cases:\n{listed}\n"


def scalar(text: str) -> str:
    """Bare where that is safe, for a key whose value is always read as text."""
    if text.isprintable() and re.match(r"[^\W\d]", text) and not re.search(r":( |$)| #| $", text):
        return text
    return _quoted(text)


def _item(text: str) -> str:
    return "- " + text.replace("\n", "\n  ")


def _reads(reads: Reads) -> str:
    files = (f"{_quoted(name)}: {'None' if n is None else _quoted(n)}" for name, n in reads)
    return f"reads: {{{', '.join(files)}}}\n" if reads else ""


def _step(step: Step) -> Iterator[str]:
    if step.kind == "program":
        yield _dialogue(step.dialogue) if step.dialogue else f"stdin: {_quoted(step.text)}"
        if step.launch.arguments:
            yield f"arguments: {_data(list(step.launch.arguments))}"
        if step.exit_code:
            yield f"exit_code: {step.exit_code}"
    elif step.text:
        yield f"{step.kind}: {scalar(step.text)}"
        if step.stdin:
            yield f"stdin: {_quoted(step.stdin)}"
    tolerance = step.figure.tolerance if step.figure else Tolerance()
    match step.expects:
        case Returns(value=Verbatim(yaml), tolerance=tolerance):
            yield f"returns: {yaml}"
        case Returns(value=list(items)) if step.launch.take is not None:
            more = ["..."] if len(items) == step.launch.take else []
            yield f"yields: [{', '.join([*map(_value, items), *more])}]"
        case Raises(type=kind, message=None):
            yield f"raises: {kind}"
        case Raises(type=kind, message=str(message)):
            yield f"raises: {{type: {kind}, message: {_quoted(message)}}}"
        case Returns(value=value, tolerance=tolerance) if value is not None:
            yield f"returns: {_value(value)}"
            is_usual = _tolerance(tolerance) == _tolerance(Tolerance())
            if not is_usual and re.search(r"\d[.e]", show(value)):
                yield f"tolerance: {_tolerance(tolerance)}"
    yield from _texts(step.all_texts, tolerance)
    yield from [_figure(step.figure)] if step.figure else ()
    yield from map(_checker, step.checkers[:1])


def _dialogue(turns: tuple[str, ...]) -> str:
    text = as_written(turns)
    lines = text.removesuffix("\n").split("\n")
    is_plain = all(each.isprintable() and each == each.rstrip() for each in lines)
    if is_plain and text.endswith("\n") and lines[0][:1].strip() and lines[-1]:
        return "dialogue: |\n" + textwrap.indent("\n".join(lines), "  ")
    return f"dialogue: {_quoted(text)}"


def _texts(texts: tuple[Text, ...], of_tables: Tolerance) -> Iterator[str]:
    files = {each.channel[2:]: each.text for each in texts if each.channel.startswith("./")}
    for each in texts:
        if not each.channel.startswith("./"):
            yield f"{each.channel.replace('stdout', 'prints')}: {_quoted(each.text)}"
    if files:
        yield "writes: {" + ", ".join(f"{_quoted(k)}: {_quoted(v)}" for k, v in files.items()) + "}"
    how = next((each.matching for each in texts if each.text), Matching())
    options = {
        "whitespace": how.whitespace != Matching().whitespace and how.whitespace,
        "case": how.any_case and "ignore",
        "line_order": how.any_line_order and "ignore",
        "blank_lines": how.skips_blank_lines and "ignore",
        "printed_prompts": how.skips_prompts and "ignore",
        "numbers": how.numbers and _tolerance(how.numbers),
        "row_order": of_tables.any_row_order and "ignore",
        "sorted_by": of_tables.sorted_by and _data(list(of_tables.sorted_by)),
        "column_order": of_tables.any_column_order and "ignore",
        "extra_columns": of_tables.any_extra_columns and "ignore",
        "dtype": of_tables.any_number_type and "ignore",
    }
    if given := ", ".join(f"{key}: {value}" for key, value in options.items() if value):
        yield f"compare: {{{given}}}"


def _figure(plot: WantedPlot) -> str:
    texts = {name: getattr(plot, name) for name in ("title", "xlabel", "ylabel", "legend", "bars")}
    keys = [f"{name}: {_value(text)}" for name, text in texts.items() if text is not None]
    curves = [list(_curve(each)) for each in plot.curves]
    listed = ["series:", *(f"  - {{{', '.join(each)}}}" for each in curves)]
    return "\n  ".join(["figure:", *keys, *(listed if curves[1:] else curves[0])])


def _curve(curve: WantedCurve) -> Iterator[str]:
    yield f"kind: {curve.kind}"
    for name, points in ("x", curve.x), ("y", curve.y), ("values", curve.values):
        if points:
            yield f"{name}: {_cells(list(points))}"
    for name, number in ("slope", curve.slope), ("intercept", curve.intercept):
        if number is not None:
            yield f"{name}: {_value(number)}"


def _checker(checker: Checker) -> str:
    keys = [f"file: {_quoted(checker.files[0].name)}", f"function: {checker.function}"]
    keys += [f"of: {checker.channel}", f"arguments: [{', '.join(map(_value, checker.arguments))}]"]
    if checker.adapter:
        keys += [f"style: {checker.adapter.name}", f"expected: {_value(checker.expected)}"]
    return "check:\n  " + "\n  ".join(keys)


def _tolerance(tolerance: Tolerance) -> str:
    return f"{{relative: {tolerance.relative}, absolute: {tolerance.absolute}}}"


def _value(value: object) -> str:
    return _data(value) or f"!py {_quoted(show(value))}"


def _data(value: Any) -> str | None:
    """None if YAML has no plain way to say it."""
    if isinstance(value, Table):
        return _table(value)
    if tag := _TAGS.get(type(value).__name__):
        return f"{tag} {_quoted(str(value)) if tag == '!datetime' else value}"
    if isinstance(value, list):
        items = list(map(_data, value))
        return None if None in items else f"[{', '.join(map(str, items))}]"
    if type(value) is dict:
        pairs = [(_data(key), _data(item)) for key, item in value.items()]
        is_plain = all(key and item and len(key) < 100 for key, item in pairs)
        return "{" + ", ".join(f"{key}: {item}" for key, item in pairs) + "}" if is_plain else None
    if type(value) is str:
        return _quoted(value) if value.isprintable() else None
    is_plain = value is None or type(value) in (bool, int, float)
    return show(value) if is_plain and not re.search("inf|nan", show(value)) else None


def _table(table: Table) -> str:
    if isinstance(table, Array):
        return f"!array {_cells(table.nested())}"
    if isinstance(table, Frame):
        pairs = zip(table.names, table.columns, strict=True)
        data = "{" + ", ".join(f"{_value(name)}: {_cells(cells)}" for name, cells in pairs) + "}"
        is_plain = not table.index and set(table.names) != {"index", "columns"}
        return (
            f"!frame {data}"
            if is_plain
            else f"!frame {{index: {_cells(table.index)}, columns: {data}}}"
        )
    (cells,), labels = table.columns, table.index or []
    if not labels:
        return f"!series {_cells(cells)}"
    if len(set(map(repr, labels))) < len(labels) or {None, "file", "index"}.intersection(labels):
        return f"!series {{index: {_cells(labels)}, values: {_cells(cells)}}}"
    items = (f"{_value(label)}: {_cells(cell)}" for label, cell in zip(labels, cells, strict=True))
    return f"!series {{{', '.join(items)}}}"


def _cells(cells: Any) -> str:
    if type(cells) is list:
        return f"[{', '.join(map(_cells, cells))}]"
    return ".nan" if cells is None else _value(cells)


def _quoted(text: str) -> str:
    if text.isprintable() and re.search(r'["\\]', text) and "'" not in text:
        return f"'{text}'"
    escaped = json.dumps(text, ensure_ascii=False)
    return "".join(each if each.isprintable() else f"\\U{ord(each):08x}" for each in escaped)
