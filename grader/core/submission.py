"""What a student hands in."""

from grader.core.phrase import Sentence
from grader.core.record import Record
from grader.core.script import DataFile

DIFF_SUFFIXES = (".diff", ".patch")


class Source(Record):
    file: str
    text: str
    module: str = "submission"  # the name that other files import it by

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

    @property
    def sources(self) -> tuple[Source, ...]:
        return (self.main, *self.helpers)

    def line(self, place: Place) -> str:
        return next((each.line(place.line) for each in self.sources if each.file == place.file), "")


def single_file(file: str, text: str) -> Submission:
    return Submission(main=Source(file=file, text=text))
