"""Feedback that exists in both languages, and keeps code apart from prose."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import groupby
from typing import Literal, NamedTuple

from grader.core.record import Record

Language = Literal["en", "nl"]
LANGUAGES: tuple[Language, ...] = ("en", "nl")


def other_than(language: Language) -> Language:
    return "nl" if language == "en" else "en"


@dataclass(frozen=True)
class Phrase:
    """A template with `{fields}`. What stands between backticks is shown as code."""

    en: str
    nl: str

    def __call__(self, **fields: object) -> "Sentence":
        texts = {k: v if isinstance(v, Sentence) else str(v) for k, v in fields.items()}
        return Sentence(phrase=self, fields=texts)


class Span(NamedTuple):
    text: str
    is_code: bool


class Sentence(Record):
    """A phrase with its fields filled in. A field may be a sentence itself."""

    phrase: Phrase
    fields: Mapping[str, "str | Sentence"]

    def spans(self, language: Language) -> Iterator[Span]:
        # Fields go in after the split, so a backtick or brace in a student's text is only text.
        for index, part in enumerate(getattr(self.phrase, language).split("`")):
            is_code = index % 2 == 1
            literal, *rest = part.split("{")
            yield Span(literal, is_code)
            for piece in rest:
                name, _, literal = piece.partition("}")
                field = self.fields[name]
                if isinstance(field, Sentence):
                    yield from field.spans(language)
                else:
                    yield Span(field, is_code)
                yield Span(literal, is_code)

    def runs(self, language: Language) -> Iterator[Span]:
        """Spans of one kind are joined, so that `.{method}()` is one piece of code."""
        spans = (each for each in self.spans(language) if each.text)
        for is_code, alike in groupby(spans, lambda each: each.is_code):
            yield Span("".join(each.text for each in alike), is_code)

    def text(self, language: Language) -> str:
        return "".join(span.text for span in self.spans(language))
