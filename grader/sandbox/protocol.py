"""What a child is asked to do. It answers with one JSON list a line:

    ["ready"]                       it is confined; no code of the student's has run
    ["compiled", fault or null]
  then for the loading of each case, and for each of its steps:
    ["output", 1 or 2 or a file's name, bytes as Latin-1] ...
    ["trace", lines, recent lines, lines that gave None, variables]       in a trial
    ["returned", value, cut], ["raised", classes, message, frames, missing, cut], or
    ["stopped", "memory" or "time", frames]

A job comes marshalled, after eight bytes that give its length. Further cases may follow in the same
way, once the child has written a line feed to its notes to say that it is done with the last ones.

A child may leave between two cases, when the first has left it in a state that it can't undo.
"""

from types import CodeType
from typing import Any, NamedTuple

# Plain tuples, because `marshal` takes nothing else.
# Kind, code or standard input, room for what it gives, and how it is run if not in the usual way.
JobStep = tuple[str, CodeType | str, int, dict[str, Any]]
# Steps, marshalled apart so that it is done once; data files; and for a trial, the text to run.
JobCase = tuple[bytes, tuple[tuple[str, bytes], ...], str | None]

LEAST_ROOM = 4096
TRACE_ROOM = 400
MAX_FRAMES = 20
ANY_FILE = "*"  # among the files that a step must send: also each one that it made or changed


class Job(NamedTuple):
    sources: tuple[tuple[str, str, str], ...]  # file, text, module; the submission comes first
    functions: tuple[tuple[str, ...], ...]  # the spellings of each, in order of preference
    cases: tuple[JobCase, ...]
    stop_at: int | None  # load only the statements that end before this line
    memory: int  # bytes
    seconds: int  # of CPU, for all of it
