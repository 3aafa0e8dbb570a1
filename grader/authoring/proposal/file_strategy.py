"""A strategy for the text of a file, after the teacher's sample.

What holds in the sample is kept, unless the statement speaks of it: right solutions rely on it.
"""

import json
from collections.abc import Collection, Iterator, Sequence
from string import ascii_lowercase

from grader.authoring.constants import Constants
from grader.authoring.file_promises import FilePromises
from grader.authoring.proposal.sample_file import Column, SampleFile

_MOST_LISTED, _MOST_LINES, _MOST_COLUMNS = 12, 6, 8
_LONGEST = 400  # characters of a line or an item, which a student has to read
_LARGE = 100  # a year or a height is never near 1
_INDENT = " " * 8


class FileStrategy:
    def __init__(self, promises: FilePromises, constants: Constants) -> None:
        self._promises, self._constants = promises, constants
        self._may_have_decimals = promises.may_have_decimals and "float" in constants.names

    def for_json(self, text: str) -> str | None:
        """Some of its items, if they are all alike."""
        try:
            data = json.loads(text, parse_constant=int)  # which refuses a NaN
        except (ValueError, RecursionError):
            return None
        if type(data) is list and data[1:]:
            items, whole = data, "items"
        elif type(data) is dict and len(data) > 2 and len({*map(type, data.values())}) == 1:
            items, whole = list(data.items()), "dict(items)"
        else:
            return None
        items = list({repr(each): each for each in items[:_MOST_LISTED]}.values())
        if any(len(repr(each)) > _LONGEST for each in items):
            return None
        listed = self._lists(_sampled(items), len(items), "unique_by=repr")
        return f"{listed}.map(lambda items: json.dumps({whole}))"

    def for_lines(self, sample: SampleFile, keys: Collection[str]) -> str | None:
        """`keys` are the cells that another file has too."""
        is_of_sizes = sample.first and all(each.isdigit() for each in sample.first.split())
        if not sample.lines or (is_of_sizes and not sample.starts_with_its_length):
            return None
        if any(len(each) > _LONGEST for each in sample.lines):
            return None
        columns = sample.columns
        amounts = [n for n in columns if n.is_numeric and not set(n.cells) <= {*keys}]
        if amounts and len(columns) <= _MOST_COLUMNS and not self._fillers(sample):
            listed, lines = self._rows(sample, amounts)
        elif sample.lines[1:] or sample.first or self._fillers(sample):
            listed, lines = self._whole_lines(sample)
        else:
            return None
        if sample.first:
            first = "str(len(rows))" if sample.starts_with_its_length else repr(sample.first)
            lines = f"[{first}, *{lines}]"
        if not sample.ends_in_a_line_break:
            lines = f"'\\n'.join({lines})"
        return listed if lines == "rows" else f"{listed}.map(lambda rows: {lines})"

    def _whole_lines(self, sample: SampleFile) -> tuple[str, str]:
        own = list(dict.fromkeys(sample.lines))[:_MOST_LISTED]
        may_repeat = len(own) < len(sample.lines[:_MOST_LISTED]) or self._promises.may_repeat
        may_repeat |= sample.is_prose
        if self._promises.minds_spaces and not sample.separator:
            own.append(f"  {own[0]}")
        if self._promises.may_be_negative:
            own += [f"-{each}" for each in own if each.isdecimal()][:1]
        drawn = _sampled([*own, *self._fillers(sample)])
        listed = self._lists(drawn, len(sample.lines), "" if may_repeat else "unique=True")
        if self._fillers(sample) and self._promises.fewest_lines:
            listed += f".filter(lambda rows: not set(rows) <= set({self._fillers(sample)}))"
        is_in_order = self._promises.is_sorted or sample.columns[0].rises
        return listed, "sorted(rows)" if is_in_order else "rows"

    def _fillers(self, sample: SampleFile) -> list[str]:
        return list(dict.fromkeys((*sample.fillers[:3], *self._promises.blank_lines)))

    def _rows(self, sample: SampleFile, amounts: list[Column]) -> tuple[str, str]:
        columns = sample.columns
        cells = [
            self._numbers(each, is_alone=not amounts[1:])
            if each in amounts
            else _sampled(list(dict.fromkeys(each.cells))[:_MOST_LISTED])
            for each in columns
        ]
        keys = [f"lambda row: {each}" for each in self._unique_parts(columns, amounts)]
        unique = f"unique_by=({', '.join(keys)},)" if keys[1:] else f"unique_by={''.join(keys)}"
        row = "st.tuples(\n" + "".join(f"{_INDENT}    {each},\n" for each in cells) + f"{_INDENT})"
        listed = self._lists(row, len(sample.lines), unique if keys else "")
        names = ascii_lowercase[: len(columns)]
        fields = (
            self._written(name, each) if each in amounts else name
            for name, each in zip(names, columns, strict=True)
        )
        line = f"{sample.separator!r}.join([{', '.join(fields)}])"
        is_a_record = len(columns) == 2 or len(columns) > len(amounts)  # and not a grid
        is_in_order = self._promises.is_sorted or (columns[0].rises and is_a_record)
        rows = "sorted(rows)" if is_in_order else "rows"
        return listed, f"[{line} for [{', '.join(names)}] in {rows}]"

    def _unique_parts(self, columns: list[Column], amounts: list[Column]) -> Iterator[str]:
        """What tells the rows apart, and the numbers of which two equal ones may be a tie."""
        texts = [at for at, each in enumerate(columns) if each not in amounts]
        together = Column(tuple(map(repr, zip(*(columns[at].cells for at in texts), strict=True))))
        if texts and not self._promises.may_repeat:
            if own := [at for at in texts if columns[at].is_distinct]:
                yield f"row[{own[0]}]"
            elif together.is_distinct:
                yield f"({', '.join(f'row[{at}]' for at in texts)})"
        if not (self._promises.may_tie or (self._promises.may_repeat and not texts)):
            yield from (
                f"row[{at}]" for at, n in enumerate(columns) if n in amounts and n.is_distinct
            )

    def _numbers(self, column: Column, *, is_alone: bool) -> str:
        least, most = min(column.numbers), max(column.numbers)
        low, high = (least if least <= 0 or least >= _LARGE else min(least, 1)), most
        if is_alone and (promised := self._promises.bounds_around(least, most)):
            low, high = promised[0], promised[1] or most
        elif self._promises.may_be_negative and low >= 0 and is_alone:
            low = -most
        scale = 10 ** max(*column.decimals, int(self._may_have_decimals and is_alone))
        compared = (each for each in self._constants.compared if type(each) is not str)
        marks = (*compared, low, high, *column.numbers[:_MOST_LINES])
        edges = sorted({round(each * scale) for each in marks if low <= each <= high})
        drawn = f"st.integers({edges[0]}, {edges[-1]}) | {_sampled(edges[-_MOST_LISTED:])}"
        return drawn if scale == 1 else f"({drawn}).map(lambda n: n / {scale})"

    def _written(self, name: str, column: Column) -> str:
        """The code that writes a number as the sample does."""
        if column.decimals == {0} and not self._may_have_decimals:
            return f"str({name})"
        is_fixed = len(column.decimals) == 1 and column.decimals != {0}
        digits = f"{max(column.decimals)}f" if is_fixed else "13g"
        written = f"f'{{{name}:.{digits}}}'"
        return f"{written}.replace('.', ',')" if "," in "".join(column.cells) else written

    def _lists(self, item: str, shown: int, unique: str) -> str:
        """A sample of one line stands for a file of one line."""
        fewest = min(self._promises.fewest_lines, shown)
        sizes = f"min_size={fewest}, max_size={max(_MOST_LINES, min(shown, _MOST_LISTED))}"
        parts = (item, sizes, unique) if shown > 1 else (item, "min_size=1, max_size=1")
        return "st.lists(\n" + "".join(f"{_INDENT}{each},\n" for each in parts if each) + "    )"


def _sampled(values: Sequence[object]) -> str:
    return f"st.sampled_from({list(values)})"
