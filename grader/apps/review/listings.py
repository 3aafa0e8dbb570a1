"""A student's files as the app shows them: line by line, or cell by cell."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from grader.core.result import View
from grader.core.submission import Source
from grader.report import cells, listing
from grader.report.cells import ShownCell
from grader.report.listing import Line

_BUDGET = 400_000  # bytes, for all files of an exercise


class Listing(NamedTuple):
    file: str
    lines: Sequence[Line]
    cells: Sequence[ShownCell] = ()  # in place of the lines, for a notebook


def listings_of(result: View, kept: Collection[tuple[str, int]] = ()) -> list[Listing]:
    """If the code is too long, at least the lines that are `kept`."""
    sources, found = result.submission.sources, []
    for source in sources:
        lines = lines_of(
            source, [n for file, n in kept if file == source.file], _BUDGET // len(sources)
        )
        if source is sources[0] and source.is_notebook:
            pictures = result.loading.pictures if result.loading else ()
            found.append(
                Listing(source.file, (), [*cells.shown_cells(result, lines, pictures, _BUDGET)])
            )
        else:
            found.append(Listing(source.file, lines))
    return found


def lines_of(source: Source, kept: Collection[int] = (), budget: int = _BUDGET) -> list[Line]:
    return list(listing.excerpt(cells.highlighted(source), kept, budget))
