"""A test often calls a method only to see an object. If that works, the mistake came before."""

import ast
from typing import TYPE_CHECKING

from grader.code.changes import changes_in
from grader.code.tree import ORDERINGS, callee, calls_in, nodes_in, parameters
from grader.core.exercise import Step
from grader.core.expected import Displays

if TYPE_CHECKING:
    from grader.feedback.failed_case import FailedCase

_SPECIAL = ("__iter__", "__next__", "__len__", "__getitem__", "__str__", "__repr__")
_COPYING = ("append", "dict", "len", "list", "tuple")
_WORKING = (*ORDERINGS, ast.Mult, ast.Div, ast.FloorDiv, ast.Mod, ast.Slice, ast.JoinedStr)


def methods_that_show_it(failed: "FailedCase") -> tuple[str, ...]:
    """Only if a case passes that looks at an object as this one does, as with `list(stack)`."""
    step, evidence = failed.failure.step, failed.evidence
    if failed.mismatch != "value" or not failed.code.classes:
        return ()
    passed = [each for case in evidence.visible_cases("passed") for each in case.steps]
    own, way = callee(evidence.main_call(step)), callee(evidence.expression(step))
    is_used_alike = bool(way) and any(f"{way}(" in each.text for each in passed)
    if own and own not in failed.code.classes:
        is_trusted = (
            is_used_alike and _is_only_a_look(failed) and _has_shown_as_much(failed, passed)
        )
        return (own,) if own == way and is_trusted else ()
    is_shown_alike = isinstance(step.expects, Displays) and any(
        isinstance(each.expects, Displays) for each in passed
    )
    return _SPECIAL if is_used_alike or is_shown_alike else ()


def _is_only_a_look(failed: "FailedCase") -> bool:
    """It takes no arguments, changes nothing, and works next to nothing out, as `to_list` does."""
    code, method = failed.code, failed.function
    if not method or not code.takes_self(method) or len(parameters(method)) > 1:
        return False
    parts = [method, *(code.functions[n] for n in _called_by(method) if n in code.functions)]
    called = {name for each in parts for name in _called_by(each)}
    is_working = any(isinstance(node, _WORKING) for each in parts for node in nodes_in(each))
    is_plain = called <= {*_COPYING, *(each.name for each in parts)}
    return is_plain and not is_working and not any(changes_in(each, "self") for each in parts)


def _called_by(function: ast.FunctionDef) -> set[str]:
    return set(map(callee, calls_in(function.body)))


def _has_shown_as_much(failed: "FailedCase", passed: list[Step]) -> bool:
    """To be right about an empty list says nothing of a longer one."""
    wanted = getattr(failed.failure.step.expects, "value", None)
    alike = (each for each in passed if failed.evidence.tested_by(each) == failed.name)
    answers = (getattr(each.expects, "value", None) for each in alike)
    return not isinstance(wanted, list) or any(
        isinstance(each, list) and len(each) >= min(len(wanted), 2) for each in answers
    )
