"""A property, or a method of the class itself, is not written as Python needs it."""

import ast
import re
from collections.abc import Iterator

from grader.code.tree import Code, calls_in, defined_in, find, parameters
from grader.core.result import Diagnosis
from grader.feedback.failed_case import FailedCase
from grader.feedback.rule import Mistake, Stage, rule
from grader.feedback.rules.endless import NO_WAY_OUT

PROPERTY_USES_ITSELF = NO_WAY_OUT.saying(
    "On line {line}, `self.{name}` is this very property, so using it starts the same method "
    "again. The value needs an attribute with another name, such as `self._{name}`.",
    "Op regel {line} is `self.{name}` deze property zelf, dus dat start dezelfde methode opnieuw. "
    "De waarde heeft een attribuut met een andere naam nodig, zoals `self._{name}`.",
)
SETTER_MISNAMED = Mistake(
    "wrong-decorator",
    "The setter of `{name}` has another name",
    "De setter van `{name}` heet anders",
).saying(
    "The `def` on line {line} must be called `{name}` too. As `{written}` it makes a second "
    "property, and `{name}` is left without a setter.",
    "De `def` op regel {line} moet ook `{name}` heten. Als `{written}` maakt ze een tweede "
    "property, en blijft `{name}` zonder setter.",
)
NO_CLASSMETHOD = SETTER_MISNAMED.titled(
    "`{name}` is called on the class", "`{name}` wordt op de klasse aangeroepen"
).saying(
    "The test calls `{owner}.{name}` without an object, so its first argument goes to `{first}`. "
    "A method that needs no object has `@classmethod` or `@staticmethod` above its `def`.",
    "De test roept `{owner}.{name}` aan zonder object, dus het eerste argument gaat naar "
    "`{first}`. Een methode die geen object nodig heeft, heeft `@classmethod` of `@staticmethod` "
    "boven haar `def`.",
)
NO_PROPERTY = SETTER_MISNAMED.titled(
    "`{name}` is read without `()`", "`{name}` wordt zonder `()` gelezen"
).saying(
    "The test reads `.{name}` as an attribute, and so gets the method itself. With `@property` "
    "above its `def`, a method runs when it is read.",
    "De test leest `.{name}` als een attribuut, en krijgt dus de methode zelf. Met `@property` "
    "boven haar `def` wordt een methode uitgevoerd zodra ze gelezen wordt.",
)


def _decorated(code: Code) -> Iterator[tuple[ast.FunctionDef, str]]:
    for function in code.find(ast.FunctionDef):
        yield from ((function, ast.unparse(each)) for each in function.decorator_list)


@rule(Stage.CASE, 105)
def property_uses_itself(failed: FailedCase) -> Diagnosis | None:
    if not (failed.raised and failed.crash("RecursionError")):
        return None
    # The limit may be reached a call further in, so the line that repeats is what counts.
    site = max(failed.raised.traceback, key=failed.raised.traceback.count)
    code = failed.evidence.files[site.file]
    for method, decorator in _decorated(code) if failed.raised.traceback.count(site) > 3 else ():
        use = {"property": ast.Load, f"{method.name}.setter": ast.Store}.get(decorator)
        for node in find(method, ast.Attribute) if use else ():
            is_own = ast.unparse(node) == f"self.{method.name}" and type(node.ctx) is use
            if is_own and node.lineno == site.line:
                return PROPERTY_USES_ITSELF.at(site, name=method.name)
    return None


@rule(Stage.CASE, 31)
def setter_misnamed(failed: FailedCase) -> Diagnosis | None:
    message = failed.message_of("AttributeError")
    found = re.match(r"property '(\w+)' of .* no setter|can't set attribute '(\w+)'", message)
    name = found and (found[1] or found[2])
    for code in failed.evidence.files.values() if name else ():
        for method, decorator in _decorated(code):
            if decorator == f"{name}.setter" and method.name != name:
                return SETTER_MISNAMED.at(code.place(method), name=name, written=method.name)
    return None


@rule(Stage.CASE, 32)
def called_on_the_class(failed: FailedCase) -> Diagnosis | None:
    found = re.match(r"(\w+)\.(\w+)\(\) missing 1 required", failed.message_of("TypeError"))
    if not found or failed.crash_site or f"{found[1]}.{found[2]}(" not in failed.failure.step.text:
        return None
    for code, owner in filter(None, [failed.evidence.class_called(found[1])]):
        method = defined_in(owner).get(found[2])
        if method and not method.decorator_list and parameters(method)[:1] in (["self"], ["cls"]):
            fields = {"owner": owner.name, "name": method.name, "first": parameters(method)[0]}
            return NO_CLASSMETHOD.at(code.place(method), **fields)
    return None


@rule(Stage.CASE, 33)
def read_as_an_attribute(failed: FailedCase) -> Diagnosis | None:
    seen = failed.failure.seen
    shown = f"{seen.output} {getattr(seen.outcome, 'value', '')}"
    if failed.crash_site or not (
        "bound method" in shown or "'method'" in failed.message_of("TypeError")
    ):
        return None
    step = failed.evidence.statements(failed.failure.step)
    called = [each.func for each in calls_in(step)]
    read = {n.attr for each in step for n in find(each, ast.Attribute) if n not in called}
    methods = [
        (code, method)
        for code in failed.evidence.files.values()
        for owner in code.classes.values()
        for name, method in defined_in(owner).items()
        if name in read and not method.decorator_list and len(parameters(method)) == 1
    ]
    return next((NO_PROPERTY.at(code.place(n), name=n.name) for code, n in methods), None)
