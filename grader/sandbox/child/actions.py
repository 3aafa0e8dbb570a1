"""The steps that are more than an expression: a program, an iterator, the files left behind."""

import gc
import io
import os
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import islice
from types import CodeType
from typing import Any

from grader.sandbox.child.channel import Channel
from grader.sandbox.protocol import ANY_FILE
from grader.values.original_builtins import ORIGINAL_BUILTINS

__builtins__ = ORIGINAL_BUILTINS

_CHUNK = 4096


def run_program(program: Callable[[], object]) -> int | None:
    """The exit status, or None if it ran to its end."""
    try:
        program()
    except SystemExit as request:
        if request.code is None or isinstance(request.code, int):
            return int(request.code or 0) & 0xFF
        print(request.code, file=sys.stderr)
        return 1
    except Exception as error:
        if sys.excepthook is sys.__excepthook__ or isinstance(error, MemoryError):
            raise
        sys.excepthook(type(error), error, error.__traceback__)
        return 1
    return None


def wind_down() -> None:
    """What Python does first when the last line of a program has run: see `Py_FinalizeEx`."""
    for module, function in (("threading", "_shutdown"), ("atexit", "_run_exitfuncs")):
        with suppress(Exception):
            getattr(sys.modules[module], function)()


def flush_open_files() -> None:
    for each in gc.get_objects():
        if type(each) in (io.TextIOWrapper, io.BufferedWriter, io.BufferedRandom):
            with suppress(Exception):
                each.flush()


def take_items(count: int, code: CodeType, names: dict[str, Any]) -> object:
    value = eval(code, names)
    if isinstance(value, Iterator):
        return list(islice(value, count))
    # Report only its type, so that a list can't pass where a generator is expected.
    return type(type(value).__name__, (), {"__repr__": lambda _: repr(value)})()


def send_files(
    channel: Channel, folder: str, names: Sequence[str], size_limit: int, given: Mapping[str, bytes]
) -> None:
    """`given` has what the files in this folder held at the start."""
    others = sorted(set(os.listdir(folder)) - set(names)) if ANY_FILE in names else []
    for name in (*names, *others):
        with suppress(OSError), open(os.path.join(folder, name), "rb") as file:
            data = file.read(size_limit + 1)
            if name in others and name in given and data == given[name][: size_limit + 1]:
                continue
            text = data.decode("latin-1")
            for start in range(0, len(text) + 1, _CHUNK):
                channel.send("output", name, text[start : start + _CHUNK])
