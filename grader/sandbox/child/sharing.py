"""Tell whether all that has run is known to keep no state, so that another case may follow it.

Nothing is ever undone. Code keeps no state if it can only change what its own module holds, which
is executed anew for each case. Anything that is not known to be so costs a new process, no more.
"""

import sys
from opcode import opmap
from types import CodeType, ModuleType

from grader.sandbox.child.source import sets_only_own_attributes
from grader.values.original_builtins import ORIGINAL_BUILTINS

__builtins__ = ORIGINAL_BUILTINS

# Calling what these offer changes nothing that a later case could see. `random` is seeded anew.
_STATELESS_MODULES = frozenset(
    "__future__ abc bisect cmath collections collections.abc copy dataclasses datetime enum "  # noqa: SIM905
    "fractions functools heapq itertools json math numbers operator random re statistics string "
    "sys textwrap time typing unicodedata".split()
)
# All that may be used of `sys`. The streams, the arguments and the limit are set for each case.
_OF_SYS = frozenset(
    "argv exit float_info getrecursionlimit getsizeof maxsize platform setrecursionlimit "  # noqa: SIM905
    "stderr stdin stdout version version_info".split()
)
# The ways to files, to other code, and to objects that outlive the module.
_WAYS_OUT = frozenset(
    "open eval exec compile getattr setattr delattr vars globals locals help register tzset "  # noqa: SIM905
    "__builtins__ __class_getitem__ __closure__ __defaults__ __del__ __delattr__ __dict__ "
    "__getattribute__ __globals__ __import__ __kwdefaults__ __loader__ __self__ __setattr__ "
    "__spec__ __subclasses__ ag_frame cr_frame gi_frame tb_frame update_wrapper".split()
)
_STORE, _DELETE = opmap["STORE_ATTR"], opmap["DELETE_ATTR"]


class Sharing:
    def __init__(self) -> None:
        self.files: set[str] = set()  # that the noted code comes from
        self.names: set[str] = set()  # of variables and attributes alike
        self.modules: set[str] = set()
        self._ways_out = set(_WAYS_OUT)
        self._setting_attributes: list[str | None] = []  # the text of such code, if it is known
        self.reaches_streams = False  # in any other way than by `print` and `input`
        self._is_safe = True

    def note_code(self, code: CodeType, text: str | None = None) -> None:
        self.files.add(code.co_filename)
        if self._note(code):
            self._setting_attributes.append(text)

    def note_import(self, name: str) -> None:
        if name in self.modules:
            return
        self.modules.add(name)
        if name not in _STATELESS_MODULES or name not in sys.modules:
            self.rule_out()
            return
        for module in {name, name.partition(".")[0]}:
            self._ways_out.update(_ways_out_of(sys.modules[module]))
        self.reaches_streams |= name == "sys"
        if not self._ways_out.isdisjoint(self.names):
            self.rule_out()

    def rule_out(self) -> None:
        self._is_safe, self.reaches_streams = False, True

    @property
    def is_safe(self) -> bool:
        # Without an import, whatever gets an attribute can only be the code's own.
        while self._is_safe and self.modules and self._setting_attributes:
            text = self._setting_attributes.pop()
            if text is None or not sets_only_own_attributes(text):
                self.rule_out()
        return self._is_safe

    def _note(self, code: CodeType) -> bool:
        """True if it sets an attribute."""
        self.names.update(code.co_names)
        if not self._ways_out.isdisjoint(code.co_names):
            self.rule_out()
        operations = code.co_code[::2]
        sets_attribute = _STORE in operations or _DELETE in operations
        for each in code.co_consts:
            if type(each) is CodeType:
                sets_attribute |= self._note(each)
        return sets_attribute


def _ways_out_of(module: ModuleType) -> list[str]:
    """What it holds that is private, can be changed, or is another module."""
    members = vars(module).items()
    if module is sys:
        return [name for name, _ in members if name not in _OF_SYS and not name.startswith("__")]
    return [
        name
        for name, value in members
        if isinstance(value, list | dict | set | ModuleType)
        or (name.startswith("_") and name != "_" and not name.endswith("__"))
    ]
