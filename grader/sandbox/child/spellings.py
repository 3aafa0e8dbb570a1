"""A student may have written a function or a method under one of its aliases."""

from collections.abc import Callable, Collection, Sequence
from typing import Any

from grader.values.original_builtins import ORIGINAL_BUILTINS

__builtins__ = ORIGINAL_BUILTINS


def chosen(spellings: Sequence[str], home_of: Callable[[str], dict[str, Any]]) -> str | None:
    """A function goes before a variable, as after `average = mean(marks)`."""
    defined = [each for each in spellings if each in home_of(each)]
    functions = (each for each in defined if callable(home_of(each)[each]))
    return next(functions, defined[0] if defined else None)


def alias_methods(namespace: dict[str, Any], functions: Collection[Sequence[str]]) -> None:
    """Give each class that this module defines the other spellings of its methods."""
    classes = (each for each in namespace.values() if functions and isinstance(each, type))
    for cls in [each for each in classes if each.__module__ == namespace.get("__name__")]:
        if _alias_in(cls, functions) and "__init_subclass__" not in vars(cls):
            _alias_in_subclasses(cls, functions)


def _alias_in(cls: type, functions: Collection[Sequence[str]]) -> bool:
    """Says whether it has added any."""
    before = len(vars(cls))
    for spellings in functions:
        methods = (each for each in spellings if hasattr(vars(cls).get(each), "__get__"))
        if own := next(methods, None):
            for other in (each for each in spellings if each not in vars(cls)):
                setattr(cls, other, vars(cls)[own])
    return len(vars(cls)) > before


def _alias_in_subclasses(base: Any, functions: Collection[Sequence[str]]) -> None:
    """A test's subclass that overrides `area` must also override the student's `get_area`."""

    def on_subclass(cls: Any, /, **options: object) -> None:
        super(base, cls).__init_subclass__(**options)
        _alias_in(cls, functions)

    base.__init_subclass__ = classmethod(on_subclass)
