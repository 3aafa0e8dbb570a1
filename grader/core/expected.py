"""What a step may be expected to do, and how much it may differ from that."""

from functools import cached_property

from grader.core.record import Record
from grader.core.script import DataFile


class Tolerance(Record):
    """What may differ in a value."""

    relative: float = 1e-9
    absolute: float = 0.0
    any_number_type: bool = False  # 1 is 1.0
    # These hold in an array, a Series or a frame.
    any_row_order: bool = False
    sorted_by: tuple[str, ...] = ()  # rows that are equal in these columns may have any order
    any_column_order: bool = False
    any_extra_columns: bool = False

    @cached_property
    def margins(self) -> dict[str, float]:
        """For `isclose`. A hair wider, since in floats 2.68 - 2.67 is more than 0.01."""
        return {"rel_tol": self.relative * (1 + 1e-9), "abs_tol": self.absolute * (1 + 1e-9)}


class Returns(Record):
    value: object
    tolerance: Tolerance = Tolerance()


class Raises(Record):
    type: str
    message: str | None = None
    is_exact_type: bool = False  # no subclass will do
    is_exact_message: bool = False  # even the quotes around a KeyError's count
    aliases: tuple[str, ...] = ()  # of a class that the student must write

    @property
    def spellings(self) -> tuple[str, ...]:
        return (self.type, *self.aliases)


class Displays(Record):
    """What a prompt shows, where that is no literal: printed text, an object's repr, or both."""

    text: str


class Doctest(Record):
    """What stands under a prompt. Whatever doctest accepts for it is right too."""

    text: str
    longer: str | None = None  # the text, if what may be prose below it is output too
    options: tuple[str, ...] = ()  # the directives that are on
    must_return: bool = False  # other cases show that printing this value will not do


class Matching(Record):
    """How text is compared."""

    # `exact`; `last-newline`, which may be absent; or what may differ: the whitespace at the `end`,
    # what is `trailing` on each line, the length of each run (`collapse`), or all (`ignore`).
    whitespace: str = "last-newline"
    any_case: bool = False
    any_line_order: bool = False
    skips_blank_lines: bool = False
    skips_prompts: bool = False  # those that are printed; the prompts of `input` are no output
    numbers: Tolerance | None = None
    as_one_number: bool = False  # for texts that are each a single number
    digits: int | None = None  # to round that number to
    line_by_line: bool = False  # each line is compared as a text of its own
    field_separator: str | None = None  # if fields may come in any order; '' for whitespace


class Text(Record):
    channel: str  # stdout, stderr, or ./ and the name of a file
    text: str
    matching: Matching = Matching()


class WantedCurve(Record):
    """What is None is not asked for."""

    kind: str | None = None
    label: str | None = None
    x: tuple[object, ...] | None = None
    y: tuple[object, ...] | None = None
    slope: float | None = None  # of a straight line, whichever of its points were drawn
    intercept: float | None = None
    values: tuple[float, ...] | None = None  # that a histogram counts, in whichever bins

    @property
    def is_straight(self) -> bool:
        return self.slope is not None or self.intercept is not None

    @property
    def has_free_points(self) -> bool:
        return self.is_straight or self.values is not None


class WantedPlot(Record):
    """What is None is not asked for. For a text, True asks that there is one."""

    title: str | bool | None = None
    xlabel: str | bool | None = None
    ylabel: str | bool | None = None
    legend: tuple[str, ...] | bool | None = None
    bars: str | None = None  # grouped or stacked
    curves: tuple[WantedCurve, ...] = ()
    tolerance: Tolerance = Tolerance()


class Checker(Record):
    files: tuple[DataFile, ...]  # the first holds the function
    function: str
    channel: str  # as of a Text, or `value`, `drawing` or `figures`
    arguments: tuple[object, ...] = ()
    expected: object = None  # one right answer
    adapter: DataFile | None = None  # a module that calls the function, if it is not called our way
    reads_any_file: bool = False  # that the step wrote
