"""The Jinja2 environment that every page is rendered in."""

import os
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

import jinja2
from jinja2.bccache import Bucket
from markupsafe import Markup, escape

from grader import __version__
from grader.files import cache_folder
from grader.phrase import Language, Phrase, Sentence
from grader.report import wording
from grader.report.display import number, printable


@cache
def environment(language: Language) -> jinja2.Environment:
    """In a template, a phrase or sentence comes out in this language, and all text as text."""

    def finalize(value: Any) -> Any:
        if isinstance(value, Phrase):
            value = value()
        if isinstance(value, Sentence):
            return Markup("".join(_as_html(*span) for span in value.spans(language)))
        return printable(value) if type(value) is str else value

    pages = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).with_name("templates")),
        autoescape=True,
        finalize=finalize,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
        bytecode_cache=_CompiledTemplates(folder) if (folder := cache_folder()) else None,
    )
    pages.globals.update(words=wording, language=language, version=__version__)
    pages.filters["number"] = lambda value: number(value, language)
    return pages


def _as_html(text: str, is_code: bool) -> str:
    html = escape(printable(text))
    return f"<code>{html}</code>" if is_code and text else str(html)


class _CompiledTemplates(jinja2.FileSystemBytecodeCache):
    """Jinja checks each entry against the template's text. Without a cache it is only slower."""

    def __init__(self, folder: Path) -> None:
        # The compiled code also depends on the settings above, which Jinja does not check.
        settings = os.stat(__file__).st_mtime_ns
        super().__init__(str(folder), f"{jinja2.__version__}-{settings}-%s.template")

    def load_bytecode(self, bucket: Bucket) -> None:
        try:
            super().load_bytecode(bucket)
        except Exception:  # a damaged file can raise nearly anything
            bucket.reset()

    def dump_bytecode(self, bucket: Bucket) -> None:
        with suppress(OSError):
            super().dump_bytecode(bucket)
