"""Describe an exception, without trusting any code of its class."""

import builtins
from collections.abc import Container

from grader.sandbox.protocol import MAX_FRAMES
from grader.values.kinds.opaque import class_name
from grader.values.original_builtins import ORIGINAL_BUILTINS

__builtins__ = ORIGINAL_BUILTINS

_REAL_CLASSES = frozenset(id(each) for each in vars(builtins).values() if isinstance(each, type))


def syntax_problem(error: Exception) -> tuple[object, ...]:
    if not isinstance(error, SyntaxError):
        return "SyntaxError", "the code is nested too deeply to be compiled", 1, 0, 0
    end = error.end_offset if error.end_lineno == error.lineno else 0
    return type(error).__name__, error.msg[:1000], error.lineno or 1, error.offset or 0, end or 0


def raised(error: BaseException, files: Container[str], size_limit: int) -> tuple[object, ...]:
    frames = frames_of(error, files)
    missing = error.name if type(error) is NameError and not frames else None
    classes = [
        class_name(cls) if id(cls) in _REAL_CLASSES else f"other.{class_name(cls)}"
        for cls in type.__dict__["__mro__"].__get__(type(error))[:20]
    ]
    try:
        message = str.__str__(str(error))[:size_limit]
    except BaseException:
        message = "<the message could not be read>"
    return "raised", classes, message, frames, str(missing or "")[:100]


def frames_of(error: BaseException, files: Container[str]) -> list[tuple[str, int, str]]:
    frames = []
    link = BaseException.__dict__["__traceback__"].__get__(error)
    while link is not None:
        code = link.tb_frame.f_code
        if code.co_filename in files:
            frames.append((code.co_filename, link.tb_lineno or 0, code.co_name[:100]))
        link = link.tb_next
    if isinstance(error, SyntaxError) and error.filename in files:
        if frames and frames[-1][0] == error.filename:  # a cell, and its first line says nothing
            frames.pop()
        frames.append((str(error.filename), error.lineno or 0, "<module>"))  # in a helper
    return frames if len(frames) <= MAX_FRAMES else frames[:2] + frames[2 - MAX_FRAMES :]
