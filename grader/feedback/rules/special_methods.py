"""Python is asked to do something with an object, and its class does not say how."""

import ast
import builtins
import re
from types import MappingProxyType

from grader.code.names import bound_by
from grader.code.tree import defined_in
from grader.core.expected import Displays
from grader.core.result import Diagnosis
from grader.feedback.failed_case import FailedCase
from grader.feedback.rule import Stage, rule
from grader.feedback.rules.classes import SPECIAL_NEAR_MISS, shows_an_address
from grader.feedback.rules.definitions import MISSING

NO_SPECIAL_METHOD = MISSING.saying(
    "For what this test does with a `{owner}`, Python needs its method `{name}`, and the class "
    "has none.",
    "Voor wat deze test met een `{owner}` doet, heeft Python de methode `{name}` nodig, en die "
    "heeft de klasse niet.",
)
NO_HASH = MISSING.saying(
    "A class that has its own `==` also needs `{name}`, if its objects go in a set or serve as "
    "keys. `{owner}` has none.",
    "Een klasse met een eigen `==` heeft ook `{name}` nodig als haar objecten in een set komen of "
    "als sleutel dienen. `{owner}` heeft die niet.",
)
NOT_GENERATED = MISSING.saying(
    "For what this test does with a `{owner}`, Python needs its method `{name}`. `@dataclass` only "
    "makes that with `{option}=True`.",
    "Voor wat deze test met een `{owner}` doet, heeft Python de methode `{name}` nodig. "
    "`@dataclass` maakt die alleen met `{option}=True`.",
)
NO_REPR = MISSING.saying(
    "Here Python shows a `{owner}` with its method `{name}`, and the class has none. `__str__` "
    "only serves for `print` and `str` of the object itself.",
    "Hier toont Python een `{owner}` met de methode `{name}`, en die heeft de klasse niet. "
    "`__str__` dient alleen voor `print` en `str` van het object zelf.",
)
NO_INIT = MISSING.saying(
    "`{owner}` has no method `{name}`, so it takes no arguments.",
    "`{owner}` heeft geen methode `{name}`, en neemt dus geen argumenten aan.",
)
NO_DATACLASS = MISSING.saying(
    "`{owner}` lists its fields, but only `@dataclass` above the class makes an `{name}` of those.",
    "`{owner}` somt haar velden op, maar alleen `@dataclass` boven de klasse maakt daar een "
    "`{name}` van.",
)
_OPERATORS = MappingProxyType(
    {
        "+": "add",
        "-": "sub",
        "*": "mul",
        "/": "truediv",
        "//": "floordiv",
        "%": "mod",
        "**": "pow",
        "@": "matmul",
        "&": "and",
        "|": "or",
        "^": "xor",
        "<": "lt",
        "<=": "le",
        ">": "gt",
        ">=": "ge",
    }
)
_REFUSALS = (
    (r"unhashable type: '(\w+)'", "hash"),
    (r"argument of type '(\w+)' is not", "contains"),
    (r"'(\w+)' object is not iterable", "iter"),
    (r"non-iterator of type '(\w+)'|'(\w+)' object is not an iterator", "next"),
    (r"object of type '(\w+)' has no len", "len"),
    (r"'(\w+)' object is not subscriptable", "getitem"),
    (r"'(\w+)' object does not support item assignment", "setitem"),
    (r"bad operand type for unary -: '(\w+)'", "neg"),
    (r"bad operand type for abs\(\): '(\w+)'", "abs"),
    (r"^(\w+)\(\) takes no arguments", "init"),
)
_BETWEEN = (
    r"unsupported operand type\(s\) for (\S+?)=?(?: or pow\(\))?: '(\w+)' and '(\w+)'",
    r"'(\S+)' not supported between instances of '(\w+)' and '(\w+)'",
)
_OPTIONS = MappingProxyType({"hash": "frozen"} | dict.fromkeys(("lt", "le", "gt", "ge"), "order"))


@rule(Stage.CASE, 28)
def missing_special_method(failed: FailedCase) -> Diagnosis | None:
    """Only where the test itself asks. In the student's own line, the asking may be the mistake."""
    owner, word = _refused(failed)
    is_asked = not failed.crash_site and _makes_directly(failed, owner)
    if not (is_asked and (found := failed.evidence.class_called(owner))):
        return None
    code, cls = found
    name, own = f"__{word}__", dict(bound_by(cls.body))
    decorators = {
        ast.unparse(each).partition("(")[0].rpartition(".")[2] for each in cls.decorator_list
    }
    if name in own or cls.bases or decorators - {"dataclass"}:
        return None
    # A test that calls `len` asks for Python's own.
    unasked = defined_in(cls).keys() - failed.evidence.asked.difference(vars(builtins))
    if written := next((each for each in sorted(unasked) if each.strip("_") == word), None):
        return SPECIAL_NEAR_MISS.at(code.place(own[written]), name=name, written=written)
    mistake = NO_HASH if word == "hash" else NO_SPECIAL_METHOD
    if decorators and word in _OPTIONS:
        mistake = NOT_GENERATED
    elif word == "init":
        mistake = NO_DATACLASS if any(isinstance(n, ast.AnnAssign) for n in cls.body) else NO_INIT
    return mistake.at(code.place(cls), owner=owner, name=name, option=_OPTIONS.get(word))


def _refused(failed: FailedCase) -> tuple[str, str]:
    """The class that Python's message is about, and the special method that it looked for."""
    message = failed.message_of("TypeError")
    for pattern, word in _REFUSALS:
        if found := re.search(pattern, message):
            return found[found.lastindex or 0], word
    for found in filter(None, (re.match(each, message) for each in _BETWEEN)):
        sign, left, right = found.groups()
        if word := _OPERATORS.get(sign, ""):
            if failed.evidence.class_called(left):
                return (left, word) if left == right or word not in _OPTIONS else ("", "")
            return (right, f"r{word}") if word not in _OPTIONS else ("", "")
    return "", ""


def _makes_directly(failed: FailedCase, owner: str) -> bool:
    """Not if the object may be what a function gave by mistake, in the place of a list or so."""
    step = failed.failure.step
    is_made = failed.makes(owner)
    is_passed_on = failed.evidence.main_call(step) is not None and failed.name != owner
    return (is_made and not is_passed_on) or "takes no arg" in failed.message_of("TypeError")


@rule(Stage.CASE, 24)
def no_repr(failed: FailedCase) -> Diagnosis | None:
    if not isinstance(expected := failed.failure.step.expects, Displays):
        return None
    for owner in failed.code.classes.values():
        is_plain = not (owner.bases or owner.decorator_list or "__repr__" in defined_in(owner))
        if is_plain and f"{owner.name}(" in expected.text and shows_an_address(failed, owner.name):
            return NO_REPR.at(failed.code.place(owner), owner=owner.name, name="__repr__")
    return None
