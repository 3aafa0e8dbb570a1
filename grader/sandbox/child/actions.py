"""The steps that are more than an expression: a program, an iterator, the files left behind."""

import builtins
import gc
import io
import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice
from types import CodeType
from typing import Any

from grader.sandbox.child.channel import Channel
from grader.sandbox.protocol import ANY_FILE

_CHUNK = 4096


def run_program(launch: dict[str, Any], program: CodeType, namespace: dict[str, Any]) -> int | None:
    """The exit status, or None if it ran to its end."""
    sys.argv[1:] = launch["arguments"]
    if launch["shows_prompts"]:
        read = builtins.input
        builtins.input = lambda prompt="": (print(prompt, end=""), read())[1]
    try:
        exec(program, namespace)
    except SystemExit as request:
        if request.code is None or isinstance(request.code, int):
            return int(request.code or 0) & 0xFF
        print(request.code, file=sys.stderr)
        return 1
    return None


def take_items(count: int, code: CodeType, names: dict[str, Any]) -> object:
    value = eval(code, names)
    if isinstance(value, Iterator):
        return list(islice(value, count))
    # Report only its type, so that a list can't pass where a generator is expected.
    return type(type(value).__name__, (), {"__repr__": lambda _: repr(value)})()


def send_files(
    channel: Channel, folder: str, names: Sequence[str], size_limit: int, given: dict[str, bytes]
) -> None:
    # A program that ends has its open files written out.
    for each in gc.get_objects():
        if type(each) in (io.TextIOWrapper, io.BufferedWriter, io.BufferedRandom):
            with suppress(OSError, ValueError):
                each.flush()
    others = sorted(set(os.listdir(folder)) - set(names)) if ANY_FILE in names else []
    for name in (*names, *others):
        with suppress(OSError), open(os.path.join(folder, name), "rb") as file:
            data = file.read(size_limit)
            if name in others and name in given and data == given[name][:size_limit]:
                continue
            text = data.decode("latin-1")
            for start in range(0, len(text) + 1, _CHUNK):
                channel.send("output", name, text[start : start + _CHUNK])
