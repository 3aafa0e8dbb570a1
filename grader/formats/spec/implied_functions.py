"""What a spec without `functions` asks the student to write."""

import ast
import builtins
import re
import sys
from collections import Counter
from collections.abc import Iterable

from grader.code import syntax
from grader.code.names import needed_by
from grader.core.exercise import Case, Function, Group

_CALLED = re.compile(r"(?<![\w.])([^\W\d]\w*)\(")
_STAR_IMPORT = re.compile(r"\bimport +\*")
_COLLECTING = frozenset({"dict", "list", "set", "tuple"})
# A case with one of the others may only spell a value, or look at what loading has done.
_WRITTEN_AS_PRACTICE = frozenset(
    "abs all any bin divmod enumerate filter hex len map max min oct pow reversed round sorted "  # noqa: SIM905
    "sum zip".split()
)


def called_functions(groups: Iterable[Group], starter: str = "") -> tuple[Function, ...]:
    """What the public steps call and don't define themselves."""
    found: dict[str, None] = {}
    begun, groups = _defined_in(starter), list(groups)
    practised = _practised(groups)
    for group in groups:
        for case in (each for each in group.cases if not each.hidden):
            text = _code_of(case)
            for name in _CALLED.findall(text):
                if name in found:
                    continue
                # A group `max` asks for `max([1, 2])`, but a group `str` not for `str(Box())`.
                is_students = name in begun or not hasattr(builtins, name)
                is_students = is_students or (name == group.name and _is_all_built_in(text))
                is_students = is_students or name in practised
                if is_students and _is_free(name, text):
                    found[name] = None
    return tuple(Function(name=name) for name in found)


def own_builtins(groups: Iterable[Group], starter: str) -> tuple[str, ...]:
    """Those that the starter defines, and those of a case that could test nothing else.

    What a case calls after `from math import *` may be the module's or the student's, too.
    """
    names, maybe_imported = _defined_in(starter), set[str]()
    for case in (case for group in groups for case in group.cases):
        called = set(_CALLED.findall(text := _code_of(case)))
        is_program = any(step.kind == "program" for step in case.steps)
        if not is_program and not called <= names and _is_all_built_in(text):
            names |= called
        if not case.hidden and _STAR_IMPORT.search(text):
            maybe_imported |= {name for name in called if not hasattr(builtins, name)}
    own = {name for name in names if hasattr(builtins, name)}
    return tuple(sorted(own | (maybe_imported - _defined_in(starter))))


def _practised(groups: list[Group]) -> set[str]:
    """Cases such as `max([1, 2])` ask for a `max`. With Python's own, any file would pass."""
    counts = Counter[str]()
    for case in (case for group in groups for case in group.cases if not case.hidden):
        called = set(_CALLED.findall(text := _code_of(case))) - _COLLECTING
        is_call = all(step.kind != "program" for step in case.steps)
        if is_call and len(called) == 1 and called <= _WRITTEN_AS_PRACTICE:
            counts.update(called if _is_all_built_in(text) else ())
    return {name for name, count in counts.items() if count > 1}


def _defined_in(starter: str) -> set[str]:
    return set(re.findall(r"(?m)^(?:def|class) +(\w+)", starter))


def _code_of(case: Case) -> str:
    return "\n".join(step.text for step in case.steps if step.kind != "program")


def _is_all_built_in(code: str) -> bool:
    calls_other = any(not hasattr(builtins, name) for name in _CALLED.findall(code))
    if calls_other and not re.search(r"\b(import|def|lambda)\b", code):
        return False  # as for nearly every case, which then needs no parsing
    imports = re.findall(r"(?m)^\s*(?:from|import) +(\w+)", code)
    return set(imports) <= sys.stdlib_module_names and not needed_by([code])


def _is_free(name: str, code: str) -> bool:
    nodes = [node for statement in syntax.statements(code) for node in ast.walk(statement)]
    uses = [node for node in nodes if isinstance(node, ast.Name) and node.id == name]
    naming = ("name", "asname", "arg")
    defined = any(getattr(node, field, None) == name for node in nodes for field in naming)
    return bool(uses) and not defined and all(isinstance(use.ctx, ast.Load) for use in uses)
