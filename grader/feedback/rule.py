"""A kind of mistake, and the words for it."""

import ast
from typing import NamedTuple

from grader.core.model import Diagnosis, Place
from grader.core.phrase import Phrase
from grader.values.show import abridge


class Mistake(NamedTuple):
    """Several may share an id, to word one mistake for different circumstances."""

    id: str
    title: Phrase
    explanation: Phrase

    def saying(self, en: str, nl: str) -> "Mistake":
        return self._replace(explanation=Phrase(en, nl))

    def titled(self, en: str, nl: str) -> "Mistake":
        return self._replace(title=Phrase(en, nl))

    def at(self, *places: Place | None, **fields: object) -> Diagnosis:
        """The first place fills `{line}`. A field that is code is written out as code."""
        known = tuple(place._replace(function="") for place in places if place)
        fields = {name: _short(value) for name, value in fields.items()}
        fields.setdefault("line", known[0].line if known else "?")
        return Diagnosis(self.id, self.title(**fields), self.explanation(**fields), known)


def _short(value: object) -> object:
    if isinstance(value, ast.AST):
        value = ast.unparse(value)
    return abridge(value, 70) if isinstance(value, str) else value
