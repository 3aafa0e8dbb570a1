"""Where the steps of a case look up and keep their names."""

import builtins
import sys
from collections.abc import Mapping, Sequence
from functools import partial
from types import CodeType
from typing import Any, cast

from grader.sandbox.child.spellings import alias_methods, chosen
from grader.values.original_builtins import ORIGINAL_BUILTINS

__builtins__ = ORIGINAL_BUILTINS
_BUILTIN_NAMES = frozenset(vars(builtins))


class StepNames(dict[str, Any]):
    """Sees the submission's names as they are now, but never changes them.

    A step's variable can then neither replace a student's helper of the same name, nor feed a
    function that reads a global in place of its parameter.
    """

    __slots__ = ("_aliased", "_asked", "_elsewhere", "_own_builtins", "namespace")

    def __init__(
        self,
        namespace: dict[str, Any],
        elsewhere: Mapping[str, dict[str, Any]],
        asked: Mapping[str, tuple[str, ...]],
        own_builtins: tuple[str, ...],
    ) -> None:
        """`elsewhere` has the namespace of each name that another file defines.

        `asked` has all spellings of a function that the student must write, under each of them.
        """
        self["__name__"], self["__builtins__"] = "__main__", builtins
        self.namespace = namespace
        self._elsewhere = elsewhere
        self._asked = asked
        self._own_builtins = own_builtins
        self._aliased = {each for each in asked.values() if each[1:]}
        self._accept_aliases()

    def __missing__(self, name: str) -> Any:
        name = self.spelled(name)
        home = self._home_of(name)
        if name not in _BUILTIN_NAMES:
            return home[name]
        if name in self._asked:
            if name not in home:  # the student was asked to write it, so the built-in won't do
                raise NameError(f"name {name!r} is not defined", name=name)
            return home[name]
        # A leftover `sum = 0` in the submission must not break a step that calls sum().
        if name in self._own_builtins and callable(home.get(name)):
            return home[name]
        raise KeyError(name)

    def attribute(self, name: str) -> Any:
        if name.startswith("__") or name not in self:
            raise AttributeError(name)
        return self[name]

    @property
    def namespaces(self) -> tuple[dict[str, Any], ...]:
        return (self.namespace, *self._elsewhere.values())

    def _home_of(self, name: str) -> dict[str, Any]:
        return self._elsewhere.get(name, self.namespace)

    def set_up(
        self, code: CodeType, shares: Sequence[str] | None, lends: Sequence[str] = ()
    ) -> None:
        """See `Launch`."""
        if shares is None:
            for name in (each for each in self._asked if self.spelled(each) != each):
                self.namespace.setdefault(name, self[name])
            exec(code, self.namespace)
        else:
            self["__name__"] = self.namespace.get("__name__")  # its classes are the submission's
            exec(code, self, cast(Any, _Prepared(self, code, shares)))
            self["__name__"] = "__main__"
        alias_methods(self.namespace, self._aliased)
        for name in filter(self.__contains__, lends):
            for namespace in self.namespaces:
                namespace.setdefault(name, self[name])

    def give(self, code: CodeType) -> None:
        exec(code, self, cast(Any, _Prepared(self, code, ())) if _has_star(code) else self)
        alias_methods(self, self._aliased)

    def goes_before_a_star(self, name: str) -> bool:
        """`from math import *` must not answer for the `factorial` that a student has to write."""
        if name not in self._asked:
            return False
        return name not in self._own_builtins or callable(self._home_of(name).get(name))

    def spelled(self, name: str) -> str:
        """As the student has it."""
        spellings = self._asked.get(name, ())
        return (chosen(spellings, self._home_of) or name) if spellings[1:] else name

    def _accept_aliases(self) -> None:
        """Also in `bank.deposit` and `account.is_empty`. The student's code sees no new global."""
        for namespace in self.namespaces if self._aliased else ():
            alias_methods(namespace, self._aliased)
            namespace.setdefault("__getattr__", partial(self._member, namespace))

    def _member(self, namespace: dict[str, Any], name: str) -> Any:
        if (own := self.spelled(name)) not in namespace:
            module = namespace.get("__name__")
            raise AttributeError(f"module {module!r} has no attribute {name!r}")
        return namespace[own]


def _has_star(code: CodeType) -> bool:
    return ("*",) in code.co_consts


class _Prepared:
    """The variables of a `given` or `setup`. Those it shares go to the submission at once."""

    def __init__(self, names: StepNames, code: CodeType, shares: Sequence[str]) -> None:
        self._names, self._shares = names, shares
        self._maybe_starred = code.co_names if _has_star(code) else ()

    def __getitem__(self, name: str) -> Any:
        return self._names[name]

    def __setitem__(self, name: str, value: object) -> None:
        if self._is_from_a_star(name, value) and self._names.goes_before_a_star(name):
            return
        self._names[name] = value
        if name in self._shares:
            own = self._names.spelled(name)
            for namespace in self._names.namespaces:
                namespace[own] = value
            if name not in _BUILTIN_NAMES:
                del self._names[name]  # so that a step sees what the submission makes of it

    def __delitem__(self, name: str) -> None:
        del (self._names if name in self._names else self._names.namespace)[name]

    def _is_from_a_star(self, name: str, value: object) -> bool:
        modules = filter(None, map(sys.modules.get, self._maybe_starred))
        return any(vars(each).get(name, self) is value for each in modules)
