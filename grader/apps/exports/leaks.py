"""Files that are handed out, and seem to give the solution away."""

import io
import zipfile
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import PurePosixPath

from grader.core.course_folders import HIDDEN_SPECS
from grader.core.errors import InputError
from grader.core.exercise import Exercise
from grader.core.files import MIB, decode_text
from grader.formats.submission.notebook import MAX_NOTEBOOK, read_notebook
from grader.formats.submission.reader import SOLUTIONS, read_solution

_HOLDS = "{name} holds {what}, and students get it. If that is not meant, remove it."


def likely_leaks(exercise: Exercise, files: Mapping[str, bytes]) -> Iterator[str]:
    """No refusal, since it may be meant: a program to type over, or one to add comments to."""
    solution = ""
    with suppress(InputError):  # `verify` says so
        found = read_solution(exercise.without_student_tests)
        solution = _bare(found.main.text) if found else ""
    for name, data in files.items():
        if inside := next((n for n in _members(data) if n in (*SOLUTIONS, *HIDDEN_SPECS)), ""):
            yield _HOLDS.format(name=name, what=inside)
        elif solution.strip() and solution in _bare(_text_of(name, data)):
            yield _HOLDS.format(name=name, what="your solution")


def _members(data: bytes) -> list[str]:
    with suppress(zipfile.BadZipFile, ValueError, NotImplementedError):
        return [PurePosixPath(each).name for each in zipfile.ZipFile(io.BytesIO(data)).namelist()]
    return []


def _text_of(name: str, data: bytes) -> str:
    if name.endswith(".ipynb") and len(data) <= MAX_NOTEBOOK:
        with suppress(ValueError):
            return read_notebook(name, decode_text(data)).text
    return decode_text(data) if len(data) <= MIB else ""


def _bare(code: str) -> str:
    """Without comments and layout."""
    lines = ("".join(each.partition("#")[0].split()) for each in code.splitlines())
    return "".join(f"\n{each}" for each in lines if each) + "\n"
