"""A class does not inherit as it should, or does not call or replace what it inherits."""

import ast
import re

from grader.code.tree import (
    Code,
    callee,
    defined_in,
    find,
    parameters,
)
from grader.core.observation import Returned
from grader.core.result import Diagnosis
from grader.feedback.failed_case import FailedCase
from grader.feedback.rule import Mistake, Stage, rule
from grader.feedback.rules.classes import NO_ATTRIBUTE, NO_CLASS
from grader.feedback.rules.definitions import MISSING

NO_EXCEPTION_BUT_FUNCTION = NO_CLASS.saying(
    "Line {line} starts with `def`, which makes a function. An exception of your own is a `class`.",
    "Regel {line} begint met `def`, en dat maakt een functie. Een eigen exception is een `class`.",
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
SELF_NOT_PASSED = PARENT_NOT_SET_UP.saying(
    "Called by the name of its class, `__init__` needs the object as its first argument. Line "
    "{line} does not give it `self`.",
    "Als je `__init__` via de naam van de klasse aanroept, moet het object het eerste argument "
    "zijn. Regel {line} geeft `self` niet mee.",
)
NO_PARENT = Mistake(
    "missing-base-class", "`{child}` inherits from no class", "`{child}` erft van geen klasse"
).saying(
    "So `super()` finds no `__init__` that takes arguments. The class to inherit from goes between "
    "brackets after `{child}`, on line {line}.",
    "Daardoor vindt `super()` geen `__init__` die argumenten aanneemt. De klasse waarvan je erft, "
    "staat tussen haakjes na `{child}`, op regel {line}.",
)
OTHER_PARENT = NO_PARENT.titled(
    "`{child}` does not inherit from `{parent}`", "`{child}` erft niet van `{parent}`"
).saying(
    "The test asks that it does. Line {line} says what `{child}` inherits from.",
    "De test vraagt dat wel. Regel {line} zegt waarvan `{child}` erft.",
)
NO_EXCEPTION_CLASS = NO_PARENT.saying(
    "Your code raises it, but only a class that inherits from `Exception` can be raised or caught.",
    "Je code werpt ze op, maar alleen een klasse die van `Exception` erft, kun je opwerpen of "
    "opvangen.",
)
NOT_OVERRIDDEN = MISSING.titled(
    "`{child}` has no `{name}` of its own", "`{child}` heeft geen eigen `{name}`"
).saying(
    "So the one that it inherits runs. `{child}` does have `{written}`, but only a method with "
    "exactly the same name takes its place.",
    "Daardoor wordt de geërfde uitgevoerd. `{child}` heeft wel `{written}`, maar alleen een "
    "methode met precies dezelfde naam komt ervoor in de plaats.",
)


@rule(Stage.CASE, 25)
def parent_not_set_up(failed: FailedCase) -> Diagnosis | None:
    code, lacking = failed.code, re.match(NO_ATTRIBUTE, failed.message_of("AttributeError"))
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


@rule(Stage.CASE, 19)
def parent_without_self(failed: FailedCase) -> Diagnosis | None:
    for place in failed.raised.traceback if failed.raised else ():
        code = failed.evidence.files[place.file]
        method = code.function_at(place.line)
        has_self = method and method.name == "__init__" and "self" in parameters(method)
        for call in code.on_line(place.line, ast.Call) if has_self else ():
            match call.func:
                case ast.Attribute(value=ast.Name(id=parent), attr="__init__"):
                    is_left_out = "self" not in map(ast.unparse, call.args[:1])
                    if is_left_out and failed.evidence.class_called(parent):
                        return SELF_NOT_PASSED.at(place, parent=parent)
    return None


@rule(Stage.CASE, 26)
def missing_base_class(failed: FailedCase) -> Diagnosis | None:
    site = failed.crash_site
    if site and failed.message_of("TypeError").startswith("object.__init__() takes"):
        code = failed.evidence.files[site.file]
        for child in code.around(site.line, ast.ClassDef)[:1]:
            if not child.bases and "super()" in code.source.line(site.line):
                return NO_PARENT.at(code.place(child), child=child.name)
    return None


@rule(Stage.CASE, 8)
def exception_without_base(failed: FailedCase) -> Diagnosis | None:
    if not re.search("BaseException|an exception type", failed.message_of("TypeError")):
        return None
    raises = (n for code in failed.evidence.files.values() for n in code.find(ast.Raise))
    for name in (callee(each.exc) or ast.unparse(each.exc) for each in raises if each.exc):
        if (found := failed.evidence.class_called(name)) and not found[1].bases:
            return NO_EXCEPTION_CLASS.at(found[0].place(found[1]), child=name)
        for code in failed.evidence.files.values():
            taken = parameters(code.functions[name]) if name in code.functions else []
            if len(taken) == 1 and taken[0].endswith(("Exception", "Error")):
                return NO_EXCEPTION_BUT_FUNCTION.at(code.place(code.functions[name]), name=name)
    return None


@rule(Stage.CASE, 35)
def misspelt_override(failed: FailedCase) -> Diagnosis | None:
    code, name = failed.code, failed.name
    children = [n for n in code.classes.values() if n.bases and failed.makes(n.name)]
    for child in children if failed.mismatch in ("value", "output") and failed.function else ():
        methods = defined_in(child)
        if name not in methods and (written := failed.unused_near(name, methods)):
            fields = {"child": child.name, "name": name, "written": written}
            return NOT_OVERRIDDEN.at(code.place(methods[written]), **fields)
    return None


@rule(Stage.CASE, 27)
def other_base_class(failed: FailedCase) -> Diagnosis | None:
    match failed.evidence.expression(failed.failure.step), failed.failure.seen.outcome:
        case ast.Call(args=[ast.Name(id=name), ast.Name(id=parent)]) as call, Returned(value=False):
            homes, parents = _files_with(failed, name), _files_with(failed, parent)
            if callee(call) == "issubclass" and len(homes) == 1 and len(parents) <= 1:
                place = homes[0].place(homes[0].classes[name])
                return OTHER_PARENT.at(place, child=name, parent=parent)
    return None


def _files_with(failed: FailedCase, cls: str) -> list[Code]:
    return [each for each in failed.evidence.files.values() if cls in each.classes]
