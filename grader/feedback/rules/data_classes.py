"""A dataclass is not declared as Python needs it."""

import ast
from collections.abc import Iterator

from grader.code.tree import Code, defined_in, find
from grader.core.expected import Raises
from grader.core.result import Diagnosis
from grader.feedback.failed_case import FailedCase
from grader.feedback.rule import Mistake, Stage, rule
from grader.feedback.rules.definitions import MISSING

NO_FIELD = Mistake("wrong-field", "`{name}` is no field", "`{name}` is geen veld").saying(
    "A dataclass only makes a field of a name with a colon and a type after it. Line {line} has "
    "`=` in place of that colon.",
    "Een dataclass maakt alleen een veld van een naam met een dubbelepunt en een type erachter. "
    "Op regel {line} staat `=` in plaats van die dubbelepunt.",
)
FACTORY_CALLED = NO_FIELD.titled(
    "`default_factory` needs a function", "`default_factory` heeft een functie nodig"
).saying(
    "Python calls it for each new object. Line {line} gives it `{value}`, and that is a value.",
    "Python roept die aan voor elk nieuw object. Regel {line} geeft `{value}` mee, en dat is "
    "een waarde.",
)
NOT_FROZEN = Mistake(
    "no-exception", "A `{owner}` can be changed", "Een `{owner}` kan gewijzigd worden"
).saying(
    "This test asks that it can't. `@dataclass` only sees to that with `frozen=True`.",
    "Deze test vraagt dat dat niet kan. `@dataclass` zorgt daar alleen voor met `frozen=True`.",
)
NEAR_POST_INIT = MISSING.saying(
    "A dataclass only runs a method that is called exactly `{name}`, and you wrote `{written}`.",
    "Een dataclass voert alleen een methode uit die precies `{name}` heet, en jij schreef "
    "`{written}`.",
)
_TYPES = ("bool", "dict", "float", "int", "list", "set", "str", "tuple")


def _made_by_the_test(failed: FailedCase) -> Iterator[tuple[Code, ast.ClassDef]]:
    for code in failed.evidence.files.values():
        for name, cls in code.classes.items():
            if failed.makes(name) and any(
                "dataclass" in ast.unparse(n) for n in cls.decorator_list
            ):
                yield code, cls


@rule(Stage.CASE, 7)
def wrong_field(failed: FailedCase) -> Diagnosis | None:
    message = "" if failed.crash_site else failed.message_of("TypeError")
    for code, cls in _made_by_the_test(failed) if message else ():
        for each in cls.body if message.startswith(f"{cls.name}.__init__() ") else ():
            if isinstance(each, ast.Assign) and ast.unparse(each.value) in _TYPES:
                return NO_FIELD.at(code.place(each), name=each.targets[0])
        for given in find(cls, ast.keyword) if message.endswith("is not callable") else ():
            is_value = isinstance(given.value, ast.Call | ast.List | ast.Dict | ast.Set)
            if given.arg == "default_factory" and is_value:
                return FACTORY_CALLED.at(code.place(given.value), value=given.value)
    return None


@rule(Stage.CASE, 128)
def not_frozen(failed: FailedCase) -> Diagnosis | None:
    expected = failed.failure.step.expects
    is_asked = isinstance(expected, Raises) and expected.type.endswith("FrozenInstanceError")
    made = list(_made_by_the_test(failed)) if is_asked and failed.mismatch == "no-exception" else []
    for code, cls in made if len(made) == 1 else ():
        return NOT_FROZEN.at(code.place(cls.decorator_list[0]), owner=cls.name)
    return None


@rule(Stage.CASE, 29)
def misspelt_post_init(failed: FailedCase) -> Diagnosis | None:
    code, name = failed.code, "__post_init__"
    owner = code.classes.get(failed.name)
    if not owner or name in (methods := defined_in(owner)) or "__init__" in methods:
        return None
    if owner.decorator_list and (written := failed.unused_near(name, methods)):
        return NEAR_POST_INIT.at(code.place(methods[written]), name=name, written=written)
    return None
