"""In a class: a variable, an attribute and a method are taken for each other."""

import ast
import re
from collections.abc import Iterator

from grader.code.tree import Code, callee, calls_in, defined_in, find, names_in, parameters
from grader.core.result import Diagnosis
from grader.feedback.failed_case import FailedCase
from grader.feedback.rule import Hunch, Mistake, Stage, rule
from grader.feedback.rules.typos import NOT_CALLED

SELF_LEFT_OUT = Mistake(
    "self-left-out",
    "`{name}` is not the same as `self.{name}`",
    "`{name}` is niet hetzelfde als `self.{name}`",
).saying(
    "Line {line} sets a variable `{name}`, which is gone when `{method}` ends. Nothing is stored "
    "in the object.",
    "Regel {line} maakt een variabele `{name}`, en die is weg zodra `{method}` eindigt. In het "
    "object wordt niets bewaard.",
)
NOT_IN_SIGHT = SELF_LEFT_OUT.saying(
    "Line {line} uses `{name}` on its own. The one of the object is `self.{name}`.",
    "Regel {line} gebruikt `{name}` los. Die van het object heet `self.{name}`.",
)
HIDES_METHOD = Mistake(
    "shadowed-function",
    "An attribute hides the method `{name}`",
    "Een attribuut verbergt de methode `{name}`",
).saying(
    "Line {line} stores a value in `self.{name}`, and the class has a method of that name. From "
    "then on, `.{name}()` tries to call that value.",
    "Regel {line} bewaart een waarde in `self.{name}`, en de klasse heeft een methode met die "
    "naam. Vanaf dan probeert `.{name}()` die waarde aan te roepen.",
)
PRIVATE = Mistake(
    "private-name", "`{name}` is private to `{owner}`", "`{name}` is privé voor `{owner}`"
).saying(
    "A name that starts with two underscores only works in its own class. So on line "
    "{line}, `{name}` is not the one of `{owner}`.",
    "Een naam die met twee underscores begint, werkt alleen in zijn eigen klasse. Op regel "
    "{line} is `{name}` dus niet die van `{owner}`.",
)


def _of_self(owner: ast.ClassDef, context: type[ast.expr_context]) -> list[ast.Attribute]:
    attributes = (each for each in find(owner, ast.Attribute) if isinstance(each.ctx, context))
    return [each for each in attributes if ast.unparse(each.value) == "self"]


@rule(Stage.CASE, 34)
def used_without_self(failed: FailedCase) -> Diagnosis | None:
    if not (crash := failed.crash("NameError", "UnboundLocalError")):
        return None
    method = crash.code.function_at(crash.site.line)
    for owner in crash.code.around(crash.site.line, ast.ClassDef):
        lineage = _with_parents(owner, failed)
        names = {each.attr for cls in lineage for each in _of_self(cls, ast.Store)}
        methods = {name for cls in lineage for name in defined_in(cls)}
        names |= methods & crash.code.called_on(crash.site.line)
        for name in names if method and "self" in parameters(method) else ():
            # In `self.size = size`, it is the parameter that is missing.
            is_copied = f"self.{name} = " in crash.code.source.line(crash.site.line)
            if f"'{name}'" in crash.message and not is_copied:
                return NOT_IN_SIGHT.at(crash.site, name=name)
    return None


def _with_parents(cls: ast.ClassDef, failed: FailedCase) -> list[ast.ClassDef]:
    found = [cls]
    for each in found:
        bases = (ast.unparse(base).rpartition(".")[2] for base in each.bases)
        own = filter(None, map(failed.evidence.class_called, bases))
        found += [parent for _, parent in own if parent not in found]
    return found


@rule(Stage.CASE, 37)
def private_name(failed: FailedCase) -> Diagnosis | None:
    crash = failed.crash("AttributeError")
    found = crash and re.search(r"no attribute '(?:_[^\W_]+)?(__\w*[^\W_])'", crash.message)
    if not (crash and found):
        return None
    around = crash.code.around(crash.site.line, ast.ClassDef)
    for owner in (each for each in crash.code.classes.values() if each not in around):
        if found[1] in (each.attr for each in _of_self(owner, ast.Store)):
            return PRIVATE.at(crash.site, name=found[1], owner=owner.name)
    return None


@rule(Stage.CASE, 36)
def hidden_method(failed: FailedCase) -> Diagnosis | None:
    if "not callable" not in failed.message_of("TypeError"):
        return None
    crash, step = failed.crash(), failed.evidence.statements(failed.failure.step)
    called = set(map(callee, crash.on_line(ast.Call) if crash else calls_in(step)))
    for owner in failed.code.classes.values():
        for stored in _of_self(owner, ast.Store):
            method = defined_in(owner).get(stored.attr)
            if method and not method.decorator_list and stored.attr in called:
                places = failed.code.place(stored), failed.code.place(method)
                return HIDES_METHOD.at(*places, name=stored.attr)
    return None


@rule(Stage.SLIP, 200)
def stored_without_self(code: Code) -> Iterator[Hunch]:
    for owner in code.classes.values():
        for method in (each for each in defined_in(owner).values() if "self" in parameters(each)):
            unread = names_in(method, ast.Store) - names_in(method)
            for statement in find(method, ast.Assign):
                match statement.targets:
                    case [ast.Name(id=name) as target] if name in unread:
                        place, edit = code.place(statement), (target, f"self.{name}")
                        diagnosis = SELF_LEFT_OUT.at(place, name=name, method=method.name)
                        yield Hunch(diagnosis, statement.lineno, (edit,))


@rule(Stage.SLIP, 210)
def own_method_not_called(code: Code) -> Iterator[Hunch]:
    names = {
        each.name
        for each in code.methods
        if "property" not in map(ast.unparse, each.decorator_list)
    }
    for node in code.find(ast.Attribute) if names else ():
        is_called = getattr(code.parents[node], "func", None) is node
        if node.attr in names and isinstance(node.ctx, ast.Load) and not is_called:
            diagnosis = NOT_CALLED.at(code.place(node), method=node.attr)
            yield Hunch(diagnosis, node.lineno, ((node, f"{ast.unparse(node)}()"),))
