"""A class lacks a method that the test needs, or is not written as Python needs it."""

import ast
import re

from grader.code.names import bound_by
from grader.code.tree import (
    FUNCTIONS,
    callee,
    calls_in,
    defined_in,
    find,
    names_in,
    parameters,
)
from grader.core.observation import Returned
from grader.core.result import Diagnosis
from grader.core.spelling import nearest
from grader.feedback.failed_case import FailedCase
from grader.feedback.rule import Stage, rule
from grader.feedback.rules.definitions import MISSING, NEAR_MISS, PARAMETER_COUNT

NO_SELF = PARAMETER_COUNT.titled("`{name}` lacks `self`", "`{name}` mist `self`").saying(
    "A method is given the object itself as its first argument. The `def` on line {line} needs a "
    "parameter for that, before any others: `self`.",
    "Een methode krijgt het object zelf als eerste argument. De `def` op regel {line} heeft daar "
    "een parameter voor nodig, vóór alle andere: `self`.",
)
SPECIAL_NEAR_MISS = MISSING.saying(
    "Python looks for `{name}`, with two underscores on each side, and you wrote `{written}`.",
    "Python zoekt `{name}`, met aan elke kant twee underscores, en jij schreef `{written}`.",
)
NO_TEXT = MISSING.saying(
    "`{owner}` has no method `{name}`, so Python shows an object in its own way, with an address.",
    "`{owner}` heeft geen methode `{name}`, dus Python toont een object op zijn eigen manier, met "
    "een adres.",
)
NO_EQUALITY = MISSING.saying(
    "`{owner}` has no method `{name}`, so an object is equal only to itself, whatever it holds.",
    "`{owner}` heeft geen methode `{name}`, dus een object is alleen gelijk aan zichzelf, wat er "
    "ook in zit.",
)
OUTSIDE = MISSING.saying(
    "The `def` on line {line} is no method of `{owner}`. For that it must stand in the class, and "
    "be indented just as far as the other methods.",
    "De `def` op regel {line} is geen methode van `{owner}`. Daarvoor moet die in de klasse staan, "
    "en net zo ver inspringen als de andere methodes.",
)
NO_CLASS = MISSING.titled("`{name}` is no class", "`{name}` is geen klasse").saying(
    "Line {line} starts with `def`, which makes a function. An `__init__` belongs in a `class`.",
    "Regel {line} begint met `def`, en dat maakt een functie. Een `__init__` hoort in een `class`.",
)
NO_ATTRIBUTE = r"'(\w+)' object has no attribute '(\w+)'"


@rule(Stage.CASE, 10)
def missing_self(failed: FailedCase) -> Diagnosis | None:
    code = failed.code
    for owner in code.classes.values():
        for name, method in defined_in(owner).items():
            if not code.takes_self(method) or "self" in parameters(method):
                continue
            surplus = rf"{owner.name}\.{name}\(\) takes .* but {len(parameters(method)) + 1} w"
            is_refused = re.match(surplus, failed.message_of("TypeError"))
            site = failed.crash_site
            is_inside = site is not None and code.function_at(site.line) is method
            is_unknown = is_inside and "'self'" in failed.message_of("NameError")
            if is_unknown or (is_refused and not _names_it_otherwise(method)):
                return NO_SELF.at(code.place(method), name=name)
    return None


def _names_it_otherwise(method: ast.FunctionDef) -> bool:
    """As in `def size(this): return this.count`."""
    owners = {ast.unparse(each.value) for each in find(method, ast.Attribute)}
    return "self" not in names_in(method) and not owners.isdisjoint(parameters(method)[:1])


@rule(Stage.CASE, 20)
def misspelt_special_method(failed: FailedCase) -> Diagnosis | None:
    for owner in failed.code.classes.values():
        methods = defined_in(owner)
        asked = failed.evidence.asked - {"str", "repr"}  # a test calls Python's own of these
        unasked = {each.strip("_"): each for each in methods.keys() - asked}
        for word in ("init", "str", "repr"):
            close = word if word in unasked else nearest(word, unasked, cutoff=0.75)
            if close and f"__{word}__" not in methods:
                method = methods[unasked[close]]
                if _is_missed(failed, owner.name, word, method):
                    place = failed.code.place(method)
                    return SPECIAL_NEAR_MISS.at(place, name=f"__{word}__", written=method.name)
    return None


