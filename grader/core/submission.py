"""What a student hands in."""

from collections import Counter
from dataclasses import replace
from functools import cached_property

from grader.core.phrase import Phrase, Sentence
from grader.core.record import Record
from grader.core.script import DataFile

DIFF_SUFFIXES = (".diff", ".patch")
CELL_MARK = "# In["  # starts the line above each cell, in a script that is made from a notebook
ANOTHER_VERSION = Phrase(
    "`{name}` was graded. `{other}` has another version, which was not.",
    "`{name}` is beoordeeld. In `{other}` staat een andere versie, en die niet.",
)
PASSES_INSTEAD = Phrase(
    "`{name}` was graded. It passes the public tests, and the version in `{other}` does not.",
    "`{name}` is beoordeeld. Het slaagt voor de openbare tests, en de versie in `{other}` niet.",
)
ONLY_STARTER = Phrase(
    "The code is still that of the starter, so it counts as an empty file.",
    "De code is nog die van het startbestand, en telt dus als een leeg bestand.",
)


class Cell(Record):
    number: int  # as the student counts: from 1, Markdown too
    kind: str  # code, markdown or raw
    text: str  # as it was typed
    start: int = 0  # the line of the script that has its first line, if it is code

    @property
    def lines(self) -> range:
        return range(self.start, self.start + self.text.count("\n") + 1) if self.start else range(0)


class Source(Record):
    file: str
    text: str
    module: str = "submission"  # the name that other files import it by
    cells: tuple[Cell, ...] = ()  # if it is a notebook, `text` is a script that is made of them

    @property
    def is_notebook(self) -> bool:
        """An exported script has cells too, but the student knows it by its lines."""
        return bool(self.cells) and self.file.lower().endswith(".ipynb")

    @cached_property
    def code_cells(self) -> tuple[Cell, ...]:
        return tuple(each for each in self.cells if each.start)

    @property
    def text_cells(self) -> tuple[Cell, ...]:
        return tuple(each for each in self.cells if self.is_notebook and not each.start)

    def cell_at(self, line: int) -> Cell | None:
        return next((each for each in reversed(self.code_cells) if each.start <= line + 1), None)

    def in_cell(self, line: int) -> tuple[int, int] | None:
        """The number of the cell that has this line of the script, and the line in that cell."""
        if self.is_notebook and (cell := self.cell_at(line)):
            return cell.number, min(max(line - cell.start + 1, 1), len(cell.lines))
        return None

    @cached_property
    def typed_lines(self) -> list[str]:
        lines = self.text.split("\n")
        for cell in self.code_cells:
            lines[cell.start - 1 : cell.lines[-1]] = cell.text.split("\n")
        return lines

    @cached_property
    def repeated_lines(self) -> frozenset[int]:
        """The numbers of those whose text is there more than once."""
        counts = Counter(self.typed_lines)
        return frozenset(n for n, line in enumerate(self.typed_lines, 1) if counts[line] > 1)

    def typed_line(self, number: int) -> str:
        return self.typed_lines[number - 1] if 0 < number <= len(self.typed_lines) else ""

    def line(self, number: int) -> str:
        lines = self.text.split("\n")
        return lines[number - 1] if 0 < number <= len(lines) else ""


class Place(Record):
    file: str
    line: int
    function: str = ""


class Submission(Record):
    main: Source
    helpers: tuple[Source, ...] = ()
    notes: tuple[Sentence, ...] = ()  # how it was found among what was handed in
    location: str = ""  # the path of the main file
    files: tuple[DataFile, ...] = ()  # the rest of the project: data, and code that is not imported
    # Names are relative to the main file. Its folder and the working folder are these, from the top
    # of the project.
    folder: str = ""
    working_folder: str = ""
    own_tests: tuple[Source, ...] = ()  # once they are set apart from the helpers
    for_others: tuple[str, ...] = ()  # what it defines that other exercises ask for

    @property
    def sources(self) -> tuple[Source, ...]:
        return (self.main, *self.helpers)

    def with_text(self, text: str) -> "Submission":
        """In its main file."""
        return replace(self, main=replace(self.main, text=text))

    def line(self, place: Place) -> str:
        sources = (each for each in self.sources if each.file == place.file)
        return next((each.typed_line(place.line) for each in sources), "")

    def in_cell(self, place: Place) -> tuple[int, int] | None:
        return self.main.in_cell(place.line) if place.file == self.main.file else None


def single_file(file: str, text: str) -> Submission:
    return Submission(main=Source(file=file, text=text))
