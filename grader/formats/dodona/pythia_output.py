"""The older judge's output mode: the program runs once for each block of input."""

from collections.abc import Iterator
from dataclasses import replace
from types import MappingProxyType

from grader.core.exercise import Case, Step
from grader.core.expected import Checker, Matching, Tolerance
from grader.core.script import DataFile, Launch
from grader.formats.dodona.adapters import in_style
from grader.formats.dodona.pythia_settings import Tab
from grader.formats.dodona.quirks import WORKDIR, WorkdirCase
from grader.formats.spec.cases import default_name

_WHITESPACE = MappingProxyType(
    {
        "exact match": "last-newline",
        "ignore extra whitespace": "collapse",
        "ignore whitespace": "ignore",
    }
)


def cases(tab: Tab, language: str | None) -> Iterator[Case]:
    shows_prompts = not tab.is_on("python input without prompt", default=False)
    for given, expected in _blocks(tab):
        given, expected = (tab.translated(each, language) for each in (given, expected))
        launch = Launch(shows_prompts=shows_prompts)
        step = Step(kind="program", text=given, launch=launch, origin=(str(tab.path), 1))
        if "def customEvaluate" in tab.definition:
            files = (DataFile(name="definition.py", content=tab.definition.encode()),)
            checker = Checker(
                files=files, function="customEvaluate", channel="stdout", expected=expected
            )
            step = replace(step, checkers=(in_style(checker, "pythia"),))
        else:
            step = replace(step, prints=expected, matching=_matching(tab))
        kind = WorkdirCase if WORKDIR in expected else Case
        yield kind(name=default_name([step]), steps=(step,))


def _matching(tab: Tab) -> Matching:
    comparison = tab.settings.get("comparison", "ignore extra whitespace").lower()
    rounding = tab.settings.get("ignore fp rounding", "default")
    if comparison not in _WHITESPACE:
        raise tab.error(f"`comparison: {comparison}` is not supported")
    if rounding != "default" and not (rounding.removeprefix("-").isdecimal() and len(rounding) < 4):
        raise tab.error(f"`ignore fp rounding: {rounding}` is not supported")
    keeps_fields = tab.is_on("field order sensitive", default=True)
    return Matching(
        whitespace=_WHITESPACE[comparison],
        any_case=not tab.is_on("case sensitive", default=True),
        any_line_order=not tab.is_on("line order sensitive", default=True),
        # Where a blank line ends a block, the expected output has no way to hold one.
        skips_blank_lines=tab.settings.get("output block size") == "ends with",
        # Dodona's bound is exclusive, and a `Tolerance` is inclusive and a hair wider.
        numbers=None
        if rounding == "default"
        else Tolerance(relative=0, absolute=10 ** int(rounding) * (1 - 1e-6)),
        field_separator=None if keeps_fields else tab.settings.get("field separator", ""),
    )


def _blocks(tab: Tab) -> list[tuple[str, str]]:
    count = tab.settings.get("block count", "one")
    given, expected = (
        text.removesuffix("\n").split("\n") if text else [] for text in (tab.input, tab.output)
    )
    if count in ("one", "1", "single"):
        return [(_joined(given), _joined(expected))]
    if count == "first line":
        given = given[1:]
    elif count.startswith("ends with"):
        end = count.removeprefix("ends with").strip()
        given = given[: given.index(end)] if end in given else given
    elif count != "multi":
        raise tab.error(f"`block count: {count}` is not supported")
    is_blockwise = tab.is_on("blockwise execution", default=True)
    if not is_blockwise and "output block size" not in tab.settings:
        raise tab.error("`blockwise execution: false` is not supported without `output block size`")
    size = tab.settings.get("input block size", "first line")
    given = _trimmed(given) if size.startswith("ends with ") else given
    # A blank line at the end of either file may be data, or only be there by accident.
    for inputs in (_split(tab, lines, size) for lines in (given, _trimmed(given))):
        size_out = tab.settings.get(
            "output block size", str(max(len(_trimmed(expected)) // max(len(inputs), 1), 1))
        )
        for lines in (expected, _trimmed(expected), [*expected, ""]):
            outputs = _split(tab, lines, size_out, is_output=True)
            if len(inputs) == len(outputs):
                return list(zip(map(_joined, inputs), map(_joined, outputs), strict=True))
    message = f"the input has {len(inputs)} blocks, and the output has not; they must be as many"
    raise tab.error(message)


def _split(tab: Tab, lines: list[str], size: str, *, is_output: bool = False) -> list[list[str]]:
    blocks: list[list[str]] = []
    if size.startswith("ends with"):
        end, start = size.removeprefix("ends with").strip(), 0
        # As the last line too it is a terminator, and belongs to its block. A blank one in the
        # output is never printed: editors add and drop those at the end of a file.
        is_kept = lines[-1:] == [end] and bool(end or not is_output)
        for index in (index for index, line in enumerate(lines) if line == end):
            blocks.append(lines[start : index + is_kept])
            start = index + 1
        return blocks + ([lines[start:]] if start < len(lines) else [])
    start = 0
    while start < len(lines):
        length = lines[start].strip() if size == "first line" else size
        if not length.isdecimal() or len(length) > 9 or size == "0":
            raise tab.error(f"a block's size must be a number, and `{length[:40]}` is none")
        blocks.append(lines[start : (start := start + int(length) + (size == "first line"))])
    return blocks


def _trimmed(lines: list[str]) -> list[str]:
    return "\n".join(lines).rstrip("\n").split("\n") if any(lines) else []


def _joined(lines: list[str]) -> str:
    return "".join(f"{line}\n" for line in lines)