def _is_missed(failed: FailedCase, owner: str, word: str, method: ast.FunctionDef) -> bool:
    """Whether the failure is what Python does for a class without this special method."""
    if word != "init":
        return shows_an_address(failed, owner)
    made = {(owner, n.attr) for n in find(method, ast.Attribute) if isinstance(n.ctx, ast.Store)}
    lacking = re.match(NO_ATTRIBUTE, failed.message_of("AttributeError"))
    refusal = failed.message_of("TypeError")
    is_inherited = failed.name == owner and re.match(r"\w+\.__init__\(\) (takes|miss)", refusal)
    is_refused = bool(is_inherited) or refusal == f"{owner}() takes no arguments"
    return is_refused or (lacking is not None and lacking.groups() in made)


def shows_an_address(failed: FailedCase, owner: str) -> bool:
    seen = failed.failure.seen
    return f"{owner} object at " in f"{seen.output} {getattr(seen.outcome, 'value', '')}"


@rule(Stage.CASE, 21)
def function_for_class(failed: FailedCase) -> Diagnosis | None:
    inner = (each for each in getattr(failed.function, "body", ()) if isinstance(each, FUNCTIONS))
    if failed.raised and any(each.name == "__init__" for each in inner):
        return NO_CLASS.at(failed.where, name=failed.name)
    return None


@rule(Stage.CASE, 22)
def no_text_of_its_own(failed: FailedCase) -> Diagnosis | None:
    match failed.evidence.expression(failed.failure.step):
        case ast.Call(func=ast.Name(id="str" | "print" | "repr" as how), args=[shown]):
            name = "__repr__" if how == "repr" else "__str__"
            owner = _plain_class_of(failed, shown)
            if owner and shows_an_address(failed, owner.name) and name not in defined_in(owner):
                return NO_TEXT.at(failed.code.place(owner), name=name, owner=owner.name)
    return None


@rule(Stage.CASE, 23)
def no_equality(failed: FailedCase) -> Diagnosis | None:
    step, outcome = failed.failure.step, failed.failure.seen.outcome
    match failed.evidence.expression(step):
        case ast.Compare(left=left, ops=[ast.Eq() | ast.NotEq() as sign], comparators=[right]):
            owner, other = (_plain_class_of(failed, each) for each in (left, right))
            differ = outcome == Returned(value=isinstance(sign, ast.NotEq))
            if owner and owner is other and differ and "__eq__" not in dict(bound_by(owner.body)):
                return NO_EQUALITY.at(failed.code.place(owner), name="__eq__", owner=owner.name)
    return None


def _plain_class_of(failed: FailedCase, value: ast.expr) -> ast.ClassDef | None:
    """Where the case makes this object itself, of a class that gets no methods from elsewhere."""
    earlier = (n for step, _ in failed.failure.earlier for n in failed.evidence.statements(step))
    given = {ast.unparse(n.targets[0]): n.value for n in earlier if isinstance(n, ast.Assign)}
    owner = failed.code.classes.get(callee(given.get(ast.unparse(value), value)))
    return None if not owner or owner.bases or owner.decorator_list else owner


@rule(Stage.CASE, 30)
def method_not_defined(failed: FailedCase) -> Diagnosis | None:
    code, lacking = failed.code, re.match(NO_ATTRIBUTE, failed.message_of("AttributeError"))
    if not lacking or lacking[1] not in code.classes or failed.crash_site:
        return None
    name, methods = lacking[2], defined_in(code.classes[lacking[1]])
    calls = calls_in(failed.evidence.statements(failed.failure.step))
    if name not in map(callee, calls):
        return None
    if written := nearest(name, methods.keys() - failed.evidence.asked, cutoff=0.7):
        return NEAR_MISS.at(code.place(methods[written]), name=name, written=written)
    elsewhere = [each for each in code.find(ast.FunctionDef) if each.name == name]
    for each in elsewhere:
        if parameters(each)[:1] == ["self"] and not isinstance(code.parents[each], ast.ClassDef):
            return OUTSIDE.at(code.place(each), name=name, owner=lacking[1])
    return None if elsewhere else MISSING.at(name=name)
