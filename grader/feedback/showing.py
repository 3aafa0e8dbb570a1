"""A test often calls a method only to see an object. If that works, the mistake came before."""

import ast
from typing import TYPE_CHECKING

from grader.code.tree import callee, calls_in, find, parameters
from grader.core.expected import Displays

if TYPE_CHECKING:
    from grader.feedback.failed_case import FailedCase

_SPECIAL = ("__iter__", "__next__", "__len__", "__getitem__", "__str__", "__repr__")


def methods_that_show_it(failed: "FailedCase") -> tuple[str, ...]:
    """Only if a case passes that looks at an object as this one does, as with `list(stack)`."""
    step, evidence = failed.failure.step, failed.evidence
    if failed.mismatch != "value" or not failed.code.classes:
        return ()
    passed = [each for case in evidence.visible_cases("passed") for each in case.steps]
    own, way = callee(evidence.main_call(step)), callee(evidence.expression(step))
    is_used_alike = bool(way) and any(f"{way}(" in each.text for each in passed)
    if own and own not in failed.code.classes:
        return (own,) if own == way and is_used_alike and _only_copies(failed) else ()
    is_shown_alike = isinstance(step.expects, Displays) and any(
        isinstance(each.expects, Displays) for each in passed
    )
    return _SPECIAL if is_used_alike or is_shown_alike else ()


def _only_copies(failed: "FailedCase") -> bool:
    """As `to_list` does: it takes no arguments, and neither decides nor works anything out."""
    method = failed.function
    if not method or not failed.code.takes_self(method) or len(parameters(method)) > 1:
        return False
    stores = [each for each in find(method, ast.Attribute) if isinstance(each.ctx, ast.Store)]
    working = (ast.BinOp, ast.AugAssign, ast.If, ast.IfExp, ast.Subscript, ast.JoinedStr)
    called = set(map(callee, calls_in(method.body))) - {"append", "list", "len", "tuple", "dict"}
    return not (stores or called or any(isinstance(n, working) for n in ast.walk(method)))
