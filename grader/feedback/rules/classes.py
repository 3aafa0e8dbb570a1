"""A class lacks a method that the test needs, or a method lacks `self`."""

import ast
import re

from grader.code.tree import callee, calls_in, defined_in, find, names_in, parameters
from grader.core.result import Diagnosis
from grader.core.spelling import nearest
from grader.feedback.failed_case import FailedCase
from grader.feedback.rule import Mistake, Stage, rule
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
PARENT_NOT_SET_UP = Mistake(
    "parent-init-not-called",
    "The `__init__` of `{parent}` does not run for this object",
    "De `__init__` van `{parent}` wordt voor dit object niet uitgevoerd",
).saying(
    "That is where `.{name}` gets its value. The `__init__` of `{child}` on line {line} takes its "
    "place, and does not call it for `self`.",
    "Daar krijgt `.{name}` een waarde. De `__init__` van `{child}` op regel {line} komt ervoor in "
    "de plaats, en roept die niet aan voor `self`.",
)
_NO_ATTRIBUTE = r"'(\w+)' object has no attribute '(\w+)'"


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
        unasked = {each.strip("_"): each for each in methods.keys() - failed.evidence.asked}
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
        seen = failed.failure.seen
        return f"{owner} object at " in f"{seen.output} {getattr(seen.outcome, 'value', '')}"
    made = {(owner, n.attr) for n in find(method, ast.Attribute) if isinstance(n.ctx, ast.Store)}
    lacking = re.match(_NO_ATTRIBUTE, failed.message_of("AttributeError"))
    refusal = failed.message_of("TypeError")
    is_inherited = failed.name == owner and re.match(r"\w+\.__init__\(\) (takes|miss)", refusal)
    is_refused = bool(is_inherited) or refusal == f"{owner}() takes no arguments"
    return is_refused or (lacking is not None and lacking.groups() in made)


@rule(Stage.CASE, 25)
def parent_not_set_up(failed: FailedCase) -> Diagnosis | None:
    code, lacking = failed.code, re.match(_NO_ATTRIBUTE, failed.message_of("AttributeError"))
    if not (lacking and (child := code.classes.get(lacking[1]))):
        return None
    own = defined_in(child).get("__init__")
    if not own or "__init__" in map(callee, find(own, ast.Call)):
        return None
    for parent in (code.classes[n] for n in map(ast.unparse, child.bases) if n in code.classes):
        init = defined_in(parent).get("__init__")
        made = (
            (n.attr for n in find(init, ast.Attribute) if isinstance(n.ctx, ast.Store))
            if init
            else ()
        )
        if lacking[2] in made:
            fields = {"name": lacking[2], "parent": parent.name, "child": child.name}
            return PARENT_NOT_SET_UP.at(code.place(own), **fields)
    return None


@rule(Stage.CASE, 30)
def method_not_defined(failed: FailedCase) -> Diagnosis | None:
    code, lacking = failed.code, re.match(_NO_ATTRIBUTE, failed.message_of("AttributeError"))
    if not lacking or lacking[1] not in code.classes or failed.crash_site:
        return None
    name, methods = lacking[2], defined_in(code.classes[lacking[1]])
    calls = calls_in(failed.evidence.statements(failed.failure.step))
    if name not in map(callee, calls):
        return None
    if written := nearest(name, methods.keys() - failed.evidence.asked, cutoff=0.7):
        return NEAR_MISS.at(code.place(methods[written]), name=name, written=written)
    is_elsewhere = any(each.name == name for each in code.find(ast.FunctionDef))
    return None if is_elsewhere else MISSING.at(name=name)
