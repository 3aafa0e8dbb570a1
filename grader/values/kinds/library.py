"""Kinds whose class is in a module that most submissions never import, so it is not imported."""

import sys
from typing import Any

from grader.values.codec import Encoder
from grader.values.kinds import Kind
from grader.values.kinds.opaque import OtherObject, class_name
from grader.values.original_builtins import ORIGINAL_BUILTINS

__builtins__ = ORIGINAL_BUILTINS


class LibraryKind(Kind):
    classes: tuple[str, ...]  # their dotted names

    @property
    def type(self) -> Any:
        """Those that are loaded."""
        names = (each.rpartition(".") for each in self.classes)
        found = (getattr(sys.modules.get(module), name, None) for module, _, name in names)
        return tuple(each for each in found if isinstance(each, type))

    def encode(self, value: Any, encoder: Encoder) -> object:
        try:
            return self.parts(value, encoder)
        except MemoryError:
            raise
        except Exception:  # such as a class in the student's own fractions.py
            return OtherObject().encode(value, encoder)

    def parts(self, value: Any, encoder: Encoder) -> object:
        """As `encode`, but it may raise for a value that is to stay opaque."""
        raise NotImplementedError

    def name(self, value: Any) -> str:
        return class_name(type(value))
