"""The Jinja2 environment that every page is rendered in."""

import os
from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

import jinja2
from jinja2.bccache import Bucket
from markupsafe import Markup, escape

from grader import __version__
from grader.core.files import cache_folder
from grader.core.phrase import Language, Phrase, Sentence
from grader.core.spelling import plain_spaces
from grader.report import wording
from grader.report.display import number, printable, prose, signed

TEMPLATES = Path(__file__).with_name("templates")


@cache
def environment(language: Language) -> jinja2.Environment:
    """In a template, a phrase or sentence comes out in this language, and all text as text."""

    @cache
    def fixed(phrase: Phrase) -> Markup:
        return _in_html(phrase(), language)

    def finalize(value: Any) -> Any:
        kind = type(value)
        if kind is str:
            return value if value.isprintable() else printable(value)
        if kind is Phrase:
            return fixed(value)
        return _in_html(value, language) if kind is Sentence else value

    pages = jinja2.Environment(
        loader=jinja2.FileSystemLoader(TEMPLATES),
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
    pages.filters["signed"] = lambda value: signed(value, language)
    pages.filters["prose"] = lambda text: escape(prose(text))
    pages.filters["marked"] = lambda pieces: _tagged(pieces, "mark")
    return pages


def _in_html(sentence: Sentence, language: Language) -> Markup:
    runs = sentence.runs(language)
    return _tagged(
        ((n.text if n.is_code else plain_spaces(n.text), n.is_code) for n in runs), "code"
    )


def _tagged(parts: Iterable[tuple[str, bool]], tag: str) -> Markup:
    """The texts in a row, with the tag around those that ask for it."""
    texts = ((escape(printable(text)), is_tagged) for text, is_tagged in parts if text)
    pieces = (f"<{tag}>{html}</{tag}>" if is_tagged else html for html, is_tagged in texts)
    return Markup("".join(pieces))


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
