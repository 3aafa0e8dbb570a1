"""A generator or an iterator hands out its items, or ends, in the wrong way."""

import ast
from collections.abc import Iterator

from grader.code.constructs import is_generator
from grader.code.tree import Code, callee, defined_in, find, names_in
from grader.core.observation import Raised
from grader.core.result import Diagnosis
from grader.feedback.failed_case import FailedCase
from grader.feedback.rule import Hunch, Mistake, Stage, rule

RETURN_IN_GENERATOR = Mistake(
    "return-in-generator",
    "A generator does not hand out what it returns",
    "Een generator geeft niet door wat achter `return` staat",
).saying(
    "In a function with `yield`, the `return` on line {line} only ends the sequence. `{code}` does "
    "not become an item of it.",
    "In een functie met `yield` beëindigt de `return` op regel {line} alleen de reeks. `{code}` "
    "wordt er geen element van.",
)
NOT_PASSED_ON = Mistake(
    "items-not-passed-on",
    "The items of `{name}` are not passed on",
    "De elementen van `{name}` worden niet doorgegeven",
).saying(
    "`{code}` only makes a generator, and line {line} does nothing with that. Its items come out "
    "with a loop, or with `yield from`.",
    "`{code}` maakt alleen een generator, en regel {line} doet daar niets mee. De elementen komen "
    "eruit met een lus, of met `yield from`.",
)
YIELDED_WHOLE = NOT_PASSED_ON.saying(
    "Line {line} hands out the generator `{code}` itself, as one item. Its items come out with a "
    "loop, or with `yield from`.",
    "Regel {line} levert de generator `{code}` zelf op, als één element. De elementen komen eruit "
    "met een lus, of met `yield from`.",
)
YIELD_IN_NEXT = Mistake(
    "wrong-iterator", "`__next__` has a `yield`", "In `__next__` staat een `yield`"
).saying(
    "Because of line {line}, each call of `__next__` gives a new generator, and never an item or "
    "an end. It must give its one item with `return`.",
    "Door regel {line} geeft elke aanroep van `__next__` een nieuwe generator, en nooit een "
    "element of een einde. Ze moet haar ene element met `return` geven.",
)
END_RETURNED = YIELD_IN_NEXT.titled(
    "`StopIteration` is not raised", "`StopIteration` wordt niet opgeworpen"
).saying(
    "Line {line} gives it back with `return`, so it counts as one more item. Only `raise` ends "
    "the iteration.",
    "Regel {line} geeft het terug met `return`, dus het telt als nog een element. Alleen `raise` "
    "beëindigt de iteratie.",
)


@rule(Stage.SLIP, 165)
def return_in_generator(code: Code) -> Iterator[Hunch]:
    for function in (each for each in code.functions.values() if find(each, ast.Yield)):
        for statement in (each for each in find(function, ast.Return) if each.value):
            diagnosis = RETURN_IN_GENERATOR.at(code.place(statement), code=statement.value)
            for after in ("; return", ""):
                edit = (statement, f"yield {code.text_of(statement.value)}{after}")
                yield Hunch(diagnosis, statement.lineno, (edit,))


@rule(Stage.SLIP, 75)
def items_not_passed_on(code: Code) -> Iterator[Hunch]:
    generators = {name for name, each in code.functions.items() if is_generator(each)}
    for statement in (
        n for name in sorted(generators) for n in find(code.functions[name], ast.Expr)
    ):
        is_yielded = isinstance(value := statement.value, ast.Yield)
        call = value.value if isinstance(value, ast.Yield) else value
        if callee(call) in generators:
            mistake = YIELDED_WHOLE if is_yielded else NOT_PASSED_ON
            diagnosis = mistake.at(code.place(statement), name=callee(call), code=call)
            edit = (statement, f"yield from {code.text_of(call)}")
            yield Hunch(diagnosis, statement.lineno, (edit,))


@rule(Stage.CASE, 95)
def wrong_iterator(failed: FailedCase) -> Diagnosis | None:
    """Each is wrong wherever it stands, so it is enough that the case uses that class."""
    code = failed.code
    for owner in code.classes.values():
        method = defined_in(owner).get("__next__")
        if not method or not any(f"{owner.name}(" in each.text for each in failed.case.steps):
            continue
        if isinstance(failed.failure.seen.outcome, Raised):
            continue
        if is_generator(method) and (yields := find(method, ast.Yield)):
            return YIELD_IN_NEXT.at(code.place(yields[0]))
        for statement in find(method, ast.Return):
            if "StopIteration" in names_in(statement) and statement.lineno in failed.lines:
                return END_RETURNED.at(code.place(statement))
    return None
