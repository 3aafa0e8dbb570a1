"""What a child is asked to do. A job comes marshalled, and the answer is one JSON list a line:

    ["ready"]                       it is confined; no code of the student's has run
    ["compiled", syntax error or null]
  then for the loading of each script, and for each of its actions:
    ["output", 1 or 2 or a file's name, bytes as Latin-1] ...       one past the limit if it is cut
    ["echo", text], ["drawing", shapes, cut], ["absent", module] and ["uses", site, name] ...
    ["moment", kind, file, line, call, depth, calls, variables, parts, result] ...    in a replay
    ["trace", lines, recent lines, lines that gave None, variables, steps, calls]    if traced
    ["returned", value, cut], ["raised", classes, message, frames, missing], or
    ["stopped", "memory" or "time", frames]

A child leaves after the first script that may have left something behind.
"""

from types import CodeType
from typing import Any, NamedTuple

# Plain tuples, because `marshal` takes nothing else.
# Kind, code or standard input, size limit, the files to send back, and the fields of a Launch that
# are not at their default.
JobAction = tuple[str, CodeType | str, int, tuple[str, ...], dict[str, Any]]
StepLimit = tuple[int, int, int]  # the fields of a Steps
# Actions, each marshalled by itself; the draws; an edited file with its text, if any; the limit.
JobScript = tuple[tuple[bytes, ...], tuple[float, ...], tuple[str, str] | None, StepLimit]

LEAST_SIZE_LIMIT = 4096
VARIABLE_SIZE_LIMIT = 400  # in a trace
MAX_FRAMES = 20
MAX_NOTED_CALLS = 100  # in a trace
MAX_CALLS = 6  # this and the next two are for one moment of a replay
MAX_VARIABLES = 16
MAX_PARTS = 40
MAX_POINTS = 100_000  # in a drawing
MAX_FILE_BYTES = 64 * 1024 * 1024
MAX_OPEN_FILES = 256
ANY_FILE = "*"  # among the files to send back: also each one that was made or changed


class Job(NamedTuple):
    text: str  # of the main file
    sources: tuple[str, ...]  # the files whose lines are reported; the main one comes first
    module: str  # what the main file is imported as, if anything
    folder: str  # of the main file, in the scratch folder
    working_folder: str
    files: tuple[tuple[str, bytes], ...]  # by path in the scratch folder; of two, the first counts
    lookup: tuple[Any, ...]  # the fields of a Lookup
    scripts: tuple[JobScript, ...]
    stop_at: int | None  # load only the statements that end before this line
    probes: tuple[str, ...]
    memory: int  # bytes
    seconds: int  # of CPU, for all of it
