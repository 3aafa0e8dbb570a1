"""Every form that a result can take. Each is imported only when it is asked for."""

from dataclasses import replace
from importlib import import_module
from types import MappingProxyType
from typing import NamedTuple

from grader.core.phrase import LANGUAGES, Language
from grader.core.result import Result, student_view


class Format(NamedTuple):
    module: str  # beside this one
    function: str  # from the student's view of a result to text
    about: str = ""  # if given, `grader check` gets an option that writes it to a file


FORMATS = MappingProxyType(
    {
        "html": Format("html", "render_html"),
        "text": Format("terminal", "render_terminal"),
        "json": Format("json_result", "render_json", "the result as JSON; - for stdout"),
        "junit": Format("junit", "render_result", "JUnit XML"),
    }
)


def render(result: Result, format: str = "html", *, language: Language | None = None) -> str:
    """The result as text, in the exercise's language unless another is given."""
    if language not in (None, *LANGUAGES):
        raise ValueError(f"language must be one of {LANGUAGES}, not {language!r}")
    if format not in FORMATS:
        raise ValueError(f"format must be one of {tuple(FORMATS)}, not {format!r}")
    module, function, _ = FORMATS[format]
    write = getattr(import_module(f"grader.report.{module}"), function)
    return str(write(student_view(replace(result, language=language) if language else result)))
