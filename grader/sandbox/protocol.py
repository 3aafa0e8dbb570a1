"""What a child is asked to do. A job comes marshalled, and the answer is one JSON list a line:

    ["ready"]                       it is confined; no code of the student's has run
    ["compiled", syntax error or null]
  then for the loading of each script, and for each of its actions:
    ["output", 1 or 2 or a file's name, bytes as Latin-1] ...
    ["trace", lines, recent lines, lines that gave None, variables]       if it is traced
    ["returned", value, cut], ["raised", classes, message, frames, missing, cut], or
    ["stopped", "memory" or "time", frames]

A child may leave between two scripts, when the first has left it in a state that it can't undo.
"""

from types import CodeType
from typing import Any, NamedTuple

# Plain tuples, because `marshal` takes nothing else.
# Kind, code or standard input, size limit, the files to send back, and the fields of a Launch.
JobAction = tuple[str, CodeType | str, int, tuple[str, ...], dict[str, Any]]
# Actions, each marshalled by itself; data files; and the edited text of the main file, if any.
JobScript = tuple[tuple[bytes, ...], tuple[tuple[str, bytes], ...], str | None]

LEAST_SIZE_LIMIT = 4096
VARIABLE_SIZE_LIMIT = 400  # in a trace
MAX_FRAMES = 20
ANY_FILE = "*"  # among the files to send back: also each one that was made or changed


class Job(NamedTuple):
    sources: tuple[tuple[str, str, str], ...]  # file, text, module; the submission comes first
    functions: tuple[tuple[str, ...], ...]  # the spellings of each, in order of preference
    scripts: tuple[JobScript, ...]
    stop_at: int | None  # load only the statements that end before this line
    is_traced: bool
    memory: int  # bytes
    seconds: int  # of CPU, for all of it
