"""What a hint rule is: when it gets its turn, the mistakes that it can name, and how it fails."""

import ast
import os
from collections.abc import Callable
from enum import Enum, auto
from functools import partial
from typing import Any, NamedTuple

from grader.code.tree import Replacement
from grader.core.phrase import Phrase
from grader.core.result import Diagnosis, Role
from grader.core.submission import Place
from grader.values import abridge


class Stage(Enum):
    """In the engine's order. Each says what its rules are given, and what they give."""

    SYNTAX = auto()  # the result, if Python can't read the file: a diagnosis
    CASE = auto()  # one failed case: a diagnosis or None. The first diagnosis counts
    SLIP = auto()  # the code: hunches that are mistakes wherever they stand
    SECOND = auto()  # as CASE, for a second mistake in a case that is explained already
    GUESS = auto()  # the code: hunches that must mend every case that has no cause yet
    LAST = auto()  # as CASE, for what nothing else was said of
    HELPERS = auto()  # the evidence and the diagnoses: those for cases that a helper drags down
    LATE_GUESS = auto()  # as GUESS, for what may pass by chance: only if the search finds nothing
    BLAME = auto()  # as HELPERS, after the search: all diagnoses, with their cases shared out anew
    PATTERN = auto()  # the evidence and the diagnoses: what the failing cases have in common
    FILE = auto()  # the evidence: diagnoses of the file as a whole


class HintRule(NamedTuple):
    stage: Stage
    order: int  # within its stage, the lowest first
    look: Callable[..., Any]


def rule(stage: Stage, order: int) -> Callable[[Callable[..., Any]], HintRule]:
    return partial(HintRule, stage, order)


def answers(look: Callable[..., Any], *given: object) -> list[Any]:
    """A rule that trips over odd code costs its own hint, and never another's or the grade."""
    try:
        found = look(*given)
        return [found] if isinstance(found, Diagnosis) else list(found or ())
    except Exception as error:
        if os.environ.get("GRADER_DEBUG"):
            raise
        import logging

        # Not the error's message, which may quote the student.
        message = "grader: the hint rule `%s` failed with %s, and is left out; the grade stands"
        logging.getLogger("grader").warning(message, look.__name__, type(error).__name__)
        return []


class Hunch(NamedTuple):
    """A diagnosis that may only be given if its edit turns out to help."""

    diagnosis: Diagnosis
    line: int  # it can only matter to a case that ran this line
    edit: tuple[Replacement, ...]
    # A mistake whatever else is wrong: it is enough that the edit changes the outcome.
    is_certain: bool = False
    must_mend_all: bool = False


class Mistake(NamedTuple):
    """Several may share an id, to word one mistake for different circumstances."""

    id: str
    title_en: str
    title_nl: str
    explanation: Phrase = Phrase("", "")
    role: Role = "cause"

    def saying(self, en: str, nl: str) -> "Mistake":
        return self._replace(explanation=Phrase(en, nl))

    def titled(self, en: str, nl: str) -> "Mistake":
        return self._replace(title_en=en, title_nl=nl)

    def as_a(self, role: Role) -> "Mistake":
        return self._replace(role=role)

    def at(self, *places: Place | None, **fields: object) -> Diagnosis:
        """The first place fills `{line}`. Without one, it gets the line where the failure shows.

        A field that is code is written out as code.
        """
        known = tuple(Place(file=place.file, line=place.line) for place in places if place)
        fields = {name: _short(value) for name, value in fields.items()}
        fields.setdefault("line", known[0].line if known else "?")
        title, text = Phrase(self.title_en, self.title_nl)(**fields), self.explanation(**fields)
        return Diagnosis(id=self.id, title=title, explanation=text, places=known, role=self.role)


def symptom(id: str, title_en: str, title_nl: str) -> Mistake:
    """How a failure shows. What leads to it may be on any line."""
    return Mistake(id, title_en, title_nl, role="symptom")


def _short(value: object) -> object:
    if isinstance(value, ast.AST):
        value = ast.unparse(value)
    return abridge(value, 70) if isinstance(value, str) else value
