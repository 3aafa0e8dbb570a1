"""What a child is asked to do. A job comes marshalled, and the answer is one JSON list a line:

    ["ready"]                       it is confined; no code of the student's has run
    ["returned", null, false]       once the job's `imports` are done, if it has any
    ["compiled", syntax error or null]
  then for each script: for each cell and the rest of the loading, unless it says ["kept"] of the
  last loading; and for each action:
    ["statement", position in the cell, line] ...       or in a program, ["cell", position, raised]
    ["plot", title, xlabel, ylabel, legend, bars], each with its ["curve", ...]        if asked for
    ["output", 1 or 2 or a file's name, bytes as Latin-1] ...       one past the limit if it is cut
    ["echo", text], ["drawing", shapes, cut], ["absent", module] and ["uses", site, name] ...
    ["ran", site, the sites of the functions under way] ...
    ["seconds", CPU time], or ["spent", file, line, seconds] ...                     if timed
    ["objects", scopes, objects], before each moment if the job asks for those
    ["moment", kind, file, line, call, depth, calls, variables, parts, result] ...    in a replay
    ["trace", lines, recent lines, lines that gave None, variables, steps, calls]    if traced
    ["ending", kind, frames, check, operands, margins, message, score]      unless a test passes
    ["returned", value, cut], ["raised", classes, message, frames, missing], or
    ["stopped", "memory" or "time", frames]
  and after each script, if the job `shows` anything and has packages:
    ["picture", PNG in base 64, title, cell or null] ... and ["returned", null, false]

A child leaves after the first script that may have left something behind.
"""

from types import CodeType
from typing import Any, NamedTuple

# Plain tuples, because `marshal` takes nothing else.
# Kind, code or standard input, size limit, the files to send back, and the fields of a Launch that
# are not at their default.
JobAction = tuple[str, CodeType | str, int, tuple[str, ...], dict[str, Any]]
StepLimit = tuple[int, int, int]  # the fields of a Steps
# Actions, each marshalled by itself; the draws; an edited file with its text, if any; the limit;
# and the scripts to run first.
JobScript = tuple[tuple[bytes, ...], tuple[float, ...], tuple[str, str] | None, StepLimit, Any]

LEAST_SIZE_LIMIT = 4096
VARIABLE_SIZE_LIMIT = 400  # in a trace
MAX_FRAMES = 20
MAX_NOTED_CALLS = 100  # in a trace
MAX_CALLS = 6  # this and the next two are for one moment of a replay
MAX_VARIABLES = 16
MAX_PARTS = 40
MAX_OBJECTS = 24  # that are drawn for one moment
MAX_ITEMS = 30  # of one of those
OF_TEST, OF_FILE = -1, 0  # the scopes that are no call
MAX_POINTS = 100_000  # in a drawing
MAX_PLOTS = 100
MAX_PICTURES = 12
MAX_PICTURE = 400_000  # characters
MAX_FILE_BYTES = 64 * 1024 * 1024
MAX_OPEN_FILES = 256
ANY_FILE = "*"  # among the files to send back: also each one that was made or changed
OPERAND_SIZE_LIMIT = 60_000  # of a value that a test compares
WITH_PYTEST = "_pytest"  # among the packages: have a run of pytest ready
CHEATS = ("tampered", "impostor")
LIST_TESTS = ""  # in place of a test to run
CELL_MARK = "# In["  # as in `core.submission`, which a child does not import
# Built-ins, and members of an array or a table, that change nothing.
READ_ONLY_NAMES = frozenset(
    "abs all any bool columns count dict dtype float iloc index int isna item len list loc "  # noqa: SIM905
    "max mean min ndim nunique repr round set shape size sorted str sum to_dict tolist tuple "
    "values".split()
)


class Tests(NamedTuple):
    """The files that pytest runs. A path is from the working folder."""

    paths: tuple[str, ...]  # to collect
    compiled: tuple[tuple[str, bytes], ...]  # by path; on disk these are empty
    data: tuple[tuple[str, bytes], ...] = ()
    configuration: str = ""
    plugins: tuple[str, ...] = ()
    needs_own_start: bool = False  # they have hooks, or use what a shared start leaves out
    can_import_again: bool = False  # another version of the submission, without collecting anew
    password: str = ""  # what a test that passes returns, so that a line on the channel won't do
    refused: tuple[str, ...] = ()  # of the endings `tampered` and `impostor`, those to look for
    mistrusted: tuple[str, ...] = ()  # signs in the submission of objects that may equal anything
    is_package: bool = False  # the submission's folder is one, so its files can't be imported bare
    is_listing: bool = False  # the submission is the teacher's, or a stand-in


class Job(NamedTuple):
    text: str  # of the main file
    sources: tuple[str, ...]  # the files whose lines are reported; the main one comes first
    module: str  # what the main file is imported as, if anything
    folder: str  # of the main file, in the scratch folder
    working_folder: str
    files: tuple[tuple[str, bytes], ...]  # by path in the scratch folder; of two, the first counts
    late_files: tuple[tuple[str, str | None], ...]  # to write or remove once it is loaded
    lookup: tuple[Any, ...]  # the fields of a Lookup
    scripts: tuple[JobScript, ...]
    stop_at: int | None  # load only the statements that end before this line
    cells: int  # 0 for a plain script; else one more than its marks, for what stands above those
    cut_short: tuple[tuple[int, int], ...]  # a cell's position, and how many statements to run
    needs_shell: bool  # `get_ipython` and the like
    loads_once: bool
    shows: str  # for the report: `all`, only the pictures of the `steps`, or nothing
    is_slow_to_load: bool  # so it pays to find out whether a loading can be kept
    seem_read_only: tuple[bool, ...]  # if so, for each script
    has_packages: bool
    imports: tuple[str, ...]  # to do beforehand, as far as they are parts of the packages
    tests: tuple[Any, ...]  # the fields of a Tests, if the actions are tests
    uncollected: tuple[int, ...]  # the positions of test files that never get through their import
    probes: tuple[str, ...]
    random_seed: int
    memory: int  # bytes
    seconds: int  # of CPU, for all of it
